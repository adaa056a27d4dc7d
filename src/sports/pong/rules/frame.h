/* Pong's part of a Frame. A seat's `bat` is its paddle. */
#pragma once

#include "sports/pong/rules/court.h"
#include "sports/pong/rules/sport.h"

typedef struct {
    bool bumper;   /* its player is out, and its side is a wall */
    double charge; /* from 1 down to 0 while a smash is armed */
    bool shielded, curves;
    double fatigue;
    double catch_wait; /* from 1 down to 0 until it can catch again */
    Vec3 aim;          /* the direction that a held ball would leave in */
} PaddleView;

enum {
    BRICK_ROWS = 3,
    BRICK_COLUMNS = 8,
    BRICK_COUNT = BRICK_ROWS * BRICK_COLUMNS,
    ALL_BRICKS = (1 << BRICK_COUNT) - 1
};

/* What a challenge has put on the table. */
typedef struct {
    int bricks; /* a bit for each that stands */
    Vec3 target;
} Props;

typedef struct {
    PaddleView paddles[MAX_SEATS];
    PongShot shots[MAX_BALLS];
    TableLayout layout;
    PongVenue venue;
    Props props;
    bool is_starting; /* from the countdown to the first serve */
} PongFrame;

#define pong_frame(frame) STORAGE_AS(PongFrame, (frame)->sport)
