/* What squash is like between computer players. Each game is to 11. */
#include "sports/squash/rules/match.h"
#include "support/expect.h"

enum { LONGEST = 200 };

typedef struct {
    int rallies, by_length[LONGEST];
    int won[2], winners, errors;
    int lobs, strokes; /* by seat 0 */
} Record;

static TestMatch sim;

/* `style` is that of seat 0. */
static Record play(Level first, Level second, Style style, int games)
{
    Record record = {.rallies = 0};
    const Squash *squash = squash_state(&sim.game);
    for (int seed = 0; seed < games; seed++) {
        test_match_start(&sim, (TestLineUp){GAME_SQUASH_MATCH, 2, .levels = {first, second}}, (uint64_t)seed);
        bot_start(&sim.bots[0], &sim.game.match.setup, 0, first, (int)style);
        while (sim.game.match.phase != PHASE_OVER) {
            const bool lobbing = squash->strikers[0].backswing.button == BUTTON_C && squash->strokes > 0;
            const int hits = squash->strikers[0].hits;
            test_match_tick(&sim);
            record.strokes += squash->strikers[0].hits - hits;
            record.lobs += lobbing && squash->strikers[0].hits > hits;

            const Event *point = test_match_event(&sim, EVENT_POINT);
            if (!point) continue;
            record.rallies++;
            record.by_length[min_int(squash->strokes, LONGEST - 1)]++;
            record.won[point->seat]++;
            ++*(point->call == CALL_NOT_UP ? &record.winners : &record.errors);
        }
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

TEST(a_newcomer_can_rally_with_easy)
{
    const Record record = play(LEVEL_NEWCOMER, LEVEL_EASY, STYLE_ANY, property_cases(4));
    assert_in_range(median_rally(&record), 4, 16);
}

TEST(hard_rallies_are_mostly_won_by_a_winner)
{
    const Record record = play(LEVEL_HARD, LEVEL_HARD, STYLE_ANY, property_cases(3));
    assert_in_range(median_rally(&record), 6, 18);
    assert_between((double)record.errors / record.rallies, 0.05, 0.45);
}

TEST(invincible_loses_no_rally_to_hard)
{
    assert_int_equal(play(LEVEL_INVINCIBLE, LEVEL_HARD, STYLE_ANY, property_cases(2)).won[1], 0);
}

TEST(a_lobber_lobs_far_more_than_an_attacker)
{
    const Record lobber = play(LEVEL_NORMAL, LEVEL_NORMAL, STYLE_LOBBER, 1);
    const Record attacker = play(LEVEL_NORMAL, LEVEL_NORMAL, STYLE_ATTACKER, 1);
    assert_true((double)lobber.lobs / lobber.strokes > 2.0 * attacker.lobs / attacker.strokes);
}

/* How far seat 1 runs in 30 s, against a touch player whose signature is held at one stage. */
static double run_against(SignatureStage stage)
{
    enum { MOSS = 2 };
    const TestLineUp line_up = {GAME_SQUASH_MATCH, 2, .levels = {LEVEL_HARD, LEVEL_HARD}};
    Setup setup = test_match_setup(line_up, 1);
    setup.seats[0].look.character = MOSS;
    test_match_start_from(&sim, &setup, line_up.levels);
    sim.bots[0].denied = BUTTON_D;
    while (sim.game.match.tick < TICKS(30)) {
        sim.game.match.signatures[0] = (Signature){stage, .ticks = stage == SIGNATURE_CHARGING ? 0 : TICKS(0.3)};
        test_match_tick(&sim);
    }
    return squash_state(&sim.game)->strikers[1].player.stride;
}

TEST(a_bot_moves_up_for_a_dead_nick_at_its_wind_up_and_not_for_a_full_meter)
{
    const double usual = run_against(SIGNATURE_CHARGING);
    assert_near(run_against(SIGNATURE_READY), usual, 0);
    assert_true(run_against(SIGNATURE_WINDING_UP) != usual);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_newcomer_can_rally_with_easy),
        cmocka_unit_test(hard_rallies_are_mostly_won_by_a_winner),
        cmocka_unit_test(invincible_loses_no_rally_to_hard),
        cmocka_unit_test(a_lobber_lobs_far_more_than_an_attacker),
        cmocka_unit_test(a_bot_moves_up_for_a_dead_nick_at_its_wind_up_and_not_for_a_full_meter),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
