#include "app/flow.h"
#include "engine/ui/paragraph.h"
#include "sports/interim.h"

static const double MENU_WIDTH = 420, ROW_HEIGHT = 44, POPUP_ROW_HEIGHT = 34, FOOTER_ROOM = 92, FOOTER_BAR = 54;
static const double WIDEST_CARD = 560, CARD_MARGIN = 22;
static const double PROMPT_REACH = 10; /* how far past its end a prompt takes a click */

double screen_y(const DrawList *page, double y)
{
    return y * min(page->height / 720, 1) + max(page->height - 720, 0) / 2;
}

Menu screen_menu(const App *app, const Page *page)
{
    const Screen *screen = page->screen;
    const DrawList *list = &app->overlay;
    const double top = screen_y(list, screen->top);
    const Mode mode = screen == &TITLE_SCREEN ? app->mode : game_mode(page->game);
    Menu menu = {SCREEN_LEFT,           top,       MENU_WIDTH, ROW_HEIGHT, list->height - FOOTER_ROOM - top,
                 hud_mode_colour(mode), .count = 0};
    if (screen->list_rows) screen->list_rows(app, page, &menu);
    if (screen->popup_width == 0) return menu;

    menu.width = screen->popup_width;
    menu.row_height = POPUP_ROW_HEIGHT;
    menu.x = clamp(page->opened_at.x * list->width, 16, list->width - menu.width - 32);
    menu.y = clamp(page->opened_at.y * list->height, 16, list->height - menu.count * menu.row_height * 1.2 - 16);
    return menu;
}

Nav screen_nav(const App *app, Signal signal)
{
    static const NavKind NAVS[SIGNAL_NONE + 1] = {
        [SIGNAL_UP] = NAV_UP,         [SIGNAL_LEFT] = NAV_LEFT,    [SIGNAL_DOWN] = NAV_DOWN, [SIGNAL_RIGHT] = NAV_RIGHT,
        [SIGNAL_ACCEPT] = NAV_ACCEPT, [SIGNAL_START] = NAV_ACCEPT, [SIGNAL_BACK] = NAV_BACK, [SIGNAL_ESCAPE] = NAV_BACK,
        [SIGNAL_POINT] = NAV_POINT,   [SIGNAL_CLICK] = NAV_CLICK,
    };
    const Pointer pointer = app->devices.pointer;
    const bool drags = signal.kind == SIGNAL_POINT && pointer.held;
    return (Nav){drags ? NAV_DRAG : NAVS[signal.kind], pointer.x * app->overlay.width, pointer.y * app->overlay.height};
}

Outcome screen_navigate(App *app, const Menu *menu, Focus *focus, Signal signal)
{
    static const MenuSound SOUNDS[] = {[OUTCOME_MOVED] = MENU_SOUND_MOVE,
                                       [OUTCOME_CHOSEN] = MENU_SOUND_ACCEPT,
                                       [OUTCOME_CHANGED] = MENU_SOUND_CHANGE,
                                       [OUTCOME_BACK] = MENU_SOUND_BACK};
    const Outcome outcome = menu_navigate(menu, focus, screen_nav(app, signal));
    if (outcome.kind != OUTCOME_NONE) audio_play_menu_sound(app->audio, SOUNDS[outcome.kind]);
    return outcome;
}

Rect screen_aside(const DrawList *list, const Menu *menu)
{
    const double x = menu->x + menu->width + 1.5 * SCREEN_MARGIN;
    return (Rect){x, menu->y, min(list->width - SCREEN_MARGIN - x, 736), menu->height};
}

void screen_draw_heading(DrawList *list, const Menu *menu, const char *text)
{
    draw_plate(list, (Rect){menu->x + 8, menu->y - 70, 10, 44}, menu->accent);
    draw_text(list, menu->x + 32, menu->y - 48,
              (TextStyle){38, COLOUR_WHITE, .italic = true, .shadowed = true, .max_width = menu->width + 20}, "%s",
              text);
}

static double card_width(const DrawList *list, const Menu *menu)
{
    return min(screen_aside(list, menu).width, WIDEST_CARD) - 2 * CARD_MARGIN;
}

Rect screen_draw_card(DrawList *list, const Menu *menu, double height)
{
    const Rect aside = screen_aside(list, menu);
    const double width = card_width(list, menu);
    draw_box(list, (Rect){aside.x, aside.y, width + 2 * CARD_MARGIN, height + 2 * CARD_MARGIN}, 12,
             colour_fade(COLOUR_INK, 0.9));
    return (Rect){aside.x + CARD_MARGIN, aside.y + CARD_MARGIN, width, height};
}

void screen_draw_note(DrawList *list, const Menu *menu, Colour colour, const char *text)
{
    const TextStyle style = {13, colour, .max_width = card_width(list, menu)};
    const Rect card = screen_draw_card(list, menu, paragraph_measure(style, text).height);
    paragraph_draw(list, card.x, card.y, style, text);
}

Phrase screen_duration(int ticks)
{
    return phrase_format("%s", theme_clock(ticks / TICKS_PER_SECOND).text);
}

void screen_draw_briefing(const App *app, DrawList *list, const Menu *menu, const LineUp *line_up)
{
    const LocalPlayers local_players = app_local_players(app);
    SeatLabels labels[MAX_SEATS];
    seating_list_labels(&local_players, line_up, labels);
    hud_draw_briefing(list, line_up->game, labels, screen_aside(list, menu).width);
}

void screen_draw_medal(DrawList *list, Medal medal, double x, double y, double radius)
{
    static const uint32_t METALS[] = {0x4a5478, 0xd08a4e, 0xd5dbee, 0xffd23f};
    draw_badge(list, BADGE_CIRCLE, x, y, radius, medal == MEDAL_NONE ? 2 : 0, HEX(METALS[medal]));
    for (int mark = 0; mark < (int)medal; mark++)
        draw_badge(list, BADGE_DIAMOND, x + (mark - ((int)medal - 1) / 2.0) * 0.52 * radius, y, 0.26 * radius, 0,
                   colour_fade(COLOUR_INK, 0.75));
}

const char *screen_key_for(const App *app, SignalKind kind)
{
    const int device = devices_latest(&app->devices, ~0U);
    const bool pad = app->devices.all[device].pad;
    switch (kind) {
    case SIGNAL_UP: return pad ? "Stick" : "↑ ↓";
    case SIGNAL_LEFT: return pad ? "Stick" : "← →";
    case SIGNAL_ACCEPT: return pad ? devices_part_label(&app->devices, device, PAD_BOTTOM) : "Enter";
    case SIGNAL_JOIN: return pad ? devices_part_label(&app->devices, device, PAD_LEFT) : "Backspace";
    case SIGNAL_START: return pad ? "Start" : "Esc";
    case SIGNAL_CAMERA: return pad ? "Back" : "Tab";
    default: return pad ? devices_part_label(&app->devices, device, PAD_RIGHT) : "Esc";
    }
}

void screen_draw_footer(DrawList *list, const Prompt prompts[], int count)
{
    prompts_draw(list, SCREEN_LEFT, list->height - 32, prompts, count);
}

void screen_draw_footer_on_bar(DrawList *list, const Prompt prompts[], int count)
{
    draw_box(list, (Rect){0, list->height - FOOTER_BAR, list->width, FOOTER_BAR}, 0, colour_fade(COLOUR_INK, 0.84));
    screen_draw_footer(list, prompts, count);
}

int screen_footer_clicked(const DrawList *list, const Prompt prompts[], int count, Nav nav)
{
    if (nav.kind != NAV_CLICK || nav.y < list->height - FOOTER_BAR || nav.x < SCREEN_LEFT) return count;
    int clicked = 0;
    while (clicked < count && nav.x > SCREEN_LEFT + prompts_width(prompts, clicked + 1) + PROMPT_REACH)
        clicked++;
    return clicked;
}

void screen_mark_row(const App *app, Row *row, int player)
{
    const Look look = settings_look(&app->settings, player);
    row->accent = theme_kit_colour(look.kit);
    row->has_badge = true;
    row->badge = (Badge)look.badge;
}

Phrase screen_level_name(Level level)
{
    return phrase_format("%s%s", phrase_as_title(LEVEL_NAMES[level]).text, level == LEVEL_HUMAN ? "" : " CPU");
}
