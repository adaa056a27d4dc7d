#include "engine/render/scene.h"
#include "sports/squash/view/view.h"

const GameScene SINGLES_SCENE = {0};
const GameScene OPEN_SCENE = {0};
