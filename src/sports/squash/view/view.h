/* The parts that view.c puts together for each game. */
#pragma once

#include "engine/match/view.h"
#include "sports/squash/rules/frame.h"

extern const GameCameras SQUASH_MATCH_CAMERAS, OPEN_CAMERAS;
extern const GameScene SINGLES_SCENE, DOUBLES_SCENE, OPEN_SCENE;
extern const GameHud SQUASH_MATCH_HUD, OPEN_HUD;
extern const GameSounds SQUASH_SOUNDS;
extern const GameControls OPEN_CONTROLS;

static inline bool squash_has_second_wind(const Frame *frame, int seat)
{
    return frame_seat(frame, seat)->signature.stage == SIGNATURE_ARMED &&
           frame_signature_kind(frame, seat) == TRAIT_SPEED;
}
