#pragma once

#include "engine/match/view.h"

struct GameCameras {
    char unused;
};
