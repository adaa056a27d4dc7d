/* The first page: a card for each sport, over a computer match of the one in focus. */
#include "app/screens/screens.h"
#include "engine/platform/system.h"

/* In order, after the cards, whose ids are their sports' indexes. */
enum { ROW_CUP = MAX_SPORTS, ROW_ONLINE, ROW_PLAYERS, ROW_REPLAYS, ROW_RECORDS, ROW_OPTIONS, ROW_QUIT };

enum { LAST_ROW = IN_BROWSER ? ROW_OPTIONS : ROW_QUIT };

static bool cup_is_under_way(const Ui *ui)
{
    return ui->flow->cup.round > 0 && !cup_is_over(&ui->flow->cup);
}

static void list_rows(const Ui *ui, const Page *page, Menu *menu)
{
    (void)page;
    menu->accent = game_colour(selection_game(&ui->flow->selection));
    for (int sport = 0; sport < sport_count(); sport++) {
        Row *card = menu_add_button(menu, sport, tr(SPORT_VIEWS[sport]->title));
        card->caption = tr(SPORT_VIEWS[sport]->caption);
        card->accent = HEX(SPORT_VIEWS[sport]->accent);
    }
    const char *const labels[] = {cup_is_under_way(ui) ? tr("Back to the cup") : tr("Party Cup"),
                                  tr("Online"),
                                  tr("Players"),
                                  tr("Replays"),
                                  tr("Records"),
                                  tr("Options"),
                                  tr("Quit")};
    for (int id = ROW_CUP; id <= LAST_ROW; id++) {
        Row *row = menu_add_button(menu, id, labels[id - ROW_CUP]);
        row->accent = id == ROW_CUP ? COLOUR_GOLD : id == ROW_ONLINE ? COLOUR_GOOD : COLOUR_WHITE;
        row->beside = (id - ROW_CUP) % 2 == 1;
    }
}

static void quit(Ui *ui)
{
    ui->flow->running = false;
}

static const Question QUITTING = {
    .heading = N_("Quit?"), .loss = N_("The cup that is under way will be lost."), .yes = N_("Quit"), .proceed = quit};

static void act(Ui *ui, Page *page, Outcome outcome)
{
    if (outcome.kind == OUTCOME_BACK) {
        if (!IN_BROWSER) page->focus.row = sport_count() + ROW_QUIT - ROW_CUP;
        return;
    }
    const Selection *selection = &ui->flow->selection;
    if (outcome.id < ROW_CUP && outcome.id != selection->sport)
        flow_choose_game(ui->flow, selection->games[outcome.id]);
    if (outcome.kind != OUTCOME_CHOSEN) return;
    switch (outcome.id) {
    case ROW_CUP:
        if (cup_is_under_way(ui))
            flow_open_cup(ui->flow);
        else
            flow_open_new_cup(ui->flow);
        break;
    case ROW_PLAYERS: open_players(ui); break;
    case ROW_ONLINE: ui_push(ui, &ONLINE_SCREEN); break;
    case ROW_REPLAYS: ui_push(ui, &REPLAYS_SCREEN); break;
    case ROW_RECORDS:
        ui_push(ui, &RECORDS_SCREEN)->focus.row =
            game_index(selection->games[settings_whole(&ui->saves->settings, SETTING_MENU_SPORT)]);
        break;
    case ROW_OPTIONS: ui_push(ui, &OPTIONS_SCREEN); break;
    case ROW_QUIT:
        if (cup_is_under_way(ui))
            open_question(ui, &QUITTING);
        else
            quit(ui);
        break;
    default: ui_push(ui, &SETUP_SCREEN); break;
    }
}

static void draw(const Ui *ui, const Page *page, DrawList *list, const Menu *menu)
{
    (void)ui, (void)page;
    const double y = menu->y - 88;
    const TextStyle style = {56, COLOUR_WHITE, .italic = true, .shadowed = true};
    TextStyle accented = style;
    accented.colour = menu->accent;
    double width = draw_text(list, menu->x + 6, y, style, "HARD");
    width += draw_text(list, menu->x + 6 + width, y, accented, "WOOD");

    /* A board of a floor for each sport. */
    for (int sport = 0; sport < sport_count(); sport++) {
        const double from = sqrt((double)sport / sport_count()) * width,
                     to = sqrt((double)(sport + 1) / sport_count()) * width;
        draw_plate(list, (Rect){menu->x + from, y + 44, to - from - 6, 8}, HEX(SPORT_VIEWS[sport]->accent));
    }
}

const Screen TITLE_SCREEN = {.top = 160, .is_first = true, .list_rows = list_rows, .act = act, .draw = draw};
