#include "engine/net/session_parts.h"

/* Input packets go out once a tick, or less often to stay under this bandwidth. The overhead is the headers of IPv4 and
 * UDP, and the seal. */
static const double MAX_BYTES_PER_SECOND = 16000, OVERHEAD = 54;

/* A guest that is catching up is sent this much, and has its seats back once it is this many ticks behind. */
static const double CATCH_UP_BYTES_PER_SECOND = 64000;
enum { HAND_BACK_LAG = TICKS_PER_SECOND };

/* A guest's speed changes by this fraction for each tick of clock offset, up to a limit. */
static const double STRETCH = 0.012, MAX_STRETCH = 0.15;

/* The longest round trip between this machine and another player's, which for two guests is by way of the host. */
static int longest_ping(const Session *session)
{
    int own = 0, others = 0;
    for (int seat = 0; seat < session->lobby.seat_count; seat++) {
        const LobbySeat *slot = &session->lobby.seats[seat];
        if (slot->machine == session->machine)
            own = slot->ping;
        else if (session->net_match.lobby.seats[seat].machine != HOST)
            others = max_int(others, slot->ping);
    }
    return own + others;
}

void link_handle_inputs(Session *session, int machine, const InputPacket *packet)
{
    Link *link = &session->links[machine];
    if (link->catching_up && (!session->hosting || link->resume_at == 0)) return;
    link->catching_up = false;
    const ExchangeResult result = exchange_read_packet(&link->exchange, &session->net_match.rollback, packet);
    if (result != EXCHANGE_OK)
        link_disconnect(session, machine,
                        result == EXCHANGE_DESYNC ? DISCONNECT_REASON_DESYNC : DISCONNECT_REASON_PROTOCOL_ERROR);
}

void link_handle_history(Session *session, int machine, const Message *message)
{
    Link *link = &session->links[machine];
    if (!link->catching_up) return;
    const int reached = link->exchange.confirmed = max_int(link->exchange.confirmed, message->input_packet.confirmed);
    if (!session->hosting) {
        history_read_packet(&session->history, confirmed_tick(session), &message->input_packet);
        link->resume_at = max_int(link->resume_at, message->resume_at);
    } else if (reached < confirmed_tick(session) && !history_get(&session->history, reached)) {
        link_disconnect(session, machine, DISCONNECT_REASON_TOO_LATE);
    } else if (link->resume_at == 0 && confirmed_tick(session) - reached < HAND_BACK_LAG &&
               session_is_under_way(session)) {
        link->resume_at = net_match_hand_back(&session->net_match, link->exchange.remote_seats);
    }
}

void link_send_inputs(Session *session, int machine)
{
    Link *link = &session->links[machine];
    size_t size = 0;
    for (int longest = LONGEST_INPUT_RUN; size == 0; longest /= 2) {
        Message message = {.kind = MESSAGE_INPUTS, .input_packet.round = session->net_match.lobby.round};
        exchange_write_packet(&link->exchange, &session->net_match.rollback, longest, &message.input_packet);
        size = link_send_message(session, machine, &message);
    }
    const bool urgent = session_is_under_way(session) || link->exchange.confirmed < confirmed_tick(session);
    link->next_inputs_at =
        session->now + max(urgent ? TICK_SECONDS : 0.1, ((double)size + OVERHEAD) / MAX_BYTES_PER_SECOND);
}

/* The host goes round and round the ticks that the guest has room for, so what was lost soon comes again. The guest has
 * none to send, and so only says how far it is. */
void link_send_history(Session *session, int machine)
{
    Link *link = &session->links[machine];
    const int reached = link->exchange.confirmed, first = max_int(link->next_history, reached);
    size_t size = 0;
    int count = 0;
    for (int longest = LONGEST_INPUT_RUN; size == 0; longest /= 2) {
        Message message = {
            .kind = MESSAGE_HISTORY,
            .input_packet = {.round = session->net_match.lobby.round, .confirmed = confirmed_tick(session)},
            .resume_at = link->resume_at};
        if (session->hosting && link->started)
            count = history_write_packet(&session->history, first, longest, &message.input_packet);
        size = link_send_message(session, machine, &message);
    }
    const bool goes_on = count > 0 && first + count < min_int(reached + CATCH_UP_WINDOW, confirmed_tick(session));
    link->next_history = goes_on ? first + count : 0;
    link->next_inputs_at = goes_on ? max(link->next_inputs_at, session->now - RETRY_INTERVAL) +
                                         ((double)size + OVERHEAD) / CATCH_UP_BYTES_PER_SECOND
                                   : session->now + RETRY_INTERVAL;
}

bool session_is_settled(const Session *session)
{
    for (const Link *link = session->links; link < session->links + MAX_MACHINES; link++)
        if (link->state != LINK_CLOSED && link->playing && link->exchange.confirmed < confirmed_tick(session))
            return false;
    return !session_is_under_way(session);
}

double session_speed(const Session *session)
{
    if (session->hosting || !session_is_under_way(session)) return 1;
    return 1 - clamp(STRETCH * session->links[HOST].exchange.ahead, -MAX_STRETCH, MAX_STRETCH);
}

bool session_is_rejoining(const Session *session)
{
    return session_is_under_way(session) && (session->rejoin_until > 0 || session->links[HOST].catching_up);
}

/* A guest confirms none of its own inputs that the host lacks, since the host's bot would play those ticks if the guest
 * were to drop out. */
static bool host_has_our_inputs(const Session *session)
{
    for (int seat = 0; seat < MAX_SEATS && !session->hosting; seat++)
        if (session->net_match.own >> seat & 1 &&
            session->links[HOST].exchange.acknowledged[seat] <= confirmed_tick(session))
            return false;
    return true;
}

static bool catch_up(Session *session)
{
    Link *link = &session->links[HOST];
    const int tick = confirmed_tick(session);
    if (tick > 0 && tick == link->resume_at) {
        link->catching_up = false;
        for (int seat = 0; seat < session->net_match.lobby.seat_count; seat++)
            link->exchange.acknowledged[seat] = tick;
        return false;
    }
    const Input *inputs = session_is_under_way(session) ? history_get(&session->history, tick) : NULL;
    if (inputs) net_match_catch_up(&session->net_match, inputs);
    return inputs;
}

bool session_confirm(Session *session, Input inputs[MAX_SEATS])
{
    assert(session->matches > 0);
    const int tick = confirmed_tick(session);
    net_match_correct(&session->net_match);
    if (!(session->links[HOST].catching_up ? catch_up(session) : host_has_our_inputs(session)) ||
        !rollback_confirm(&session->net_match.rollback, inputs))
        return false;
    if (session->hosting) history_put(&session->history, tick, inputs);
    return true;
}

/* The second limit keeps a host that acknowledges nothing from overrunning the guest's ring of inputs. */
bool session_may_predict(const Session *session)
{
    const Rollback *rollback = &session->net_match.rollback;
    if (session->ended || session_is_rejoining(session) || !rollback_may_predict(rollback)) return false;
    return rollback_is_finished(rollback) || rollback->predicted.match.tick - confirmed_tick(session) < MAX_INPUT_LEAD;
}

bool session_predict(Session *session, const Input local_inputs[MAX_SEATS])
{
    assert(session->matches > 0);
    NetMatch *match = &session->net_match;
    net_match_correct(match);
    if (!session_may_predict(session)) return false;
    net_match_choose_delay(match, longest_ping(session));
    net_match_predict(match, local_inputs);
    session->predicted_at = session->now;
    return true;
}

/* A silent host also stops the inputs that it relays, so it is the one to blame. */
int session_waiting_for(const Session *session)
{
    if (!session_is_under_way(session) || session->now - session->predicted_at < STALL_NOTICE_DELAY) return NO_SEAT;
    if (!session->hosting &&
        (session_is_rejoining(session) || session->now - session->links[HOST].heard_at > STALL_NOTICE_DELAY))
        for (int seat = 0; seat < session->net_match.lobby.seat_count; seat++)
            if (session->net_match.lobby.seats[seat].machine == HOST) return seat;
    return rollback_slowest_seat(&session->net_match.rollback);
}
