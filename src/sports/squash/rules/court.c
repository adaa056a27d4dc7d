#include "sports/squash/rules/court.h"

#define SQUASH_BALL_MASS 0.024 /* kg */

static const BallSpec BALL_SPEC = {
    .radius = SQUASH_BALL_RADIUS,
    .inertia = 0.55, /* a thick shell */
    .drag = 0.5 * AIR_FACTOR(SQUASH_BALL_RADIUS, SQUASH_BALL_MASS),
    .lift = AIR_FACTOR(SQUASH_BALL_RADIUS, SQUASH_BALL_MASS),
    .spin_decay = 0.005,
    .buoyancy = 0.0017,
    .liveliness = 1,
    .softening = 0.008,
    .rolling = 0.09,
};

static const Material SQUASH_SURFACE = {.restitution = 0.57, .friction = 0.45};

static const double NICK_SIZE = 0.125; /* m from the ball's centre to both the wall and the floor */
static const double NICK_GROWTH = 1.3; /* m for each metre of extra radius */
static const double NICK_FALL = 1;     /* m/s at least */
static const double NICK_KEEPS = 0.3;  /* of the ball's speed over the floor */

TwistScales squash_twist_scales(Twist twist)
{
    TwistScales scales = {.gravity = twist_gravity_scale(twist),
                          .ball_size = 1,
                          .bounce = 1,
                          .pace = 1,
                          .legs = twist_speed_scale(twist),
                          .grip = 1};
    switch (twist) {
    case TWIST_MOON:
        scales.pace = 0.66;
        scales.legs = scales.grip = 0.54; /* or so slow a ball could never win a rally */
        break;
    case TWIST_GIANT_BALL: scales.ball_size = 11; break;
    case TWIST_BOUNCY:
        scales.bounce = 1.18;
        scales.pace = 0.9;
        scales.legs = 0.78;
        break;
    case TWIST_ICE: scales.grip = 0.4; break; /* with the usual share, nobody would get off the T in time */
    case TWIST_TURBO:
        scales.gravity = 1.7;
        scales.pace = 1.32;
        scales.grip = 1.2;
        break;
    default: break;
    }
    return scales;
}

static void init_air(World *world, SquashBall ball, Twist twist)
{
    assert(ball < SQUASH_BALL_COUNT);
    /* Red and blue dots rebound 20% and 40% higher, and height goes with the square of restitution. */
    static const double REBOUND_HEIGHT[SQUASH_BALL_COUNT] = {
        [SQUASH_BALL_BLUE] = 1.4, [SQUASH_BALL_RED] = 1.2, [SQUASH_BALL_DOUBLE_YELLOW] = 1};
    const TwistScales scales = squash_twist_scales(twist);
    world_init(world, BALL_SPEC, SQUASH_SURFACE, GRAVITY * scales.gravity);
    world->ball.radius *= scales.ball_size;
    world->ball.liveliness = sqrt(REBOUND_HEIGHT[ball]) * scales.bounce;
}

bool match_court_is_nick(MatchCourt court, Vec3 position, Vec3 velocity_in)
{
    /* A wider court has a bigger one, and so does a bigger ball. */
    const double size = NICK_SIZE * (court.half_x / SQUASH_HALF_X) +
                        NICK_GROWTH * (squash_ball_radius(court.twist) - SQUASH_BALL_RADIUS);
    return court.has_nicks && position.y < size && fabs(position.x) > court.half_x - size &&
           velocity_in.y < -NICK_FALL && velocity_in.x * position.x > 0;
}

static void deaden_nick(void *court, Impact *impact)
{
    if (!match_court_is_nick(*(const MatchCourt *)court, impact->position, impact->velocity_in)) return;
    impact->velocity = v3_scale(v3(-impact->velocity_in.x, 0, impact->velocity.z), NICK_KEEPS);
    impact->spin = V3_ZERO;
}

void match_court_world(World *world, MatchCourt *court)
{
    init_air(world, court->ball, court->twist);
    court_add_room(world, court->half_x, SQUASH_HEIGHT, SQUASH_HALF_Z, SQUASH_SURFACE, SQUASH_SURFACE);
    world->rebound_rule = (ReboundRule){deaden_nick, court};
}

void squash_world(World *world, SquashBall ball)
{
    match_court_world(world, &(MatchCourt){.ball = ball, .half_x = SQUASH_HALF_X});
    world->rebound_rule = (ReboundRule){0};
}

/* Building the walls costs more than the step, and on most ticks the ball cannot reach one. */
void match_court_step_ball(MatchCourt court, Ball *ball, StepContext step)
{
    const Vec3 at = ball->body.position;
    const double gap = min(min(court.half_x - fabs(at.x), SQUASH_HALF_Z - fabs(at.z)), min(at.y, SQUASH_HEIGHT - at.y));
    World world;
    if (gap > v3_length(ball->body.velocity) * TICK_SECONDS + 3 * squash_ball_radius(court.twist))
        init_air(&world, court.ball, court.twist);
    else
        match_court_world(&world, &court);
    ball_step(&world, ball, step);
}

void open_court_world(World *world, const SquashCourt *court, double gravity, bool grips)
{
    assert(court->walls >= 1 && court->walls <= ALL_WALLS);
    static const double HALF_WALL = 0.25;
    const Material material = {.restitution = 1, .friction = grips ? SQUASH_SURFACE.friction : 0};
    world_init(world, (BallSpec){.radius = SQUASH_BALL_RADIUS, .inertia = BALL_SPEC.inertia, .liveliness = 1}, material,
               gravity);
    world_add(world, shape_wall(V3_ZERO, V3_UP, court_finish(SURFACE_FLOOR, material)));

    static const struct {
        Surface surface;
        Vec3 outward;
    } WALLS[ALL_WALLS] = {{.surface = SURFACE_FRONT, .outward = {0, 0, -1}},
                          {.surface = SURFACE_RIGHT, .outward = {1, 0, 0}},
                          {.surface = SURFACE_LEFT, .outward = {-1, 0, 0}},
                          {.surface = SURFACE_CEILING, .outward = {0, 1, 0}},
                          {.surface = SURFACE_BACK, .outward = {0, 0, 1}}};
    const Vec3 middle = {0, court->height / 2, 0}, half = {court->half_x, court->height / 2, court->half_z};
    for (int wall = 0; wall < court->walls; wall++) {
        const Vec3 outward = WALLS[wall].outward, axis = {fabs(outward.x), outward.y, fabs(outward.z)};
        world_add(world, shape_box(v3_add_scaled(middle, outward, v3_dot(half, axis) + HALF_WALL),
                                   v3_add_scaled(v3_across(half, axis), axis, HALF_WALL), 0,
                                   court_finish(WALLS[wall].surface, material)));
    }
}
