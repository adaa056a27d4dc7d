#include "engine/platform/browser.h"

#include <SDL.h>

#ifdef __EMSCRIPTEN__
#include <emscripten.h>

/* clang-format off */
EM_JS(bool, ask_page, (const char *callee, const char *name, const void *bytes, size_t size), {
    return Module[UTF8ToString(callee)](UTF8ToString(name), HEAPU8.subarray(bytes, bytes + size));
})
/* clang-format on */
#else
static bool ask_page(const char *callee, const char *name, const void *bytes, size_t size)
{
    (void)callee, (void)name, (void)bytes, (void)size;
    return false;
}
#endif

bool browser_is_hidden(void)
{
    return ask_page("isHidden", NULL, NULL, 0);
}

bool browser_lacks_graphics(void)
{
    return ask_page("lacksGraphics", NULL, NULL, 0);
}

bool browser_save_file(const char *name, const void *bytes, size_t size)
{
    return ask_page("saveFile", name, bytes, size);
}

bool browser_choose_file(void)
{
    return ask_page("chooseFile", NULL, NULL, 0);
}

void browser_set_language(const char *code)
{
    ask_page("setLanguage", code, NULL, 0);
}

/* Emscripten exports what is marked as used. */
__attribute__((used)) void browser_drop_file(const char *path)
{
    SDL_PushEvent(&(SDL_Event){.drop = {.type = SDL_DROPFILE, .file = SDL_strdup(path)}});
} /* NOLINT(clang-analyzer-unix.Malloc): whoever polls the event frees the path */
