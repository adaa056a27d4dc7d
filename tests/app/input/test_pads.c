/* Two virtual pads, through the menu into each game. */
#include "app/rig.h"

#include "app/screens/screens.h"
#include "sports/shootout/rules/classic.h"
#include "sports/shootout/rules/practice.h"

#define BUTTON(name) SDL_CONTROLLER_BUTTON_##name

static SDL_Joystick *pads[2];

static int tear_down(void **state)
{
    return rig_close(state);
}

static App *enter_from_menu(const Sport *sport)
{
    App *app = rig_open("");
    pads[0] = rig_plug_pad();
    pads[1] = rig_plug_pad();
    for (int card = 0; card < sport_index(sport); card++)
        rig_tap(pads[0], BUTTON(DPAD_DOWN));
    rig_script(pads[0], "A");
    rig_choose(pads[0], "Players");
    rig_script(pads[1], "X");
    rig_script(pads[0], "S");
    rig_choose(pads[0], "Play");
    assert_int_equal(app->ui.depth, 0);
    assert_ptr_equal(game_sport(app->flow.live.play.now.game), sport);
    assert_int_equal(line_up_count(&app->flow.live.play.line_up, LEVEL_HUMAN), 2);
    return app;
}

TEST(both_pads_run_and_shoot)
{
    enter_from_menu(&SHOOTOUT_SPORT);
    rig_wait_for_play();
    const Sighting before = watcher_read(RIG_LOG);
    rig_tilt(pads[0], -1, 0);
    rig_tilt(pads[1], 0, 1);
    rig_run(0.3);
    for (int seat = 0; seat < 2; seat++)
        SDL_JoystickSetVirtualButton(pads[seat], BUTTON(A), SDL_PRESSED);
    rig_run(0.6); /* a tap would be a fake */
    for (int seat = 0; seat < 2; seat++)
        SDL_JoystickSetVirtualButton(pads[seat], BUTTON(A), SDL_RELEASED);
    rig_run(0.1);
    const Sighting after = watcher_read(RIG_LOG);
    assert_true(watcher_is_satisfied(&after));
    assert_true(after.players[0].z < before.players[0].z - 0.5);
    assert_true(after.players[1].x > before.players[1].x + 0.5);
}

TEST(both_pads_run_and_strike_at_squash)
{
    enter_from_menu(&SQUASH_SPORT);
    rig_tap(pads[0], BUTTON(A));
    rig_run(0.5);
    rig_tilt(pads[0], -1, 0);
    rig_tilt(pads[1], 0, 1);
    rig_tap(pads[1], BUTTON(B));
    rig_run(0.4);
    rig_tilt(pads[1], 0, 0);
    rig_run(1.2);
    const Sighting seen = watcher_read(RIG_LOG);
    assert_true(watcher_is_satisfied(&seen));
}

TEST(both_pads_slide_and_return_at_pong)
{
    enter_from_menu(&PONG_SPORT);
    for (Sighting seen = watcher_read(RIG_LOG); !watcher_is_satisfied(&seen); seen = watcher_read(RIG_LOG)) {
        assert_between(seen.time, 0, 20);
        for (int seat = 0; seat < 2; seat++)
            rig_tilt(pads[seat], 0, 0.6 * (seen.travelled[seat] > 0.5 ? watcher_pong_direction(&seen, seat) : 1));
        rig_run(0.1);
    }
}

TEST(a_result_ignores_mashed_buttons_and_then_one_press_is_a_rematch)
{
    App *app = rig_open("pong --seats novice,invincible");
    pads[0] = rig_plug_pad();
    while (!play_is_over(&app->flow.live.play))
        play_tick(&app->flow.live.play, NULL);
    while (app->ui.depth == 0)
        rig_run(0.1);
    rig_tap(pads[0], BUTTON(A));
    assert_true(play_is_over(&app->flow.live.play));
    rig_run(0.5);
    rig_tap(pads[0], BUTTON(A));
    assert_false(play_is_over(&app->flow.live.play));
    assert_int_equal(cJSON_GetArraySize(events_named(shell("cat " RIG_LOG).out, "start")), 2);
}

TEST(classic_can_be_played_with_a_pad)
{
    const App *app = rig_open("shootout --game classic");
    const HandAim *aim = &classic_state(&app->flow.live.play.game)->aims[0];
    const HandAim before = *aim;
    pads[0] = rig_plug_pad();
    rig_tap(pads[0], BUTTON(GUIDE));
    rig_tilt(pads[0], 0, -1);
    SDL_JoystickSetVirtualAxis(pads[0], SDL_CONTROLLER_AXIS_RIGHTY, SDL_JOYSTICK_AXIS_MIN);
    SDL_JoystickSetVirtualAxis(pads[0], SDL_CONTROLLER_AXIS_TRIGGERRIGHT, SDL_JOYSTICK_AXIS_MAX);
    rig_run(0.4);
    assert_true(aim->view.eye.x < before.view.eye.x - 1);
    assert_true(aim->elevation > before.elevation && aim->speed > before.speed);
    rig_unplug_pad(pads[0]);
    pads[0] = rig_plug_pad();
    rig_run(1);
    rig_tap(pads[0], BUTTON(Y));
    rig_tap(pads[0], BUTTON(A));
    rig_run(2);
    assert_int_equal(app->flow.live.play.now.seats[0].score, 2);
}

TEST(practice_can_be_played_with_a_pad)
{
    const App *app = rig_open("shootout --game practice");
    const Practice *practice = practice_state(&app->flow.live.play.game);
    pads[0] = rig_plug_pad();
    rig_tap(pads[0], BUTTON(GUIDE));
    rig_tilt(pads[0], 1, 0);
    SDL_JoystickSetVirtualAxis(pads[0], SDL_CONTROLLER_AXIS_TRIGGERLEFT, SDL_JOYSTICK_AXIS_MAX);
    rig_run(0.8);
    rig_tap(pads[0], BUTTON(A));
    assert_true(practice->attempt.spot.x > 3 && practice->power < 9.5);
    rig_tilt(pads[0], 0, 0);
    rig_tap(pads[0], BUTTON(B));
    assert_near(practice->ball.body.position.x, 0, 1e-9);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(both_pads_run_and_shoot, NULL, tear_down),
        cmocka_unit_test_setup_teardown(both_pads_run_and_strike_at_squash, NULL, tear_down),
        cmocka_unit_test_setup_teardown(both_pads_slide_and_return_at_pong, NULL, tear_down),
        cmocka_unit_test_setup_teardown(a_result_ignores_mashed_buttons_and_then_one_press_is_a_rematch, NULL,
                                        tear_down),
        cmocka_unit_test_setup_teardown(classic_can_be_played_with_a_pad, NULL, tear_down),
        cmocka_unit_test_setup_teardown(practice_can_be_played_with_a_pad, NULL, tear_down),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
