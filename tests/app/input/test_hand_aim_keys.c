/* Classic and practice in a real window, with real keys and clicks. */
#include "app/window_driver.h"

#include <string.h>

static int tear_down(void **state)
{
    return window_driver_stop(state);
}

static const cJSON *logged(const char *name)
{
    return events_named(shell("cat " WINDOW_LOG).out, name);
}

static Sighting after(const char *commands)
{
    xdotool("%s", commands);
    return window_driver_wait(0.3);
}

TEST(classics_keys_step_turn_aim_and_shoot)
{
    window_driver_start("shootout --game classic");
    const Vec3 start = window_driver_wait(0.1).ball;
    assert_between(v3_distance(after("key d d f i j").ball, v3_add(start, v3(-0.95, 0, 0.45))), 0, 1e-4);
    const Vec3 velocity = after("key --repeat 9 shift+f key 5 key --repeat 4 Up key space").ball_velocity;
    assert_near(velocity.x, 0, 1e-4);
    assert_near(velocity.z, 9 * cos(54 * DEGREES), 0.4);
    xdotool("key space");
    assert_near(window_driver_wait(2.5).ball.z, 0.45, 1e-4);
}

TEST(typed_characters_and_function_keys_go_to_shots_that_go_in)
{
    static const char *const KEYS[] = {"exclam", "at", "numbersign", "F5"};
    window_driver_start("shootout --game classic");
    for (int i = 0; i < COUNT_OF(KEYS); i++) {
        xdotool("key %s", KEYS[i]);
        window_driver_wait(0.4);
        xdotool("key space");
        window_driver_wait(2.6);
        assert_int_equal(cJSON_GetArraySize(logged("basket")), i + 1);
    }
}

TEST(the_panel_and_the_right_click_menus_answer_the_mouse)
{
    window_driver_start("shootout --game classic");
    const Vec3 start = window_driver_wait(0.1).ball;
    assert_near(after("mousemove 330 279 click 1").ball.x, start.x + 0.15, 1e-4);
    assert_near(after("mousemove 380 240 click 1 mousemove 330 279 click 1").ball.x, start.x + 0.15,
                1e-4); /* the camera went */
    assert_near(after("mousemove 100 280 click 3 mousemove 120 288 click 1 sleep 0.5 mousemove 330 279 click 1").ball.x,
                start.x + 0.3, 1e-4);

    xdotool("mousemove 300 60 click 3 mousemove 320 88 click 1 mousemove 50 50 click 1");
    assert_near(after("mousemove 412 343 click 1 mousemove 590 337 click 1").ball_velocity.x, 10 * cos(52 * DEGREES),
                0.5);
    assert_non_null(strstr(shell("cat data/settings.json").out, "\"shadows\":\tfalse"));

    xdotool("mousemove 545 240 click 1 sleep 1");
    assert_int_equal(cJSON_GetArraySize(logged("start")), 1);
    for (int tries = 0; cJSON_GetArraySize(logged("start")) < 2; tries++) {
        assert_in_range(tries, 0, 40);
        xdotool("mousemove 120 178 click 1 sleep 0.5");
    }
}

TEST(practices_keys_roll_power_shoot_and_reset)
{
    window_driver_start("shootout --game practice");
    after("keydown Right");
    window_driver_wait(0.6);
    after("keyup Right");
    const Vec3 spot = window_driver_wait(0.3).ball;
    assert_between(spot.x, 2, 12);

    const double usual = after("key space").ball_velocity.x;
    assert_near(after("key r").ball.x, 0, 1e-6);
    after("key e keydown w");
    window_driver_wait(0.8);
    assert_true(after("keyup w key space").ball_velocity.x > usual + 0.5);

    after("key r m");
    const Vec3 along_camera = after("key space").ball_velocity;
    assert_true(along_camera.z < -3 && fabs(along_camera.x) < 0.01);
    after("key r o");
    const Vec3 along_orbit = after("key space").ball_velocity;
    assert_true(along_orbit.x > 3 && fabs(along_orbit.z) < 0.01);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(classics_keys_step_turn_aim_and_shoot, NULL, tear_down),
        cmocka_unit_test_setup_teardown(typed_characters_and_function_keys_go_to_shots_that_go_in, NULL, tear_down),
        cmocka_unit_test_setup_teardown(the_panel_and_the_right_click_menus_answer_the_mouse, NULL, tear_down),
        cmocka_unit_test_setup_teardown(practices_keys_roll_power_shoot_and_reset, NULL, tear_down),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
