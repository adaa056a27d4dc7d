/* The squash court: its dimensions in metres, for the code that collides with it and the code that draws it, its
 * physics worlds, and what each twist changes. The origin is the centre of the floor. */
#pragma once

#include "engine/entity/court.h"
#include "engine/match/twist.h"

/* After the World Squash specification. A line's position is its lower or front edge. */
#define SQUASH_HALF_X 3.2
#define DOUBLES_HALF_X 3.81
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

/* The height of the squash court's out line at a distance along the court. */
static inline double squash_out_height(double z)
{
    return lerp(FRONT_OUT_LINE, BACK_OUT_LINE, ramp(z, -SQUASH_HALF_Z, SQUASH_HALF_Z));
}

/* A regulation court, or the open one. */
typedef struct {
    double half_x, half_z, height;
    int walls;     /* how many there are, in the order front, right, left, ceiling, back */
    Vec3 launcher; /* on the open court */
} SquashCourt;

enum { ALL_WALLS = 5 };

/* From the liveliest to the match ball. */
typedef enum { SQUASH_BALL_BLUE, SQUASH_BALL_RED, SQUASH_BALL_DOUBLE_YELLOW, SQUASH_BALL_COUNT } SquashBall;

#define SQUASH_TWISTS                                                                                       \
    (TWIST_BIT(TWIST_MOON) | TWIST_BIT(TWIST_GIANT_BALL) | TWIST_BIT(TWIST_BOUNCY) | TWIST_BIT(TWIST_ICE) | \
     TWIST_BIT(TWIST_TURBO))

/* Each is a factor, and is 1 in a plain match. */
typedef struct {
    double gravity, ball_size, bounce;
    double pace;       /* of every stroke. With the square root of `gravity`, a ball keeps its usual path */
    double legs, grip; /* a player's speed and acceleration, and their acceleration again */
} TwistScales;

TwistScales squash_twist_scales(Twist twist);

/* The closed singles court. */
void squash_world(World *world, SquashBall ball);

/* The closed court of a match. */
typedef struct {
    SquashBall ball;
    double half_x;
    bool has_nicks;
    Twist twist;
} MatchCourt;

static inline double squash_ball_radius(Twist twist)
{
    return SQUASH_BALL_RADIUS * squash_twist_scales(twist).ball_size;
}

/* The world points to `court`. */
void match_court_world(World *world, MatchCourt *court);

void match_court_step_ball(MatchCourt court, Ball *ball, StepContext step);

/* Whether a ball that makes a contact here has gone into the nick, the join of a side wall and the floor. It is
 * squeezed between the two, and rolls out. */
bool match_court_is_nick(MatchCourt court, Vec3 position, Vec3 velocity_in);

/* It has no air, and only the energy rule slows a bounce. Its walls end at the court's edges and height. */
void open_court_world(World *world, const SquashCourt *court, double gravity, bool grips);
