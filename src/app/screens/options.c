/* The two pages that lead to the sections of the settings. */
#include "app/flow.h"
#include "sports/interim.h"

enum { ROW_TEST = FIRST_OWN_ROW, ROW_BACK, ROW_SECTION /* the first; the others follow */ };

static void add_sections(Menu *menu, Section first, Section last)
{
    for (Section section = first; section <= last; section++)
        menu_add_button(menu, ROW_SECTION + (int)section, section_title(section));
}

static void list_options(const App *app, const Page *page, Menu *menu)
{
    (void)app, (void)page;
    add_sections(menu, SECTION_PICTURE, SECTION_RULES);
    menu_add_button(menu, ROW_BACK, "Back");
}

static void list_controls(const App *app, const Page *page, Menu *menu)
{
    (void)page;
    menu_add_button(menu, ROW_TEST, "Test keys and pads")->about =
        "Finds keys that block each other, and sticks that drift";
    add_sections(menu, SECTION_KEYS, SECTION_RACKET);
    for (SettingId id = 0; id < SETTING_COUNT; id++)
        if (setting_info(id)->section == SECTION_CONTROLS) screen_add_setting(app, menu, id);
    menu_add_button(menu, ROW_BACK, "Back");
}

static void act(App *app, Page *page, Outcome outcome)
{
    if (outcome.kind != OUTCOME_CHOSEN || outcome.id == ROW_BACK) {
        screen_change_or_leave(app, page, outcome);
    } else if (outcome.id == ROW_TEST || outcome.id == ROW_SECTION + SECTION_CONTROLS) {
        flow_push(app, outcome.id == ROW_TEST ? &KEY_TEST_SCREEN : &CONTROLS_SCREEN);
    } else {
        flow_push_section(app, (Section)(outcome.id - ROW_SECTION));
        if (outcome.id == ROW_SECTION + SECTION_RULES && setting_count_rules(page->game) == 0)
            flow_top(app)->game = GAME_SQUASH_MATCH;
    }
}

static void draw(App *app, const Page *page, DrawList *list, const Menu *menu, double seconds)
{
    (void)app, (void)seconds;
    screen_draw_heading(list, menu, page->screen == &OPTIONS_SCREEN ? "Options" : "Controls");
}

const Screen OPTIONS_SCREEN = {.top = 130, .list_rows = list_options, .act = act, .draw = draw};
const Screen CONTROLS_SCREEN = {.top = 130, .list_rows = list_controls, .act = act, .draw = draw};
