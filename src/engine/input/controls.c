#include "engine/input/controls.h"

const GameControls DEFAULT_CONTROLS = {0};
