/* Prints this machine's simulation and frame times. */
#pragma once

#include "app/cli/options.h"

/* One JSON line, which needs no display. */
void bench_simulation(void);

/* A table of the time that each pass of the renderer takes, in each game, at the quality asked for or else at all. */
bool bench_frames(const Options *options, Error *error);
