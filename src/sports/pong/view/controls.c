/* In the tunnel a paddle moves across and up. A finger can drag it; so can the mouse, whose button is A. */
#include "engine/input/controls.h"
#include "sports/pong/view/view.h"

static Input read_input(const InputContext *context)
{
    const double right =
        sign_of(camera_right(&context->pane->camera).x) * controls_axis(context, INPUT_RIGHT, INPUT_LEFT);
    const Vec3 move = v3(right, controls_axis(context, INPUT_UP, INPUT_DOWN), 0);
    Input input = input_moving(v3_limit(move, 1), controls_read_default(context).buttons);
    if (!context->mouse.is_in_hand && context->actions[INPUT_DRAGS] == 0) return input;
    if (context->mouse.is_in_hand && context->mouse.is_down) input.buttons |= BUTTON_A;
    const Vec3 target = controls_pointed_at(context, v3_scale(table_side(context->seat), TUNNEL_HALF_Z), V3_Z);
    return input_pointing(input, target.x, target.y);
}

const GameControls TUNNEL_CONTROLS = {.map = &DEFAULT_ACTIONS, .read = read_input};
