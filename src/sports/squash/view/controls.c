#include "engine/input/controls.h"
#include "sports/squash/view/view.h"

const GameControls OPEN_CONTROLS = {0};
