/* How a rally begins in every pong game: the countdown before the first, and the wait before each. */
#pragma once

#include "sports/pong/rules/frame.h"

#define COUNTDOWN_TICKS TICKS(3)
#define FIRST_SERVE_TICKS TICKS(3.5) /* from the start of the countdown */
#define SERVE_TICKS TICKS(1.7)

/* Ends in PHASE_SERVE. */
void serve_count_down(Match *match, StepContext step);

/* Whether the player who is to receive has asked for the ball early. */
bool serve_is_requested(const Match *match, Controls controls);

/* Fills in the countdown and the venue. The wait after a goal starts as a PHASE_BREAK, for the scorer's close-up. */
void serve_draw(const Match *match, Frame *frame);

/* Call once the frame has its target and scores. */
void serve_draw_game_point(Frame *frame);
