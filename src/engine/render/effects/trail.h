/* Where a ball has lately been, by way of its contacts. */
#pragma once

#include "engine/match/frame.h"
#include "engine/render/geometry/sprites.h"

enum { TRAIL_POINTS = 48 };

/* Starts as all zeros. */
typedef struct {
    struct {
        Vec3 position;
        double time;
    } points[TRAIL_POINTS]; /* the newest first */
    int count;
    int cut;
} Trail;

/* Call once a tick. */
void trail_record(Trail *trail, const BallView *ball, double time);

/* Draws the last `seconds` up to `time`, when the ball is at `head`. */
void trail_draw(const Trail *trail, Mesh *sprites, Vec3 eye, RibbonPoint head, double time, double seconds,
                SpriteStyle ink);
