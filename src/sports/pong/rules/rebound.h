/* How a pong ball leaves a paddle or a wall. These are rules, not physics: the angle comes from where the paddle is
 * struck and the pace from the length of the rally. */
#pragma once

#include "sports/pong/rules/paddle.h"
#include "sports/pong/rules/twists.h"

/* The ball's speed once it has been hit this many times. */
double rebound_pace(Twist twist, int hits);

/* Whether the ball met the side of the paddle that faces the table, its front corners included. */
bool rebound_is_return(const Paddle *paddle, const Impact *impact);

/* The direction of a return, for an aim from -1 at the paddle's left end to 1 at its right. */
Vec3 rebound_direction(const Paddle *paddle, double aim);

/* The aim that comes nearest to a direction, to within a few degrees. */
double rebound_aim_along(const Paddle *paddle, Vec3 direction);

void rebound_return(const Paddle *paddle, double ball_radius, double speed, Impact *impact);

/* Narrows a velocity from `position` that would go into the first `room` metres of the next side, where nobody could
 * reach it in time. */
Vec3 rebound_spare_neighbour(const Paddle *paddle, int next_side, double room, Vec3 position, Vec3 velocity);

/* Makes sure that the ball leaves what it has hit. */
void rebound_clear_surface(Impact *impact);

/* Sends a ball that is rattling between two paddles toward the middle. */
void rebound_out_of_corner(Impact *impact);

/* Adds a hard curve to a return, back across the way that it is going. */
void rebound_add_curve(const Paddle *paddle, Impact *impact);

/* Any other contact: a mirror bounce that never leaves the ball too slow, too fast or going straight across. */
void rebound_reflect(Impact *impact);

/* Two balls can all but stop each other. This restores a ball's speed, and its contact event's. */
void rebound_keep_moving(Body *body, Event *contact);
