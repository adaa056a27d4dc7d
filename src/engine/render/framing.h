/* Places a camera so that all that a game wants seen fits a window of any shape. It keeps no state; each game's part is
 * its GameCameras. */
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
    ANGLE_COUNT
} Angle;

/* How far the player has turned the orbit camera, in radians. */
typedef struct {
    double yaw, pitch;
} Orbit;

Camera framing_camera(const Frame *frame, Angle angle, Orbit orbit, double aspect);

/* Translated. */
const char *framing_angle_name(GameId game, Angle angle);

Orbit orbit_turned(Orbit orbit, double yaw, double pitch);

/* The one that an instant replay is seen from. */
Angle framing_replay_angle(GameId game);
