#include "app/flow.h"

static const double MENU_WIDTH = 420;

Menu screen_menu(const Screen *screen, const App *app)
{
    Menu menu = {SCREEN_LEFT,
                 screen->top + (app->overlay.height - 720) / 2,
                 MENU_WIDTH,
                 screen->row_height,
                 hud_mode_colour(app->mode),
                 .count = 0};
    screen->list_rows(app, &menu);
    if (screen->popup_width == 0) return menu;

    const Pointer at = app->pages[app->depth - 1].opened_at;
    menu.width = screen->popup_width;
    menu.x = clamp(at.x * app->overlay.width, 16, app->overlay.width - menu.width - 32);
    menu.y = clamp(at.y * app->overlay.height, 16, app->overlay.height - menu.count * menu.row_height * 1.2 - 16);
    return menu;
}

void screen_draw_heading(DrawList *list, const Menu *menu, const char *text)
{
    draw_plate(list, (Rect){menu->x + 8, menu->y - 70, 10, 44}, menu->accent);
    draw_text(list, menu->x + 32, menu->y - 48, (TextStyle){38, COLOUR_WHITE, .italic = true, .shadowed = true}, "%s",
              text);
}

void screen_draw_briefing(const App *app, DrawList *list)
{
    const LineUp *line_up = &app->line_ups[app->mode];
    SeatLabels labels[MAX_SEATS];
    bool humans[MAX_SEATS] = {false};
    for (int seat = 0; seat < line_up->seat_count; seat++) {
        labels[seat] = seating_labels(line_up, &app->settings, seat, &app->devices);
        humans[seat] = line_up->seats[seat] == LEVEL_HUMAN;
    }
    hud_draw_briefing(list, line_up->game, hud_mode_colour(app->mode), labels, humans);
}

Row *screen_add_setting(const App *app, Menu *menu, SettingId id)
{
    const Setting *setting = setting_info(id);
    const double value = app->settings.values[id];
    Phrase text = setting->names ? phrase_as_title(setting_text(id, value).text)
                                 : phrase_format("%g%s", value, setting->range.unit ? setting->range.unit : "");
    if (setting->kind == SETTING_IS_FLAG) text = phrase_format("%s", value != 0 ? "On" : "Off");
    if (setting->kind == SETTING_IS_KEY)
        text = phrase_format("%s", app->binding == id ? "Press a key"
                                   : value == 0       ? "None"
                                                      : bindings_key_label((SDL_Scancode)value));
    return menu_add_choice(menu, (int)id, setting->label, "%s", text.text);
}

bool screen_change_setting(App *app, Outcome outcome)
{
    if (outcome.kind != OUTCOME_CHANGED || outcome.id >= FIRST_OWN_ROW) return false;
    const SettingId id = (SettingId)outcome.id;
    if (setting_info(id)->kind == SETTING_IS_KEY) {
        app->binding = id;
        flow_toast(app, phrase_format("Press the new key. Delete leaves it with none, and Esc keeps it"));
        return true;
    }
    double value = setting_stepped(id, app->settings.values[id], outcome.step);
    if (id == SETTING_QUALITY && value == QUALITY_AUTO) value = setting_stepped(id, value, outcome.step);
    flow_set(app, id, value);
    const bool shapes_display = setting_is_in(id, GAME_OPEN) || id >= SETTING_RACKETS;
    if (shapes_display) flow_refresh_display(app);
    return true;
}

void screen_change_or_leave(App *app, Outcome outcome)
{
    if (!screen_change_setting(app, outcome) && outcome.kind != OUTCOME_MOVED) flow_pop(app);
}

void screen_add_rules(const App *app, Menu *menu)
{
    for (SettingId id = 0; id < SETTING_ASSIST; id++)
        if (setting_is_in(id, app->line_ups[app->mode].game)) screen_add_setting(app, menu, id);
}
