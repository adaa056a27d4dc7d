#include "engine/render/cameras.h"
#include "sports/caveman/view/view.h"

const GameCameras CAVEMAN_CAMERAS = {0};
