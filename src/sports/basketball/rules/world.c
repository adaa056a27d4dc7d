#include "sports/basketball/rules/world.h"

#include "engine/match/ids.h"

/* Air of 1.2 kg/m^3 slows a sphere by this much per speed squared, for each unit of drag or lift coefficient. */
#define AIR_FACTOR(radius, mass) (1.2 * PI * (radius) * (radius) / (2 * (mass)))

#define BASKETBALL_MASS 0.62
#define SQUASH_BALL_MASS 0.024

static const BallSpec BASKETBALL = {
    .radius = BASKETBALL_RADIUS,
    .inertia = 2.0 / 3,
    .drag = 0.35 * AIR_FACTOR(BASKETBALL_RADIUS, BASKETBALL_MASS),
    .lift = AIR_FACTOR(BASKETBALL_RADIUS, BASKETBALL_MASS),
    .spin_decay = 0.005,
    .buoyancy = 0.014,
    .liveliness = 1,
    .rolling = 0.04,
};

static const BallSpec SQUASH_BALL = {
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

/* Pong has no drag, so that only the rules set the pace, and generous lift, so that spin visibly curves the ball. */
static const BallSpec PONG_BALL = {
    .radius = PONG_BALL_RADIUS, .inertia = 0.4, .lift = 0.16, .spin_decay = 0.1, .liveliness = 1};

static const Material MAPLE = {.restitution = 0.785, .friction = 0.6};
static const Material HALL_WALL = {.restitution = 0.6, .friction = 0.6};
static const Material RIM_STEEL = {.restitution = 0.5, .friction = 0.6};
static const Material BOARD_GLASS = {.restitution = 0.75, .friction = 0.6};
static const Material PADDING = {.restitution = 0.3, .friction = 0.8};
static const Material SQUASH_SURFACE = {.restitution = 0.57, .friction = 0.45};
static const Material PERFECT = {.restitution = 1, .friction = 0};

static Finish fixed(Surface surface, Material material)
{
    return (Finish){material, (int)surface, NO_SEAT};
}

static void add_room(World *world, double half_x, double height, double half_z, Material floor, Material wall)
{
    world_add(world, shape_wall(V3_ZERO, V3_UP, fixed(SURFACE_FLOOR, floor)));
    world_add(world, shape_wall(v3(0, 0, -half_z), V3_Z, fixed(SURFACE_FRONT, wall)));
    world_add(world, shape_wall(v3(0, 0, half_z), v3(0, 0, -1), fixed(SURFACE_BACK, wall)));
    world_add(world, shape_wall(v3(-half_x, 0, 0), V3_X, fixed(SURFACE_LEFT, wall)));
    world_add(world, shape_wall(v3(half_x, 0, 0), v3(-1, 0, 0), fixed(SURFACE_RIGHT, wall)));
    world_add(world, shape_wall(v3(0, height, 0), v3(0, -1, 0), fixed(SURFACE_CEILING, wall)));
}

/* A box on the court's long axis, at the end whose sign is `end`. */
static Shape slab(double end, double near_x, double far_x, double bottom, double top, double half_z, Finish finish)
{
    return shape_box(v3(end * (near_x + far_x) / 2, (bottom + top) / 2, 0),
                     v3((far_x - near_x) / 2, (top - bottom) / 2, half_z), 0, finish);
}

static void add_hoop(World *world, double end)
{
    const Finish rim = fixed(SURFACE_RIM, RIM_STEEL), pole = fixed(SURFACE_POLE, PADDING);
    const double board_back = BOARD_X + BOARD_THICKNESS;
    const Vec3 elbow = v3(end * POLE_X, POLE_ARM_Y, 0);

    world_add(world, shape_torus(v3(end * RIM_X, RIM_Y, 0), V3_UP, RIM_RADIUS, RIM_TUBE, rim));
    world_add(world, slab(end, RIM_X + RIM_RADIUS, BOARD_X, RIM_TOP - BRIDGE_DEPTH, RIM_TOP, BRIDGE_HALF_WIDTH, rim));
    world_add(world, slab(end, BOARD_X, board_back, BOARD_BOTTOM, BOARD_TOP, BOARD_HALF_WIDTH,
                          fixed(SURFACE_BOARD, BOARD_GLASS)));
    world_add(world, shape_capsule(v3_flat(elbow), elbow, POLE_RADIUS, pole));
    world_add(world,
              shape_capsule(v3(end * (board_back + POLE_ARM_RADIUS), POLE_ARM_Y, 0), elbow, POLE_ARM_RADIUS, pole));
}

static void begin_basketball(World *world)
{
    world_init(world, BASKETBALL, (Material){.restitution = 0.75, .friction = 0.6}, GRAVITY);
}

static void build_hall(World *world, double half_x, double half_z)
{
    begin_basketball(world);
    add_room(world, half_x, HALL_HEIGHT, half_z, MAPLE, HALL_WALL);
    add_hoop(world, -1);
    add_hoop(world, 1);
}

void basketball_hall_world(World *world)
{
    build_hall(world, HALL_HALF_X, HALL_HALF_Z);
}

void basketball_fenced_world(World *world)
{
    build_hall(world, BASKETBALL_HALF_X, BASKETBALL_HALF_Z);
}

void basketball_board_world(World *world, double end)
{
    begin_basketball(world);
    world_add(world, shape_wall(v3(end * BOARD_X, 0, 0), v3(-end, 0, 0), fixed(SURFACE_BOARD, BOARD_GLASS)));
}

void squash_world(World *world, SquashBall ball)
{
    /* Red and blue dots rebound 20% and 40% higher, and height goes with the square of restitution. */
    static const double REBOUND_HEIGHT[SQUASH_BALL_COUNT] = {1.4, 1.2, 1};
    world_init(world, SQUASH_BALL, SQUASH_SURFACE, GRAVITY);
    world->ball.liveliness = sqrt(REBOUND_HEIGHT[ball]);
    add_room(world, SQUASH_HALF_X, SQUASH_HEIGHT, SQUASH_HALF_Z, SQUASH_SURFACE, SQUASH_SURFACE);
}

void open_court_world(World *world, const SquashCourt *court, double gravity, bool grips)
{
    static const double HALF_WALL = 0.25;
    const Material material = {.restitution = 1, .friction = grips ? SQUASH_SURFACE.friction : 0};
    world_init(world, (BallSpec){.radius = SQUASH_BALL_RADIUS, .inertia = SQUASH_BALL.inertia, .liveliness = 1},
               material, gravity);
    world_add(world, shape_wall(V3_ZERO, V3_UP, fixed(SURFACE_FLOOR, material)));

    static const struct {
        Surface surface;
        Vec3 outward;
    } WALLS[ALL_WALLS] = {{SURFACE_FRONT, {0, 0, -1}},
                          {SURFACE_RIGHT, {1, 0, 0}},
                          {SURFACE_LEFT, {-1, 0, 0}},
                          {SURFACE_CEILING, {0, 1, 0}},
                          {SURFACE_BACK, {0, 0, 1}}};
    const Vec3 middle = {0, court->height / 2, 0}, half = {court->half_x, court->height / 2, court->half_z};
    for (int wall = 0; wall < court->walls; wall++) {
        const Vec3 outward = WALLS[wall].outward, axis = {fabs(outward.x), outward.y, fabs(outward.z)};
        world_add(world, shape_box(v3_add_scaled(middle, outward, v3_dot(half, axis) + HALF_WALL),
                                   v3_add_scaled(v3_across(half, axis), axis, HALF_WALL), 0,
                                   fixed(WALLS[wall].surface, material)));
    }
}

void table_bare_world(World *world, bool corner_posts)
{
    world_init(world, PONG_BALL, PERFECT, 0);
    for (int corner = 0; corner_posts && corner < 4; corner++) {
        const Vec3 foot = v3(corner & 1 ? TABLE_HALF : -TABLE_HALF, 0, corner & 2 ? TABLE_HALF : -TABLE_HALF);
        world_add(world, shape_capsule(foot, v3_at_height(foot, 1), TABLE_POST_RADIUS, fixed(SURFACE_POLE, PERFECT)));
    }
}

void table_add_wall(World *world, int seat, double distance)
{
    const Vec3 side = table_side(seat);
    world_add(world,
              shape_wall(v3_scale(side, distance), v3_scale(side, -1), fixed(table_side_surface(seat), PERFECT)));
}

void tunnel_world(World *world)
{
    world_init(world, PONG_BALL, PERFECT, 0);
    world->ball.radius = TUNNEL_BALL_RADIUS;
    add_room(world, TUNNEL_HALF_X, TUNNEL_HEIGHT, 2 * TUNNEL_HALF_Z, PERFECT, PERFECT);
}
