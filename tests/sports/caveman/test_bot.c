/* What caveman basketball is like between computer players. */
#include "support/expect.h"

#include "sports/caveman/rules/handling.h"
#include "sports/caveman/rules/match.h"

typedef struct {
    int seen[EVENT_FINISH + 1], threes, oops;
    int wins, matches, lowest, highest, points, own_points, longest_dead;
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

/* A brawler runs at the nearest opponent and attacks, and shoots only if the ball comes its way. */
static Input as_a_brawler(Input input, int seat)
{
    const CavemanState *state = caveman_state(&sim.game);
    if (state->holder == seat) return input;
    const Vec3 here = state->cavemen[seat].player.position;
    const int victim = state->holder != NO_SEAT && team_of(state->holder) != team_of(seat) ? state->holder : seat ^ 2;
    const Vec3 way = v3_sub(state->cavemen[victim].player.position, here);
    const bool strikes =
        v3_length(way) < weapon_stats_of(state->cavemen[seat].weapon)->reach && sim.game.match.tick % 2;
    return state->holder == NO_SEAT ? input : input_moving(v3_unit_or(way, V3_X), strikes ? BUTTON_C : 0);
}

/* The side under test changes ends from one seed to the next. With CAVEMAN_COUNT, everyone's character is random;
 * otherwise that side has this one, and a random team-mate. */
static Season play(Level level, Level rivals, CavemanCharacter character, bool brawls, int matches)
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
        if (character != CAVEMAN_COUNT) setup.seats[first].look.character = (int)character;
        test_match_start_from(&sim, &setup, line_up.levels);
        for (int dead_ticks = 0; sim.game.match.phase != PHASE_OVER; watch(&season, &dead_ticks)) {
            for (int seat = 0; seat < MAX_SEATS; seat++) {
                sim.inputs[seat] = bot_think(&sim.bots[seat], &sim.game);
                if (brawls && team_of(seat) == team) sim.inputs[seat] = as_a_brawler(sim.inputs[seat], seat);
            }
            game_step(&sim.game, sim.inputs, &sim.events);
        }
        const int *score = sim.game.match.score;
        season.wins += sim.game.match.winner == 2 * team;
        season.own_points += score[team];
        season.points += score[0] + score[1];
        season.lowest = min_int(season.lowest, min_int(score[0], score[1]));
        season.highest = max_int(season.highest, max_int(score[0], score[1]));
    }
    print_message("%s%s against %s: won %d of %d; scores %d to %d, mean %d; longest loose ball %.1f s\n",
                  LEVEL_NAMES[level], brawls ? " brawlers" : "", LEVEL_NAMES[rivals], season.wins, matches,
                  season.lowest, season.highest, season.points / (2 * matches), season.longest_dead * TICK_SECONDS);
    return season;
}

TEST(even_matches_are_high_scoring_and_have_everything_in_them)
{
    static const EventKind KINDS[] = {EVENT_SHOT,       EVENT_DUNK,    EVENT_PASS,    EVENT_STEAL, EVENT_BLOCK,
                                      EVENT_KNOCK_DOWN, EVENT_REBOUND, EVENT_PICK_UP, EVENT_IGNITE};
    for (Level level = LEVEL_EASY; level <= LEVEL_HARD; level++) {
        const Season season = play(level, level, CAVEMAN_COUNT, false, property_cases(4));
        for (int i = 0; i < COUNT_OF(KINDS); i++) {
            print_message("%.1f ", (double)season.seen[KINDS[i]] / season.matches);
            assert_true(season.seen[KINDS[i]] > 0);
        }
        print_message("%.1f threes, %.1f alley-oops\n", (double)season.threes / season.matches,
                      (double)season.oops / season.matches);
        assert_true(season.threes > 0 && season.oops > 0);
        assert_in_range(season.lowest, 20, 90);
        assert_in_range(season.highest, 20, 90);
        assert_in_range(season.longest_dead, 0, TICKS(5) - 1);
    }
}

TEST(each_level_beats_the_one_below)
{
    for (Level level = LEVEL_NORMAL; level <= LEVEL_HARD; level++) {
        const Season season = play(level, level - 1, CAVEMAN_COUNT, false, property_cases(10));
        assert_between((double)season.wins / season.matches, 0.7, 1);
    }
}

TEST(invincible_wins_every_match_against_hard)
{
    const Season season = play(LEVEL_INVINCIBLE, LEVEL_HARD, CAVEMAN_COUNT, false, property_cases(10));
    assert_int_equal(season.wins, season.matches);
}

TEST(a_team_that_only_attacks_loses_to_hard)
{
    const Season season = play(LEVEL_HARD, LEVEL_HARD, CAVEMAN_COUNT, true, property_cases(4));
    assert_between((double)season.wins / season.matches, 0, 0.3);
}

/* Points settle far sooner than wins, which mean something only from 200 matches. */
TEST(each_characters_team_scores_45_to_55_percent_of_the_points)
{
    const int matches = property_cases(12);
    for (CavemanCharacter character = 0; character < CAVEMAN_COUNT; character++) {
        print_message("%s, ", caveman_stats(character)->name);
        const Season season = play(LEVEL_NORMAL, LEVEL_NORMAL, character, false, matches);
        print_message("%d of %d points\n", season.own_points, season.points);
        assert_between((double)season.own_points / season.points, 0.45, 0.55);
        if (matches >= 200) assert_between((double)season.wins / matches, 0.4, 0.6);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(even_matches_are_high_scoring_and_have_everything_in_them),
        cmocka_unit_test(each_level_beats_the_one_below),
        cmocka_unit_test(invincible_wins_every_match_against_hard),
        cmocka_unit_test(a_team_that_only_attacks_loses_to_hard),
        cmocka_unit_test(each_characters_team_scores_45_to_55_percent_of_the_points),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
