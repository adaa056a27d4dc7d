// Shares the keyboard, the mouse and the touch screen between the game and the browser. These listeners come before
// SDL's, which would take every key.

// F1 and F2 are the game's.
const BROWSER_KEYS = /^(F[3-9]|F\d\d|Browser.*|Media.*|Audio.*|Launch.*|Paste|PrintScreen)$/;
const LONGEST_PASTE = 4096; // characters, which is more than any field takes
const MOST_PIXEL_RATIO = 2; // on a phone, where 3 would be over twice the pixels to draw for little that can be seen

function isForBrowser(event) {
    return BROWSER_KEYS.test(event.key) || event.ctrlKey || event.metaKey || (event.altKey && event.key !== "Alt") ||
           (event.shiftKey && event.key === "Insert");
}

// A page may read the clipboard only in this event, so it hands the text to SDL and then presses Ctrl+V for the player.
function paste(event) {
    const text = event.clipboardData.getData("text/plain").trim().slice(0, LONGEST_PASTE);
    if (!Module.ccall("SDL_IsTextInputActive", "boolean")) return;
    Module.ccall("SDL_SetClipboardText", "number", ["string"], [text]);
    const control = {key: "Control", code: "ControlLeft", keyCode: 17}, v = {key: "v", code: "KeyV", keyCode: 86};
    for (const [type, key] of [["keydown", control], ["keydown", v], ["keyup", v], ["keyup", control]])
        dispatchEvent(new KeyboardEvent(type, key));
}

function shareTouchScreen(canvas) {
    if (matchMedia("(pointer: coarse)").matches && devicePixelRatio > MOST_PIXEL_RATIO)
        window.devicePixelRatio = MOST_PIXEL_RATIO; // which SDL sizes the canvas by
    addEventListener("gesturestart", (event) => event.preventDefault()); // Safari's pinch, which ignores touch-action
    // The safe area may change with no word to the window.
    new ResizeObserver(() => dispatchEvent(new UIEvent("resize"))).observe(canvas);
}

// Emscripten tries only at the first key or touch, but neither Esc nor a finger that is still down may start sound.
function startSound() {
    const sound = window.Module?.SDL2?.audioContext;
    if (sound?.state !== "running" && navigator.userActivation?.isActive !== false) sound?.resume();
}

export function shareInput(canvas, isPlaying) {
    for (const type of ["keydown", "mousedown", "touchend"]) addEventListener(type, startSound, true);
    for (const type of ["keydown", "keypress", "keyup"])
        addEventListener(type, (event) => {
            if (!isPlaying() || (type === "keydown" && isForBrowser(event))) event.stopImmediatePropagation();
        }, true);
    addEventListener("wheel", (event) => event.ctrlKey && event.stopImmediatePropagation(), true); // which zooms
    addEventListener("paste", (event) => isPlaying() && paste(event));
    canvas.addEventListener("contextmenu", (event) => event.preventDefault());
    shareTouchScreen(canvas);
}
