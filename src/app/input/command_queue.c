#include "app/input/command_queue.h"

#include "sports/interim.h"

static const double FIRST_REPEAT = 0.35, NEXT_REPEAT = 0.05; /* seconds */
static const PanelPress NOTHING = {.order = ORDER_NONE};
enum { BIG_STEP = 500, SMALL_STEP = 50, BIG_TURN = 1000, SMALL_TURN = 100 };

static const struct {
    SettingId key;
    PadPart job;
    Order order;
} PRACTICE_ORDERS[] = {
    {PRACTICE_SHOOT, PAD_BOTTOM, ORDER_SHOOT},        {PRACTICE_AIM, PAD_LEFT, ORDER_SWITCH_AIM},
    {PRACTICE_RESET, PAD_RIGHT, ORDER_RESET_BALL},    {PRACTICE_SAME_SPOT, PAD_TOP, ORDER_SAME_SPOT},
    {PRACTICE_ARC, PAD_LEFT_STICK, ORDER_SWITCH_ARC}, {PRACTICE_ORBIT, PAD_RIGHT_STICK, ORDER_SWITCH_ORBIT},
};

static PanelPress once(Order order, int value)
{
    return (PanelPress){order, value, false};
}

/* Up and right are positive. */
static PanelPress toward(Control way, Order along, int along_by, Order across, int across_by)
{
    const int sign = way == CONTROL_UP || way == CONTROL_RIGHT ? 1 : -1;
    return way == CONTROL_UP || way == CONTROL_DOWN ? (PanelPress){along, sign * along_by, true}
                                                    : (PanelPress){across, sign * across_by, true};
}

static PanelPress classic_action(SettingId action, bool shifted, bool camera_chosen)
{
    if (action < CLASSIC_AIM) {
        const bool small = action >= CLASSIC_NUDGE;
        const Control way = (Control)(action - (small ? CLASSIC_NUDGE : CLASSIC_STEP));
        const int step = small ? SMALL_STEP : BIG_STEP, turn = small ? SMALL_TURN : BIG_TURN;
        return shifted ? toward(way, ORDER_TILT_UP, turn, ORDER_TURN_RIGHT, turn)
                       : toward(way, ORDER_FORWARD, step, ORDER_RIGHT, step);
    }
    if (action == CLASSIC_SHOOT) return once(ORDER_SHOOT, 0);
    if (shifted) return NOTHING; /* it may be typing one of the characters that give orders */
    if (action < CLASSIC_SLOWER)
        return toward((Control)(action - CLASSIC_AIM), camera_chosen ? ORDER_RAISE : ORDER_AIM_UP,
                      camera_chosen ? 250 : 50, ORDER_AIM_RIGHT, 25);
    if (action <= CLASSIC_FASTER) return (PanelPress){ORDER_ADD_SPEED, action == CLASSIC_FASTER ? 50 : -50, true};
    if (action == CLASSIC_CREDIT) return once(ORDER_ADD_CREDIT, 0);
    if (action < CLASSIC_SPEED) return once(ORDER_DEMONSTRATE, (int)(action - CLASSIC_DEMONSTRATION));
    return once(ORDER_SET_SPEED, ((int)SLOWEST_SHOT + 1 + (int)(action - CLASSIC_SPEED)) * 1000);
}

static bool is_key(const LocalPlayers *local_players, Signal signal, SettingId action)
{
    return signal.key != SDL_SCANCODE_UNKNOWN && signal.key == settings_key(local_players->settings, action);
}

static bool does_job(const LocalPlayers *local_players, Signal signal, PadPart job)
{
    return signal.part != PAD_PARTS && signal.part == local_players->devices->all[signal.device].layout.parts[job];
}

/* These are read from keys and not as text, which would let an input method take the letters. */
static PanelPress character_order(Signal signal)
{
    static const struct {
        SDL_Keycode alone, with_shift;
        PanelPress press;
    } CHARACTERS[] = {
        {'!', '1', {ORDER_DEMONSTRATE, 0, false}},
        {'@', '2', {ORDER_DEMONSTRATE, 1, false}},
        {'#', '3', {ORDER_DEMONSTRATE, 2, false}},
        {'+', '=', {ORDER_ADD_CREDIT, 0, false}},
        {SDLK_KP_PLUS, SDLK_KP_PLUS, {ORDER_ADD_CREDIT, 0, false}},
    };
    for (int i = 0; i < COUNT_OF(CHARACTERS); i++)
        if (signal.symbol == (signal.shifted ? CHARACTERS[i].with_shift : CHARACTERS[i].alone))
            return CHARACTERS[i].press;
    return NOTHING;
}

static PanelPress classic_order(CommandQueue *command_queue, const Frame *frame, const LocalPlayers *local_players,
                                Signal signal)
{
    if (signal.kind == SIGNAL_CAMERA) return once(ORDER_CHOOSE, !any_shootout(frame)->camera_chosen);
    if (does_job(local_players, signal, PAD_TOP)) return once(ORDER_DEMONSTRATE, command_queue->demonstrations++ % 3);
    if (does_job(local_players, signal, PAD_RIGHT)) return once(ORDER_ADD_CREDIT, 0);
    const PanelPress by_character = character_order(signal);
    if (signal.shifted && by_character.order != ORDER_NONE) return by_character;
    for (SettingId action = CLASSIC_STEP; action < PRACTICE_ROLL; action++)
        if (is_key(local_players, signal, action))
            return classic_action(action, signal.shifted, any_shootout(frame)->camera_chosen);
    if (signal.kind != SIGNAL_CLICK) return by_character;
    command_queue->held = panel_press_at(local_players->devices->pointer.x, local_players->devices->pointer.y);
    command_queue->repeat_in = command_queue->held.order == ORDER_SET_SPEED ? 0 : FIRST_REPEAT;
    return command_queue->held;
}

PanelPress command_queue_translate(CommandQueue *command_queue, const Frame *frame, const LocalPlayers *local_players,
                                   Signal signal)
{
    PanelPress press =
        frame->game == GAME_CLASSIC ? classic_order(command_queue, frame, local_players, signal) : NOTHING;
    for (int i = 0; i < COUNT_OF(PRACTICE_ORDERS) && frame->game == GAME_PRACTICE; i++)
        if (is_key(local_players, signal, PRACTICE_ORDERS[i].key) ||
            does_job(local_players, signal, PRACTICE_ORDERS[i].job))
            press = once(PRACTICE_ORDERS[i].order, 0);
    return signal.repeated && !press.repeats ? NOTHING : press;
}

void command_queue_add(CommandQueue *command_queue, PanelPress order)
{
    if (command_queue->count < MAX_WAITING_ORDERS)
        command_queue->waiting[(command_queue->first + command_queue->count++) % MAX_WAITING_ORDERS] = order;
}

void command_queue_follow_mouse(CommandQueue *command_queue, const Devices *devices, double seconds)
{
    if (!devices->pointer.held) command_queue->held = NOTHING;
    command_queue->repeat_in -= seconds;
    if (!command_queue->held.repeats || command_queue->repeat_in > 0) return;
    command_queue->repeat_in = command_queue->held.order == ORDER_SET_SPEED ? NEXT_REPEAT / 4 : NEXT_REPEAT;
    if (command_queue->held.order == ORDER_SET_SPEED) command_queue->held.value = panel_speed_at(devices->pointer.x);
    command_queue_add(command_queue, command_queue->held);
}

PanelPress command_queue_take(CommandQueue *command_queue)
{
    if (command_queue->count == 0) return NOTHING;
    const PanelPress order = command_queue->waiting[command_queue->first];
    command_queue->first = (command_queue->first + 1) % MAX_WAITING_ORDERS;
    command_queue->count--;
    return order;
}
