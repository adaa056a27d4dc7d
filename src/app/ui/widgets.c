#include "app/ui/widgets.h"

#include "engine/platform/labels.h"
#include "engine/ui/paragraph.h"

static const double FOOTER_BAR = 54;
static const double WIDEST_CARD = 560, CARD_MARGIN = 22;
static const double FOOTER_END = 130; /* is left free, for a page's own use */

Rect page_aside(const DrawList *list, const Menu *menu)
{
    const double x = menu->x + menu->width + 1.5 * PAGE_MARGIN;
    return (Rect){x, menu->y, min(list->width - PAGE_MARGIN - x, 736), menu->height};
}

void page_draw_heading(DrawList *list, const Menu *menu, const char *text)
{
    draw_plate(list, (Rect){menu->x + 8, menu->y - 70, 10, 44}, menu->accent);
    draw_text(list, menu->x + 32, menu->y - 48,
              (TextStyle){38, COLOUR_WHITE, .italic = true, .shadowed = true, .max_width = menu->width - 12}, "%s",
              text);
}

double page_card_width(const DrawList *list, const Menu *menu)
{
    return min(page_aside(list, menu).width, WIDEST_CARD) - 2 * CARD_MARGIN;
}

Rect page_draw_card(DrawList *list, const Menu *menu, double height)
{
    const Rect aside = page_aside(list, menu);
    const double width = page_card_width(list, menu);
    draw_box(list, (Rect){aside.x, aside.y, width + 2 * CARD_MARGIN, height + 2 * CARD_MARGIN}, 12,
             colour_fade(COLOUR_INK, 0.96));
    return (Rect){aside.x + CARD_MARGIN, aside.y + CARD_MARGIN, width, height};
}

void page_draw_note(DrawList *list, const Menu *menu, Colour colour, const char *text)
{
    const TextStyle style = {15, colour, .max_width = page_card_width(list, menu)};
    const Rect card = page_draw_card(list, menu, paragraph_measure(style, text).height);
    paragraph_draw(list, card.x, card.y, style, text);
}

Phrase page_duration(int ticks)
{
    return phrase_format("%s", theme_clock(ticks / TICKS_PER_SECOND).text);
}

void page_draw_briefing(const Ui *ui, DrawList *list, const Menu *menu, const LineUp *line_up)
{

    SeatLabels labels[MAX_SEATS];
    seat_list_labels(flow_players(ui->flow), line_up, labels);
    hud_draw_briefing(list, line_up->game, labels, page_aside(list, menu));
}

void page_draw_medal(DrawList *list, Medal medal, double x, double y, double radius)
{
    static const uint32_t METALS[] = {0x4a5478, 0xd08a4e, 0xd5dbee, 0xffd23f};
    draw_badge(list, BADGE_CIRCLE, x, y, radius, medal == MEDAL_NONE ? 2 : 0, HEX(METALS[medal]));
    for (int mark = 0; mark < (int)medal; mark++)
        draw_badge(list, BADGE_DIAMOND, x + (mark - ((int)medal - 1) / 2.0) * 0.52 * radius, y, 0.26 * radius, 0,
                   colour_fade(COLOUR_INK, 0.75));
}

const char *page_key_for(const Ui *ui, SignalKind kind)
{
    const Device *device = &ui->devices->all[devices_latest(ui->devices, ALL_DEVICES)];
    const bool pad = device->kind == DEVICE_PAD && device->connected;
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

void page_draw_footer(DrawList *list, const Prompt prompts[], int count)
{
    prompts_draw(list, PAGE_LEFT, list->height - 32, footer_room(list), prompts, count);
}

void page_draw_footer_on_bar(DrawList *list, const Prompt prompts[], int count)
{
    draw_box(list, (Rect){0, list->height - FOOTER_BAR, list->width, FOOTER_BAR}, 0, colour_fade(COLOUR_INK, 0.84));
    page_draw_footer(list, prompts, count);
}

int page_footer_clicked(const DrawList *list, const Prompt prompts[], int count, Nav nav)
{
    if (nav.kind != NAV_CLICK || nav.y < list->height - FOOTER_BAR || nav.x < PAGE_LEFT) return count;
    return prompts_find(prompts, count, footer_room(list), nav.x - PAGE_LEFT);
}

void page_mark_row(const Ui *ui, Row *row, int player)
{
    const Look look = settings_look(&ui->saves->settings, player);
    row->accent = theme_kit_colour(look.kit);
    row->has_badge = true;
    row->badge = (Badge)look.badge;
}

Phrase level_row_label(Level level)
{
    return level == LEVEL_HUMAN ? phrase_format("%s", level_label(level))
                                : phrase_format(tr("%s CPU"), level_label(level));
}

bool page_is_unattended(const Ui *ui, const Page *page)
{
    static const double READING_SECONDS = 3;
    return party_humans(&ui->flow->party) == 0 && page == &ui->pages[ui->depth - 1] && page->age > READING_SECONDS;
}

Phrase game_picture(GameId game)
{
    return phrase_format("%s_%s.png", game_sport(game)->name, game_rules(game)->name);
}

Phrase stars_text(int count)
{
    return phrase_format("%s%s%s", count > 0 ? "★" : "☆", count > 1 ? "★" : "☆", count > 2 ? "★" : "☆");
}
