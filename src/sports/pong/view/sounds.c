#include "engine/audio/cues.h"
#include "sports/pong/view/view.h"

const GameSounds PONG_SOUNDS = {0};
