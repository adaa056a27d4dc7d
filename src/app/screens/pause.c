/* Holds the match still, unless it is online. */
#include "app/screens/screens.h"

enum { ROW_RESUME, ROW_RESTART, ROW_HOW_TO, ROW_OPTIONS, ROW_MENU };

static void list_rows(const Ui *ui, const Page *page, Menu *menu)
{
    (void)page;
    menu_add_button(menu, ROW_RESUME, tr("Resume"));
    if (!flow_is_online(ui->flow) && !ui->flow->in_cup) menu_add_button(menu, ROW_RESTART, tr("Restart"));
    menu_add_button(menu, ROW_HOW_TO, tr("How to play"));
    menu_add_button(menu, ROW_OPTIONS, tr("Options"));
    Row *leave = menu_add_button(menu, ROW_MENU, ui->flow->in_tour ? tr("Back to the Tour") : tr("Main menu"));
    if (ui->flow->online)
        leave->caption = ui->flow->online->session.hosting ? tr("This ends the match for everyone")
                                                           : tr("The computer will take your place");
    else
        leave->about =
            ui->flow->in_cup ? tr("The cup will wait, from before this round") : tr("This match will be given up");
}

/* What paused also resumes. Back takes two presses to give the match up. */
static bool intercept(Ui *ui, Page *page, Signal signal)
{
    const bool resumes = signal.kind == SIGNAL_START || signal.kind == SIGNAL_ESCAPE;
    const int last = ui_menu(ui, page).count - 1;
    if (resumes) ui_pop(ui);
    if (resumes || signal.kind != SIGNAL_BACK || page->focus.row == last) return resumes;
    page->focus.row = last;
    return true;
}

static void act(Ui *ui, Page *page, Outcome outcome)
{
    (void)page;
    if (outcome.kind == OUTCOME_MOVED) return;
    switch (outcome.id) {
    case ROW_RESTART: flow_start_match(ui->flow); break;
    case ROW_HOW_TO: ui_push(ui, &HOW_TO_SCREEN); break;
    case ROW_OPTIONS: ui_push(ui, &OPTIONS_SCREEN); break;
    case ROW_MENU: flow_open_menu(ui->flow, ui->flow->in_tour ? MENU_AT_TOUR : MENU_AT_TITLE); break;
    default: ui_pop(ui); break;
    }
}

static void draw(const Ui *ui, const Page *page, DrawList *list, const Menu *menu)
{
    (void)page;
    page_draw_heading(list, menu, flow_is_online(ui->flow) ? tr("Play goes on") : tr("Paused"));
    double y = menu->y - 104;
    for (int player = 0; player < MAX_SEATS; player++) {
        if (!(ui->flow->unplugged >> player & 1)) continue;
        const Colour colour = theme_kit_colour(settings_look(&ui->saves->settings, player).kit);
        const Phrase plea =
            phrase_format(tr("Plug %s's pad back in to go on"), settings_name(&ui->saves->settings, player));
        if (list->compact)
            page_draw_note(list, menu, colour, plea.text);
        else
            draw_text(list, menu->x + 8, y,
                      (TextStyle){14, colour, .shadowed = true, .max_width = list->width - menu->x - PAGE_MARGIN}, "%s",
                      plea.text);
        y -= 28;
    }
    page_draw_briefing(ui, list, menu, NULL);
}

const Screen PAUSE_SCREEN = {
    .top = 270, .is_pause = true, .list_rows = list_rows, .act = act, .draw = draw, .intercept = intercept};
