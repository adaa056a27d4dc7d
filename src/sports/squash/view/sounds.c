#include "engine/audio/cues.h"
#include "sports/squash/view/view.h"

const GameSounds SQUASH_SOUNDS = {0};
