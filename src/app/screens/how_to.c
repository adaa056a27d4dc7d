/* How a game is played, with each player's controls as they are now bound. */
#include "app/screens/screens.h"
#include "engine/ui/paragraph.h"

enum { ROW_GAME = FIRST_OWN_ROW, ROW_TOPIC, ROW_DRILL, ROW_BACK };

typedef struct {
    bool shows_signatures;
    int drill; /* counts round those of the sport */
} HowToPage;

static bool shows_signatures(const Page *page)
{
    return ((const HowToPage *)page->state)->shows_signatures && game_rules(page->game)->has_athletes;
}

/* NULL if the game's sport has none. */
static const TourEvent *chosen_drill(const Page *page)
{
    const Tour *tour = tour_get();
    const TourEvent *drills[MAX_TOUR_EVENTS];
    int count = 0;
    for (const TourEvent *event = tour->events; event < tour->events + tour->event_count; event++)
        if (event->kind == TOUR_DRILL && game_sport(event->legs[0].games[0]) == game_sport(page->game))
            drills[count++] = event;
    return count > 0 ? drills[(((const HowToPage *)page->state)->drill % count + count) % count] : NULL;
}

static void list_rows(const Ui *ui, const Page *page, Menu *menu)
{
    menu->row_height = 32; /* to leave room for the lessons */
    if (!ui->flow->in_cup && !ui->flow->in_tour)
        menu_add_choice(menu, ROW_GAME, tr("Game"), "%s", tr(game_view(page->game)->name));
    if (game_rules(page->game)->has_athletes)
        menu_add_choice(menu, ROW_TOPIC, tr("Topic"), "%s", shows_signatures(page) ? tr("Signatures") : tr("Rules"));
    if (chosen_drill(page) && ui->flow->state == STATE_MENU)
        menu_add_choice(menu, ROW_DRILL, tr("Try a drill"), "%s", tr(chosen_drill(page)->title))->starts = true;
    menu_add_button(menu, ROW_BACK, tr("Back"));
}

static void act(Ui *ui, Page *page, Outcome outcome)
{
    if (outcome.kind == OUTCOME_CHOSEN && outcome.id == ROW_DRILL)
        open_event(ui, chosen_drill(page), NULL);
    else if (outcome.kind != OUTCOME_CHANGED)
        setting_row_change_or_leave(ui, page, outcome);
    else if (outcome.id == ROW_GAME)
        page->game = cycled_game(page->game, outcome.step);
    else if (outcome.id == ROW_DRILL)
        ((HowToPage *)page->state)->drill += outcome.step;
    else
        ((HowToPage *)page->state)->shows_signatures = !shows_signatures(page);
}

static Phrase describe_signature(GameId game, Trait trait)
{
    const char *names[2] = {""};
    for (int athlete = 0, count = 0; athlete < CHARACTER_COUNT; athlete++)
        if (ATHLETES[athlete].specialty == trait) names[count++ % 2] = character_name(NULL, athlete);
    const SignatureText *text = &game_sport(game)->signatures[trait];
    return phrase_format(tr("%s (%s and %s): %s"), tr(text->label), names[0], names[1], tr(text->about));
}

/* A game's first lesson says how it is won, so the goal of a cup's round or the Tour's event takes its place. */
static Phrase lesson_of(const Ui *ui, const Page *page, int part)
{
    if (shows_signatures(page)) return describe_signature(page->game, (Trait)part);
    if (ui->flow->in_tour && part == 0) return phrase_format("%s", tr(ui->flow->tour.event.goal));
    const PartyRound *round = ui->flow->in_cup ? flow_line_up(ui->flow).round : NULL;
    return phrase_format("%s", tr(round && part == 0 ? round->goal : game_view(page->game)->lessons[part]));
}

/* On a desktop they are under the rows. */
static void draw_lessons(const Ui *ui, const Page *page, DrawList *list, const Menu *menu)
{
    static const double GAP = 10, PADDING = 16;
    const Rect last = menu_row_rect(menu, menu->count - 1);
    Rect card = list->compact ? page_stack(list, menu, 0)
                              : (Rect){menu->x - 18, last.y + last.height + 12, menu->width + 40, 0};
    const TextStyle style = {12, COLOUR_WHITE, .max_width = card.width - 2 * PADDING};
    card.height = 14;
    for (int part = 0; part < LESSON_PARTS; part++)
        card.height += GAP + paragraph_measure(style, lesson_of(ui, page, part).text).height;
    page_stack(list, menu, card.height);
    draw_box(list, card, 12, colour_fade(COLOUR_INK, 0.86));
    double y = card.y + 12;
    for (int part = 0; part < LESSON_PARTS; part++)
        y += GAP + paragraph_draw(list, card.x + PADDING, y, style, lesson_of(ui, page, part).text);
}

static void draw_fixed_keys(const Ui *ui, DrawList *list, const Menu *menu)
{
    const Prompt anywhere[] = {{page_key_for(ui, SIGNAL_START), tr("Pause")},
                               {page_key_for(ui, SIGNAL_CAMERA), tr("Camera")},
                               {"F1", tr("Legend")},
                               {"F2", tr("Inset")}};
    const Rect aside = page_aside(list, menu);
    const double width = min(prompts_width(anywhere, COUNT_OF(anywhere)), aside.width - 40);
    const double x = list->width - PAGE_MARGIN - 20 - width;
    draw_box(list, (Rect){x - 20, PAGE_MARGIN, width + 40, 44}, 12, colour_fade(COLOUR_INK, 0.86));
    prompts_draw(list, x, PAGE_MARGIN + 22, width, anywhere, COUNT_OF(anywhere));
}

static void draw(const Ui *ui, const Page *page, DrawList *list, const Menu *menu)
{
    page_draw_heading(list, menu, tr("How to play"));
    draw_lessons(ui, page, list, menu);
    if (!page_has_buttons(ui)) draw_fixed_keys(ui, list, menu);

    const bool being_played = !flow_is_in_menus(ui->flow) && page->game == ui->flow->live.play.line_up.game;
    const LineUp line_up = being_played
                               ? ui->flow->live.play.line_up
                               : line_up_of_party(&ui->flow->party, page->game, ui->flow->selection.first_up, 1);
    page_draw_briefing(ui, list, menu, &line_up);
}

const Screen HOW_TO_SCREEN = {
    .top = 100, .state_size = sizeof(HowToPage), .list_rows = list_rows, .act = act, .draw = draw};
