/* The open court's rackets. The third and fourth have no keys by default, and need a pad. */
#include "engine/input/controls.h"
#include "sports/squash/view/view.h"

enum { FORWARD, BACK, LEFT, RIGHT, RAISE, LOWER, TIP_UP, TIP_DOWN, TURN_LEFT, TURN_RIGHT };

static const InputAction ACTIONS[] = {
    [FORWARD] = {.name = "forward",
                 .label = N_("Forward"),
                 .keys = {KEY_W, KEY_8},
                 .pad = PAD_MOVE_UP,
                 .spare_keys = {[1] = KEY_UP}},
    [BACK] = {.name = "back",
              .label = N_("Backward"),
              .keys = {KEY_S, KEY_5},
              .pad = PAD_MOVE_DOWN,
              .spare_keys = {[1] = KEY_DOWN}},
    [LEFT] = {.name = "left",
              .label = N_("Left"),
              .keys = {KEY_A, KEY_4},
              .pad = PAD_MOVE_LEFT,
              .spare_keys = {[1] = KEY_LEFT}},
    [RIGHT] = {.name = "right",
               .label = N_("Right"),
               .keys = {KEY_D, KEY_6},
               .pad = PAD_MOVE_RIGHT,
               .spare_keys = {[1] = KEY_RIGHT}},
    [RAISE] = {.name = "up", .label = N_("Up"), .keys = {KEY_Q, KEY_7}, .pad = PAD_MORE},
    [LOWER] = {.name = "down", .label = N_("Down"), .keys = {KEY_E, KEY_9}, .pad = PAD_LESS},
    [TIP_UP] = {.name = "tip_up", .label = N_("Tip up"), .keys = {KEY_C, KEY_O}, .pad = PAD_LOOK_UP},
    [TIP_DOWN] = {.name = "tip_down", .label = N_("Tip down"), .keys = {KEY_V, KEY_P}, .pad = PAD_LOOK_DOWN},
    [TURN_LEFT] = {.name = "turn_left",
                   .label = N_("Turn left"),
                   .keys = {KEY_B, KEY_LEFT_BRACKET},
                   .pad = PAD_LOOK_LEFT},
    [TURN_RIGHT] = {.name = "turn_right",
                    .label = N_("Turn right"),
                    .keys = {KEY_N, KEY_RIGHT_BRACKET},
                    .pad = PAD_LOOK_RIGHT},
};

static const LegendLine KEY_LEGEND[] = {
    {.label = N_("Move"), .count = 4, .actions = {FORWARD, LEFT, BACK, RIGHT}},
    {.label = N_("Up, down"), .count = 2, .actions = {RAISE, LOWER}},
    {.label = N_("Tip"), .count = 2, .actions = {TIP_UP, TIP_DOWN}},
    {.label = N_("Turn"), .count = 2, .actions = {TURN_LEFT, TURN_RIGHT}},
    {0},
};

static const LegendLine PAD_LEGEND[] = {
    {.label = N_("Move"), .count = 1, .actions = {FORWARD}},
    {.label = N_("Up, down"), .count = 2, .actions = {RAISE, LOWER}},
    {.label = N_("Tip, turn"), .count = 1, .actions = {TIP_UP}},
    {0},
};

static const TouchButton TOUCH_BUTTONS[] = {
    {.label = N_("Up"), .action = RAISE, .sign = "↑"},
    {.label = N_("Down"), .action = LOWER, .sign = "↓"},
    {0},
};

static const ActionMap MAP = {
    .group = "racket",
    .title = N_("Rackets"),
    .actions = ACTIONS,
    .count = COUNT_OF(ACTIONS),
    .per_player = true,
    .swap_notice = N_("Swapped with “%s” of racket %d"),
    .digits_on_keypad = true,
    .key_legend = KEY_LEGEND,
    .pad_legend = PAD_LEGEND,
    .touch_buttons = TOUCH_BUTTONS,
};

static Input read_input(const InputContext *context)
{
    const Vec3 move =
        controls_on_floor(context->pane, controls_axis(context, RIGHT, LEFT), controls_axis(context, FORWARD, BACK));
    Input input = input_moving(v3_at_height(move, controls_axis(context, RAISE, LOWER)), 0);
    input.turn[0] = input_axis(controls_axis(context, TIP_UP, TIP_DOWN));
    input.turn[1] = input_axis(controls_axis(context, TURN_LEFT, TURN_RIGHT));
    if (context->options[OPEN_MOUSE] != context->seat + 1 || !context->mouse.has_moved) return input;
    const Vec3 target = controls_pointed_at(context, V3_ZERO, V3_UP);
    return input_pointing(input, target.x, target.z);
}

const GameControls OPEN_CONTROLS = {.map = &MAP, .read = read_input};
