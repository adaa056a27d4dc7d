/* A pong paddle, which slides along its seat's side of the table. */
#pragma once

#include "sports/pong/rules/moves.h"

#define PADDLE_TOP_SPEED 10.5 /* m/s */
#define PADDLE_HALF_DEPTH 0.16
#define PADDLE_LINE 4.55

typedef struct {
    int seat, side;
    double line; /* how far its centre is from the table's, toward its side */
    double half_width;
    double offset, speed; /* along table_slide(side) */
} Paddle;

/* Sets the speed for the coming tick, from a wish between -1 and 1, so that its ends stay from `low` to `high`. An end
 * that is already beyond them goes no further. */
void paddle_steer(Paddle *paddle, double wish, Agility agility, double low, double high);

/* The paddle as it will move through the coming tick. */
Shape paddle_shape(const Paddle *paddle);

/* Completes the tick. */
void paddle_advance(Paddle *paddle);

BatView paddle_view(const Paddle *paddle);
void paddle_hash(Hash *hash, const Paddle *paddle);
