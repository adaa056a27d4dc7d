/* The first page: a card for each mode, over a computer match of the one in focus. */
#include "app/flow.h"
#include "engine/platform/system.h"
#include "sports/interim.h"

/* In order; a card's id is its Mode. */
enum { ROW_CUP = MODE_COUNT, ROW_ONLINE, ROW_PLAYERS, ROW_REPLAYS, ROW_RECORDS, ROW_OPTIONS, ROW_QUIT };

enum { LAST_ROW = IN_BROWSER ? ROW_OPTIONS : ROW_QUIT };

static bool cup_is_under_way(const App *app)
{
    return app->cup.round > 0 && !cup_is_over(&app->cup);
}

static void list_rows(const App *app, const Page *page, Menu *menu)
{
    (void)page;
    for (Mode mode = 0; mode < MODE_COUNT; mode++) {
        Row *card = menu_add_button(menu, (int)mode, hud_mode_card(mode)->title);
        card->caption = hud_mode_card(mode)->caption;
        card->accent = hud_mode_colour(mode);
    }
    const char *const labels[] = {cup_is_under_way(app) ? "Back to the cup" : "Party Cup",
                                  "Online",
                                  "Players",
                                  "Replays",
                                  "Records",
                                  "Options",
                                  "Quit"};
    for (int id = ROW_CUP; id <= LAST_ROW; id++) {
        Row *row = menu_add_button(menu, id, labels[id - ROW_CUP]);
        row->accent = id == ROW_CUP ? COLOUR_GOLD : id == ROW_ONLINE ? COLOUR_GOOD : COLOUR_WHITE;
        row->beside = (id - ROW_CUP) % 2 == 1;
    }
}

static void quit(App *app)
{
    app->running = false;
}

static const Question QUITTING = {"Quit?", "The cup that is under way will be lost.", "Quit", quit};

static void act(App *app, Page *page, Outcome outcome)
{
    if (outcome.kind == OUTCOME_BACK) {
        if (!IN_BROWSER) page->focus.row = ROW_QUIT;
        return;
    }
    if (outcome.id < MODE_COUNT && outcome.id != (int)app->mode) flow_choose_mode(app, (Mode)outcome.id);
    if (outcome.kind != OUTCOME_CHOSEN) return;
    switch (outcome.id) {
    case ROW_CUP:
        if (cup_is_under_way(app))
            flow_open_cup(app);
        else
            flow_open_new_cup(app);
        break;
    case ROW_PLAYERS: flow_open_players(app); break;
    case ROW_ONLINE: flow_push(app, &ONLINE_SCREEN); break;
    case ROW_REPLAYS:
        replay_library_read(&app->replay_library, app->options->data_folder.text, 0);
        flow_push(app, &REPLAYS_SCREEN);
        break;
    case ROW_RECORDS:
        flow_push(app, &RECORDS_SCREEN)->focus.row = (int)app->games[settings_whole(&app->settings, SETTING_MENU_MODE)];
        break;
    case ROW_OPTIONS: flow_push(app, &OPTIONS_SCREEN); break;
    case ROW_QUIT:
        if (cup_is_under_way(app))
            flow_ask(app, &QUITTING);
        else
            quit(app);
        break;
    default: flow_push(app, &SETUP_SCREEN); break;
    }
}

static void draw(App *app, const Page *page, DrawList *list, const Menu *menu, double seconds)
{
    (void)app, (void)page, (void)seconds;
    const double y = menu->y - 88;
    const TextStyle style = {56, COLOUR_WHITE, .italic = true, .shadowed = true};
    TextStyle accented = style;
    accented.colour = menu->accent;
    double width = draw_text(list, menu->x + 6, y, style, "HARD");
    width += draw_text(list, menu->x + 6 + width, y, accented, "WOOD");

    /* A board of a floor for each mode. */
    for (Mode mode = 0; mode < MODE_COUNT; mode++) {
        const double from = sqrt((double)mode / MODE_COUNT) * width, to = sqrt((double)(mode + 1) / MODE_COUNT) * width;
        draw_plate(list, (Rect){menu->x + from, y + 44, to - from - 6, 8}, hud_mode_colour(mode));
    }
}

const Screen TITLE_SCREEN = {.top = 160, .list_rows = list_rows, .act = act, .draw = draw};
