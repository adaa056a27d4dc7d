/* Writes a match to a file as it is played, in blocks of a second, so that a crash loses no more than that. It owns the
 * file from recorder_open to recorder_close. */
#pragma once

#include "engine/base/error.h"
#include "engine/replay/match_info.h"

#include <stdio.h>

typedef struct Recorder Recorder;

/* `path` is for error messages. The game has just started, and `frame` is its first. */
Recorder *recorder_open(FILE *file, const char *path, const MatchInfo *info, const Game *game, const Frame *frame);

/* Adds a stamp, as in stamp.h. Call before the first tick. Returns whether all so far has been written. */
bool recorder_stamp(Recorder *recorder, uint64_t stamp);

/* Call after each tick, with the inputs that it was given and the state, frame and events that resulted. */
void recorder_tick(Recorder *recorder, const Input inputs[], const Game *game, const Frame *frame,
                   const Events *events);

/* Ends the file at the last tick, and frees the recorder. Fails if anything could not be written. */
bool recorder_close(Recorder *recorder, const Game *game, const Frame *frame, Error *error);
