/* One section of the settings. Each change shows at once on the match behind. */
#include "app/flow.h"
#include "app/storage/preferences.h"
#include "sports/interim.h"

enum { ROW_PLAYER = FIRST_OWN_ROW, ROW_GAME, ROW_RESTORE, ROW_BACK };

static bool is_by_player(Section section)
{
    return section == SECTION_KEYS || section == SECTION_PAD || section == SECTION_RACKET;
}

static bool lists(const Page *page, SettingId id)
{
    if (setting_info(id)->section != page->section) return false;
    if (page->section == SECTION_RULES) return setting_is_in(id, page->game);
    return !is_by_player(page->section) || setting_player(id) == page->player;
}

static void list_rows(const App *app, const Page *page, Menu *menu)
{
    if (page->section == SECTION_RULES)
        menu_add_choice(menu, ROW_GAME, "Game", "%s", hud_game_name(page->game))->about =
            flow_is_in_menu(app) ? "" : "Changes apply from the next match";
    else if (page->section == SECTION_KEYS)
        menu_add_choice(menu, ROW_PLAYER, "Set of keys", "%d", page->player + 1);
    else if (is_by_player(page->section))
        screen_mark_row(app,
                        menu_add_choice(menu, ROW_PLAYER, "Player", "%s", settings_name(&app->settings, page->player)),
                        page->player);
    if (page->section == SECTION_RACKET) screen_add_setting(app, menu, setting_of_player(page->player, PLAYER_COLOUR));

    for (SettingId id = 0; id < SETTING_COUNT; id++) {
        if (!lists(page, id)) continue;
        Row *row = screen_add_setting(app, menu, id);
        if (setting_player(id) != NO_SEAT && !is_by_player(page->section))
            screen_mark_row(app, row, setting_player(id));
    }
    menu_add_button(menu, ROW_RESTORE, "Restore defaults")->about = "For this page";
    menu_add_button(menu, ROW_BACK, "Back");
}

static void restore(App *app)
{
    const Page *page = flow_top(app);
    bool marked[SETTING_COUNT];
    for (SettingId id = 0; id < SETTING_COUNT; id++)
        marked[id] = lists(page, id);
    preferences_restore(app, marked);
    toast_show(&app->toast, phrase_format("The defaults are restored"));
    if (flow_is_in_menu(app) && app->live.viewer.frame.game == GAME_OPEN) flow_refresh_display(app);
}

static const Question RESTORING = {"Restore defaults?", "Your own settings on that page will be lost.", "Restore",
                                   restore};

static void act(App *app, Page *page, Outcome outcome)
{
    if (outcome.kind == OUTCOME_CHANGED && outcome.id == ROW_PLAYER) {
        page->player = screen_cycled(page->player, outcome.step, 0, MAX_SEATS - 1);
    } else if (outcome.kind == OUTCOME_CHANGED && outcome.id == ROW_GAME) {
        do
            page->game = (GameId)screen_cycled((int)page->game, outcome.step, 0, GAME_COUNT - 1);
        while (setting_count_rules(page->game) == 0);
    } else if (outcome.kind == OUTCOME_CHOSEN && outcome.id == ROW_RESTORE) {
        flow_ask(app, &RESTORING);
    } else {
        screen_change_or_leave(app, page, outcome);
    }
}

static void draw(App *app, const Page *page, DrawList *list, const Menu *menu, double seconds)
{
    (void)app, (void)seconds;
    screen_draw_heading(list, menu, section_title(page->section));
}

const Screen SECTION_SCREEN = {.top = 130, .list_rows = list_rows, .act = act, .draw = draw};
