#include "sports/pong/rules/court.h"

/* Pong has no drag, so that only the rules set the pace, and generous lift, so that spin visibly curves the ball. */
static const BallSpec PONG_BALL = {
    .radius = PONG_BALL_RADIUS, .inertia = 0.4, .lift = 0.16, .spin_decay = 0.1, .liveliness = 1};

static const Material PERFECT = {.restitution = 1, .friction = 0};

void table_base_world(World *world, bool corner_posts)
{
    world_init(world, PONG_BALL, PERFECT, 0);
    for (int corner = 0; corner_posts && corner < 4; corner++) {
        const Vec3 foot = v3(corner & 1 ? TABLE_HALF : -TABLE_HALF, 0, corner & 2 ? TABLE_HALF : -TABLE_HALF);
        world_add(world,
                  shape_capsule(foot, v3_at_height(foot, 1), TABLE_POST_RADIUS, court_finish(SURFACE_POLE, PERFECT)));
    }
}

void table_add_wall(World *world, int side, double distance)
{
    const Vec3 outward = table_side(side);
    world_add(world, shape_wall(v3_scale(outward, distance), v3_scale(outward, -1),
                                court_finish(table_side_surface(side), PERFECT)));
}

void tunnel_world(World *world)
{
    world_init(world, PONG_BALL, PERFECT, 0);
    world->ball.radius = TUNNEL_BALL_RADIUS;
    court_add_room(world, TUNNEL_HALF_X, TUNNEL_HEIGHT, 2 * TUNNEL_HALF_Z, PERFECT, PERFECT);
}
