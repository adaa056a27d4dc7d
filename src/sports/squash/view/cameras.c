#include "engine/render/cameras.h"
#include "sports/squash/view/view.h"

const GameCameras SINGLES_CAMERAS = {0};
const GameCameras OPEN_CAMERAS = {0};
