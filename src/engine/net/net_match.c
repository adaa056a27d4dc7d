#include "engine/net/net_match.h"

#include <string.h>

static const double BOT_DELAY_MARGIN = 1.6;

/* Looking ahead costs a step for each tick of the delay, so with a long one a bot thinks for several ticks at once. */
enum { BOT_BATCH_DIVISOR = 5 };

void net_match_start(NetMatch *match, const Lobby *lobby, int machine, const Setup *setup, int style, int last_tick)
{
    assert(setup->game == lobby->game && setup->seat_count == lobby->seat_count);
    memset(match, 0, sizeof *match);
    match->lobby = *lobby;
    match->style = style;
    match->delay = match->bot_delay = SHORTEST_DELAY;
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

int net_match_hand_back(NetMatch *match, SeatSet seats)
{
    int tick = 1;
    match->own &= ~seats;
    match->bots &= ~seats;
    for (int seat = 0; seat < MAX_SEATS; seat++)
        if (seats >> seat & 1) tick = max_int(tick, match->rollback.known[seat]);
    for (int seat = 0; seat < MAX_SEATS; seat++)
        if (seats >> seat & 1) repeat_input_until(&match->rollback, seat, tick);
    return tick;
}

void net_match_rewind(NetMatch *match)
{
    Rollback *rollback = &match->rollback;
    rollback->predicted = rollback->confirmed;
    rollback->mispredicted = false;
    for (int seat = 0; seat < match->lobby.seat_count; seat++) {
        rollback->known[seat] = rollback->confirmed.match.tick;
        if (match->bots >> seat & 1)
            bot_start(&match->bot_players[seat], &rollback->confirmed.match.setup, seat,
                      match->lobby.seats[seat].occupant.level, match->style);
    }
}

void net_match_catch_up(NetMatch *match, const Input inputs[MAX_SEATS])
{
    Events ignored;
    for (int seat = 0; seat < match->lobby.seat_count; seat++)
        rollback_add(&match->rollback, seat, inputs[seat]);
    rollback_step(&match->rollback, &match->rollback.predicted, &ignored);
}

/* A bot feels no delay, so its inputs are sent early enough to arrive before they are needed, even after a loss. */
void net_match_choose_delay(NetMatch *match, int ping)
{
    const Match *predicted = &match->rollback.predicted.match;
    const double one_way = ping / 2000.0;
    match->bot_delay = clamp_int(TICKS(one_way * BOT_DELAY_MARGIN), SHORTEST_DELAY, LONGEST_BOT_DELAY);
    if (predicted->phase != PHASE_PLAY || predicted->tick == 0)
        match->delay = clamp_int(TICKS(one_way), SHORTEST_DELAY, LONGEST_DELAY);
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
    const int tick = match->rollback.predicted.match.tick, due = tick + match->delay;
    for (int seat = 0; seat < match->lobby.seat_count; seat++)
        if ((match->own & ~match->bots) >> seat & 1) add_human_input(&match->rollback, seat, due, local_inputs[seat]);
    for (int seat = 0; seat < match->lobby.seat_count; seat++)
        if (match->bots >> seat & 1 && match->rollback.known[seat] <= tick + match->bot_delay)
            add_bot_inputs(match, tick + match->bot_delay + match->bot_delay / BOT_BATCH_DIVISOR);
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
