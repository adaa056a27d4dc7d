#include "engine/render/cameras.h"
#include "sports/pong/view/view.h"

const GameCameras TABLE_CAMERAS = {0};
const GameCameras TUNNEL_CAMERAS = {0};
