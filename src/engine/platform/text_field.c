#include "engine/platform/text_field.h"

#ifdef __EMSCRIPTEN__
#include <emscripten.h>

/* See cmake/browser/typing.js. */
/* clang-format off */
EM_JS(bool, show_field, (const double *place, const char *text, const char *hint, char *edited, int size), {
    const value = Module.showField(HEAPF64.subarray(place / 8, place / 8 + 4), UTF8ToString(text), UTF8ToString(hint));
    if (value !== undefined) stringToUTF8(value, edited, size);
    return value !== undefined;
})
EM_JS(void, hide_field, (void), { Module.hideField(); })
/* clang-format on */

bool text_field_show(TextField field, Phrase *edited)
{
    const double place[] = {field.rect.x, field.rect.y, field.rect.width, field.rect.height};
    return show_field(place, field.text, field.hint, edited->text, sizeof edited->text);
}

void text_field_hide(void)
{
    hide_field();
}

#else
#include <SDL.h>

static SDL_Rect told;

bool text_field_show(TextField field, Phrase *edited)
{
    (void)edited;
    int width = 0, height = 0;
    if (SDL_GetKeyboardFocus()) SDL_GetWindowSize(SDL_GetKeyboardFocus(), &width, &height);
    SDL_Rect rect = {(int)(field.rect.x * width), (int)(field.rect.y * height), (int)(field.rect.width * width),
                     (int)(field.rect.height * height)};
    if (SDL_RectEquals(&rect, &told)) return false;
    told = rect;
    SDL_SetHint(SDL_HINT_IME_SHOW_UI, "1");
    SDL_SetTextInputRect(&rect);
    return false;
}

void text_field_hide(void)
{
    told = (SDL_Rect){0};
}

#endif
