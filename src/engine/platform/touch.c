#include "engine/platform/touch.h"

#include "engine/base/scalar.h"

#ifdef __EMSCRIPTEN__
#include <emscripten.h>

/* clang-format off */
EM_JS(bool, has_coarse_pointer, (void), { return matchMedia("(pointer: coarse)").matches; })
/* clang-format on */
#endif

static const double TAP_SLOP = 10; /* how far a tap may wander, in the window's units */

bool touch_is_main_pointer(void)
{
#ifdef __EMSCRIPTEN__
    return has_coarse_pointer();
#else
    return false;
#endif
}

bool touch_is_echo(const SDL_Event *event)
{
    if (event->type == SDL_MOUSEMOTION) return event->motion.which == SDL_TOUCH_MOUSEID;
    return (event->type == SDL_MOUSEBUTTONDOWN || event->type == SDL_MOUSEBUTTONUP) &&
           event->button.which == SDL_TOUCH_MOUSEID;
}

const Finger *devices_finger(const Devices *devices, FingerRole role)
{
    for (const Finger *finger = devices->touch.fingers; finger < devices->touch.fingers + MAX_FINGERS; finger++)
        if (finger->role == role) return finger;
    return NULL;
}

/* The finger that is down with this id, or else a free one, or NULL. */
static Finger *finger_with_id(Touch *touch, SDL_FingerID id)
{
    Finger *spare = NULL;
    for (Finger *finger = touch->fingers; finger < touch->fingers + MAX_FINGERS; finger++) {
        if (finger->role != FINGER_UP && finger->id == id) return finger;
        if (finger->role == FINGER_UP) spare = finger;
    }
    return spare;
}

static Stick *stick_of(Devices *devices, const Finger *finger)
{
    const bool steers = finger->role == FINGER_LEFT_STICK || finger->role == FINGER_RIGHT_STICK;
    return steers ? &devices->all[TOUCH_SCREEN].sticks[finger->role == FINGER_RIGHT_STICK] : NULL;
}

/* The newest finger has the pointer. */
static SignalKind press(Devices *devices, Finger *finger, const SDL_TouchFingerEvent *event)
{
    for (Finger *other = devices->touch.fingers; other < devices->touch.fingers + MAX_FINGERS; other++)
        if (other->role >= FINGER_POINTS && other->role <= FINGER_SLIDES) other->role = FINGER_IGNORED;
    if (stick_of(devices, finger)) *stick_of(devices, finger) = (Stick){0, 0}; /* its lift was lost */
    *finger = (Finger){FINGER_POINTS, event->fingerId, event->x, event->y, .from_x = event->x, .from_y = event->y};
    devices->pointer = (Pointer){.x = event->x, .y = event->y};
    devices->all[TOUCH_SCREEN].connected = devices->all[TOUCH_SCREEN].awake = true;
    devices_mark_used(devices, TOUCH_SCREEN);
    return SIGNAL_TOUCH;
}

static SignalKind lift(Devices *devices, Finger *finger)
{
    const FingerRole role = finger->role;
    if (stick_of(devices, finger)) *stick_of(devices, finger) = (Stick){0, 0};
    finger->role = FINGER_UP;
    return role == FINGER_POINTS ? SIGNAL_CLICK : role <= FINGER_SLIDES ? SIGNAL_LIFT : SIGNAL_NONE;
}

static Signal move(Devices *devices, Finger *finger, const SDL_TouchFingerEvent *event)
{
    int width = 1, height = 1;
    SDL_GetWindowSize(SDL_GetWindowFromID(event->windowID), &width, &height);
    const double across = (event->x - finger->from_x) * width, down = (event->y - finger->from_y) * height;
    const double distance = hypot(across, down);
    Signal signal = signal_of(SIGNAL_NONE, TOUCH_SCREEN);
    signal.x = finger->role == FINGER_POINTS ? across : (event->x - finger->x) * width;
    signal.y = finger->role == FINGER_POINTS ? down : (event->y - finger->y) * height;
    finger->x = event->x;
    finger->y = event->y;

    if (stick_of(devices, finger)) {
        /* Beyond its reach the stick is pulled along, so turning back answers at once. */
        const double reach = max(distance, TOUCH_STICK_REACH);
        *stick_of(devices, finger) = (Stick){across / reach, -down / reach};
        finger->from_x = lerp(finger->x, finger->from_x, TOUCH_STICK_REACH / reach);
        finger->from_y = lerp(finger->y, finger->from_y, TOUCH_STICK_REACH / reach);
    }
    if (finger->role == FINGER_POINTS && distance > TAP_SLOP)
        finger->role = fabs(across) > fabs(down) ? FINGER_SLIDES : FINGER_SCROLLS;
    if (finger->role == FINGER_SLIDES) devices->pointer.x = finger->x;
    signal.kind = finger->role == FINGER_SCROLLS        ? SIGNAL_SCROLL
                  : finger->role == FINGER_SLIDES       ? SIGNAL_SLIDE
                  : finger->role == FINGER_TURNS_CAMERA ? SIGNAL_DRAG
                                                        : SIGNAL_NONE;
    return signal;
}

Signal touch_take_event(Devices *devices, const SDL_TouchFingerEvent *event)
{
    const bool is_trackpad = SDL_GetTouchDeviceType(event->touchId) > SDL_TOUCH_DEVICE_DIRECT;
    Finger *finger = finger_with_id(&devices->touch, event->fingerId);
    if (is_trackpad || !finger || (finger->role == FINGER_UP && event->type != SDL_FINGERDOWN)) return NO_SIGNAL;
    Signal signal = event->type == SDL_FINGERDOWN ? signal_of(press(devices, finger, event), TOUCH_SCREEN)
                                                  : move(devices, finger, event);
    if (event->type == SDL_FINGERUP) signal.kind = lift(devices, finger);
    signal.item = (int)(finger - devices->touch.fingers);
    return signal.kind == SIGNAL_NONE ? NO_SIGNAL : signal;
}
