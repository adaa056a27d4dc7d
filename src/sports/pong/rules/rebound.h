/* How a pong ball leaves a paddle or a wall. These are rules, not physics: the angle comes from where the paddle is
 * struck and the pace from the length of the rally. */
#pragma once

#include "sports/pong/rules/paddle.h"

#define PONG_TOP_SPEED 30.0 /* m/s */

/* The ball's speed once it has been hit this many times. */
double rebound_pace(int hits);

/* Whether the ball met the side of the paddle that faces the table, its front corners included. */
bool rebound_is_return(const Paddle *paddle, const Impact *impact);

void rebound_return(const Paddle *paddle, int hits, bool smash, Impact *impact);

/* Narrows a return that would go into the near end of the next player's side, where nobody could reach it in time,
 * unless that player is ahead. In a game for three, whoever has two neighbours loses most with no such rule, and wins
 * most if it always holds. */
void rebound_spare_neighbour(const Paddle *paddle, int neighbour, int lives_behind, Impact *impact);

/* Sends a ball that is rattling between two paddles toward the middle. */
void rebound_out_of_corner(Impact *impact);

/* Adds a hard curve to a return, back across the way that it is going. */
void rebound_add_curve(const Paddle *paddle, Impact *impact);

/* Any other contact: a mirror bounce that never leaves the ball too slow, too fast or going straight across. */
void rebound_reflect(Impact *impact);

/* Two balls can all but stop each other. This restores a ball's speed, and its contact event's. */
void rebound_keep_moving(Body *body, Event *contact);
