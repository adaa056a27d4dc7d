/* The sounds of a basketball, a hoop and their crowd: the base of shootout's and caveman's GameSounds. */
#pragma once

#include "engine/audio/cues.h"

extern const GameSounds BASKETBALL_SOUNDS;
extern const Sound SOUND_CATCH, SOUND_THROW, SOUND_PERFECT;

bool basketball_is_perfect(CueContext context);

/* The rows for a shot, which a table that adds to them must repeat. */
/* clang-format off */
#define BASKETBALL_SHOT_SOUNDS                                                                             \
    {.kind = EVENT_SHOT, .sound = &SOUND_THROW, .gain = 1, .positional = true, .bot_cut = BOT_ACTION_CUT}, \
    {.kind = EVENT_SHOT, .sound = &SOUND_PERFECT, .gain = 1, .bot_cut = 0.7, .when = basketball_is_perfect}
/* clang-format on */
