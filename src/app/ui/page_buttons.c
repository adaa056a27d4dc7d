#include "app/ui/page_buttons.h"

#include "engine/platform/labels.h"
#include "engine/ui/font.h"

#include <assert.h>

static const double PROMPTS_HEIGHT = 36;
static const double FOOTER_END = 130; /* is left free, for a page's own use */

const char *page_key_for(const Ui *ui, SignalKind kind)
{
    const Device *device = &ui->devices->all[devices_latest(ui->devices, ALL_DEVICES)];
    const bool pad = device->kind == DEVICE_PAD && device->connected;
    if (device->kind == DEVICE_TOUCH) return "";
    switch (kind) {
    case SIGNAL_UP: return pad ? tr("Stick") : "↑ ↓";
    case SIGNAL_LEFT: return pad ? tr("Stick") : "← →";
    case SIGNAL_ACCEPT: return pad ? pad_part_label(device, PAD_BOTTOM) : tr("Enter");
    case SIGNAL_JOIN: return pad ? pad_part_label(device, PAD_LEFT) : tr("Backspace");
    case SIGNAL_START: return pad ? tr_in("a pad's button", "Start") : tr("Esc");
    case SIGNAL_CAMERA: return pad ? pad_control_label(device, PAD_CAMERA) : tr("Tab");
    default: return pad ? pad_part_label(device, PAD_RIGHT) : tr("Esc");
    }
}

static double footer_room(const DrawList *list)
{
    return list->width - 2 * PAGE_LEFT - FOOTER_END;
}

bool page_has_buttons(const Ui *ui)
{
    return ui->canvas->compact || (ui->canvas->tap_size > 0 && devices_on_touch(ui->devices));
}

static Prompt prompt_of(const Ui *ui, const PageButton *button)
{
    const bool has_own = button->key && !devices_on_touch(ui->devices);
    return (Prompt){has_own ? button->key : page_key_for(ui, button->signal), button->label};
}

/* Buttons are all of one width, on as few lines as will hold them. Returns how many there are on a line. */
static int buttons_across(double width, const PageButton buttons[], int count, int *lines)
{
    static const double NARROWEST = 100, WRAPS_FROM = 200;
    double pitch = NARROWEST;
    int shown = 0;
    for (const PageButton *button = buttons; button < buttons + count; button++) {
        if (button->signal == SIGNAL_NONE) continue;
        pitch = clamp(font_text_width(button->label, 13) + 32, pitch, WRAPS_FROM);
        shown++;
    }
    const int most = max_int((int)((width + PAGE_GAP) / pitch), 1);
    *lines = max_int((shown + most - 1) / most, 1);
    return max_int((shown + *lines - 1) / *lines, 1);
}

double page_buttons_height(const Ui *ui, double width, const PageButton buttons[], int count)
{
    int lines;
    buttons_across(width, buttons, count, &lines);
    return page_has_buttons(ui) ? lines * (ui->canvas->tap_size + PAGE_GAP) - PAGE_GAP : PROMPTS_HEIGHT;
}

static void draw_prompts(const Ui *ui, DrawList *list, Rect room, const PageButton buttons[], int count)
{
    Prompt prompts[MAX_PAGE_BUTTONS] = {{0}};
    assert(count <= MAX_PAGE_BUTTONS);
    for (int i = 0; i < count; i++)
        prompts[i] = prompt_of(ui, &buttons[i]);
    prompts_draw(list, room.x, room.y + PROMPTS_HEIGHT / 2, room.width, prompts, count);
    for (int i = 0; i < count; i++) {
        const double from = prompts_offset(prompts, count, room.width, i),
                     to = prompts_offset(prompts, count, room.width, i + 1);
        if (buttons[i].signal != SIGNAL_NONE)
            draw_target(list, (Rect){room.x + from - PAGE_GAP, room.y, to - from, PROMPTS_HEIGHT},
                        (int)buttons[i].signal, 0);
    }
}

void page_draw_buttons(const Ui *ui, DrawList *list, Rect room, const PageButton buttons[], int count)
{
    static const double WIDEST = 280;
    if (!page_has_buttons(ui)) {
        draw_prompts(ui, list, room, buttons, count);
        return;
    }
    int lines, shown = 0;
    const int across = buttons_across(room.width, buttons, count, &lines);
    const double pitch = min((room.width + PAGE_GAP) / across, WIDEST);
    for (const PageButton *button = buttons; button < buttons + count; button++) {
        if (button->signal == SIGNAL_NONE) continue;
        const int column = shown % across, line = shown++ / across;
        const Rect rect = {room.x + (room.width + PAGE_GAP - across * pitch) / 2 + column * pitch,
                           room.y + line * (list->tap_size + PAGE_GAP), pitch - PAGE_GAP, list->tap_size};
        const Prompt prompt = prompt_of(ui, button);
        draw_plate(list, rect, HEX(0x2c3556));
        draw_text(
            list, rect.x + rect.width / 2, rect.y + rect.height / 2,
            (TextStyle){15, COLOUR_WHITE, ALIGN_CENTRE, .italic = true, .max_width = rect.width - 20, .wraps = true},
            "%s%s%s", prompt.key, *prompt.key ? " · " : "", prompt.action);
        draw_target(list, rect, (int)button->signal, 0);
    }
}

static Rect bar_room(const Ui *ui, const PageButton buttons[], int count)
{
    const DrawList *list = ui->canvas;
    Rect room = page_has_buttons(ui) ? page_body(list) : (Rect){PAGE_LEFT, 0, footer_room(list), 0};
    room.height = page_buttons_height(ui, room.width, buttons, count);
    room.y = list->height - room.height - (page_has_buttons(ui) ? PAGE_GAP : 14);
    return room;
}

double page_bar_top(const Ui *ui, const PageButton buttons[], int count)
{
    return bar_room(ui, buttons, count).y - (page_has_buttons(ui) ? PAGE_GAP : 4);
}

void page_draw_bar(const Ui *ui, DrawList *list, const PageButton buttons[], int count)
{
    const double top = page_bar_top(ui, buttons, count);
    draw_box(list, (Rect){0, top, list->width, list->height - top}, 0, colour_fade(COLOUR_INK, 0.84));
    page_draw_buttons(ui, list, bar_room(ui, buttons, count), buttons, count);
}

void page_draw_back_button(DrawList *list)
{
    const Rect corner = page_corner(list);
    draw_box(list, corner, 12, colour_fade(HEX(0x2c3556), 0.9));
    draw_text(list, corner.x + corner.width / 2, corner.y + corner.height / 2,
              (TextStyle){0.36 * corner.height, COLOUR_WHITE, .align = ALIGN_CENTRE}, "←");
    draw_target(list, corner, SIGNAL_ESCAPE, 0);
}
