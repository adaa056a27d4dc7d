/* Blocks, fakes, shoulders and tip-ins at arcade. Seat 0 shoots, and seat 1 stands beside it. */
#include "sports/shootout/rules/contact.h"
#include "sports/shootout/shooting.h"

static const Vec3 SPOT = {7, 0, 0};

static void start_apart(double distance, int character)
{
    start_match(GAME_ARCADE, 2, character, 1);
    court->shooters[1].player.position = v3_add_scaled(SPOT, V3_Z, distance);
    stand_at(0, SPOT);
}

/* Seat 1 jumps this long before the top of seat 0's jump. */
static bool is_blocked(double seconds_before)
{
    test_match_ticks(&sim, rise(0).top_ticks - TICKS(seconds_before));
    press(1, V3_ZERO, BUTTON_B, 1);
    assert_non_null(test_match_event(&sim, EVENT_LEAP));
    release(0, 0);
    const bool blocked = test_match_event(&sim, EVENT_SHOT_BLOCKED) != NULL;
    assert_int_equal(outcome().kind, blocked ? EVENT_SHOT_MISSED : EVENT_SHOT_MADE);
    return blocked;
}

TEST(a_block_needs_a_jump_that_is_near_enough_and_soon_enough)
{
    start_apart(1.4, NO_ATHLETE);
    assert_true(is_blocked(0.4));
    start_apart(1.6, NO_ATHLETE);
    assert_false(is_blocked(0.4));
    start_apart(1.4, NO_ATHLETE);
    assert_false(is_blocked(0.2));
}

TEST(a_victim_is_safe_for_their_next_shot_and_no_longer)
{
    start_apart(1.2, NO_ATHLETE);
    assert_true(is_blocked(0.4));
    const Frame frame = current_frame();
    assert_true(shootout_frame(&frame)->safe[0]);
    assert_false(is_blocked(0.4));
    assert_true(is_blocked(0.4));
    assert_true(court->shooters[0].safe_ticks > TICKS(3.6)); /* longer the second time */
}

TEST(a_fake_keeps_the_ball_and_leaves_a_blocker_helpless)
{
    start_apart(1.2, THUNDER_ATHLETE);
    press(0, V3_ZERO, BUTTON_A, TICKS(0.1));
    expect_event(&sim, EVENT_FAKE, TICK_SECONDS);
    test_match_ticks(&sim, TICKS(0.15));
    assert_int_equal(current_frame().seats[0].player.action, ACTION_WIND_UP);
    press(1, V3_ZERO, BUTTON_B, 1);
    assert_int_equal(current_frame().seats[0].call.kind, CALL_FAKED_OUT);
    assert_true(sim.game.match.signatures[0].meter > 0);
    assert_int_equal(shoot(0, 0).kind, EVENT_SHOT_MADE);
}

TEST(a_dunk_is_blocked_from_further_away_than_a_jump_shot)
{
    start_match(GAME_ARCADE, 2, NO_ATHLETE, 1);
    court->shooters[1].player.position = v3(RIM_X - 0.55, 0, 1.8);
    stand_at(0, v3(RIM_X - 4.5, 0, 0));
    press(0, V3_X, 0, TICKS(0.3));
    assert_true(is_blocked(0.4));
    assert_int_equal(court->shooters[0].jump.kind, SHOT_DUNK);
}

TEST(a_shoulder_knocks_a_rival_off_their_spot_and_ends_their_signature)
{
    start_apart(1.5, THUNDER_ATHLETE);
    arm_signature(0);
    press(1, V3_ZERO, BUTTON_C, 1);
    assert_int_equal(expect_event(&sim, EVENT_SHOULDER, 0.5).against, 0);
    assert_int_equal(sim.game.match.signatures[0].stage, SIGNATURE_CHARGING);
    test_match_ticks(&sim, TICKS(0.6));
    assert_between(v3_distance(court->shooters[0].player.position, SPOT), 1.4, 2.2);

    stand_at(1, v3_add_scaled(court->shooters[0].player.position, V3_Z, 1.5));
    press(1, V3_ZERO, BUTTON_C, 1);
    assert_null(test_match_until(&sim, EVENT_SHOULDER, 1));
}

TEST(a_step_aside_or_a_jump_beats_a_shoulder_and_leaves_it_stumbling)
{
    const Input answers[] = {input_moving(V3_X, 0), input_moving(V3_ZERO, BUTTON_B)};
    for (int i = 0; i < COUNT_OF(answers); i++) {
        start_apart(1.8, NO_ATHLETE);
        press(1, V3_ZERO, BUTTON_C, TICKS(0.12));
        sim.inputs[0] = answers[i];
        assert_null(test_match_until(&sim, EVENT_SHOULDER, 0.7));
        assert_int_equal(court->shooters[1].stance, STANCE_SHOULDERING);
    }
}

TEST(a_rainbow_has_a_wider_window_and_goes_over_a_block)
{
    start_apart(1.2, RAINBOW_ATHLETE);
    const double plain = jump_shot_window(&sim.game.match, 0, SHOT_JUMP, SPOT, V3_ZERO);
    arm_signature(0);
    assert_false(is_blocked(0.4));
    assert_true(court->shooters[0].jump.window > 2 * plain);
}

TEST(a_rebound_is_tipped_in_for_two_by_whoever_jumps_at_it)
{
    start_apart(3, NO_ATHLETE);
    stand_at(1, v3(RIM_X - 1.7, 0, 0.3));
    rise(0);
    release(0, -TICKS(0.06));
    assert_int_equal(expect_event(&sim, EVENT_CONTACT, 2).surface, SURFACE_RIM);
    press(1, V3_ZERO, BUTTON_B, 1);
    const Event basket = expect_event(&sim, EVENT_SHOT_MADE, 2);
    assert_true(basket.seat == 1 && basket.call == CALL_TIPPED_IN && basket.points == 2);
}

TEST(bodies_never_overlap_even_when_four_crowd_into_a_corner_and_mash)
{
    for (int seed = 0; seed < property_cases(6); seed++) {
        start_match(seed % 3 ? GAME_ARCADE : GAME_CONTEST, MAX_SEATS, NO_ATHLETE, (uint64_t)seed);
        Random random = random_seeded((uint64_t)seed, 0);
        const Vec3 goal = v3(13, 0, seed % 2 ? 8 : 0);
        for (int tick = 0; tick < TICKS(20); tick++) {
            for (int seat = 0; seat < MAX_SEATS && tick % 20 == 0; seat++)
                sim.inputs[seat] = input_moving(v3_limit(v3_sub(goal, court->shooters[seat].player.position), 1),
                                                (uint8_t)(random_below(&random, 24) < 8 ? 1 << tick % 3 : 0));
            test_match_tick(&sim);
            for (int seat = 0; seat < MAX_SEATS; seat++)
                for (int other = 0; other < seat; other++)
                    assert_true(v3_distance(court->shooters[seat].player.position,
                                            court->shooters[other].player.position) > 2 * PLAYER_RADIUS);
        }
    }
}

TEST(only_a_block_that_lands_is_seen_as_a_swat_and_makes_the_shooter_reel)
{
    for (int lands = 0; lands < 2; lands++) {
        start_apart(lands ? 1.4 : 1.6, NO_ATHLETE);
        test_match_ticks(&sim, rise(0).top_ticks - TICKS(0.4));
        press(1, V3_ZERO, BUTTON_B, 1);
        release(0, 0);
        assert_int_equal(current_frame().seats[1].player.phase >= BLOCK_SWAT_PHASE, lands);
        for (int tick = 0; tick < TICKS(0.4); tick++) {
            assert_int_equal(current_frame().seats[0].player.action, lands ? ACTION_STAGGER : ACTION_FOLLOW_THROUGH);
            test_match_tick(&sim);
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_block_needs_a_jump_that_is_near_enough_and_soon_enough),
        cmocka_unit_test(a_victim_is_safe_for_their_next_shot_and_no_longer),
        cmocka_unit_test(a_fake_keeps_the_ball_and_leaves_a_blocker_helpless),
        cmocka_unit_test(a_dunk_is_blocked_from_further_away_than_a_jump_shot),
        cmocka_unit_test(a_shoulder_knocks_a_rival_off_their_spot_and_ends_their_signature),
        cmocka_unit_test(a_step_aside_or_a_jump_beats_a_shoulder_and_leaves_it_stumbling),
        cmocka_unit_test(a_rainbow_has_a_wider_window_and_goes_over_a_block),
        cmocka_unit_test(a_rebound_is_tipped_in_for_two_by_whoever_jumps_at_it),
        cmocka_unit_test(bodies_never_overlap_even_when_four_crowd_into_a_corner_and_mash),
        cmocka_unit_test(only_a_block_that_lands_is_seen_as_a_swat_and_makes_the_shooter_reel),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
