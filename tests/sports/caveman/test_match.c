#include "stage.h"

#include "sports/caveman/rules/odds.h"

static Event shoot(int held_ticks)
{
    sim.inputs[0].buttons = BUTTON_A;
    test_match_ticks(&sim, held_ticks);
    sim.inputs[0].buttons = 0;
    return expect_event(&sim, EVENT_SHOT, 1);
}

static bool goes_in(bool *touched)
{
    while (court->flight == FLIGHT_SHOT)
        test_match_tick(&sim);
    *touched = court->attempt.touched;
    return sim.game.match.score[0] > 0;
}

TEST(baskets_are_within_three_standard_deviations_of_the_odds_and_most_misses_meet_the_ring)
{
    static const double DISTANCES[] = {2.5, 5, 7.5, 10, 14, 22};
    const int shots = property_cases(150);
    for (int i = 0; i < COUNT_OF(DISTANCES); i++) {
        double stated = 0;
        int made = 0, rattled = 0;
        for (int seed = 0; seed < shots; seed++) {
            const double widest = asin(min(7 / DISTANCES[i], 1));
            stage(v3_add_scaled(v3(RIM_X, 0, 0), v3_heading(PI + widest * (seed % 21 - 10) / 10), DISTANCES[i]),
                  seed + i * shots);
            stated += shoot(TOP_OF_JUMP).chance;
            bool touched;
            const bool foretold = court->will_score, scored = goes_in(&touched);
            assert_int_equal(scored, foretold);
            made += scored;
            rattled += !scored && touched;
        }
        print_message("%.1f m: stated %.1f%%, made %.1f%%; %d of %d misses met the ring or board\n", DISTANCES[i],
                      100 * stated / shots, 100.0 * made / shots, rattled, shots - made);
        assert_near(made, stated, 3 * sqrt(stated * (1 - stated / shots)));
        assert_true(rattled > 0.8 * (shots - made));
    }
}

TEST(distance_a_guard_a_poor_shooter_a_run_and_bad_timing_each_cost_something)
{
    const ShotSituation standard = {
        .distance = 6, .shooting = 3, .guard_distance = 5, .timing = 1, .on_fire = false, .deficit = 0};
    static const ShotSituation WORSE[] = {
        {.distance = 8, .shooting = 3, .guard_distance = 5, .timing = 1, .on_fire = false, .deficit = 0},
        {.distance = 6, .shooting = 2, .guard_distance = 5, .timing = 1, .on_fire = false, .deficit = 0},
        {.distance = 6, .shooting = 3, .guard_distance = 1, .timing = 1, .on_fire = false, .deficit = 0},
        {.distance = 6, .shooting = 3, .guard_distance = 5, .timing = 0.5, .on_fire = false, .deficit = 0},
        {.distance = 6, .shooting = 3, .guard_distance = 5, .timing = 1, .speed = 6}};
    for (int i = 0; i < COUNT_OF(WORSE); i++)
        assert_true(odds_of(WORSE[i]) < odds_of(standard) - 0.03);
    assert_true(odds_of((ShotSituation){
                    .distance = 6, .shooting = 3, .guard_distance = 5, .timing = 1, .on_fire = false, .deficit = 6}) >
                odds_of(standard) + 0.08);
    assert_between(odds_of((ShotSituation){
                       .distance = 9, .shooting = 1, .guard_distance = 0, .timing = 0, .on_fire = true, .deficit = 0}),
                   0.9, 1);
}

TEST(every_dunk_goes_in_from_every_side_and_is_worth_two)
{
    for (int angle = -16; angle <= 16; angle++)
        for (Dunk dunk = 0; dunk < DUNK_COUNT; dunk++) {
            stage(v3_add_scaled(v3(RIM_X, 0, 0), v3_heading(PI + angle * 0.19), abs(angle) > 8 ? 1.1 : 0.5 + dunk), 1);
            caveman_begin_dunk(&court->cavemen[0], 0, dunk, TICKS(0.62));
            assert_int_equal(expect_event(&sim, EVENT_SHOT_MADE, 1).points, 2);
        }
}

TEST(a_basket_from_beyond_the_line_is_three_and_then_only_the_other_team_may_take_the_ball)
{
    bool touched;
    int seed = 0;
    do {
        stage(v3(5.6, 0, 0), seed++);
        shoot(TOP_OF_JUMP);
    } while (!goes_in(&touched));
    assert_int_equal(sim.game.match.score[0], 3);
    caveman_player_place(&court->cavemen[1], v3(RIM_X, 0, 0));
    test_match_ticks(&sim, TICKS(1));
    assert_int_equal(court->holder, NO_SEAT);
    caveman_player_place(&court->cavemen[2], v3_flat(court->ball.body.position));
    assert_int_equal(expect_event(&sim, EVENT_CATCH, 0.5).seat, 2);
}

TEST(a_pass_leads_a_runner_and_one_through_a_defender_is_taken)
{
    for (int guarded = 0; guarded < 2; guarded++) {
        stage_on(TERRAIN_VOLCANO, v3(-6, 0, 4), 1);
        caveman_player_place(&court->cavemen[1], v3(-6, 0, -5));
        sim.inputs[1] = input_moving(V3_X, 0);
        test_match_ticks(&sim, TICKS(0.4));
        tap(0, BUTTON_B);
        const Body ball = court->ball.body;
        if (guarded)
            caveman_player_place(&court->cavemen[2], v3_flat(v3_add_scaled(ball.position, ball.velocity, 0.25)));
        assert_int_equal(expect_event(&sim, EVENT_CATCH, 1).seat, guarded ? 2 : 1);
        assert_int_equal(court->cavemen[2].box.steals, guarded);
    }
}

TEST(a_defender_who_jumps_at_a_shot_lowers_its_odds)
{
    double chances[2];
    for (int jumps = 0; jumps < 2; jumps++) {
        stage(v3(5, 0, 0), 1);
        caveman_player_place(&court->cavemen[2], v3(7, 0, 0));
        if (jumps) tap(2, BUTTON_A);
        chances[jumps] = shoot(TOP_OF_JUMP).chance;
    }
    assert_near(chances[1] / chances[0], 0.55, 0.01);
}

TEST(a_shot_just_after_a_pass_has_better_odds)
{
    double chances[2];
    for (int waits = 0; waits < 2; waits++) {
        stage(v3(5, 0, 0), 1);
        caveman_player_place(&court->cavemen[1], v3(2, 0, 5));
        give_ball(1);
        tap(1, BUTTON_B);
        assert_int_equal(expect_event(&sim, EVENT_CATCH, 1).seat, 0);
        test_match_ticks(&sim, TICKS(waits ? 1.5 : 0.2));
        chances[waits] = shoot(TOP_OF_JUMP).chance;
    }
    assert_near(chances[0] / chances[1], 1.4, 0.01);
}

TEST(a_pass_to_a_team_mate_who_is_running_at_the_hoop_is_an_alley_oop)
{
    stage_on(TERRAIN_VOLCANO, v3(4, 0, 3), 1);
    caveman_player_place(&court->cavemen[1], v3(7, 0, -1));
    sim.inputs[1] = input_moving(V3_X, 0);
    test_match_ticks(&sim, TICKS(0.35));
    tap(0, BUTTON_B);
    assert_int_equal(expect_event(&sim, EVENT_DUNK, 1.5).call, CALL_ALLEY_OOP);
    assert_int_equal(expect_event(&sim, EVENT_SHOT_MADE, 0.5).seat, 1);
    assert_int_equal(court->cavemen[0].box.assists, 1);
}

TEST(a_humans_buttons_command_a_computer_team_mate_but_not_a_human_one)
{
    for (int human = 0; human < 2; human++)
        for (Button button = BUTTON_A; button <= BUTTON_B; button++) {
            stage(v3(5, 0, 0), 1);
            sim.game.match.setup.seats[0].human = human;
            game_step(&sim.game, (const Input[MAX_SEATS]){{0}, {.buttons = button}}, &sim.events);
            assert_int_equal(court->cavemen[0].move, human ? MOVE_RUN : button == BUTTON_A ? MOVE_SHOOT : MOVE_PASS);
            assert_int_equal(court->cavemen[1].move == MOVE_RUN, !human);
        }
}

TEST(a_shot_is_blocked_on_its_way_up_and_goaltended_on_its_way_down)
{
    stage(v3(7, 0, 0), 1);
    caveman_player_place(&court->cavemen[2], v3(8, 0, 0));
    sim.inputs[0].buttons = BUTTON_A;
    test_match_ticks(&sim, TICKS(0.1));
    tap(2, BUTTON_A);
    test_match_ticks(&sim, TOP_OF_JUMP - TICKS(0.1) - 1);
    sim.inputs[0].buttons = 0;
    assert_int_equal(expect_event(&sim, EVENT_BLOCK, 0.3).against, 0);

    stage(v3(7, 0, 0), 1);
    caveman_player_place(&court->cavemen[2], v3(RIM_X - 0.7, 0, 0));
    shoot(TOP_OF_JUMP);
    while (court->ball.body.position.x < RIM_X - 2.6)
        test_match_tick(&sim);
    tap(2, BUTTON_A);
    assert_int_equal(expect_event(&sim, EVENT_GOALTEND, 0.8).score[0], 2);
    assert_null(test_match_until(&sim, EVENT_SHOT_MADE, 2));
}

/* Returns whether seat 0 was floored. It does `dodge` from this long after the attack begins. */
static bool is_hit(Weapon weapon, Input dodge, double after)
{
    stage_on(TERRAIN_VOLCANO, V3_ZERO, 1);
    const WeaponStats *stats = weapon_stats(weapon);
    caveman_player_place(&court->cavemen[2], v3(stats->speed > 0 ? 5 : 1.1, 0, 0));
    court->cavemen[2].weapon = weapon;
    court->cavemen[2].uses_left = 1;
    tap(2, BUTTON_C);
    bool hit = false;
    for (int tick = 0; tick < TICKS(1.2) && !hit; tick++) {
        if (tick == TICKS(after)) sim.inputs[0] = dodge;
        test_match_tick(&sim);
        hit = test_match_event(&sim, EVENT_KNOCK_DOWN);
    }
    return hit;
}

TEST(each_weapon_has_its_own_way_to_be_dodged)
{
    const Input jump = {.buttons = BUTTON_A}, aside = input_moving(V3_Z, 0), away = input_moving(v3(-1, 0, 0), 0);
    for (Weapon weapon = 0; weapon < WEAPON_COUNT; weapon++)
        assert_true(is_hit(weapon, (Input){0}, 0));
    assert_false(is_hit(WEAPON_FISTS, away, 0));
    assert_false(is_hit(WEAPON_CLAWS, aside, 0.03));
    assert_true(is_hit(WEAPON_CLAWS, away, 0.03));
    assert_false(is_hit(WEAPON_CLUB, jump, 0.2));
    assert_true(is_hit(WEAPON_CLUB, aside, 0.2));
    assert_false(is_hit(WEAPON_BOULDER, jump, 0.55));
    assert_false(is_hit(WEAPON_SLING, aside, 0.2));
    assert_true(is_hit(WEAPON_SLING, jump, 0.2));
}

TEST(a_hit_spills_the_ball_floors_for_under_a_second_and_then_gives_immunity)
{
    assert_true(is_hit(WEAPON_CLUB, (Input){0}, 0));
    assert_int_equal(court->holder, NO_SEAT);
    assert_int_equal(court->cavemen[0].move, MOVE_DOWN);
    test_match_ticks(&sim, TICKS(0.95));
    assert_int_equal(court->cavemen[0].move, MOVE_RUN);
    caveman_player_place(&court->cavemen[3], v3_add(court->cavemen[0].player.position, V3_X));
    court->cavemen[3].uses_left = 1;
    court->cavemen[3].catch_cooldown = TICKS(1);
    tap(3, BUTTON_C);
    assert_null(test_match_until(&sim, EVENT_KNOCK_DOWN, 0.6));
}

static double speed_after(Terrain terrain, Vec3 from, uint8_t buttons, double seconds)
{
    stage_on(terrain, from, 1);
    sim.inputs[0] = input_moving(V3_X, buttons);
    test_match_ticks(&sim, TICKS(seconds));
    return court->cavemen[0].player.velocity.x;
}

TEST(ice_slides_tar_sticks_turbo_runs_out_and_rocks_fall)
{
    const double standard = speed_after(TERRAIN_VOLCANO, tar_pit(0), 0, 0.25);
    assert_true(speed_after(TERRAIN_ICE, tar_pit(0), 0, 0.25) < standard / 2);
    assert_true(speed_after(TERRAIN_TAR, tar_pit(0), 0, 0.25) < standard / 2);
    assert_true(speed_after(TERRAIN_VOLCANO, v3(-13, 0, 3), BUTTON_D, 1) > 1.3 * standard);
    assert_near(speed_after(TERRAIN_VOLCANO, v3(-13, 0, 3), BUTTON_D, 3.2), standard, 0.01);
    assert_non_null(test_match_until(&sim, EVENT_CRASH, 4));
    stage(V3_ZERO, 1);
    assert_null(test_match_until(&sim, EVENT_CRASH, 12));
}

TEST(three_baskets_running_set_a_player_on_fire_until_the_others_score)
{
    stage(v3(11, 0, 0), 1);
    for (int basket = 1; basket <= 4; basket++) {
        const int seat = basket < 4 ? 0 : 2;
        caveman_player_place(&court->cavemen[seat], v3_scale(v3_flat(caveman_target_hoop(seat)), 0.9));
        give_ball(seat);
        tap(seat, BUTTON_A);
        expect_event(&sim, EVENT_SHOT_MADE, 1.5);
        assert_int_equal(caveman_is_on_fire(&court->cavemen[0]), basket == 3);
        test_match_ticks(&sim, TICKS(0.5));
    }
}

TEST(the_shot_clock_gives_the_ball_up)
{
    stage(V3_ZERO, 1);
    assert_near(expect_event(&sim, EVENT_SHOT_CLOCK, 20).time, 14, 0.02);
    assert_false(caveman_may_take(court, 0));
    assert_true(court->holder == NO_SEAT && caveman_may_take(court, 2));
}

TEST(a_dunk_at_the_buzzer_counts_and_a_tie_goes_to_overtime)
{
    for (int behind = 1; behind <= 2; behind++) {
        stage(v3(11, 0, 0), 1);
        court->quarter = QUARTERS;
        court->clock_ticks = 5;
        sim.game.match.score[1] = behind;
        tap(0, BUTTON_A);
        if (behind == 1)
            assert_int_equal(expect_event(&sim, EVENT_FINISH, 2).seat, 0);
        else
            assert_int_equal(expect_event(&sim, EVENT_QUARTER, 7).points, QUARTERS + 1);
    }
}

/* In the air it changes course only at a contact, and it never jumps. */
TEST(in_a_whole_match_the_ball_is_never_moved_or_steered_and_the_box_score_adds_up)
{
    test_match_start(&sim,
                     (TestLineUp){GAME_CAVEMAN, 4, .levels = {LEVEL_HARD, LEVEL_EASY, LEVEL_NORMAL, LEVEL_NORMAL}}, 3);
    while (sim.game.match.phase != PHASE_OVER) {
        const CavemanState before = *court;
        test_match_tick(&sim);
        if (court->quarter != before.quarter) continue;
        assert_at(court->ball.body.position, before.ball.body.position, 0.25);
        const bool flying = before.holder == NO_SEAT && court->holder == NO_SEAT && before.ball.body.position.y > 0.2;
        if (flying && sim.events.count == 0 && court->attempt.hoop_state == HOOP_CLEAR &&
            before.attempt.hoop_state == HOOP_CLEAR && !court->attempt.touched)
            assert_at(court->ball.body.velocity, before.ball.body.velocity, 0.25);
    }
    for (int seat = 0; seat < MAX_SEATS; seat += 2) {
        const BoxScore *box = &court->cavemen[seat].box;
        assert_int_equal(box->points + court->cavemen[seat + 1].box.points, sim.game.match.score[team_of(seat)]);
        assert_int_equal(box->points, 2 * box->made + box->threes);
    }
}

TEST(both_teams_celebrate_a_draw_and_only_the_winners_a_win)
{
    for (int lead = -1; lead <= 1; lead++) {
        stage(V3_ZERO, 1);
        court->quarter = QUARTERS + MAX_OVERTIMES;
        court->clock_ticks = 5;
        sim.game.match.score[0] = 10 + lead;
        sim.game.match.score[1] = 10;
        expect_event(&sim, EVENT_FINISH, 1);
        Frame frame;
        game_draw(&sim.game, &frame);
        for (int seat = 0; seat < MAX_SEATS; seat++) {
            const bool lost = team_of(seat) == 0 ? lead < 0 : lead > 0;
            assert_int_equal(frame.seats[seat].player.action, lost ? ACTION_SULK : ACTION_CELEBRATE);
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(baskets_are_within_three_standard_deviations_of_the_odds_and_most_misses_meet_the_ring),
        cmocka_unit_test(distance_a_guard_a_poor_shooter_a_run_and_bad_timing_each_cost_something),
        cmocka_unit_test(every_dunk_goes_in_from_every_side_and_is_worth_two),
        cmocka_unit_test(a_basket_from_beyond_the_line_is_three_and_then_only_the_other_team_may_take_the_ball),
        cmocka_unit_test(a_pass_leads_a_runner_and_one_through_a_defender_is_taken),
        cmocka_unit_test(a_defender_who_jumps_at_a_shot_lowers_its_odds),
        cmocka_unit_test(a_shot_just_after_a_pass_has_better_odds),
        cmocka_unit_test(a_pass_to_a_team_mate_who_is_running_at_the_hoop_is_an_alley_oop),
        cmocka_unit_test(a_humans_buttons_command_a_computer_team_mate_but_not_a_human_one),
        cmocka_unit_test(a_shot_is_blocked_on_its_way_up_and_goaltended_on_its_way_down),
        cmocka_unit_test(each_weapon_has_its_own_way_to_be_dodged),
        cmocka_unit_test(a_hit_spills_the_ball_floors_for_under_a_second_and_then_gives_immunity),
        cmocka_unit_test(ice_slides_tar_sticks_turbo_runs_out_and_rocks_fall),
        cmocka_unit_test(three_baskets_running_set_a_player_on_fire_until_the_others_score),
        cmocka_unit_test(the_shot_clock_gives_the_ball_up),
        cmocka_unit_test(a_dunk_at_the_buzzer_counts_and_a_tie_goes_to_overtime),
        cmocka_unit_test(in_a_whole_match_the_ball_is_never_moved_or_steered_and_the_box_score_adds_up),
        cmocka_unit_test(both_teams_celebrate_a_draw_and_only_the_winners_a_win),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
