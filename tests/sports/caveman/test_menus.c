/* Caveman basketball's camera, teams and ladder, through the real screens. */
#include "app/rig.h"

#include "app/screens/screens.h"
#include "sports/caveman/rules/match.h"

static int tear_down(void **state)
{
    return rig_close(state);
}

/* From upright, toward the middle of the court. */
static double lean_at(const App *app, double x)
{
    const Pane *pane = &app->flow.live.viewer.scene_state.panes[0];
    const Vec3 near = pane_project(pane, 16.0 / 9, v3(x, 0, BASKETBALL_HALF_Z)),
               far = pane_project(pane, 16.0 / 9, v3(x, 0, -BASKETBALL_HALF_Z));
    return atan((near.x - far.x) * 16 / 9 / (near.y - far.y)) / DEGREES;
}

TEST(wherever_the_ball_is_the_ends_lean_ten_degrees_and_the_sidelines_are_level)
{
    App *app = rig_open("caveman");
    const Pane *pane = &app->flow.live.viewer.scene_state.panes[0];
    for (int x = -13; x <= 13; x += 13) {
        flow_start_match(&app->flow);
        ball_place(&caveman_state(&app->flow.live.play.game)->ball, v3(x, 1, 0), V3_ZERO);
        rig_run(1.5);
        for (int line = -2; line <= 2; line++)
            assert_near(lean_at(app, line * BASKETBALL_HALF_X / 2), 5 * line, 0.1);
        assert_near(pane_project(pane, 16.0 / 9, v3(-14, 0, 7.5)).y, pane_project(pane, 16.0 / 9, v3(14, 0, 7.5)).y,
                    1e-9);
        assert_between(pane_project(pane, 16.0 / 9, v3(x, 3, 0)).x, 0.1, 0.9);
    }
}

TEST(two_who_join_choose_their_teams_and_characters)
{
    App *app = rig_open("");
    SDL_Joystick *first = rig_plug_pad(), *second = rig_plug_pad();
    rig_choose(first, "Caveman");
    rig_choose(first, "Characters and teams");
    rig_script(second, "X"
                       "vvv>"
                       "v>"
                       "S");
    rig_choose(first, "Play");
    const Frame *frame = &app->flow.live.viewer.frame;
    assert_true(frame->seats[0].human && !frame->seats[1].human && frame->seats[2].human);
    assert_int_equal(frame->seats[2].look.character, CAVEMAN_REX);
    rig_run(2.1);
    rig_tilt(second, 1, 0);
    rig_run(0.1);
    assert_true(app->flow.live.play.inputs[2].move[0] > 100 && app->flow.live.play.inputs[0].move[0] == 0);
}

static void end_with_the_score(App *app, int ours, int theirs)
{
    Game *game = &app->flow.live.play.game;
    game->match.score[0] = ours;
    game->match.score[1] = theirs;
    caveman_state(game)->quarter = QUARTERS;
    caveman_state(game)->clock_ticks = 1;
    rig_finish_match();
}

TEST(the_ladder_grows_harder_and_is_saved_at_each_win)
{
    App *app = rig_open("caveman --game ladder");
    end_with_the_score(app, 0, 9);
    for (int rung = 1, strength = 0; rung <= RUNGS; rung++) {
        app = rig_reopen("caveman --game ladder");
        const Level *seats = app->flow.live.play.line_up.seats;
        assert_int_equal(caveman_frame(&app->flow.live.viewer.frame)->rung, rung);
        assert_true((int)(seats[2] + seats[3]) > strength);
        strength = (int)(seats[2] + seats[3]);
        end_with_the_score(app, 9, 0);
    }
    assert_int_equal(records_medal(&app->saves.records, GAME_LADDER), MEDAL_GOLD);
}

TEST(automatic_turbo_sprints_and_leaves_enough_for_an_attack)
{
    const App *app = rig_open("caveman 4 --set player0.auto_turbo=true --set caveman.court=ice");
    const CavemanSeat *cavemen = caveman_frame(&app->flow.live.viewer.frame)->cavemen;
    rig_key(SDL_SCANCODE_S, true);
    rig_key(SDL_SCANCODE_DOWN, true);
    rig_run(2.5);
    assert_true(cavemen[0].sprinting && !cavemen[1].sprinting);
    rig_run(2);
    assert_between(cavemen[0].turbo, 0.3, 0.7);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(wherever_the_ball_is_the_ends_lean_ten_degrees_and_the_sidelines_are_level,
                                        NULL, tear_down),
        cmocka_unit_test_setup_teardown(two_who_join_choose_their_teams_and_characters, NULL, tear_down),
        cmocka_unit_test_setup_teardown(the_ladder_grows_harder_and_is_saved_at_each_win, NULL, tear_down),
        cmocka_unit_test_setup_teardown(automatic_turbo_sprints_and_leaves_enough_for_an_attack, NULL, tear_down),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
