/* How a setting looks and behaves as a row of a menu. */
#include "app/flow.h"
#include "app/storage/preferences.h"
#include "sports/interim.h"

static bool is_colour(SettingId id)
{
    return setting_player(id) != NO_SEAT && id == setting_of_player(setting_player(id), PLAYER_COLOUR);
}

static Phrase shown_value(const App *app, SettingId id)
{
    const AppSetting *setting = setting_info(id);
    const double value = app->settings.values[id];
    const int latest = devices_latest(&app->devices, ALL_PADS);
    if (app->binding == id) return phrase_format("Press a %s", setting->kind == APP_SETTING_IS_KEY ? "key" : "button");
    if (is_colour(id))
        return phrase_format("%s", theme_kit_name(settings_look(&app->settings, setting_player(id)).kit));
    switch (setting->kind) {
    case APP_SETTING_IS_FLAG: return phrase_format("%s", value != 0 ? "On" : "Off");
    case APP_SETTING_IS_KEY: return phrase_format("%s", bindings_key_label((SDL_Scancode)value));
    case APP_SETTING_IS_BUTTON: return phrase_format("%s", devices_part_label(&app->devices, latest, (PadPart)value));
    case APP_SETTING_IS_TEXT: return phrase_format("%s", settings_name(&app->settings, setting_player(id)));
    case APP_SETTING_IS_WHOLE:
    case APP_SETTING_IS_REAL: return phrase_format("%g%s", value, setting->range.unit);
    default: return phrase_as_title(settings_text(&app->settings, id).text);
    }
}

Row *screen_add_setting(const App *app, Menu *menu, SettingId id)
{
    const AppSetting *setting = setting_info(id);
    Row *row = menu_add_choice(menu, (int)id, setting->label, "%s", shown_value(app, id).text);
    row->about = app->binding != id                    ? setting->about
                 : setting->kind == APP_SETTING_IS_KEY ? "Delete clears it, and Esc keeps it"
                                                       : "Start keeps the old button";
    row->opens = setting->kind >= APP_SETTING_IS_KEY;
    row->has_slider = setting->range.unit && *setting->range.unit == '%';
    if (!row->has_slider) return row;
    row->slider = ramp(app->settings.values[id], setting->range.low, setting->range.high);
    row->slider_step = setting->range.step / (setting->range.high - setting->range.low);
    return row;
}

/* It skips the colours of those who are playing. An empty seat whose colour is taken gets the one left behind. */
static void step_colour(App *app, int player, int step)
{
    Settings changed = app->settings;
    const int old = settings_look(&app->settings, player).kit;
    int wanted = screen_cycled(old, step, 0, KIT_COUNT - 1);
    for (bool taken = true; taken;) {
        taken = false;
        for (int other = 0; other < app->party.count; other++)
            taken |= other != player && settings_look(&app->settings, other).kit == wanted;
        if (taken) wanted = screen_cycled(wanted, step, 0, KIT_COUNT - 1);
    }
    for (int other = 0; other < MAX_SEATS; other++) {
        const int held = settings_look(&app->settings, other).kit;
        changed.values[setting_of_player(other, PLAYER_COLOUR)] = other == player  ? wanted
                                                                  : held == wanted ? old
                                                                                   : held;
    }
    preferences_change(app, &changed);
}

bool screen_change_setting(App *app, Outcome outcome)
{
    if (outcome.kind != OUTCOME_CHANGED || outcome.id >= FIRST_OWN_ROW) return false;
    const SettingId id = (SettingId)outcome.id;
    const AppSetting *setting = setting_info(id);
    if (setting->kind == APP_SETTING_IS_TEXT) {
        flow_push(app, &NAME_SCREEN)->player = setting_player(id);
    } else if (setting->kind >= APP_SETTING_IS_KEY) {
        app->binding = id;
    } else if (is_colour(id)) {
        step_colour(app, setting_player(id), outcome.step);
    } else {
        preferences_set(app, id, setting_stepped(id, app->settings.values[id], outcome.step));
        const bool shapes_court = setting_is_in(id, GAME_OPEN) || setting->section == SECTION_RACKET;
        const bool is_seen = shapes_court ? app->live.viewer.frame.game == GAME_OPEN
                                          : id == SETTING_TERRAIN && app->live.viewer.frame.game == GAME_CAVEMAN;
        if (is_seen && flow_is_in_menu(app)) flow_refresh_display(app);
    }
    return true;
}

void screen_change_or_leave(App *app, Page *page, Outcome outcome)
{
    (void)page;
    if (!screen_change_setting(app, outcome) && outcome.kind != OUTCOME_MOVED) flow_pop(app);
}
