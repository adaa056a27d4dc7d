/* Directions on the screen, and the mouse. */
#include "app/rig.h"

static int tear_down(void **state)
{
    return rig_close(state);
}

static Vec3 paddle_on_screen(const App *app, int seat)
{
    const LiveMatch *live = &app->flow.live;
    const Pane *pane =
        &live->viewer.panes[layout_pane_of_seat(live->viewer.panes, live->viewer.scene_state.pane_count, seat)];
    return pane_project(pane, 16.0 / 9, live->viewer.frame.seats[seat].bat.position);
}

/* Holds a key for one frame at 60 Hz. Returns how far the paddle went its way in that frame's picture, in page heights.
 */
static double moved_by(const App *app, int seat, DefaultAction control)
{
    static const Vec3 WAYS[] = {{0, -1, 0}, {-1, 0, 0}, {0, 1, 0}, {1, 0, 0}};
    const Vec3 before = paddle_on_screen(app, seat);
    rig_key((SDL_Scancode)app->devices.all[seat].keys[control], true);
    rig_run(1 / 60.0);
    const double moved = v3_dot(v3_sub(paddle_on_screen(app, seat), before), WAYS[control]);
    rig_key((SDL_Scancode)app->devices.all[seat].keys[control], false);
    rig_run(0.1);
    return moved;
}

TEST(every_seats_keys_move_its_paddle_their_way_in_the_next_frame)
{
    const App *app = rig_open("pong 4");
    for (int seat = 0; seat < MAX_SEATS; seat++)
        for (DefaultAction control = seat < 2 ? INPUT_LEFT : INPUT_UP; control < INPUT_A; control += 2)
            assert_between(moved_by(app, seat, control), 1e-4, 0.01);
}

TEST(a_lone_player_in_any_seat_looks_from_behind_their_paddle)
{
    const App *app = rig_open("pong --seats easy,easy,human");
    do {
        rig_run(0.1);
        assert_between(app->flow.live.play.now.time, 0, 5);
    } while (app->flow.live.viewer.scene_state.director.cut != CUT_NONE); /* the opening close-up */
    assert_between(paddle_on_screen(app, 2).y, 0.75, 1);
    assert_between(moved_by(app, 2, INPUT_RIGHT), 1e-4, 0.01);
}

TEST(two_in_the_tunnel_each_have_half_of_the_screen_and_all_four_directions)
{
    const App *app = rig_open("pong 2 --game tunnel");
    for (int seat = 0; seat < 2; seat++) {
        assert_near(paddle_on_screen(app, seat).x, 0.25 + 0.5 * seat, 0.01);
        for (DefaultAction control = 0; control < INPUT_A; control++)
            assert_between(moved_by(app, seat, control), 1e-4, 0.01);
    }
}

TEST(the_tunnels_paddle_goes_to_the_mouse_until_a_key_is_pressed)
{
    const App *app = rig_open("pong --game tunnel");
    rig_point(0.65, 0.4, 0);
    rig_run(1);
    assert_near(paddle_on_screen(app, 0).x, 0.65, 0.01);
    assert_near(paddle_on_screen(app, 0).y, 0.4, 0.01);
    rig_key(SDL_SCANCODE_A, true);
    rig_run(0.4);
    assert_between(paddle_on_screen(app, 0).x, 0.2, 0.55);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(every_seats_keys_move_its_paddle_their_way_in_the_next_frame, NULL, tear_down),
        cmocka_unit_test_setup_teardown(a_lone_player_in_any_seat_looks_from_behind_their_paddle, NULL, tear_down),
        cmocka_unit_test_setup_teardown(two_in_the_tunnel_each_have_half_of_the_screen_and_all_four_directions, NULL,
                                        tear_down),
        cmocka_unit_test_setup_teardown(the_tunnels_paddle_goes_to_the_mouse_until_a_key_is_pressed, NULL, tear_down),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
