/* Athletes in a match: their traits, and the life of a signature move. Good play fills a seat's meter. D spends a full
 * one, which starts a wind-up that everyone sees and hears. The move is then armed until the game's rules, which decide
 * what it does, end it. In a pure match, and in a game without `has_athletes`, none of this does anything. */
#pragma once

#include "engine/match/match.h"

#define SIGNATURE_WIND_UP TICKS(0.4)

bool setup_has_athletes(const Setup *setup);

/* From -1, for the worst rating, through 0 to 1, for the best. */
double athlete_edge(const Setup *setup, int seat, Trait trait);

/* Which of its sport's signatures a seat has. */
Trait signature_kind(const Setup *setup, int seat);

/* Adds a share of a full meter, unless a move is under way. `behind` is how far the seat trails, from 0 for level or
 * ahead to 1 for nearly beaten, which doubles the gain. */
void signature_earn(Match *match, int seat, double share, double behind, StepContext step);

static inline bool signature_is_ready(const Match *match, int seat)
{
    return match->signatures[seat].stage == SIGNATURE_READY;
}

/* Starts the wind-up if D was pressed with a full meter, and returns whether it did. Call it only while the move is
 * allowed. */
bool signature_try(Match *match, int seat, Controls controls, Vec3 position, StepContext step);

/* Whether the seat has a move of this kind whose wind-up is over. */
bool signature_is_armed(const Match *match, int seat, Trait kind);

/* The move has been played, or has run out. It does nothing if none is under way. */
void signature_end(Match *match, int seat);

/* game_step calls this before the rules' step. */
void signatures_tick(Match *match, StepContext step);
