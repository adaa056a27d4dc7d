#include "engine/input/controls.h"
#include "sports/pong/view/view.h"

const GameControls TUNNEL_CONTROLS = {0};
