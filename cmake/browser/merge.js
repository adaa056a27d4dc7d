// Joins two tabs' edits of one JSON file. `base` is the text that `mine` was made from.

const isObject = (value) => value instanceof Object && !Array.isArray(value);
const same = (a, b) => JSON.stringify(a) === JSON.stringify(b);
const member = (value, key) => (isObject(value) && Object.hasOwn(value, key) ? value[key] : undefined);

function mergeValues(base, mine, theirs, settle) {
    if (same(mine, base)) return theirs;
    if (same(theirs, base)) return mine;
    if (!isObject(mine) || !isObject(theirs)) return settle(mine, theirs);
    return Object.fromEntries(Object.keys({...theirs, ...mine}).map(
        (key) => [key, mergeValues(member(base, key), member(mine, key), member(theirs, key), settle)]));
}

function parse(text) {
    try {
        return JSON.parse(text);
    } catch {
        return undefined; // the game sets such a file aside before it writes another
    }
}

// Where both tabs changed one value, the higher record or count of stars stays, or the later setting.
export function merge(path, base, mine, theirs) {
    const settle = (later, earlier) => (/\/(records|progress)\.json$/.test(path) && earlier > later ? earlier : later);
    return JSON.stringify(mergeValues(parse(base), parse(mine), parse(theirs), settle), null, "\t") + "\n";
}
