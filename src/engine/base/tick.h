/* The fixed time step. Rules, inputs, replays and the network all count in these ticks. */
#pragma once

enum { TICKS_PER_SECOND = 120 };

#define TICK_SECONDS (1.0 / TICKS_PER_SECOND)

/* The whole number of ticks nearest to a duration that is not negative. */
#define TICKS(seconds) ((int)((seconds)*TICKS_PER_SECOND + 0.5))
