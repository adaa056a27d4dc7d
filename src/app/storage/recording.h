/* Sees that each match in a window is recorded: the first where --record says, if it does, and the rest on the shelf.
 */
#pragma once

#include "engine/platform/files.h"

typedef struct App App;

/* Call as a match starts, and once it has been stopped. Old replays go only after a new one has been written whole. */
void recording_begin(App *app);
void recording_end(App *app);

/* Keeps it for good. Returns where it is, or an empty path if it is nowhere. */
Path recording_keep(App *app);
