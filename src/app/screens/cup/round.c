/* Before each round of the Party Cup: the pick of whoever is last, and then the card that waits for everyone. */
#include "app/flow/cup.h"
#include "app/flow/online_cup.h"
#include "app/input/actions.h"
#include "app/screens/screens.h"
#include "engine/ui/paragraph.h"

/* The pick's other rows have their Twist for an id. */
enum { ROW_ROUND = TWIST_COUNT };

static const double LAST_LOOK = 0.7; /* seconds between the last ready mark and the round */
static const double PATIENCE = 15;   /* seconds that a host waits for a guest, before it may remove them */

void open_next_round(Ui *ui)
{
    Cup *cup = &ui->flow->cup;
    if (!ui->flow->cup_is_online && cup->awaits_pick && cup->players[cup_picker(cup)].level != LEVEL_HUMAN)
        cup_pick_by_chance(cup);
    flow_save_cup(ui->flow);
    ui_push(ui, flow_cup_picker(ui->flow) != NO_SEAT ? &PICK_SCREEN : &READY_SCREEN);
}

static bool holds(const Ui *ui, int player, int device)
{
    return device != NO_DEVICE && party_devices(&ui->flow->party, ui->devices, player) >> device & 1;
}

static void list_picks(const Ui *ui, const Page *page, Menu *menu)
{
    (void)page;
    const Cup *cup = &ui->flow->cup;
    menu->accent = theme_kit_colour(flow_cup_look(ui->flow, cup_picker(cup)).kit);
    SeatLabels labels = {.human = true};
    const int picker = flow_cup_picker(ui->flow);
    if (picker != NO_SEAT) actions_label(flow_players(ui->flow), &DEFAULT_ACTIONS, picker, &labels);
    text_append(menu->move_keys, sizeof menu->move_keys, labels.along);
    text_append(menu->accept_key, sizeof menu->accept_key, labels.a);
    if (cup->picks_rounds)
        menu_add_choice(menu, ROW_ROUND, tr("Round"), "%s", tr(cup->rounds[cup->played].kind->title));
    Twist twists[TWIST_OFFERS];
    const int count = cup_offer_twists(cup, twists);
    for (const Twist *twist = twists; twist < twists + count; twist++)
        menu_add_button(menu, (int)*twist, tr(TWIST_NAMES[*twist].label))->caption = tr(TWIST_ABOUTS[*twist]);
    menu_add_button(menu, TWIST_NONE, tr("No twist"));
}

/* The mouse or a finger may always pick, in case the picker has wandered off. */
static bool refuse_others(Ui *ui, Page *page, Signal signal)
{
    (void)page;
    const int picker = flow_cup_picker(ui->flow);
    return picker == NO_SEAT || (signal.device != NO_DEVICE && signal.device != TOUCH_SCREEN &&
                                 ui_nav(ui, signal).kind != NAV_BACK && !holds(ui, picker, signal.device));
}

/* Online, the pick passes to another when someone leaves. Returns whether the page has given way. */
static bool follow_picker(Ui *ui, const Page *page)
{
    if (page != ui_top(ui) || (page->screen == &PICK_SCREEN) == (flow_cup_picker(ui->flow) != NO_SEAT)) return false;
    ui_pop(ui);
    open_next_round(ui);
    return true;
}

static void wait_for_pick(Ui *ui, Page *page, double seconds)
{
    (void)seconds;
    if (ui->flow->cup_is_online) follow_picker(ui, page);
}

static void pick(Ui *ui, Page *page, Outcome outcome)
{
    (void)page;
    Cup *cup = &ui->flow->cup;
    if (outcome.kind == OUTCOME_CHANGED) {
        const int kind = (int)(cup->rounds[cup->played].kind - PARTY_ROUNDS);
        cup_pick_round(cup, &PARTY_ROUNDS[cycled(kind, outcome.step, 0, PARTY_ROUND_COUNT - 1)]);
        ui->flow->venue_changed = true;
        flow_restart_display(ui->flow);
    } else if (outcome.kind != OUTCOME_MOVED) {
        ui_pop(ui);
        if (outcome.kind == OUTCOME_BACK) return;
        flow_pick_twist(ui->flow, (Twist)outcome.id);
        open_next_round(ui);
    }
}

static void draw_pick(const Ui *ui, const Page *page, DrawList *list, const Menu *menu)
{
    (void)page;
    const Cup *cup = &ui->flow->cup;
    const PartyRound *kind = cup->rounds[cup->played].kind;
    page_draw_heading(list, menu, phrase_format(tr("%s picks"), flow_cup_name(ui->flow, cup_picker(cup))).text);

    const GameId game = flow_line_up(ui->flow).game;
    const TextStyle style = {15, COLOUR_WHITE, .max_width = page_card_width(list, menu)};
    const double picture = 0.42 * style.max_width;
    const Rect card = page_draw_card(list, menu, picture + 56 + paragraph_measure(style, tr(kind->goal)).height);
    draw_picture(list, (Rect){card.x, card.y, card.width, picture}, game_picture(game).text, COLOUR_WHITE);
    draw_text(list, card.x, card.y + picture + 32,
              (TextStyle){24, game_colour(game), .italic = true, .max_width = card.width}, tr("Next: %s"),
              tr(kind->title));
    paragraph_draw(list, card.x, card.y + picture + 56, style, tr(kind->goal));
}

const Screen PICK_SCREEN = {.top = 130,
                            .guard_seconds = 0.5,
                            .list_rows = list_picks,
                            .act = pick,
                            .draw = draw_pick,
                            .intercept = refuse_others,
                            .advance = wait_for_pick};

typedef struct {
    Removal removal;
    bool ready[MAX_SEATS]; /* by player */
    double all_ready_for;  /* seconds */
} ReadyPage;

static LineUp next_line_up(const Flow *flow)
{
    if (!flow->cup_is_online) return flow_line_up(flow);
    return online_line_up(flow->online, &flow->online->session.lobby, flow->cup.rounds[flow->cup.played].kind);
}

static bool takes_latecomers(const Flow *flow)
{
    return !flow_has_cup(flow) && !flow->cup_is_online;
}

/* An upright phone has two lines of them. */
static Rect seat_card(const DrawList *list, const LineUp *line_up, int seat)
{
    static const double GAP = 12, BETWEEN_TEAMS = 36;
    const double height = list->compact ? clamp(list->height - 200, 250, 305) : 250;
    const bool upright = draw_list_is_upright(list);
    const int across = upright ? 2 : line_up->seat_count,
              lines_below = (line_up->seat_count - 1) / across - seat / across;
    const double split = game_rules(line_up->game)->has_teams && !upright ? BETWEEN_TEAMS : 0;
    const double margin = list->compact ? PAGE_GAP : PAGE_MARGIN,
                 bottom = list->compact ? list->height - GAP : page_y(list, 720) - 62;
    const double pitch = min((list->width - 2 * margin - split + GAP) / across, 320);
    const double left = (list->width - across * pitch + GAP - split) / 2;
    return (Rect){left + seat % across * pitch + team_of(seat) * split, bottom - height - lines_below * (height + GAP),
                  pitch - GAP, height};
}

/* The human whose press it is, or whose card has been clicked; or NO_SEAT. */
static int presser_of(const Ui *ui, const LineUp *line_up, Signal signal)
{
    for (int seat = 0; seat < line_up->seat_count; seat++) {
        const bool is_theirs =
            signal.kind == SIGNAL_ITEM ? signal.item == seat : holds(ui, line_up->players[seat], signal.device);
        if (line_up->seats[seat] == LEVEL_HUMAN && is_theirs) return line_up->players[seat];
    }
    return NO_SEAT;
}

/* For the host of an online cup: the seat of a guest who is keeping everyone waiting, or NO_SEAT. */
static int late_seat(const Ui *ui, const Page *page)
{
    const Flow *flow = ui->flow;
    if (!flow->cup_is_online || !flow->online->session.hosting || page->age < PATIENCE) return NO_SEAT;
    const Session *session = &flow->online->session;
    for (int seat = 0; seat < session->lobby.seat_count; seat++) {
        const LobbySeat *place = &session->lobby.seats[seat];
        const bool is_awaited = flow->cup.awaits_pick ? session->lobby.series.badges[seat] == cup_picker(&flow->cup)
                                                      : session->ready && !place->ready;
        if (is_awaited && place->machine != HOST && !lobby_seat_is_vacant(place)) return seat;
    }
    return NO_SEAT;
}

/* Before the first round, a latecomer can still join. */
static bool mark_ready(Ui *ui, Page *page, Signal signal)
{
    Flow *flow = ui->flow;
    ReadyPage *state = page->state;
    if (takes_latecomers(flow) && players_join(ui, signal) != NO_SEAT) {
        flow_start_cup(flow, flow->cup.seed);
        return true;
    }
    if (signal.kind == SIGNAL_CAMERA && late_seat(ui, page) != NO_SEAT) {
        ask_to_remove(ui, page, flow->online->session.lobby.seats[late_seat(ui, page)].machine);
        return true;
    }
    const bool is_free_pad =
        devices_is_pad(ui->devices, signal.device) && party_holder(&flow->party, signal.device) == NO_SEAT;
    if (is_free_pad && signal.is_button) party_take_pad(&flow->party, ui->devices, signal.device, true);

    const LineUp line_up = next_line_up(flow);
    const Nav nav = ui_nav(ui, signal);
    const int player = flow->cup.awaits_pick ? NO_SEAT : presser_of(ui, &line_up, signal);
    if (player != NO_SEAT && nav.kind == (state->ready[player] ? NAV_BACK : NAV_ACCEPT)) {
        state->ready[player] = !state->ready[player];
        audio_play_menu_sound(ui->audio, state->ready[player] ? MENU_SOUND_ACCEPT : MENU_SOUND_BACK);
    } else if (player != NO_SEAT && (signal.kind == SIGNAL_ITEM || nav.kind == NAV_CLICK)) {
        state->ready[player] = true;
    } else if (nav.kind == NAV_BACK) {
        if (flow->cup_is_online) session_set_ready(&flow->online->session, false);
        ui_pop(ui);
    }
    return true;
}

static void wait_for_all(Ui *ui, Page *page, double seconds)
{
    if (ui->flow->cup_is_online && (ui->flow->options->headless || follow_picker(ui, page))) return;
    ReadyPage *state = page->state;
    const LineUp line_up = next_line_up(ui->flow);
    bool all = line_up_count(&line_up, LEVEL_HUMAN) > 0 || page->age > 3;
    for (int seat = 0; seat < line_up.seat_count; seat++)
        all &= line_up.seats[seat] != LEVEL_HUMAN || state->ready[line_up.players[seat]];
    state->all_ready_for = all ? state->all_ready_for + seconds : 0;
    const bool is_ready = state->all_ready_for > LAST_LOOK;
    if (!ui->flow->cup_is_online && is_ready) flow_start_match(ui->flow);
    if (ui->flow->cup_is_online && ui->flow->online->session.ready != is_ready)
        session_set_ready(&ui->flow->online->session, is_ready);
}

static void draw_seat(DrawList *list, Rect card, GameId game, Level level, const SeatLabels *labels, bool ready,
                      bool may_press)
{
    static const double PADDING = 14, BAR = 44, LINE = 29;
    const Colour colour = theme_kit_colour(labels->look.kit);
    const double x = card.x + PADDING, room = card.width - 2 * PADDING;
    draw_box(list, card, 12, colour_fade(COLOUR_INK, 0.96));
    draw_badge(list, (Badge)labels->look.badge, x + 9, card.y + 25, 9, 0, colour);
    draw_text(list, x + 26, card.y + 25, (TextStyle){18, colour, .italic = true, .max_width = room - 26}, "%s",
              labels->name);
    if (!labels->human)
        draw_text(list, x, card.y + 60, (TextStyle){13, COLOUR_MUTED, .max_width = room}, "%s",
                  level_row_label(level).text);
    Prompt prompts[MAX_PROMPTS];
    double y = card.y + 60 - LINE / 2;
    for (int i = 0, count = labels->human ? hud_list_controls(game, labels, prompts) : 0; i < count; i++) {
        const double line = list->compact && prompts_width(&prompts[i], 1) > room ? 1.5 * LINE : LINE;
        prompts_draw(list, x, y + line / 2, room, &prompts[i], 1);
        y += line;
    }

    const Rect bar = {card.x, card.y + card.height - BAR, card.width, BAR};
    draw_box(list, bar, 12, ready ? colour : HEX(0x2a3252));
    draw_text(list, bar.x + bar.width / 2, bar.y + BAR / 2,
              (TextStyle){17, ready ? COLOUR_INK : COLOUR_WHITE, ALIGN_CENTRE, .italic = true, .max_width = room,
                          .wraps = true},
              "%s",
              ready              ? tr("READY")
              : !may_press       ? tr("Not ready")
              : labels->on_touch ? tr("Tap when ready")
                                 : phrase_format(tr("Press %s"), labels->a).text);
}

static void draw_ready(const Ui *ui, const Page *page, DrawList *list, const Menu *menu)
{
    (void)menu;
    const Cup *cup = &ui->flow->cup;
    const LineUp line_up = next_line_up(ui->flow);
    const double x = list->width / 2, top = list->compact ? 0 : page_y(list, 28);
    const double line = draw_list_is_upright(list) ? 56 : 41; /* which may wrap there */
    TextStyle style = {
        14, COLOUR_GOLD, ALIGN_CENTRE, .italic = true, .max_width = list->width - 2.4 * PAGE_LEFT, .wraps = true};
    draw_box(list, (Rect){0, top, list->width, 100 + line * (line_up.twist == TWIST_NONE && !cup->awaits_pick ? 1 : 2)},
             0, colour_fade(COLOUR_INK, 0.88));
    draw_text(list, x, top + 22, style, "%s",
              cup->played == cup->round_count - 1
                  ? tr("The final, for double points")
                  : phrase_format(tr("Round %d of %d"), cup->played + 1, cup->round_count).text);
    style.size = 40, style.colour = game_colour(line_up.game);
    draw_text(list, x, top + 66, style, "%s", tr(line_up.round->title));
    style.size = 17, style.colour = COLOUR_WHITE, style.max_width = list->width - 2 * PAGE_MARGIN;
    draw_text(list, x, top + 92 + line / 2, style, "%s", tr(line_up.round->goal));
    style.colour = COLOUR_GOLD;
    if (cup->awaits_pick)
        draw_text(list, x, top + 92 + 1.5 * line, style, tr("%s is picking the twist"),
                  flow_cup_name(ui->flow, cup_picker(cup)));
    else if (line_up.twist != TWIST_NONE)
        draw_text(list, x, top + 92 + 1.5 * line, style, tr("%s: %s"), tr(TWIST_NAMES[line_up.twist].label),
                  tr(TWIST_ABOUTS[line_up.twist]));

    SeatLabels labels[MAX_SEATS];
    seat_list_labels(flow_players(ui->flow), &line_up, labels);
    for (int seat = 0; seat < line_up.seat_count; seat++) {
        Level level = line_up.seats[seat];
        bool ready = !labels[seat].human || ((const ReadyPage *)page->state)->ready[line_up.players[seat]];
        if (ui->flow->cup_is_online) {
            const Lobby *lobby = &ui->flow->online->session.lobby;
            level = lobby->seats[seat].occupant.level;
            labels[seat].look = lobby_look(lobby, seat);
            text_format(labels[seat].name, MAX_LABEL, "%s", online_name(lobby, seat).text);
            if (!labels[seat].human && (level == LEVEL_HUMAN || lobby->seats[seat].machine != HOST))
                ready = lobby->seats[seat].ready;
        }
        draw_seat(list, seat_card(list, &line_up, seat), line_up.game, level, &labels[seat], ready,
                  labels[seat].human && !cup->awaits_pick);
        if (labels[seat].human) draw_target(list, seat_card(list, &line_up, seat), SIGNAL_ITEM, seat);
    }
    const int late = late_seat(ui, page);
    if (late != NO_SEAT) {
        const Phrase label = phrase_format(tr("%s: %s"), tr("Remove"), labels[late].name);
        const Rect first = seat_card(list, &line_up, 0);
        const Rect room = {first.x, first.y - max(list->tap_size, 36) - PAGE_GAP, list->width - 2 * first.x, 0};
        page_draw_buttons(ui, list, room, &(PageButton){SIGNAL_CAMERA, .label = label.text}, 1);
    }
    const PageButton prompts[] = {{SIGNAL_BACK, .label = tr("Back")},
                                  {SIGNAL_NONE, tr("Join"), .key = tr("Any pad button")}};
    if (!page_has_buttons(ui))
        page_draw_bar(ui, list, prompts,
                      !takes_latecomers(ui->flow) || party_humans(&ui->flow->party) == MAX_SEATS ? 1 : 2);
}

const Screen READY_SCREEN = {.guard_seconds = 0.5,
                             .takes_joins = true,
                             .state_size = sizeof(ReadyPage),
                             .draw = draw_ready,
                             .intercept = mark_ready,
                             .advance = wait_for_all};
