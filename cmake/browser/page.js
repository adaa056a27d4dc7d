// Loads and starts the game, and says why whenever it is not running.
import {shareInput} from "./keys.js";
import {fetchLateFiles} from "./late.js";
import {readLink} from "./link.js";
import {copyText, onlineArguments, runWhileHidden} from "./online.js";
import {keepFolder} from "./storage.js";

const DATA_FOLDER = "/home/web_user/.local/share/hardwood";
const EXIT_WRONG_USAGE = 2;

const element = (id) => document.getElementById(id);
let stopped = false;

// The first reason stands, since any later one follows from it.
function stop(reason, again = "Reload") {
    if (stopped) return;
    stopped = true;
    if (document.fullscreenElement) document.exitFullscreen();
    element("cover").hidden = element("choices").hidden = false;
    element("bar").hidden = true;
    element("status").textContent = reason;
    element("again").textContent = again;
    element("again").hidden = !again;
    element("menu").href = location.pathname;
    element(again ? "again" : "menu").focus();
}

const refuseLink = (reason) => stop(`This link cannot be played: ${reason}.`, "");
const failToLoad = (reason) => stop(`Hardwood could not be loaded: ${reason}.`);

let saveFailed = false;

// Once for each spell of failure. A popover shows over a fullscreen canvas too.
function showSaveState(error) {
    if (saveFailed === (error !== undefined)) return;
    saveFailed = !saveFailed;
    const cause = error?.name === "QuotaExceededError" ? "is full" : "is blocked or unavailable";
    element("warning").textContent =
        `The browser's storage ${cause}. New settings, records and replays may be lost when this page closes.`;
    if (saveFailed) console.warn(`hardwood: cannot save: ${error}`);
    element("notice").togglePopover(saveFailed);
}

function describeResult({start, end}) {
    if (!end) return "The time that this link allows is up.";
    const outcome = end.finished ? "finished" : "stopped";
    return `${start.mode}, ${start.game}: ${outcome} after ${+end.t.toFixed(1)} s. Score: ${end.score.join(" – ")}`;
}

function moduleFor({words, printsEvents}, wasmBinary, settings) {
    const events = {};
    let lastError = "";
    return {
        wasmBinary,
        canvas: element("canvas"),
        arguments: [...words, ...settings, "--events=-"],
        copyText,
        runWhileHidden: (step) => runWhileHidden(() => stopped || step()),
        print(line) {
            const event = JSON.parse(line);
            events[event.event] = event;
            if (printsEvents) console.log(line);
        },
        printErr: (line) => console.error((lastError = line)),
        preRun() {
            Module.addRunDependency("saved files");
            const wait = () => (element("status").textContent = "Close any tab with an older version of Hardwood.");
            keepFolder(DATA_FOLDER, showSaveState, wait).then(() => Module.removeRunDependency("saved files"));
        },
        onRuntimeInitialized() {
            element("cover").hidden = !stopped;
            element("canvas").focus();
        },
        postRun: () => stopped || fetchLateFiles(() => stopped),
        quit(status, thrown) {
            Module.pauseMainLoop(); // which Emscripten would go on calling after exit()
            const reason = lastError.replace(/^hardwood: /, "");
            if (thrown?.name !== "ExitStatus") stop(`Hardwood stopped: ${thrown}`);
            else if (status === 0) stop(describeResult(events), "Play again");
            else if (status === EXIT_WRONG_USAGE) refuseLink(reason.replace(/(^| )--(?=[a-z])/g, "$1"));
            else stop(`Hardwood stopped: ${reason}`);
            throw thrown;
        },
        onAbort: (reason) => (Module.calledRun ? stop(`Hardwood stopped: ${reason}`) : failToLoad(reason)),
    };
}

async function download(name) {
    const response = await fetch(name);
    if (!response.ok) throw new Error(`${response.status} ${response.statusText}`);
    const size = Number(response.headers.get("Content-Length")), reader = response.body.getReader(), pieces = [];
    for (let piece, received = 0; !(piece = await reader.read()).done; pieces.push(piece.value)) {
        received += piece.value.length;
        if (size > 0) element("bar").value = received / size;
    }
    return new Blob(pieces).arrayBuffer();
}

function load(link) {
    Promise.all([download("hardwood.wasm"), onlineArguments()]).then(([bytes, settings]) => {
        window.Module = moduleFor(link, bytes, settings);
        const onerror = () => failToLoad("hardwood.js did not arrive");
        const onload = () => Module.run || failToLoad("hardwood.js is damaged");
        document.body.append(Object.assign(document.createElement("script"), {src: "hardwood.js", onerror, onload}));
    }, (error) => failToLoad(`hardwood.wasm did not arrive (${error.message})`));
}

shareInput(element("canvas"), () => element("cover").hidden);
element("canvas").addEventListener("webglcontextlost", () => stop("The graphics were reset."));
addEventListener("hashchange", () => location.reload()); // another invitation, opened in this tab
element("again").addEventListener("click", (event) => {
    event.preventDefault(); // which would drop the invitation
    location.reload();
});
window.onerror = (message) => {
    if (window.Module?.calledRun) stop(`Hardwood stopped: ${message}`);
    else failToLoad(`hardwood.js is damaged (${message})`);
};
try {
    load(readLink(location));
} catch (error) {
    refuseLink(error.message);
}
