/* Pong's part of a Frame. A seat's `bat` is its paddle. */
#pragma once

#include "sports/pong/rules/court.h"
#include "sports/pong/rules/sport.h"

typedef struct {
    bool bumper;   /* its player is out, and its side is a wall */
    double charge; /* from 1 down to 0 while a smash is armed */
    bool shielded, curves;
} PaddleView;

typedef struct {
    PaddleView paddles[MAX_SEATS];
} PongFrame;

#define pong_frame(frame) STORAGE_AS(PongFrame, (frame)->sport)
