#include "engine/input/controls.h"
#include "sports/caveman/view/view.h"

const GameControls CAVEMAN_CONTROLS = {0};
