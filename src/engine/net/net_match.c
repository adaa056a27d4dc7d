#include "engine/net/net_match.h"

#include <string.h>

void net_match_start(NetMatch *net_match, const Lobby *cast, int machine, const Setup *setup, int style, int last_tick)
{
    memset(net_match, 0, sizeof *net_match);
    net_match->cast = *cast;
    net_match->delay = SHORTEST_DELAY;
    rollback_start(&net_match->rollback, setup, last_tick);
    for (int seat = 0; seat < cast->seat_count; seat++) {
        const LobbySeat *place = &cast->places[seat];
        if (place->machine != machine) continue;
        net_match->own |= 1U << seat;
        if (place->lobby_player.level == LEVEL_HUMAN) continue;
        net_match->bots |= 1U << seat;
        bot_start(&net_match->players[seat], setup, seat, place->lobby_player.level, style);
    }
}

/* Up to a tick, the seat does what everyone has been guessing that it would. */
static void hold_until(Rollback *rollback, int seat, int tick)
{
    while (rollback->known[seat] < tick)
        rollback_add(rollback, seat, rollback_input(rollback, seat, tick));
}

void net_match_take_over(NetMatch *net_match, int seat)
{
    Rollback *rollback = &net_match->rollback;
    if (rollback_is_finished(rollback)) return;
    net_match->own |= 1U << seat;
    net_match->bots |= 1U << seat;
    bot_start(&net_match->players[seat], &rollback->confirmed.match.setup, seat, LEVEL_NORMAL, ANY_STYLE);
    hold_until(rollback, seat, rollback->predicted.match.tick);
}

void net_match_choose_delay(NetMatch *net_match, int ping)
{
    const Match *match = &net_match->rollback.predicted.match;
    if (match->phase != PHASE_PLAY || match->tick == 0)
        net_match->delay = clamp_int(TICKS(ping / 2000.0), SHORTEST_DELAY, LONGEST_DELAY);
}

static void step(NetMatch *net_match)
{
    Events events;
    const int tick = net_match->rollback.predicted.match.tick;
    rollback_step(&net_match->rollback, &net_match->rollback.predicted, &events);
    event_filter_pass(&net_match->event_filter, net_match->cast.game, tick, &events, &net_match->fresh);
}

void net_match_correct(NetMatch *net_match)
{
    Rollback *rollback = &net_match->rollback;
    const bool matters = rollback->mistaken && !rollback_is_finished(rollback);
    rollback->mistaken = false;
    if (!matters) return;

    Frame was, is;
    const int tick = rollback->predicted.match.tick;
    game_draw(&rollback->predicted, &was);
    rollback->predicted = rollback->confirmed;
    event_filter_rewind(&net_match->event_filter, rollback->confirmed.match.tick);
    while (rollback->predicted.match.tick < tick)
        step(net_match);
    game_draw(&rollback->predicted, &is);
    smoothing_correct(&net_match->smoothing, &was, &is);
}

/* A bot thinks once for every tick, and is shown the game as it is expected to be then, so neither the delay nor a
 * change in it spoils its timing. */
static void supply_bots(NetMatch *net_match, int due)
{
    Rollback *rollback = &net_match->rollback;
    Game expected = rollback->predicted;
    for (Events unseen;; rollback_step(rollback, &expected, &unseen)) {
        for (int seat = 0; seat < net_match->cast.seat_count; seat++)
            if ((net_match->bots >> seat & 1) && rollback->known[seat] == expected.match.tick)
                rollback_add(rollback, seat, bot_think(&net_match->players[seat], &expected));
        if (expected.match.tick == due) return;
    }
}

/* A shorter delay is reached by dropping inputs, but only ones that repeat the last and hold no button or command. */
static void supply_human(Rollback *rollback, int seat, int due, Input hand)
{
    const int next = rollback->known[seat];
    if (next > due && !hand.buttons && input_equal(hand, rollback_input(rollback, seat, next))) return;
    hold_until(rollback, seat, due);
    rollback_add(rollback, seat, hand);
}

static void supply(NetMatch *net_match, const Input hands[MAX_SEATS])
{
    const int due = net_match->rollback.predicted.match.tick + net_match->delay;
    for (int seat = 0; seat < net_match->cast.seat_count; seat++)
        if ((net_match->own & ~net_match->bots) >> seat & 1) supply_human(&net_match->rollback, seat, due, hands[seat]);
    if (net_match->bots) supply_bots(net_match, due);
}

void net_match_predict(NetMatch *net_match, const Input hands[MAX_SEATS])
{
    if (!rollback_is_finished(&net_match->rollback)) supply(net_match, hands);
    step(net_match);
}

void net_match_show(NetMatch *net_match, const Frame *confirmed, Frame *frame)
{
    game_draw(&net_match->rollback.predicted, frame);
    const Frame settled = confirmed->phase == PHASE_OVER ? *frame : *confirmed;
    smoothing_show(&net_match->smoothing, frame, &settled);
    for (int seat = 0; seat < frame->seat_count; seat++)
        frame->seats[seat].human = (net_match->own & ~net_match->bots) >> seat & 1;
}
