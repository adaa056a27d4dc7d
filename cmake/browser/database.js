// The saved files in IndexedDB, which all tabs share. It takes changes, never a whole folder, so that a tab cannot undo
// what it has not seen.
//
// A text file's id is its path. A replay has an id of its own, so two of one name can both be stored, and it is stored
// in the pieces by which it grew. A change is one of these, with its bytes in base64:
//   {kind: "edit", id, timestamp, base, bytes}
//   {kind: "append", id, timestamp, offset, bytes}, with `path` if the replay is new or has moved
//   {kind: "remove", id, path}
import {merge} from "./merge.js";

const VERSION = 22;
const FILES = "FILE_DATA"; // id: {timestamp, path, size, contents}; 0.1.0 gave no path or size
const PIECES = "pieces";   // [id, offset]: the bytes that follow `contents`
const APPLIED = "applied"; // tab: the number of its last batch of changes

const fromBase64 = (text) => Uint8Array.from(atob(text), (character) => character.charCodeAt(0));
const decode = (bytes) => new TextDecoder().decode(bytes);
const piecesFrom = (id, offset) => IDBKeyRange.bound([id, offset], [id, Infinity]);
const resultOf = (request) => new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
});

async function getFile(transaction, id) {
    const file = await resultOf(transaction.objectStore(FILES).get(id));
    return file?.contents && {path: id, size: file.contents.length, ...file};
}

async function applyChange(transaction, change) {
    const files = transaction.objectStore(FILES), pieces = transaction.objectStore(PIECES);
    const {id, timestamp} = change, file = await getFile(transaction, id);
    if (change.kind === "edit") {
        let contents = fromBase64(change.bytes);
        const base = decode(fromBase64(change.base));
        if (file && id.endsWith(".json") && decode(file.contents) !== base)
            contents = new TextEncoder().encode(merge(id, base, decode(contents), decode(file.contents)));
        files.put({timestamp, contents}, id);
    } else if (change.kind === "append" && change.offset === (file?.size ?? 0)) {
        const bytes = fromBase64(change.bytes), size = change.offset + bytes.length;
        if (bytes.length > 0) pieces.put(bytes, [id, change.offset]);
        files.put({contents: new Uint8Array(), ...file, path: change.path ?? file?.path, timestamp, size}, id);
    } else if (change.kind === "append" && change.path && file) {
        files.put({...file, path: change.path}, id); // moved while another tab was recording it
    } else if (change.kind === "remove" && change.path === file?.path) { // and not kept meanwhile in another tab
        files.delete(id);
        pieces.delete(piecesFrom(id, 0));
    }
}

export class Database {
    #connection;

    // `onBlocked` is called if it must wait for a tab of an older version to close.
    constructor(name, onBlocked) {
        Object.assign(this, {name, onBlocked});
    }

    async #open() {
        const request = indexedDB.open(this.name, VERSION);
        request.onblocked = this.onBlocked;
        request.onupgradeneeded = () => {
            for (const store of [FILES, PIECES, APPLIED])
                if (!request.result.objectStoreNames.contains(store)) request.result.createObjectStore(store);
        };
        const connection = await resultOf(request);
        connection.onclose = connection.onversionchange = () => {
            connection.close();
            this.#connection = undefined;
        };
        return connection;
    }

    async #transact(mode, work) {
        this.#connection ??= await this.#open();
        const transaction = this.#connection.transaction([FILES, PIECES, APPLIED], mode);
        const ended = new Promise((resolve, reject) => {
            transaction.oncomplete = resolve;
            transaction.onabort = () => reject(transaction.error);
        });
        const worked = work(transaction).catch((error) => {
            if (!transaction.error) transaction.abort();
            throw transaction.error ?? error;
        });
        return (await Promise.all([worked, ended]))[0];
    }

    // Applies all of these batches or none. One that any tab has already applied is skipped.
    write(batches) {
        return this.#transact("readwrite", async (transaction) => {
            const applied = transaction.objectStore(APPLIED);
            for (const {tab, number, changes} of batches) {
                if (number <= await resultOf(applied.get(tab))) continue;
                for (const change of changes) await applyChange(transaction, change);
                applied.put(number, tab);
            }
        });
    }

    ids() {
        return this.#transact("readonly", (transaction) => resultOf(transaction.objectStore(FILES).getAllKeys()));
    }

    // Gives a map from each id to its file, or to undefined. `pieces` has the bytes from `sizeHeld(id)` on.
    read(ids, sizeHeld) {
        return this.#transact("readonly", async (transaction) => new Map(await Promise.all(ids.map(async (id) => {
            const file = await getFile(transaction, id), offset = sizeHeld(id);
            const pieces = await resultOf(transaction.objectStore(PIECES).getAll(piecesFrom(id, offset)));
            return [id, file && {...file, pieces: [new Uint8Array(file.contents).subarray(offset), ...pieces]}];
        }))));
    }
}
