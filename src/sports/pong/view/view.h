/* The parts that view.c puts together for each game. */
#pragma once

#include "engine/match/view.h"
#include "engine/ui/theme.h"
#include "sports/pong/rules/frame.h"

extern const GameCameras TABLE_CAMERAS, TUNNEL_CAMERAS;
extern const GameScene TABLE_SCENE, TUNNEL_SCENE;
extern const GameHud VERSUS_HUD, TEAMS_HUD, WALL_HUD, TUNNEL_HUD;
extern const GameSounds PONG_SOUNDS;
extern const GameControls TUNNEL_CONTROLS;

Colour pong_power_colour(int power_up);

static inline bool pong_is_in_overdrive(const Frame *frame, int seat)
{
    return frame_seat(frame, seat)->signature.stage == SIGNATURE_ARMED &&
           frame_signature_kind(frame, seat) == TRAIT_SPEED;
}
