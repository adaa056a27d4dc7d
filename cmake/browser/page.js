// Loads the game, and keeps its folder in the browser's storage.
"use strict";

const DATA_FOLDER = "/home/web_user/.local/share/hardwood";
const element = (id) => document.getElementById(id);

// A link may choose the match, as in ?mode=pong&game=tunnel&seats=human,hard. It cannot name a file.
function argumentsOf(query) {
    const words = /^[a-z]+$/.test(query.get("mode") ?? "") ? [query.get("mode")] : [];
    for (const name of ["game", "seats", "seed", "seconds", "quality"])
        if (query.has(name)) words.push(`--${name}=${query.get(name)}`);
    if (query.has("events")) words.push("--events=-");
    if (query.has("headless")) words.push("--headless");
    return words;
}

function stop(reason) {
    element("cover").hidden = false;
    element("bar").hidden = true;
    element("status").textContent = reason;
}

let saving = false, stale = false, lastError = "";

// One copy at a time. A change that is made during one starts another.
function persist() {
    stale = saving;
    if (saving) return;
    saving = true;
    FS.syncfs(false, (error) => {
        saving = false;
        if (error) console.error(`hardwood: the browser would not save: ${error}`);
        else if (stale) persist();
    });
}

function restore() {
    FS.mkdirTree(DATA_FOLDER);
    FS.mount(IDBFS, {}, DATA_FOLDER);
    addRunDependency("saved files");
    FS.syncfs(true, (error) => {
        if (error) Module.persist = () => {};
        removeRunDependency("saved files");
    });
}

var Module = {
    canvas: element("canvas"),
    arguments: argumentsOf(new URLSearchParams(location.search)),
    preRun: [restore],
    persist,
    printErr: (line) => console.error((lastError = line)),
    onRuntimeInitialized() {
        element("cover").hidden = true;
        element("canvas").focus();
        setInterval(() => Module.persist(), 5000); // for the replay that is being recorded
    },
    onExit: (status) => stop(status ? lastError : "Reload the page to play again."),
    onAbort: (reason) => stop(`Hardwood stopped: ${reason}`),
};

async function download(name) {
    const response = await fetch(name);
    if (!response.ok) throw new Error(`${name}: ${response.status} ${response.statusText}`);
    const size = Number(response.headers.get("Content-Length")), reader = response.body.getReader(), pieces = [];
    for (let piece, received = 0; !(piece = await reader.read()).done; pieces.push(piece.value)) {
        received += piece.value.length;
        if (size > 0) element("bar").value = received / size;
    }
    return new Blob(pieces).arrayBuffer();
}

// These stay the browser's own.
addEventListener("keydown", (event) => {
    if (event.key === "F11" || event.key === "F12" || event.ctrlKey || event.metaKey) event.stopImmediatePropagation();
}, true);
element("canvas").addEventListener("contextmenu", (event) => event.preventDefault());
element("canvas").addEventListener("webglcontextlost", () => stop("The graphics were reset. Reload the page."));

download("hardwood.wasm").then((bytes) => {
    Module.wasmBinary = bytes;
    document.body.append(Object.assign(document.createElement("script"), {src: "hardwood.js"}));
}, (error) => stop(`Hardwood could not be loaded. ${error.message}`));
