/* What caveman basketball is like between computer players. */
#include "support/expect.h"

#include "sports/caveman/rules/handling.h"
#include "sports/caveman/rules/match.h"

typedef struct {
    int seen[MAX_EVENT_KINDS], threes, oops;
    int wins, matches, lowest, highest, points, longest_dead;
} Season;

static TestMatch sim;

static void watch(Season *season, int *dead_ticks)
{
    const CavemanState *state = caveman_state(&sim.game);
    for (const Event *event = sim.events.items; event < sim.events.items + sim.events.count; event++) {
        season->seen[event->kind]++;
        season->threes += event->kind == EVENT_SHOT_MADE && event->points == 3;
        season->oops += event->call == CALL_ALLEY_OOP;
    }
    *dead_ticks = state->holder == NO_SEAT && state->flight == FLIGHT_LOOSE && sim.game.match.phase == PHASE_PLAY
                      ? *dead_ticks + 1
                      : 0;
    season->longest_dead = max_int(season->longest_dead, *dead_ticks);
}

/* The side under test changes ends from one seed to the next, and everyone's character is random. */
static Season play(Level level, Level rivals, int matches)
{
    Season season = {.matches = matches, .lowest = 1000};
    for (int seed = 0; seed < matches; seed++) {
        const int team = seed % 2, first = 2 * team;
        Random random = random_seeded((uint64_t)seed, 77);
        TestLineUp line_up = {GAME_CAVEMAN, MAX_SEATS, {rivals, rivals, rivals, rivals}, .ball_count = 1};
        line_up.levels[first] = line_up.levels[first + 1] = level;
        Setup setup = test_match_setup(line_up, (uint64_t)seed);
        for (int seat = 0; seat < MAX_SEATS; seat++)
            setup.seats[seat].look.character = random_below(&random, CAVEMAN_COUNT);
        test_match_start_from(&sim, &setup, line_up.levels);
        for (int dead_ticks = 0; sim.game.match.phase != PHASE_OVER; watch(&season, &dead_ticks))
            test_match_tick(&sim);
        const int *score = sim.game.match.score;
        season.wins += sim.game.match.winner == 2 * team;
        season.points += score[0] + score[1];
        season.lowest = min_int(season.lowest, min_int(score[0], score[1]));
        season.highest = max_int(season.highest, max_int(score[0], score[1]));
    }
    print_message("%s against %s: won %d of %d; scores %d to %d, mean %d; longest loose ball %.1f s\n",
                  LEVEL_NAMES[level], LEVEL_NAMES[rivals], season.wins, matches, season.lowest, season.highest,
                  season.points / (2 * matches), season.longest_dead * TICK_SECONDS);
    return season;
}

TEST(even_matches_are_high_scoring_and_have_everything_in_them)
{
    static const EventKind KINDS[] = {EVENT_SHOT,       EVENT_DUNK,    EVENT_PASS,    EVENT_STEAL,       EVENT_BLOCK,
                                      EVENT_KNOCK_DOWN, EVENT_REBOUND, EVENT_PICK_UP, EVENT_DUNK_STOPPED};
    for (Level level = LEVEL_EASY; level <= LEVEL_HARD; level++) {
        const Season season = play(level, level, property_cases(3));
        for (int i = 0; i < COUNT_OF(KINDS); i++) {
            print_message("%.1f ", (double)season.seen[KINDS[i]] / season.matches);
            assert_true(season.seen[KINDS[i]] > 0);
        }
        print_message("%.1f threes, %.1f alley-oops\n", (double)season.threes / season.matches,
                      (double)season.oops / season.matches);
        assert_true(season.threes > 0 && (season.oops > 0 || level < LEVEL_HARD));
        assert_in_range(season.lowest, 15, 90);
        assert_in_range(season.highest, 20, 90);
        assert_in_range(season.longest_dead, 0, TICKS(5) - 1);
    }
}

TEST(invincible_wins_every_match_against_hard)
{
    const Season season = play(LEVEL_INVINCIBLE, LEVEL_HARD, property_cases(4));
    assert_int_equal(season.wins, season.matches);
}

/* The tribe's mean lead over two `normal` players. */
static double tribes_lead(int rung, int matches)
{
    double lead = 0;
    for (int seed = 0; seed < matches; seed++) {
        TestLineUp line_up = {
            GAME_LADDER, MAX_SEATS, {LEVEL_NORMAL, LEVEL_NORMAL, LEVEL_EASY, LEVEL_EASY}, .ball_count = 1};
        Setup setup = test_match_setup(line_up, (uint64_t)seed);
        Look looks[MAX_SEATS] = {{.character = seed % CAVEMAN_COUNT}, {.character = (seed + 3) % CAVEMAN_COUNT}};
        game_rules(GAME_LADDER)->ladder->seat_opponents(rung, line_up.levels, looks);
        for (int seat = 0; seat < MAX_SEATS; seat++)
            setup.seats[seat].look.character = looks[seat].character;
        setup.options[CAVEMAN_RUNG] = rung;
        setup.options[CAVEMAN_CATCH_UP] = 0;
        game_rules(GAME_LADDER)->adjust_setup(&setup);
        test_match_start_from(&sim, &setup, line_up.levels);
        while (sim.game.match.phase != PHASE_OVER)
            test_match_tick(&sim);
        lead += (double)(sim.game.match.score[1] - sim.game.match.score[0]) / matches;
    }
    print_message("rung %d leads by %.1f\n", rung, lead);
    return lead;
}

/* Neighbouring rungs can be told apart only over many matches. */
TEST(the_ladder_gets_harder)
{
    const int matches = property_cases(3), stride = matches >= 30 ? 1 : 2;
    double before = tribes_lead(1, matches);
    for (int rung = 1 + stride; rung <= RUNGS; rung += stride) {
        const double lead = tribes_lead(rung, matches);
        assert_true(lead > before);
        before = lead;
    }
}

static Vec3 ball_after_a_minute(bool pure, CavemanCharacter character)
{
    const TestLineUp line_up = {
        GAME_CAVEMAN, MAX_SEATS, {LEVEL_NORMAL, LEVEL_NORMAL, LEVEL_NORMAL, LEVEL_NORMAL}, .ball_count = 1};
    Setup setup = test_match_setup(line_up, 1);
    setup.pure = pure;
    setup.seats[0].look.character = (int)character;
    test_match_start_from(&sim, &setup, line_up.levels);
    test_match_ticks(&sim, TICKS(60));
    return caveman_state(&sim.game)->ball.body.position;
}

TEST(a_character_changes_the_match_unless_it_is_pure)
{
    for (int pure = 0; pure < 2; pure++) {
        const Vec3 with_grug = ball_after_a_minute(pure, CAVEMAN_GRUG);
        for (CavemanCharacter character = CAVEMAN_ULA; character < CAVEMAN_COUNT; character++)
            assert_int_equal(v3_distance(ball_after_a_minute(pure, character), with_grug) == 0, pure);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(even_matches_are_high_scoring_and_have_everything_in_them),
        cmocka_unit_test(invincible_wins_every_match_against_hard),
        cmocka_unit_test(the_ladder_gets_harder),
        cmocka_unit_test(a_character_changes_the_match_unless_it_is_pure),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
