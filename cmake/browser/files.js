// Hands the game the files that the player drops or chooses, and the player those that the game saves.

const INBOX = "/tmp/opened";
const LARGEST_IMPORT = 64 << 20; // bytes, as in src/app/storage/downloads.h
const DOWNLOAD_MILLISECONDS = 60000;

const nextFrame = () => new Promise(requestAnimationFrame);
const dialog = Object.assign(document.createElement("input"), {id: "chooser", type: "file", hidden: true});

// The game is given the bare name, which is what its messages should show. A huge file is cut, but still too long.
async function handOver(file) {
    const bytes = new Uint8Array(await file.slice(0, LARGEST_IMPORT + 1).arrayBuffer());
    FS.mkdirTree(INBOX);
    FS.chdir(INBOX);
    FS.writeFile(file.name, bytes, {canOwn: true});
    Module.ccall("browser_drop_file", null, ["string"], [file.name]);
    await nextFrame();
    await nextFrame();
    FS.unlink(`${INBOX}/${file.name}`);
}

// `running` resolves once the game can take a file. A drop is never left to the browser, which would leave the page.
export function acceptFiles(running, onUnreadable) {
    let queue = running;
    const take = (files) => {
        for (const file of files) queue = queue.then(() => handOver(file)).catch(() => onUnreadable(file.name));
    };
    addEventListener("dragover", (event) => event.preventDefault());
    addEventListener("drop", (event) => {
        event.preventDefault();
        take(event.dataTransfer.files);
    });
    dialog.addEventListener("change", () => take(dialog.files));
    document.body.append(dialog);
}

// It lists every file, since one may have been renamed, and a phone greys out the endings that it does not know.
export function chooseFile() {
    if (navigator.userActivation?.isActive === false) return false;
    dialog.value = "";
    dialog.click();
    return true;
}

export function saveFile(name, bytes) {
    const href = URL.createObjectURL(new Blob([bytes], {type: "application/octet-stream"}));
    Object.assign(document.createElement("a"), {href, download: name}).click();
    setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MILLISECONDS);
    return true;
}
