// Keeps the data folder in the browser's storage.
//
// IndexedDB has the room, but a write to it is lost if the page closes first. So each frame's changes go first to a
// journal in localStorage, which takes them at once. Every other tab hears of that and applies them too, and the next
// page to open applies any that are left.
import {Database} from "./database.js";
import {Folder, randomId} from "./folder.js";

const JOURNAL = "hardwood journal "; // and then the tab and the batch's number
const RETRY_MILLISECONDS = 3000;

const keyOf = ({tab, number}) => `${JOURNAL}${tab} ${String(number).padStart(9, "0")}`;
const idsIn = (batches) => new Set(batches.flatMap(({changes}) => changes.map(({id}) => id)));

// The database is tried whether or not localStorage is blocked or full, and its failure is the one to tell of.
function withJournal(use) {
    try {
        return use(localStorage);
    } catch {
        return undefined;
    }
}

// Resolves once the folder is filled. `onState` is given the error while saving fails, and nothing when it works.
export async function keepFolder(path, onState, onBlocked) {
    const tab = `${Date.now()}-${randomId()}`;
    const database = new Database(path, onBlocked), folder = new Folder(path, save);
    const waiting = withJournal((journal) => Object.keys(journal).filter((key) => key.startsWith(JOURNAL)).sort()
        .map((key) => JSON.parse(journal[key]))) ?? [];
    let number = 0, unjournalled, busy = true;

    function save() {
        const changes = folder.changes();
        if (changes.length === 0) return;
        const batch = {tab, number: ++number, changes};

        // Batches apply in order, so none enters the journal while an earlier one that did not fit is waiting.
        const entered = !waiting.includes(unjournalled) && withJournal((journal) => {
            journal.setItem(keyOf(batch), JSON.stringify(batch));
            return true;
        });
        if (!entered) unjournalled = batch;
        waiting.push(batch);
        if (!busy) drain();
    }

    async function store() {
        const batches = [...waiting];
        await database.write(batches);
        waiting.splice(0, batches.length);
        withJournal((journal) => batches.forEach((batch) => journal.removeItem(keyOf(batch))));

        // A file that has changed again meanwhile is taken in once that change is stored.
        const files = await database.read([...idsIn(batches)], (id) => folder.sizeHeld(id)), changed = idsIn(waiting);
        for (const [id, file] of files)
            if (!changed.has(id)) folder.take(id, file);
        save();
        onState();
    }

    async function drain() {
        busy = true;
        try {
            while (waiting.length > 0) await store();
            busy = false;
        } catch (error) {
            onState(error);
            setTimeout(drain, RETRY_MILLISECONDS);
        }
    }

    addEventListener("storage", ({key, newValue}) => {
        if (!key?.startsWith(JOURNAL) || !newValue) return;
        waiting.push(JSON.parse(newValue));
        if (!busy) drain();
    });

    try {
        for (const [id, file] of await database.read(await database.ids(), () => 0)) folder.take(id, file);
    } catch (error) {
        onState(error);
    }
    await drain();
}
