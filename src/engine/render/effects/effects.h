/* What the picture adds to a game: trails, dents, particles, flashes, the crowd's excitement and camera shake. It
 * follows frames and events a tick at a time, and never affects the game. It owns no memory and needs no OpenGL. */
#pragma once

#include "engine/match/view.h"
#include "engine/render/effects/particles.h"

enum { TRAIL_POINTS = 48, SPORT_EFFECTS_SIZE = 16384 };

/* Where a ball has lately been, by way of its contacts. */
typedef struct {
    struct {
        Vec3 position;
        double time;
    } points[TRAIL_POINTS]; /* the newest first */
    int count;
    int cut; /* the ball's, when they were recorded */
} Trail;

typedef struct {
    double seconds;        /* how far back it reaches */
    double width;          /* over the ball's */
    double glow, softness; /* as in a SpriteStyle */
} TrailStyle;

#define PLAIN_TRAIL .width = 1.15, .glow = 0.15, .softness = 0.5

/* A ball's last hard contact, which flattens it for a moment. */
typedef struct {
    double time, depth;
    Vec3 normal;
} Dent;

typedef struct {
    Trail trails[MAX_BALLS];
    Dent dents[MAX_BALLS];
    Particles particles;
    double flashes[MAX_SEATS]; /* from 1 to 0 after a seat hits the ball */
    double excitement, jolt;   /* from 0 to 1: of the crowd, and of the camera */
    double calm;               /* its owner sets this: at 1 there are no sparks, ripples or flashes */

    const GameScene *scene; /* whose data `sport` holds */
    SPORT_STORAGE(sport, SPORT_EFFECTS_SIZE);
} Effects;

void effects_reset(Effects *effects);

/* Starts the sport's storage afresh, unless it already belongs to this frame's scene. effects_tick calls it. */
void effects_use_scene(Effects *effects, const Frame *frame);

void effects_tick(Effects *effects, const Frame *frame, const Events *events);

/* For a sport's hooks. Sparks and ripples respect `calm`. `scatter` is in m/s. */
void effects_sparks(Effects *effects, Vec3 position, Vec3 velocity, Colour colour, int count, double scatter);
void effects_ripple(Effects *effects, Vec3 position, Vec3 normal, Colour colour, double radius);
void effects_confetti(Effects *effects, Vec3 position, Colour colour, int count, double scatter);

/* Raises the excitement and the jolt to at least these. */
void effects_excite(Effects *effects, double excitement, double jolt);

/* The colour of a ball's stripes and wake, or clear for no skin. A golden ball or a burning one has none. */
Colour effects_skin_colour(const Frame *frame, const BallView *ball);

/* The colour that stands for a ball: its player's, if it has one. */
Colour effects_ball_colour(const BallView *ball);
