#include "engine/ui/keyboard.h"

#include "engine/base/scalar.h"
#include "engine/ui/font.h"

#include <string.h>

enum { COLUMNS = 12, LETTER_ROWS = 3, ROWS = LETTER_ROWS + 1, WIDE = 3 /* columns in a key of the last row */ };
enum { WIDE_KEY_SHEET, WIDE_KEY_SPACE, WIDE_KEY_DELETE, WIDE_KEY_DONE };

static const struct {
    const char *name, *letters;
} SHEETS[] = {
    {.name = "ABC", .letters = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789"},
    {.name = "abc", .letters = "abcdefghijklmnopqrstuvwxyz-.'!?&_+:#"},
    {.name = "àéñ", .letters = "àáâãäåæçčèéêëìíîïłñòóôõöøßšùúûüýžÅÉÖ"},
};

static KeyResult letter_at(const Keyboard *keyboard, int column, int row)
{
    const char *start = SHEETS[keyboard->sheet].letters;
    for (int skipped = 0; skipped < row * COLUMNS + column; skipped++)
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

static KeyResult press(Keyboard *keyboard)
{
    if (keyboard->row < LETTER_ROWS) return letter_at(keyboard, keyboard->column, keyboard->row);
    switch (keyboard->column / WIDE) {
    case WIDE_KEY_SHEET: keyboard->sheet = next_sheet(keyboard); return (KeyResult){.kind = KEY_RESULT_MOVED};
    case WIDE_KEY_SPACE: return (KeyResult){KEY_RESULT_TYPED, " "};
    case WIDE_KEY_DELETE: return (KeyResult){.kind = KEY_RESULT_DELETED};
    default: return (KeyResult){.kind = KEY_RESULT_DONE};
    }
}

KeyResult keyboard_navigate(Keyboard *keyboard, Rect area, Nav nav)
{
    const int stride = keyboard->row < LETTER_ROWS ? 1 : WIDE;
    switch (nav.kind) {
    case NAV_UP: keyboard->row = (keyboard->row + ROWS - 1) % ROWS; break;
    case NAV_DOWN: keyboard->row = (keyboard->row + 1) % ROWS; break;
    case NAV_LEFT: keyboard->column = (keyboard->column + COLUMNS - stride) % COLUMNS; break;
    case NAV_RIGHT: keyboard->column = (keyboard->column + stride) % COLUMNS; break;
    case NAV_ACCEPT: return press(keyboard);
    case NAV_BACK: return (KeyResult){.kind = KEY_RESULT_DONE};
    case NAV_NONE: return (KeyResult){.kind = KEY_RESULT_NONE};
    case NAV_POINT:
    case NAV_DRAG:
    case NAV_CLICK:
        if (!rect_holds(area, nav.x, nav.y)) return (KeyResult){.kind = KEY_RESULT_NONE};
        keyboard->column = (int)min((nav.x - area.x) / area.width * COLUMNS, COLUMNS - 1);
        keyboard->row = (int)min((nav.y - area.y) / area.height * ROWS, ROWS - 1);
        return nav.kind == NAV_CLICK ? press(keyboard) : (KeyResult){.kind = KEY_RESULT_NONE};
    }
    return (KeyResult){.kind = KEY_RESULT_MOVED};
}

void keyboard_draw(DrawList *list, const Keyboard *keyboard, Rect area, Colour accent)
{
    const char *const words[] = {SHEETS[next_sheet(keyboard)].name, tr("Space"), tr("Delete"), tr("Done")};
    const double width = area.width / COLUMNS, height = area.height / ROWS;
    for (int row = 0; row < ROWS; row++) {
        const int span = row < LETTER_ROWS ? 1 : WIDE;
        for (int column = 0; column < COLUMNS; column += span) {
            const bool lit = row == keyboard->row && column / span == keyboard->column / span;
            const double x = area.x + (column + span / 2.0) * width, y = area.y + (row + 0.5) * height;
            draw_box(list, rect_centred(x, y, span * width - 6, height - 6), 8, lit ? accent : HEX(0x2c3556));
            draw_text(list, x, y,
                      (TextStyle){15, lit ? COLOUR_INK : COLOUR_WHITE, ALIGN_CENTRE, .max_width = span * width - 12},
                      "%s", row < LETTER_ROWS ? letter_at(keyboard, column, row).typed : words[column / WIDE]);
        }
    }
}
