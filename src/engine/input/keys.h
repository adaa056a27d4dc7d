/* Keys, by their places on a US keyboard, so that bindings hold on any layout. The numbers are the USB HID usage ids,
 * which are also SDL's scancodes. Only those that the code mentions have names. */
#pragma once

/* clang-format off */
typedef enum {
    KEY_NONE = 0,
    KEY_A = 4, KEY_B, KEY_C, KEY_D, KEY_E, KEY_F, KEY_G, KEY_H, KEY_I, KEY_J, KEY_K, KEY_L, KEY_M,
    KEY_N, KEY_O, KEY_P, KEY_Q, KEY_R, KEY_S, KEY_T, KEY_U, KEY_V, KEY_W, KEY_X, KEY_Y, KEY_Z,
    KEY_1 = 30, KEY_2, KEY_3, KEY_4, KEY_5, KEY_6, KEY_7, KEY_8, KEY_9, KEY_0,
    KEY_ENTER = 40, KEY_ESCAPE, KEY_BACKSPACE, KEY_TAB, KEY_SPACE,
    KEY_LEFT_BRACKET = 47, KEY_RIGHT_BRACKET,
    KEY_APOSTROPHE = 52,
    KEY_COMMA = 54, KEY_PERIOD, KEY_SLASH,
    KEY_F1 = 58, KEY_F2, KEY_F3, KEY_F4, KEY_F5, KEY_F6, KEY_F7, KEY_F8, KEY_F9, KEY_F10, KEY_F11, KEY_F12,
    KEY_DELETE = 76,
    KEY_RIGHT = 79, KEY_LEFT, KEY_DOWN, KEY_UP,
    KEYPAD_PLUS = 87, KEYPAD_ENTER,
    KEYPAD_1 = 89, KEYPAD_2, KEYPAD_3, KEYPAD_4, KEYPAD_5, KEYPAD_6, KEYPAD_7, KEYPAD_8, KEYPAD_9, KEYPAD_0,
    KEY_COUNT = 512
} Key;
/* clang-format on */
