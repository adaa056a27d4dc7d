// Turns a link such as ?mode=pong&game=tunnel&seats=human,hard into the game's arguments. A link cannot name a file.
// An invitation has #join=CODE, since a browser sends that part to no server.
import {tr} from "./words.js";

const MODES = ["shootout", "squash", "pong", "caveman"];
const NAMES = ["mode", "join", "game", "seats", "seed", "seconds", "quality", "events", "headless"];
const TRACKING = /^(utm_.*|.*clid|igsh(id)?|mc_.id|ref|si)$/; // what other sites add to a link

const listOf = (words) => tr("%s or %s", words.slice(0, -1).join(", "), words.at(-1));
const quoted = (text) => `“${text.length > 60 ? text.slice(0, 60) + "…" : text}”`;

// Throws an Error that names the bad part. The game itself checks the values.
export function readLink({search, hash}) {
    if (/^#join=/i.test(hash)) search += `&${hash.slice(1)}`;
    const parts = new Map();
    for (const pair of new URLSearchParams(search.replace(/&(amp(;|%3B))+|\?/gi, "&"))) {
        const [name, value] = pair.map((text) => text.trim().toLowerCase());
        if (TRACKING.test(name) || name + value === "") continue;
        if (!NAMES.includes(name)) throw new Error(tr("%s is not one of %s", quoted(pair[0]), listOf(NAMES)));
        if ((parts.get(name) ?? value) !== value) throw new Error(tr("%s is given twice", name));
        if (name !== "join" && (value.includes("\0") || value.length > 200))
            throw new Error(tr("%s cannot be %s", name, quoted(value)));
        parts.set(name, value);
    }

    const mode = parts.get("mode"), isOn = (name) => !["0", "false", "no", "off", undefined].includes(parts.get(name));
    if (mode && !MODES.includes(mode))
        throw new Error(tr("%s must be %s, not %s", "mode", listOf(MODES), quoted(mode)));
    const joins = parts.has("join");
    if (joins && mode) throw new Error(tr("join takes no mode, since the host chooses that"));
    const lone = ["game", "seats"].find((name) => parts.get(name)) ?? (isOn("headless") && "headless");
    if (lone && !mode && !joins) throw new Error(tr("%s needs a mode as well: %s", lone, listOf(MODES)));

    const words = joins ? ["join", `join=${parts.get("join")}`] : mode ? [mode] : [];
    for (const name of ["game", "seats", "seed", "seconds", "quality"])
        if (parts.get(name)) words.push(`--${name}=${parts.get(name).replace(/\s*,\s*/g, ",")}`);
    if (isOn("headless")) words.push("--headless");
    return {words, printsEvents: isOn("events")};
}
