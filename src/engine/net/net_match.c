#include "engine/net/net_match.h"

#include <string.h>

void tie_start(Tie *tie, const Room *cast, int machine, const Setup *setup, Style style, int last_tick)
{
    memset(tie, 0, sizeof *tie);
    tie->cast = *cast;
    tie->delay = SHORTEST_DELAY;
    rollback_start(&tie->rollback, setup, last_tick);
    for (int seat = 0; seat < cast->seat_count; seat++) {
        const Place *place = &cast->places[seat];
        if (place->machine != machine) continue;
        tie->own |= 1U << seat;
        if (place->entrant.level == LEVEL_HUMAN) continue;
        tie->bots |= 1U << seat;
        bot_start(&tie->players[seat], place->entrant.level, style, seat, setup->seed);
    }
}

/* Up to a tick, the seat does what everyone has been guessing that it would. */
static void hold_until(Rollback *rollback, int seat, int tick)
{
    while (rollback->known[seat] < tick)
        rollback_add(rollback, seat, rollback_input(rollback, seat, tick));
}

void tie_take_over(Tie *tie, int seat)
{
    Rollback *rollback = &tie->rollback;
    if (rollback_is_finished(rollback)) return;
    tie->own |= 1U << seat;
    tie->bots |= 1U << seat;
    bot_start(&tie->players[seat], LEVEL_NORMAL, STYLE_ANY, seat, rollback->confirmed.match.setup.seed);
    hold_until(rollback, seat, rollback->predicted.match.tick);
}

void tie_choose_delay(Tie *tie, int ping)
{
    const Match *match = &tie->rollback.predicted.match;
    if (match->phase != PHASE_PLAY || match->tick == 0)
        tie->delay = (int)clamp(TICKS(ping / 2000.0), SHORTEST_DELAY, LONGEST_DELAY);
}

static void step(Tie *tie)
{
    Events events;
    const int tick = tie->rollback.predicted.match.tick;
    rollback_step(&tie->rollback, &tie->rollback.predicted, &events);
    echoes_filter(&tie->echoes, tick, &events, &tie->fresh);
}

void tie_correct(Tie *tie)
{
    Rollback *rollback = &tie->rollback;
    const bool matters = rollback->mistaken && !rollback_is_finished(rollback);
    rollback->mistaken = false;
    if (!matters) return;

    Frame was, is;
    const int tick = rollback->predicted.match.tick;
    game_draw(&rollback->predicted, &was);
    rollback->predicted = rollback->confirmed;
    echoes_rewind(&tie->echoes, rollback->confirmed.match.tick);
    while (rollback->predicted.match.tick < tick)
        step(tie);
    game_draw(&rollback->predicted, &is);
    outlook_correct(&tie->outlook, &was, &is);
}

/* A bot thinks once for every tick, and is shown the game as it is expected to be then, so neither the delay nor a
 * change in it spoils its timing. */
static void supply_bots(Tie *tie, int due)
{
    Rollback *rollback = &tie->rollback;
    Game expected = rollback->predicted;
    for (Events unseen;; rollback_step(rollback, &expected, &unseen)) {
        for (int seat = 0; seat < tie->cast.seat_count; seat++)
            if ((tie->bots >> seat & 1) && rollback->known[seat] == expected.match.tick)
                rollback_add(rollback, seat, bot_think(&tie->players[seat], &expected));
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

static void supply(Tie *tie, const Input hands[MAX_SEATS])
{
    const int due = tie->rollback.predicted.match.tick + tie->delay;
    for (int seat = 0; seat < tie->cast.seat_count; seat++)
        if ((tie->own & ~tie->bots) >> seat & 1) supply_human(&tie->rollback, seat, due, hands[seat]);
    if (tie->bots) supply_bots(tie, due);
}

void tie_predict(Tie *tie, const Input hands[MAX_SEATS])
{
    if (!rollback_is_finished(&tie->rollback)) supply(tie, hands);
    step(tie);
}

void tie_show(Tie *tie, const Frame *confirmed, Frame *frame)
{
    game_draw(&tie->rollback.predicted, frame);
    const Frame settled = confirmed->phase == PHASE_OVER ? *frame : *confirmed;
    outlook_show(&tie->outlook, frame, &settled);
    for (int seat = 0; seat < frame->seat_count; seat++)
        frame->seats[seat].human = (tie->own & ~tie->bots) >> seat & 1;
}
