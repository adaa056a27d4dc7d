#include "net/tie.h"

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

/* A bot is shown the game as it is expected to be when its input takes effect, so the delay does not spoil its timing.
 */
static void supply(Tie *tie, const Input hands[MAX_SEATS])
{
    Rollback *rollback = &tie->rollback;
    const int due = rollback->predicted.match.tick + tie->delay;
    Game expected = rollback->predicted;
    Events unseen;
    while (tie->bots && expected.match.tick < due)
        rollback_step(rollback, &expected, &unseen);
    for (int seat = 0; seat < tie->cast.seat_count; seat++) {
        if (!(tie->own >> seat & 1) || rollback->known[seat] > due) continue;
        hold_until(rollback, seat, due);
        rollback_add(rollback, seat, tie->bots >> seat & 1 ? bot_think(&tie->players[seat], &expected) : hands[seat]);
    }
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
