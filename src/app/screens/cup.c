/* The Party Cup between its matches, and its podium. */
#include "app/flow.h"
#include "app/storage/preferences.h"
#include "sports/interim.h"

enum { ROW_PLAY, ROW_PLAYERS, ROW_HOW_TO, ROW_AGAIN, ROW_BACK };

static const double LINE = 34, PADDING = 18, PLINTH_PITCH = 168;

static Phrase name_of(const App *app, int player)
{
    if (party_is_human(&app->party, player)) return phrase_format("%s", settings_name(&app->settings, player));
    return phrase_format("%s CPU", theme_kit_name(settings_look(&app->settings, player).kit));
}

static void list_rows(const App *app, const Page *page, Menu *menu)
{
    menu->accent = COLOUR_GOLD;
    menu_add_button(menu, ROW_PLAY, "Play")->caption = hud_game_name(page->game);
    menu_add_button(menu, ROW_HOW_TO, "How to play");
    menu_add_button(menu, ROW_PLAYERS, "Players")->about =
        app->cup.round > 0 ? "A new seat needs a new cup" : "Two to four can play";
    if (app->cup.round > 0) menu_add_button(menu, ROW_AGAIN, "Start a new cup");
    menu_add_button(menu, ROW_BACK, "Main menu")->about = "The cup will wait";
}

static const Question STARTING_AGAIN = {"Start a new cup?", "The points won so far will be lost.", "Start a new cup",
                                        flow_open_new_cup};

static void act(App *app, Page *page, Outcome outcome)
{
    (void)page;
    if (outcome.kind == OUTCOME_MOVED) return;
    switch (outcome.kind == OUTCOME_BACK ? ROW_BACK : outcome.id) {
    case ROW_PLAY:
        preferences_remember(app);
        flow_start_match(app);
        break;
    case ROW_HOW_TO: flow_push(app, &HOW_TO_SCREEN); break;
    case ROW_PLAYERS: flow_open_players(app); break;
    case ROW_AGAIN: flow_ask(app, &STARTING_AGAIN); break;
    default: flow_open_menu(app); break;
    }
}

static void draw_table(const App *app, DrawList *list, Rect card)
{
    const Cup *cup = &app->cup;
    const double column = 0.125 * card.width, first = card.x + card.width - PADDING - (CUP_ROUNDS + 0.5) * column;
    double y = card.y + PADDING + 8;
    draw_box(list, card, 12, colour_fade(COLOUR_INK, 0.9));
    for (int round = 0; round <= CUP_ROUNDS; round++)
        draw_text(
            list, first + round * column, y,
            (TextStyle){10, round == cup->round ? COLOUR_GOLD : COLOUR_MUTED, ALIGN_CENTRE, .max_width = column - 6},
            "%s",
            round == CUP_ROUNDS                    ? "Total"
            : cup_game(round) == GAME_SQUASH_MATCH ? "Squash"
                                                   : hud_game_card(cup_game(round))->title);

    int order[MAX_SEATS];
    cup_list_in_order(cup, order);
    for (const int *player = order; player < order + cup->count; player++) {
        const Colour colour = theme_kit_colour(settings_look(&app->settings, *player).kit);
        y += LINE;
        draw_badge(list, (Badge)*player, card.x + PADDING + 8, y, 8, 0, colour);
        draw_text(
            list, card.x + PADDING + 26, y,
            (TextStyle){13, COLOUR_WHITE, .italic = true, .max_width = first - column / 2 - card.x - PADDING - 26},
            "%s", name_of(app, *player).text);
        for (int round = 0; round < CUP_ROUNDS; round++)
            draw_text(list, first + round * column, y, (TextStyle){12, COLOUR_MUTED, .align = ALIGN_CENTRE}, "%s",
                      cup->gains[round][*player] > 0 ? phrase_format("%d", cup->gains[round][*player]).text : "·");
        draw_text(list, first + CUP_ROUNDS * column, y, (TextStyle){18, colour, ALIGN_CENTRE, .italic = true}, "%d",
                  cup_points(cup, *player));
    }
}

static void draw(App *app, const Page *page, DrawList *list, const Menu *menu, double seconds)
{
    (void)page, (void)seconds;
    const Fixture fixture = cup_fixture(&app->cup);
    const LineUp line_up = flow_line_up(app);
    const Rect aside = screen_aside(list, menu), last = menu_row_rect(menu, menu->count - 1);
    const double width = min(aside.width, 560), y = last.y + last.height + 36;
    screen_draw_heading(list, menu, "Party Cup");
    draw_table(
        app, list,
        (Rect){list->width - SCREEN_MARGIN - width, aside.y - 30, width, app->cup.count * LINE + 2 * PADDING + 16});
    screen_draw_briefing(app, list, menu, &line_up);

    const TextStyle style = {15, COLOUR_WHITE, .italic = true, .shadowed = true, .max_width = menu->width};
    draw_text(list, menu->x + 8, y, (TextStyle){12, COLOUR_GOLD, .shadowed = true}, "Round %d of %d%s%s",
              app->cup.round + 1, CUP_ROUNDS, *fixture.stage ? ": " : "", fixture.stage);
    if (fixture.goal == 0)
        draw_text(list, menu->x + 8, y + 30, style, "Everyone plays");
    else
        draw_text(list, menu->x + 8, y + 30, style, "%s against %s, to %d", name_of(app, fixture.players[0]).text,
                  name_of(app, fixture.players[1]).text, fixture.goal);
}

const Screen CUP_SCREEN = {.top = 130, .list_rows = list_rows, .act = act, .draw = draw};

/* The winner is in the middle of the first three. */
static MenuSceneLayout arrange_podium(const App *app, const Page *page)
{
    (void)page;
    static const double SPOTS[MAX_SEATS] = {0, -1, 1, 2}, HEIGHTS[MAX_SEATS] = {0.85, 0.6, 0.38, 0.16};
    const DrawList *list = &app->overlay;
    MenuSceneLayout menu_scene_layout = {.floor_y = screen_y(list, 720) - 176, .confetti = true};
    int order[MAX_SEATS];
    cup_list_in_order(&app->cup, order);
    for (int i = 0; i < app->cup.count; i++) {
        const int place = cup_place(&app->cup, order[i]);
        const double x = list->width / 2 + (SPOTS[i] - (app->cup.count - 3) / 2.0) * PLINTH_PITCH;
        menu_scene_layout.models[order[i]] = (Model){true, settings_look(&app->settings, order[i]), x, HEIGHTS[place],
                                                     place == 0                    ? ACTION_CELEBRATE
                                                     : place == app->cup.count - 1 ? ACTION_SULK
                                                                                   : ACTION_READY};
    }
    return menu_scene_layout;
}

enum { PROMPT_AGAIN, PROMPT_MENU, PODIUM_PROMPTS };

static void list_podium_prompts(const App *app, Prompt prompts[PODIUM_PROMPTS])
{
    prompts[PROMPT_AGAIN] = (Prompt){screen_key_for(app, SIGNAL_ACCEPT), "A new cup"};
    prompts[PROMPT_MENU] = (Prompt){screen_key_for(app, SIGNAL_BACK), "Main menu"};
}

static void draw_podium(App *app, const Page *page, DrawList *list, const Menu *menu, double seconds)
{
    (void)menu, (void)seconds;
    const MenuSceneLayout menu_scene_layout = arrange_podium(app, page);
    int winner = 0, winners = 0;
    for (int player = 0; player < app->cup.count; player++) {
        const Model *model = &menu_scene_layout.models[player];
        const int place = cup_place(&app->cup, player);
        const double x = model->x, y = menu_scene_layout.floor_y + 66;
        if (place == 0 && winners++ == 0) winner = player;
        draw_box(list, rect_centred(x, y, PLINTH_PITCH - 10, 84), 10, colour_fade(COLOUR_INK, 0.88));
        draw_text(list, x, y - 20,
                  (TextStyle){14, theme_kit_colour(model->look.kit), ALIGN_CENTRE, .italic = true,
                              .max_width = PLINTH_PITCH - 24},
                  "%s", name_of(app, player).text);
        screen_draw_medal(list, (Medal)(MEDAL_GOLD - place), x - 48, y + 16, 14);
        draw_text(list, x - 24, y + 16, (TextStyle){.size = 12, .colour = COLOUR_WHITE}, "%d points",
                  cup_points(&app->cup, player));
    }
    draw_box(list, (Rect){0, screen_y(list, 40) - 34, list->width, 68}, 0, colour_fade(COLOUR_INK, 0.84));
    draw_text(
        list, list->width / 2, screen_y(list, 40),
        (TextStyle){36, COLOUR_GOLD, ALIGN_CENTRE, .italic = true, .shadowed = true, .max_width = list->width - 100},
        "%s", winners > 1 ? "The cup is shared" : phrase_format("%s wins the cup", name_of(app, winner).text).text);
    Prompt prompts[PODIUM_PROMPTS];
    list_podium_prompts(app, prompts);
    screen_draw_footer_on_bar(list, prompts, COUNT_OF(prompts));
}

static bool leave_podium(App *app, Page *page, Signal signal)
{
    (void)page;
    const Nav nav = screen_nav(app, signal);
    Prompt prompts[PODIUM_PROMPTS];
    list_podium_prompts(app, prompts);
    if (nav.kind == NAV_ACCEPT || screen_footer_clicked(&app->overlay, prompts, PODIUM_PROMPTS, nav) == PROMPT_AGAIN)
        flow_open_new_cup(app);
    else if (nav.kind == NAV_BACK || nav.kind == NAV_CLICK)
        flow_open_menu(app);
    return true;
}

const Screen PODIUM_SCREEN = {
    .guard_seconds = 1, .draw = draw_podium, .intercept = leave_podium, .arrange = arrange_podium};
