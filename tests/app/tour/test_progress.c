/* Stars, ghosts, ratings and profiles, as they are earned in the game and kept in its files. */
#include "app/rig.h"

#include "app/flow/tour.h"
#include "app/play/ratings.h"

#include <string.h>

/* What a fresh launch would find. */
static int saved(const char *name, Group group, const char *key)
{
    static Progress progress = {.folder = "data"};
    progress_load(&progress);
    const int value = progress_get(&progress, name, group, key);
    progress_free(&progress);
    return value;
}

static void earn(Progress *progress, const char *key, int stars)
{
    progress_note(progress, "Zoë", GROUP_STARS, key, stars);
    progress_save(progress, &(Error){0});
}

TEST(the_first_drill_is_offered_once_is_slowed_and_saves_each_star_as_it_is_earned)
{
    App *app = rig_open("");
    rig_tap_key(SDL_SCANCODE_F);
    assert_true(app->flow.in_tour && app->flow.tour.is_slowed);
    Play *play = &app->flow.live.play;
    bot_start(&play->bots[0], &play->game.match.setup, 0, LEVEL_NEWCOMER, ANY_STYLE);
    while (frame_stars(&play->now) == 0 && !play_is_over(play))
        play_tick(play, (Input[MAX_SEATS]){bot_think(&play->bots[0], &play->game)});
    rig_run(0.02);
    assert_true(!play_is_over(play) && !app->flow.tour.is_slowed);
    assert_int_equal(saved("Player 1", GROUP_STARS, tour_get()->events->id), 1);
    rig_reopen("");
    assert_null(rig_find_text("New here?"));
}

TEST(the_offer_can_be_declined)
{
    rig_open("");
    rig_click_text("No thanks");
    assert_false(rig_reopen("")->flow.in_tour);
    assert_null(rig_find_text("New here?"));
}

TEST(a_retry_is_one_press_and_races_the_best_run)
{
    App *app = rig_open("tour beat-the-buzzer");
    assert_null(app->flow.tour.ghost);
    rig_finish_match();
    const int score = app->flow.live.play.now.progress;
    assert_true(score > 0 && saved("Player 1", GROUP_BEST, "beat-the-buzzer") == score);
    rig_tap_key(SDL_SCANCODE_RETURN);
    assert_true(app->flow.state == STATE_PLAYING && strcmp(app->flow.tour.event.id, "beat-the-buzzer") == 0);
    rig_run(2);
    assert_int_equal(app->flow.tour.ghost->tick, app->flow.live.play.game.match.tick);
    assert_int_equal(app->flow.tour.ghost->last.progress, score);

    assert_int_equal(shell("cp data/ghosts/*.hwr friend.hwr").status, 0);
    assert_non_null(rig_reopen("tour beat-the-buzzer --set player0.name=Other --ghost friend.hwr")->flow.tour.ghost);
}

TEST(partners_both_earn_and_the_computer_earns_nothing)
{
    rig_open("tour jump-shot --seats hard");
    rig_finish_match();
    assert_int_equal(shell("test ! -e data/progress.json").status, 0);
    rig_reopen("tour jump-shot --seats human,human --set player1.name=Bo");
    rig_finish_match();
    assert_true(saved("Player 1", GROUP_STARS, "jump-shot") > 0 && saved("Bo", GROUP_STARS, "jump-shot") > 0);
}

TEST(the_final_goes_through_its_legs_and_counts_their_wins)
{
    App *app = rig_open("tour juno --seats invincible");
    for (int leg = 0; leg < 4; leg++) {
        assert_int_equal(app->flow.live.play.line_up.leg, leg);
        rig_finish_match();
        if (leg < 3) rig_click_text("Next match");
    }
    assert_in_range(app->flow.live.play.now.progress, 2, 4);
    rig_run(0.1);
    assert_non_null(rig_find_text("Retry"));
}

TEST(a_match_moves_both_ratings_and_the_tally_and_a_matched_opponent_follows_the_rating)
{
    App *app = rig_open("pong 2 --set player0.name=Al --set player1.name=Bo");
    rig_finish_match();
    const char *winner = app->flow.live.play.now.winner == 0 ? "Al" : "Bo", *loser = *winner == 'A' ? "Bo" : "Al";
    assert_true(saved(winner, GROUP_RATINGS, "pong") == 1032 && saved(loser, GROUP_RATINGS, "pong") == 968);
    assert_true(saved(winner, GROUP_WINS, loser) == 1 && saved(loser, GROUP_LOSSES, winner) == 1);

    app = rig_reopen(phrase_format("--set player0.name=%s", winner).text);
    rig_click_text("Pong");
    rig_click_text("Find me a match");
    assert_near(app->flow.live.play.bots[1].skill.value, rating_to_skill(1032), 1e-9);
}

static void type_name(const char *more)
{
    rig_click_text("Name");
    rig_type(more);
    rig_tap_key(SDL_SCANCODE_RETURN);
    rig_run(0.5);
}

TEST(a_renamed_player_keeps_their_profile_and_records_and_deleting_asks_first)
{
    rig_open("");
    shell("mkdir -p data; echo '{\"profiles\":{\"Player 1\":{\"stars\":{\"pip\":2}}}}' >data/progress.json; "
          "echo '{\"pong\":{\"wall\":{\"any\":{\"Blue\":7}}}}' >data/records.json");
    App *app = rig_reopen("");
    rig_click_text("Players");
    type_name("Al");
    assert_true(saved("Al", GROUP_STARS, "pip") == 2 && saved("Player 1", GROUP_STARS, "pip") == 0);
    type_name("ex");
    rig_tap_key(SDL_SCANCODE_RETURN);
    assert_int_equal(saved("Alex", GROUP_STARS, "pip"), 2);
    assert_int_equal(shell("grep -q Alex data/records.json").status, 0);
    type_name("a");
    rig_click_text("No, this is someone new");
    assert_true(saved("Alex", GROUP_STARS, "pip") == 2 && saved("Alexa", GROUP_STARS, "pip") == 0);

    ui_push(&app->ui, &PROFILES_SCREEN);
    rig_click_text("Delete this profile");
    rig_run(0.5);
    assert_int_equal(saved("Alex", GROUP_STARS, "pip"), 2);
    rig_click_text("Delete");
    assert_int_equal(saved("Alex", GROUP_STARS, "pip"), 0);
}

TEST(rewards_open_with_stars_or_for_a_party)
{
    App *app = rig_open("");
    const SettingId outfit = setting_of_player(0, PLAYER_OUTFIT);
    assert_false(save_data_has_unlocked(&app->saves, outfit, 1));
    earn(&app->saves.progress, "pip", 3);
    assert_true(save_data_has_unlocked(&app->saves, outfit, 1) && !save_data_has_unlocked(&app->saves, outfit, 2));
    save_data_set(&app->saves, SETTING_UNLOCK_ALL, true);
    assert_true(save_data_has_unlocked(&app->saves, outfit, OUTFIT_COUNT - 1));
}

TEST(two_copies_a_failed_save_a_newer_file_and_a_damaged_one_lose_nothing)
{
    static Warnings warnings;
    static Progress first = {.folder = "data", .warnings = &warnings},
                    second = {.folder = "data", .warnings = &warnings};
    shell("rm -rf data");
    progress_load(&first);
    progress_load(&second);
    earn(&first, "a", 3);
    earn(&second, "a", 1);
    earn(&second, "b", 2);
    assert_true(saved("Zoë", GROUP_STARS, "a") == 3 && saved("Zoë", GROUP_STARS, "b") == 2);

    shell("chmod a-w data/progress.json");
    earn(&first, "c", 1);
    assert_true(progress_get(&first, "Zoë", GROUP_STARS, "c") == 1 && saved("Zoë", GROUP_STARS, "c") == 0);
    shell("chmod u+w data/progress.json");
    earn(&first, "d", 1);
    assert_int_equal(saved("Zoë", GROUP_STARS, "c"), 1);

    shell("cd data; sed -i 's/\"version\":\t1/\"version\": 2/' progress.json; cp progress.json newer");
    earn(&first, "e", 1);
    assert_int_equal(shell("cd data; cmp progress.json newer && truncate -s 50 progress.json").status, 0);
    earn(&first, "f", 1);
    assert_true(saved("Zoë", GROUP_STARS, "e") == 1 && shell("test $(wc -c <data/progress.json.bad) = 50").status == 0);
    progress_free(&first);
    progress_free(&second);
}

TEST(print_records_gives_the_first_releases_records_and_rung_and_writes_nothing)
{
    const Run run =
        shell("rm -rf old; mkdir old; cp '" HARDWOOD_SAVED_FILES "/records-1.json' old/records.json; "
              "echo '{\"caveman\":{\"rung\":4}}' >old/settings.json; hardwood --print-records --data-dir old "
              "&& test $(ls old | wc -l) = 2");
    assert_int_equal(run.status, 0);
    cJSON *printed = cJSON_Parse(run.out), *original = cJSON_Parse(shell("cat old/records.json").out);
    assert_true(cJSON_Compare(cJSON_GetObjectItem(printed, "records"), original, true));
    assert_int_equal(number_in(cJSON_GetObjectItem(printed, "rungs"), "caveman.rung"), 4);
    cJSON_Delete(printed);
    cJSON_Delete(original);
}

TEST(a_run_becomes_the_ghost_after_a_better_one_with_a_partner_or_the_loss_of_the_file_but_no_worse_run_does)
{
    App *app = rig_open("tour beat-the-buzzer");
    progress_note(&app->saves.progress, "Player 1", GROUP_BEST, "beat-the-buzzer", 999);
    save_data_save_progress(&app->saves);
    for (int run = 0; run < 2; run++) {
        assert_null(app->flow.tour.ghost);
        rig_finish_match();
        if (run == 0) assert_int_equal(shell("rm data/ghosts/*.hwr").status, 0);
        flow_start_match(&app->flow);
    }
    assert_non_null(app->flow.tour.ghost);
    const int best = app->flow.tour.ghost->last.progress;
    while (!play_is_over(&app->flow.live.play))
        play_tick(&app->flow.live.play, NULL);
    flow_start_match(&app->flow);
    assert_true(best > 0 && app->flow.tour.ghost->last.progress == best);
}

TEST(a_ghost_that_proves_damaged_in_the_race_is_reported_and_dropped)
{
    App *app = rig_open("tour beat-the-buzzer");
    rig_finish_match();
    flow_start_match(&app->flow);
    assert_int_equal(shell("echo damage | dd of=\"$(ls data/ghosts/*)\" bs=1 seek=20000 conv=notrunc").status, 0);
    for (Play *play = &app->flow.live.play; app->flow.tour.ghost && play->game.match.tick < TICKS(25);) {
        play_tick(play, NULL);
        flow_follow_leg(&app->flow);
    }
    assert_null(app->flow.tour.ghost);
    assert_true(app->saves.warnings.count > 0 && strstr(app->saves.warnings.items[0].text, "is damaged"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_teardown(the_first_drill_is_offered_once_is_slowed_and_saves_each_star_as_it_is_earned,
                                  rig_close),
        cmocka_unit_test_teardown(the_offer_can_be_declined, rig_close),
        cmocka_unit_test_teardown(a_retry_is_one_press_and_races_the_best_run, rig_close),
        cmocka_unit_test_teardown(partners_both_earn_and_the_computer_earns_nothing, rig_close),
        cmocka_unit_test_teardown(the_final_goes_through_its_legs_and_counts_their_wins, rig_close),
        cmocka_unit_test_teardown(a_match_moves_both_ratings_and_the_tally_and_a_matched_opponent_follows_the_rating,
                                  rig_close),
        cmocka_unit_test_teardown(a_renamed_player_keeps_their_profile_and_records_and_deleting_asks_first, rig_close),
        cmocka_unit_test_teardown(rewards_open_with_stars_or_for_a_party, rig_close),
        cmocka_unit_test(two_copies_a_failed_save_a_newer_file_and_a_damaged_one_lose_nothing),
        cmocka_unit_test(print_records_gives_the_first_releases_records_and_rung_and_writes_nothing),
        cmocka_unit_test_teardown(
            a_run_becomes_the_ghost_after_a_better_one_with_a_partner_or_the_loss_of_the_file_but_no_worse_run_does,
            rig_close),
        cmocka_unit_test_teardown(a_ghost_that_proves_damaged_in_the_race_is_reported_and_dropped, rig_close),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
