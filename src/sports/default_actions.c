/* The controls that the sports share, and what the menus say that they do. */
#include "engine/base/translate.h"
#include "engine/input/action_map.h"

/* clang-format off */
static const InputAction ACTIONS[INPUT_COUNT] = {
    [INPUT_UP] = {.name = "up", .label = N_("Up"), .keys = {KEY_W, KEY_UP, KEY_I, KEYPAD_8}, .pad = PAD_MOVE_UP},
    [INPUT_LEFT] = {.name = "left", .label = N_("Left"), .keys = {KEY_A, KEY_LEFT, KEY_J, KEYPAD_4},
        .pad = PAD_MOVE_LEFT},
    [INPUT_DOWN] = {.name = "down", .label = N_("Down"), .keys = {KEY_S, KEY_DOWN, KEY_K, KEYPAD_5},
        .pad = PAD_MOVE_DOWN},
    [INPUT_RIGHT] = {.name = "right", .label = N_("Right"), .keys = {KEY_D, KEY_RIGHT, KEY_L, KEYPAD_6},
        .pad = PAD_MOVE_RIGHT},
    [INPUT_A] = {.name = "a", .label = N_("Shoot, drive, smash"), .keys = {KEY_SPACE, KEY_ENTER, KEY_N, KEYPAD_0},
        .pad = PAD_A},
    [INPUT_B] = {.name = "b", .label = N_("Block, drop, dash, pass"), .keys = {KEY_F, KEY_SLASH, KEY_U, KEYPAD_7},
        .pad = PAD_B},
    [INPUT_C] = {.name = "c", .label = N_("Shove, lob, catch, attack"), .keys = {KEY_G, KEY_PERIOD, KEY_O, KEYPAD_9}, .pad = PAD_C},
    [INPUT_D] = {.name = "d", .label = N_("Signature, turbo"), .keys = {KEY_R, KEY_APOSTROPHE, KEY_H, KEYPAD_PLUS}, .pad = PAD_D},
};
/* clang-format on */

const ActionMap DEFAULT_ACTIONS = {
    .group = "keys",
    .title = N_("Keys"),
    .actions = ACTIONS,
    .count = INPUT_COUNT,
    .per_player = true,
    .swap_notice = N_("Swapped with “%s” of set %d"),
};

const PadButtonText PAD_BUTTON_TEXTS[PAD_BUTTONS] = {
    {.name = "a", .label = N_("Shoot, drive, smash")},
    {.name = "b", .label = N_("Block, drop, dash, pass"), .about = N_("Also switches the aim in practice")},
    {.name = "c",
     .label = N_("Shove, lob, catch, attack"),
     .about = N_("Also a credit in classic and a reset in practice")},
    {.name = "d", .label = N_("Signature, turbo, more"), .about = N_("More speed, power or racket height")},
    {.name = "less", .label = N_("Less"), .about = N_("Less speed, power or racket height")},
    {.name = "spot", .label = N_("Demo, same spot")},
    {.name = "out", .label = N_("Zoom out, less spin")},
    {.name = "in", .label = N_("Zoom in, more spin")},
    {.name = "arc", .label = N_("Predicted arc")},
    {.name = "orbit", .label = N_("Orbit camera")},
};

const char ASSIST_TEXT[] = N_("Widens the jump shot's window and lengthens the last step at squash");
