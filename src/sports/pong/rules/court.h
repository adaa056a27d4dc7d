/* The pong table and the tunnel: their dimensions in metres, for the code that collides with them and the code that
 * draws them, and their physics worlds. The origin is the centre of the floor. */
#pragma once

#include "engine/entity/court.h"

#define PONG_BALL_RADIUS 0.17

/* Pong is played on the top face of a cube. */
#define TABLE_HALF 5.0
#define TABLE_POST_RADIUS 0.8 /* the posts that round off the corners when three or four play */
#define SHIELD_LINE 5.25      /* leaves room for a ball to pass behind a paddle */

/* The tunnel runs through the cube from back to front. A paddle's face lies at each end. */
#define TUNNEL_HALF_X 4.0
#define TUNNEL_HALF_Z TABLE_HALF
#define TUNNEL_HEIGHT 5.0
#define TUNNEL_BALL_RADIUS 0.24

/* Each pong seat defends one side of the table: back, front, left, right. Returns the direction of that side. */
static inline Vec3 table_side(int seat)
{
    assert(seat_is_valid(seat));
    static const Vec3 SIDES[] = {{0, 0, 1}, {0, 0, -1}, {-1, 0, 0}, {1, 0, 0}};
    return SIDES[seat];
}

static inline Surface table_side_surface(int seat)
{
    assert(seat_is_valid(seat));
    static const Surface SURFACES[] = {SURFACE_BACK, SURFACE_FRONT, SURFACE_LEFT, SURFACE_RIGHT};
    return SURFACES[seat];
}

/* The direction in which that seat's paddle slides: to its right as it faces the table. */
static inline Vec3 table_slide(int seat)
{
    return v3_cross(V3_UP, table_side(seat));
}

/* The table, with no gravity and no floor: the ball glides. Its sides are open until they are walled. */
void table_base_world(World *world, bool corner_posts);
void table_add_wall(World *world, int seat, double distance);

/* It has no gravity either. Its end walls are far behind the goals, where no ball goes. */
void tunnel_world(World *world);
