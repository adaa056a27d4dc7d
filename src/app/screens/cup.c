/* The Party Cup between its matches, and its podium. */
#include "app/screens/screens.h"

enum { ROW_PLAY, ROW_PLAYERS, ROW_HOW_TO, ROW_AGAIN, ROW_BACK };

static const double LINE = 34, PADDING = 18, PLINTH_PITCH = 168;

static Phrase name_of(const Ui *ui, int player)
{
    if (party_is_human(&ui->flow->party, player))
        return phrase_format("%s", settings_name(&ui->saves->settings, player));
    return phrase_format("%s", character_name(NULL, settings_look(&ui->saves->settings, player).character));
}

static void list_rows(const Ui *ui, const Page *page, Menu *menu)
{
    menu->accent = COLOUR_GOLD;
    menu_add_button(menu, ROW_PLAY, tr("Play"))->caption = tr(game_view(page->game)->name);
    menu_add_button(menu, ROW_HOW_TO, tr("How to play"));
    menu_add_button(menu, ROW_PLAYERS, tr("Players"))->about =
        ui->flow->cup.round > 0 ? tr("A new seat needs a new cup") : tr("Two to four can play");
    if (ui->flow->cup.round > 0) menu_add_button(menu, ROW_AGAIN, tr("Start a new cup"));
    menu_add_button(menu, ROW_BACK, tr("Main menu"))->about = tr("The cup will wait");
}

static void start_again(Ui *ui)
{
    flow_open_new_cup(ui->flow);
}

static const Question STARTING_AGAIN = {.heading = N_("Start a new cup?"),
                                        .loss = N_("The points won so far will be lost."),
                                        .yes = N_("Start a new cup"),
                                        .proceed = start_again};

static void act(Ui *ui, Page *page, Outcome outcome)
{
    (void)page;
    if (outcome.kind == OUTCOME_MOVED) return;
    switch (outcome.kind == OUTCOME_BACK ? ROW_BACK : outcome.id) {
    case ROW_PLAY:
        flow_remember_party(ui->flow);
        flow_start_match(ui->flow);
        break;
    case ROW_HOW_TO: ui_push(ui, &HOW_TO_SCREEN); break;
    case ROW_PLAYERS: open_players(ui); break;
    case ROW_AGAIN: open_question(ui, &STARTING_AGAIN); break;
    default: flow_open_menu(ui->flow, MENU_AT_TITLE); break;
    }
}

static void draw_table(const Ui *ui, DrawList *list, Rect card)
{
    const Cup *cup = &ui->flow->cup;
    const double column = 0.125 * card.width, first = card.x + card.width - PADDING - (CUP_ROUNDS + 0.5) * column;
    double y = card.y + PADDING + 8;
    draw_box(list, card, 12, colour_fade(COLOUR_INK, 0.9));
    for (int round = 0; round <= CUP_ROUNDS; round++)
        draw_text(list, first + round * column, y,
                  (TextStyle){10, round == cup->round ? COLOUR_GOLD : COLOUR_MUTED, ALIGN_CENTRE, .max_width = column},
                  "%s", round == CUP_ROUNDS ? tr("Total") : tr(game_view(cup_game(round))->cup.title));

    int order[MAX_SEATS];
    cup_list_in_order(cup, order);
    for (const int *player = order; player < order + cup->count; player++) {
        const Colour colour = theme_kit_colour(settings_look(&ui->saves->settings, *player).kit);
        y += LINE;
        draw_badge(list, (Badge)*player, card.x + PADDING + 8, y, 8, 0, colour);
        draw_text(
            list, card.x + PADDING + 26, y,
            (TextStyle){13, COLOUR_WHITE, .italic = true, .max_width = first - column / 2 - card.x - PADDING - 26},
            "%s", name_of(ui, *player).text);
        for (int round = 0; round < CUP_ROUNDS; round++)
            draw_text(list, first + round * column, y, (TextStyle){12, COLOUR_MUTED, .align = ALIGN_CENTRE}, "%s",
                      cup->gains[round][*player] > 0 ? phrase_format("%d", cup->gains[round][*player]).text : "·");
        draw_text(list, first + CUP_ROUNDS * column, y, (TextStyle){18, colour, ALIGN_CENTRE, .italic = true}, "%d",
                  cup_points(cup, *player));
    }
}

static void draw(const Ui *ui, const Page *page, DrawList *list, const Menu *menu)
{
    (void)page;
    const Fixture fixture = cup_fixture(&ui->flow->cup);
    const LineUp line_up = flow_line_up(ui->flow);
    const Rect aside = page_aside(list, menu), last = menu_row_rect(menu, menu->count - 1);
    const double width = min(aside.width, 560), y = last.y + last.height + 36;
    page_draw_heading(list, menu, tr("Party Cup"));
    draw_table(
        ui, list,
        (Rect){list->width - PAGE_MARGIN - width, aside.y - 30, width, ui->flow->cup.count * LINE + 2 * PADDING + 16});
    page_draw_briefing(ui, list, menu, &line_up);

    const TextStyle style = {15, COLOUR_WHITE, .italic = true, .shadowed = true, .max_width = menu->width};
    draw_text(list, menu->x + 8, y, (TextStyle){12, COLOUR_GOLD, .shadowed = true},
              fixture.stage == STAGE_NONE    ? tr("Round %d of %d")
              : fixture.stage == STAGE_FINAL ? tr("Round %d of %d: Final")
                                             : tr("Round %d of %d: Semi-final"),
              ui->flow->cup.round + 1, CUP_ROUNDS);
    if (fixture.goal == 0)
        draw_text(list, menu->x + 8, y + 30, style, tr("Everyone plays"));
    else
        draw_text(list, menu->x + 8, y + 30, style, tr("%s against %s, to %d"), name_of(ui, fixture.players[0]).text,
                  name_of(ui, fixture.players[1]).text, fixture.goal);
}

const Screen CUP_SCREEN = {.top = 130, .list_rows = list_rows, .act = act, .draw = draw};

/* The winner is in the middle of the first three. */
static MenuSceneLayout arrange_podium(const Ui *ui, const Page *page)
{
    (void)page;
    static const double SPOTS[MAX_SEATS] = {0, -1, 1, 2}, HEIGHTS[MAX_SEATS] = {0.85, 0.6, 0.38, 0.16};
    const DrawList *list = ui->canvas;
    MenuSceneLayout layout = {.floor_y = page_y(list, 720) - 176, .confetti = true};
    int order[MAX_SEATS];
    cup_list_in_order(&ui->flow->cup, order);
    for (int i = 0; i < ui->flow->cup.count; i++) {
        const int place = cup_place(&ui->flow->cup, order[i]);
        const double x = list->width / 2 + (SPOTS[i] - (ui->flow->cup.count - 3) / 2.0) * PLINTH_PITCH;
        layout.models[order[i]] = (Model){true, settings_look(&ui->saves->settings, order[i]), x, HEIGHTS[place],
                                          place == 0                         ? ACTION_CELEBRATE
                                          : place == ui->flow->cup.count - 1 ? ACTION_SULK
                                                                             : ACTION_READY};
    }
    return layout;
}

enum { PROMPT_AGAIN, PROMPT_MENU, PODIUM_PROMPTS };

static void list_podium_prompts(const Ui *ui, Prompt prompts[PODIUM_PROMPTS])
{
    prompts[PROMPT_AGAIN] = (Prompt){page_key_for(ui, SIGNAL_ACCEPT), tr("A new cup")};
    prompts[PROMPT_MENU] = (Prompt){page_key_for(ui, SIGNAL_BACK), tr("Main menu")};
}

static void draw_podium(const Ui *ui, const Page *page, DrawList *list, const Menu *menu)
{
    (void)menu;
    const MenuSceneLayout layout = arrange_podium(ui, page);
    int winner = 0, winners = 0;
    for (int player = 0; player < ui->flow->cup.count; player++) {
        const Model *model = &layout.models[player];
        const int place = cup_place(&ui->flow->cup, player);
        const int points = cup_points(&ui->flow->cup, player);
        const double x = model->x, y = layout.floor_y + 66;
        if (place == 0 && winners++ == 0) winner = player;
        draw_box(list, rect_centred(x, y, PLINTH_PITCH - 10, 84), 10, colour_fade(COLOUR_INK, 0.88));
        draw_text(list, x, y - 20,
                  (TextStyle){14, theme_kit_colour(model->look.kit), ALIGN_CENTRE, .italic = true,
                              .max_width = PLINTH_PITCH - 24},
                  "%s", name_of(ui, player).text);
        page_draw_medal(list, (Medal)(MEDAL_GOLD - place), x - 48, y + 16, 14);
        draw_text(list, x - 24, y + 16, (TextStyle){.size = 12, .colour = COLOUR_WHITE},
                  tr_plural("%d point", "%d points", points), points);
    }
    draw_box(list, (Rect){0, page_y(list, 40) - 34, list->width, 68}, 0, colour_fade(COLOUR_INK, 0.84));
    draw_text(
        list, list->width / 2, page_y(list, 40),
        (TextStyle){36, COLOUR_GOLD, ALIGN_CENTRE, .italic = true, .shadowed = true, .max_width = list->width - 100},
        "%s",
        winners > 1 ? tr("The cup is shared") : phrase_format(tr("%s wins the cup"), name_of(ui, winner).text).text);
    Prompt prompts[PODIUM_PROMPTS];
    list_podium_prompts(ui, prompts);
    page_draw_footer_on_bar(list, prompts, COUNT_OF(prompts));
}

static bool leave_podium(Ui *ui, Page *page, Signal signal)
{
    (void)page;
    const Nav nav = ui_nav(ui, signal);
    Prompt prompts[PODIUM_PROMPTS];
    list_podium_prompts(ui, prompts);
    if (nav.kind == NAV_ACCEPT || page_footer_clicked(ui->canvas, prompts, PODIUM_PROMPTS, nav) == PROMPT_AGAIN)
        flow_open_new_cup(ui->flow);
    else if (nav.kind == NAV_BACK || nav.kind == NAV_CLICK)
        flow_open_menu(ui->flow, MENU_AT_TITLE);
    return true;
}

const Screen PODIUM_SCREEN = {
    .guard_seconds = 1, .draw = draw_podium, .intercept = leave_podium, .arrange = arrange_podium};
