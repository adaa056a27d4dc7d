#pragma once

#include "engine/match/view.h"

struct GameScene {
    char unused;
};
