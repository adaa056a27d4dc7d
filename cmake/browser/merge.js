// Joins two tabs' edits of one JSON file. `base` is the text that `mine` was made from, and `theirs` was stored first.

const isObject = (value) => value instanceof Object && !Array.isArray(value);
const same = (a, b) => JSON.stringify(a) === JSON.stringify(b);
const member = (value, key) => (isObject(value) && Object.hasOwn(value, key) ? value[key] : undefined);
const listOf = (value) => (Array.isArray(value) ? value : []);

const higher = (base, mine, theirs) => (theirs > mine ? theirs : mine);
const bothChanges = (first) => (base, mine, theirs) => Math.max(+mine + +theirs - (base ?? first), 0);
const roundsPlayed = (cup) => listOf(cup.rounds).filter((round) => round?.points).length;
const bestFor = (root, [, name, , event]) => ["profiles", name, "best", event].reduce(member, root);

// What to do where both tabs have changed a value, by the file and the keys that lead to it; * is any key. Otherwise
// two objects are joined key by key, and of two other values the later stays.
const RULES = [
    ["records.json", higher],
    ["progress.json profiles * trophies|wins|losses *", bothChanges(0)],
    ["progress.json profiles * ratings *", bothChanges(1000)], // FIRST_RATING in src/app/play/ratings.c
    ["progress.json profiles * ghosts *",
     (base, mine, theirs, roots, keys) => (bestFor(roots.theirs, keys) > bestFor(roots.mine, keys) ? theirs : mine)],
    ["progress.json", higher],
    ["cups.json waiting *", (base, mine, theirs) => (roundsPlayed(theirs) > roundsPlayed(mine) ? theirs : mine)],
    ["online.json key", (base, mine, theirs) => theirs], // which a host may know already
    ["online.json recent", (base, mine, theirs) => [...listOf(mine).slice(0, 1), ...listOf(theirs), ...listOf(mine)]
        .filter((host, index, all) => all.findIndex((other) => other?.address === host?.address) === index)],
].map(([pattern, settle]) => ({pattern: pattern.split(" "), settle}));

const fits = (pattern, keys) => pattern.every(
    (part, index) => index < keys.length && (part === "*" || part.split("|").includes(keys[index])));

function parse(text) {
    try {
        return JSON.parse(text);
    } catch {
        return undefined; // the game sets such a file aside before it writes another
    }
}

export function merge(path, ...texts) {
    const file = path.split("/").at(-1), [baseRoot, myRoot, theirRoot] = texts.map(parse);
    function mergeValues(base, mine, theirs, keys) {
        if (same(mine, base)) return theirs;
        if (same(theirs, base)) return mine;
        if (mine === undefined || theirs === undefined) return mine ?? theirs; // a change outlasts a deletion
        const rule = RULES.find(({pattern}) => fits(pattern, [file, ...keys]));
        const isWhole = rule?.pattern.length > 1; // one that names only the file is for the values at its ends
        if (isWhole || !isObject(mine) || !isObject(theirs))
            return rule ? rule.settle(base, mine, theirs, {mine: myRoot, theirs: theirRoot}, keys) : mine;
        return Object.fromEntries(Object.keys({...theirs, ...mine}).map((key) =>
            [key, mergeValues(member(base, key), member(mine, key), member(theirs, key), [...keys, key])]));
    }
    return JSON.stringify(mergeValues(baseRoot, myRoot, theirRoot, []), null, "\t") + "\n";
}
