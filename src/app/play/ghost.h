/* A ghost is the replay of an earlier run of a solo challenge, which plays beside the live one. Each profile's best is
 * copied into the data folder's ghosts/, under a number that the profile keeps. */
#pragma once

#include "app/storage/save_data.h"
#include "app/tour/tour.h"
#include "engine/replay/replay.h"

/* Returns NULL, with an error, unless the file is a replay of that event. */
Replay *ghost_load(const char *path, const TourEvent *event, Error *error);

/* How far a run got in the objective, or -1 if it will not play. */
int ghost_result(const char *path, const TourEvent *event);

/* Empty if the profile has none for the event. */
Path ghost_path(const SaveData *saves, const char *name, const TourEvent *event);

/* If a replay beats the profile's ghost, copies it to be the new one, and saves the profile. The one before is then
 * deleted, unless it could not be read. */
void ghost_keep(SaveData *saves, const char *name, const TourEvent *event, const char *replay);

/* Deletes every ghost of a profile. */
void ghosts_delete(const SaveData *saves, const char *name);
