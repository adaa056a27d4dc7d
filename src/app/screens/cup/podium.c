/* The end of a Party Cup: the champion with the trophy, and an award for each player. */
#include "app/flow/cup.h"
#include "app/screens/screens.h"

enum { PROMPT_AGAIN, PROMPT_MENU, PROMPT_COUNT };

static const double PLINTH_PITCH = 240;
static const double ROOM_AT_FULL_SIZE = 480; /* above the floor, for the trophy to be lifted under the heading */

static const struct {
    const char *title;
    Plural count;
} AWARDS[FEAT_COUNT + 1] = {
    [FEAT_WINS] = {N_("Lone wolf"), N_PLURAL("%d round won alone", "%d rounds won alone")},
    [FEAT_TEAM_WINS] = {N_("Team player"), N_PLURAL("%d team win", "%d team wins")},
    [FEAT_SHOTS_MADE] = {N_("Sharpshooter"), N_PLURAL("%d shot made", "%d shots made")},
    [FEAT_STREAK] = {N_("Hot hand"), N_PLURAL("%d shot in a row", "%d shots in a row")},
    [FEAT_RETURNS] = {N_("Brick wall"), N_PLURAL("%d return", "%d returns")},
    [FEAT_SIGNATURES] = {N_("Show-off"), N_PLURAL("%d signature", "%d signatures")},
    [FEAT_METRES] = {N_("Marathon runner"), N_PLURAL("%d metre run", "%d metres run")},
    [FEAT_PICKS] = {N_("Troublemaker"), N_PLURAL("%d twist picked", "%d twists picked")},
    [FEAT_COUNT] = {N_("Good sport"), N_PLURAL("%d round played", "%d rounds played")},
};

/* The champion is in the middle of the first three. */
static MenuSceneLayout arrange(const Ui *ui, const Page *page)
{
    (void)page;
    static const double SPOTS[MAX_SEATS] = {0, -1, 1, 2}, HEIGHTS[MAX_SEATS] = {0.75, 0.52, 0.33, 0.14};
    const Cup *cup = &ui->flow->cup;
    MenuSceneLayout layout = {.floor_y = page_y(ui->canvas, 720) - 206, .confetti = true};
    layout.zoom = min(layout.floor_y / ROOM_AT_FULL_SIZE, 1);
    int order[MAX_SEATS];
    cup_list_in_order(cup, order);
    for (int place = 0; place < cup->player_count; place++)
        layout.models[order[place]] =
            (Model){.present = true,
                    .look = flow_cup_look(ui->flow, order[place]),
                    .x = ui->canvas->width / 2 + (SPOTS[place] - (cup->player_count - 3) / 2.0) * PLINTH_PITCH,
                    .plinth = HEIGHTS[place],
                    .action = place == 0                       ? ACTION_CELEBRATE
                              : place == cup->player_count - 1 ? ACTION_SULK
                                                               : ACTION_READY};
    layout.models[order[0]].look.celebration = CELEBRATION_TROPHY;
    return layout;
}

static void list_prompts(const Ui *ui, Prompt prompts[PROMPT_COUNT])
{
    prompts[PROMPT_AGAIN] =
        (Prompt){page_key_for(ui, SIGNAL_ACCEPT), ui->flow->online ? tr("Back to the lobby") : tr("A new cup")};
    prompts[PROMPT_MENU] = (Prompt){page_key_for(ui, SIGNAL_BACK), tr("Main menu")};
}

static void draw_player(const Ui *ui, DrawList *list, int player, Feat award, double x, double y)
{
    const Cup *cup = &ui->flow->cup;
    const int points = cup_points(cup, player);
    const int count = award == FEAT_COUNT ? cup->played : cup->players[player].feats[award];
    TextStyle style = {17, theme_kit_colour(flow_cup_look(ui->flow, player).kit), ALIGN_CENTRE, .italic = true,
                       .max_width = PLINTH_PITCH - 26};
    draw_box(list, (Rect){x - PLINTH_PITCH / 2 + 5, y, PLINTH_PITCH - 10, 118}, 10, colour_fade(COLOUR_INK, 0.88));
    draw_text(list, x, y + 20, style, "%s", flow_cup_name(ui->flow, player));
    style.size = 13, style.colour = COLOUR_WHITE;
    draw_text(list, x, y + 46, style, tr_plural("%d point", "%d points", points), points);
    style.size = 15, style.colour = COLOUR_GOLD;
    draw_text(list, x, y + 76, style, "%s", tr(AWARDS[award].title));
    style.size = 11, style.colour = COLOUR_MUTED;
    draw_text(list, x, y + 99, style, "%s",
              phrase_fill(tr_plural(AWARDS[award].count.one, AWARDS[award].count.many, count), count).text);
}

static void draw(const Ui *ui, const Page *page, DrawList *list, const Menu *menu)
{
    (void)menu;
    const Cup *cup = &ui->flow->cup;
    const MenuSceneLayout layout = arrange(ui, page);
    Feat awards[MAX_SEATS];
    cup_list_awards(cup, awards);
    for (int player = 0; player < cup->player_count; player++)
        draw_player(ui, list, player, awards[player], layout.models[player].x, layout.floor_y + 26);

    const int champion = cup_champion(cup), human = flow_cup_human(ui->flow, champion);
    const int wins =
        human != NO_SEAT
            ? progress_get(&ui->saves->progress, profile_name(&ui->saves->settings, human).text, GROUP_TROPHIES, "cup")
            : 0;
    draw_box(list, (Rect){0, page_y(list, 40) - 34, list->width, 68}, 0, colour_fade(COLOUR_INK, 0.84));
    const char *name = flow_cup_name(ui->flow, champion);
    draw_text(list, list->width / 2, page_y(list, 40),
              (TextStyle){36, COLOUR_GOLD, ALIGN_CENTRE, .italic = true, .max_width = list->width - 100}, "%s",
              wins > 1 ? phrase_format(tr("%s wins cup number %d"), name, wins).text
                       : phrase_format(tr("%s wins the cup"), name).text);
    Prompt prompts[PROMPT_COUNT];
    list_prompts(ui, prompts);
    page_draw_footer_on_bar(list, prompts, PROMPT_COUNT);
}

static bool leave(Ui *ui, Page *page, Signal signal)
{
    (void)page;
    const Nav nav = ui_nav(ui, signal);
    Prompt prompts[PROMPT_COUNT];
    list_prompts(ui, prompts);
    const int clicked = page_footer_clicked(ui->canvas, prompts, PROMPT_COUNT, nav);
    const bool again = nav.kind == NAV_ACCEPT || clicked == PROMPT_AGAIN;
    if (!again && nav.kind != NAV_BACK && clicked != PROMPT_MENU) return true;
    flow_forget_cup(ui->flow);
    if (again && ui->flow->online)
        flow_open_lobby(ui->flow);
    else if (again)
        flow_start_cup(ui->flow, ui->flow->next_seed++);
    else
        flow_open_menu(ui->flow, MENU_AT_TITLE);
    return true;
}

const Screen PODIUM_SCREEN = {.guard_seconds = 2, .draw = draw, .intercept = leave, .arrange = arrange};
