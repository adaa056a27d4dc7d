/* Where each game is watched from. Cameras frame the things that must be seen, so they suit any shape of window. */
#pragma once

#include "engine/match/frame.h"
#include "engine/render/camera.h"

typedef enum {
    ANGLE_MAIN,
    ANGLE_SECOND,
    ANGLE_THIRD,
    ANGLE_ORBIT,
    PLAYER_ANGLES,                  /* those above are the ones that a player cycles through */
    ANGLE_SHOWCASE = PLAYER_ANGLES, /* behind the menus */
} Angle;

/* How far the player has turned the orbit camera, in radians. */
typedef struct {
    double yaw, pitch;
} Orbit;

Camera framing_camera(const Frame *frame, Angle angle, Orbit orbit, double aspect);
const char *framing_angle_name(GameId game, Angle angle);

Orbit orbit_turned(Orbit orbit, double yaw, double pitch);

/* The one that an instant replay is seen from. */
Angle framing_replay_angle(GameId game);
