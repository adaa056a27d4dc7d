#include "engine/base/median.h"
#include "engine/match/view.h"
#include "sports/shootout/rules/arcade.h"
#include "sports/shootout/shooting.h"

static Arcade *const arcade = (void *)sim.game.state;

/* Four places for a two, each clear of the others' frost, and one for a three. */
static const Vec3 TWOS[] = {{8, 0, 0}, {9, 0, 3}, {9, 0, -3}, {11.5, 0, 4}};
static const Vec3 THREE = {5, 0, 0};

static const Vec3 OFF_COURT = {-9, 0, 0};

static void start(void)
{
    start_match(GAME_ARCADE, 1, NO_ATHLETE, 1);
}

static Event shoot_from(Vec3 spot, int late_by, Vec3 bonus)
{
    stand_at(0, spot);
    rise(0);
    arcade->bonus = bonus;
    arcade->bonus_ticks_left = BONUS_TICKS;
    release(0, late_by);
    return outcome();
}

static int points_from(Vec3 spot)
{
    const Event basket = shoot_from(spot, 0, OFF_COURT);
    assert_int_equal(basket.kind, EVENT_SHOT_MADE);
    return basket.points;
}

TEST(the_feet_decide_between_two_and_three)
{
    const struct {
        Vec3 spot;
        int points;
    } shots[] = {{{RIM_X - 6.74, 0, 0}, 2}, {{RIM_X - 6.76, 0, 0}, 3}, {{12, 0, 6.59}, 2}, {{12, 0, -6.61}, 3}};
    for (int i = 0; i < COUNT_OF(shots); i++) {
        start();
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
        start_match(GAME_ARCADE, 1, NO_ATHLETE, (uint64_t)seed);
        stand_at(0, spot);

        /* On the run, so that the shooter is still sliding and turning as the jump begins. Some of these are drives. */
        sim.inputs[0] = input_moving(v3_flat(random_direction(&random)), 0);
        test_match_ticks(&sim, random_below(&random, 40));
        const int edge = (int)(rise(0).window / 2 * TICKS_PER_SECOND);
        release(0, random_below(&random, 2 * edge + 1) - edge);
        assert_int_equal(outcome().kind, EVENT_SHOT_MADE);
    }
}

static CallKind timing_of(Assist assist, int late_by)
{
    start();
    sim.game.match.setup.seats[0].assist = assist;
    stand_at(0, v3(RIM_X - 6.2, 0, 0));
    rise(0);
    release(0, late_by);
    return current_frame().seats[0].call.kind;
}

TEST(from_mid_range_the_perfect_window_is_130_85_or_50_ms_by_assist)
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

static Jump jump_from(Vec3 spot, Vec3 velocity, uint64_t seed)
{
    start_match(GAME_ARCADE, 1, NO_ATHLETE, seed);
    court->shooters[0].player.position = spot;
    court->shooters[0].player.velocity = velocity;
    return rise(0);
}

TEST(the_top_and_the_window_change_with_distance_and_momentum)
{
    const Jump still = jump_from(THREE, V3_ZERO, 1), close = jump_from(v3(9.5, 0, 0), V3_ZERO, 1);
    const Jump toward = jump_from(THREE, v3(6, 0, 0), 1), away = jump_from(THREE, v3(-6, 0, 0), 1);
    assert_true(close.top_ticks < still.top_ticks - TICKS(0.1) && close.window > 1.25 * still.window);
    assert_true(toward.top_ticks < still.top_ticks - TICKS(0.08) && away.top_ticks > still.top_ticks + TICKS(0.08));
    assert_true(toward.window < 0.75 * still.window && away.window < 0.75 * still.window);
}

TEST(no_one_hold_is_perfect_half_of_the_time_even_from_one_spot)
{
    enum { JUMPS = 60 };
    int perfect[TICKS_PER_SECOND] = {0};
    for (int seed = 0; seed < JUMPS; seed++) {
        const Jump jump = jump_from(THREE, V3_ZERO, (uint64_t)seed);
        for (int hold = 0; hold < COUNT_OF(perfect); hold++) {
            const Meter meter = jump_shot_meter(&jump, hold);
            perfect[hold] += meter.fill >= meter.sweet_from;
            assert_true(perfect[hold] < JUMPS / 2);
        }
    }
    assert_true(perfect[TICKS(0.8)] > 0);
}

static Event drive_from(double distance, int run_ticks)
{
    stand_at(0, v3(RIM_X - distance, 0, 0));
    test_match_ticks(&sim, TICKS(1.5));
    press(0, V3_X, 0, run_ticks);
    press(0, V3_X, BUTTON_A, 1);
    return outcome();
}

TEST(a_short_run_is_a_lay_up_and_a_full_one_a_dunk_and_they_share_their_frost)
{
    start();
    const Event lay_up = drive_from(3, TICKS(0.1));
    assert_true(lay_up.call == CALL_LAID_UP && lay_up.points == 2);
    assert_int_equal(drive_from(4.5, TICKS(0.3)).points, 1);
    start();
    const Event dunk = drive_from(4.5, TICKS(0.3));
    assert_true(dunk.call == CALL_DUNKED && dunk.points == 2);
}

TEST(a_shooter_who_never_lets_go_shoots_once_before_landing)
{
    start();
    sim.inputs[0].buttons = BUTTON_A;
    expect_event(&sim, EVENT_SHOT, 1.3);
    assert_true(current_frame().seats[0].player.position.y > 0);
    assert_null(test_match_until(&sim, EVENT_SHOT, 8));
}

TEST(three_in_a_row_doubles_the_points_until_a_miss)
{
    start();
    for (int i = 0; i < 3; i++) {
        assert_false(current_frame().seats[0].on_fire);
        assert_int_equal(points_from(TWOS[i]), 2);
    }
    assert_non_null(test_match_event(&sim, EVENT_IGNITE));
    assert_int_equal(points_from(TWOS[3]), 4);
    assert_int_equal(points_from(THREE), 6);
    assert_true(current_frame().seats[0].on_fire);

    assert_int_equal(shoot_from(TWOS[1], FAR_TOO_EARLY, OFF_COURT).kind, EVENT_SHOT_MISSED);
    assert_int_equal(points_from(TWOS[1]), 2);
    const SeatView seat = current_frame().seats[0];
    assert_int_equal(seat.tried, 7);
    assert_int_equal(seat.made, 6);
    assert_int_equal(seat.score, 18);
}

TEST(frost_reaches_a_metre_and_a_half_and_earns_one_point)
{
    start();
    points_from(TWOS[0]);
    const Marker frost = current_frame().markers[0];
    assert_int_equal(frost.kind, MARKER_FROST);
    assert_at(frost.position, TWOS[0], 1e-9);
    assert_near(frost.radius, 1.5, 0);

    assert_int_equal(points_from(v3_add(TWOS[0], v3(0, 0, 1.49))), 1);
    assert_int_equal(current_frame().seats[0].call.kind, CALL_FROZEN);
    assert_int_equal(points_from(v3_add(TWOS[0], v3(0, 0, 1.51))), 2);
}

TEST(frost_thaws_after_baskets_from_two_other_places)
{
    start();
    points_from(TWOS[0]);
    points_from(TWOS[1]);
    assert_int_equal(points_from(TWOS[1]), 1);
    assert_int_equal(points_from(TWOS[0]), 1);
    points_from(TWOS[2]);
    assert_int_equal(points_from(TWOS[0]), 2);
}

TEST(the_bonus_spot_adds_two_points_and_then_moves)
{
    start();
    assert_int_equal(shoot_from(THREE, 0, THREE).points, 5);
    assert_true(v3_distance(arcade->bonus, THREE) > 2 * BONUS_RADIUS);
}

TEST(nobody_shoots_during_the_countdown)
{
    test_match_start(&sim, (TestLineUp){.game = GAME_ARCADE, .seat_count = 1}, 1);
    test_match_ticks(&sim, TICKS(1));
    press(0, V3_ZERO, BUTTON_A, TICKS(0.7));
    assert_null(test_match_until(&sim, EVENT_SHOT, 5));
}

TEST(the_game_lasts_sixty_seconds)
{
    start();
    assert_near(expect_event(&sim, EVENT_BUZZER, 61).time, 3 + 60, 1e-9);
    expect_event(&sim, EVENT_FINISH, TICK_SECONDS);
}

/* Plays up to the tick before the release. */
static void release_with_ticks_left(int ticks)
{
    start();
    arcade->bonus = OFF_COURT;
    const int top = rise(0).top_ticks;
    court->clock_ticks_left = top - 1 + ticks;
    test_match_ticks(&sim, top - 1);
    sim.inputs[0].buttons = 0;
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
    start();
    assert_int_equal(shoot_from(THREE, 0, OFF_COURT).kind, EVENT_SHOT_MADE);
    expect_event(&sim, EVENT_CATCH, 0.5);
    assert_int_equal(shoot_from(THREE, FAR_TOO_EARLY, OFF_COURT).kind, EVENT_SHOT_MISSED);
    expect_event(&sim, EVENT_CATCH, 0.5);
    assert_int_equal(current_frame().seats[0].player.action, ACTION_CARRY);
}

TEST(four_who_shoot_as_fast_as_they_can_never_wait_for_the_launcher)
{
    test_match_start(&sim, (TestLineUp){.game = GAME_ARCADE, .seat_count = 4}, 1);
    int shots = 0;
    for (int tick = 0; tick < GAME_TICKS; tick++) {
        for (int seat = 0; seat < 4; seat++)
            sim.inputs[seat].buttons = tick % TICKS(0.25) ? BUTTON_A : 0;
        test_match_tick(&sim);
        shots += test_match_event(&sim, EVENT_SHOT) != NULL;
        assert_int_not_equal(launcher_next(&arcade->court.launcher), NO_BALL);
    }
    assert_true(shots > MAX_BALLS);
}

TEST(shots_that_meet_in_the_air_knock_each_other_away)
{
    start_match(GAME_ARCADE, 2, NO_ATHLETE, 1);
    sim.inputs[1].buttons = BUTTON_A;
    rise(0);
    court->shooters[1].jump.top_ticks = court->shooters[0].jump.top_ticks;
    test_match_ticks(&sim, court->shooters[0].jump.top_ticks - 1);
    sim.inputs[0].buttons = sim.inputs[1].buttons = 0;
    assert_int_equal(expect_event(&sim, EVENT_CONTACT, 3).surface, SURFACE_BALL);
}

static void tie_two_of_three(void)
{
    start_match(GAME_ARCADE, 3, NO_ATHLETE, 1);
    sim.game.match.score[1] = sim.game.match.score[2] = 9;
    court->clock_ticks_left = 1;
    expect_event(&sim, EVENT_SUDDEN_DEATH, 0.1);
    expect_event(&sim, EVENT_GO, 3.1);
}

TEST(in_sudden_death_only_the_leaders_play_and_the_first_basket_wins)
{
    tie_two_of_three();
    assert_false(half_court_has_ball(court, 0));
    assert_int_equal(shoot(1, FAR_TOO_EARLY).kind, EVENT_SHOT_MISSED);
    assert_int_equal(shoot(2, 0).kind, EVENT_SHOT_MADE);
    assert_true(sim.game.match.phase == PHASE_OVER && sim.game.match.winner == 2);
}

TEST(sudden_death_with_no_basket_is_a_draw_after_twenty_seconds)
{
    tie_two_of_three();
    assert_null(test_match_until(&sim, EVENT_FINISH, 19.9));
    assert_int_equal(expect_event(&sim, EVENT_FINISH, 0.2).seat, NO_SEAT);
}

TEST(thunder_doubles_a_basket_and_rapid_fire_passes_before_the_shot_lands)
{
    start_match(GAME_ARCADE, 1, THUNDER_ATHLETE, 1);
    arm_signature(0);
    assert_int_equal(points_from(THREE), 6);
    test_match_ticks(&sim, TICKS(4));
    assert_int_equal(points_from(TWOS[0]), 2);

    start_match(GAME_ARCADE, 1, RAPID_FIRE_ATHLETE, 1);
    arm_signature(0);
    rise(0);
    release(0, 0);
    expect_event(&sim, EVENT_CATCH, 0.7);
    assert_true(half_court_has_ball_in(court, BALL_SHOT, 0));
}

/* Follows a ball from one frame to the next. Returns true when, having come in over the rim, it drops below it. */
static bool drops_through(bool *came_over, Vec3 ball)
{
    const bool within_ring = hypot(ball.x - RIM_X, ball.z) < RIM_RADIUS, below = ball.y < RIM_TOP - BASKETBALL_RADIUS;
    const bool drops = *came_over && below && within_ring;
    *came_over = !below && (*came_over || (ball.y > RIM_TOP && !within_ring));
    return drops;
}

/* With the bonus and fire, a two can be worth 2, 4 or 8, and a three 3, 5, 6 or 10; from frost either is worth less.
 * The contest and practice have their own values. */
static void check_points(int points, Vec3 feet)
{
    const bool three = fabs(feet.z) > 6.6 || hypot(feet.x - RIM_X, feet.z) > 6.75;
    const GameId game = sim.game.match.setup.game;
    if (game == GAME_CONTEST)
        assert_true(three);
    else if (game == GAME_PRACTICE)
        assert_int_equal(points, 2);
    else if (points > 1)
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
            if (event->kind == EVENT_SHOT)
                shot_from[event->ball] = frame.game <= GAME_HORSE && event->variant != SHOT_TIP
                                             ? court->shooters[event->seat].jump.from
                                             : frame.seats[event->seat].player.position;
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
            const TestLineUp line_up = {game, game_rules(game)->max_seats,
                                        .levels = {LEVEL_HARD, LEVEL_EASY, LEVEL_NORMAL, LEVEL_NOVICE}};
            Setup setup = test_match_setup(line_up, (uint64_t)seed);
            setup.pure = true;
            test_match_start_from(&sim, &setup, line_up.levels);
            assert_in_range(check_baskets_of_a_game(), 8, 200);
        }
}

static int median_score(GameId game, Level level)
{
    double scores[9];
    for (int seed = 0; seed < COUNT_OF(scores); seed++) {
        test_match_start(&sim, (TestLineUp){game, 1, .levels = {level}}, (uint64_t)seed);
        expect_event(&sim, EVENT_FINISH, 70);
        scores[seed] = sim.game.match.score[0];
    }
    return (int)median_of(scores, COUNT_OF(scores));
}

TEST(the_medals_are_near_the_scores_of_novice_normal_and_hard_and_a_newcomer_earns_bronze)
{
    static const Level LEVELS[] = {LEVEL_NOVICE, LEVEL_NORMAL, LEVEL_HARD};
    for (GameId game = GAME_ARCADE; game <= GAME_CONTEST; game++) {
        const int *medals = game_view(game)->record.medals;
        for (int medal = 0; medal < COUNT_OF(LEVELS); medal++)
            assert_between(median_score(game, LEVELS[medal]), 0.7 * medals[medal], 1.3 * medals[medal]);
        assert_true(median_score(game, LEVEL_NEWCOMER) >= medals[0]);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_feet_decide_between_two_and_three),
        cmocka_unit_test(a_release_anywhere_in_the_perfect_window_scores_from_anywhere),
        cmocka_unit_test(from_mid_range_the_perfect_window_is_130_85_or_50_ms_by_assist),
        cmocka_unit_test(the_top_and_the_window_change_with_distance_and_momentum),
        cmocka_unit_test(no_one_hold_is_perfect_half_of_the_time_even_from_one_spot),
        cmocka_unit_test(a_short_run_is_a_lay_up_and_a_full_one_a_dunk_and_they_share_their_frost),
        cmocka_unit_test(a_shooter_who_never_lets_go_shoots_once_before_landing),
        cmocka_unit_test(three_in_a_row_doubles_the_points_until_a_miss),
        cmocka_unit_test(frost_reaches_a_metre_and_a_half_and_earns_one_point),
        cmocka_unit_test(frost_thaws_after_baskets_from_two_other_places),
        cmocka_unit_test(the_bonus_spot_adds_two_points_and_then_moves),
        cmocka_unit_test(nobody_shoots_during_the_countdown),
        cmocka_unit_test(the_game_lasts_sixty_seconds),
        cmocka_unit_test(a_shot_in_the_air_at_the_buzzer_counts),
        cmocka_unit_test(a_ball_still_in_hand_at_the_buzzer_does_not),
        cmocka_unit_test(a_ball_is_back_in_hand_within_half_a_second_of_a_basket_or_a_miss),
        cmocka_unit_test(four_who_shoot_as_fast_as_they_can_never_wait_for_the_launcher),
        cmocka_unit_test(shots_that_meet_in_the_air_knock_each_other_away),
        cmocka_unit_test(in_sudden_death_only_the_leaders_play_and_the_first_basket_wins),
        cmocka_unit_test(sudden_death_with_no_basket_is_a_draw_after_twenty_seconds),
        cmocka_unit_test(thunder_doubles_a_basket_and_rapid_fire_passes_before_the_shot_lands),
        cmocka_unit_test(in_every_game_each_basket_agrees_with_the_balls_path_and_the_line),
        cmocka_unit_test(the_medals_are_near_the_scores_of_novice_normal_and_hard_and_a_newcomer_earns_bronze),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
