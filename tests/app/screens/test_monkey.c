/* Seeded random events through the real screens. It is meant for the sanitizers' build, and finds crashes and leaks. */
#include "app/network.h"
#include "app/rig.h"

#include "app/flow/cup.h"
#include "app/screens/screens.h"

enum { EVENTS = 100000, EVENTS_A_FRAME = 5, EVENTS_A_DRAWING = 2500, EVENTS_A_RETREAT = 1000, PADS = 5 };

#define PAGE(name)            \
    {                         \
        &name##_SCREEN, #name \
    }

static const struct {
    const Screen *screen;
    const char *name;
} PAGES[] = {PAGE(TITLE),     PAGE(SETUP),       PAGE(HOW_TO),   PAGE(PLAYERS),  PAGE(NAME),     PAGE(CUP_SETUP),
             PAGE(STANDINGS), PAGE(CUP_PLAYERS), PAGE(PICK),     PAGE(READY),    PAGE(PODIUM),   PAGE(TOUR),
             PAGE(RIVAL),     PAGE(TOUR_RESULT), PAGE(REWARDS),  PAGE(PROFILES), PAGE(RECORDS),  PAGE(OPTIONS),
             PAGE(CONTROLS),  PAGE(SECTION),     PAGE(KEY_TEST), PAGE(PAUSE),    PAGE(RESULT),   PAGE(POPUP),
             PAGE(REPLAYS),   PAGE(WATCH),       PAGE(ONLINE),   PAGE(ADDRESS),  PAGE(PASSWORD), PAGE(FINDER),
             PAGE(LOBBY),     PAGE(QUESTION)};

static App *app;
static Random dice;
static SDL_Joystick *pads[PADS];

static int tear_down(void **state)
{
    return rig_close(state);
}

static int roll(int sides)
{
    return random_below(&dice, sides);
}

/* A frame with nothing drawn, which is most of a frame's cost. */
static void step(double seconds)
{
    SDL_strlcpy(app->flow.connection.address, "127.0.0.1",
                sizeof app->flow.connection.address); /* so that no name is looked up */
    app_advance(app, seconds);
    rig_compose(window_pixels(&app->window), seconds);
}

static void press_a_key(void)
{
    static const SDL_Scancode USEFUL[] = {SDL_SCANCODE_DOWN,  SDL_SCANCODE_DOWN,   SDL_SCANCODE_UP,
                                          SDL_SCANCODE_LEFT,  SDL_SCANCODE_RIGHT,  SDL_SCANCODE_RETURN,
                                          SDL_SCANCODE_SPACE, SDL_SCANCODE_ESCAPE, SDL_SCANCODE_F,
                                          SDL_SCANCODE_N,     SDL_SCANCODE_TAB};
    const SDL_Scancode key = roll(2) ? USEFUL[roll(COUNT_OF(USEFUL))] : (SDL_Scancode)roll(SDL_NUM_SCANCODES);
    if (key != SDL_SCANCODE_F12 || roll(20) == 0) rig_key(key, roll(3) > 0);
}

static void type_something(void)
{
    static const char *const TEXTS[] = {"a", "%n", "\"", "é", "語", "../", "\xff", "\xe2\x82", "\n", "#", "+"};
    rig_type(TEXTS[roll(COUNT_OF(TEXTS))]);
}

static void use_a_pad(SDL_Joystick *pad)
{
    if (roll(3))
        SDL_JoystickSetVirtualButton(pad, roll(SDL_CONTROLLER_BUTTON_MISC1), (Uint8)roll(2));
    else
        SDL_JoystickSetVirtualAxis(pad, roll(SDL_CONTROLLER_AXIS_MAX), (Sint16)(roll(65536) - 32768));
    SDL_PumpEvents();
}

/* Mostly whole taps, since those choose; and otherwise any event of any finger, in or out of order. */
static void use_a_finger(void)
{
    const double x = random_between(&dice, -0.1, 1.1) * app->overlay.width,
                 y = random_between(&dice, -0.1, 1.1) * app->overlay.height;
    const bool taps = roll(2);
    const int finger = roll(MAX_FINGERS + 2);
    rig_finger(taps ? SDL_FINGERDOWN : SDL_FINGERDOWN + (Uint32)roll(3), finger, x, y);
    if (taps) rig_finger(SDL_FINGERUP, finger, x, y);
}

static void plug_or_unplug(SDL_Joystick **pad)
{
    if (*pad) rig_detach_pad(*pad);
    *pad = *pad ? NULL : rig_attach_pad();
}

static void send_an_event(void)
{
    const int kind = roll(1000), pad = roll(PADS);
    if (kind < 3)
        plug_or_unplug(&pads[pad]);
    else if (kind < 5)
        SDL_SetWindowSize(app->window.handle, 320 + roll(200), 180 + roll(300));
    else if (kind < 10)
        rig_window_event(roll(2) ? SDL_WINDOWEVENT_FOCUS_LOST : SDL_WINDOWEVENT_FOCUS_GAINED);
    else if (kind < 30)
        type_something();
    else if (kind < 50)
        SDL_PushEvent(&(SDL_Event){.wheel = {SDL_MOUSEWHEEL, .y = roll(3) - 1}});
    else if (kind < 130)
        use_a_finger();
    else if (kind < 230)
        rig_point(random_between(&dice, -0.1, 1.1), random_between(&dice, -0.1, 1.1), (Uint8)roll(4));
    else if (kind < 550 && pads[pad])
        use_a_pad(pads[pad]);
    else
        press_a_key();
}

/* Random presses would take hours to win a match, or to get through a cup. */
static void nudge_onward(void)
{
    if (app->ui.depth > 0) return;
    if (app->flow.in_cup && !play_is_over(&app->flow.live.play) && roll(2))
        while (app->flow.cup.played < app->flow.cup.round_count - 1)
            cup_enter_places(&app->flow.cup, (const int[MAX_SEATS]){0, 1, 1, 1});
    if (app->flow.in_cup) flow_start_match(&app->flow);
    if (game_sport(app->flow.live.viewer.frame.game) == &PONG_SPORT || app->flow.in_cup || app->flow.in_tour) {
        Match *match = &app->flow.live.play.game.match;
        match_finish(match, (const int[MAX_SEATS]){1}, (StepContext){match->tick, &app->flow.live.play.events});
        match->phase_ticks = TICKS(2);
        app->flow.live.viewer.pacer.holding = 0;
        step(0.05);
    }
}

/* Its index in PAGES, or their count if it is not listed or no page is open. */
static int top_page(void)
{
    int i = 0;
    while (i < COUNT_OF(PAGES) && (app->ui.depth == 0 || ui_top(&app->ui)->screen != PAGES[i].screen))
        i++;
    return i;
}

/* With a pad's right button, after Start has paused any match. */
static void go_back_to_the_main_menu(void)
{
    if (!pads[0]) pads[0] = rig_attach_pad();
    for (int button = SDL_CONTROLLER_BUTTON_DPAD_UP; button <= SDL_CONTROLLER_BUTTON_DPAD_RIGHT; button++)
        SDL_JoystickSetVirtualButton(pads[0], button, SDL_RELEASED);
    rig_tilt(pads[0], 0, 0); /* a held direction would repeat, and move the focus between two presses */
    for (int presses = 0; app->ui.depth != 1 || !flow_is_in_menus(&app->flow); presses++) {
        if (presses > 60)
            print_error("still at %s\n",
                        top_page() < COUNT_OF(PAGES) ? PAGES[top_page()].name : "another page, or play");
        assert_in_range(presses, 0, 60);
        const int button = app->ui.depth == 0 ? SDL_CONTROLLER_BUTTON_START : SDL_CONTROLLER_BUTTON_B;
        for (Uint8 down = 0; down < 2; down++) {
            SDL_JoystickSetVirtualButton(pads[0], button, down);
            step(down ? 0.5 : 0.05); /* or a cup would take it for mashing */
        }
    }
}

/* Each row of the top page in turn, from the last, since chance alone would miss some. */
static void choose_row(int turn)
{
    Page *page = ui_top(&app->ui);
    const Menu menu = ui_menu(&app->ui, page);
    page->screen->act(&app->ui, page, (Outcome){OUTCOME_CHOSEN, menu.rows[menu.count - 1 - turn % menu.count].id, 1});
    screens_follow_flow(&app->ui);
}

/* A cup in which the first player, a human, has lost a round and so picks the next twist, or has lost them all. */
static void open_a_cup(bool is_over)
{
    party_set_level(&app->flow.party, 0, LEVEL_HUMAN);
    flow_start_cup(&app->flow, app->flow.next_seed++);
    do
        cup_enter_places(&app->flow.cup, (const int[MAX_SEATS]){1, 0, 1, 1});
    while (is_over && !cup_is_over(&app->flow.cup));
    flow_open_cup(&app->flow);
    screens_follow_flow(&app->ui);
}

static void open_a_rival(void)
{
    const TourEvent *event = tour_get()->events;
    while (event->kind != TOUR_RIVAL)
        event++;
    ui_push(&app->ui, &TOUR_SCREEN);
    open_event(&app->ui, event, NULL);
}

static void open_a_popup(void)
{
    int index = 0;
    while (!game_view(game_at(index)->id)->controls->right_click)
        index++;
    flow_choose_game(&app->flow, game_at(index)->id);
    flow_start_match(&app->flow);
    screens_follow_flow(&app->ui);
    open_popup(&app->ui, game_view(game_at(index)->id)->controls->right_click(0.5, 0.5));
}

/* From the main menu, to where random presses seldom get. In between, it leaves the way to them. */
static void set_out(int retreat)
{
    enum { WAYS = 10 };
    static const Screen *const DEEP[] = {&RECORDS_SCREEN, &OPTIONS_SCREEN, &NAME_SCREEN, &CONTROLS_SCREEN,
                                         &PROFILES_SCREEN};
    const int way = retreat % WAYS, turn = retreat / WAYS;
    if (way == 0 || way == 6) ui_push(&app->ui, way == 0 ? &ONLINE_SCREEN : &TOUR_SCREEN);
    if (way == 2 || (way == 5 && turn % 3 == 1)) open_a_cup(way == 5);
    if (way == 0 || way == 2 || way == 6) choose_row(turn);
    if (way == 4) open_a_rival();
    if (way == 5 && turn % 3 == 0) open_a_popup();
    if (way == 8) ui_push(&app->ui, DEEP[turn % COUNT_OF(DEEP)]);
}

TEST(nothing_breaks_and_back_always_leads_to_the_main_menu)
{
    int visits[COUNT_OF(PAGES) + 1] = {0};
    dice = random_seeded((uint64_t)test_number("HARDWOOD_SEED", 1), 0);
    app = rig_open("");
    for (int event = 1; event <= EVENTS; event++) {
        send_an_event();
        if (event % EVENTS_A_FRAME == 0)
            step(app->ui.depth > 0 && ui_top(&app->ui)->screen->guard_seconds > 0 ? 0.1 : 0.01);
        visits[top_page()]++;
        if (event % EVENTS_A_DRAWING == EVENTS_A_FRAME) {
            app->saves.settings.values[SETTING_QUALITY] = QUALITY_LOW;
            app->saves.settings.values[SETTING_FULLSCREEN] = false;
            window_set_fullscreen(&app->window, false);
            app_frame(app, 0.01);
        }
        if (roll(150) == 0) nudge_onward();
        if (event % EVENTS_A_RETREAT != 0) continue;
        go_back_to_the_main_menu();
        set_out(event / EVENTS_A_RETREAT);
        visits[top_page()]++;
    }
    int missed = 0;
    for (int i = 0; i < COUNT_OF(PAGES); i++) {
        if (visits[i] == 0) print_error("%s was never visited\n", PAGES[i].name);
        missed += visits[i] == 0;
    }
    assert_int_equal(missed, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(nothing_breaks_and_back_always_leads_to_the_main_menu, NULL, tear_down),
    };
    return cmocka_run_group_tests(tests, network_must_be_private, NULL);
}
