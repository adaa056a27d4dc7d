/* The lane, dunks, blocks of them, and broken boards. */
#include "stage.h"

static Frame frame;
static const CavemanFrame *const shown = (const void *)frame.sport;

static void look(void)
{
    game_draw(&sim.game, &frame);
}

/* Seat 0 runs at the hoop until it is this far away. */
static void drive_to(double distance, uint8_t buttons)
{
    sim.inputs[0] = input_moving(V3_X, buttons);
    for (int tick = 0; court->cavemen[0].player.position.x < RIM_X - distance; tick++) {
        assert_true(tick < TICKS(3));
        test_match_tick(&sim);
    }
}

static void stage_drive(Vec3 defender)
{
    stage_on(TERRAIN_VOLCANO, v3(6, 0, 0), 1);
    caveman_player_place(&court->cavemen[2], defender);
}

TEST(a_defender_in_the_lane_is_shown_and_turns_a_dunk_into_a_jump_shot)
{
    for (int in_lane = 0; in_lane < 2; in_lane++) {
        stage_drive(v3(11.5, 0, in_lane ? 0.8 : 1.8));
        drive_to(2.4, 0);
        look();
        assert_int_equal(shown->lane, in_lane ? LANE_SHUT : LANE_OPEN);
        assert_int_equal(shown->lane_guard, in_lane ? 2 : NO_SEAT);
        tap(0, BUTTON_A);
        assert_int_equal(court->cavemen[0].move, in_lane ? MOVE_SHOOT : MOVE_DUNK);
        assert_int_equal(test_match_event(&sim, EVENT_DUNK_STOPPED) != NULL, in_lane);
    }
}

TEST(a_defender_who_jumps_swipes_or_attacks_opens_the_lane_and_so_does_fire)
{
    for (Button button = BUTTON_A; button <= BUTTON_D; button <<= 1) {
        stage_drive(v3(12, 0, 0));
        drive_to(2.5, 0);
        assert_false(caveman_can_dunk(court, 0));
        tap(2, button);
        assert_int_equal(caveman_can_dunk(court, 0), button != BUTTON_D);
    }
    court->cavemen[0].streak = FIRE_BASKETS;
    assert_true(caveman_can_dunk(court, 0));
}

TEST(running_into_a_defender_slows_the_carrier)
{
    stage_drive(v3(9, 0, 0.1));
    drive_to(4.4, BUTTON_D);
    assert_true(court->cavemen[0].player.velocity.x > 7);
    test_match_ticks(&sim, TICKS(0.06));
    assert_true(court->cavemen[0].player.velocity.x < 3.5);
}

TEST(a_jump_at_the_ring_blocks_a_dunk_unless_it_is_mistimed)
{
    for (int in_time = 0; in_time < 2; in_time++) {
        stage_drive(v3(RIM_X, 0, 3));
        drive_to(2.4, 0);
        tap(0, BUTTON_A);
        test_match_ticks(&sim, caveman_slam_tick(&court->cavemen[0]) - TICKS(in_time ? 0.45 : 0.04));
        caveman_player_place(&court->cavemen[2], v3(RIM_X - 0.3, 0, 0.3));
        tap(2, BUTTON_A);
        expect_event(&sim, in_time ? EVENT_BLOCK : EVENT_SHOT_MADE, 1);
        assert_int_equal(sim.game.match.score[0], in_time ? 0 : 2);
    }
}

static void dunk_from(double distance, uint8_t turbo)
{
    stage_drive(FAR_CORNER);
    drive_to(distance, turbo);
    tap(0, BUTTON_A | turbo);
    expect_event(&sim, EVENT_DUNK, 1);
}

TEST(only_a_long_leap_with_turbo_breaks_the_board_and_it_counts_twice_toward_fire)
{
    static const struct {
        double distance;
        uint8_t turbo;
        bool breaks;
    } CASES[] = {{2.5, 0, false}, {2, BUTTON_D, false}, {3.4, BUTTON_D, true}};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        dunk_from(CASES[i].distance, CASES[i].turbo);
        assert_int_equal(test_match_event(&sim, EVENT_BOARD_BROKEN) != NULL, CASES[i].breaks);
        assert_int_equal(expect_event(&sim, EVENT_SHOT_MADE, 1).points, 2);
        assert_int_equal(court->cavemen[0].streak, 1 + CASES[i].breaks);
        look();
        assert_int_equal(shown->boards[0].broken_ticks > 0, CASES[i].breaks);
        assert_int_equal(shown->boards[1].broken_ticks, 0);
    }
}

TEST(a_board_stays_broken_until_its_team_comes_back)
{
    dunk_from(3.4, BUTTON_D);
    sim.inputs[0] = (Input){0};
    test_match_ticks(&sim, TICKS(1));
    caveman_player_place(&court->cavemen[0], v3(-4, 0, 0));
    give_ball(0);
    assert_null(test_match_until(&sim, EVENT_BOARD_MENDED, 2.5));
    sim.inputs[0] = input_moving(V3_X, 0);
    expect_event(&sim, EVENT_BOARD_MENDED, 1.5);
    assert_true(court->boards[0].broken_ticks > 0);
    test_match_ticks(&sim, MENDING_TICKS);
    assert_int_equal(court->boards[0].broken_ticks, 0);
}

TEST(the_dribble_is_on_the_cameras_side_in_both_directions)
{
    for (int way = -1; way <= 1; way += 2) {
        stage_on(TERRAIN_VOLCANO, V3_ZERO, 1);
        sim.inputs[0] = input_moving(v3(way, 0, 0), 0);
        test_match_ticks(&sim, TICKS(0.6));
        assert_true(court->ball.body.position.z > court->cavemen[0].player.position.z + 0.3);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_defender_in_the_lane_is_shown_and_turns_a_dunk_into_a_jump_shot),
        cmocka_unit_test(a_defender_who_jumps_swipes_or_attacks_opens_the_lane_and_so_does_fire),
        cmocka_unit_test(running_into_a_defender_slows_the_carrier),
        cmocka_unit_test(a_jump_at_the_ring_blocks_a_dunk_unless_it_is_mistimed),
        cmocka_unit_test(only_a_long_leap_with_turbo_breaks_the_board_and_it_counts_twice_toward_fire),
        cmocka_unit_test(a_board_stays_broken_until_its_team_comes_back),
        cmocka_unit_test(the_dribble_is_on_the_cameras_side_in_both_directions),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
