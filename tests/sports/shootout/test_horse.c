#include "sports/shootout/rules/horse.h"
#include "sports/shootout/shooting.h"

static Horse *const horse = (void *)sim.game.state;

/* The seed picks the leader, and these tests want seat 0. */
static void start(int seats, int character)
{
    uint64_t seed = 0;
    do
        start_match(GAME_HORSE, seats, character, seed++);
    while (horse->leader != 0);
}

static void call(ShotKind kind)
{
    while (horse->called_shot != kind) {
        press(horse->seat, V3_ZERO, BUTTON_B, 1);
        assert_non_null(test_match_event(&sim, EVENT_SHOT_CALLED));
        test_match_tick(&sim);
    }
}

/* The seat must have the turn. Plays until the next shooter is in place. */
static void take_turn(int seat, int late_by)
{
    assert_int_equal(horse->seat, seat);
    shoot(seat, late_by);
    test_match_ticks(&sim, TICKS(4));
}

TEST(a_leader_who_misses_passes_the_lead_and_takes_no_letter)
{
    start(3, NO_ATHLETE);
    take_turn(0, FAR_TOO_EARLY);
    assert_int_equal(horse->leader, 1);
    assert_int_equal(horse->letters[0], 0);
}

TEST(the_others_match_from_the_same_spot_or_take_a_letter)
{
    start(3, NO_ATHLETE);
    take_turn(0, 0);
    press(1, V3_X, 0, TICKS(0.5));
    assert_at(court->shooters[1].player.position, horse->spot, 0.1);
    take_turn(1, FAR_TOO_EARLY);
    take_turn(2, 0);
    assert_memory_equal(horse->letters, ((int[]){0, 1, 0}), 3 * sizeof(int));
    for (int seat = 0; seat < 3; seat++)
        take_turn(seat, 0);
    assert_int_equal(horse->leader, 1);
}

TEST(a_shot_from_where_another_player_waits_can_still_be_matched)
{
    start(3, NO_ATHLETE);
    stand_at(0, v3_add(half_court_waiting_place(2), v3(-0.3, 0, 0.3)));
    for (int seat = 0; seat < 3; seat++)
        take_turn(seat, 0);
    assert_int_equal(horse->leader, 1);
}

TEST(five_letters_puts_a_player_out_and_the_last_one_left_wins)
{
    start(3, NO_ATHLETE);
    for (int round = 0; round < 2 * HORSE_LETTERS; round++) {
        assert_int_not_equal(sim.game.match.phase, PHASE_OVER);
        stand_at(0, v3(round < HORSE_LETTERS ? 6 : 8, 0, 2.0 * (round % HORSE_LETTERS) - 4));
        take_turn(0, 0);
        if (round < HORSE_LETTERS) take_turn(1, FAR_TOO_EARLY);
        take_turn(2, round < HORSE_LETTERS ? 0 : FAR_TOO_EARLY);
    }
    assert_int_equal(sim.game.match.phase, PHASE_OVER);
    assert_int_equal(sim.game.match.winner, 0);
}

TEST(a_call_that_was_made_cannot_be_set_again_from_there_but_another_can)
{
    start(2, NO_ATHLETE);
    take_turn(0, 0);
    take_turn(1, FAR_TOO_EARLY);
    stand_at(0, v3_add(horse->spot, v3(0, 0, 1.7)));
    const Frame frame = current_frame();
    assert_int_equal(shootout_frame(&frame)->bar, BAR_ALREADY_MADE);
    press(0, V3_ZERO, BUTTON_A, TICKS(0.7));
    assert_null(test_match_until(&sim, EVENT_SHOT, 1));
    call(SHOT_SWISH);
    assert_int_equal(shoot(0, 0).kind, EVENT_SHOT_MADE);
}

TEST(a_basket_that_is_not_as_called_takes_a_letter)
{
    start(2, NO_ATHLETE);
    take_turn(0, 0);
    rise(1);
    horse->called_shot = SHOT_BANK; /* too late to change how the ball flies */
    release(1, 0);
    expect_event(&sim, EVENT_SHOT_MADE, 3);
    assert_int_equal(horse->letters[1], 1);
}

TEST(each_trick_played_perfectly_goes_in_as_called_from_wherever_it_can_be_called)
{
    int offered[CALLED_SHOT_COUNT] = {0};
    for (int seed = 0; seed < property_cases(300); seed++) {
        Random random = random_seeded((uint64_t)seed, 0);
        const ShotKind kind = (ShotKind)(seed % CALLED_SHOT_COUNT);
        const double x = random_between(&random, 4.5, 11);
        start(2, NO_ATHLETE);
        stand_at(0, v3(x, 0, random_between(&random, -6, 6)));
        call(kind);
        if (horse_call_bar(horse, kind, court->shooters[0].player.position) != BAR_NONE) continue;
        offered[kind]++;
        rise(0);
        sim.inputs[0] = input_moving(v3(0, 0, -sign_of(court->shooters[0].jump.off_aim)), BUTTON_A);
        test_match_ticks(&sim, TICKS(0.36));
        sim.inputs[0] = (Input){.buttons = BUTTON_A};
        release(0, 0);
        if (kind == SHOT_BANK || kind == SHOT_BOUNCE)
            assert_int_equal(expect_event(&sim, EVENT_CONTACT, 3).surface,
                             kind == SHOT_BANK ? SURFACE_BOARD : SURFACE_FLOOR);
        assert_int_equal(outcome().kind, EVENT_SHOT_MADE);
        assert_true(horse->succeeded);
    }
    for (int kind = 0; kind < CALLED_SHOT_COUNT; kind++)
        assert_true(offered[kind] > 0);
}

TEST(every_trick_is_harder_than_the_plain_shot)
{
    start(2, NO_ATHLETE);
    const double plain = rise(0).window;
    for (ShotKind kind = SHOT_SWISH; kind <= SHOT_FADEAWAY; kind++) {
        start(2, NO_ATHLETE);
        call(kind);
        assert_true(rise(0).window < 0.7 * plain);
    }

    start(2, NO_ATHLETE);
    call(SHOT_BANK);
    assert_int_equal(shoot(0, 0).kind, EVENT_SHOT_MISSED);
    assert_int_equal(current_frame().seats[0].call.kind, CALL_LEFT);

    start(2, NO_ATHLETE);
    call(SHOT_NO_METER);
    test_match_ticks(&sim, rise(0).top_ticks);
    assert_near(current_frame().seats[0].player.meter.fill, 0, 0);
}

TEST(thunder_stakes_two_letters_and_rapid_fire_gives_three_tries)
{
    start(2, THUNDER_ATHLETE);
    arm_signature(0);
    take_turn(0, 0);
    take_turn(1, FAR_TOO_EARLY);
    assert_int_equal(horse->letters[1], 2);

    start(2, RAPID_FIRE_ATHLETE);
    take_turn(0, 0);
    arm_signature(1);
    for (int attempt = 0; attempt < 3; attempt++) {
        assert_int_equal(horse->letters[1], 0);
        take_turn(1, FAR_TOO_EARLY);
    }
    assert_int_equal(horse->letters[1], 1);
}

TEST(when_nobody_can_set_a_shot_the_letters_decide)
{
    start(2, NO_ATHLETE);
    take_turn(0, 0);
    take_turn(1, FAR_TOO_EARLY);
    sim.game.match.setup.unattended = true;
    assert_int_equal(expect_event(&sim, EVENT_FINISH, 300).seat, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_leader_who_misses_passes_the_lead_and_takes_no_letter),
        cmocka_unit_test(the_others_match_from_the_same_spot_or_take_a_letter),
        cmocka_unit_test(a_shot_from_where_another_player_waits_can_still_be_matched),
        cmocka_unit_test(five_letters_puts_a_player_out_and_the_last_one_left_wins),
        cmocka_unit_test(a_call_that_was_made_cannot_be_set_again_from_there_but_another_can),
        cmocka_unit_test(a_basket_that_is_not_as_called_takes_a_letter),
        cmocka_unit_test(each_trick_played_perfectly_goes_in_as_called_from_wherever_it_can_be_called),
        cmocka_unit_test(every_trick_is_harder_than_the_plain_shot),
        cmocka_unit_test(thunder_stakes_two_letters_and_rapid_fire_gives_three_tries),
        cmocka_unit_test(when_nobody_can_set_a_shot_the_letters_decide),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
