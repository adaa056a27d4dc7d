/* Classic's keys and panel give commands, to whoever has the turn. A pad's sticks and triggers are analogue. */
#include "engine/input/controls.h"
#include "sports/shootout/view/panel.h"
#include "sports/shootout/view/view.h"

/* clang-format off */
enum {
    STEP_UP, STEP_LEFT, STEP_DOWN, STEP_RIGHT,
    NUDGE_UP, NUDGE_LEFT, NUDGE_DOWN, NUDGE_RIGHT,
    AIM_UP, AIM_LEFT, AIM_DOWN, AIM_RIGHT,
    SLOWER, FASTER, SHOOT, CREDIT, DEMO_SWISH, DEMO_BANK, DEMO_LONG,
    FIRST_SPEED, LAST_SPEED = FIRST_SPEED + 8,
    WALK_UP, WALK_LEFT, WALK_DOWN, WALK_RIGHT,
    LOOK_UP, LOOK_LEFT, LOOK_DOWN, LOOK_RIGHT,
    MORE_SPEED, LESS_SPEED, ZOOM_OUT, ZOOM_IN, PAD_SHOOT, NEXT_DEMO, CHOOSE,
};
/* clang-format on */

static const InputAction ACTIONS[] = {
    [STEP_UP] = {.name = "forward", .label = N_("Step forward"), .keys = {KEY_E}},
    [STEP_LEFT] = {.name = "left", .label = N_("Step left"), .keys = {KEY_S}},
    [STEP_DOWN] = {.name = "back", .label = N_("Step back"), .keys = {KEY_D}},
    [STEP_RIGHT] = {.name = "right", .label = N_("Step right"), .keys = {KEY_F}},
    [NUDGE_UP] = {.name = "nudge_forward", .label = N_("Nudge forward"), .keys = {KEY_I}},
    [NUDGE_LEFT] = {.name = "nudge_left", .label = N_("Nudge left"), .keys = {KEY_J}},
    [NUDGE_DOWN] = {.name = "nudge_back", .label = N_("Nudge back"), .keys = {KEY_K}},
    [NUDGE_RIGHT] = {.name = "nudge_right", .label = N_("Nudge right"), .keys = {KEY_L}},
    [AIM_UP] = {.name = "aim_up", .label = N_("Aim up"), .keys = {KEY_UP}},
    [AIM_LEFT] = {.name = "aim_left", .label = N_("Aim left"), .keys = {KEY_LEFT}},
    [AIM_DOWN] = {.name = "aim_down", .label = N_("Aim down"), .keys = {KEY_DOWN}},
    [AIM_RIGHT] = {.name = "aim_right", .label = N_("Aim right"), .keys = {KEY_RIGHT}},
    [SLOWER] = {.name = "slower", .label = N_("A little slower"), .keys = {KEY_COMMA}},
    [FASTER] = {.name = "faster", .label = N_("A little faster"), .keys = {KEY_PERIOD}},
    [SHOOT] = {.name = "shoot", .label = N_("Shoot, pick up"), .keys = {KEY_SPACE}},
    [CREDIT] = {.name = "credit", .label = N_("Add a credit"), .keys = {KEY_F8}, .pad = PAD_C, .character = '+'},
    [DEMO_SWISH] = {.name = "swish", .label = N_("Demo swish"), .keys = {KEY_F5}, .character = '!'},
    [DEMO_BANK] = {.name = "bank", .label = N_("Demo bank"), .keys = {KEY_F6}, .character = '@'},
    [DEMO_LONG] = {.name = "long", .label = N_("Demo long shot"), .keys = {KEY_F7}, .character = '#'},
    [FIRST_SPEED] = {.name = "speed1", .label = N_("5 m/s"), .keys = {KEY_1}},
    {.name = "speed2", .label = N_("6 m/s"), .keys = {KEY_2}},
    {.name = "speed3", .label = N_("7 m/s"), .keys = {KEY_3}},
    {.name = "speed4", .label = N_("8 m/s"), .keys = {KEY_4}},
    {.name = "speed5", .label = N_("9 m/s"), .keys = {KEY_5}},
    {.name = "speed6", .label = N_("10 m/s"), .keys = {KEY_6}},
    {.name = "speed7", .label = N_("11 m/s"), .keys = {KEY_7}},
    {.name = "speed8", .label = N_("12 m/s"), .keys = {KEY_8}},
    {.name = "speed9", .label = N_("13 m/s"), .keys = {KEY_9}},
    [WALK_UP] = {.pad = PAD_MOVE_UP},
    [WALK_LEFT] = {.pad = PAD_MOVE_LEFT},
    [WALK_DOWN] = {.pad = PAD_MOVE_DOWN},
    [WALK_RIGHT] = {.pad = PAD_MOVE_RIGHT},
    [LOOK_UP] = {.pad = PAD_LOOK_UP},
    [LOOK_LEFT] = {.pad = PAD_LOOK_LEFT},
    [LOOK_DOWN] = {.pad = PAD_LOOK_DOWN},
    [LOOK_RIGHT] = {.pad = PAD_LOOK_RIGHT},
    [MORE_SPEED] = {.pad = PAD_MORE},
    [LESS_SPEED] = {.pad = PAD_LESS},
    [ZOOM_OUT] = {.pad = PAD_ZOOM_OUT},
    [ZOOM_IN] = {.pad = PAD_ZOOM_IN},
    [PAD_SHOOT] = {.pad = PAD_A},
    [NEXT_DEMO] = {.pad = PAD_EXTRA},
    [CHOOSE] = {.pad = PAD_CAMERA},
};

static const LegendLine KEY_LEGEND[] = {
    {.label = N_("Step"), .count = 4, .actions = {STEP_UP, STEP_LEFT, STEP_DOWN, STEP_RIGHT}},
    {.label = N_("Nudge"), .count = 4, .actions = {NUDGE_UP, NUDGE_LEFT, NUDGE_DOWN, NUDGE_RIGHT}},
    {.label = N_("Turn with those")},
    {.label = N_("Aim"), .count = 4, .actions = {AIM_UP, AIM_LEFT, AIM_DOWN, AIM_RIGHT}},
    {.label = N_("Speed"), .count = 2, .actions = {FIRST_SPEED, LAST_SPEED}, .is_range = true},
    {.label = N_("Finer"), .count = 2, .actions = {SLOWER, FASTER}},
    {.label = N_("Shoot"), .count = 1, .actions = {SHOOT}},
    {.label = N_("Demos"), .count = 3, .actions = {DEMO_SWISH, DEMO_BANK, DEMO_LONG}},
    {.label = N_("Credit"), .count = 1, .actions = {CREDIT}},
    {0},
};

static const LegendLine PAD_LEGEND[] = {
    {.label = N_("Walk"), .count = 1, .actions = {WALK_UP}},
    {.label = N_("Turn, aim"), .count = 1, .actions = {LOOK_UP}},
    {.label = N_("Speed"), .count = 2, .actions = {MORE_SPEED, LESS_SPEED}},
    {.label = N_("Zoom"), .count = 2, .actions = {ZOOM_OUT, ZOOM_IN}},
    {.label = N_("Shoot"), .count = 1, .actions = {PAD_SHOOT}},
    {.label = N_("Demos"), .count = 1, .actions = {NEXT_DEMO}},
    {.label = N_("Credit"), .count = 1, .actions = {CREDIT}},
    {.label = N_("Player or camera"), .count = 1, .actions = {CHOOSE}},
    {0},
};

static const TouchButton TOUCH_BUTTONS[] = {
    {.label = N_("Shoot"), .action = SHOOT},
    {.label = N_("Speed"), .action = LESS_SPEED, .sign = "−"},
    {.label = N_("Speed"), .action = MORE_SPEED, .sign = "+"},
    {.label = N_("Demos"), .action = NEXT_DEMO},
    {.label = N_("Zoom"), .action = ZOOM_OUT, .sign = "−"},
    {.label = N_("Zoom"), .action = ZOOM_IN, .sign = "+"},
    {.label = N_("Credit"), .action = CREDIT},
    {.label = N_("Player or camera"), .action = CHOOSE},
    {0},
};

static const ActionMap MAP = {
    .group = "classic",
    .title = N_("Classic keys"),
    .actions = ACTIONS,
    .count = COUNT_OF(ACTIONS),
    .key_legend = KEY_LEGEND,
    .pad_legend = PAD_LEGEND,
    .touch_buttons = TOUCH_BUTTONS,
};

static Input read_input(const InputContext *context)
{
    enum { SPEED_PER_TICK = 12, TICKS_PER_ZOOM = 4 };
    const Pane *pane = &context->panes[shootout_frame(context->frame)->camera_chosen && context->pane_count > 1];
    const Vec3 walk = controls_on_floor(pane, controls_axis(context, WALK_RIGHT, WALK_LEFT),
                                        controls_axis(context, WALK_UP, WALK_DOWN));
    Input input = input_moving(walk, context->actions[PAD_SHOOT] > 0 ? BUTTON_A : 0);
    input.turn[0] = input_axis(controls_axis(context, LOOK_UP, LOOK_DOWN));
    input.turn[1] = input_axis(controls_axis(context, LOOK_RIGHT, LOOK_LEFT));

    const double speed = controls_axis(context, MORE_SPEED, LESS_SPEED),
                 zoom = controls_axis(context, ZOOM_IN, ZOOM_OUT);
    const bool zooms = zoom != 0 && TICKS(context->frame->time) % TICKS_PER_ZOOM == 0;
    input.command = speed != 0 ? CMD_ADD_SPEED : zooms ? CMD_ZOOM_IN : CMD_NONE;
    input.value = (int16_t)(speed != 0 ? round(speed * SPEED_PER_TICK) : zoom);
    return input;
}

/* For one of four directions, in the order up, left, down, right. Up and right are positive. */
static Command directed(int direction, ShootoutCommand vertical, int vertical_step, ShootoutCommand sideways,
                        int sideways_step)
{
    const int sign = direction == INPUT_UP || direction == INPUT_RIGHT ? 1 : -1;
    if (direction == INPUT_UP || direction == INPUT_DOWN)
        return (Command){.id = (int)vertical, .value = sign * vertical_step, .repeats = true};
    return (Command){.id = (int)sideways, .value = sign * sideways_step, .repeats = true};
}

static Command command_for(const Frame *frame, Press press)
{
    const int action = press.action;
    const bool camera_chosen = shootout_frame(frame)->camera_chosen;
    if (action <= NUDGE_RIGHT) {
        const int direction = (action - STEP_UP) % 4, step = action >= NUDGE_UP ? 50 : 500;
        return press.shifted ? directed(direction, CMD_TILT_UP, 2 * step, CMD_TURN_RIGHT, 2 * step)
                             : directed(direction, CMD_FORWARD, step, CMD_RIGHT, step);
    }
    if (action == SHOOT) return (Command){.id = CMD_SHOOT};
    if (action == CHOOSE) return (Command){.id = CMD_CHOOSE, .value = !camera_chosen};
    if (action == NEXT_DEMO) return (Command){.id = CMD_DEMONSTRATE, .value = press.earlier % 3};
    if (press.shifted || action > LAST_SPEED) return (Command){0};
    if (action <= AIM_RIGHT)
        return directed(action - AIM_UP, camera_chosen ? CMD_RAISE : CMD_AIM_UP, camera_chosen ? 250 : 50,
                        CMD_AIM_RIGHT, 25);
    if (action <= FASTER) return (Command){.id = CMD_ADD_SPEED, .value = action == FASTER ? 50 : -50, .repeats = true};
    if (action == CREDIT) return (Command){.id = CMD_ADD_CREDIT};
    if (action <= DEMO_LONG) return (Command){.id = CMD_DEMONSTRATE, .value = action - DEMO_SWISH};
    return (Command){.id = CMD_SET_SPEED, .value = ((int)SLOWEST_SHOT + 1 + action - FIRST_SPEED) * 1000};
}

static Command click(double pointer_x, double pointer_y)
{
    const PanelPress press = panel_press_at(pointer_x, pointer_y);
    if (press.command == CMD_NEW_GAME) return (Command){.request = REQUEST_NEW_GAME};
    if (press.command == CMD_QUIT) return (Command){.request = REQUEST_QUIT};
    return (Command){.id = (int)press.command,
                     .value = press.value,
                     .repeats = press.repeats,
                     .value_at = press.command == CMD_SET_SPEED ? panel_speed_at : NULL};
}

static const Popup *right_click(double pointer_x, double pointer_y)
{
    static const Popup SETTINGS = {.shows_settings = true};
    static const Popup SUBJECT = {.count = 2,
                                  .rows = {{.label = N_("Player"), .command = {.id = CMD_CHOOSE, .value = 0}},
                                           {.label = N_("Camera"), .command = {.id = CMD_CHOOSE, .value = 1}}}};
    return pointer_y < CLASSIC_VIEW_HEIGHT ? &SETTINGS : pointer_x < CLASSIC_ROOF_WIDTH ? &SUBJECT : NULL;
}

const GameControls CLASSIC_CONTROLS = {
    .map = &MAP, .read = read_input, .press = command_for, .click = click, .right_click = right_click};
