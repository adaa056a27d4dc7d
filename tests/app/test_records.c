#include "app/rig.h"

#include "app/records.h"

#include <sys/wait.h>
#include <unistd.h>

static void never(const Error *error)
{
    fail_msg("%s", error->text);
}

TEST(a_file_of_format_1_opens_whole)
{
    assert_int_equal(shell("mkdir -p old; cp '" HARDWOOD_SAVED_FILES "/records-1.json' old/records.json").status, 0);
    assert_int_equal(records_best("old", GAME_ARCADE, never), 61);
    assert_int_equal(records_best("old", GAME_WALL, never), 23);
    assert_int_equal(records_best("old", GAME_VERSUS, never), 0);
}

TEST(two_copies_saving_at_once_lose_no_record)
{
    assert_int_equal(shell("rm -rf both").status, 0);
    const pid_t child = fork();
    const GameKind game = child == 0 ? GAME_ARCADE : GAME_WALL;
    int lost = 0;
    Error error;
    for (int score = 1; score <= 40; score++)
        lost += !records_offer("both", game, score, never, &error) || records_best("both", game, never) != score;
    if (child == 0) _exit(lost);
    int status;
    waitpid(child, &status, 0);
    assert_int_equal(status + lost, 0);
    assert_true(records_offer("both", GAME_WALL, 39, never, &error));
    assert_int_equal(records_best("both", GAME_WALL, never), 40);
}

static int record_after_a_game_of_wall(const char *arguments)
{
    App *app = rig_open(arguments);
    Table *table = &app->show.play.game.table;
    rig_run(1.8);
    table->best_rally = 9;
    ball_place(&table->balls[0], v3(3, PONG_BALL_RADIUS, 4), v3(0, 0, 9));
    rig_run(0.5);
    assert_int_equal(rig_close(NULL), 0);
    return records_best("data", GAME_WALL, never);
}

TEST(only_a_human_who_is_not_practising_sets_a_record)
{
    assert_int_equal(record_after_a_game_of_wall("pong --game wall"), 9);
    assert_int_equal(record_after_a_game_of_wall("pong --game wall --seats easy"), 0);
    assert_int_equal(record_after_a_game_of_wall("pong --game wall --set pong.practice=true"), 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_file_of_format_1_opens_whole),
        cmocka_unit_test(two_copies_saving_at_once_lose_no_record),
        cmocka_unit_test(only_a_human_who_is_not_practising_sets_a_record),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
