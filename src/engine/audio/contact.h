/* What a ball sounds like when it touches something, by mode, surface and impact speed. */
#pragma once

#include "engine/audio/sound.h"
#include "engine/match/frame.h"

/* Not yet panned. Its gain is 0 for a ball that is only settling or rolling. */
Cue contact_cue(const Event *contact, const Frame *frame);
