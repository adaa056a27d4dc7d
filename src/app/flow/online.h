/* The ways into an online session, from match to match within it, and out again. */
#pragma once

#include "app/flow/flow.h"

/* Each opens the lobby, or fails with the reason. */
bool flow_host(Flow *flow, const LineUp *offer, Error *error);
bool flow_join(Flow *flow, Address address, const LineUp *players, Error *error);

/* Call before and after flow_advance. They do nothing with no session. */
void flow_receive(Flow *flow);
void flow_send(Flow *flow);
