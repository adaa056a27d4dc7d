/* Lights each key and button while it is held. Many keyboards cannot report certain keys together, and this is how two
 * players find out which. */
#include "app/flow.h"

#include "engine/ui/paragraph.h"

static const double CAP = 40, PITCH = 45, CARD_GAP = 16, CARD_HEIGHT = 196, PAD_HEIGHT = 104;

static void draw_cap(DrawList *list, Rect cap, const char *label, bool lit, double size)
{
    draw_box(list, cap, 7, lit ? COLOUR_GOOD : HEX(0x2c3556));
    draw_text(list, cap.x + cap.width / 2, cap.y + cap.height / 2,
              (TextStyle){size, lit ? COLOUR_INK : COLOUR_WHITE, ALIGN_CENTRE, .max_width = cap.width - 6}, "%s",
              label);
}

static void draw_set(DrawList *list, const Devices *devices, int set, Rect card)
{
    static const struct {
        double column, row;
    } PLACES[CONTROL_COUNT] = {{0, 0}, {-1, 1}, {0, 1}, {1, 1}, {-1.5, 2.2}, {-0.5, 2.2}, {0.5, 2.2}, {1.5, 2.2}};
    draw_box(list, card, 10, colour_fade(COLOUR_PANEL, 0.94));
    draw_text(list, card.x + 16, card.y + 22, (TextStyle){.size = 12, .colour = COLOUR_MUTED}, "Set %d", set + 1);
    const double pitch = card.width / 4 - 4;
    for (Control control = 0; control < CONTROL_COUNT; control++) {
        const SDL_Scancode key = devices->keys[set][control];
        const char *label = bindings_key_label(key);
        const Rect cap = rect_centred(card.x + card.width / 2 + PLACES[control].column * pitch,
                                      card.y + 60 + PLACES[control].row * PITCH, pitch - 5, CAP);
        draw_cap(list, cap, SDL_strncmp(label, "Keypad ", 7) == 0 ? phrase_format("Num %s", label + 7).text : label,
                 devices->keys_held[key], 12);
    }
}

/* The inner ring is the dead zone. */
static void draw_pad(DrawList *list, const Devices *devices, int pad, Rect card)
{
    static const double RADIUS = 30;
    const Device *device = &devices->all[pad];
    const double x = card.x + 16 + RADIUS, y = card.y + card.height - 10 - RADIUS;
    const bool moving = hypot(device->sticks[0].x, device->sticks[0].y) > devices->dead_zone;
    draw_box(list, card, 10, colour_fade(COLOUR_PANEL, 0.94));
    draw_text(list, card.x + 16, card.y + 18, (TextStyle){.size = 12, .colour = COLOUR_MUTED}, "%s",
              seating_device_name(devices, pad).text);
    draw_badge(list, BADGE_CIRCLE, x, y, RADIUS, 0, HEX(0x2c3556));
    draw_badge(list, BADGE_CIRCLE, x, y, RADIUS * devices->dead_zone, 1.5, COLOUR_MUTED);
    draw_badge(list, BADGE_CIRCLE, x + RADIUS * device->sticks[0].x, y - RADIUS * device->sticks[0].y, 4, 0,
               moving ? COLOUR_GOOD : COLOUR_WHITE);
    const double pitch = (card.width - 2 * RADIUS - 32) / 5;
    for (int part = 0; part < PAD_PARTS; part++) {
        const int column = part % 5, row = part / 5;
        draw_cap(list, (Rect){x + RADIUS + 8 + column * pitch, y - RADIUS + row * 31, pitch - 3, 28},
                 devices_part_label(devices, pad, (PadPart)part), device->pulls[part] > 0.5, 9);
    }
}

static Phrase keys_held(const Devices *devices)
{
    SDL_Scancode keys[16];
    int count = 0;
    for (SDL_Scancode key = 0; key < SDL_NUM_SCANCODES && count < COUNT_OF(keys); key++)
        if (devices->keys_held[key]) keys[count++] = key;
    return count == 0 ? phrase_format("No key is held")
                      : phrase_format("%d held:  %s", count, bindings_key_list(keys, count).text);
}

static void draw(App *app, const Page *page, DrawList *list, const Menu *menu, double seconds)
{
    (void)page, (void)seconds;
    const double room = min(list->width, 1280) - 2 * SCREEN_LEFT, width = (room - 3 * CARD_GAP) / KEY_SETS;
    draw_box(list, (Rect){0, 0, list->width, list->height}, 0, colour_fade(COLOUR_INK, 0.7));
    screen_draw_heading(list, menu, "Test");
    double y = menu->y - 8;
    y += 10 + paragraph_draw(list, SCREEN_LEFT, y, (TextStyle){12, COLOUR_WHITE, .max_width = room},
                             "Everyone hold two directions and a button at once. A key that stays dark is being "
                             "blocked by the others, which is the keyboard's doing: bind that action to another key.");
    for (int set = 0; set < KEY_SETS; set++)
        draw_set(list, &app->devices, set, (Rect){SCREEN_LEFT + set * (width + CARD_GAP), y, width, CARD_HEIGHT});
    y += CARD_HEIGHT + 26;
    draw_text(list, SCREEN_LEFT, y, (TextStyle){14, COLOUR_GOOD, .max_width = room}, "%s",
              keys_held(&app->devices).text);
    for (int pad = FIRST_PAD, shown = 0; pad < MAX_DEVICES && shown < KEY_SETS; pad++)
        if (app->devices.all[pad].pad)
            draw_pad(list, &app->devices, pad,
                     (Rect){SCREEN_LEFT + shown++ * (width + CARD_GAP), y + 26, width, PAD_HEIGHT});
    screen_draw_footer(list, &(Prompt){screen_key_for(app, SIGNAL_BACK), "Back"}, 1);
}

static bool intercept(App *app, Page *page, Signal signal)
{
    (void)page;
    if (screen_nav(app, signal).kind == NAV_BACK || signal.kind == SIGNAL_CLICK) flow_pop(app);
    return true;
}

const Screen KEY_TEST_SCREEN = {.top = 130, .wants_every_key = true, .draw = draw, .intercept = intercept};
