// Every text that the page's scripts show to a player passes through here, as a whole sentence or label.
import {TRANSLATIONS} from "./translations.js"; // which po/texts.py writes

const isSpoken = (code) => code === "en" || Object.hasOwn(TRANSLATIONS, code);

// The browser's at first, and the game's once that has read its settings.
export function setLanguage(code) {
    document.documentElement.lang = code;
}

setLanguage(navigator.languages.map((tag) => tag.split("-")[0]).find(isSpoken) ?? "en");

// Fills each %s, or each of %1$s, %2$s and so on, with a value.
export function tr(english, ...values) {
    const text = TRANSLATIONS[document.documentElement.lang]?.[english] ?? english;
    let next = 0;
    return text.replace(/%(?:(\d)\$)?s/g, (_, place) => values[place ? place - 1 : next++]);
}
