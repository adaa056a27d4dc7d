/* The Party Cup between its rounds: the table, and who plays on. */
#include "app/flow/cup.h"
#include "app/screens/screens.h"

enum { ROW_NEXT, ROW_PLAYERS, ROW_AGAIN, ROW_BACK };

static const double LINE = 46, PADDING = 18, COUNT_UP = 0.8 /* seconds */;

static void list_rows(const Ui *ui, const Page *page, Menu *menu)
{
    (void)page;
    const Cup *cup = &ui->flow->cup;
    const bool is_final = cup->played == cup->round_count - 1;
    menu->accent = COLOUR_GOLD;
    menu_add_button(menu, ROW_NEXT, is_final ? tr("The final") : tr("Next round"))->caption =
        is_final ? tr("It counts double") : tr("Whoever is last picks the twist");
    if (ui->flow->cup_is_online) {
        menu_add_button(menu, ROW_BACK, tr("Leave"))->caption = ui->flow->online->session.hosting
                                                                    ? tr("This ends the cup for everyone")
                                                                    : tr("The cup goes on without you");
        return;
    }
    menu_add_button(menu, ROW_PLAYERS, tr("Players"))->about = tr("Leave the cup, or hand a seat to the computer");
    menu_add_button(menu, ROW_AGAIN, tr("Start a new cup"));
    menu_add_button(menu, ROW_BACK, tr("Main menu"))->about = tr("The cup is saved, and will wait");
}

static void start_again(Ui *ui)
{
    flow_forget_cup(ui->flow);
    ui->flow->cup = (Cup){0};
    ui_pop(ui);
    ui_push(ui, &CUP_SETUP_SCREEN);
}

static void act(Ui *ui, Page *page, Outcome outcome)
{
    static const Question STARTING_AGAIN = {.heading = N_("Start a new cup?"),
                                            .loss = N_("The points won so far will be lost."),
                                            .yes = N_("Start a new cup"),
                                            .proceed = start_again};
    const int last = ui_menu(ui, page).count - 1;
    const bool may_be_slip = ui->flow->cup_is_online || !devices_on_touch(ui->devices);
    if (outcome.kind == OUTCOME_BACK && page->focus.row != last && may_be_slip) {
        page->focus.row = last; /* so that leaving takes two presses */
        return;
    }
    if (outcome.kind == OUTCOME_MOVED) return;
    switch (outcome.kind == OUTCOME_BACK ? ROW_BACK : outcome.id) {
    case ROW_NEXT: open_next_round(ui); break;
    case ROW_PLAYERS: ui_push(ui, &CUP_PLAYERS_SCREEN); break;
    case ROW_AGAIN: open_question(ui, &STARTING_AGAIN); break;
    default: flow_open_menu(ui->flow, MENU_AT_TITLE); break;
    }
}

static void advance(Ui *ui, Page *page, double seconds)
{
    (void)seconds;
    if (page_is_unattended(ui, page)) open_next_round(ui);
}

static double table_height(const Cup *cup)
{
    return cup->player_count * LINE + 2 * PADDING + 14;
}

/* The last round's points count up into the totals as the page opens. */
static void draw_table(const Ui *ui, DrawList *list, const Menu *menu, double age)
{
    const Cup *cup = &ui->flow->cup;
    const Rect card = page_stack(list, menu, table_height(cup));
    const double column = min(0.055 * card.width, 44), right = card.x + card.width - PADDING;
    const double first = right - 60 - cup->round_count * column, name_x = card.x + PADDING + 28;
    double y = card.y + PADDING + 4;
    draw_box(list, card, 12, colour_fade(COLOUR_INK, 0.96));
    for (int round = 0; round < cup->round_count; round++)
        draw_text(list, first + round * column, y,
                  (TextStyle){11, round == cup->played ? COLOUR_GOLD : COLOUR_MUTED, .align = ALIGN_CENTRE},
                  round == cup->round_count - 1 ? "×2" : "%d", round + 1);

    int order[MAX_SEATS];
    cup_list_in_order(cup, order);
    for (const int *player = order; player < order + cup->player_count; player++) {
        const CupPlayer *who = &cup->players[*player];
        const Colour colour = who->has_left ? COLOUR_MUTED : theme_kit_colour(flow_cup_look(ui->flow, *player).kit);
        const int to_come = (int)(cup->rounds[max_int(cup->played - 1, 0)].points[*player] * ramp(age, COUNT_UP, 0.2));
        y += LINE;
        draw_badge(list, (Badge)*player, card.x + PADDING + 9, y, 9, who->has_left ? 2 : 0, colour);
        draw_text(list, name_x, y, (TextStyle){17, colour, .italic = true, .max_width = first - column / 2 - name_x},
                  who->has_left ? tr("%s (left)") : "%s", flow_cup_name(ui->flow, *player));
        for (int round = 0; round < cup->round_count; round++) {
            const int points = cup->rounds[round].points[*player];
            draw_text(list, first + round * column, y,
                      (TextStyle){13, round == cup->played - 1 ? COLOUR_WHITE : COLOUR_MUTED, .align = ALIGN_CENTRE},
                      points > 0 ? "%d" : "·", points);
        }
        draw_text(list, right, y, (TextStyle){26, colour, ALIGN_RIGHT, .italic = true}, "%d",
                  cup_points(cup, *player) - to_come);
    }
}

static void draw(const Ui *ui, const Page *page, DrawList *list, const Menu *menu)
{
    page_draw_heading(list, menu, tr("Standings"));
    draw_table(ui, list, menu, page->age);
}

/* Under the table, in its order, each on a plinth as high as their points. The last round's winners celebrate. */
static MenuSceneLayout arrange(const Ui *ui, const Page *page)
{
    static const double HIGHEST_PLINTH = 0.45, ROOM_AT_FULL_SIZE = 350;
    const Cup *cup = &ui->flow->cup;
    const Menu menu = ui_menu(ui, page);
    const Rect aside = page_aside(ui->canvas, &menu);
    const int *gains = cup->rounds[max_int(cup->played - 1, 0)].points;
    MenuSceneLayout layout = {.floor_y = ui->canvas->compact ? aside.y + aside.height - 40 : page_y(ui->canvas, 675)};
    layout.zoom =
        clamp((layout.floor_y - aside.y - table_height(cup)) / ROOM_AT_FULL_SIZE, 0.3, min(aside.width / 640, 1));
    int order[MAX_SEATS], most = 0;
    cup_list_in_order(cup, order);
    for (int player = 0; player < cup->player_count; player++)
        most = max_int(most, gains[player]);
    for (int place = 0; place < cup->player_count; place++) {
        const int player = order[place];
        layout.models[player] =
            (Model){.present = !cup->players[player].has_left,
                    .look = flow_cup_look(ui->flow, player),
                    .x = aside.x + aside.width * (place + 0.5) / cup->player_count,
                    .plinth = 0.06 + HIGHEST_PLINTH * cup_points(cup, player) / max(cup_points(cup, order[0]), 1),
                    .action = gains[player] == most ? ACTION_CELEBRATE : ACTION_READY};
    }
    return layout;
}

const Screen STANDINGS_SCREEN = {.top = 130,
                                 .guard_seconds = 1,
                                 .list_rows = list_rows,
                                 .act = act,
                                 .draw = draw,
                                 .advance = advance,
                                 .arrange = arrange};

/* A seat's choices are: human, nobody, and then the computer's levels. */
enum { CHOICE_LEFT = 1, LAST_CHOICE = LEVEL_INVINCIBLE + 1 };

static void list_players(const Ui *ui, const Page *page, Menu *menu)
{
    (void)page;
    const Cup *cup = &ui->flow->cup;
    menu->accent = COLOUR_GOLD;
    for (int player = 0; player < cup->player_count; player++) {
        const CupPlayer *who = &cup->players[player];
        Row *row = menu_add_choice(menu, player, flow_cup_name(ui->flow, player), "%s",
                                   who->has_left ? tr("Has left") : level_row_label(who->level).text);
        row->about = tr("One who leaves keeps their points, and can come back");
        page_mark_row(ui, row, player);
    }
    menu_add_button(menu, MAX_SEATS, tr("Back"));
}

static void change_player(Ui *ui, Page *page, Outcome outcome)
{
    if (outcome.kind != OUTCOME_CHANGED) {
        setting_row_change_or_leave(ui, page, outcome);
        return;
    }
    Cup *cup = &ui->flow->cup;
    CupPlayer *who = &cup->players[outcome.id];
    const int was = who->has_left               ? CHOICE_LEFT
                    : who->level == LEVEL_HUMAN ? 0
                                                : min_int((int)who->level + 1, LAST_CHOICE);
    int choice = cycled(was, outcome.step, 0, LAST_CHOICE);
    if (choice == CHOICE_LEFT && cup_count_present(cup) == 2) choice += outcome.step;
    who->has_left = choice == CHOICE_LEFT;
    who->level = (Level)max_int(choice - 1, LEVEL_HUMAN);
    if (party_level(&ui->flow->party, outcome.id) != who->level)
        party_set_level(&ui->flow->party, outcome.id, who->level);
    flow_save_cup(ui->flow);
}

static void draw_players(const Ui *ui, const Page *page, DrawList *list, const Menu *menu)
{
    (void)page;
    page_draw_heading(list, menu, tr("Players"));
    draw_table(ui, list, menu, COUNT_UP);
}

const Screen CUP_PLAYERS_SCREEN = {
    .top = 130, .list_rows = list_players, .act = change_player, .draw = draw_players, .arrange = arrange};
