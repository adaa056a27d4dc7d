/* Turns the shot that a player chose into the velocity and spin with which the ball leaves the racket. */
#pragma once

#include "sports/squash/rules/forecast.h"

typedef enum {
    STROKE_DRIVE,
    STROKE_KILL,
    STROKE_BOAST,
    STROKE_DROP,
    STROKE_LOB,
    STROKE_SERVE,
    STROKE_LOB_SERVE,
    STROKE_COUNT
} StrokeKind;

typedef struct {
    StrokeKind kind;
    double side;    /* of the court that the ball should end on: -1 for left, 1 for right */
    double quality; /* from 0, a desperate stretch, to 1 */
    bool exact;     /* it goes just where it is meant to */
} Stroke;

/* Gives the ball its new motion. `referee` is as it will be after the stroke. */
void stroke_play(const World *world, Body *body, Stroke stroke, Referee referee, Random *random);
