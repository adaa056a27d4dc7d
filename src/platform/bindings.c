#include "platform/bindings.h"

#define KEY(name) SDL_SCANCODE_##name

SDL_Scancode bindings_key(int set, Control control)
{
    static const SDL_Scancode KEYS[KEY_SETS][CONTROL_COUNT] = {
        {KEY(W), KEY(A), KEY(S), KEY(D), KEY(SPACE), KEY(F), KEY(G), KEY(R)},
        {KEY(UP), KEY(LEFT), KEY(DOWN), KEY(RIGHT), KEY(RETURN), KEY(SLASH), KEY(PERIOD), KEY(APOSTROPHE)},
        {KEY(I), KEY(J), KEY(K), KEY(L), KEY(N), KEY(U), KEY(O), KEY(H)},
        {KEY(KP_8), KEY(KP_4), KEY(KP_5), KEY(KP_6), KEY(KP_0), KEY(KP_7), KEY(KP_9), KEY(KP_PLUS)},
    };
    return KEYS[set][control];
}

Control bindings_pad_control(SDL_GameControllerButton button)
{
    switch (button) {
    case SDL_CONTROLLER_BUTTON_DPAD_UP: return CONTROL_UP;
    case SDL_CONTROLLER_BUTTON_DPAD_LEFT: return CONTROL_LEFT;
    case SDL_CONTROLLER_BUTTON_DPAD_DOWN: return CONTROL_DOWN;
    case SDL_CONTROLLER_BUTTON_DPAD_RIGHT: return CONTROL_RIGHT;
    case SDL_CONTROLLER_BUTTON_A: return CONTROL_A;
    case SDL_CONTROLLER_BUTTON_X: return CONTROL_B;
    case SDL_CONTROLLER_BUTTON_B: return CONTROL_C;
    default: return CONTROL_COUNT;
    }
}

SignalKind bindings_key_signal(SDL_Scancode key)
{
    switch (key) {
    case KEY(ESCAPE): return SIGNAL_ESCAPE;
    case KEY(BACKSPACE): return SIGNAL_BACK;
    case KEY(KP_ENTER): return SIGNAL_ACCEPT;
    case KEY(TAB): return SIGNAL_CAMERA;
    case KEY(F1): return SIGNAL_LEGEND;
    case KEY(F2): return SIGNAL_INSET;
    case KEY(F11): return SIGNAL_FULLSCREEN;
    case KEY(F12): return SIGNAL_SCREENSHOT;
    default: break;
    }
    for (int set = 0; set < KEY_SETS; set++)
        for (Control control = 0; control <= CONTROL_A; control++)
            if (bindings_key(set, control) == key) return (SignalKind)control;
    return SIGNAL_NONE;
}

bool bindings_key_is_reserved(SDL_Scancode key)
{
    const SignalKind signal = bindings_key_signal(key);
    return signal >= SIGNAL_ESCAPE && signal != SIGNAL_NONE;
}

SignalKind bindings_pad_signal(SDL_GameControllerButton button)
{
    if (button == SDL_CONTROLLER_BUTTON_START) return SIGNAL_START;
    if (button == SDL_CONTROLLER_BUTTON_BACK) return SIGNAL_CAMERA;
    const Control control = bindings_pad_control(button);
    return control <= CONTROL_A ? (SignalKind)control : control == CONTROL_C ? SIGNAL_BACK : SIGNAL_NONE;
}

const char *bindings_key_label(SDL_Scancode key)
{
    switch (key) {
    case KEY(UP): return "↑";
    case KEY(LEFT): return "←";
    case KEY(DOWN): return "↓";
    case KEY(RIGHT): return "→";
    case KEY(RETURN): return "Enter";
    default: break;
    }
    const char *name = SDL_GetKeyName(SDL_GetKeyFromScancode(key));
    return *name ? name : SDL_GetScancodeName(key);
}

KeyList bindings_key_list(const SDL_Scancode keys[], int count)
{
    KeyList list = {""};
    for (int i = 0; i < count; i++) {
        if (keys[i] == SDL_SCANCODE_UNKNOWN) continue;
        const char *label = bindings_key_label(keys[i]), *last_word = SDL_strrchr(label, ' ');
        if (*list.text) SDL_strlcat(list.text, " ", sizeof list.text);
        SDL_strlcat(list.text, last_word && SDL_strstr(list.text, "Keypad") ? last_word + 1 : label, sizeof list.text);
    }
    return list;
}

const char *bindings_pad_label(SDL_GameControllerType type, Control control)
{
    static const char *const XBOX[] = {"A", "X", "B", "RT"}, *const NINTENDO[] = {"B", "Y", "A", "ZR"},
                             *const PLAYSTATION[] = {"×", "□", "○", "R2"};
    const bool playstation =
        type == SDL_CONTROLLER_TYPE_PS3 || type == SDL_CONTROLLER_TYPE_PS4 || type == SDL_CONTROLLER_TYPE_PS5;
    return (playstation                                       ? PLAYSTATION
            : type == SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_PRO ? NINTENDO
                                                              : XBOX)[control - CONTROL_A];
}
