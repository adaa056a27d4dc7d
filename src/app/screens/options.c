/* The two pages that lead to the sections of the settings. */
#include "app/screens/files.h"

enum { ROW_TEST = FIRST_OWN_ROW, ROW_PROGRESS, ROW_BACK, ROW_SECTION /* the first; the others follow */ };

static void add_sections(Menu *menu, Section first, Section last)
{
    for (Section section = first; section <= last; section++)
        menu_add_button(menu, ROW_SECTION + section, section_title(section));
}

static void list_options(const Ui *ui, const Page *page, Menu *menu)
{
    (void)page;
    add_sections(menu, SECTION_PICTURE, SECTION_RULES);
    menu_add_button(menu, ROW_PROGRESS, tr("Progress"));
    setting_row_add(ui, menu, SETTING_LANGUAGE);
    menu_add_button(menu, ROW_BACK, tr("Back"));
}

static void list_controls(const Ui *ui, const Page *page, Menu *menu)
{
    (void)page;
    menu_add_button(menu, ROW_TEST, tr("Test keys and pads"))->about =
        tr("Finds keys that block each other, and sticks that drift");
    add_sections(menu, SECTION_KEYS, section_count() - 1);
    for (SettingId id = 0; id < setting_count(); id++)
        if (setting_section(id) == SECTION_CONTROLS) setting_row_add(ui, menu, id);
    menu_add_button(menu, ROW_BACK, tr("Back"));
}

static void act(Ui *ui, Page *page, Outcome outcome)
{
    if (outcome.kind != OUTCOME_CHOSEN || outcome.id == ROW_BACK) {
        setting_row_change_or_leave(ui, page, outcome);
    } else if (outcome.id == ROW_PROGRESS) {
        ui_push(ui, &PROGRESS_SCREEN);
    } else if (outcome.id == ROW_TEST || outcome.id == ROW_SECTION + SECTION_CONTROLS) {
        ui_push(ui, outcome.id == ROW_TEST ? &KEY_TEST_SCREEN : &CONTROLS_SCREEN);
    } else {
        open_section(ui, outcome.id - ROW_SECTION);
    }
}

static void draw(const Ui *ui, const Page *page, DrawList *list, const Menu *menu)
{
    (void)ui;
    page_draw_heading(list, menu, page->screen == &OPTIONS_SCREEN ? tr("Options") : tr("Controls"));
}

const Screen OPTIONS_SCREEN = {.top = 130, .list_rows = list_options, .act = act, .draw = draw};
const Screen CONTROLS_SCREEN = {.top = 130, .list_rows = list_controls, .act = act, .draw = draw};
