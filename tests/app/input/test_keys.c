/* The real binary in a real window: through the menu into each game, with two people on one keyboard. */
#include "app/rig.h"
#include "app/window_driver.h"

#include <string.h>

/* Opens a mode's page, has the arrow keys join on its last row but one, and opens it again on Play. */
static void enter_from_menu(int card, const char *mode)
{
    window_driver_start("");
    for (int row = 0; row < card; row++)
        xdotool("key Down");
    xdotool("key Return Up Up Return slash Escape Escape Return Return");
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
    enter_from_menu(0, "shootout");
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
    enter_from_menu(1, "squash");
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
    enter_from_menu(2, "pong");
    for (Sighting seen = window_driver_wait(0.1); !watcher_is_satisfied(&seen); seen = window_driver_wait(0.05)) {
        assert_between(seen.time, 0, 60);
        for (int seat = 0; seat < 2; seat++) {
            const int direction = seen.travelled[seat] > 0.5 ? watcher_pong_direction(&seen, seat) : 1;
            if (direction != 0)
                xdotool("keydown %s sleep 0.06 keyup %s", KEYS[seat][direction > 0], KEYS[seat][direction > 0]);
        }
    }
}

/* Lays the same pages out in this process, to find the pixel in the window of each label that is clicked in turn. */
static void find_clicks(const char *const labels[], Vec3 places[], int count)
{
    static const Size WINDOW = {640, 360};
    const Phrase driver = phrase_format("%s", getenv("SDL_VIDEODRIVER") ? getenv("SDL_VIDEODRIVER") : "x11");
    const App *app = rig_open("");
    for (int i = 0; i < count; i++) {
        rig_compose(WINDOW, 1);
        const Draw *text = rig_find_text(labels[i]);
        assert_non_null(text);
        places[i] =
            v3_scale(v3(text->rect.x + text->rect.width / 2, text->rect.y, 0), WINDOW.width / app->overlay.width);
        rig_choose(NULL, labels[i]);
    }
    assert_int_equal(rig_close(NULL), 0);
    setenv("SDL_VIDEODRIVER", driver.text, 1);
}

TEST(two_clicks_start_a_game_and_escape_pauses_it)
{
    const char *const labels[] = {SPORT_VIEWS[0]->title, "Play"};
    Vec3 places[COUNT_OF(labels)];
    find_clicks(labels, places, COUNT_OF(labels));
    window_driver_start("");
    for (int i = 0; i < COUNT_OF(labels); i++) {
        xdotool("mousemove %.0f %.0f click 1", places[i].x, places[i].y);
        window_driver_catch_up();
    }
    window_driver_wait(0.2);
    xdotool("key Escape");
    window_driver_catch_up();
    const double paused_at = watcher_read(WINDOW_LOG).time;
    xdotool("sleep 0.5");
    window_driver_catch_up();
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
