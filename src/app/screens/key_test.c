/* Lights each key and button while it is held. Many keyboards cannot report certain keys together, and this is how two
 * players find out which. */
#include "app/screens/screens.h"
#include "engine/platform/labels.h"
#include "engine/ui/paragraph.h"

static const double CAP = 32, PITCH = 36, CARD_GAP = 16, CARD_HEIGHT = 196, PAD_HEIGHT = 104;

static void draw_cap(DrawList *list, Rect cap, const char *label, bool lit, double size)
{
    draw_box(list, cap, 7, lit ? COLOUR_GOOD : HEX(0x2c3556));
    draw_text(list, cap.x + cap.width / 2, cap.y + cap.height / 2,
              (TextStyle){size, lit ? COLOUR_INK : COLOUR_WHITE, ALIGN_CENTRE, .max_width = cap.width}, "%s", label);
}

static void draw_set(DrawList *list, const Devices *devices, const Device *set, Rect card)
{
    /* In shares of the card's width from its middle, and in rows. */
    static const struct {
        double x, row, width;
    } PLACES[INPUT_COUNT] = {
        [INPUT_UP] = {.x = 0, .row = 0, .width = 0.32},      [INPUT_LEFT] = {.x = -0.32, .row = 1, .width = 0.32},
        [INPUT_DOWN] = {.x = 0, .row = 1, .width = 0.32},    [INPUT_RIGHT] = {.x = 0.32, .row = 1, .width = 0.32},
        [INPUT_A] = {.x = -0.24, .row = 2.2, .width = 0.48}, [INPUT_B] = {.x = 0.24, .row = 2.2, .width = 0.48},
        [INPUT_C] = {.x = -0.24, .row = 3.2, .width = 0.48}, [INPUT_D] = {.x = 0.24, .row = 3.2, .width = 0.48},
    };
    draw_box(list, card, 10, colour_fade(COLOUR_PANEL, 0.94));
    draw_text(list, card.x + 16, card.y + 22, (TextStyle){.size = 12, .colour = COLOUR_MUTED}, tr("Set %d"),
              set->number + 1);
    for (DefaultAction action = 0; action < INPUT_COUNT; action++) {
        const Rect cap =
            rect_centred(card.x + (0.5 + PLACES[action].x) * card.width, card.y + 56 + PLACES[action].row * PITCH,
                         PLACES[action].width * card.width - 4, CAP);
        draw_cap(list, cap, key_short_label(set->keys[action]).text, devices->keys_held[set->keys[action]], 12);
    }
}

/* The inner ring is the dead zone. */
static void draw_pad(DrawList *list, const Devices *devices, int pad, Rect card)
{
    static const double RADIUS = 28;
    const Device *device = &devices->all[pad];
    const double x = card.x + 8 + RADIUS, y = card.y + card.height - 10 - RADIUS;
    const bool moving = hypot(device->sticks[0].x, device->sticks[0].y) > devices->dead_zone;
    draw_box(list, card, 10, colour_fade(COLOUR_PANEL, 0.94));
    draw_text(list, card.x + 16, card.y + 18, (TextStyle){.size = 12, .colour = COLOUR_MUTED}, "%s",
              device_label(device).text);
    draw_badge(list, BADGE_CIRCLE, x, y, RADIUS, 0, HEX(0x2c3556));
    draw_badge(list, BADGE_CIRCLE, x, y, RADIUS * devices->dead_zone, 1.5, COLOUR_MUTED);
    draw_badge(list, BADGE_CIRCLE, x + RADIUS * device->sticks[0].x, y - RADIUS * device->sticks[0].y, 4, 0,
               moving ? COLOUR_GOOD : COLOUR_WHITE);
    const double pitch = (card.width - 2 * RADIUS - 20) / 5;
    for (int part = 0; part < PAD_PARTS; part++) {
        const int column = part % 5, row = part / 5;
        draw_cap(list, (Rect){x + RADIUS + 8 + column * pitch, y - RADIUS + row * 29, pitch - 2, 27},
                 pad_part_label(device, (PadPart)part), device->pulls[part] > 0.5, 9);
    }
}

static Phrase keys_held(const Devices *devices)
{
    Key keys[16];
    int count = 0;
    for (Key key = 0; key < KEY_COUNT && count < COUNT_OF(keys); key++)
        if (devices->keys_held[key]) keys[count++] = key;
    return count == 0 ? phrase_format("%s", tr("No key is held"))
                      : phrase_format(tr_plural("%d held:  %s", "%d held:  %s", count), count,
                                      key_list_label(keys, count).text);
}

static void draw(const Ui *ui, const Page *page, DrawList *list, const Menu *menu)
{
    (void)page;
    const Rect body =
        list->compact ? page_body(list) : (Rect){PAGE_LEFT, menu->y - 8, min(list->width, 1280) - 2 * PAGE_LEFT, 0};
    const int across = draw_list_is_upright(list) ? 2 : KEY_SETS;
    const double pitch = (body.width + CARD_GAP) / across;
    draw_box(list, (Rect){0, 0, list->width, list->height}, 0, colour_fade(COLOUR_INK, 0.7));
    page_draw_heading(list, menu, tr("Test"));
    double y =
        body.y + 10 +
        paragraph_draw(list, body.x, body.y, (TextStyle){12, COLOUR_WHITE, .max_width = body.width},
                       tr("Everyone hold two directions and a button at once. A key that stays dark is being "
                          "blocked by the others, which is the keyboard's doing: bind that action to another key."));
    for (int set = 0; set < KEY_SETS; set++) {
        draw_set(list, ui->devices, &ui->devices->all[set],
                 (Rect){body.x + set % across * pitch, y, pitch - CARD_GAP, CARD_HEIGHT});
        if ((set + 1) % across == 0) y += CARD_HEIGHT + CARD_GAP;
    }
    draw_text(list, body.x, y + 6, (TextStyle){14, COLOUR_GOOD, .max_width = body.width}, "%s",
              keys_held(ui->devices).text);
    for (int pad = 0, shown = 0; pad < MAX_DEVICES && shown < KEY_SETS; pad++) {
        if (!devices_is_pad(ui->devices, pad) || !ui->devices->all[pad].connected) continue;
        draw_pad(list, ui->devices, pad, (Rect){body.x + shown % across * pitch, y + 28, pitch - CARD_GAP, PAD_HEIGHT});
        if (++shown % across == 0) y += PAD_HEIGHT + CARD_GAP;
    }
    if (!page_has_buttons(ui)) page_draw_bar(ui, list, &(PageButton){SIGNAL_BACK, .label = tr("Back")}, 1);
}

static bool intercept(Ui *ui, Page *page, Signal signal)
{
    (void)page;
    if (ui_nav(ui, signal).kind == NAV_BACK || signal.kind == SIGNAL_CLICK) ui_pop(ui);
    return true;
}

const Screen KEY_TEST_SCREEN = {.top = 130, .takes_every_key = true, .draw = draw, .intercept = intercept};
