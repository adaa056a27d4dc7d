/* Tells the player how a session stands: why it has ended, and whom an invitation can reach. */
#pragma once

#include "app/online/online.h"

Error explain_ending(const Online *online);

/* Each is a sentence or two for a host, on what has come of asking and what to try. */
Phrase explain_router(const Online *online);
Phrase explain_relay(const Online *online);
