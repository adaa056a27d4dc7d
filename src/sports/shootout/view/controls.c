#include "engine/input/controls.h"
#include "sports/shootout/view/view.h"

const GameControls CLASSIC_CONTROLS = {0};
const GameControls PRACTICE_CONTROLS = {0};
