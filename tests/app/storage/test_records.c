#include "app/rig.h"

#include "app/screens/screens.h"
#include "sports/pong/rules/table.h"

#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

static Warnings warnings;

static Record best(const char *folder, GameId game, int difficulty, const char *name)
{
    const Record record = records_read(folder, name, &warnings).records[game][difficulty];
    assert_int_equal(warnings.count, 0);
    return record;
}

TEST(a_file_of_format_1_opens_whole)
{
    assert_int_equal(shell("mkdir -p old; cp '" HARDWOOD_SAVED_FILES "/records-1.json' old/records.json").status, 0);
    assert_int_equal(best("old", GAME_ARCADE, ASSIST_NORMAL, NULL).score, 61);
    assert_string_equal(best("old", GAME_ARCADE, ASSIST_NORMAL, NULL).holder.text, "Zoë");
    assert_int_equal(best("old", GAME_ARCADE, ASSIST_NORMAL, "Blue").score, 40);
    assert_int_equal(best("old", GAME_ARCADE, ASSIST_LOW, NULL).score, 12);
    assert_int_equal(best("old", GAME_SQUASH_MATCH, MEDAL_SILVER, NULL).score, 58);
    assert_int_equal(best("old", GAME_WALL, 0, NULL).score, 23);
    assert_int_equal(best("old", GAME_VERSUS, 0, NULL).score, 0);
}

TEST(two_copies_saving_at_once_lose_no_record)
{
    assert_int_equal(shell("rm -rf both").status, 0);
    const pid_t child = fork();
    const char *name = child == 0 ? "one" : "ONE";
    int lost = 0;
    Error error;
    for (int score = 1; score <= 40; score++)
        lost += !records_offer("both", (RecordResult){GAME_WALL, 0, score}, name, NULL, &error) ||
                best("both", GAME_WALL, 0, name).score != score;
    if (child == 0) _exit(lost);
    int status;
    waitpid(child, &status, 0);
    assert_int_equal(status + lost, 0);
    assert_true(records_offer("both", (RecordResult){GAME_WALL, 0, 39}, "one", NULL, &error));
    assert_int_equal(best("both", GAME_WALL, 0, "one").score, 40);
}

/* Offers Blue's record of 1 at wall to this file. */
static bool offer_one_to(const char *text, Error *error)
{
    shell("rm -rf odd; mkdir odd; printf %%s '%s' >odd/records.json", text);
    warnings.count = 0;
    records_read("odd", NULL, &warnings);
    return records_offer("odd", (RecordResult){GAME_WALL, 0, 1}, "Blue", &warnings, error);
}

TEST(a_score_is_read_however_it_was_typed_and_a_lower_one_leaves_it)
{
    static const char *const TEXTS[] = {
        "{\"pong\":{\"wall\":{\"any\":{\"Blue\":\"44\"}}}}",
        "{\"Pong\":{\"Wall\":{\"any\":{\"Blue\":44.0}}}}",
        "{\"pong.wall.any\":{\"Blue\":3,\"Blue\":44}}",
        "{\"pong\":{\"wall\":{\"any\":{\"Blue\":44}}},\"pong\":{\"wall\":{}}}",
    };
    for (int i = 0; i < COUNT_OF(TEXTS); i++) {
        assert_true(offer_one_to(TEXTS[i], &(Error){0}));
        assert_int_equal(best("odd", GAME_WALL, 0, "Blue").score, 44);
    }
}

TEST(what_is_not_understood_is_named_and_stays_beside_a_new_record)
{
    static const char *const CASES[][3] = {
        {"{\"pong\":{\"wall\":{\"any\":{\"Blue\":{\"score\":44}}}}}", "'pong.wall.any.Blue'",
         "\"Blue.bad\":{\"score\":44}"},
        {"{\"pong\":{\"wall\":{\"any\":{\"Blue\":44000000000}}}}", "'pong.wall.any.Blue'", "\"Blue.bad\":44000000000"},
        {"{\"pong\":{\"wall\":{\"any\":44}}}", "'pong.wall.any'", "\"any.bad\":44"},
        {"{\"pong\":[44]}", "'pong'", "\"pong.bad\":[44]"},
        {"{\"pong\":{\"wal\":{\"any\":{\"Blue\":44}}}}", "'pong.wal.any'", "\"wal\":{\"any\":{\"Blue\":44}}"},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        assert_true(offer_one_to(CASES[i][0], &(Error){0}));
        assert_non_null(strstr(warnings.items[0].text, CASES[i][1]));
        assert_non_null(strstr(shell("tr -d ' \\t\\n' <odd/records.json").out, CASES[i][2]));
        assert_int_equal(records_read("odd", "Blue", NULL).records[GAME_WALL][0].score, 1);
    }
    warnings.count = 0;
}

TEST(a_newer_file_is_told_of_and_never_written)
{
    const char *text = "{\"version\":2,\"pong\":{\"wall\":{\"any\":{\"Blue\":{\"score\":44}}}}}";
    Error error;
    assert_false(offer_one_to(text, &error));
    assert_non_null(strstr(warnings.items[0].text, "newer Hardwood"));
    assert_non_null(strstr(error.text, "newer Hardwood"));
    assert_string_equal(shell("cat odd/*").out, text);
    warnings.count = 0;
}

static Award end_wall_on(App *app, int score)
{
    flow_start_match(&app->flow);
    Table *table = table_state(&app->flow.live.play.game);
    while (!app->flow.live.play.now.balls[0].visible || app->flow.live.play.now.balls[0].carried)
        play_tick(&app->flow.live.play, NULL);
    table->best_rally = score;
    ball_place(&table->balls[0], v3(3, PONG_BALL_RADIUS, 4), v3(0, 0, 9));
    rig_run(0.3);
    return app->flow.awards[0];
}

TEST(records_and_personal_bests_are_announced_with_their_medals)
{
    App *app = rig_open("pong --game wall");
    assert_int_equal(end_wall_on(app, 20).beaten, BEAT_RECORD);
    assert_int_equal(end_wall_on(app, 20).beaten, BEAT_NOTHING);
    app = rig_reopen("pong --game wall --set player0.name=Kim");
    assert_int_equal(app->flow.live.record, 20);
    const Award award = end_wall_on(app, 19);
    assert_string_equal(award_describe(&award).text, "A personal best: 19 returns");
    assert_int_equal(award.held, MEDAL_BRONZE);
    assert_int_equal(records_medal(&app->saves.records, GAME_WALL), MEDAL_SILVER);
    assert_int_equal(rig_close(NULL), 0);
}

TEST(the_computer_and_practice_set_no_record)
{
    end_wall_on(rig_open("pong --game wall --seats easy"), 9);
    end_wall_on(rig_reopen("pong --game wall --set pong.practice=true"), 9);
    assert_int_equal(rig_close(NULL), 0);
    assert_int_equal(best("data", GAME_WALL, 0, NULL).score, 0);
}

TEST(beating_the_computer_is_kept_by_its_level)
{
    App *app = rig_open("pong --seats normal,human");
    app->flow.live.play.game.match.score[1] = app->flow.live.play.now.target - 1;
    Play *play = &app->flow.live.play;
    bot_start(&play->bots[1], &play->game.match.setup, 1, LEVEL_INVINCIBLE, ANY_STYLE);
    while (!play_is_over(play))
        play_tick(play, (const Input[]){{0}, bot_think(&play->bots[1], &play->game)});
    assert_int_equal(rig_close(NULL), 0);
    assert_int_equal(best("data", GAME_VERSUS, MEDAL_SILVER, "Orange").score, 11);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_file_of_format_1_opens_whole),
        cmocka_unit_test(two_copies_saving_at_once_lose_no_record),
        cmocka_unit_test(records_and_personal_bests_are_announced_with_their_medals),
        cmocka_unit_test(the_computer_and_practice_set_no_record),
        cmocka_unit_test(beating_the_computer_is_kept_by_its_level),
        cmocka_unit_test(a_score_is_read_however_it_was_typed_and_a_lower_one_leaves_it),
        cmocka_unit_test(what_is_not_understood_is_named_and_stays_beside_a_new_record),
        cmocka_unit_test(a_newer_file_is_told_of_and_never_written),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
