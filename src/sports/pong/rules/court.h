/* The pong table and the tunnel: their dimensions in metres, for the code that collides with them and the code that
 * draws them, and the ball. The origin is the centre of the floor. */
#pragma once

#include "engine/entity/court.h"

#define PONG_BALL_RADIUS 0.17
#define PONG_TOP_SPEED 30.0 /* m/s */

/* Pong is played on the top face of a cube. */
#define TABLE_HALF 5.0
#define TABLE_POST_RADIUS 0.8 /* the posts that round off the corners when three or four play */
#define SHIELD_LINE 5.25      /* leaves room for a ball to pass behind a paddle */

/* The tunnel runs through the cube from back to front. A paddle's face lies at each end. */
#define TUNNEL_HALF_X 4.0
#define TUNNEL_HALF_Z TABLE_HALF
#define TUNNEL_HEIGHT 5.0
#define TUNNEL_BALL_RADIUS 0.24
#define TUNNEL_MIDDLE ((Vec3){0, TUNNEL_HEIGHT / 2, 0})

/* The sides of the table are numbered as seats are: back, front, left, right. Returns the direction of one. */
static inline Vec3 table_side(int side)
{
    assert(seat_is_valid(side));
    static const Vec3 SIDES[] = {{0, 0, 1}, {0, 0, -1}, {-1, 0, 0}, {1, 0, 0}};
    return SIDES[side];
}

static inline Surface table_side_surface(int side)
{
    assert(seat_is_valid(side));
    static const Surface SURFACES[] = {SURFACE_BACK, SURFACE_FRONT, SURFACE_LEFT, SURFACE_RIGHT};
    return SURFACES[side];
}

/* The direction in which that side's paddle slides: to its right as it faces the table. */
static inline Vec3 table_slide(int side)
{
    return v3_cross(V3_UP, table_side(side));
}

/* The place on the floor that is so many metres out toward a side, and along it. */
static inline Vec3 table_place(int side, double out, double along)
{
    return v3_add_scaled(v3_scale(table_side(side), out), table_slide(side), along);
}

#define PERFECT_BOUNCE ((Material){.restitution = 1, .friction = 0})

/* Pong has no drag, so that only the rules set the pace, and generous lift, so that spin visibly curves the ball. */
static inline void pong_world_init(World *world, double ball_radius, double gravity)
{
    const BallSpec ball = {.radius = ball_radius, .inertia = 0.4, .lift = 0.16, .spin_decay = 0.1, .liveliness = 1};
    world_init(world, ball, PERFECT_BOUNCE, gravity);
}
