#include "sports/shootout/rules/hand_aim.h"

#include "engine/physics/aim.h"

static const double DEFAULT_HEIGHT = 1.95, LOWEST = 1.2, HIGHEST = 2.4; /* of the ball, in metres */
static const double HELD_AHEAD = 0.3, EYES_BEHIND = 1.6;

HandAim hand_aim_default(void)
{
    return (HandAim){.view = {.eye = {8.2, DEFAULT_HEIGHT, 0}, .pitch = -1 * DEGREES, .lens = 0.46},

                     .elevation = 52 * DEGREES,
                     .speed = 6.5};
}

Viewpoint hand_aim_roof_camera(void)
{
    return (Viewpoint){.eye = {8, 9.5, 10}, .yaw = -PI / 2, .pitch = 39 * DEGREES, .lens = 0.33};
}

HandAim hand_aim_demonstration(int number)
{
    assert(number >= 0 && number < DEMONSTRATIONS);
    static const struct {
        Vec3 target;
        double yaw, distance, elevation;
    } SHOTS[DEMONSTRATIONS] = {
        {.target = {RIM_X, RIM_Y, 0}, .yaw = -30 * DEGREES, .distance = 5.5, .elevation = 55 * DEGREES},
        {.target = {BOARD_X - BASKETBALL_RADIUS, 3.42, -0.2},
         .yaw = 35 * DEGREES,
         .distance = 4.5,
         .elevation = 56 * DEGREES},
        {.target = {RIM_X, RIM_Y, 0}, .yaw = 8 * DEGREES, .distance = 13, .elevation = 48 * DEGREES},
    };
    HandAim aim = hand_aim_default();
    const Vec3 target = SHOTS[number].target;
    aim.view.yaw = SHOTS[number].yaw;
    aim.view.eye =
        v3_at_height(v3_add_scaled(target, v3_heading(aim.view.yaw), -SHOTS[number].distance), DEFAULT_HEIGHT);
    aim.elevation = SHOTS[number].elevation;

    World world;
    basketball_hall_world(&world);
    Vec3 velocity = V3_ZERO;
    aim_by_arc(&world.ball, (Aim){aim.view.eye, target, hand_aim_shot(&aim).spin, world.gravity}, aim.elevation,
               &velocity);
    aim.speed = v3_length(velocity);
    return aim;
}

void hand_aim_move_view(Viewpoint *view, ShootoutCommand command, int value)
{
    const double metres = value / 1000.0, radians = value * DEGREES / 100;
    switch (command) {
    case CMD_FORWARD: view->eye = v3_add_scaled(view->eye, v3_heading(view->yaw), metres); break;
    case CMD_RIGHT: view->eye = v3_add_scaled(view->eye, v3_heading(view->yaw + PI / 2), metres); break;
    case CMD_RAISE: view->eye.y += metres; break;
    case CMD_TURN_RIGHT: view->yaw += radians; break;
    case CMD_TILT_UP: view->pitch = clamp(view->pitch - radians, -60 * DEGREES, 88 * DEGREES); break;
    case CMD_ZOOM_IN: view->lens = clamp(view->lens - value / 100.0, 0.1, 0.8); break;
    default: break;
    }
}

static Vec3 within(Vec3 point, double half_x, double low, double high, double half_z)
{
    return v3(clamp(point.x, -half_x, half_x), clamp(point.y, low, high), clamp(point.z, -half_z, half_z));
}

void hand_aim_clamp(HandAim *aim)
{
    aim->view.eye = within(aim->view.eye, BASKETBALL_HALF_X - 0.5, LOWEST, HIGHEST, BASKETBALL_HALF_Z - 0.2);
    aim->side = clamp(aim->side, -45 * DEGREES, 45 * DEGREES);
    aim->elevation = clamp(aim->elevation, 10 * DEGREES, 85 * DEGREES);
    aim->speed = clamp(aim->speed, SLOWEST_SHOT, FASTEST_SHOT);
}

void hand_aim_clamp_camera(Viewpoint *view)
{
    view->eye = within(view->eye, HALL_HALF_X - 0.5, 1, 10, HALL_HALF_Z - 0.5);
}

Body hand_aim_shot(const HandAim *aim)
{
    const Vec3 heading = v3_heading(aim->view.yaw + aim->side);
    const Vec3 direction = v3_at_height(v3_scale(heading, cosine(aim->elevation)), sine(aim->elevation));
    return body_at(aim->view.eye, v3_scale(direction, aim->speed), aim_backspin(V3_ZERO, heading, HAND_BACKSPIN));
}

Viewpoint hand_aim_eyes(const HandAim *aim)
{
    Viewpoint eyes = aim->view;
    eyes.eye = v3_add(v3_add_scaled(eyes.eye, v3_heading(eyes.yaw), -EYES_BEHIND), v3(0, 0.22, 0));
    return eyes;
}

PlayerView hand_aim_player(const HandAim *aim)
{
    const Vec3 facing = v3_heading(aim->view.yaw);
    return (PlayerView){.visible = true,
                        .position = v3_flat(v3_add_scaled(aim->view.eye, facing, -HELD_AHEAD)),
                        .facing = facing,
                        .focus = aim->view.eye};
}

void hand_aim_hash_view(Hash *hash, const Viewpoint *view)
{
    hash_vec3(hash, view->eye);
    hash_vec3(hash, v3(view->yaw, view->pitch, view->lens));
}

void hand_aim_draw_arc(const World *world, Body body, double seconds, ShootoutFrame *view)
{
    enum { TICKS_AN_ARC_POINT = 6 };
    Impacts impacts;
    impacts.count = 0;
    for (int tick = 1; tick <= TICKS(seconds) && view->arc_count < MAX_ARC_POINTS; tick++) {
        world_step_ball(world, &body, &impacts);
        const bool last = impacts.count > 0 || (body.velocity.y < 0 && body.position.y < RIM_TOP);
        if (last || tick % TICKS_AN_ARC_POINT == 0) view->arc[view->arc_count++] = body.position;
        if (last) return;
    }
}
