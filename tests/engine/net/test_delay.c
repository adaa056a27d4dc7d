/* What a change in the input delay does to the inputs. One machine holds the only seat, so nothing is guessed. */
#include "engine/net/fake_network.h"
#include "sports/shootout/rules/classic.h"

static NetMatch net_match;

static void start(Level level)
{
    const Setup setup = test_match_setup((TestLineUp){GAME_CLASSIC, 1, .levels = {level}}, 1);
    const Lobby lobby = {
        .game = GAME_CLASSIC, .seat_count = 1, .seats = {{.machine = HOST, .occupant = {.level = level}}}};
    net_match_start(&net_match, &lobby, HOST, &setup, ANY_STYLE, MAX_TICKS);
}

/* Plays a tick, and gives the input that it was played with. */
static Input play(Input input, int delay)
{
    Input inputs[MAX_SEATS];
    net_match.delay = net_match.bot_delay = delay;
    net_match_predict(&net_match, (const Input[MAX_SEATS]){input});
    assert_true(rollback_confirm(&net_match.rollback, inputs));
    return inputs[0];
}

TEST(a_tap_at_any_moment_of_a_shrinking_delay_arrives_whole_and_the_delay_still_shrinks)
{
    static const struct {
        Input input;
        int ticks;
    } TAPS[] = {{{.buttons = BUTTON_A}, 1},
                {{.buttons = BUTTON_A}, 5},
                {{.move = {AXIS_FULL}}, 1},
                {{.command = CMD_TURN_RIGHT, .value = 5}, 2}};
    enum { SHRINKS_AT = 10 };
    for (int i = 0; i < COUNT_OF(TAPS); i++)
        for (int from = 0; from < SHRINKS_AT + 2 * LONGEST_DELAY; from++) {
            start(LEVEL_HUMAN);
            int arrived = 0;
            for (int tick = 0; tick < 60; tick++) {
                const Input input = tick >= from && tick < from + TAPS[i].ticks ? TAPS[i].input : (Input){0};
                arrived += input_equal(play(input, tick < SHRINKS_AT ? LONGEST_DELAY : SHORTEST_DELAY), TAPS[i].input);
            }
            assert_int_equal(arrived, TAPS[i].ticks);
            assert_int_equal(net_match.rollback.known[0] - net_match.rollback.predicted.match.tick, SHORTEST_DELAY);
        }
}

TEST(a_computer_player_plays_the_same_however_the_delay_changes)
{
    static TestMatch sim;
    Random random = random_seeded(1, 9);
    start(LEVEL_HARD);
    test_match_start(&sim, (TestLineUp){GAME_CLASSIC, 1, .levels = {LEVEL_HARD}}, 1);
    for (int tick = 0; tick < TICKS(20); tick++) {
        const int delay = SHORTEST_DELAY + random_below(&random, LONGEST_DELAY - SHORTEST_DELAY + 1);
        test_match_tick(&sim);
        assert_true(input_equal(play((Input){0}, delay), sim.inputs[0]));
    }
    assert_true(classic_state(&sim.game)->tallies[0].tried > 2);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_tap_at_any_moment_of_a_shrinking_delay_arrives_whole_and_the_delay_still_shrinks),
        cmocka_unit_test(a_computer_player_plays_the_same_however_the_delay_changes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
