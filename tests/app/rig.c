#include "app/rig.h"

#include "app/screens/screens.h"

#include <string.h>

enum { FRAMES_A_DRAWING = 16 };

static Options options;
static EventLog event_log;
static App *app;
static int rumble, frames_run;

static App *open_as_saved(const char *arguments)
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

    setenv("SDL_VIDEODRIVER", "offscreen", 1);
    setenv("SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", "1", 1);
    assert_true(options_parse(&options, count, words, &error));
    assert_true(event_log_open(&event_log, options.events, options.sample_seconds, true, &error));
    app = app_open(&options, &event_log, &error);
    assert_non_null(app);
    return app;
}

App *rig_open(const char *arguments)
{
    assert_int_equal(shell("rm -rf data").status, 0);
    return open_as_saved(arguments);
}

App *rig_reopen(const char *arguments)
{
    assert_int_equal(rig_close(NULL), 0);
    return open_as_saved(arguments);
}

int rig_close(void **state)
{
    (void)state;
    Error error;
    const bool closed = app_close(app, &error) && event_log_close(&event_log, &error);
    SDL_Quit();
    return closed ? 0 : -1;
}

RenderFrame rig_compose(Size size, double seconds)
{
    screens_follow_flow(&app->ui);
    app_animate(app, size, seconds);
    return app_compose(app);
}

SettingId rig_setting(const char *key)
{
    SettingId id;
    assert_true(setting_find(key, &id, &(Error){0}));
    return id;
}

/* Most frames are only laid out, because drawing is nearly all of their cost. */
void rig_run(double seconds)
{
    screens_follow_flow(&app->ui);
    const int frames = (int)ceil(seconds / LONGEST_FRAME);
    for (int frame = 0; frame < frames; frame++) {
        if (frames_run++ % FRAMES_A_DRAWING == 0) {
            assert_true(app_frame(app, seconds / frames));
            continue;
        }
        app_advance(app, seconds / frames);
        rig_compose(window_pixels(&app->window), seconds / frames);
    }
}

void rig_wait_for_play(void)
{
    for (int frames = 0; app->flow.live.play.now.phase != PHASE_PLAY; frames++) {
        assert_in_range(frames, 0, 200);
        rig_run(0.1);
    }
}

void rig_finish_match(void)
{
    Play *play = &app->flow.live.play;
    for (int seat = 0; seat < play->line_up.seat_count; seat++)
        if (play->line_up.seats[seat] == LEVEL_HUMAN)
            bot_start(&play->bots[seat], &play->game.match.setup, seat, LEVEL_NEWCOMER, ANY_STYLE);
    while (!play_is_over(play)) {
        Input inputs[MAX_SEATS] = {{0}};
        for (int seat = 0; seat < play->line_up.seat_count; seat++)
            if (play->line_up.seats[seat] == LEVEL_HUMAN) inputs[seat] = bot_think(&play->bots[seat], &play->game);
        play_tick(play, inputs);
    }
    while (app->flow.state == STATE_PLAYING)
        flow_advance(&app->flow, LONGEST_FRAME, true);
    screens_follow_flow(&app->ui);
    ui_top(&app->ui)->age = ui_top(&app->ui)->screen->guard_seconds;
}

static int note_rumble(void *context, Uint16 low, Uint16 high)
{
    (void)context;
    rumble = low + high;
    return 0;
}

int rig_rumble(void)
{
    return rumble;
}

SDL_Joystick *rig_attach_pad(void)
{
    const SDL_VirtualJoystickDesc model = {SDL_VIRTUAL_JOYSTICK_DESC_VERSION, SDL_JOYSTICK_TYPE_GAMECONTROLLER,
                                           SDL_CONTROLLER_AXIS_MAX, SDL_CONTROLLER_BUTTON_MAX, .Rumble = note_rumble};
    SDL_Joystick *pad = SDL_JoystickOpen(SDL_JoystickAttachVirtualEx(&model));
    assert_non_null(pad);
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_TRIGGERLEFT, SDL_JOYSTICK_AXIS_MIN);
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_TRIGGERRIGHT, SDL_JOYSTICK_AXIS_MIN);
    return pad;
}

void rig_detach_pad(SDL_Joystick *pad)
{
    for (int index = 0; index < SDL_NumJoysticks(); index++)
        if (SDL_JoystickGetDeviceInstanceID(index) == SDL_JoystickInstanceID(pad)) SDL_JoystickDetachVirtual(index);
    SDL_JoystickClose(pad);
}

SDL_Joystick *rig_plug_pad(void)
{
    SDL_Joystick *pad = rig_attach_pad();
    rig_run(0.01);
    return pad;
}

void rig_unplug_pad(SDL_Joystick *pad)
{
    rig_detach_pad(pad);
    rig_run(0.01);
}

void rig_tap(SDL_Joystick *pad, SDL_GameControllerButton button)
{
    SDL_JoystickSetVirtualButton(pad, button, SDL_PRESSED);
    SDL_PumpEvents();
    SDL_JoystickSetVirtualButton(pad, button, SDL_RELEASED);
    rig_run(0.02);
}

void rig_script(SDL_Joystick *pad, const char *letters)
{
    static const char IN_SDL_ORDER[] = "ABXY..S....^v<>";
    static const SDL_Scancode KEYS[SDL_CONTROLLER_BUTTON_MAX] = {[SDL_CONTROLLER_BUTTON_A] = SDL_SCANCODE_RETURN,
                                                                 [SDL_CONTROLLER_BUTTON_DPAD_UP] = SDL_SCANCODE_UP,
                                                                 [SDL_CONTROLLER_BUTTON_DPAD_DOWN] = SDL_SCANCODE_DOWN,
                                                                 [SDL_CONTROLLER_BUTTON_DPAD_LEFT] = SDL_SCANCODE_LEFT,
                                                                 [SDL_CONTROLLER_BUTTON_DPAD_RIGHT] =
                                                                     SDL_SCANCODE_RIGHT};
    for (; *letters; letters++) {
        const SDL_GameControllerButton button =
            (SDL_GameControllerButton)(strchr(IN_SDL_ORDER, *letters) - IN_SDL_ORDER);
        if (pad)
            rig_tap(pad, button);
        else
            rig_tap_key(KEYS[button]);
    }
}

void rig_choose(SDL_Joystick *pad, const char *label)
{
    for (int moves = 0; strcmp(ui_menu(&app->ui, ui_top(&app->ui)).rows[ui_top(&app->ui)->focus.row].label, label) != 0;
         moves++) {
        const Menu menu = ui_menu(&app->ui, ui_top(&app->ui));
        const int row = ui_top(&app->ui)->focus.row;
        assert_in_range(moves, 0, MAX_ROWS);
        rig_script(pad, menu.rows[row].beside ? "<v" : row + 1 < menu.count && menu.rows[row + 1].beside ? ">" : "v");
    }
    rig_script(pad, "A");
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

void rig_tap_key(SDL_Scancode key)
{
    rig_key(key, true);
    rig_key(key, false);
    rig_run(0.02);
}

void rig_type(const char *text)
{
    SDL_Event event = {.text = {.type = SDL_TEXTINPUT}};
    SDL_strlcpy(event.text.text, text, sizeof event.text.text);
    SDL_PushEvent(&event);
}

void rig_window_event(SDL_WindowEventID event)
{
    SDL_PushEvent(&(SDL_Event){.window = {SDL_WINDOWEVENT, .event = (Uint8)event}});
}

void rig_point(double x, double y, Uint8 button)
{
    const Uint32 window = SDL_GetWindowID(app->window.handle);
    const Size size = window_size(&app->window);
    const int across = (int)round(x * size.width), down = (int)round(y * size.height);
    SDL_PushEvent(&(SDL_Event){.motion = {SDL_MOUSEMOTION, .windowID = window, .x = across, .y = down}});
    for (Uint32 type = SDL_MOUSEBUTTONDOWN; button && type <= SDL_MOUSEBUTTONUP; type++)
        SDL_PushEvent(&(SDL_Event){.button = {type, .windowID = window, .button = button, .x = across, .y = down}});
}

const Draw *rig_find_text(const char *text)
{
    const DrawList *list = &app->overlay;
    for (int i = list->count - 1; i >= 0; i--)
        if (list->draws[i].kind == DRAW_TEXT && strcmp(list->draws[i].text, text) == 0) return &list->draws[i];
    return NULL;
}

static Rect text_at_rest(const char *text)
{
    rig_run(0.4); /* for a new page to come to rest */
    const Draw *draw = rig_find_text(text);
    if (!draw) {
        fail_msg("'%s' is not in the picture", text);
        abort();
    }
    return draw->rect;
}

void rig_click_text(const char *text)
{
    const Rect rect = text_at_rest(text);
    rig_point((rect.x + rect.width / 2) / app->overlay.width, rect.y / app->overlay.height, SDL_BUTTON_LEFT);
    rig_run(0.02);
}

void rig_finger(Uint32 type, int finger, double x, double y)
{
    const Uint32 window = SDL_GetWindowID(app->window.handle);
    const float across = (float)(x / app->overlay.width), down = (float)(y / app->overlay.height);
    const Size size = window_size(&app->window);
    const Uint32 echo = type == SDL_FINGERDOWN ? SDL_MOUSEBUTTONDOWN
                        : type == SDL_FINGERUP ? SDL_MOUSEBUTTONUP
                                               : SDL_MOUSEMOTION;
    SDL_PushEvent(
        &(SDL_Event){.button = {echo, .windowID = window, .which = SDL_TOUCH_MOUSEID, .button = SDL_BUTTON_LEFT,
                                .x = (int)(across * (float)size.width), .y = (int)(down * (float)size.height)}});
    SDL_PushEvent(
        &(SDL_Event){.tfinger = {type, .touchId = 1, .fingerId = finger, .x = across, .y = down, .windowID = window}});
}

void rig_touch(double x, double y)
{
    rig_finger(SDL_FINGERDOWN, 0, x, y);
    rig_finger(SDL_FINGERUP, 0, x, y);
    rig_run(0.02);
}

void rig_touch_text(const char *text)
{
    const Rect rect = text_at_rest(text);
    rig_touch(rect.x + rect.width / 2, rect.y);
}

void rig_swipe(double x, double y, double across, double down)
{
    rig_finger(SDL_FINGERDOWN, 0, x, y);
    for (int step = 1; step <= 4; step++) {
        rig_finger(SDL_FINGERMOTION, 0, x + across * step / 4, y + down * step / 4);
        rig_run(0.02);
    }
    rig_run(0.3);
    rig_finger(SDL_FINGERUP, 0, x + across, y + down);
    rig_run(0.02);
}
