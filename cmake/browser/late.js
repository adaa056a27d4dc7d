// Fetches the files that the game can start without. See src/engine/base/embedded.h.
import {LATE_FILES} from "./late_files.js"; // which cmake/list_site.py writes

const RETRY_MILLISECONDS = 30000;

// Resolves once each has been tried. The hash keeps out a damaged file, and one of another version.
export function fetchLateFiles(hasStopped) {
    async function fetchFile(name, cache) {
        try {
            const response = await fetch(`late/${name}`, {integrity: LATE_FILES[name], cache});
            const bytes = new Uint8Array(await response.arrayBuffer());
            if (hasStopped()) return;
            const place = Module.ccall("embedded_receive", "number", ["string", "number"], [name, bytes.length]);
            HEAPU8.set(bytes, place);
        } catch {
            setTimeout(() => hasStopped() || fetchFile(name, "reload"), RETRY_MILLISECONDS);
        }
    }
    return Promise.all(Object.keys(LATE_FILES).map((name) => fetchFile(name, "no-cache")));
}
