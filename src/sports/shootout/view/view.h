/* The parts that view.c puts together for each game. */
#pragma once

#include "engine/match/view.h"
#include "sports/shootout/rules/frame.h"

extern const GameCameras HALF_COURT_CAMERAS, CLASSIC_CAMERAS, PRACTICE_CAMERAS;
extern const GameScene SHOOTOUT_SCENE;
extern const GameHud ARCADE_HUD, CONTEST_HUD, HORSE_HUD, CLASSIC_HUD, PRACTICE_HUD;
extern const GameSounds SHOOTOUT_SOUNDS;
extern const GameControls CLASSIC_CONTROLS, PRACTICE_CONTROLS;
