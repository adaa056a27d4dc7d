/* A player of `classic`, who walks, looks and aims by hand; and the roof camera, which takes the same commands. */
#pragma once

#include "sports/shootout/rules/frame.h"

#define HAND_BACKSPIN (2 * PI * 2.5) /* rad/s */

enum { DEMONSTRATIONS = 3 };

typedef struct {
    Viewpoint view;         /* its `eye` is where the ball is held */
    double side, elevation; /* of the shot: to the right of the view, and up from the horizontal */
    double speed;
} HandAim;

HandAim hand_aim_default(void);
Viewpoint hand_aim_roof_camera(void);

/* A preset shot: 0 is a swish, 1 a bank and 2 a long one. */
HandAim hand_aim_demonstration(int number);

/* Runs a command to move, turn or zoom. Any other is ignored. */
void hand_aim_move_view(Viewpoint *view, ShootoutCommand command, int value);

/* Keeps the player on the court, and their shot within an arm's limits. */
void hand_aim_clamp(HandAim *aim);
void hand_aim_clamp_camera(Viewpoint *view);

/* The ball as it would leave the hand. */
Body hand_aim_shot(const HandAim *aim);

/* From a little behind the ball. */
Viewpoint hand_aim_eyes(const HandAim *aim);

PlayerView hand_aim_player(const HandAim *aim);
void hand_aim_hash_view(Hash *hash, const Viewpoint *view);

/* Fills a frame's arc with a ball's path until it touches something, falls below the rim or has flown for `seconds`. */
void hand_aim_draw_arc(const World *world, Body body, double seconds, ShootoutFrame *view);
