/* The sounds of a basketball, a hoop and their crowd: the base of shootout's and caveman's GameSounds. */
#pragma once

#include "engine/audio/cues.h"

extern const GameSounds BASKETBALL_SOUNDS;
extern const Sound SOUND_CATCH, SOUND_THROW;
