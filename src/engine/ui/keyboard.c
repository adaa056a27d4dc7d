#include "engine/ui/keyboard.h"

#include "engine/base/scalar.h"
#include "engine/ui/font.h"

#include <string.h>

enum { LETTERS = 36 };
enum { WIDE_KEY_SHEET, WIDE_KEY_SPACE, WIDE_KEY_DELETE, WIDE_KEY_DONE, WIDE_KEYS }; /* they share the last row */

static const struct {
    const char *name, *letters;
} SHEETS[] = {
    {.name = "ABC", .letters = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789"},
    {.name = "abc", .letters = "abcdefghijklmnopqrstuvwxyz-.'!?&_+:#"},
    {.name = "àéñ", .letters = "àáâãäåæçčèéêëìíîïłñòóôõöøßšùúûüýžÅÉÖ"},
};

static int columns_in(Rect area)
{
    return area.width < 2 * area.height ? 6 : 12;
}

static KeyResult letter_at(const Keyboard *keyboard, int key)
{
    const char *start = SHEETS[keyboard->sheet].letters;
    for (int skipped = 0; skipped < key; skipped++)
        text_next_character(&start);
    const char *end = start;
    text_next_character(&end);
    KeyResult result = {KEY_RESULT_TYPED, ""};
    memcpy(result.typed, start, (size_t)(end - start));
    return result;
}

static int next_sheet(const Keyboard *keyboard)
{
    return (keyboard->sheet + 1) % COUNT_OF(SHEETS);
}

static Rect key_rect(Rect area, int key)
{
    const int columns = columns_in(area), letter_rows = LETTERS / columns;
    const int column = key < LETTERS ? key % columns : key - LETTERS, row = min_int(key / columns, letter_rows);
    const double width = area.width / (key < LETTERS ? columns : WIDE_KEYS), height = area.height / (letter_rows + 1);
    return (Rect){area.x + column * width, area.y + row * height, width, height};
}

/* A place beyond an edge comes round from the other side. */
static int key_at(Rect area, double x, double y)
{
    x = area.x + fmod(x - area.x + area.width, area.width);
    y = area.y + fmod(y - area.y + area.height, area.height);
    int key = 0;
    while (key < LETTERS + WIDE_KEYS - 1 && !rect_holds(key_rect(area, key), x, y))
        key++;
    return key;
}

static KeyResult press(Keyboard *keyboard)
{
    switch (keyboard->key - LETTERS) {
    case WIDE_KEY_SHEET: keyboard->sheet = next_sheet(keyboard); return (KeyResult){.kind = KEY_RESULT_MOVED};
    case WIDE_KEY_SPACE: return (KeyResult){KEY_RESULT_TYPED, " "};
    case WIDE_KEY_DELETE: return (KeyResult){.kind = KEY_RESULT_DELETED};
    case WIDE_KEY_DONE: return (KeyResult){.kind = KEY_RESULT_DONE};
    default: return letter_at(keyboard, keyboard->key);
    }
}

KeyResult keyboard_navigate(Keyboard *keyboard, Rect area, Nav nav)
{
    const Rect from = key_rect(area, keyboard->key);
    const int right = (nav.kind == NAV_RIGHT) - (nav.kind == NAV_LEFT),
              down = (nav.kind == NAV_DOWN) - (nav.kind == NAV_UP);
    if (right || down) {
        keyboard->key = key_at(area, from.x + (0.49 + right) * from.width, from.y + (0.5 + down) * from.height);
        return (KeyResult){.kind = KEY_RESULT_MOVED};
    }
    if (nav.kind == NAV_BACK) return (KeyResult){.kind = KEY_RESULT_DONE};
    const bool points = (nav.kind == NAV_POINT || nav.kind == NAV_CLICK) && rect_holds(area, nav.x, nav.y);
    if (points) keyboard->key = key_at(area, nav.x, nav.y);
    if (nav.kind == NAV_ACCEPT || (points && nav.kind == NAV_CLICK)) return press(keyboard);
    return (KeyResult){.kind = KEY_RESULT_NONE};
}

void keyboard_draw(DrawList *list, const Keyboard *keyboard, Rect area, Colour accent)
{
    const char *const words[] = {SHEETS[next_sheet(keyboard)].name, tr("Space"), tr("Delete"), tr("Done")};
    for (int key = 0; key < LETTERS + WIDE_KEYS; key++) {
        const Rect rect = key_rect(area, key);
        const bool lit = key == keyboard->key;
        const double x = rect.x + rect.width / 2, y = rect.y + rect.height / 2;
        draw_target(list, rect, NO_COMMAND, key);
        draw_box(list, rect_centred(x, y, rect.width - 6, rect.height - 6), 8, lit ? accent : HEX(0x2c3556));
        draw_text(list, x, y,
                  (TextStyle){15, lit ? COLOUR_INK : COLOUR_WHITE, ALIGN_CENTRE, .max_width = rect.width - 12}, "%s",
                  key < LETTERS ? letter_at(keyboard, key).typed : words[key - LETTERS]);
    }
}
