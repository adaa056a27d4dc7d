#pragma once

#include "engine/match/view.h"

struct GameControls {
    char unused;
};

extern const GameControls DEFAULT_CONTROLS;
