#include "sports/shootout/rules/arcade.h"
#include "support/expect.h"

static TestMatch sim;
static Arcade *const arcade = (void *)sim.game.state;

/* Four places for a two, each clear of the others' frost, and one for a three. */
static const Vec3 TWOS[] = {{8, 0, 0}, {9, 0, 3}, {9, 0, -3}, {11.5, 0, 4}};
static const Vec3 THREE = {5, 0, 0};

static const Vec3 OFF_COURT = {-9, 0, 0};
static const int FAR_TOO_EARLY = TICKS(0.3);

static void start(Assist assist)
{
    const TestLineUp alone = {.game = GAME_ARCADE, .seat_count = 1};
    Setup setup = test_match_setup(alone, 1);
    setup.seats[0].assist = assist;
    test_match_start_from(&sim, &setup, alone.levels);
    expect_event(&sim, EVENT_GO, 3.1);
}

static void stand_at(Vec3 spot)
{
    arcade->court.shooters[0].player.position = spot;
    test_match_ticks(&sim, TICKS(0.6));
}

static void hold_for(int ticks)
{
    sim.inputs[0].buttons = BUTTON_A;
    test_match_ticks(&sim, ticks);
    sim.inputs[0].buttons = 0;
}

/* Plays until the shot is decided, and gives its basket or its miss. */
static Event outcome(void)
{
    for (int tick = 0; tick < TICKS(7); tick++) {
        test_match_tick(&sim);
        if (test_match_event(&sim, EVENT_SHOT_MISSED)) return *test_match_event(&sim, EVENT_SHOT_MISSED);
        if (test_match_event(&sim, EVENT_SHOT_MADE)) break;
    }
    return check_event(test_match_event(&sim, EVENT_SHOT_MADE), "outcome", __FILE__, __LINE__);
}

static Event shoot(Vec3 spot, int held_ticks, Vec3 bonus)
{
    stand_at(spot);
    hold_for(held_ticks);
    arcade->bonus = bonus;
    return outcome();
}

static int points_from(Vec3 spot)
{
    const Event basket = shoot(spot, METER_TICKS, OFF_COURT);
    assert_int_equal(basket.kind, EVENT_SHOT_MADE);
    return basket.points;
}

static Frame current_frame(void)
{
    Frame frame;
    game_draw(&sim.game, &frame);
    return frame;
}

TEST(the_feet_decide_between_two_and_three)
{
    const struct {
        Vec3 spot;
        int points;
    } shots[] = {{{RIM_X - 6.74, 0, 0}, 2}, {{RIM_X - 6.76, 0, 0}, 3}, {{12, 0, 6.59}, 2}, {{12, 0, -6.61}, 3}};
    for (int i = 0; i < COUNT_OF(shots); i++) {
        start(ASSIST_NORMAL);
        assert_int_equal(points_from(shots[i].spot), shots[i].points);
        assert_int_equal(sim.game.match.score[0], shots[i].points);
    }
}

TEST(a_release_anywhere_in_the_perfect_window_scores_from_anywhere)
{
    for (int seed = 0; seed < property_cases(300); seed++) {
        Random random = random_seeded((uint64_t)seed, 0);
        Vec3 spot = V3_ZERO; /* some are beyond the area, and so end up on its edge */
        spot.x = random_between(&random, 2.5, 14);
        spot.z = random_between(&random, -8, 8);
        start(ASSIST_HIGH);
        stand_at(spot);

        /* On the run, so that the shooter is still sliding and turning as the jump begins. */
        sim.inputs[0] = input_moving(v3_flat(random_direction(&random)), 0);
        test_match_ticks(&sim, random_below(&random, 40));
        hold_for(METER_TICKS - 7 + random_below(&random, 15));
        assert_int_equal(outcome().kind, EVENT_SHOT_MADE);
    }
}

static CallKind timing_of(Assist assist, int late_by)
{
    start(assist);
    hold_for(METER_TICKS + late_by);
    expect_event(&sim, EVENT_SHOT, TICK_SECONDS);
    return current_frame().seats[0].call.kind;
}

TEST(the_perfect_window_is_130_85_or_50_ms_by_assist)
{
    const int ticks_either_side[ASSIST_COUNT] = {7, 5, 3};
    for (Assist assist = 0; assist < ASSIST_COUNT; assist++) {
        const int edge = ticks_either_side[assist];
        assert_int_equal(timing_of(assist, -edge - 1), CALL_EARLY);
        assert_int_equal(timing_of(assist, -edge), CALL_PERFECT);
        assert_int_equal(timing_of(assist, edge), CALL_PERFECT);
        assert_int_equal(timing_of(assist, edge + 1), CALL_LATE);
    }
}

TEST(a_shooter_who_never_lets_go_shoots_once_before_landing)
{
    start(ASSIST_NORMAL);
    sim.inputs[0].buttons = BUTTON_A;
    expect_event(&sim, EVENT_SHOT, 1);
    assert_true(current_frame().seats[0].player.position.y > 0);
    assert_null(test_match_until(&sim, EVENT_SHOT, 8));
}

TEST(three_in_a_row_doubles_the_points_until_a_miss)
{
    start(ASSIST_NORMAL);
    for (int i = 0; i < 3; i++) {
        assert_false(current_frame().seats[0].on_fire);
        assert_int_equal(points_from(TWOS[i]), 2);
    }
    assert_non_null(test_match_event(&sim, EVENT_IGNITE));
    assert_int_equal(points_from(TWOS[3]), 4);
    assert_int_equal(points_from(THREE), 6);
    assert_true(current_frame().seats[0].on_fire);

    assert_int_equal(shoot(TWOS[1], FAR_TOO_EARLY, OFF_COURT).kind, EVENT_SHOT_MISSED);
    assert_int_equal(points_from(TWOS[1]), 2);
    const SeatView seat = current_frame().seats[0];
    assert_int_equal(seat.tried, 7);
    assert_int_equal(seat.made, 6);
    assert_int_equal(seat.score, 18);
}

TEST(frost_reaches_a_metre_and_a_half_and_earns_nothing)
{
    start(ASSIST_NORMAL);
    points_from(TWOS[0]);
    const Marker frost = current_frame().markers[0];
    assert_int_equal(frost.kind, MARKER_FROST);
    assert_at(frost.position, TWOS[0], 1e-9);
    assert_near(frost.radius, 1.5, 0);

    assert_int_equal(points_from(v3_add(TWOS[0], v3(0, 0, 1.49))), 0);
    assert_int_equal(current_frame().seats[0].call.kind, CALL_FROZEN);
    assert_int_equal(points_from(v3_add(TWOS[0], v3(0, 0, 1.51))), 2);
}

TEST(frost_thaws_after_baskets_from_two_other_places)
{
    start(ASSIST_NORMAL);
    points_from(TWOS[0]);
    points_from(TWOS[1]);
    assert_int_equal(points_from(TWOS[1]), 0);
    assert_int_equal(points_from(TWOS[0]), 0);
    points_from(TWOS[2]);
    assert_int_equal(points_from(TWOS[0]), 2);
}

TEST(the_bonus_spot_adds_two_points_and_then_moves)
{
    start(ASSIST_NORMAL);
    assert_int_equal(shoot(THREE, METER_TICKS, THREE).points, 5);
    assert_true(v3_distance(arcade->bonus, THREE) > 2 * BONUS_RADIUS);
}

TEST(nobody_shoots_during_the_countdown)
{
    test_match_start(&sim, (TestLineUp){.game = GAME_ARCADE, .seat_count = 1}, 1);
    test_match_ticks(&sim, TICKS(1));
    hold_for(METER_TICKS);
    assert_null(test_match_until(&sim, EVENT_SHOT, 5));
}

TEST(the_game_lasts_sixty_seconds)
{
    start(ASSIST_NORMAL);
    assert_near(expect_event(&sim, EVENT_BUZZER, 61).time, 3 + 60, 1e-9);
    expect_event(&sim, EVENT_FINISH, TICK_SECONDS);
}

static void release_with_ticks_left(int ticks)
{
    start(ASSIST_NORMAL);
    test_match_ticks(&sim, ARCADE_TICKS - METER_TICKS - ticks);
    arcade->bonus = OFF_COURT;
    hold_for(METER_TICKS);
}

TEST(a_shot_in_the_air_at_the_buzzer_counts)
{
    release_with_ticks_left(1);
    expect_event(&sim, EVENT_BUZZER, TICK_SECONDS);
    expect_event(&sim, EVENT_FINISH, 4);
    assert_int_equal(sim.game.match.score[0], 2);
}

TEST(a_ball_still_in_hand_at_the_buzzer_does_not)
{
    release_with_ticks_left(0);
    assert_null(test_match_until(&sim, EVENT_SHOT, 4));
    assert_int_equal(sim.game.match.phase, PHASE_OVER);
    assert_int_equal(sim.game.match.score[0], 0);
}

TEST(a_ball_is_back_in_hand_within_half_a_second_of_a_basket_or_a_miss)
{
    start(ASSIST_NORMAL);
    assert_int_equal(shoot(THREE, METER_TICKS, OFF_COURT).kind, EVENT_SHOT_MADE);
    expect_event(&sim, EVENT_CATCH, 0.5);
    assert_int_equal(shoot(THREE, FAR_TOO_EARLY, OFF_COURT).kind, EVENT_SHOT_MISSED);
    expect_event(&sim, EVENT_CATCH, 0.5);
    assert_int_equal(current_frame().seats[0].player.action, ACTION_CARRY);
}

TEST(four_who_shoot_as_fast_as_they_can_never_wait_for_the_launcher)
{
    test_match_start(&sim, (TestLineUp){.game = GAME_ARCADE, .seat_count = 4}, 1);
    int shots = 0;
    for (int tick = 0; tick < ARCADE_TICKS; tick++) {
        for (int seat = 0; seat < 4; seat++)
            sim.inputs[seat].buttons = tick % 2 ? BUTTON_A : 0;
        test_match_tick(&sim);
        shots += test_match_event(&sim, EVENT_SHOT) != NULL;
        assert_int_not_equal(launcher_next(&arcade->court.launcher), NO_BALL);
    }
    assert_true(shots > MAX_BALLS);
}

TEST(shots_that_meet_in_the_air_knock_each_other_away)
{
    test_match_start(&sim, (TestLineUp){.game = GAME_ARCADE, .seat_count = 2}, 1);
    expect_event(&sim, EVENT_GO, 3.1);
    sim.inputs[1].buttons = BUTTON_A;
    hold_for(METER_TICKS);
    sim.inputs[1].buttons = 0;
    assert_int_equal(expect_event(&sim, EVENT_CONTACT, 3).surface, SURFACE_BALL);
}

/* Follows a ball from one frame to the next. Returns true when, having come in over the rim, it drops below it. */
static bool drops_through(bool *came_over, Vec3 ball)
{
    const bool within_ring = hypot(ball.x - RIM_X, ball.z) < RIM_RADIUS, below = ball.y < RIM_TOP - BASKETBALL_RADIUS;
    const bool drops = *came_over && below && within_ring;
    *came_over = !below && (*came_over || (ball.y > RIM_TOP && !within_ring));
    return drops;
}

/* With the bonus and fire, a two can be worth 2, 4 or 8, and a three 3, 5, 6 or 10. The contest and practice have their
 * own values. */
static void check_points(int points, Vec3 feet)
{
    const bool three = fabs(feet.z) > 6.6 || hypot(feet.x - RIM_X, feet.z) > 6.75;
    const GameId game = sim.game.match.setup.game;
    if (game == GAME_CONTEST)
        assert_true(three);
    else if (game == GAME_PRACTICE)
        assert_int_equal(points, 2);
    else if (points > 0)
        assert_int_equal(points == 2 || points == 4 || points == 8, !three);
}

/* Returns the number of baskets. */
static int check_baskets_of_a_game(void)
{
    Vec3 shot_from[MAX_BALLS] = {{0}};
    int baskets = 0, totals[MAX_SEATS] = {0};
    bool came_over[MAX_BALLS] = {false};
    while (sim.game.match.phase != PHASE_OVER && sim.game.match.tick < TICKS(200)) {
        test_match_tick(&sim);
        const Frame frame = current_frame();
        bool scored[MAX_BALLS] = {false};
        for (const Event *event = sim.events.items; event < sim.events.items + sim.events.count; event++) {
            if (event->kind == EVENT_SHOT) shot_from[event->ball] = frame.seats[event->seat].player.position;
            if (event->kind != EVENT_SHOT_MADE) continue;
            scored[event->ball] = true;
            baskets++;
            check_points(event->points, shot_from[event->ball]);
            totals[event->seat] += event->points;
            assert_int_equal(event->score[event->seat], totals[event->seat]);
        }
        for (int ball = 0; ball < MAX_BALLS; ball++)
            assert_int_equal(scored[ball], drops_through(&came_over[ball], frame.balls[ball].position));
    }
    return baskets;
}

TEST(in_every_game_each_basket_agrees_with_the_balls_path_and_the_line)
{
    for (GameId game = GAME_ARCADE; game <= GAME_PRACTICE; game++)
        for (int seed = 0; seed < property_cases(3); seed++) {
            test_match_start(&sim,
                             (TestLineUp){game, game_rules(game)->max_seats,
                                          .levels = {LEVEL_HARD, LEVEL_EASY, LEVEL_NORMAL, LEVEL_NOVICE}},
                             (uint64_t)seed);
            assert_in_range(check_baskets_of_a_game(), 8, 200);
        }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_feet_decide_between_two_and_three),
        cmocka_unit_test(a_release_anywhere_in_the_perfect_window_scores_from_anywhere),
        cmocka_unit_test(the_perfect_window_is_130_85_or_50_ms_by_assist),
        cmocka_unit_test(a_shooter_who_never_lets_go_shoots_once_before_landing),
        cmocka_unit_test(three_in_a_row_doubles_the_points_until_a_miss),
        cmocka_unit_test(frost_reaches_a_metre_and_a_half_and_earns_nothing),
        cmocka_unit_test(frost_thaws_after_baskets_from_two_other_places),
        cmocka_unit_test(the_bonus_spot_adds_two_points_and_then_moves),
        cmocka_unit_test(nobody_shoots_during_the_countdown),
        cmocka_unit_test(the_game_lasts_sixty_seconds),
        cmocka_unit_test(a_shot_in_the_air_at_the_buzzer_counts),
        cmocka_unit_test(a_ball_still_in_hand_at_the_buzzer_does_not),
        cmocka_unit_test(a_ball_is_back_in_hand_within_half_a_second_of_a_basket_or_a_miss),
        cmocka_unit_test(four_who_shoot_as_fast_as_they_can_never_wait_for_the_launcher),
        cmocka_unit_test(shots_that_meet_in_the_air_knock_each_other_away),
        cmocka_unit_test(in_every_game_each_basket_agrees_with_the_balls_path_and_the_line),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
