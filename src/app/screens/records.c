/* Each game's records by difficulty, and its medals. */
#include "app/screens/screens.h"

static const double LINE = 40;

static void list_rows(const Ui *ui, const Page *page, Menu *menu)
{
    (void)page;
    for (int index = 0; index < game_count(); index++) {
        const GameId game = game_at(index)->id;
        const Medal medal = records_medal(&ui->saves->records, game);
        Row *row = menu_add_choice(menu, index, tr(game_view(game)->name), "%s",
                                   medal == MEDAL_NONE ? "–" : medal_label(medal));
        row->accent = game_colour(game);
        row->opens = true;
    }
    menu_add_button(menu, game_count(), tr("Profiles"));
    menu_add_button(menu, game_count() + 1, tr("Back"))->beside = true;
}

/* Choosing a game goes to its page, ready to play. */
static void act(Ui *ui, Page *page, Outcome outcome)
{
    if (outcome.id < game_count()) page->game = game_at(outcome.id)->id;
    if (outcome.kind == OUTCOME_MOVED) return;
    if (outcome.kind == OUTCOME_CHANGED) {
        selection_choose(&ui->flow->selection, page->game);
        flow_open_menu(ui->flow, MENU_AT_SETUP);
    } else if (outcome.kind == OUTCOME_CHOSEN && outcome.id == game_count()) {
        ui_push(ui, &PROFILES_SCREEN);
    } else {
        ui_pop(ui);
    }
}

static void draw_record(DrawList *list, Rect line, RecordResult result, const Record *record)
{
    const double third = line.width / 3;
    const Phrase difficulty = record_describe_difficulty(result);
    draw_text(list, line.x, line.y, (TextStyle){12, COLOUR_MUTED, .max_width = third - 10, .wraps = true}, "%s",
              *difficulty.text ? difficulty.text : tr("Best"));
    draw_text(list, line.x + third, line.y, (TextStyle){14, COLOUR_WHITE, .max_width = third - 10, .wraps = true}, "%s",
              result.score > 0 ? record_describe(result).text : "–");
    draw_text(list, line.x + line.width, line.y, (TextStyle){12, COLOUR_GOLD, ALIGN_RIGHT, .max_width = third}, "%s",
              holder_label(record->holder.text));
}

static void draw(const Ui *ui, const Page *page, DrawList *list, const Menu *menu)
{
    const GameId game = page->game;
    int count = 0;
    while (record_difficulties(game)[count])
        count++;
    page_draw_heading(list, menu, tr("Records"));
    Rect line = page_draw_card(list, menu, (count + 1 + MEDAL_GOLD) * LINE);
    line.y += 10;
    draw_text(list, line.x, line.y, (TextStyle){22, menu->accent, .italic = true, .max_width = line.width}, "%s",
              tr(game_view(game)->name));
    for (int difficulty = 0; difficulty < count; difficulty++) {
        const Record *record = &ui->saves->records.records[game][difficulty];
        line.y += LINE;
        draw_record(list, line, (RecordResult){game, difficulty, record->score}, record);
    }
    line.y += 10;
    for (Medal medal = MEDAL_BRONZE; medal <= MEDAL_GOLD; medal++) {
        const bool won = records_medal(&ui->saves->records, game) >= medal;
        line.y += LINE;
        page_draw_medal(list, won ? medal : MEDAL_NONE, line.x + 15, line.y, 15);
        draw_text(list, line.x + 44, line.y,
                  (TextStyle){12, won ? COLOUR_WHITE : COLOUR_MUTED, .max_width = line.width - 44, .wraps = true}, "%s",
                  record_describe_medal(game, medal).text);
    }
}

const Screen RECORDS_SCREEN = {.top = 130, .previews = true, .list_rows = list_rows, .act = act, .draw = draw};
