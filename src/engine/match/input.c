#include "engine/match/input.h"

int8_t input_axis(double value)
{
    return (int8_t)(sign_of(value) * floor(min(fabs(value), 1) * AXIS_FULL + 0.5));
}

Input input_moving(Vec3 direction, uint8_t buttons)
{
    return (Input){.buttons = buttons,
                   .move = {input_axis(direction.x), input_axis(direction.y), input_axis(direction.z)}};
}

static int16_t millimetres(double metres)
{
    return (int16_t)floor(clamp(metres * 1000, -INT16_MAX, INT16_MAX) + 0.5);
}

Input input_pointing(Input input, double first, double second)
{
    input.has_target = true;
    input.target[0] = millimetres(first);
    input.target[1] = millimetres(second);
    return input;
}

Controls input_controls(Input input, uint8_t held_before)
{
    return (Controls){
        .held = input.buttons,
        .pressed = (uint8_t)(input.buttons & ~held_before),
        .move = v3_limit(v3_scale(v3(input.move[0], input.move[1], input.move[2]), 1.0 / AXIS_FULL), 1),
        .turn = {clamp((double)input.turn[0] / AXIS_FULL, -1, 1), clamp((double)input.turn[1] / AXIS_FULL, -1, 1)},
        .has_target = input.has_target,
        .target = {input.target[0] / 1000.0, input.target[1] / 1000.0},
        .command = input.command,
        .value = input.value,
    };
}
