/* The three-point contest and horse. */
#include "support/expect.h"

#include "sports/shootout/rules/contest.h"
#include "sports/shootout/rules/horse.h"
#include "sports/shootout/rules/jump_shot.h"

static TestMatch sim;
static Contest *const contest = (void *)sim.game.state;
static Horse *const horse = (void *)sim.game.state;
static const int FAR_TOO_EARLY = TICKS(0.2);

static void press(int seat, Vec3 direction, uint8_t buttons, int ticks)
{
    sim.inputs[seat] = input_moving(direction, buttons);
    test_match_ticks(&sim, ticks);
    sim.inputs[seat] = (Input){0};
    test_match_tick(&sim);
}

TEST(a_flawless_round_is_27_shots_for_40_points_all_from_behind_the_line)
{
    test_match_start(&sim, (TestLineUp){GAME_CONTEST, 1, .levels = {LEVEL_INVINCIBLE}}, 1);
    static const char WORTH[] = "111121111231111231111222222";
    for (const char *worth = WORTH; *worth; worth++) {
        const Event basket = expect_event(&sim, EVENT_SHOT_MADE, 10);
        assert_int_equal(basket.points, *worth - '0');
        assert_true(hoop_is_three_from(contest->court.states[basket.ball].attempt.spot));
    }
    expect_event(&sim, EVENT_FINISH, 3);
    assert_int_equal(sim.game.match.score[0], 40);
}

TEST(the_shooter_chooses_the_money_rack_and_never_a_deep_ball)
{
    test_match_start(&sim, (TestLineUp){.game = GAME_CONTEST, .seat_count = 1}, 1);
    static const int STATIONS[] = {5, 3, 1, 0, 0};
    for (int i = 0; i < COUNT_OF(STATIONS); i++) {
        press(0, v3(0, 0, -1), 0, 20);
        assert_int_equal(contest->money_rack, STATIONS[i]);
    }
    press(0, V3_ZERO, BUTTON_A, 1);
    expect_event(&sim, EVENT_CATCH, 4);
    press(0, V3_ZERO, BUTTON_A, METER_TICKS);
    assert_int_equal(expect_event(&sim, EVENT_SHOT_MADE, 3).points, 2);
}

TEST(a_turn_lasts_70_seconds_and_a_shot_in_the_air_counts)
{
    test_match_start(&sim, (TestLineUp){.game = GAME_CONTEST, .seat_count = 2}, 1);
    press(0, V3_ZERO, BUTTON_A, 1);
    const double start = expect_event(&sim, EVENT_GO, 4).time;
    test_match_ticks(&sim, TICKS(69));
    press(0, V3_ZERO, BUTTON_A, METER_TICKS);
    assert_near(expect_event(&sim, EVENT_BUZZER, 1).time - start, 70, 1e-9);
    assert_int_equal(expect_event(&sim, EVENT_SHOT_MADE, 2).score[0], 1);
    test_match_ticks(&sim, TICKS(2));
    assert_int_equal(contest->seat, 1);
}

TEST(only_the_leaders_shoot_a_tie_break_of_30_seconds)
{
    test_match_start(&sim, (TestLineUp){GAME_CONTEST, 3, .levels = {LEVEL_INVINCIBLE, LEVEL_NOVICE, LEVEL_INVINCIBLE}},
                     1);
    while (contest->tie_breaks == 0)
        expect_event(&sim, EVENT_GO, 80);
    assert_int_equal(contest->court.clock_ticks_left, TICKS(30));
    assert_int_equal(contest->seat, 0);
    expect_event(&sim, EVENT_GO, 40);
    assert_int_equal(contest->seat, 2);
    assert_int_not_equal(expect_event(&sim, EVENT_FINISH, 240).seat, 1);
}

static void start_horse(int seats)
{
    test_match_start(&sim, (TestLineUp){.game = GAME_HORSE, .seat_count = seats}, 1);
    test_match_ticks(&sim, TICKS(1));
}

/* The seat must have the turn. Plays until the next shooter is in place. */
static void shoot(int seat, int held_ticks)
{
    assert_int_equal(horse->seat, seat);
    press(seat, V3_ZERO, BUTTON_A, held_ticks);
    assert_int_equal(sim.game.match.phase, PHASE_PLAY);
    test_match_ticks(&sim, TICKS(7));
}

TEST(a_leader_who_misses_passes_the_lead_and_takes_no_letter)
{
    start_horse(3);
    shoot(0, FAR_TOO_EARLY);
    assert_int_equal(horse->leader, 1);
    assert_int_equal(horse->letters[0], 0);
}

TEST(the_others_match_from_the_same_spot_or_take_a_letter)
{
    start_horse(3);
    press(0, V3_Z, 0, TICKS(0.6));
    shoot(0, METER_TICKS);
    press(1, V3_X, 0, TICKS(0.5));
    assert_at(horse->court.shooters[1].player.position, horse->spot, 0.1);
    shoot(1, FAR_TOO_EARLY);
    shoot(2, METER_TICKS);
    assert_memory_equal(horse->letters, ((int[]){0, 1, 0}), 3 * sizeof(int));
    for (int seat = 0; seat < 3; seat++)
        shoot(seat, METER_TICKS);
    assert_int_equal(horse->leader, 1);
}

TEST(five_letters_puts_a_player_out_and_the_last_one_left_wins)
{
    start_horse(3);
    for (int round = 0; round < 2 * HORSE_LETTERS; round++) {
        assert_int_not_equal(sim.game.match.phase, PHASE_OVER);
        shoot(0, METER_TICKS);
        if (round < HORSE_LETTERS) shoot(1, FAR_TOO_EARLY);
        shoot(2, round < HORSE_LETTERS ? METER_TICKS : FAR_TOO_EARLY);
    }
    assert_int_equal(sim.game.match.phase, PHASE_OVER);
    assert_int_equal(sim.game.match.winner, 0);
}

TEST(a_basket_that_is_not_as_called_takes_a_letter)
{
    for (CalledShot called_shot = CALLED_SHOT_BANK; called_shot <= CALLED_SHOT_SWISH; called_shot++) {
        start_horse(2);
        for (CalledShot called = CALLED_SHOT_ANY; called < called_shot; called++)
            press(0, V3_ZERO, BUTTON_B, 1);
        shoot(0, METER_TICKS);
        assert_int_equal(horse->called_shot, called_shot);

        /* The follower's ball flies as it would for the other call. */
        horse->called_shot = called_shot == CALLED_SHOT_BANK ? CALLED_SHOT_SWISH : CALLED_SHOT_BANK;
        press(1, V3_ZERO, BUTTON_A, METER_TICKS);
        horse->called_shot = called_shot;
        expect_event(&sim, EVENT_SHOT_MADE, 3);
        assert_int_equal(horse->letters[1], 1);
    }
}

TEST(a_perfect_bank_goes_in_off_the_board_from_wherever_it_can_be_called)
{
    int offered = 0;
    for (int seed = 0; seed < property_cases(150); seed++) {
        Random random = random_seeded((uint64_t)seed, 0);
        const double x = random_between(&random, 4.5, 11);
        start_horse(2);
        horse->court.shooters[0].player.position = v3(x, 0, random_between(&random, -6, 6));
        test_match_ticks(&sim, TICKS(0.5));
        press(0, V3_ZERO, BUTTON_B, 1);
        if (horse->called_shot != CALLED_SHOT_BANK) continue;
        offered++;
        press(0, V3_ZERO, BUTTON_A, METER_TICKS);
        assert_int_equal(expect_event(&sim, EVENT_CONTACT, 3).surface, SURFACE_BOARD);
        expect_event(&sim, EVENT_SHOT_MADE, 2);
    }
    assert_in_range(offered, property_cases(150) / 3, property_cases(150) - 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_flawless_round_is_27_shots_for_40_points_all_from_behind_the_line),
        cmocka_unit_test(the_shooter_chooses_the_money_rack_and_never_a_deep_ball),
        cmocka_unit_test(a_turn_lasts_70_seconds_and_a_shot_in_the_air_counts),
        cmocka_unit_test(only_the_leaders_shoot_a_tie_break_of_30_seconds),
        cmocka_unit_test(a_leader_who_misses_passes_the_lead_and_takes_no_letter),
        cmocka_unit_test(the_others_match_from_the_same_spot_or_take_a_letter),
        cmocka_unit_test(five_letters_puts_a_player_out_and_the_last_one_left_wins),
        cmocka_unit_test(a_basket_that_is_not_as_called_takes_a_letter),
        cmocka_unit_test(a_perfect_bank_goes_in_off_the_board_from_wherever_it_can_be_called),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
