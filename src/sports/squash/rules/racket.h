/* A free racket of the open court: a disc that moves along three axes and turns about two. */
#pragma once

#include "sports/squash/rules/frame.h"

typedef struct {
    double radius, top_speed;
    Vec3 position;
    double angles[2]; /* about x, which tips its face up, and then about y, which turns it left */
    Vec3 velocity;    /* these two are for the coming tick */
    double turning[2];
} Racket;

/* The narrower, the faster. Metres, and metres a second. */
double racket_top_speed(double width);

Racket racket_at(Vec3 position, double width);

/* Sets the motion for the coming tick from wishes of up to 1, keeping it within the court with room for a ball to
 * spare. */
void racket_steer(Racket *racket, Vec3 wish, const double turn[2], const SquashCourt *court);

Shape racket_shape(const Racket *racket, Material material, int seat);

/* Completes the tick. */
void racket_advance(Racket *racket);

Vec3 racket_facing(const Racket *racket);
void racket_hash(Hash *hash, const Racket *racket);
