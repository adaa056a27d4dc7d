/* One section of the settings. Each change shows at once on the match behind. */
#include "app/screens/screens.h"

enum { ROW_PLAYER = FIRST_OWN_ROW, ROW_GAME, ROW_RESTORE, ROW_BACK };

typedef struct {
    Section section;
    SettingId binding; /* the one that is waiting for a key or a button, while the page `takes_every_key` */
} SectionPage;

static void step_to_game_with_rules(Page *page, int step)
{
    for (int tries = 0; tries < game_count() && setting_count_rules(page->game) == 0; tries++)
        page->game = cycled_game(page->game, step);
}

Page *open_section(Ui *ui, Section section)
{
    Page *page = ui_push(ui, &SECTION_SCREEN);
    *(SectionPage *)page->state = (SectionPage){.section = section};
    if (section == SECTION_RULES) step_to_game_with_rules(page, 1);
    return page;
}

static Section section_of(const Page *page)
{
    return ((const SectionPage *)page->state)->section;
}

static bool is_by_player(Section section)
{
    return section == SECTION_PAD || (section_map(section) && section_map(section)->per_player);
}

static bool lists(const Page *page, SettingId id)
{
    const Section section = section_of(page);
    if (section == SECTION_RULES) return setting_is_rule_of(id, page->game);
    return setting_section(id) == section && (!is_by_player(section) || setting_player(id) == page->player);
}

static void show_waiting(const Ui *ui, Row *row)
{
    const bool is_key = setting_info(row->id)->kind == SETTING_IS_KEY;
    text_format(row->value, sizeof row->value, "%s", is_key ? tr("Press a key") : tr("Press a button"));
    /* Translators: while the game waits for a new key or button for an action. */
    row->about = devices_on_touch(ui->devices) ? tr("Tap anywhere to keep it")
                 : is_key                      ? tr("Delete clears it, and Esc keeps it")
                                               : tr("Start keeps the old button");
}

static void list_rows(const Ui *ui, const Page *page, Menu *menu)
{
    const SectionPage *state = page->state;
    const Section section = state->section;
    if (section == SECTION_RULES)
        menu_add_choice(menu, ROW_GAME, tr("Game"), "%s", tr(game_view(page->game)->name))->about =
            flow_is_in_menus(ui->flow) ? "" : tr("Changes apply from the next match");
    else if (section == SECTION_KEYS)
        menu_add_choice(menu, ROW_PLAYER, tr("Set of keys"), "%d", page->player + 1);
    else if (is_by_player(section))
        page_mark_row(
            ui,
            menu_add_choice(menu, ROW_PLAYER, tr("Player"), "%s", settings_name(&ui->saves->settings, page->player)),
            page->player);
    if (section > SECTION_PAD && is_by_player(section))
        setting_row_add(ui, menu, setting_of_player(page->player, PLAYER_COLOUR));

    for (SettingId id = 0; id < setting_count(); id++) {
        if (!lists(page, id)) continue;
        Row *row = setting_row_add(ui, menu, id);
        if (page->takes_every_key && id == state->binding) show_waiting(ui, row);
        if (setting_player(id) != NO_SEAT && !is_by_player(section)) page_mark_row(ui, row, setting_player(id));
    }
    menu_add_button(menu, ROW_RESTORE, tr("Restore defaults"))->about = tr("For this page");
    menu_add_button(menu, ROW_BACK, tr("Back"));
}

static void restore(Ui *ui)
{
    bool marked[MAX_SETTINGS] = {false}, is_seen = false;
    for (SettingId id = 0; id < setting_count(); id++) {
        marked[id] = lists(ui_top(ui), id);
        is_seen |= marked[id] && setting_is_on_display(ui->flow, id);
    }
    save_data_restore(ui->saves, marked);
    toast_show(ui->toast, "%s", tr("The defaults are restored"));
    if (is_seen) flow_restart_display(ui->flow);
}

static void act(Ui *ui, Page *page, Outcome outcome)
{
    static const Question RESTORING = {.heading = N_("Restore defaults?"),
                                       .loss = N_("Your own settings on that page will be lost."),
                                       .yes = N_("Restore"),
                                       .proceed = restore};
    SectionPage *state = page->state;
    const bool changed = outcome.kind == OUTCOME_CHANGED;
    if (changed && outcome.id == ROW_PLAYER) {
        page->player = cycled(page->player, outcome.step, 0, MAX_SEATS - 1);
    } else if (changed && outcome.id == ROW_GAME) {
        page->game = cycled_game(page->game, outcome.step);
        step_to_game_with_rules(page, outcome.step);
    } else if (changed && (setting_info(outcome.id)->kind == SETTING_IS_KEY ||
                           setting_info(outcome.id)->kind == SETTING_IS_BUTTON)) {
        state->binding = outcome.id;
        page->takes_every_key = true;
    } else if (outcome.kind == OUTCOME_CHOSEN && outcome.id == ROW_RESTORE) {
        open_question(ui, &RESTORING);
    } else {
        setting_row_change_or_leave(ui, page, outcome);
    }
}

/* A key or button that is in use is swapped, Delete clears a key, and whatever cannot be bound changes nothing. */
static bool take_binding(Ui *ui, Page *page, Signal signal)
{
    const SectionPage *state = page->state;
    if (!page->takes_every_key) return false;
    const bool clicks = signal.kind == SIGNAL_CLICK || signal.kind == SIGNAL_ESCAPE;
    if (!(signal.key != KEY_NONE && !signal.repeated) && !signal.is_button && !clicks) return true;
    page->takes_every_key = false;

    const bool is_key = setting_info(state->binding)->kind == SETTING_IS_KEY;
    if (is_key ? signal.key == KEY_NONE || key_is_reserved(signal.key) : signal.part == PAD_PARTS) return true;
    const Key key = signal.key == KEY_DELETE ? KEY_NONE : signal.key;
    const SettingId other = save_data_bind(ui->saves, state->binding, is_key ? (int)key : (int)signal.part);
    if (other == NO_SETTING) return true;
    const bool is_own = setting_player(other) == setting_player(state->binding);
    const char *notice = is_own ? N_("Swapped with “%s”") : section_map(state->section)->swap_notice;
    toast_show(ui->toast, "%s",
               phrase_fill(tr(notice), tr(setting_info(other)->label), setting_player(other) + 1).text);
    return true;
}

static void draw(const Ui *ui, const Page *page, DrawList *list, const Menu *menu)
{
    (void)ui;
    page_draw_heading(list, menu, section_title(section_of(page)));
}

const Screen SECTION_SCREEN = {.top = 130,
                               .state_size = sizeof(SectionPage),
                               .list_rows = list_rows,
                               .act = act,
                               .draw = draw,
                               .intercept = take_binding};
