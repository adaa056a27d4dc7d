#include "engine/audio/cues.h"
#include "sports/shootout/view/view.h"

const GameSounds SHOOTOUT_SOUNDS = {0};
