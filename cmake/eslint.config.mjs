// The rules for the page's scripts in browser/.
const GLOBALS = `FS HEAPU8 Module AbortSignal Blob IDBKeyRange KeyboardEvent ResizeObserver Response TextDecoder
    TextEncoder UIEvent URL URLSearchParams Worker addEventListener atob btoa console crypto devicePixelRatio
    dispatchEvent document fetch indexedDB localStorage location matchMedia navigator queueMicrotask
    requestAnimationFrame setTimeout window`;
const RULES = `eqeqeq no-const-assign no-dupe-keys no-empty no-eval no-fallthrough no-redeclare no-self-assign no-shadow
    no-undef no-unreachable no-unsafe-optional-chaining no-unused-private-class-members no-unused-vars
    no-var prefer-const`;
const each = (names, value) => Object.fromEntries(names.split(/\s+/).map((name) => [name, value]));

export default [{languageOptions: {globals: each(GLOBALS, "readonly")}, rules: each(RULES, "error")}];
