#include "app/flow/online_cup.h"

#include "app/flow/cup.h"
#include "app/play/cup_match.h"

static void offer_round(Flow *flow, Cup cup, const LobbySeat places[MAX_SEATS])
{
    if (cup.awaits_pick && cup.players[cup_picker(&cup)].level != LEVEL_HUMAN) cup_pick_by_chance(&cup);
    const Lobby lobby = online_cup_lobby(cup, places);
    session_reseat(&flow->online->session, &lobby);
}

void flow_host_cup(Flow *flow)
{
    LobbySeat places[MAX_SEATS] = {{0}};
    Level levels[MAX_SEATS];
    const int count = online_cup_gather(&flow->online->session.lobby, places);
    if (count < 2) return;
    for (int player = 0; player < count; player++)
        levels[player] = places[player].occupant.level;
    flow->ticks_left = flow->options->last_tick;
    offer_round(flow, cup_match_plan(&flow->saves->settings, flow->next_seed++, levels, count), places);
}

/* A guest who has gone leaves the cup, but hands their seat to the computer if that would leave only one. */
static bool note_absences(const Roster *roster, Cup *cup, LobbySeat places[MAX_SEATS])
{
    bool has_changed = false;
    for (int player = 0; player < cup->player_count; player++) {
        LobbySeat *place = &places[player];
        if (lobby_seat_is_vacant(place)) {
            *place = (LobbySeat){.machine = HOST, .occupant = roster->places[player].occupant};
            cup->players[player].has_left = cup_count_present(cup) > 2;
            if (!cup->players[player].has_left) {
                place->occupant.level = LEVEL_NORMAL;
                place->occupant.name = (Name){""};
            }
            has_changed = true;
        }
        cup->players[player].level = place->occupant.level;
    }
    return has_changed;
}

/* Between rounds, the host offers the next again after each change, and starts it when everyone is ready. After
 * the last, it offers a new cup. */
static void lead_rounds(Flow *flow)
{
    Online *online = flow->online;
    const Lobby *lobby = &online->session.lobby;
    Cup cup = flow->cup, offered;
    LobbySeat places[MAX_SEATS];
    if (!session_is_settled(&online->session) || (flow_is_online(flow) && !play_is_over(&flow->live.play)) ||
        !online_cup_read(lobby, &offered, places))
        return;
    if (!flow->cup_is_online || cup_is_over(&cup)) {
        online_offer(online, &online->line_up, &flow->saves->settings);
        return;
    }
    const bool has_changed = note_absences(&flow->roster, &cup, places) || cup.played != offered.played;
    if (!has_changed && cup.awaits_pick) online_cup_pick(&cup, places[cup_picker(&cup)].choice);
    if (has_changed || cup.awaits_pick != offered.awaits_pick)
        offer_round(flow, cup, places);
    else if (!cup.awaits_pick && online->session.ready &&
             (lobby_is_ready(lobby) || lobby_seats_of(lobby, HOST) == lobby->seat_count))
        online_cup_start_round(online, &cup, &flow->saves->settings, flow->ticks_left);
}

static void take_hosts_cup(Flow *flow, const Lobby *lobby)
{
    const bool goes_on = flow->cup_is_online && !cup_is_over(&flow->cup);
    if (!lobby_is_in_series(lobby)) {
        if (goes_on || (flow->cup_is_online && online_has_new_match(flow->online))) flow_open_lobby(flow);
        return;
    }
    Cup cup;
    Roster roster;
    if (!online_cup_read(lobby, &cup, roster.places)) {
        session_reject_host(&flow->online->session);
        return;
    }
    for (int player = 0; player < MAX_SEATS; player++) {
        const bool is_present = player < cup.player_count && !cup.players[player].has_left;
        roster.party[player] = is_present ? online_local_player(flow->online, &roster.places[player]) : NO_SEAT;
        if (goes_on && flow->roster.places[player].machine != HOST && roster.places[player].machine == HOST)
            toast_show(flow->toast,
                       is_present ? tr("%s has gone, and the computer plays on") : tr("%s has left the cup"),
                       flow_cup_name(flow, player));
    }
    if (!goes_on) flow_leave_match(flow);
    flow->cup = cup;
    flow->roster = roster;
    flow->cup_is_online = true;
    if (!goes_on)
        flow_open_cup(flow);
    else if (flow->state == STATE_CUP && flow->live.play.line_up.game != lobby->game)
        flow_restart_display(flow);
}

/* The lobby's round changes with each offer and each start. */
static void follow_lobby(Flow *flow)
{
    Online *online = flow->online;
    const Session *session = &online->session;
    const bool has_new_match = online_has_new_match(online);
    const Lobby *lobby = has_new_match ? &session->net_match.lobby : &session->lobby;
    if (!has_new_match && (session_is_under_way(session) || lobby->round == online->round_seen)) return;
    online->round_seen = lobby->round;
    take_hosts_cup(flow, lobby);
}

void flow_follow_online_cup(Flow *flow)
{
    Session *session = &flow->online->session;
    follow_lobby(flow);
    if (session->hosting && lobby_is_in_series(&session->lobby)) {
        lead_rounds(flow);
        follow_lobby(flow);
    }
    if (!flow->options->headless || !flow->cup_is_online || !lobby_is_in_series(&session->lobby)) return;
    if (!session->ready && !session_is_under_way(session)) session_set_ready(session, true);
    if (flow_cup_picker(flow) != NO_SEAT) flow_pick_twist(flow, cup_twist_by_chance(&flow->cup));
}

int flow_cup_picker(const Flow *flow)
{
    const bool is_sent = flow->cup_is_online && (!flow->online || flow->online->session.choice != NO_CHOICE);
    return flow->cup.awaits_pick && !is_sent ? flow_cup_human(flow, cup_picker(&flow->cup)) : NO_SEAT;
}

void flow_pick_twist(Flow *flow, Twist twist)
{
    if (flow->cup_is_online)
        session_choose(&flow->online->session, online_cup_choice(&flow->cup, twist));
    else
        cup_pick_twist(&flow->cup, twist);
}
