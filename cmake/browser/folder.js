// This tab's copy of the data folder, in Emscripten's memory file system. It lists what the game has changed, in the
// form that database.js takes, and takes in what the database holds.

const isReplay = (path) => path.endsWith(".hwr");
const parentOf = (path) => path.slice(0, path.lastIndexOf("/"));
const bytesOf = (node, offset = 0) => (node.contents ?? new Uint8Array()).subarray(offset, node.usedBytes);

export const randomId = () => crypto.getRandomValues(new Uint32Array(3)).join("-");

function toBase64(bytes) {
    let text = "";
    for (const byte of bytes) text += String.fromCharCode(byte & 255);
    return btoa(text);
}

function* filesUnder(folder) {
    for (const node of Object.values(folder.contents))
        if (FS.isDir(node.mode)) yield* filesUnder(node);
        else yield node;
}

// Two tabs may have given one name to two replays.
function freePath(path) {
    let free = path;
    for (let number = 2; FS.analyzePath(free).exists; number++) free = path.replace(/\.hwr$/, `-${number}.hwr`);
    FS.mkdirTree(parentOf(free));
    return free;
}

export class Folder {
    #root;
    #texts = new Map();   // path: its bytes in base64, as last listed or taken in
    #replays = new Map(); // id: {node, path, storedPath, size}, likewise

    // `onChange` is called once the game has returned from the frame in which it wrote, so it sees no half-made file.
    constructor(path, onChange) {
        FS.mkdirTree(path);
        this.#root = FS.lookupPath(path).node;
        let due = false;
        for (const name of ["mknod", "write", "truncate", "rename", "unlink"]) {
            const original = FS[name];
            FS[name] = (...parameters) => {
                if (!due) queueMicrotask(() => {
                    due = false;
                    onChange();
                });
                due = true;
                return original(...parameters);
            };
        }
    }

    // What has changed since the last call.
    changes() {
        const changes = [], texts = new Map(), replays = new Map();
        const ids = new Map([...this.#replays].map(([id, {node}]) => [node, id]));
        for (const node of filesUnder(this.#root)) {
            const path = FS.getPath(node), {timestamp} = node;
            if (isReplay(path)) {
                const id = ids.get(node) ?? randomId(), before = this.#replays.get(id);
                const moved = path !== before?.path, offset = before?.size ?? 0;
                replays.set(id, {node, path, storedPath: moved ? path : before.storedPath, size: node.usedBytes});
                if (moved || node.usedBytes > offset)
                    changes.push({kind: "append", id, timestamp, offset, bytes: toBase64(bytesOf(node, offset)),
                                  path: moved ? path : undefined});
            } else {
                const bytes = toBase64(bytesOf(node)), base = this.#texts.get(path);
                texts.set(path, bytes);
                if (bytes !== base) changes.push({kind: "edit", id: path, timestamp, base: base ?? "", bytes});
            }
        }
        for (const path of this.#texts.keys())
            if (!texts.has(path)) changes.push({kind: "remove", id: path, path});
        for (const [id, {storedPath}] of this.#replays)
            if (!replays.has(id)) changes.push({kind: "remove", id, path: storedPath});
        [this.#texts, this.#replays] = [texts, replays];
        return changes;
    }

    sizeHeld(id) {
        return this.#replays.get(id)?.size ?? 0;
    }

    // `file` is as the database gives it, or undefined if it has none of this id.
    take(id, file) {
        if (!file) return this.#drop(id);
        if (isReplay(file.path)) return this.#takeReplay(id, file);
        FS.mkdirTree(parentOf(id));
        FS.writeFile(id, file.pieces[0]);
        FS.utime(id, +file.timestamp, +file.timestamp);
        this.#texts.set(id, toBase64(file.pieces[0]));
    }

    #takeReplay(id, file) {
        const before = this.#replays.get(id);
        const path = file.path === before?.storedPath ? before.path : freePath(file.path);
        if (before && path !== before.path) FS.rename(before.path, path);
        const stream = FS.open(path, "a");
        for (const piece of file.pieces) FS.write(stream, piece, 0, piece.length);
        FS.close(stream);
        FS.utime(path, +file.timestamp, +file.timestamp);
        this.#replays.set(id, {node: stream.node, path, storedPath: file.path, size: stream.node.usedBytes});
    }

    // A replay that the game has open, or that was kept here as another tab deleted it, stays and is stored afresh.
    #drop(id) {
        const replay = this.#replays.get(id);
        if (this.#texts.delete(id)) FS.unlink(id);
        if (!this.#replays.delete(id)) return;
        if (!replay.path.includes("/kept/") && !FS.streams.some((stream) => stream?.node === replay.node))
            FS.unlink(replay.path);
    }
}
