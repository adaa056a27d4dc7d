// The two times when the game cannot be seen: while its tab is hidden, and while its WebGL context is lost.

const HIDDEN_INTERVAL = 8; // ms

// `stall` is the game's. It pauses a match, and returns true if an online session needs it to be called again. A hidden
// tab gets no frames, and its timers are held to one a second, but a worker's timers are not.
export function followVisibility(stall) {
    const source = URL.createObjectURL(new Blob([`setInterval(() => postMessage(0), ${HIDDEN_INTERVAL})`]));
    let worker;
    const follow = () => {
        worker?.terminate();
        if (document.hidden && stall())
            worker = Object.assign(new Worker(source), {onmessage: () => stall() || worker.terminate()});
        const sound = Module.SDL2?.audioContext;
        if (sound && sound.state !== "closed") sound[document.hidden ? "suspend" : "resume"]();
    };
    document.addEventListener("visibilitychange", follow);
    if (document.hidden) follow();
}

// The game drops its renderer in `stall`, and makes another in the first frame that has a context again.
export function followGraphics(canvas, stall, onState) {
    canvas.addEventListener("webglcontextlost", (event) => {
        event.preventDefault(); // or the browser would not restore it
        stall();
        onState(true);
    });
    canvas.addEventListener("webglcontextrestored", () => {
        Module.ctx.getExtension("EXT_texture_filter_anisotropic"); // the only one that the game uses
        onState(false);
    });
}
