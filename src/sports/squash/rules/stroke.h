/* Turns the shot that a player chose into the velocity and spin with which the ball leaves the racket. */
#pragma once

#include "sports/squash/rules/forecast.h"

typedef struct {
    StrokeKind kind;
    double side;    /* of the court that the ball should end on: -1 for left, 1 for right */
    double quality; /* from 0, a desperate stretch, to 1 */
    double pace;    /* a factor on the speed of a hard stroke */
    double scatter; /* a factor on the error of its aim; at 0 it goes just where it is meant to */
    double inward;  /* m by which a coach moves its target toward the middle */
    Disguise disguise;
} Stroke;

static inline bool stroke_is_attack(StrokeKind kind)
{
    return kind == STROKE_DROP || kind == STROKE_KILL;
}

/* Where such a stroke lands when it is well struck. */
Vec3 stroke_target(StrokeKind kind, double side, double half_x);

/* A shot by way of the front wall to a place on the floor. */
typedef struct {
    Body body;
    Referee referee;        /* as it will be after the stroke */
    double speed;           /* m/s */
    double lowest, highest; /* where it may meet the front wall */
    Vec3 landing;
    bool by_side_wall; /* a boast */
    bool precise;      /* to about a centimetre, and not a hand's breadth */
} Launch;

/* Gives the best velocity found, and returns whether that shot is good. */
bool launch_solve(MatchCourt court, const Launch *launch, Vec3 *velocity);

/* Gives the ball its new motion. `referee` is as it will be after the stroke. */
void stroke_play(MatchCourt court, Body *body, Stroke stroke, Referee referee, Random *random);
