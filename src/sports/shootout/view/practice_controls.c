/* Practice's controls: roll the ball, set the power and the spin, and shoot. */
#include "engine/input/controls.h"
#include "sports/shootout/view/view.h"

/* clang-format off */
enum {
    ROLL_UP, ROLL_LEFT, ROLL_DOWN, ROLL_RIGHT, MORE_POWER, LESS_POWER, LESS_SPIN, MORE_SPIN,
    SHOOT, SAME_SPOT, RESET, SWITCH_AIM, SWITCH_ARC, ORBIT, PRACTICE_ACTIONS
};
/* clang-format on */

static const InputAction ACTIONS[PRACTICE_ACTIONS] = {
    [ROLL_UP] = {.name = "up", .label = N_("Roll away"), .keys = {KEY_UP}, .pad = PAD_MOVE_UP},
    [ROLL_LEFT] = {.name = "left", .label = N_("Roll left"), .keys = {KEY_LEFT}, .pad = PAD_MOVE_LEFT},
    [ROLL_DOWN] = {.name = "down", .label = N_("Roll nearer"), .keys = {KEY_DOWN}, .pad = PAD_MOVE_DOWN},
    [ROLL_RIGHT] = {.name = "right", .label = N_("Roll right"), .keys = {KEY_RIGHT}, .pad = PAD_MOVE_RIGHT},
    [MORE_POWER] = {.name = "more_power", .label = N_("More power"), .keys = {KEY_W}, .pad = PAD_MORE},
    [LESS_POWER] = {.name = "less_power", .label = N_("Less power"), .keys = {KEY_S}, .pad = PAD_LESS},
    [LESS_SPIN] = {.name = "less_spin", .label = N_("Less backspin"), .keys = {KEY_A}, .pad = PAD_ZOOM_OUT},
    [MORE_SPIN] = {.name = "more_spin", .label = N_("More backspin"), .keys = {KEY_D}, .pad = PAD_ZOOM_IN},
    [SHOOT] = {.name = "shoot", .label = N_("Shoot"), .keys = {KEY_SPACE}, .pad = PAD_A},
    [SAME_SPOT] = {.name = "same_spot", .label = N_("Same spot"), .keys = {KEY_E}, .pad = PAD_EXTRA},
    [RESET] = {.name = "reset", .label = N_("Reset the ball"), .keys = {KEY_R}, .pad = PAD_C},
    [SWITCH_AIM] = {.name = "aim", .label = N_("Switch the aim"), .keys = {KEY_M}, .pad = PAD_B},
    [SWITCH_ARC] = {.name = "arc", .label = N_("Predicted arc"), .keys = {KEY_P}, .pad = PAD_MOVE_CLICK},
    [ORBIT] = {.name = "orbit", .label = N_("Orbit camera"), .keys = {KEY_O}, .pad = PAD_LOOK_CLICK},
};

static const LegendLine LEGEND[] = {
    {.label = N_("Roll"), .count = 4, .actions = {ROLL_UP, ROLL_LEFT, ROLL_DOWN, ROLL_RIGHT}},
    {.label = N_("Power"), .count = 2, .actions = {MORE_POWER, LESS_POWER}},
    {.label = N_("Backspin"), .count = 2, .actions = {LESS_SPIN, MORE_SPIN}},
    {.label = N_("Shoot"), .count = 1, .actions = {SHOOT}},
    {.label = N_("Same spot"), .count = 1, .actions = {SAME_SPOT}},
    {.label = N_("Reset"), .count = 1, .actions = {RESET}},
    {.label = N_("Aim"), .count = 1, .actions = {SWITCH_AIM}},
    {.label = N_("Arc"), .count = 1, .actions = {SWITCH_ARC}},
    {.label = N_("Orbit"), .count = 1, .actions = {ORBIT}},
    {0},
};

static const TouchButton TOUCH_BUTTONS[] = {
    {.label = N_("Shoot"), .action = SHOOT},
    {.label = N_("Power"), .action = LESS_POWER, .sign = "−"},
    {.label = N_("Power"), .action = MORE_POWER, .sign = "+"},
    {.label = N_("Same spot"), .action = SAME_SPOT},
    {.label = N_("Backspin"), .action = LESS_SPIN, .sign = "−"},
    {.label = N_("Backspin"), .action = MORE_SPIN, .sign = "+"},
    {.label = N_("Reset"), .action = RESET},
    {.label = N_("Aim"), .action = SWITCH_AIM},
    {.label = N_("Arc"), .action = SWITCH_ARC},
    {0},
};

static const ActionMap MAP = {
    .group = "practice",
    .title = N_("Practice keys"),
    .actions = ACTIONS,
    .count = PRACTICE_ACTIONS,
    .key_legend = LEGEND,
    .pad_legend = LEGEND,
    .touch_buttons = TOUCH_BUTTONS,
};

/* The shot comes as a command, so that it keeps its place among the others. */
static Input read_input(const InputContext *context)
{
    const Vec3 roll = controls_on_floor(context->pane, controls_axis(context, ROLL_RIGHT, ROLL_LEFT),
                                        controls_axis(context, ROLL_UP, ROLL_DOWN));
    const Vec3 ahead = v3_scale(v3_heading(context->pane->camera.yaw), 30);
    Input input = input_moving(roll, context->command.id == CMD_SHOOT ? BUTTON_A : 0);
    input.turn[0] = input_axis(controls_axis(context, MORE_POWER, LESS_POWER));
    input.turn[1] = input_axis(controls_axis(context, MORE_SPIN, LESS_SPIN));
    return input_pointing(input, ahead.x, ahead.z);
}

static Command command_for(const Frame *frame, Press press)
{
    static const Command COMMANDS[PRACTICE_ACTIONS] = {
        [SHOOT] = {.id = CMD_SHOOT},           [SAME_SPOT] = {.id = CMD_SAME_SPOT},
        [RESET] = {.id = CMD_RESET_BALL},      [SWITCH_AIM] = {.id = CMD_SWITCH_AIM},
        [SWITCH_ARC] = {.id = CMD_SWITCH_ARC}, [ORBIT] = {.request = REQUEST_ORBIT_CAMERA},
    };
    (void)frame;
    return COMMANDS[press.action];
}

const GameControls PRACTICE_CONTROLS = {.map = &MAP, .read = read_input, .press = command_for};
