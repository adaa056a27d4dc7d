/* What the picture remembers between frames: effects, cameras and the players' poses. Whoever shows a match owns one,
 * and advances it before each drawing. It owns no memory and needs no OpenGL. */
#pragma once

#include "engine/render/director.h"
#include "engine/render/effects/effects.h"
#include "engine/render/layout.h"

typedef struct {
    Effects effects;
    Director director;
    Viewing viewing;

    bool settled;          /* until the first frame, there is nothing to ease from */
    bool camera_is_placed; /* the same, for the cameras alone */
    Pane panes[MAX_PANES]; /* the game's own */
    int pane_count;
    Direction direction;
    Animator animators[MAX_SEATS];
    Pose poses[MAX_SEATS];
    double opacities[MAX_SEATS]; /* a player who hides the ball turns see-through */
} SceneState;

void scene_state_reset(SceneState *state, Angle angle);

/* Call once for each frame drawn, with the real time since the last. */
void scene_state_advance(SceneState *state, const Frame *frame, double aspect, double seconds);

/* A camera with the shake, of a strength from 0 to 1. */
Camera scene_state_shake(const SceneState *state, Camera camera, double time, double strength);
