/* Before a Party Cup: anyone joins with a press, and its length and order are chosen. */
#include "app/flow/cup.h"
#include "app/screens/screens.h"
#include "engine/platform/labels.h"

enum { ROW_START = FIRST_OWN_ROW, ROW_SEATS, ROW_PLAYERS, ROW_BACK, ROW_LEVEL /* the first player's */ };

static int seat_count(const Ui *ui)
{
    return max_int(ui->flow->party.count, 2);
}

static void list_rows(const Ui *ui, const Page *page, Menu *menu)
{
    (void)page;
    menu->accent = COLOUR_GOLD;
    menu_add_button(menu, ROW_START, tr("Start"))->caption = tr("Every sport, and nobody sits out");
    menu_add_choice(menu, ROW_SEATS, tr("Seats"), "%d", seat_count(ui));
    for (int player = 0; player < seat_count(ui); player++) {
        const Level level = party_level(&ui->flow->party, player);
        page_mark_row(ui,
                      menu_add_choice(menu, ROW_LEVEL + player, cup_player_name(&ui->saves->settings, level, player),
                                      "%s", level_row_label(level).text),
                      player);
    }
    setting_row_add(ui, menu, SETTING_CUP_ROUNDS);
    setting_row_add(ui, menu, SETTING_CUP_ORDER);
    menu_add_button(menu, ROW_PLAYERS, tr("Players"))->about = tr("Join, and choose names, characters and colours");
    menu_add_button(menu, ROW_BACK, tr("Back"));
}

static void act(Ui *ui, Page *page, Outcome outcome)
{
    (void)page;
    Party *party = &ui->flow->party;
    if (outcome.kind == OUTCOME_MOVED || setting_row_change(ui, outcome)) return;
    const int id = outcome.kind == OUTCOME_BACK ? ROW_BACK : outcome.id, player = id - ROW_LEVEL;
    switch (id) {
    case ROW_START: flow_start_cup(ui->flow, ui->flow->next_seed++); return;
    case ROW_PLAYERS: open_players(ui); return;
    case ROW_BACK:
        flow_forget_cup(ui->flow);
        flow_open_menu(ui->flow, MENU_AT_TITLE);
        return;
    case ROW_SEATS: party->count = cycled(seat_count(ui), outcome.step, 2, MAX_SEATS); break;
    default:
        party_set_level(party, player,
                        (Level)cycled((int)party_level(party, player), outcome.step, 0, LEVEL_INVINCIBLE));
        break;
    }
    flow_remember_party(ui->flow);
}

static bool intercept(Ui *ui, Page *page, Signal signal)
{
    (void)page;
    return players_join(ui, signal) != NO_SEAT;
}

/* A tile for each seat, which a human fills by joining. */
static void draw(const Ui *ui, const Page *page, DrawList *list, const Menu *menu)
{
    static const double HEIGHT = 72, GAP = 10;
    (void)page;
    page_draw_heading(list, menu, tr("Party Cup"));
    const Rect aside = page_aside(list, menu);
    const double width = list->compact ? aside.width : min(aside.width, 480),
                 x = list->compact ? aside.x : list->width - PAGE_MARGIN - width;
    const bool may_tap = players_may_tap_to_join(ui);
    for (int player = 0; player < MAX_SEATS; player++) {
        const Rect tile = list->compact ? page_stack(list, menu, HEIGHT)
                                        : (Rect){x, aside.y + player * (HEIGHT + GAP), width, HEIGHT};
        const bool joined = party_is_human(&ui->flow->party, player);
        const Colour colour = theme_kit_colour(settings_look(&ui->saves->settings, player).kit);
        const Colour ink = joined ? COLOUR_INK : COLOUR_WHITE;
        const Device *device = players_device(ui, player);
        draw_box(list, tile, 12, joined ? colour : colour_fade(COLOUR_INK, 0.86));
        draw_badge(list, (Badge)player, x + 36, tile.y + HEIGHT / 2, 16, joined ? 0 : 3, joined ? ink : colour);
        draw_text(list, x + 70, tile.y + 24, (TextStyle){20, ink, .italic = true, .max_width = width - 86}, "%s",
                  joined    ? cup_player_name(&ui->saves->settings, LEVEL_HUMAN, player)
                  : may_tap ? tr("Tap to join")
                            : tr("Press to join"));
        if (may_tap && !joined) draw_target(list, tile, SIGNAL_JOIN, player);
        const Phrase how = !device ? phrase_format("%s", tr("Any pad button"))
                           : joined
                               ? device_label(device)
                               : phrase_format(tr("Any pad button, or %s"), device_action_label(device, INPUT_B).text);
        draw_text(list, x + 70, tile.y + 52, (TextStyle){12, ink, .max_width = width - 86}, "%s", how.text);
    }
}

const Screen CUP_SETUP_SCREEN = {
    .top = 130, .takes_joins = true, .list_rows = list_rows, .act = act, .draw = draw, .intercept = intercept};
