/* How the spectators answer what they see. */
#pragma once

#include "engine/audio/cues.h"
#include "sports/interim.h"

/* How loudly a mode's crowd murmurs, from 0, where there is none, to 1. */
double crowd_murmur(Mode mode);

/* Adds at most two cues. */
void crowd_react(Cues *cues, const Event *event, const Frame *frame);
