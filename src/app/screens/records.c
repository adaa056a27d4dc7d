/* Each game's records by difficulty, and its medals. */
#include "app/flow.h"
#include "sports/interim.h"

static const double LINE = 40;

static void list_rows(const App *app, const Page *page, Menu *menu)
{
    (void)page;
    for (GameId game = 0; game < GAME_COUNT; game++) {
        const Medal medal = records_medal(&app->records, game);
        Row *row = menu_add_choice(menu, FIRST_OWN_ROW + (int)game, hud_game_name(game), "%s",
                                   medal == MEDAL_NONE ? "–" : record_medal_name(medal));
        row->accent = hud_mode_colour(game_mode(game));
        row->opens = true;
    }
    menu_add_button(menu, FIRST_OWN_ROW + GAME_COUNT, "Back");
}

/* Choosing a game goes to its page, ready to play. */
static void act(App *app, Page *page, Outcome outcome)
{
    if (outcome.id < FIRST_OWN_ROW + GAME_COUNT) page->game = (GameId)(outcome.id - FIRST_OWN_ROW);
    if (outcome.kind == OUTCOME_MOVED) return;
    flow_pop(app);
    if (outcome.kind != OUTCOME_CHANGED) return;
    app->mode = game_mode(page->game);
    app->games[app->mode] = page->game;
    flow_open_menu(app);
    flow_push(app, &SETUP_SCREEN);
}

static void draw_record(DrawList *list, Rect line, RecordResult result, const Record *record)
{
    const double third = line.width / 3;
    const Phrase difficulty = record_describe_difficulty(result);
    draw_text(list, line.x, line.y, (TextStyle){12, COLOUR_MUTED, .max_width = third - 10}, "%s",
              *difficulty.text ? difficulty.text : "Best");
    draw_text(list, line.x + third, line.y, (TextStyle){14, COLOUR_WHITE, .max_width = third - 10}, "%s",
              result.score > 0 ? record_describe(result).text : "–");
    draw_text(list, line.x + line.width, line.y, (TextStyle){12, COLOUR_GOLD, ALIGN_RIGHT, .max_width = third}, "%s",
              record->holder.text);
}

static void draw(App *app, const Page *page, DrawList *list, const Menu *menu, double seconds)
{
    (void)seconds;
    const GameId game = page->game;
    int count = 0;
    while (record_measure(game)->difficulties[count])
        count++;
    screen_draw_heading(list, menu, "Records");
    Rect line = screen_draw_card(list, menu, (count + 1 + MEDAL_GOLD) * LINE);
    line.y += 10;
    draw_text(list, line.x, line.y, (TextStyle){22, menu->accent, .italic = true}, "%s", hud_game_name(game));
    for (int difficulty = 0; difficulty < count; difficulty++) {
        const Record *record = &app->records.records[game][difficulty];
        line.y += LINE;
        draw_record(list, line, (RecordResult){game, difficulty, record->score}, record);
    }
    line.y += 10;
    for (Medal medal = MEDAL_BRONZE; medal <= MEDAL_GOLD; medal++) {
        const bool won = records_medal(&app->records, game) >= medal;
        line.y += LINE;
        screen_draw_medal(list, won ? medal : MEDAL_NONE, line.x + 15, line.y, 15);
        draw_text(list, line.x + 44, line.y, (TextStyle){.size = 12, .colour = won ? COLOUR_WHITE : COLOUR_MUTED}, "%s",
                  record_describe_medal(game, medal).text);
    }
}

const Screen RECORDS_SCREEN = {.top = 130, .list_rows = list_rows, .act = act, .draw = draw};
