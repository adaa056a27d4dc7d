/* The courts' dimensions in metres, shared by the code that collides with them and the code that draws them. The
 * origin is the centre of the floor. */
#pragma once

#include "engine/base/vec3.h"

/* What a ball can touch. The front wall is at -z and the right wall at +x. */
typedef enum {
    SURFACE_FLOOR,
    SURFACE_FRONT,
    SURFACE_BACK,
    SURFACE_LEFT,
    SURFACE_RIGHT,
    SURFACE_CEILING,
    SURFACE_RIM,
    SURFACE_BOARD,
    SURFACE_POLE,
    SURFACE_RACKET,
    SURFACE_PADDLE,
    SURFACE_PLAYER,
    SURFACE_BALL,
    SURFACE_COUNT
} Surface;

/* Basketball, after the FIBA rules. x runs along the court; the hoop at -x mirrors the one at +x. */
#define HALL_HALF_X 18.0
#define HALL_HALF_Z 11.5
#define HALL_HEIGHT 12.0
#define BASKETBALL_HALF_X 14.0
#define BASKETBALL_HALF_Z 7.5
#define BASKETBALL_RADIUS 0.1194
#define THREE_POINT_RADIUS 6.75 /* to the outside of the line */
#define THREE_POINT_CORNER 6.60
#define RIM_X 12.425
#define RIM_TOP 3.05
#define RIM_TUBE 0.009                /* the radius of the steel */
#define RIM_RADIUS (0.225 + RIM_TUBE) /* to the middle of the steel */
#define RIM_Y (RIM_TOP - RIM_TUBE)
#define BRIDGE_HALF_WIDTH 0.075
#define BRIDGE_DEPTH 0.05
#define NET_LENGTH 0.43
#define BOARD_X 12.8 /* its face */
#define BOARD_THICKNESS 0.04
#define BOARD_HALF_WIDTH 0.9
#define BOARD_BOTTOM 2.9
#define BOARD_TOP 3.95
#define POLE_X 15.6
#define POLE_RADIUS 0.2
#define POLE_ARM_Y 3.3
#define POLE_ARM_RADIUS 0.09
#define LAUNCHER_MUZZLE ((Vec3){14.55, 1.0, 0}) /* the ball machine under the hoop */

/* Squash, after the World Squash singles specification. A line's figure is its lower or front edge. */
#define SQUASH_HALF_X 3.2
#define SQUASH_HALF_Z 4.875
#define SQUASH_HEIGHT 5.64
#define SQUASH_BALL_RADIUS 0.02
#define SQUASH_LINE_WIDTH 0.05
#define TIN_TOP 0.48
#define SERVICE_LINE 1.78
#define FRONT_OUT_LINE 4.57
#define BACK_OUT_LINE 2.13
#define SHORT_LINE_Z 0.565
#define SERVICE_BOX_SIZE 1.6

/* Pong is played on the top face of a cube. */
#define TABLE_HALF 5.0
#define TABLE_POST_RADIUS 0.8 /* the posts that round off the corners when three or four play */
#define SHIELD_LINE 5.25      /* leaves room for a ball to pass behind a paddle */

/* The tunnel runs through the cube from back to front. A paddle's face lies at each end. */
#define TUNNEL_HALF_X 4.0
#define TUNNEL_HALF_Z TABLE_HALF
#define TUNNEL_HEIGHT 5.0
#define TUNNEL_BALL_RADIUS 0.24

/* The height of the squash court's out line at a distance along the court. */
static inline double squash_out_height(double z)
{
    return lerp(FRONT_OUT_LINE, BACK_OUT_LINE, ramp(z, -SQUASH_HALF_Z, SQUASH_HALF_Z));
}

/* Each pong seat defends one side of the table: back, front, left, right. Returns the direction of that side. */
static inline Vec3 table_side(int seat)
{
    static const Vec3 SIDES[] = {{0, 0, 1}, {0, 0, -1}, {-1, 0, 0}, {1, 0, 0}};
    return SIDES[seat];
}

static inline Surface table_side_surface(int seat)
{
    static const Surface SURFACES[] = {SURFACE_BACK, SURFACE_FRONT, SURFACE_LEFT, SURFACE_RIGHT};
    return SURFACES[seat];
}

/* The direction in which that seat's paddle slides: to its right as it faces the table. */
static inline Vec3 table_slide(int seat)
{
    return v3_cross(V3_UP, table_side(seat));
}
