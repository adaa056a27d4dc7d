/* The ways into an online session, from match to match within it, and out again. */
#pragma once

#include "app/flow/flow.h"

/* Each opens the lobby, or fails with the reason. */
bool flow_host(Flow *flow, const LineUp *offer, Error *error);
bool flow_join(Flow *flow, Destination destination, const LineUp *players, Error *error);

/* For a host: starts the match with those who are ready. It does nothing until the last match is settled. */
void flow_start_with_ready(Flow *flow);

/* Call before and after flow_advance. They do nothing with no session. */
void flow_receive(Flow *flow);
void flow_send(Flow *flow);
