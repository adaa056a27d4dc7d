/* Helpers with which the sports build their physics worlds. Every shape's tag is a Surface, and its owner a seat or
 * NO_SEAT. */
#pragma once

#include "engine/entity/ball.h"
#include "engine/match/sport.h"

#define GRAVITY 9.81

/* rho A / 2m for a sphere in air of 1.2 kg/m^3: deceleration per speed squared, for a drag or lift coefficient of 1. */
#define AIR_FACTOR(radius, mass) (1.2 * PI * (radius) * (radius) / (2 * (mass)))

/* For a static shape, which no seat owns. */
static inline Finish court_finish(Surface surface, Material material)
{
    return (Finish){.material = material, .tag = surface, .owner = NO_SEAT};
}

/* A floor, four walls and a ceiling, round the origin. */
static inline void court_add_room(World *world, double half_x, double height, double half_z, Material floor,
                                  Material wall)
{
    world_add(world, shape_wall(V3_ZERO, V3_UP, court_finish(SURFACE_FLOOR, floor)));
    world_add(world, shape_wall(v3(0, 0, -half_z), V3_Z, court_finish(SURFACE_FRONT, wall)));
    world_add(world, shape_wall(v3(0, 0, half_z), v3(0, 0, -1), court_finish(SURFACE_BACK, wall)));
    world_add(world, shape_wall(v3(-half_x, 0, 0), V3_X, court_finish(SURFACE_LEFT, wall)));
    world_add(world, shape_wall(v3(half_x, 0, 0), v3(-1, 0, 0), court_finish(SURFACE_RIGHT, wall)));
    world_add(world, shape_wall(v3(0, height, 0), v3(0, -1, 0), court_finish(SURFACE_CEILING, wall)));
}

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
