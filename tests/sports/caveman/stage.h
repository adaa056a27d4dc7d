/* Sets up single plays, for the tests of the rules. */
#pragma once

#include "sports/caveman/rules/handling.h"
#include "support/expect.h"

static TestMatch sim;
static CavemanState *const court = (void *)sim.game.state;
static const Vec3 FAR_CORNER = {-13, 0, -7};

static inline void give_ball(int seat)
{
    court->holder = court->thrower = seat;
    court->attackers = team_of(seat);
    ball_place(&court->ball, caveman_hold_position(&court->cavemen[seat], seat, 0), V3_ZERO);
}

/* Play is on, with every seat a human who stands still. Seat 0 has the ball, and the others are out of the way. */
static inline void stage_on(Terrain terrain, Vec3 place, int seed)
{
    Setup setup = test_match_setup((TestLineUp){.game = GAME_CAVEMAN, .seat_count = MAX_SEATS}, (uint64_t)seed);
    setup.options[CAVEMAN_TERRAIN] = terrain;
    test_match_start_from(&sim, &setup, (const Level[MAX_SEATS]){LEVEL_HUMAN});
    match_enter(&sim.game.match, PHASE_PLAY);
    for (int seat = 0; seat < MAX_SEATS; seat++)
        caveman_player_place(&court->cavemen[seat], seat == 0 ? place : v3_add(FAR_CORNER, v3(seat, 0, 0)));
    give_ball(0);
}

static inline void stage(Vec3 place, int seed)
{
    stage_on(TERRAIN_ICE, place, seed);
}

static inline void tap(int seat, Button button)
{
    sim.inputs[seat].buttons = button;
    test_match_tick(&sim);
    sim.inputs[seat].buttons = 0;
}
