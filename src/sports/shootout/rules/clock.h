/* The clock of `arcade` and `contest`: a countdown, the game, the shots that beat the buzzer, and sudden death between
 * leaders who are level. It also times the signatures. With a time limit it runs for the whole of that, and the
 * engine sounds the buzzer and ends the match. */
#pragma once

#include "sports/shootout/rules/half_court.h"

#define GAME_TICKS TICKS(60)

/* With no basket in this time, it is a draw. */
#define SUDDEN_DEATH_TICKS TICKS(20)

/* Also sets the start scores. */
void clock_start(HalfCourt *court, Match *match);

/* Call last in a step. A signature ends so many ticks after it is armed, by its Trait. */
void clock_step(HalfCourt *court, Match *match, const int signature_ticks[TRAIT_COUNT], StepContext step);

void clock_draw(const Match *match, Frame *frame);

/* Whether a seat is out of sudden death. */
bool clock_has_benched(const HalfCourt *court, const Match *match, int seat);

/* Steps such a seat, in place of its game. Returns false for any other. */
bool clock_step_benched(HalfCourt *court, Match *match, int seat, StepContext step);
