#include "engine/net/net_match.h"

#include <string.h>

void net_match_start(NetMatch *match, const Lobby *lobby, int machine, const Setup *setup, int style, int last_tick)
{
    assert(setup->game == lobby->game && setup->seat_count == lobby->seat_count);
    memset(match, 0, sizeof *match);
    match->lobby = *lobby;
    match->delay = SHORTEST_DELAY;
    rollback_start(&match->rollback, setup, last_tick);
    for (int seat = 0; seat < lobby->seat_count; seat++) {
        const LobbySeat *slot = &lobby->seats[seat];
        if (slot->machine != machine) continue;
        match->own |= 1U << seat;
        if (slot->occupant.level == LEVEL_HUMAN) continue;
        match->bots |= 1U << seat;
        bot_start(&match->bot_players[seat], setup, seat, slot->occupant.level, style);
    }
}

/* Fills a seat's inputs up to a tick with the prediction that every peer has already made for it. */
static void repeat_input_until(Rollback *rollback, int seat, int tick)
{
    while (rollback->known[seat] < tick)
        rollback_add(rollback, seat, rollback_input(rollback, seat, tick));
}

void net_match_take_over(NetMatch *match, int seat)
{
    assert(seat_is_valid(seat));
    Rollback *rollback = &match->rollback;
    if (rollback_is_finished(rollback)) return;
    match->own |= 1U << seat;
    match->bots |= 1U << seat;
    bot_start(&match->bot_players[seat], &rollback->confirmed.match.setup, seat, LEVEL_NORMAL, ANY_STYLE);
    repeat_input_until(rollback, seat, rollback->predicted.match.tick);
}

void net_match_choose_delay(NetMatch *match, int ping)
{
    const Match *predicted = &match->rollback.predicted.match;
    if (predicted->phase != PHASE_PLAY || predicted->tick == 0)
        match->delay = clamp_int(TICKS(ping / 2000.0), SHORTEST_DELAY, LONGEST_DELAY);
}

static void step(NetMatch *match)
{
    Events events;
    const int tick = match->rollback.predicted.match.tick;
    rollback_step(&match->rollback, &match->rollback.predicted, &events);
    event_filter_pass(&match->event_filter, match->lobby.game, tick, &events, &match->fresh);
}

void net_match_correct(NetMatch *match)
{
    Rollback *rollback = &match->rollback;
    const bool matters = rollback->mispredicted && !rollback_is_finished(rollback);
    rollback->mispredicted = false;
    if (!matters) return;

    Frame before, after;
    const int tick = rollback->predicted.match.tick;
    game_draw(&rollback->predicted, &before);
    rollback->predicted = rollback->confirmed;
    event_filter_rewind(&match->event_filter, rollback->confirmed.match.tick);
    while (rollback->predicted.match.tick < tick)
        step(match);
    game_draw(&rollback->predicted, &after);
    smoothing_correct(&match->smoothing, &before, &after);
}

/* A bot thinks once for every tick, and is shown the game as it is expected to be then, so neither the delay nor a
 * change in it spoils its timing. */
static void add_bot_inputs(NetMatch *match, int due)
{
    Rollback *rollback = &match->rollback;
    Game expected = rollback->predicted;
    for (Events ignored;; rollback_step(rollback, &expected, &ignored)) {
        for (int seat = 0; seat < match->lobby.seat_count; seat++)
            if ((match->bots >> seat & 1) && rollback->known[seat] == expected.match.tick)
                rollback_add(rollback, seat, bot_think(&match->bot_players[seat], &expected));
        if (expected.match.tick == due) return;
    }
}

/* A shorter delay is reached by dropping inputs, but only ones that repeat the last and hold no button or command. */
static void add_human_input(Rollback *rollback, int seat, int due, Input input)
{
    const int next = rollback->known[seat];
    if (next > due && !input.buttons && input_equal(input, rollback_input(rollback, seat, next))) return;
    repeat_input_until(rollback, seat, due);
    rollback_add(rollback, seat, input);
}

static void add_local_inputs(NetMatch *match, const Input local_inputs[MAX_SEATS])
{
    const int due = match->rollback.predicted.match.tick + match->delay;
    for (int seat = 0; seat < match->lobby.seat_count; seat++)
        if ((match->own & ~match->bots) >> seat & 1) add_human_input(&match->rollback, seat, due, local_inputs[seat]);
    if (match->bots) add_bot_inputs(match, due);
}

void net_match_predict(NetMatch *match, const Input local_inputs[MAX_SEATS])
{
    if (!rollback_is_finished(&match->rollback)) add_local_inputs(match, local_inputs);
    step(match);
}

void net_match_show(NetMatch *match, const Frame *confirmed, Frame *frame)
{
    game_draw(&match->rollback.predicted, frame);
    const Frame settled = confirmed->phase == PHASE_OVER ? *frame : *confirmed;
    smoothing_show(&match->smoothing, frame, &settled);
    for (int seat = 0; seat < frame->seat_count; seat++)
        frame->seats[seat].human = (match->own & ~match->bots) >> seat & 1;
}
