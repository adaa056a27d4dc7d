#include "engine/render/scene.h"
#include "sports/shootout/view/view.h"

const GameScene SHOOTOUT_SCENE = {0};
