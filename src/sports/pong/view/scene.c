#include "engine/render/scene.h"
#include "sports/pong/view/view.h"

const GameScene TABLE_SCENE = {0};
const GameScene TUNNEL_SCENE = {0};
