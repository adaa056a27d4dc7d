/* What the tests of the games with a jump shot share. Each file has its own `sim`. */
#pragma once

#include "sports/shootout/rules/half_court.h"
#include "support/expect.h"

static TestMatch sim;

/* It comes first in the state of each of these games. */
static HalfCourt *const court = (void *)sim.game.state;

#define FAR_TOO_EARLY (-TICKS(0.27))

/* Characters by their signature. */
enum { THUNDER_ATHLETE = 0, RAPID_FIRE_ATHLETE = 1, RAINBOW_ATHLETE = 2, NO_ATHLETE = -1 };

/* Human seats, all of one character, or all equal and without signatures. */
static inline void start_match(GameId game, int seats, int character, uint64_t seed)
{
    const TestLineUp line_up = {.game = game, .seat_count = seats};
    Setup setup = test_match_setup(line_up, seed);
    setup.pure = character == NO_ATHLETE;
    for (int seat = 0; seat < seats && !setup.pure; seat++)
        setup.seats[seat].look.character = character;
    test_match_start_from(&sim, &setup, line_up.levels);
    if (game == GAME_HORSE)
        test_match_ticks(&sim, TICKS(1));
    else
        expect_event(&sim, EVENT_GO, 3.1);
}

static inline void press(int seat, Vec3 direction, uint8_t buttons, int ticks)
{
    sim.inputs[seat] = input_moving(direction, buttons);
    test_match_ticks(&sim, ticks);
    sim.inputs[seat] = (Input){0};
}

static inline void stand_at(int seat, Vec3 spot)
{
    court->shooters[seat].player.position = spot;
    test_match_ticks(&sim, TICKS(0.6));
}

/* Holds A until the seat begins to rise. */
static inline Jump rise(int seat)
{
    sim.inputs[seat].buttons = BUTTON_A;
    for (int tick = 0; tick < TICKS(4) && court->shooters[seat].stance != STANCE_RISING; tick++)
        test_match_tick(&sim);
    assert_int_equal(court->shooters[seat].stance, STANCE_RISING);
    return court->shooters[seat].jump;
}

/* Plays the tick on which the ball leaves, so many ticks after the top. */
static inline void release(int seat, int late_by)
{
    test_match_ticks(&sim, court->shooters[seat].jump.top_ticks + late_by - court->shooters[seat].stance_ticks - 1);
    sim.inputs[seat] = (Input){0};
    expect_event(&sim, EVENT_SHOT, TICK_SECONDS);
}

/* Plays until a shot is decided, and gives its basket or its miss. */
static inline Event outcome(void)
{
    for (int tick = 0; tick < TICKS(7); tick++) {
        if (test_match_event(&sim, EVENT_SHOT_MISSED)) return *test_match_event(&sim, EVENT_SHOT_MISSED);
        if (test_match_event(&sim, EVENT_SHOT_MADE)) break;
        test_match_tick(&sim);
    }
    return check_event(test_match_event(&sim, EVENT_SHOT_MADE), "outcome", __FILE__, __LINE__);
}

static inline Event shoot(int seat, int late_by)
{
    rise(seat);
    release(seat, late_by);
    return outcome();
}

static inline void arm_signature(int seat)
{
    sim.game.match.signatures[seat] = (Signature){.stage = SIGNATURE_READY, .meter = 1};
    press(seat, V3_ZERO, BUTTON_D, 1);
    assert_non_null(test_match_event(&sim, EVENT_SIGNATURE));
    test_match_ticks(&sim, TICKS(0.4));
}

static inline Frame current_frame(void)
{
    Frame frame;
    game_draw(&sim.game, &frame);
    return frame;
}
