#include "engine/input/controls.h"

static const double DRAG_GAIN = 2; /* a bat goes at full speed toward a place 1 / this metres off */

const GameControls DEFAULT_CONTROLS = {.map = &DEFAULT_ACTIONS, .read = controls_read_default};

Input controls_read_default(const InputContext *context)
{
    uint8_t buttons = 0;
    for (int action = INPUT_A; action <= INPUT_D; action++)
        if (context->actions[action] > 0) buttons |= (uint8_t)(BUTTON_A << (action - INPUT_A));
    if (context->actions[INPUT_DRAGS] > 0) {
        const Vec3 bat = context->frame->seats[context->seat].bat.position;
        const Vec3 way = v3_scale(v3_sub(controls_pointed_at(context, bat, V3_UP), bat), DRAG_GAIN);
        return input_moving(v3_limit(v3(clamp(way.x, -1, 1), 0, clamp(way.z, -1, 1)), 1), buttons);
    }
    const double right = controls_axis(context, INPUT_RIGHT, INPUT_LEFT),
                 up = controls_axis(context, INPUT_UP, INPUT_DOWN);
    return input_moving(controls_on_floor(context->pane, right, up), buttons);
}

Vec3 controls_on_floor(const Pane *pane, double right, double up)
{
    return v3_limit(v3_add_scaled(v3_scale(camera_right(&pane->camera), right), v3_heading(pane->camera.yaw), up), 1);
}

Vec3 controls_pointed_at(const InputContext *context, Vec3 on_plane, Vec3 normal)
{
    const Vec3 eye = context->pane->camera.eye;
    const bool drags = context->actions[INPUT_DRAGS] > 0;
    const Vec3 ray = pane_ray(context->pane, context->aspect, drags ? context->actions[INPUT_DRAG_X] : context->mouse.x,
                              drags ? context->actions[INPUT_DRAG_Y] : context->mouse.y);
    const double gap = v3_dot(v3_sub(on_plane, eye), normal);
    return v3_add_scaled(eye, ray, fabs(gap) / max(v3_dot(ray, normal) * sign_of(gap), 0.02));
}
