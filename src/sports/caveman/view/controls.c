/* The default controls, with automatic turbo for those who want it. */
#include "engine/input/controls.h"
#include "sports/caveman/view/view.h"

/* It leaves enough in the meter for an attack, and does not start again until it has some to spend. */
static Input read_input(const InputContext *context)
{
    const CavemanSeat *caveman = &caveman_frame(context->frame)->cavemen[context->seat];
    Input input = controls_read_default(context);
    if (context->player_options[CAVEMAN_AUTO_TURBO] != 0 && caveman->turbo > (caveman->sprinting ? 0.32 : 0.7))
        input.buttons |= BUTTON_D;
    return input;
}

const GameControls CAVEMAN_CONTROLS = {.map = &DEFAULT_ACTIONS, .read = read_input};
