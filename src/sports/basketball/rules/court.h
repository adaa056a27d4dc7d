/* The basketball court, which shootout and caveman share: its dimensions in metres, for the code that collides with it
 * and the code that draws it, and its physics worlds. The origin is the centre of the floor. */
#pragma once

#include "engine/entity/court.h"

enum { SURFACE_RIM = 6, SURFACE_BOARD = 7 };
/* clang-format off */
#define BASKETBALL_SURFACE_NAMES {[SURFACE_RIM] = "rim", [SURFACE_BOARD] = "board"}
/* clang-format on */

/* After the FIBA rules. x runs along the court; the hoop at -x mirrors the one at +x. */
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

#define SHOT_BACKSPIN (2 * PI * 2.5) /* rad/s */
#define DRIBBLE_TICKS TICKS(0.4)     /* from the hand to the floor and back */

extern const CourtPlan BASKETBALL_COURT;
extern const BallSpec BASKETBALL;
extern const Material MAPLE, BOARD_GLASS;

static inline double basketball_dribble_height(int ticks, double hand_height)
{
    const double from_floor = fabs(2.0 * (ticks % DRIBBLE_TICKS) / DRIBBLE_TICKS - 1);
    return lerp(BASKETBALL_RADIUS, hand_height, from_floor * (2 - from_floor));
}

/* For aiming: nothing is in the ball's way. */
void basketball_empty_world(World *world);

/* The hall, with both hoops. */
void basketball_hall_world(World *world);

/* The same, with the hoop at +x moved this far along z. */
void basketball_shifted_world(World *world, double hoop_z);

/* The hall, with its walls at the court's edges. */
void basketball_fenced_world(World *world);
