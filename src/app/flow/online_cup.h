/* The Party Cup online. Every machine enters each round's result itself; all else comes from the host's copy. */
#pragma once

#include "app/flow/flow.h"

/* For a host: begins a cup among those in the lobby, if there are two. */
void flow_host_cup(Flow *flow);

/* Call each frame, before a new match is taken. */
void flow_follow_online_cup(Flow *flow);

/* Which of this machine's humans has the next round's twist still to pick, or NO_SEAT. */
int flow_cup_picker(const Flow *flow);

/* Makes their pick, with the kind of round that the cup now has next. */
void flow_pick_twist(Flow *flow, Twist twist);
