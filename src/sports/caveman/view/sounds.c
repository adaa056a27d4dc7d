#include "engine/audio/cues.h"
#include "sports/caveman/view/view.h"

const GameSounds CAVEMAN_SOUNDS = {0};
