#include "sports/basketball/view/scene.h"

void basketball_pose(Pose *pose, const PlayerView *player, Vec3 ball)
{
    const double reach = BASKETBALL_RADIUS + 0.04;
    pose->hands_pinned =
        player->action == ACTION_CARRY || player->action == ACTION_WIND_UP || player->action == ACTION_FOLLOW_THROUGH;
    if (player->action == ACTION_CARRY) {
        pose->hands[0] = v3_at_height(ball, max(ball.y + reach, 0.72));
    } else if (player->action == ACTION_WIND_UP) {
        const double dip = sin(PI * ramp(player->phase, 0, 0.55)), raised = ease(player->phase, 0.3, 0.8);
        pose_bend(pose, 0.2 * dip, v3_scale(pose->facing, 0.25 * dip - 0.1 * raised));
        pose->hands[0] =
            v3_add_scaled(ball, v3_unit_or(pose_near(pose, 1 - 0.8 * raised, -raised, -0.5 * raised), V3_X), reach);
        pose->hands[1] = v3_add_scaled(ball, pose_right(pose), -reach);
    } else if (player->action == ACTION_FOLLOW_THROUGH) {
        const double held = ease(player->phase, 1, 0.65), flick = ease(player->phase, 0, 0.3);
        pose->hands[0] =
            v3_lerp(pose->hands[0], v3_add(ball, pose_near(pose, 0.08, -reach - 0.06 * flick, 0.04 * flick)), held);
        pose->hands[1] = v3_lerp(pose->hands[1], pose_near(pose, -0.36, 1.35, 0.25), held);
    }
    if (player->action != ACTION_CARRY) pose->gaze = v3_at_height(pose->facing, 0.2);
    for (int limb = 0; limb < 2 && player->position.y > player->ground; limb++)
        pose->feet[limb] = pose_near(pose, limb_side(limb) * 0.12,
                                     0.04 + 0.16 * limb * ramp(player->position.y, 0, 0.4), -0.05 - 0.12 * limb);
}

void basketball_hang_nets(Effects *effects)
{
    net_hang(&effects_hoops(effects)->nets[0], v3(-RIM_X, RIM_Y, 0));
    net_hang(&effects_hoops(effects)->nets[1], v3(RIM_X, RIM_Y, 0));
}

void basketball_tick_nets(Effects *effects, const Frame *frame)
{
    Hoops *hoops = effects_hoops(effects);
    for (int end = 0; end < 2; end++) {
        const double rattle = hoops->rattles[end] = approach(hoops->rattles[end], 0, 1.1 * TICK_SECONDS);
        hoops->nets[end].ring.y = RIM_Y - 0.17 * square(rattle) * cos(34 * (1 - rattle));
        net_tick(&hoops->nets[end], frame->balls);
    }
}

void basketball_show_event(Effects *effects, const Event *event)
{
    if (event->kind == EVENT_IGNITE) effects_ripple(effects, event->position, V3_UP, COLOUR_FIRE, 2.2);
}

void basketball_show_bounce(Effects *effects, const Frame *frame, const Event *event, Vec3 point, double impact)
{
    (void)frame, (void)impact;
    if (event->surface == SURFACE_RIM || event->surface == SURFACE_BALL)
        effects_sparks(effects, point, event->normal, COLOUR_GOLD, 6, 2.5);
}

void basketball_add_nets(Actors *actors, const Scene *scene)
{
    for (int end = 0; end < 2; end++) {
        const Net *net = &effects_hoops(&scene->state->effects)->nets[end];
        net_draw(net, &actors->sprites.mesh, scene->camera->eye);
        net_draw(net, &actors->shadow_sprites.mesh, v3_add_scaled(net->ring, scene->sun, 2));
    }
}

Vec3 basketball_shadow_centre(const Frame *frame)
{
    return v3(clamp(round(frame->balls[0].position.x / 4) * 4, -8, 8), 0, 0);
}
