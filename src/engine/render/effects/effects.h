/* All that the picture adds to what the game reports: trails, sparks, nets, ball marks, the crowd's mood and the shake.
 * It follows frames and events a tick at a time, and the game never hears of it. */
#pragma once

#include "engine/render/effects/particles.h"
#include "engine/render/effects/trail.h"
#include "sports/basketball/view/net.h"

enum { MAX_BALL_MARKS = 128 };

/* A ball's last hard contact, which squashes it for a moment. */
typedef struct {
    double time, depth;
    Vec3 normal;
} Dent;

typedef struct {
    Vec3 position, normal, slide;
} BallMark;

typedef struct {
    Trail trails[MAX_BALLS];
    Dent dents[MAX_BALLS];
    Particles particles;
    Net nets[2];
    double rattles[2]; /* from 1 to 0 after a dunk on that hoop */
    BallMark marks[MAX_BALL_MARKS];
    int marks_made;
    double flashes[MAX_SEATS]; /* from 1 to 0 after a paddle is struck */
    double excitement, jolt;   /* from 0 to 1 */
    double calm;               /* its owner sets this: at 1 there are no sparks, ripples or flashes */
} Effects;

void effects_reset(Effects *effects);
void effects_tick(Effects *effects, const Frame *frame, const Events *events);

/* The smudges that a squash ball has left on the walls. */
void effects_draw_ball_marks(const Effects *effects, Mesh *sprites);

/* The colour that stands for a ball: its player's, if it has one. */
Colour effects_ball_colour(const BallView *ball);
