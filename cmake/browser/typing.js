// The browser's own field, laid over the game's while a name, a code or a password is typed. See
// src/engine/platform/text_field.h.

const LEAST_FONT_PIXELS = 16; // a phone zooms in on anything smaller

const canvas = document.getElementById("canvas");
const field = Object.assign(document.createElement("input"), {
    hidden: true, autocomplete: "off", autocapitalize: "off", spellcheck: false, enterKeyHint: "done",
});
field.style.cssText = `position: fixed; box-sizing: border-box; border: 0; border-radius: 8px; outline: none;
    background: #1a2038; color: #fff; font: bold 1em sans-serif; text-align: center;
    -webkit-user-select: text; user-select: text`;
document.body.append(field);

let isEdited = false, isComposing = false;

field.addEventListener("compositionstart", () => (isComposing = true));
field.addEventListener("compositionend", () => (isComposing = false));
field.addEventListener("input", (event) => {
    if (event.inputType === "insertFromPaste") field.value = field.value.trim();
    isEdited = true;
});

// The game sees only the keys that close the page, and those only when they are not the input method's.
field.addEventListener("keydown", (event) => {
    if (event.isComposing || event.keyCode === 229 || !["Enter", "Escape"].includes(event.key)) event.stopPropagation();
});
for (const type of ["keypress", "paste", "contextmenu"]) field.addEventListener(type, (event) => event.stopPropagation());

function focus() {
    field.focus({preventScroll: true});
    field.select();
}

// Returns the field's text if the player has changed it. Otherwise the game's stands, so what it refused is taken back.
export function showField([x, y, width, height], text, hint) {
    const box = canvas.getBoundingClientRect();
    Object.assign(field.style, {
        left: `${box.x + x * box.width}px`, top: `${box.y + y * box.height}px`,
        width: `${width * box.width}px`, height: `${height * box.height}px`,
        fontSize: `${Math.max(height * box.height / 2, LEAST_FONT_PIXELS)}px`,
    });
    if (isEdited) {
        isEdited = false;
        return field.value;
    }
    if (!isComposing && field.value !== text) field.value = text;
    if (field.hidden) {
        Object.assign(field, {hidden: false, placeholder: hint, ariaLabel: hint});
        if (document.fullscreenElement) document.exitFullscreen().then(focus); // which shows only the canvas
        else focus();
    }
    return undefined;
}

export function hideField() {
    Object.assign(field, {hidden: true, value: ""});
    isEdited = isComposing = false;
    canvas.focus();
}
