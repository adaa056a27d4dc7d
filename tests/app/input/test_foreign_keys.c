/* Other keyboard layouts, locales and displays, in a real window. */
#include "app/window_driver.h"

#include "engine/platform/labels.h"
#include "engine/platform/window.h"

#include <SDL.h>

#include <locale.h>
#include <string.h>

enum { CODE_OF_A = 38, CODE_OF_CAPS_LOCK = 66 }; /* X's numbers for those keys of a US keyboard */

TEST(the_same_physical_keys_work_and_are_labelled_from_the_layout)
{
    static const struct {
        const char *layout, *labels;
    } CASES[] = {{"fr", "Z Q S D"}, {"us -variant dvorak", ", A O E"}, {"ru", "ц ф ы в"}};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        xdotool("key Shift_L"); /* X gives the layout of the keyboard that was used last */
        assert_int_equal(shell("setxkbmap -layout %s", CASES[i].layout).status, 0);
        assert_int_equal(SDL_Init(SDL_INIT_VIDEO), 0);
        const Key keys[] = {KEY_W, KEY_A, KEY_S, KEY_D};
        assert_string_equal(key_list_label(keys, 4).text, CASES[i].labels);
        SDL_Quit();

        window_driver_start("pong");
        xdotool("keydown %d", CODE_OF_A);
        assert_true(window_driver_wait(0.3).players[0].x < -0.5);
        xdotool("keyup %d", CODE_OF_A);
        assert_int_equal(window_driver_stop(NULL), 0);
    }
    shell("setxkbmap -layout us -variant ''");
}

TEST(whatever_the_layout_calls_escape_pauses)
{
    xdotool("key Shift_L");
    assert_int_equal(shell("setxkbmap -layout us -option caps:swapescape").status, 0);
    window_driver_start("pong");
    xdotool("key %d sleep 1.5", CODE_OF_CAPS_LOCK);
    const double paused_at = watcher_read(WINDOW_LOG).time;
    xdotool("sleep 0.7");
    const double later = watcher_read(WINDOW_LOG).time;
    assert_int_equal(window_driver_stop(NULL), 0);
    shell("setxkbmap -layout us -option ''");
    assert_near(later, paused_at, 0);
}

TEST(settings_survive_a_decimal_comma_and_a_folder_in_any_script)
{
    assert_int_equal(shell("mkdir -p locales; localedef -i de_DE -f ISO-8859-1 locales/de_DE").status, 0);
    const Run run =
        shell("export LOCPATH=$PWD/locales LC_ALL=de_DE XDG_DATA_HOME=\"$PWD/Zoë 語\"; locale decimal_point; "
              "rm -rf Zo*; mkdir -p \"$XDG_DATA_HOME/hardwood\"; cd \"$XDG_DATA_HOME/hardwood\"; "
              "echo '{\"squash\":{\"gravity\":1.62},\"mod\":0.25}' >settings.json; '" HARDWOOD_BINARY "' 1 2>notes & "
              "until grep -q fullscreen settings.json; do xdotool key F11 sleep 0.5; done; kill $!; wait; "
              "grep -c mod notes; hardwood --print-settings 2>notes | cat - settings.json | grep -cE '1\\.62|0\\.25'");
    assert_string_equal(run.err, "");
    assert_string_equal(run.out, ",\n1\n3\n");
}

TEST(a_saved_size_larger_than_the_screen_is_shrunk_to_fit)
{
    const Run run = shell("mkdir -p big; echo '{\"video\":{\"width\":5000,\"height\":5000}}' >big/settings.json; "
                          "hardwood pong --data-dir big --quality low --seconds 0.1 --screenshot big/shot.png; od -An "
                          "-tu1 -j16 -N8 big/shot.png | tr -s ' '");
    assert_string_equal(run.out, " 0 0 1 104 0 0 1 104\n"); /* 360 by 360 */
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_same_physical_keys_work_and_are_labelled_from_the_layout),
        cmocka_unit_test(whatever_the_layout_calls_escape_pauses),
        cmocka_unit_test(settings_survive_a_decimal_comma_and_a_folder_in_any_script),
        cmocka_unit_test(a_saved_size_larger_than_the_screen_is_shrunk_to_fit),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
