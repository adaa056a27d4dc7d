/* What a change in the input delay does to the inputs. One machine holds the only seat, so nothing is guessed. */
#include "engine/net/lab.h"

static Tie tie;

static void start(Level level)
{
    const Setup setup = bout_setup((Cast){GAME_CLASSIC, 1, .levels = {level}}, 1);
    const Room room = {GAME_CLASSIC, .seat_count = 1, .places = {{.machine = HOST, .entrant = {.level = level}}}};
    tie_start(&tie, &room, HOST, &setup, STYLE_ANY, MAX_TICKS);
}

/* Plays a tick, and gives the input that it was played with. */
static Input play(Input hand, int delay)
{
    Input inputs[MAX_SEATS];
    tie.delay = delay;
    tie_predict(&tie, (const Input[MAX_SEATS]){hand});
    assert_true(rollback_confirm(&tie.rollback, inputs));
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
                {{.command = ORDER_TURN_RIGHT, .value = 5}, 2}};
    enum { SHRINKS_AT = 10 };
    for (int i = 0; i < COUNT_OF(TAPS); i++)
        for (int from = 0; from < SHRINKS_AT + 2 * LONGEST_DELAY; from++) {
            start(LEVEL_HUMAN);
            int arrived = 0;
            for (int tick = 0; tick < 60; tick++) {
                const Input hand = tick >= from && tick < from + TAPS[i].ticks ? TAPS[i].input : (Input){0};
                arrived += input_equal(play(hand, tick < SHRINKS_AT ? LONGEST_DELAY : SHORTEST_DELAY), TAPS[i].input);
            }
            assert_int_equal(arrived, TAPS[i].ticks);
            assert_int_equal(tie.rollback.known[0] - tie.rollback.predicted.match.tick, SHORTEST_DELAY);
        }
}

TEST(a_computer_player_plays_the_same_however_the_delay_changes)
{
    static Bout bout;
    Random random = random_seeded(1, 9);
    start(LEVEL_HARD);
    bout_start(&bout, (Cast){GAME_CLASSIC, 1, .levels = {LEVEL_HARD}}, 1);
    for (int tick = 0; tick < TICKS(20); tick++) {
        const int delay = SHORTEST_DELAY + random_below(&random, LONGEST_DELAY - SHORTEST_DELAY + 1);
        bout_tick(&bout);
        assert_true(input_equal(play((Input){0}, delay), bout.inputs[0]));
    }
    assert_true(bout.game.classic.tallies[0].tried > 2);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_tap_at_any_moment_of_a_shrinking_delay_arrives_whole_and_the_delay_still_shrinks),
        cmocka_unit_test(a_computer_player_plays_the_same_however_the_delay_changes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
