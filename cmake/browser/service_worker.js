// Serves one whole version of the site from the browser's cache. cmake/list_site.py puts VERSION and FILES above this,
// so any change to the site makes a new worker. That waits until no tab is playing. Saved files are stored elsewhere.
/* global VERSION, FILES, caches, clients, registration, skipWaiting */

const SCOPE = registration.scope;
const PREFIX = `hardwood ${SCOPE} `, CACHE = PREFIX + VERSION;
const RELAY = "relay.json", RELAY_MILLISECONDS = 3000;

// The hash refuses a damaged file, and one of another version. The copy hides any redirect, which a page may not be
// served from.
async function fetchFile(name) {
    const response = await fetch(name, {integrity: FILES[name], cache: "no-cache"}), body = await response.blob();
    return new Response(body, {headers: {"Content-Type": body.type, "Content-Length": body.size}});
}

async function store(name, response) {
    await (await caches.open(CACHE)).put(name, response);
}

const stored = (name) => caches.match(name, {cacheName: CACHE, ignoreVary: true});

// The site's owner may change it at any time, so the stored one is only for when there is no answer.
async function fetchRelay() {
    try {
        const response = await fetch(RELAY, {cache: "no-store", signal: AbortSignal.timeout(RELAY_MILLISECONDS)});
        await store(RELAY, response.clone()).catch(() => undefined);
        return response;
    } catch {
        return await stored(RELAY) ?? Response.json({});
    }
}

async function deleteOtherVersions() {
    for (const name of await caches.keys())
        if (name.startsWith(PREFIX) && name !== CACHE) await caches.delete(name);
}

async function takeOverIfAlone(page) {
    const tabs = await clients.matchAll({type: "window", includeUncontrolled: true});
    if (tabs.some(({id, url}) => id !== page.id && fileAt(url) === "index.html")) page.postMessage("not now");
    else await skipWaiting();
}

function fileAt(url) {
    return url.startsWith(SCOPE) && (url.slice(SCOPE.length).replace(/[?#].*/, "") || "index.html");
}

addEventListener("install", (event) => event.waitUntil(
    Promise.all([fetchRelay(), ...Object.keys(FILES).map(async (name) => store(name, await fetchFile(name)))])));
addEventListener("activate", (event) => event.waitUntil(deleteOtherVersions()));
addEventListener("message", (event) => event.waitUntil(takeOverIfAlone(event.source)));
addEventListener("fetch", (event) => {
    const name = fileAt(event.request.url);
    if (name === RELAY) event.respondWith(fetchRelay());
    else if (Object.hasOwn(FILES, name)) event.respondWith(stored(name).then((file) => file ?? fetchFile(name)));
});
