// The page's side of service_worker.js. A browser offers service workers only over HTTPS and on localhost.

const QUIET_MILLISECONDS = 700, ANSWER_MILLISECONDS = 2000;

// Reading it throws where the site may store nothing.
const workers = (() => {
    try {
        return navigator.serviceWorker;
    } catch {
        return undefined;
    }
})();

// Resolves if this version is to start. If a newer one has been fetched and no other tab is playing, that takes over
// instead, and the page reloads.
export async function takeUpdate(hasStarted) {
    if (!workers?.controller) return;
    workers.addEventListener("controllerchange", () => hasStarted() || location.reload());
    const waiting = (await workers.getRegistration())?.waiting;
    if (!waiting) return;
    // Chromium gives up the change if the old worker is asked for a file meanwhile, as it is for the icons.
    await new Promise((resolve) => setTimeout(resolve, QUIET_MILLISECONDS));
    await new Promise((resolve) => {
        workers.onmessage = resolve; // which is a refusal
        setTimeout(resolve, ANSWER_MILLISECONDS);
        waiting.postMessage("take over");
    });
}

// Has the site stored for use with no network, or its next version fetched. If that fails, the next visit tries again.
export async function install() {
    try {
        // An installed app is granted this with no question, and then a full disk does not clear its saves.
        if (workers && matchMedia("(display-mode: fullscreen), (display-mode: standalone)").matches &&
            !document.fullscreenElement) navigator.storage.persist();
        const registration = await workers?.register("service_worker.js", {updateViaCache: "none"});
        if (registration?.active) await registration.update();
    } catch (error) {
        console.warn(`hardwood: cannot store the site: ${error}`);
    }
}
