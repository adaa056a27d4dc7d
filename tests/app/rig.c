#include "app/rig.h"

#include <string.h>

static Options options;
static EventLog event_log;
static App *app;

App *rig_open(const char *arguments)
{
    static Phrase line;
    line = phrase_format(
        "hardwood --seed 1 --size 320x180 --quality low --uncapped --data-dir data --sample 0.05 --events " RIG_LOG
        " %s",
        arguments);
    char *words[32];
    int count = 0;
    for (char *word = strtok(line.text, " "); word; word = strtok(NULL, " "))
        words[count++] = word;

    Error error;
    assert_int_equal(shell("rm -rf data").status, 0);
    setenv("SDL_VIDEODRIVER", "offscreen", 1);
    setenv("SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", "1", 1);
    assert_true(options_parse(&options, count, words, &error));
    assert_true(event_log_open(&event_log, options.events, options.sample_seconds, true, &error));
    app = app_open(&options, &event_log, &error);
    assert_non_null(app);
    return app;
}

int rig_close(void **state)
{
    (void)state;
    Error error;
    const bool closed = app_close(app, &error) && event_log_close(&event_log, &error);
    SDL_Quit();
    return closed ? 0 : -1;
}

void rig_run(double seconds)
{
    const int frames = (int)ceil(seconds / LONGEST_FRAME);
    for (int frame = 0; frame < frames; frame++)
        assert_true(app_frame(app, seconds / frames));
}

SDL_Joystick *rig_plug_pad(void)
{
    SDL_Joystick *pad = SDL_JoystickOpen(SDL_JoystickAttachVirtual(
        SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX, SDL_CONTROLLER_BUTTON_MAX, 0));
    assert_non_null(pad);
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_TRIGGERLEFT, SDL_JOYSTICK_AXIS_MIN);
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_TRIGGERRIGHT, SDL_JOYSTICK_AXIS_MIN);
    rig_run(0.01);
    return pad;
}

void rig_unplug_pad(SDL_Joystick *pad)
{
    for (int index = 0; index < SDL_NumJoysticks(); index++)
        if (SDL_JoystickGetDeviceInstanceID(index) == SDL_JoystickInstanceID(pad)) SDL_JoystickDetachVirtual(index);
    SDL_JoystickClose(pad);
    rig_run(0.01);
}

void rig_tap(SDL_Joystick *pad, SDL_GameControllerButton button)
{
    SDL_JoystickSetVirtualButton(pad, button, SDL_PRESSED);
    SDL_PumpEvents();
    SDL_JoystickSetVirtualButton(pad, button, SDL_RELEASED);
    rig_run(0.02);
}

void rig_tilt(SDL_Joystick *pad, double x, double y)
{
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_LEFTX, (Sint16)(x * SDL_JOYSTICK_AXIS_MAX));
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_LEFTY, (Sint16)(-y * SDL_JOYSTICK_AXIS_MAX));
}

void rig_key(SDL_Scancode key, bool down)
{
    SDL_PushEvent(&(SDL_Event){.key = {down ? SDL_KEYDOWN : SDL_KEYUP, .state = down, .keysym = {.scancode = key}}});
}

void rig_point(double x, double y, Uint8 button)
{
    const Uint32 window = SDL_GetWindowID(app->window.handle);
    const int across = (int)round(x * 320), down = (int)round(y * 180);
    SDL_PushEvent(&(SDL_Event){.motion = {SDL_MOUSEMOTION, .windowID = window, .x = across, .y = down}});
    for (Uint32 type = SDL_MOUSEBUTTONDOWN; button && type <= SDL_MOUSEBUTTONUP; type++)
        SDL_PushEvent(&(SDL_Event){.button = {type, .windowID = window, .button = button, .x = across, .y = down}});
}
