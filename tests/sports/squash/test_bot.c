/* What squash is like between computer players. Each game is to 11. */
#include "sports/squash/rules/match.h"
#include "support/expect.h"

enum { LONGEST = 200 };

typedef struct {
    int rallies, by_length[LONGEST];
    int won[2], winners, errors, games_won;
    int lobs, strokes; /* by seat 0 */
} Record;

static TestMatch sim;

/* Seat 0 plays as its bot does, or if `trick` has a button, always that stroke with that aim. */
static Record play(Level first, Level second, Style style, Input trick, int games)
{
    Record record = {.rallies = 0};
    const Squash *squash = squash_state(&sim.game);
    for (int seed = 0; seed < games; seed++) {
        test_match_start(&sim, (TestLineUp){GAME_SQUASH_MATCH, 2, .levels = {first, second}}, (uint64_t)seed);
        bot_start(&sim.bots[0], &sim.game.match.setup, 0, first, (int)style);
        while (sim.game.match.phase != PHASE_OVER) {
            Input inputs[] = {bot_think(&sim.bots[0], &sim.game), bot_think(&sim.bots[1], &sim.game)};
            if (trick.buttons && inputs[0].buttons) inputs[0].buttons = trick.buttons;
            if (trick.buttons && squash->strikers[0].stepping_in) inputs[0] = trick;
            const bool lobbing = squash->strikers[0].backswing.button == BUTTON_C && squash->strokes > 0;
            const int hits = squash->strikers[0].hits;
            game_step(&sim.game, inputs, &sim.events);
            record.strokes += squash->strikers[0].hits - hits;
            record.lobs += lobbing && squash->strikers[0].hits > hits;

            const Event *point = test_match_event(&sim, EVENT_POINT);
            if (!point) continue;
            record.rallies++;
            record.by_length[min_int(squash->strokes, LONGEST - 1)]++;
            record.won[point->seat]++;
            ++*(point->call == CALL_NOT_UP ? &record.winners : &record.errors);
        }
        record.games_won += sim.game.match.winner == 0;
    }
    return record;
}

static int median_rally(const Record *record)
{
    int length = 0;
    for (int seen = 0; 2 * seen < record->rallies; length++)
        seen += record->by_length[length];
    print_message("median %d strokes; seat 0 won %d of %d rallies; %d winners, %d errors\n", length - 1, record->won[0],
                  record->rallies, record->winners, record->errors);
    return length - 1;
}

TEST(a_novice_can_rally_with_easy)
{
    const Record record = play(LEVEL_NOVICE, LEVEL_EASY, STYLE_ANY, (Input){0}, property_cases(4));
    assert_in_range(median_rally(&record), 5, 25);
}

TEST(hard_rallies_end_in_a_mix_of_winners_and_errors)
{
    const Record record = play(LEVEL_HARD, LEVEL_HARD, STYLE_ANY, (Input){0}, property_cases(3));
    assert_in_range(median_rally(&record), 8, 25);
    assert_between((double)record.errors / record.rallies, 0.15, 0.85);
}

TEST(none_of_six_shots_played_every_time_wins_most_rallies_against_hard)
{
    static const Input TRICKS[] = {
        {BUTTON_A, .move = {0, 0, 0}},   {BUTTON_A, .move = {127, 0, 0}}, {BUTTON_A, .move = {0, 0, -127}},
        {BUTTON_A, .move = {0, 0, 127}}, {BUTTON_B, .move = {0, 0, 0}},   {BUTTON_C, .move = {0, 0, 0}},
    };
    for (int i = 0; i < COUNT_OF(TRICKS); i++) {
        const int games = property_cases(2);
        const Record record = play(LEVEL_HARD, LEVEL_HARD, STYLE_ANY, TRICKS[i], games);
        print_message("trick %d won %d of %d games, and %d of %d rallies\n", i, record.games_won, games, record.won[0],
                      record.rallies);
        assert_in_range(record.won[0], 0, record.won[1]);
    }
}

TEST(invincible_loses_no_rally_to_hard)
{
    assert_int_equal(play(LEVEL_INVINCIBLE, LEVEL_HARD, STYLE_ANY, (Input){0}, property_cases(2)).won[1], 0);
}

TEST(a_lobber_lobs_far_more_than_an_attacker)
{
    const Record lobber = play(LEVEL_NORMAL, LEVEL_NORMAL, STYLE_LOBBER, (Input){0}, 1);
    const Record attacker = play(LEVEL_NORMAL, LEVEL_NORMAL, STYLE_ATTACKER, (Input){0}, 1);
    assert_true((double)lobber.lobs / lobber.strokes > 2.0 * attacker.lobs / attacker.strokes);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_novice_can_rally_with_easy),
        cmocka_unit_test(hard_rallies_end_in_a_mix_of_winners_and_errors),
        cmocka_unit_test(none_of_six_shots_played_every_time_wins_most_rallies_against_hard),
        cmocka_unit_test(invincible_loses_no_rally_to_hard),
        cmocka_unit_test(a_lobber_lobs_far_more_than_an_attacker),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
