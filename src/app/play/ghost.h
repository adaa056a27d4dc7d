/* A ghost is the replay of an earlier run of a solo challenge, which plays beside the live one. Each profile's best is
 * copied into the data folder's ghosts/, under a number that the profile keeps. */
#pragma once

#include "app/storage/save_data.h"
#include "app/tour/tour.h"
#include "engine/replay/replay.h"

/* Returns NULL, with an error, unless the file is a replay of that event. */
Replay *ghost_load(const char *path, const TourEvent *event, Error *error);

/* Empty if the profile has none for the event. */
Path ghost_path(const SaveData *saves, const char *name, const TourEvent *event);

/* Copies a replay to be the profile's ghost, and saves its progress. The one before is then deleted. */
void ghost_keep(SaveData *saves, const char *name, const TourEvent *event, const char *replay);

/* Deletes every ghost of a profile. */
void ghosts_delete(const SaveData *saves, const char *name);
