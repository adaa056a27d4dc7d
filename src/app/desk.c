#include "app/desk.h"

#include <stdio.h>

#define KEY(name) SDL_SCANCODE_##name
#define PAD(name) SDL_CONTROLLER_BUTTON_##name

static const double FIRST_REPEAT = 0.35, NEXT_REPEAT = 0.05; /* seconds */
static const PanelPress NOTHING = {.order = ORDER_NONE};
enum { BIG_STEP = 500, SMALL_STEP = 50, BIG_TURN = 1000, SMALL_TURN = 100 };

typedef struct {
    SDL_Scancode key;
    PanelPress plain, shifted;
} KeyOrder;

/* Forward, back, left and right; and with Shift, up, down, left and right. */
#define MOVES(forward, back, left, right, step, turn)                                 \
    {KEY(forward), {ORDER_FORWARD, step, true}, {ORDER_TILT_UP, turn, true}},         \
        {KEY(back), {ORDER_FORWARD, -(step), true}, {ORDER_TILT_UP, -(turn), true}},  \
        {KEY(left), {ORDER_RIGHT, -(step), true}, {ORDER_TURN_RIGHT, -(turn), true}}, \
    {                                                                                 \
        KEY(right), {ORDER_RIGHT, step, true},                                        \
        {                                                                             \
            ORDER_TURN_RIGHT, turn, true                                              \
        }                                                                             \
    }

static const KeyOrder CLASSIC_KEYS[] = {
    MOVES(E, D, S, F, BIG_STEP, BIG_TURN),
    MOVES(I, K, J, L, SMALL_STEP, SMALL_TURN),
    {KEY(UP), .plain = {ORDER_AIM_UP, 50, true}},
    {KEY(DOWN), .plain = {ORDER_AIM_UP, -50, true}},
    {KEY(LEFT), .plain = {ORDER_AIM_RIGHT, -25, true}},
    {KEY(RIGHT), .plain = {ORDER_AIM_RIGHT, 25, true}},
    {KEY(COMMA), .plain = {ORDER_ADD_SPEED, -50, true}},
    {KEY(PERIOD), .plain = {ORDER_ADD_SPEED, 50, true}},
    {KEY(SPACE), {ORDER_SHOOT, 0, false}, {ORDER_SHOOT, 0, false}},
    {KEY(F5), .plain = {ORDER_DEMONSTRATE, 0, false}},
    {KEY(F6), .plain = {ORDER_DEMONSTRATE, 1, false}},
    {KEY(F7), .plain = {ORDER_DEMONSTRATE, 2, false}},
};

static const struct {
    SDL_Scancode key;
    SDL_GameControllerButton button;
    Order order;
} PRACTICE_ORDERS[] = {
    {KEY(M), PAD(X), ORDER_SWITCH_AIM},
    {KEY(R), PAD(B), ORDER_RESET_BALL},
    {KEY(E), PAD(Y), ORDER_SAME_SPOT},
    {KEY(P), PAD(LEFTSTICK), ORDER_SWITCH_ARC},
    {KEY(O), PAD(RIGHTSTICK), ORDER_SWITCH_ORBIT},
};

static PanelPress once(Order order, int value)
{
    return (PanelPress){order, value, false};
}

static PanelPress classic_key(const Frame *frame, Signal signal)
{
    if (signal.key >= KEY(1) && signal.key <= KEY(9) && !signal.shifted)
        return once(ORDER_SET_SPEED, (int)(SLOWEST_SHOT + 1 + (int)(signal.key - KEY(1))) * 1000);
    for (const KeyOrder *row = CLASSIC_KEYS; row < CLASSIC_KEYS + COUNT_OF(CLASSIC_KEYS); row++) {
        if (row->key != signal.key) continue;
        const PanelPress press = signal.shifted ? row->shifted : row->plain;
        const bool lifts_camera = press.order == ORDER_AIM_UP && frame->shootout.camera_chosen;
        return lifts_camera ? (PanelPress){ORDER_RAISE, press.value > 0 ? 250 : -250, true} : press;
    }
    return NOTHING;
}

static PanelPress classic_order(Desk *desk, const Frame *frame, const Devices *devices, Signal signal)
{
    switch (signal.typed) {
    case '!': return once(ORDER_DEMONSTRATE, 0);
    case '@': return once(ORDER_DEMONSTRATE, 1);
    case '#': return once(ORDER_DEMONSTRATE, 2);
    case '+': return once(ORDER_ADD_CREDIT, 0);
    default: break;
    }
    if (signal.kind == SIGNAL_CAMERA) return once(ORDER_CHOOSE, !frame->shootout.camera_chosen);
    if (signal.from_pad && signal.button == PAD(Y)) return once(ORDER_DEMONSTRATE, desk->demonstrations++ % 3);
    if (signal.from_pad && signal.button == PAD(B)) return once(ORDER_ADD_CREDIT, 0);
    if (signal.kind != SIGNAL_CLICK) return classic_key(frame, signal);
    desk->held = panel_press_at(devices->pointer.x, devices->pointer.y);
    desk->repeat_in = desk->held.order == ORDER_SET_SPEED ? 0 : FIRST_REPEAT;
    return desk->held;
}

PanelPress desk_translate(Desk *desk, const Frame *frame, const Devices *devices, Signal signal)
{
    PanelPress press = frame->game == GAME_CLASSIC ? classic_order(desk, frame, devices, signal) : NOTHING;
    for (int i = 0; i < COUNT_OF(PRACTICE_ORDERS) && frame->game == GAME_PRACTICE; i++)
        if (signal.from_pad ? signal.button == PRACTICE_ORDERS[i].button : signal.key == PRACTICE_ORDERS[i].key)
            press = once(PRACTICE_ORDERS[i].order, 0);
    return signal.repeated && !press.repeats ? NOTHING : press;
}

void desk_add(Desk *desk, PanelPress order)
{
    if (desk->count < MAX_WAITING_ORDERS) desk->waiting[(desk->first + desk->count++) % MAX_WAITING_ORDERS] = order;
}

void desk_follow_mouse(Desk *desk, const Devices *devices, double seconds)
{
    if (!devices->pointer.held) desk->held = NOTHING;
    desk->repeat_in -= seconds;
    if (!desk->held.repeats || desk->repeat_in > 0) return;
    desk->repeat_in = desk->held.order == ORDER_SET_SPEED ? NEXT_REPEAT / 4 : NEXT_REPEAT;
    if (desk->held.order == ORDER_SET_SPEED) desk->held.value = panel_speed_at(devices->pointer.x);
    desk_add(desk, desk->held);
}

PanelPress desk_take(Desk *desk)
{
    if (desk->count == 0) return NOTHING;
    const PanelPress order = desk->waiting[desk->first];
    desk->first = (desk->first + 1) % MAX_WAITING_ORDERS;
    desk->count--;
    return order;
}

/* Keys are listed by position and labelled from the layout in use. `text` is for what has no one position. */
typedef struct {
    const char *action, *text;
    SDL_Scancode keys[4];
} Legend;

static const Legend CLASSIC_LEGEND[] = {
    {"Step", .keys = {KEY(E), KEY(S), KEY(D), KEY(F)}},
    {"Nudge", .keys = {KEY(I), KEY(J), KEY(K), KEY(L)}},
    {"Turn with those", .text = "Shift"},
    {"Aim", .text = "Arrows"},
    {"Speed", .text = "1–9"},
    {"Finer", .keys = {KEY(COMMA), KEY(PERIOD)}},
    {"Shoot", .keys = {KEY(SPACE)}},
    {"Demos", .text = "F5–F7"},
    {"Credit", .text = "+"},
};

static const Legend PRACTICE_LEGEND[] = {
    {"Roll", .text = "Arrows"},      {"Power", .keys = {KEY(W), KEY(S)}}, {"Backspin", .keys = {KEY(A), KEY(D)}},
    {"Shoot", .keys = {KEY(SPACE)}}, {"Same spot", .keys = {KEY(E)}},     {"Reset", .keys = {KEY(R)}},
    {"Aim", .keys = {KEY(M)}},       {"Arc", .keys = {KEY(P)}},           {"Orbit", .keys = {KEY(O)}},
};

static void list_pad_controls(GameKind game, const Devices *devices, int device, SeatLabels *labels)
{
    const bool classic = game == GAME_CLASSIC;
    seat_labels_add(labels, "Stick", classic ? "Walk" : "Roll");
    if (classic) seat_labels_add(labels, "Right stick", "Turn, aim");
    seat_labels_add(labels, "Triggers", classic ? "Speed" : "Power");
    seat_labels_add(labels, "Shoulders", classic ? "Zoom" : "Backspin");
    seat_labels_add(labels, devices_label(devices, device, CONTROL_A), "Shoot");
    seat_labels_add(labels, "Top", classic ? "Demos" : "Same spot");
    seat_labels_add(labels, devices_label(devices, device, CONTROL_C), classic ? "Credit" : "Reset");
    seat_labels_add(labels, classic ? "Back" : devices_label(devices, device, CONTROL_B),
                    classic ? "Player or camera" : "Aim");
    if (!classic) seat_labels_add(labels, "Stick clicks", "Arc, orbit");
}

void desk_list_controls(GameKind game, const Devices *devices, int device, SeatLabels *labels)
{
    if (game != GAME_CLASSIC && game != GAME_PRACTICE) return;
    if (device >= FIRST_PAD) {
        list_pad_controls(game, devices, device, labels);
        return;
    }
    const Legend *legend = game == GAME_CLASSIC ? CLASSIC_LEGEND : PRACTICE_LEGEND;
    const int count = game == GAME_CLASSIC ? COUNT_OF(CLASSIC_LEGEND) : COUNT_OF(PRACTICE_LEGEND);
    for (const Legend *row = legend; row < legend + count; row++)
        seat_labels_add(labels, row->text ? row->text : bindings_key_list(row->keys, COUNT_OF(row->keys)).text,
                        row->action);
}
