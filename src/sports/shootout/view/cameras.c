#include "engine/render/cameras.h"
#include "sports/shootout/view/view.h"

const GameCameras HALF_COURT_CAMERAS = {0};
const GameCameras CLASSIC_CAMERAS = {0};
const GameCameras PRACTICE_CAMERAS = {0};
