#include "engine/platform/bindings.h"

#define KEY(name) SDL_SCANCODE_##name
#define BUTTON(name) SDL_CONTROLLER_BUTTON_##name

SDL_Scancode bindings_key_meant(SDL_Keysym key)
{
    switch (key.sym) {
    case SDLK_ESCAPE: return KEY(ESCAPE);
    case SDLK_RETURN: return KEY(RETURN);
    case SDLK_BACKSPACE: return KEY(BACKSPACE);
    case SDLK_TAB: return KEY(TAB);
    default: return key.scancode;
    }
}

SignalKind bindings_key_signal(SDL_Scancode key)
{
    switch (key) {
    case KEY(UP): return SIGNAL_UP;
    case KEY(LEFT): return SIGNAL_LEFT;
    case KEY(DOWN): return SIGNAL_DOWN;
    case KEY(RIGHT): return SIGNAL_RIGHT;
    case KEY(RETURN):
    case KEY(KP_ENTER): return SIGNAL_ACCEPT;
    case KEY(BACKSPACE): return SIGNAL_BACK;
    case KEY(ESCAPE): return SIGNAL_ESCAPE;
    case KEY(TAB): return SIGNAL_CAMERA;
    case KEY(F1): return SIGNAL_LEGEND;
    case KEY(F2): return SIGNAL_INSET;
    case KEY(F11): return SIGNAL_FULLSCREEN;
    case KEY(F12): return SIGNAL_SCREENSHOT;
    default: return SIGNAL_NONE;
    }
}

bool bindings_key_is_reserved(SDL_Scancode key)
{
    const SignalKind signal = bindings_key_signal(key);
    return signal >= SIGNAL_ESCAPE && signal != SIGNAL_NONE;
}

SignalKind bindings_pad_signal(SDL_GameControllerButton button)
{
    switch (button) {
    case BUTTON(DPAD_UP): return SIGNAL_UP;
    case BUTTON(DPAD_LEFT): return SIGNAL_LEFT;
    case BUTTON(DPAD_DOWN): return SIGNAL_DOWN;
    case BUTTON(DPAD_RIGHT): return SIGNAL_RIGHT;
    case BUTTON(A): return SIGNAL_ACCEPT;
    case BUTTON(X): return SIGNAL_JOIN;
    case BUTTON(B): return SIGNAL_BACK;
    case BUTTON(START): return SIGNAL_START;
    case BUTTON(BACK): return SIGNAL_CAMERA;
    default: return SIGNAL_NONE;
    }
}

PadPart bindings_pad_part(SDL_GameControllerButton button)
{
    switch (button) {
    case BUTTON(A): return PAD_BOTTOM;
    case BUTTON(X): return PAD_LEFT;
    case BUTTON(B): return PAD_RIGHT;
    case BUTTON(Y): return PAD_TOP;
    case BUTTON(LEFTSHOULDER): return PAD_LEFT_SHOULDER;
    case BUTTON(RIGHTSHOULDER): return PAD_RIGHT_SHOULDER;
    case BUTTON(LEFTSTICK): return PAD_LEFT_STICK;
    case BUTTON(RIGHTSTICK): return PAD_RIGHT_STICK;
    default: return PAD_PARTS;
    }
}

const char *bindings_key_label(SDL_Scancode key)
{
    switch (key) {
    case KEY(UNKNOWN): return "–";
    case KEY(UP): return "↑";
    case KEY(LEFT): return "←";
    case KEY(DOWN): return "↓";
    case KEY(RIGHT): return "→";
    case KEY(RETURN): return "Enter";
    default: break;
    }
    const char *name = SDL_GetKeyName(SDL_GetKeyFromScancode(key));
    if (!*name) name = SDL_GetScancodeName(key);
    return *name ? name : "?";
}

KeyList bindings_key_list(const SDL_Scancode keys[], int count)
{
    KeyList list = {""};
    for (int i = 0; i < count; i++) {
        if (keys[i] == SDL_SCANCODE_UNKNOWN) continue;
        const char *label = bindings_key_label(keys[i]);
        const bool said = SDL_strncmp(label, "Keypad ", 7) == 0 && SDL_strstr(list.text, "Keypad");
        if (*list.text) SDL_strlcat(list.text, " ", sizeof list.text);
        SDL_strlcat(list.text, said ? label + 7 : label, sizeof list.text);
    }
    return list;
}

const char *bindings_pad_label(SDL_GameControllerType type, PadPart part)
{
    static const char *const XBOX[PAD_PARTS] = {"A", "X", "B", "RT", "LT", "Y", "LB", "RB", "LS", "RS"};
    static const char *const NINTENDO[PAD_PARTS] = {"B", "Y", "A", "ZR", "ZL", "X", "L", "R", "LS", "RS"};
    static const char *const PLAYSTATION[PAD_PARTS] = {"×", "□", "○", "R2", "L2", "△", "L1", "R1", "L3", "R3"};
    switch (type) {
    case SDL_CONTROLLER_TYPE_PS3:
    case SDL_CONTROLLER_TYPE_PS4:
    case SDL_CONTROLLER_TYPE_PS5: return PLAYSTATION[part];
#if SDL_VERSION_ATLEAST(2, 24, 0)
    case SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_JOYCON_LEFT:
    case SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_JOYCON_RIGHT:
    case SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_JOYCON_PAIR:
#endif
    case SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_PRO: return NINTENDO[part];
    default: return XBOX[part];
    }
}
