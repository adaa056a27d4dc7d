/* Which replays the game deletes, and which it never may. */
#include "app/rig.h"

#include "app/play/recording.h"
#include "app/screens/screens.h"
#include "app/storage/replay_ledger.h"

#include <signal.h>
#include <string.h>
#include <sys/resource.h>

static App *app;

static int set_up(void **state)
{
    (void)state;
    app = rig_open("pong --game wall --seats novice");
    shell("rm -rf friend");
    return 0;
}

static void run_for(int ticks)
{
    for (int tick = 0; tick < ticks; tick++)
        play_tick(&app->flow.live.play, NULL);
}

/* Each of these ends the match in hand and starts the next. */
static void restart(int times)
{
    for (int i = 0; i < times; i++)
        flow_start_match(&app->flow);
}

static void finish(int times)
{
    for (int i = 0; i < times; i++) {
        Play *play = &app->flow.live.play;
        while (!play_is_over(play))
            play_tick(play, NULL);
        restart(1);
    }
}

/* Of the numbered files, without the one that is being recorded. */
static const char *numbers(void)
{
    return shell("ls data/replays | grep -v -x -e kept -e %s | sed 's/^0*//; s/-.*//' | xargs",
                 app->flow.recording.location.name)
        .out;
}

TEST(the_last_twenty_finished_stay_with_those_that_are_kept_or_read_only)
{
    recording_keep(&app->flow.recording, &app->saves);
    finish(2);
    shell("chmod 444 data/replays/000002-*");
    finish(RECENT_REPLAYS + 2);
    assert_string_equal(numbers(), "2 5 6 7 8 9 10 11 12 13 14 15 16 17 18 19 20 21 22 23 24\n");
    assert_int_equal(shell("hardwood replay data/replays/kept/000001-pong-wall.hwr --verify").status, 0);
}

TEST(restarts_push_out_no_match_that_was_played)
{
    finish(1);
    app = rig_reopen("shootout --game practice");
    run_for(TICKS(STUB_SECONDS));
    restart(1 + 25);
    assert_string_equal(numbers(), "1 3 26 27 28\n");
}

TEST(a_file_that_the_game_did_not_record_here_is_never_deleted)
{
    app = rig_reopen("pong --game wall --seats novice --data-dir friend");
    restart(2);
    app = rig_reopen("pong --game wall --seats novice");
    restart(1);

    /* The friend's are the same matches, by the same version, under the same names. */
    assert_int_equal(shell("mv friend/replays/000001-* data/replays; cp friend/replays/000002-* data/replays; "
                           "mv friend/replays/000003-* data/replays; cd data/replays; "
                           "cp '" HARDWOOD_SAVED_FILES "/replays/caveman-1.hwr' 000007-caveman-match.hwr; "
                           "cksum *.hwr >../before")
                         .status,
                     0);
    restart(25);
    assert_string_equal(numbers(), "1 2 3 7 29 30 31\n");
    assert_int_equal(shell("cd data/replays; cksum 00000?-* | cmp - ../before").status, 0);
}

TEST(a_lost_ledger_or_the_highest_number_loses_no_replay)
{
    restart(2);
    shell("echo damaged >data/replays.json; cd data/replays; touch 999999998-pong-wall.hwr; "
          "echo mine >999999999-pong-wall.hwr");
    restart(5);
    assert_int_equal(shell("cd data/replays; ls 00000[123]-* | wc -l | grep -x 3 && grep -x mine 999999999-*").status,
                     0);
}

TEST(a_full_disk_deletes_nothing_and_leaves_no_useless_file)
{
    static const rlim_t ROOM[] = {0, 600}; /* for nothing, and for a moment of play */
    finish(1);
    restart(2);
    flow_leave_match(&app->flow);
    shell("ls -R data >before");
    struct rlimit usual;
    getrlimit(RLIMIT_FSIZE, &usual);
    signal(SIGXFSZ, SIG_IGN);
    app->flow.log = NULL;
    for (int i = 0; i < 2 * RECENT_REPLAYS; i++) {
        setrlimit(RLIMIT_FSIZE, &(struct rlimit){ROOM[i % 2], usual.rlim_max});
        restart(1);
        run_for(TICKS(1));
        flow_leave_match(&app->flow);
        setrlimit(RLIMIT_FSIZE, &usual);
    }
    assert_int_equal(shell("ls -R data | cmp - before").status, 0);
    assert_non_null(strstr(app->saves.warnings.items[0].text, "cannot write the replay"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(the_last_twenty_finished_stay_with_those_that_are_kept_or_read_only, set_up,
                                        rig_close),
        cmocka_unit_test_setup_teardown(restarts_push_out_no_match_that_was_played, set_up, rig_close),
        cmocka_unit_test_setup_teardown(a_file_that_the_game_did_not_record_here_is_never_deleted, set_up, rig_close),
        cmocka_unit_test_setup_teardown(a_lost_ledger_or_the_highest_number_loses_no_replay, set_up, rig_close),
        cmocka_unit_test_setup_teardown(a_full_disk_deletes_nothing_and_leaves_no_useless_file, set_up, rig_close),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
