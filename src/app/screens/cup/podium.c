/* The end of a Party Cup: the champion with the trophy, and an award for each player. */
#include "app/flow/cup.h"
#include "app/screens/screens.h"

enum { BUTTON_COUNT = 2 };

static const double PLINTH_PITCH = 240, CARD_HEIGHT = 118, CARD_GAP = 10;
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

static void list_buttons(const Ui *ui, PageButton buttons[BUTTON_COUNT])
{
    buttons[0] = (PageButton){SIGNAL_ACCEPT, .label = ui->flow->online ? tr("Back to the lobby") : tr("A new cup")};
    buttons[1] = (PageButton){SIGNAL_BACK, .label = tr("Main menu")};
}

/* The cards are under their players, or on an upright phone in two lines. */
static double cards_top(const Ui *ui)
{
    PageButton buttons[BUTTON_COUNT];
    list_buttons(ui, buttons);
    const int lines = draw_list_is_upright(ui->canvas) ? (ui->flow->cup.player_count + 1) / 2 : 1;
    return min(page_bar_top(ui, buttons, BUTTON_COUNT), ui->canvas->compact ? INFINITY : page_y(ui->canvas, 720) - 52) -
           lines * (CARD_HEIGHT + CARD_GAP);
}

/* The champion is in the middle of the first three. */
static MenuSceneLayout arrange(const Ui *ui, const Page *page)
{
    (void)page;
    static const double SPOTS[MAX_SEATS] = {0, -1, 1, 2}, HEIGHTS[MAX_SEATS] = {0.75, 0.52, 0.33, 0.14};
    const Cup *cup = &ui->flow->cup;
    MenuSceneLayout layout = {.floor_y = cards_top(ui) - 26, .confetti = true};
    const double pitch = min(ui->canvas->width / cup->player_count, PLINTH_PITCH);
    layout.zoom = clamp(layout.floor_y / ROOM_AT_FULL_SIZE, 0.2, min(1.25 * pitch / PLINTH_PITCH, 1));
    int order[MAX_SEATS];
    cup_list_in_order(cup, order);
    for (int place = 0; place < cup->player_count; place++)
        layout.models[order[place]] =
            (Model){.present = true,
                    .look = flow_cup_look(ui->flow, order[place]),
                    .x = ui->canvas->width / 2 + (SPOTS[place] - (cup->player_count - 3) / 2.0) * pitch,
                    .plinth = HEIGHTS[place],
                    .action = place == 0                       ? ACTION_CELEBRATE
                              : place == cup->player_count - 1 ? ACTION_SULK
                                                               : ACTION_READY};
    layout.models[order[0]].look.celebration = CELEBRATION_TROPHY;
    return layout;
}

static void draw_player(const Ui *ui, DrawList *list, int player, Feat award, double x, double y, double pitch)
{
    const Cup *cup = &ui->flow->cup;
    const int points = cup_points(cup, player);
    int count = award == FEAT_COUNT ? 0 : cup->players[player].feats[award];
    for (int round = 0; round < cup->played && award == FEAT_COUNT; round++)
        count += cup->rounds[round].points[player] > 0;
    TextStyle style = {17, theme_kit_colour(flow_cup_look(ui->flow, player).kit), ALIGN_CENTRE, .italic = true,
                       .max_width = pitch - 26};
    draw_box(list, (Rect){x - (pitch - CARD_GAP) / 2, y, pitch - CARD_GAP, CARD_HEIGHT}, 10,
             colour_fade(COLOUR_INK, 0.88));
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
    int order[MAX_SEATS];
    cup_list_in_order(cup, order);
    const bool upright = draw_list_is_upright(list);
    const double pitch = min(list->width / (upright ? 2 : cup->player_count), PLINTH_PITCH);
    for (int place = 0; place < cup->player_count; place++) {
        const int player = order[place], line = upright ? place / 2 : 0;
        draw_player(ui, list, player, awards[player],
                    upright ? list->width / 2 + (place % 2 - 0.5) * pitch : layout.models[player].x,
                    cards_top(ui) + line * (CARD_HEIGHT + CARD_GAP), pitch);
    }

    const int champion = cup_champion(cup), human = flow_cup_human(ui->flow, champion);
    const int wins =
        human != NO_SEAT
            ? progress_get(&ui->saves->progress, profile_name(&ui->saves->settings, human).text, GROUP_TROPHIES, "cup")
            : 0;
    const double y = list->compact ? page_body(list).y / 2 : page_y(list, 40), half = list->compact ? y : 34;
    draw_box(list, (Rect){0, y - half, list->width, 2 * half}, 0, colour_fade(COLOUR_INK, 0.84));
    const char *name = flow_cup_name(ui->flow, champion);
    draw_text(list, list->width / 2, y,
              (TextStyle){36, COLOUR_GOLD, ALIGN_CENTRE, .italic = true, .max_width = list->width - 150, .wraps = true},
              "%s",
              wins > 1 ? phrase_format(tr("%s wins cup number %d"), name, wins).text
                       : phrase_format(tr("%s wins the cup"), name).text);
    PageButton buttons[BUTTON_COUNT];
    list_buttons(ui, buttons);
    page_draw_bar(ui, list, buttons, BUTTON_COUNT);
}

static bool leave(Ui *ui, Page *page, Signal signal)
{
    (void)page;
    const Nav nav = ui_nav(ui, signal);
    const bool again = nav.kind == NAV_ACCEPT;
    if (!again && nav.kind != NAV_BACK) return true;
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
