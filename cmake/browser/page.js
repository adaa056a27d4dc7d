// Loads and starts the game, and says why whenever it is not running.
import {acceptFiles, chooseFile, saveFile} from "./files.js";
import {install, takeUpdate} from "./install.js";
import {shareInput} from "./keys.js";
import {fetchLateFiles} from "./late.js";
import {readLink} from "./link.js";
import {copyText, onlineArguments} from "./online.js";
import {followGraphics, followVisibility} from "./stall.js";
import {keepFolder} from "./storage.js";
import {hideField, showField} from "./typing.js";
import {setLanguage, tr} from "./words.js";

const DATA_FOLDER = "/home/web_user/.local/share/hardwood";
const EXIT_WRONG_USAGE = 2;
const NOTICE_MILLISECONDS = 6000;

const element = (id) => document.getElementById(id);
let stopped = false, onRunning;
const running = new Promise((resolve) => (onRunning = resolve));

// The first reason stands, since any later one follows from it.
function stop(reason, again = tr("Reload")) {
    if (stopped) return;
    stopped = true;
    if (document.fullscreenElement) document.exitFullscreen();
    element("cover").hidden = element("choices").hidden = false;
    element("bar").hidden = true;
    element("status").textContent = reason;
    element("again").textContent = again;
    element("again").hidden = !again;
    element("menu").textContent = tr("Open the menu");
    element("menu").href = location.pathname;
    element(again ? "again" : "menu").focus();
}

const refuseLink = (reason) => stop(tr("This link cannot be played: %s.", reason), "");
const failToLoad = (reason) => stop(tr("Hardwood could not be loaded: %s.", reason));
const crash = (reason) => stop(tr("Hardwood stopped: %s", reason));

const notices = new Map(); // topic: its sentence

// Once for each spell of a fault, which empty text ends. A popover shows over a fullscreen canvas too.
function notify(topic, text) {
    if ((notices.get(topic) ?? "") === text) return;
    notices.set(topic, text);
    element("warning").textContent = [...notices.values()].join(" ").trim();
    element("hide").textContent = tr("Hide");
    element("notice").togglePopover(element("warning").textContent !== "");
}

function showSaveState(error) {
    if (error && !notices.get("saving")) console.warn(`hardwood: cannot save: ${error}`);
    notify("saving", !error ? "" : error.name === "QuotaExceededError"
        ? tr("The browser's storage is full. New settings, records and replays may be lost when this page closes.")
        : tr("The browser's storage is blocked. New settings, records and replays may be lost when this page closes."));
}

function showGraphicsState(isLost) {
    notify("graphics", isLost ? tr("The graphics were reset. Waiting for the browser to bring them back.") : "");
}

function showUnreadable(name) {
    notify("file", tr("%s cannot be read.", name));
    setTimeout(() => notify("file", ""), NOTICE_MILLISECONDS);
}

function describeResult({start, end}) {
    if (!end) return tr("The time that this link allows is up.");
    const values = [`${start.mode}, ${start.game}`, +end.t.toFixed(1), end.score.join(" – ")];
    return end.finished ? tr("%s: finished after %s s. Score: %s", ...values)
                        : tr("%s: stopped after %s s. Score: %s", ...values);
}

function moduleFor({words, printsEvents}, wasmBinary, settings) {
    const events = {};
    let lastError = "";
    return {
        wasmBinary,
        canvas: element("canvas"),
        arguments: [...words, ...settings, "--events=-"],

        // The game calls these, from src/engine/platform/.
        copyText,
        chooseFile,
        saveFile,
        showField,
        hideField,
        setLanguage,
        isHidden: () => document.hidden,
        lacksGraphics: () => Module.ctx?.isContextLost() ?? false,
        callWhenStalled(stall) {
            followVisibility(() => !stopped && stall());
            followGraphics(element("canvas"), () => stopped || stall(), showGraphicsState);
            onRunning();
        },

        print(line) {
            const event = JSON.parse(line);
            events[event.event] = event;
            if (printsEvents) console.log(line);
        },
        printErr: (line) => console.error((lastError = line)),
        preRun() {
            Module.addRunDependency("saved files");
            const wait = () => (element("status").textContent = tr("Close any tab with an older version of Hardwood."));
            keepFolder(DATA_FOLDER, showSaveState, wait).then(() => Module.removeRunDependency("saved files"));
        },
        onRuntimeInitialized() {
            element("cover").hidden = !stopped;
            element("canvas").focus();
        },
        quit(status, thrown) {
            Module.pauseMainLoop(); // which Emscripten would go on calling after exit()
            const reason = lastError.replace(/^hardwood: /, "");
            if (thrown?.name !== "ExitStatus") crash(thrown);
            else if (status === 0) stop(describeResult(events), tr("Play again"));
            else if (status === EXIT_WRONG_USAGE) refuseLink(reason.replace(/(^| )--(?=[a-z])/g, "$1"));
            else crash(reason);
            throw thrown;
        },
        onAbort: (reason) => (Module.calledRun ? crash(reason) : failToLoad(reason)),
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
        const onerror = () => failToLoad(tr("%s did not arrive", "hardwood.js"));
        const onload = () => Module.run || failToLoad(tr("%s is damaged", "hardwood.js"));
        document.body.append(Object.assign(document.createElement("script"), {src: "hardwood.js", onerror, onload}));
    }, (error) => failToLoad(`${tr("%s did not arrive", "hardwood.wasm")} (${error.message})`));
}

element("status").textContent = element("bar").ariaLabel = tr("Loading…");
shareInput(element("canvas"), () => element("cover").hidden);
acceptFiles(running, showUnreadable);
running.then(() => fetchLateFiles(() => stopped)).then(install);
addEventListener("hashchange", () => location.reload()); // another invitation, opened in this tab
element("again").addEventListener("click", (event) => {
    event.preventDefault(); // which would drop the invitation
    location.reload();
});
window.onerror = (message) => {
    if (window.Module?.calledRun) crash(message);
    else failToLoad(`${tr("%s is damaged", "hardwood.js")} (${message})`);
};
try {
    const link = readLink(location);
    takeUpdate(() => window.Module?.calledRun).finally(() => load(link));
} catch (error) {
    refuseLink(error.message);
}
