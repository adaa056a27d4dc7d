/* The parts that view.c puts together for each game. */
#pragma once

#include "engine/match/view.h"
#include "sports/caveman/rules/frame.h"

extern const GameCameras CAVEMAN_CAMERAS;
extern const GameScene CAVEMAN_SCENE;
extern const GameHud CAVEMAN_HUD;
extern const GameSounds CAVEMAN_SOUNDS;
extern const GameControls CAVEMAN_CONTROLS;
