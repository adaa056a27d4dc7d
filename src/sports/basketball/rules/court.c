#include "sports/basketball/rules/court.h"

const CourtPlan BASKETBALL_COURT = {
    {BASKETBALL_HALF_X, BASKETBALL_HALF_Z, HALL_HEIGHT, RIM_X, RIM_TOP, RIM_RADIUS, BOARD_X, THREE_POINT_RADIUS}};

#define BASKETBALL_MASS 0.62 /* kg */

const BallSpec BASKETBALL = {
    .radius = BASKETBALL_RADIUS,
    .inertia = 2.0 / 3,
    .drag = 0.35 * AIR_FACTOR(BASKETBALL_RADIUS, BASKETBALL_MASS),
    .lift = AIR_FACTOR(BASKETBALL_RADIUS, BASKETBALL_MASS),
    .spin_decay = 0.005,
    .buoyancy = 0.014,
    .liveliness = 1,
    .rolling = 0.04,
};

const Material MAPLE = {.restitution = 0.785, .friction = 0.6};
const Material BOARD_GLASS = {.restitution = 0.75, .friction = 0.6};
static const Material HALL_WALL = {.restitution = 0.6, .friction = 0.6};
static const Material RIM_STEEL = {.restitution = 0.5, .friction = 0.6};
static const Material PADDING = {.restitution = 0.3, .friction = 0.8};

/* A box in line with a hoop, at the end whose sign is `end`. */
static Shape centred_box(double end, double z, double near_x, double far_x, double bottom, double top, double half_z,
                         Finish finish)
{
    return shape_box(v3(end * (near_x + far_x) / 2, (bottom + top) / 2, z),
                     v3((far_x - near_x) / 2, (top - bottom) / 2, half_z), 0, finish);
}

static void add_hoop(World *world, double end, double z)
{
    const Finish rim = court_finish(SURFACE_RIM, RIM_STEEL), pole = court_finish(SURFACE_POLE, PADDING);
    const double board_back = BOARD_X + BOARD_THICKNESS;
    const Vec3 elbow = v3(end * POLE_X, POLE_ARM_Y, z);

    world_add(world, shape_torus(v3(end * RIM_X, RIM_Y, z), V3_UP, RIM_RADIUS, RIM_TUBE, rim));
    world_add(world, centred_box(end, z, RIM_X + RIM_RADIUS, BOARD_X, RIM_TOP - BRIDGE_DEPTH, RIM_TOP,
                                 BRIDGE_HALF_WIDTH, rim));
    world_add(world, centred_box(end, z, BOARD_X, board_back, BOARD_BOTTOM, BOARD_TOP, BOARD_HALF_WIDTH,
                                 court_finish(SURFACE_BOARD, BOARD_GLASS)));
    world_add(world, shape_capsule(v3_flat(elbow), elbow, POLE_RADIUS, pole));
    world_add(world,
              shape_capsule(v3(end * (board_back + POLE_ARM_RADIUS), POLE_ARM_Y, z), elbow, POLE_ARM_RADIUS, pole));
}

void basketball_empty_world(World *world)
{
    world_init(world, BASKETBALL, (Material){.restitution = 0.75, .friction = 0.6}, GRAVITY);
}

static void build_hall(World *world, double half_x, double half_z, double hoop_z)
{
    basketball_empty_world(world);
    court_add_room(world, half_x, HALL_HEIGHT, half_z, MAPLE, HALL_WALL);
    add_hoop(world, -1, 0);
    add_hoop(world, 1, hoop_z);
}

void basketball_hall_world(World *world)
{
    build_hall(world, HALL_HALF_X, HALL_HALF_Z, 0);
}

void basketball_shifted_world(World *world, double hoop_z)
{
    build_hall(world, HALL_HALF_X, HALL_HALF_Z, hoop_z);
}

void basketball_fenced_world(World *world)
{
    build_hall(world, BASKETBALL_HALF_X, BASKETBALL_HALF_Z, 0);
}
