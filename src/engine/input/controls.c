#include "engine/input/controls.h"

const GameControls DEFAULT_CONTROLS = {.map = &DEFAULT_ACTIONS, .read = controls_read_default};

Input controls_read_default(const InputContext *context)
{
    uint8_t buttons = 0;
    for (int action = INPUT_A; action <= INPUT_D; action++)
        if (context->actions[action] > 0) buttons |= (uint8_t)(BUTTON_A << (action - INPUT_A));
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
    const Vec3 ray = pane_ray(context->pane, context->aspect, context->mouse.x, context->mouse.y);
    const double gap = v3_dot(v3_sub(on_plane, eye), normal);
    return v3_add_scaled(eye, ray, fabs(gap) / max(v3_dot(ray, normal) * sign_of(gap), 0.02));
}
