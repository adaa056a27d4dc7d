#include "app/shell.h"

#include "app/cli/arguments.h"

#include "engine/base/scalar.h"

#include <string.h>

TEST(wrong_usage_exits_2_with_one_line_that_names_what_is_accepted)
{
    static const char *const CASES[][2] = {
        {"tennis", "shootout, squash, pong"},
        {"pong 0", "from 1 to 4"},
        {"pong 99", "from 1 to 4"},
        {"pong -1", "from 1 to 4"},
        {"pong abc", "'abc'"},
        {"pong 2 17", "from 1 to 16"},
        {"pong 2 1 1", "too many arguments"},
        {"pong --game chess", "versus"},
        {"pong --seats easy,wizard", "novice, easy, normal, hard"},
        {"pong --seats easy", "2 to 4"},
        {"pong --seats easy,easy,easy,easy,easy", "2 to 4"},
        {"pong --seed -3", "--seed must be"},
        {"pong --seed 18446744073709551616", "--seed must be"},
        {"pong --seconds nan", "--seconds must be"},
        {"pong --seconds", "needs a value"},
        {"pong --size 10x10", "320x180"},
        {"pong --quality ultra", "low, medium, high"},
        {"pong --set audio.volume=101", "from 0 to 100"},
        {"pong --set audio.bass=1", "--print-settings"},
        {"pong --frobnicate", "--headless"},
        {"pong --headless --seats invincible,invincible", "--seconds"},
        {"--headless", "needs a MODE"},
        {"trace golf --seconds 1", "basketball or squash"},
        {"\"$(printf 'two\\nlines')\"", "two?lines"},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++)
        assert_refused(shell("hardwood %s", CASES[i][0]), 2, CASES[i][1]);
}

TEST(every_way_of_asking_for_help_prints_the_controls)
{
    static const char *const FLAGS[] = {"-h", "'-?'", "--help", "pong --help"};
    for (int i = 0; i < COUNT_OF(FLAGS); i++) {
        const Run run = shell("hardwood %s", FLAGS[i]);
        assert_int_equal(run.status, 0);
        assert_non_null(strstr(run.out, "W A S D"));
    }
}

TEST(a_headless_match_ends_repeats_itself_and_writes_nothing_else)
{
    static const char *const MODES[] = {"shootout", "squash", "pong"};
    for (int i = 0; i < COUNT_OF(MODES); i++) {
        const Run run =
            shell("play() { hardwood %s --headless --seats easy,hard --seed 5 --events $1 --data-dir none; }; "
                  "play first && play - | cmp - first && [ ! -e none ] && cat first",
                  MODES[i]);
        assert_int_equal(run.status, 0);
        const cJSON *ends = events_named(run.out, "end");
        assert_int_equal(cJSON_GetArraySize(ends), 1);
        assert_true(cJSON_IsTrue(cJSON_GetObjectItem(ends->child, "finished")));
    }
}

TEST(seconds_cuts_a_match_short_and_samples_come_at_their_interval)
{
    const Run run = shell("hardwood squash 2 --headless --seconds 2 --sample 0.5 --events -");
    assert_int_equal(cJSON_GetArraySize(events_named(run.out, "player")), 8);
    const cJSON *end = events_named(run.out, "end")->child;
    assert_int_equal(number_in(end, "ticks"), 240);
    assert_true(cJSON_IsFalse(cJSON_GetObjectItem(end, "finished")));
}

TEST(a_headless_screenshot_is_a_png_of_the_size_asked_for_and_changes_no_outcome)
{
    const Run run = shell("play() { hardwood pong --headless --seats hard,hard --seed 2 --seconds 4 --events - $*; }; "
                          "play >plain; play --screenshot s.png --size 400x200 --quality low | cmp - plain && od -An "
                          "-tu1 -j16 -N8 s.png | xargs");
    assert_string_equal(run.out, "0 0 1 144 0 0 0 200\n");
}

TEST(a_file_that_cannot_be_written_exits_1_and_is_named)
{
    assert_refused(shell("hardwood pong --headless --seconds 1 --events no/such/log"), 1, "no/such/log");
    assert_refused(shell("hardwood pong --headless --seconds 1 --events /dev/full"), 1, "No space left");
    assert_refused(
        shell("SDL_VIDEODRIVER=offscreen hardwood pong --seconds 0.01 --size 320x180 --quality low --events /dev/full"),
        1, "No space left");
    assert_refused(shell("hardwood pong --headless --seconds 1 --size 320x180 --quality low --screenshot no/such.png"),
                   1, "no/such.png");
}

TEST(no_display_and_old_opengl_are_explained)
{
    assert_refused(
        shell("unset DISPLAY WAYLAND_DISPLAY SDL_VIDEODRIVER; export XDG_RUNTIME_DIR=$PWD; hardwood pong --seconds 1"),
        1, "no display");
    assert_refused(shell("export SDL_VIDEODRIVER=offscreen MESA_GL_VERSION_OVERRIDE=2.1; hardwood pong --seconds 1"), 1,
                   "OpenGL 3.3");
}

TEST(no_sound_card_gives_a_silent_game)
{
    const Run run = shell(
        "export SDL_VIDEODRIVER=offscreen SDL_AUDIODRIVER=none; hardwood pong --seconds 0.2 --size 320x180 --events -");
    assert_refused(run, 0, "sound card");
    assert_int_equal(number_in(events_named(run.out, "end")->child, "ticks"), 24);
}

TEST(the_help_the_man_page_and_the_manual_name_every_option)
{
    const Run run = shell("hardwood --help >help; sed 's/\\\\-/-/g' '" HARDWOOD_SOURCE "/cmake/linux/hardwood.6' >man; "
                          "for flag in $(hardwood --wrong 2>&1 | cut -d ';' -f 2 | grep -o -e '--[a-z-]*'); do "
                          "grep -L -e $flag help man '" HARDWOOD_SOURCE "/docs/command-line.md'; printf .; done");
    assert_int_equal(strspn(run.out, "."), FLAG_COUNT);
    assert_int_equal(strlen(run.out), FLAG_COUNT);
}

TEST(an_output_that_is_an_input_or_another_output_exits_2_and_changes_nothing)
{
    static const char *const CASES[][2] = {
        {"replay a.hwr --headless --events a.hwr", "the replay to be read"},
        {"replay a.hwr --headless --screenshot ./a.hwr", "the replay to be read"},
        {"replay soft --verify --events hard", "the replay to be read"},
        {"replay a.hwr --headless --events - >>a.hwr", "the replay to be read"},
        {"trace squash --seconds 1 --events a.hwr <hard", "standard input"},
        {"pong --headless --events new --record d/../new", "as --events"},
        {"pong --headless --record dangling --screenshot new", "as --record"},
        {"pong --headless --events - --record /dev/stdout", "as --events"},
        {"host pong --bind 127.0.0.1 --stats new --events new", "as --events"},
        {"pong --headless --data-dir d --events d/settings.json", "saved files"},
        {"pong --headless --data-dir unmade/ --screenshot ./unmade/records.json", "saved files"},
        {"pong --headless --data-dir d --record d/replays/kept/000001-pong-wall.hwr", "saved replays"},
    };
    const char *list = "ls -lR same | cksum";
    shell("rm -rf same; mkdir -p same/d/replays/kept; cd same; echo 1 | tee a.hwr d/settings.json "
          "d/replays/kept/000001-pong-wall.hwr; ln a.hwr hard; ln -s a.hwr soft; ln -s new dangling; cd ..; %s >before",
          list);
    for (int i = 0; i < COUNT_OF(CASES); i++)
        assert_refused(shell("cd same; hardwood %s", CASES[i][0]), 2, CASES[i][1]);
    assert_int_equal(shell("%s | cmp - before", list).status, 0);
    assert_int_equal(shell("hardwood pong --headless --seconds 1 --events /dev/null --record /dev/null").status, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(wrong_usage_exits_2_with_one_line_that_names_what_is_accepted),
        cmocka_unit_test(every_way_of_asking_for_help_prints_the_controls),
        cmocka_unit_test(a_headless_match_ends_repeats_itself_and_writes_nothing_else),
        cmocka_unit_test(seconds_cuts_a_match_short_and_samples_come_at_their_interval),
        cmocka_unit_test(a_headless_screenshot_is_a_png_of_the_size_asked_for_and_changes_no_outcome),
        cmocka_unit_test(a_file_that_cannot_be_written_exits_1_and_is_named),
        cmocka_unit_test(no_display_and_old_opengl_are_explained),
        cmocka_unit_test(no_sound_card_gives_a_silent_game),
        cmocka_unit_test(the_help_the_man_page_and_the_manual_name_every_option),
        cmocka_unit_test(an_output_that_is_an_input_or_another_output_exits_2_and_changes_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
