/* What the sports build their physics worlds from. Every shape's tag is a Surface, and its owner a seat or NO_SEAT. */
#pragma once

#include "engine/entity/ball.h"
#include "engine/match/sport.h"

#define GRAVITY 9.81

/* Air of 1.2 kg/m^3 slows a sphere by this much per speed squared, for each unit of drag or lift coefficient. */
#define AIR_FACTOR(radius, mass) (1.2 * PI * (radius) * (radius) / (2 * (mass)))

/* For a shape that is nobody's. */
static inline Finish court_finish(Surface surface, Material material)
{
    return (Finish){.material = material, .tag = surface, .owner = NO_SEAT};
}

/* A floor, four walls and a ceiling, round the origin. */
void court_add_room(World *world, double half_x, double height, double half_z, Material floor, Material wall);

/* A ball and a court that `hardwood trace` can fly launches in. */
struct ShotLab {
    const char *ball; /* its name on the command line */
    void (*build_world)(World *world);

    /* Optional. Called after each step, with a `state` that starts as 0. Returns true, with the seconds into the tick,
     * when the ball scores, which is logged as `score_event`. */
    bool (*follow)(int *state, Ball *ball, double *seconds);
    EventType score_event;

    /* Optional. A box that is clear of all solids; `hardwood bench` times the balls that it launches from there. */
    Vec3 bench_low, bench_high;
};
