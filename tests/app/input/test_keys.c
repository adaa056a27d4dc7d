/* The real binary in a real window: through the menu into each game, with two people on one keyboard. */
#include "app/window_driver.h"

#include <string.h>

/* Opens a mode's page, turns the second seat from the easy computer into a human, and plays. */
static void enter_from_menu(int card, int rows_to_second_seat, const char *mode)
{
    window_driver_start("");
    for (int row = 0; row < card; row++)
        xdotool("key Down");
    xdotool("key Return key --repeat %d Down key Left Left key --repeat %d Up key Return", rows_to_second_seat,
            rows_to_second_seat);
    window_driver_wait(0.1);
    const char *start = shell("head -1 " WINDOW_LOG).out;
    assert_non_null(strstr(start, mode));
    assert_non_null(strstr(start, "[\"human\",\"human\"]"));
}

static int tear_down(void **state)
{
    return window_driver_stop(state);
}

TEST(both_keyboard_seats_run_and_shoot)
{
    enter_from_menu(0, 5, "shootout");
    const Sighting before = window_driver_wait(3);
    xdotool("keydown a keydown Right");
    window_driver_wait(0.3);
    xdotool("keyup a keyup Right keydown space keydown Return");
    const Sighting after = window_driver_wait(1.2);
    xdotool("keyup space keyup Return");
    assert_true(watcher_is_satisfied(&after));
    assert_true(after.players[0].z < before.players[0].z - 0.5);
    assert_true(after.players[1].z > before.players[1].z + 0.5);
}

TEST(both_keyboard_seats_run_and_strike_at_squash)
{
    enter_from_menu(1, 5, "squash");
    Sighting seen = window_driver_wait(0.1);
    while (seen.plays[0] == 0) {
        xdotool("key space");
        seen = window_driver_wait(0.1);
        assert_between(seen.time, 0, 8); /* after which the serve would have been made anyway */
    }
    const Sighting served = seen;
    xdotool("keydown w keydown Down");
    seen = window_driver_wait(0.3);
    xdotool("keyup w keyup Down");
    assert_true(seen.players[0].z < served.players[0].z - 0.1);
    assert_true(seen.players[1].z > served.players[1].z + 0.1);
    while (!watcher_is_satisfied(&seen)) {
        xdotool("key space Return");
        seen = window_driver_wait(0.2);
        assert_between(seen.time, 0, 30);
    }
}

TEST(both_keyboard_seats_slide_and_return_at_pong)
{
    static const char *const KEYS[2][2] = {{"s", "w"}, {"Down", "Up"}};
    enter_from_menu(2, 4, "pong");
    for (Sighting seen = window_driver_wait(0.1); !watcher_is_satisfied(&seen); seen = window_driver_wait(0.05)) {
        assert_between(seen.time, 0, 60);
        for (int seat = 0; seat < 2; seat++) {
            const int direction = seen.travelled[seat] > 0.5 ? watcher_pong_direction(&seen, seat) : 1;
            if (direction != 0)
                xdotool("keydown %s sleep 0.06 keyup %s", KEYS[seat][direction > 0], KEYS[seat][direction > 0]);
        }
    }
}

TEST(two_clicks_start_a_game_and_escape_pauses_it)
{
    window_driver_start("");
    xdotool("mousemove 130 95 click 1 sleep 0.3 mousemove 130 80 click 1");
    window_driver_wait(0.2);
    xdotool("key Escape sleep 1.5");
    const double paused_at = watcher_read(WINDOW_LOG).time;
    xdotool("sleep 0.5");
    assert_near(watcher_read(WINDOW_LOG).time, paused_at, 0);
    xdotool("key Escape");
    assert_true(window_driver_wait(0.2).time > paused_at);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(both_keyboard_seats_run_and_shoot, NULL, tear_down),
        cmocka_unit_test_setup_teardown(both_keyboard_seats_run_and_strike_at_squash, NULL, tear_down),
        cmocka_unit_test_setup_teardown(both_keyboard_seats_slide_and_return_at_pong, NULL, tear_down),
        cmocka_unit_test_setup_teardown(two_clicks_start_a_game_and_escape_pauses_it, NULL, tear_down),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
