/* The flow's ways into, through and out of the Party Cup. A cup that a human plays in a window is saved at each step,
 * unless it is online. */
#pragma once

#include "app/flow/flow.h"

/* Whether there is one to go back to. */
static inline bool flow_has_cup(const Flow *flow)
{
    return flow->cup.played > 0;
}

/* One of the cup's players: which of this machine's humans they are, or NO_SEAT; their name; and their look. */
int flow_cup_human(const Flow *flow, int player);
const char *flow_cup_name(const Flow *flow, int player);
Look flow_cup_look(const Flow *flow, int player);

/* Among the party. A cup that is waiting stays saved. */
void flow_start_cup(Flow *flow, uint64_t seed);

/* Seats the cup's players, and goes to its standings or its podium. */
void flow_open_cup(Flow *flow);

/* Enters the result of the round that has just ended. */
void flow_finish_round(Flow *flow);

void flow_save_cup(Flow *flow);

/* Throws it away. Any other that is waiting takes its place. */
void flow_forget_cup(Flow *flow);
