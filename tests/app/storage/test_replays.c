/* Replays from the command line, on the shelf, and on screen. */
#include "app/rig.h"

#include "app/play/replay_player.h"
#include "app/screens/screens.h"

#include <string.h>

static App *app;

static int tear_down(void **state)
{
    return rig_close(state);
}

/* Samples have gained these since the first release. */
#define WITHOUT_NEW_FIELDS "sed -E '/\"event\":\"(ball|player)\"/s/\\],\"(seat|meter)\":.*/]}/'"

/* These files stand for every release that wrote format 1. Never make them again: mend the reader instead. */
TEST(the_saved_replay_of_each_mode_gives_the_events_it_always_has)
{
    for (int mode = 0; mode < sport_count(); mode++) {
        const char *name = SPORTS[mode]->name;
        const Path path = path_format(HARDWOOD_SAVED_FILES "/replays/%s-1.hwr", name);
        const Run run = shell("hardwood replay '%s' --headless --sample 4 --events - | " WITHOUT_NEW_FIELDS
                              " | diff - '" HARDWOOD_SAVED_FILES "/%s-1.jsonl'",
                              path.text, name);
        assert_string_equal(run.out, "");
        assert_int_equal(run.status, 0);

        Error error;
        Replay *replay = replay_load(path.text, &error);
        const CourtPlan today = *game_rules(replay->match_info.game)->court;
        for (int i = 0; i < COURT_FIGURES; i++)
            assert_near(replay->plan.figures[i], today.figures[i], 0);
        assert_int_equal(shell("hardwood replay '%s' --verify", path.text).status,
                         replay->match_info.rules_version != RULES_VERSION);
        assert_int_equal(replay->last.seats[1].look.kit, mode != sport_index(&CAVEMAN_SPORT));
        replay_close(replay);
    }
}

TEST(a_replay_prints_the_events_as_they_were_played)
{
    const Run run = shell(
        "hardwood pong --game tunnel --seats hard,easy --headless --record a.hwr --events played && "
        "hardwood replay a.hwr --verify --events replayed && sed 's/-0.000000/0.000000/g' played | cmp - replayed");
    assert_int_equal(run.status, 0);
    assert_non_null(strstr(run.out, "verified: "));

    const cJSON *end =
        events_named(shell("head -c 9000 a.hwr >cut.hwr; hardwood replay cut.hwr --headless --events -").out, "end")
            ->child;
    assert_true(number_in(end, "t") > 2 && cJSON_IsNull(cJSON_GetObjectItem(end, "hash")));
    assert_int_equal(shell("hardwood replay a.hwr --headless --seconds 3 --size 320x180 --quality low --screenshot "
                           "a.png && test -s a.png")
                         .status,
                     0);
}

TEST(a_file_that_will_not_do_is_named_with_the_reason)
{
    assert_refused(shell("hardwood replay"), 2, "needs a FILE");
    assert_refused(shell("hardwood replay absent.hwr"), 1, "cannot read absent.hwr");
    assert_refused(shell("hardwood replay . --headless"), 1, "Is a directory");
    assert_refused(shell("echo hello >text; hardwood replay text --verify"), 1, "text is not a Hardwood replay");
    assert_refused(shell("hardwood pong --headless --record no/such/folder"), 1, "cannot write no/such/folder");
    assert_refused(shell("hardwood pong --headless --record /dev/full"), 1, "No space left");
}

static int count_files(const char *pattern)
{
    return (int)strtol(shell("ls -d data/replays/%s | wc -l", pattern).out, NULL, 10);
}

TEST(the_replay_library_is_shown_a_page_at_a_time)
{
    app = rig_open("");
    shell("mkdir -p data/replays; for n in $(seq 22); do cp '" HARDWOOD_SAVED_FILES
          "/replays/pong-1.hwr' data/replays/$n.hwr; done");
    SDL_Joystick *pad = rig_plug_pad();
    rig_choose(pad, "Replays");
    const ReplayLibrary *library = ui_top(&app->ui)->state;
    assert_true(library->pages == 2 && library->count == REPLAY_LIBRARY_PAGE);
    rig_choose(pad, "Page");
    assert_int_equal(library->count, 22 - REPLAY_LIBRARY_PAGE);
}

TEST(a_replay_is_kept_and_let_go_from_its_own_page)
{
    app = rig_open("pong");
    flow_open_menu(&app->flow, MENU_AT_TITLE);
    SDL_Joystick *pad = rig_plug_pad();
    rig_choose(pad, "Replays");
    rig_script(pad, ">A");
    rig_click_text("Keep it for good");
    assert_int_equal(count_files("kept/*"), 1);
    rig_click_text("Stop keeping it");
    assert_int_equal(count_files("kept/*"), 0);
}

TEST(the_browser_plays_pauses_slows_seeks_and_keeps)
{
    app = rig_open("");
    shell("mkdir -p data/replays; cp '" HARDWOOD_SAVED_FILES "/replays/caveman-1.hwr' data/replays");
    SDL_Joystick *pad = rig_plug_pad();
    rig_choose(pad, "Replays");
    rig_script(pad, ">AAB<A");
    assert_int_equal(count_files("kept/*"), 1);
    const ReplayPlayer *player = ui_top(&app->ui)->state;
    const Replay *replay = player->replay;
    rig_run(1);
    assert_near(replay->tick, TICKS(1), 5);
    rig_script(pad, "vv");
    rig_run(2);
    assert_near(replay->tick, TICKS(1.5), 8);

    /* The dunk was at 7.07 s. */
    rig_script(pad, "^^");
    rig_run(0.8);
    rig_script(pad, ">A");
    const int paused_at = replay->tick;
    assert_near(paused_at, TICKS(7.4), 12);
    assert_true(player->viewer.scene_state.effects.excitement > 0.5 && player->viewer.now.seats[2].score == 2);
    rig_run(1);
    assert_int_equal(replay->tick, paused_at);
    rig_tap_key(SDL_SCANCODE_TAB);
    assert_int_equal(player->viewer.scene_state.viewing.angle, ANGLE_SECOND);
    rig_point(0.98, 1 - 72.0 / 720, SDL_BUTTON_LEFT);
    rig_run(0.1);
    assert_int_equal(replay->tick, replay->length);
    rig_script(pad, "B");
    assert_ptr_equal(ui_top(&app->ui)->screen, &REPLAYS_SCREEN);
}

static void lose_at_tunnel(void)
{
    while (app->ui.depth == 0) {
        app->devices.keys_tapped[KEY_SPACE] = true;
        app_advance(app, LONGEST_FRAME);
    }
}

TEST(a_reel_ends_on_match_point_and_a_button_skips_it)
{
    app = rig_open("pong --game tunnel --seats human,hard");
    lose_at_tunnel();
    assert_ptr_equal(ui_top(&app->ui)->screen, &INSTANT_REPLAY_SCREEN);
    const int ticks = app->flow.live.play.game.match.tick;
    const Viewer *again = &app->flow.live.instant_replay.viewer;
    int scores_seen = 0;
    while (app->flow.state == STATE_INSTANT_REPLAY) {
        const int before = again->now.seats[0].score + again->now.seats[1].score;
        const int clip = app->flow.live.instant_replay.playing;
        rig_run(0.1);
        scores_seen += clip == app->flow.live.instant_replay.playing &&
                       again->now.seats[0].score + again->now.seats[1].score == before + 1;
    }
    assert_true(scores_seen >= REEL_CLIPS); /* a clip may open on the end of the point before */
    assert_int_equal(again->now.seats[1].score, 7);
    assert_int_equal(app->flow.live.play.game.match.tick, ticks);
    lose_at_tunnel();
    assert_ptr_equal(ui_top(&app->ui)->screen, &RESULT_SCREEN);
    assert_int_equal(cJSON_GetArraySize(events_named(shell("cat " RIG_LOG).out, "end")), 1);

    flow_start_match(&app->flow);
    lose_at_tunnel();
    rig_run(0.3);
    rig_tap_key(SDL_SCANCODE_G);
    assert_int_not_equal(app->flow.state, STATE_INSTANT_REPLAY);

    flow_start_match(&app->flow);
    screens_follow_flow(&app->ui);
    while (!play_is_over(&app->flow.live.play)) {
        app->devices.keys_tapped[KEY_SPACE] = true;
        app_advance(app, LONGEST_FRAME);
    }
    while (!instant_replay_begin(&app->flow.live.instant_replay, &app->flow.live.play, false))
        live_match_advance(&app->flow.live, LONGEST_FRAME, NO_LAST_TICK, NULL, NULL);
    assert_int_equal(app->flow.live.instant_replay.clip_count, 1);
    assert_int_equal(again->now.seats[1].score, 6);

    app = rig_reopen("pong --game tunnel --seats human,hard --set game.instant_replays=false");
    lose_at_tunnel();
    assert_ptr_equal(ui_top(&app->ui)->screen, &RESULT_SCREEN);
}

TEST(a_great_basket_by_a_humans_side_is_shown_again)
{
    app = rig_open("caveman --seats human,hard,novice,novice --set player1.caveman=zip --seed 4");
    while (app->ui.depth == 0)
        app_advance(app, LONGEST_FRAME);
    assert_true(ui_top(&app->ui)->screen == &INSTANT_REPLAY_SCREEN && !play_is_over(&app->flow.live.play));
    const int before = app->flow.live.instant_replay.viewer.now.seats[0].score;
    while (app->ui.depth > 0)
        rig_run(0.1);
    assert_in_range(app->flow.live.instant_replay.viewer.now.seats[0].score - before, 2, 3);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_saved_replay_of_each_mode_gives_the_events_it_always_has),
        cmocka_unit_test(a_replay_prints_the_events_as_they_were_played),
        cmocka_unit_test(a_file_that_will_not_do_is_named_with_the_reason),
        cmocka_unit_test_teardown(the_replay_library_is_shown_a_page_at_a_time, tear_down),
        cmocka_unit_test_teardown(a_replay_is_kept_and_let_go_from_its_own_page, tear_down),
        cmocka_unit_test_teardown(the_browser_plays_pauses_slows_seeks_and_keeps, tear_down),
        cmocka_unit_test_teardown(a_reel_ends_on_match_point_and_a_button_skips_it, tear_down),
        cmocka_unit_test_teardown(a_great_basket_by_a_humans_side_is_shown_again, tear_down),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
