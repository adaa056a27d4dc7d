/* What shooters do to each other in `arcade`: blocks, shoulder charges and tip-ins. */
#pragma once

#include "sports/shootout/rules/half_court.h"

/* In metres, between the two players. A drive is blocked from further away. */
#define BLOCK_REACH 1.5
#define DRIVE_BLOCK_REACH 2.0

/* A jump blocks from this long after the press, until it is as low again on the way down. */
#define BLOCK_FROM_TICKS TICKS(0.27)

#define TIP_REACH 1.5 /* m from the player to the ball, as seen from above */

/* Call after every shooter has stepped: starts the jumps and charges that were asked for, and lands the charges and
 * tip-ins. */
void contact_step(HalfCourt *court, Match *match, StepContext step);

/* Call as a shot leaves. A rival who is in the air beside the shooter knocks it away. */
void contact_try_block(HalfCourt *court, Match *match, BallState *shot, StepContext step);

/* Whether a ball has come off the ring or the board, and is high enough to be tipped in. */
bool contact_is_rebound(const HalfCourt *court, int ball);
