#include "game/input.h"

static int8_t axis_from(double value)
{
    return (int8_t)(sign_of(value) * floor(lesser(fabs(value), 1) * AXIS_FULL + 0.5));
}

Input input_moving(Vec3 direction, uint8_t buttons)
{
    return (Input){.buttons = buttons,
                   .move = {axis_from(direction.x), axis_from(direction.y), axis_from(direction.z)}};
}

Controls input_controls(Input input, uint8_t held_before)
{
    return (Controls){
        .held = input.buttons,
        .pressed = (uint8_t)(input.buttons & ~held_before),
        .move = v3_limit(v3_scale(v3(input.move[0], input.move[1], input.move[2]), 1.0 / AXIS_FULL), 1),
    };
}
