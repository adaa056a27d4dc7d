#include "engine/render/scene.h"
#include "sports/caveman/view/view.h"

const GameScene CAVEMAN_SCENE = {0};
