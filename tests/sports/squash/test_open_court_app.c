/* The open court's command line, keys, pads, mouse and pages. */
#include "app/rig.h"

#include "app/screens/screens.h"

#include <string.h>

/* What holding a key does to a racket: how it moves, or if it does not, how its face swings. */
static Vec3 effect_of(const App *app, int seat, SDL_Scancode key)
{
    const BatView *racket = &app->flow.live.play.now.seats[seat].bat, before = *racket;
    rig_key(key, true);
    rig_run(0.05);
    rig_key(key, false);
    rig_run(0.1);
    const Vec3 moved = v3_sub(racket->position, before.position);
    return v3_unit_or(moved, v3_unit_or(v3_sub(racket->facing, before.facing), V3_ZERO));
}

TEST(each_key_moves_or_turns_its_own_racket)
{
    static const Vec3 WAYS[] = {{0, 0, -1}, {0, 0, 1}, {-1, 0, 0}, {1, 0, 0},  {0, 1, 0},
                                {0, -1, 0}, {0, 1, 0}, {0, -1, 0}, {-1, 0, 0}, {1, 0, 0}};
    static const char *const KEYS[][10] = {
        {"W", "S", "A", "D", "Q", "E", "C", "V", "B", "N"},
        {"8", "5", "4", "6", "7", "9", "O", "P", "[", "]"},
        {"Keypad 8", "Keypad 5", "Keypad 4", "Keypad 6", "Keypad 7", "Keypad 9"},
        {"Up", "Down", "Left", "Right"},
    };
    const App *app = rig_open("2 1");
    for (int set = 0; set < COUNT_OF(KEYS); set++)
        for (int i = 0; i < COUNT_OF(WAYS) && KEYS[set][i]; i++)
            assert_between(v3_dot(effect_of(app, set > 0, SDL_GetScancodeFromName(KEYS[set][i])), WAYS[i]), 0.9, 1.001);
    assert_near(v3_length(effect_of(app, 1, SDL_SCANCODE_W)), 0, 0);
    assert_int_equal(rig_close(NULL), 0);
}

TEST(a_pad_uses_both_sticks_and_the_triggers_and_the_mouse_moves_over_the_floor)
{
    const App *app = rig_open("2 1 --set squash.mouse=second");
    const SeatView *seats = app->flow.live.play.now.seats;
    const BatView before = seats[0].bat;
    SDL_Joystick *pad = rig_plug_pad();
    rig_script(pad, "A");
    rig_tilt(pad, 0, 1);
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_RIGHTX, SDL_JOYSTICK_AXIS_MAX);
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_TRIGGERRIGHT, SDL_JOYSTICK_AXIS_MAX);
    rig_point(0.55, 0.6, 0);
    rig_run(1.8);
    assert_true(seats[0].bat.position.z < before.position.z - 2 && seats[0].bat.position.y > 3 &&
                seats[0].bat.facing.x > 0.5);

    const Vec3 shadow = pane_project(&app->flow.live.viewer.panes[0], 16.0 / 9, v3_flat(seats[1].bat.position));
    assert_near(shadow.x, 0.55, 0.01);
    assert_near(shadow.y, 0.6, 0.01);
    assert_int_equal(rig_close(NULL), 0);
}

TEST(a_key_that_is_bound_twice_is_swapped_and_saved)
{
    App *app = rig_open("");
    open_section(&app->ui, section_of_map(game_view(GAME_OPEN)->controls->map));
    for (int row = 0; row < 3; row++)
        rig_tap_key(SDL_SCANCODE_DOWN);
    rig_tap_key(SDL_SCANCODE_RETURN);
    rig_tap_key(SDL_SCANCODE_P);
    assert_non_null(strstr(app->toast.phrase.text, "Swapped with “Tip down” of racket 2"));
    rig_tap_key(SDL_SCANCODE_RETURN);
    rig_tap_key(SDL_SCANCODE_ESCAPE);
    assert_int_equal(app->ui.depth, 2);
    assert_int_equal(rig_close(NULL), 0);
    assert_string_equal(shell("grep -E 'forward|tip_down' data/settings.json | tr -d '\\t\\n'").out,
                        "\"forward\":\"P\"\"tip_down\":\"W\"");
}

TEST(a_colour_that_is_taken_gives_way_to_the_next_free_one)
{
    Settings settings = settings_defaults();
    settings.values[setting_of_player(0, PLAYER_COLOUR)] = settings.values[setting_of_player(1, PLAYER_COLOUR)] =
        KIT_COUNT - 1;
    settings.values[setting_of_player(2, PLAYER_COLOUR)] = 0;
    static const int KITS[] = {KIT_COUNT - 1, 0, 1, 3};
    for (int seat = 0; seat < MAX_SEATS; seat++)
        assert_int_equal(settings_look(&settings, seat).kit, KITS[seat]);
}

TEST(numbers_alone_or_more_than_one_ball_mean_the_open_court)
{
    static const char *const CASES[][2] = {
        {"3", "\"open\",\"seed\":1,\"seats\":[\"human\",\"human\",\"human\"]"},
        {"squash 1 4", "\"open\",\"seed\":1,\"seats\":[\"human\"]"},
        {"squash --game open", "\"open\",\"seed\":1,\"seats\":[\"human\",\"human\"]"},
        {"squash 1 1", "\"match\",\"seed\":1,\"seats\":[\"human\",\"easy\"]"},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++)
        assert_non_null(
            strstr(shell("hardwood %s --headless --seconds 0.1 --seed 1 --events -", CASES[i][0]).out, CASES[i][1]));
}

TEST(what_is_out_of_range_is_refused_with_its_range)
{
    static const char *const CASES[][2] = {
        {"0", "from 1 to 4"},
        {"2 17", "from 1 to 16"},
        {"squash 2 0", "from 1 to 16"},
        {"2 1 1", "too many arguments"},
        {"2 1 --headless", "--seconds"},
        {"2 --set squash.ball_energy=0", "above 0 and up to 1"},
        {"2 --set squash.wall_energy=1.01", "above 0 and up to 1"},
        {"2 --set squash.ground_energy=nan", "above 0 and up to 1"},
        {"2 --set squash.racket_gain=10.5", "from 1 to 10"},
        {"2 --set squash.walls=2.5", "whole number from 1 to 5"},
        {"2 --set racket0.width=121", "from 30 to 120"},
        {"2 --set racket2.up=Escape", "every game"},
        {"2 --set racket2.up=Hyperspace", "name of a key"},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++)
        assert_refused(shell("hardwood %s", CASES[i][0]), 2, CASES[i][1]);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_key_moves_or_turns_its_own_racket),
        cmocka_unit_test(a_pad_uses_both_sticks_and_the_triggers_and_the_mouse_moves_over_the_floor),
        cmocka_unit_test(a_key_that_is_bound_twice_is_swapped_and_saved),
        cmocka_unit_test(a_colour_that_is_taken_gives_way_to_the_next_free_one),
        cmocka_unit_test(numbers_alone_or_more_than_one_ball_mean_the_open_court),
        cmocka_unit_test(what_is_out_of_range_is_refused_with_its_range),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
