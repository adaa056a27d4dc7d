#include "sports/squash/rules/match.h"
#include "support/expect.h"

static TestMatch sim;
static Squash *const squash = (void *)sim.game.state;

static const TestLineUp HUMANS = {.game = GAME_SQUASH_MATCH, .seat_count = 2};

static Event serve_with(uint8_t button)
{
    sim.inputs[squash->card.server] = input_moving(V3_ZERO, button);
    const Event serve = expect_event(&sim, EVENT_SERVE, 4);
    sim.inputs[serve.seat].buttons = 0;
    return serve;
}

/* Plays up to the ball's next contact with a surface, which must come while the rally lasts. */
static Event next_contact(Surface surface)
{
    for (;;) {
        test_match_tick(&sim);
        for (int i = 0; i < sim.events.count; i++)
            if (sim.events.items[i].kind == EVENT_CONTACT && sim.events.items[i].surface == surface)
                return sim.events.items[i];
        assert_int_equal(sim.game.match.phase, PHASE_PLAY);
    }
}

TEST(a_seat_that_does_not_serve_is_served_for_after_ten_seconds)
{
    test_match_start(&sim, HUMANS, 1);
    const Event serve = expect_event(&sim, EVENT_SERVE, 11);
    assert_near(serve.time, 10, 2 * TICK_SECONDS);
    assert_int_equal(serve.seat, 0);
}

TEST(only_the_server_can_serve)
{
    test_match_start(&sim, HUMANS, 1);
    sim.inputs[1].buttons = BUTTON_A;
    assert_null(test_match_until(&sim, EVENT_SERVE, 9));
}

TEST(the_serve_is_announced_just_before_its_racket_contact)
{
    test_match_start(&sim, HUMANS, 1);
    serve_with(BUTTON_A);
    const Event *last = &sim.events.items[sim.events.count - 1];
    assert_int_equal(last[-1].kind, EVENT_SERVE);
    assert_int_equal(last->kind, EVENT_CONTACT);
    assert_int_equal(last->surface, SURFACE_RACKET);
}

TEST(a_server_picks_a_box_only_when_there_is_a_choice)
{
    test_match_start(&sim, HUMANS, 1);
    sim.inputs[0] = input_moving(v3(-1, 0, 0), 0);
    test_match_tick(&sim);
    assert_int_equal(serve_with(BUTTON_A).variant, BOX_LEFT);
    const Vec3 feet = squash->strikers[0].player.position;
    assert_between(feet.x, -SQUASH_HALF_X, -SQUASH_HALF_X + SERVICE_BOX_SIZE);
    assert_between(feet.z, SHORT_LINE_Z, SHORT_LINE_Z + SERVICE_BOX_SIZE);

    assert_int_equal(expect_event(&sim, EVENT_POINT, 5).seat, 0);
    sim.inputs[0] = input_moving(v3(-1, 0, 0), 0);
    test_match_ticks(&sim, TICKS(3));
    assert_int_equal(serve_with(BUTTON_A).variant, BOX_RIGHT);
}

TEST(hard_and_high_serves_land_in_the_far_quarter_with_every_ball)
{
    for (SquashBall ball = 0; ball < SQUASH_BALL_COUNT; ball++) {
        double heights[2];
        for (int high = 0; high < 2; high++) {
            Setup setup = test_match_setup(HUMANS, 1);
            setup.options[SQUASH_BALL] = ball;
            test_match_start_from(&sim, &setup, HUMANS.levels);
            serve_with(high ? BUTTON_C : BUTTON_A);
            heights[high] = next_contact(SURFACE_FRONT).position.y;
            const Vec3 landing = next_contact(SURFACE_FLOOR).position;
            assert_true(landing.x < 0 && landing.z > SHORT_LINE_Z);
        }
        assert_true(heights[1] > heights[0] + 0.3);
    }
}

TEST(a_receiver_who_prepared_no_stroke_lets_the_ball_go)
{
    test_match_start(&sim, HUMANS, 1);
    serve_with(BUTTON_A);
    const Event point = expect_event(&sim, EVENT_POINT, 5);
    assert_int_equal(point.call, CALL_NOT_UP);
    assert_int_equal(point.score[0], 1);
    assert_int_equal(squash->strikers[1].hits, 0);
}

/* Seat 1 returns a serve from where the marker says. Gives the return's first contact with `surface`. */
static Event return_serve(uint8_t button, Vec3 aim, Surface surface)
{
    test_match_start(&sim, HUMANS, 1);
    serve_with(BUTTON_A);
    squash->strikers[1].player.position = squash->marker.stand;
    sim.inputs[1] = input_moving(V3_ZERO, button);
    test_match_ticks(&sim, 2);
    sim.inputs[1] = input_moving(aim, 0);
    assert_int_equal(next_contact(SURFACE_RACKET).seat, 1);
    return next_contact(surface);
}

TEST(an_early_press_swings_by_itself_and_the_direction_aims)
{
    assert_true(return_serve(BUTTON_A, V3_ZERO, SURFACE_FLOOR).position.x < -1);
    assert_true(return_serve(BUTTON_A, V3_X, SURFACE_FLOOR).position.x > 1);
    assert_true(return_serve(BUTTON_A, V3_Z, SURFACE_LEFT).velocity.z < 0);
    assert_false(squash->referee.reached_front);
}

TEST(a_drop_lands_short_and_a_lob_goes_high)
{
    assert_true(return_serve(BUTTON_A, V3_ZERO, SURFACE_FLOOR).position.z > 0);
    assert_true(return_serve(BUTTON_B, V3_ZERO, SURFACE_FLOOR).position.z < -2);
    assert_true(return_serve(BUTTON_C, V3_ZERO, SURFACE_FRONT).position.y > 2.4);
}

TEST(a_lob_above_the_out_line_that_touches_nothing_there_is_good)
{
    const MatchCourt court = {SQUASH_BALL_DOUBLE_YELLOW, SQUASH_HALF_X, .has_nicks = true};
    static Forecast forecast;
    forecast_make(&forecast, court, body_at(v3(0, 1, 3), v3(0, 9.5, -5), V3_ZERO), referee_after_stroke(0));
    double highest = 0;
    for (int tick = 0; tick < forecast.playable_until; tick++)
        highest = max(highest, forecast.path[tick].y);
    assert_between(highest, FRONT_OUT_LINE, SQUASH_HEIGHT - 0.1);
    assert_true(forecast.good);
}

TEST(nothing_steers_the_ball_after_a_stroke)
{
    test_match_start(&sim, (TestLineUp){GAME_SQUASH_MATCH, 2, .levels = {LEVEL_HARD, LEVEL_NORMAL}}, 1);
    for (int tick = 0; tick < TICKS(90); tick++) {
        test_match_tick(&sim);
        if (sim.game.match.phase == PHASE_PLAY)
            assert_at(squash->ball.body.position, squash->forecast.path[tick - squash->stroke_tick], 0);
    }
    assert_true(squash->best_rally > 4);
}

/* Someone who follows a match from its events alone. */
typedef struct {
    Referee referee;
    Ruling ruling;
    bool in_rally, serving;
    Scorecard card;
    int rallies;
} Observer;

static void observe_stroke(Observer *observer, const Event *stroke)
{
    assert_true(observer->in_rally && observer->ruling.call == CALL_NONE);
    assert_int_equal(stroke->seat, observer->serving ? observer->referee.striker : 1 - observer->referee.striker);
    if (!observer->serving) {
        assert_true(referee_allows_return(&observer->referee));
        observer->referee = referee_after_stroke(stroke->seat);
    }
    observer->serving = false;
}

static void observe_point(Observer *observer, const Event *point)
{
    assert_true(observer->in_rally);
    assert_int_equal(point->call, observer->ruling.call);
    assert_int_equal(point->seat, observer->ruling.winner);
    const RallyResult won = scorecard_award(&observer->card, point->seat);
    assert_memory_equal(point->score, observer->card.points, sizeof observer->card.points);
    assert_int_equal(test_match_event(&sim, EVENT_GAME) != NULL, won != WON_RALLY);
    if (won == WON_GAME) scorecard_next_game(&observer->card);
    observer->in_rally = false;
    observer->rallies++;
}

static void observe(Observer *observer, const Event *event)
{
    const bool undecided = observer->in_rally && observer->ruling.call == CALL_NONE;
    if (event->kind == EVENT_SERVE) {
        assert_int_equal(event->seat, observer->card.server);
        observer->referee = referee_after_serve(event->seat, event->variant, SQUASH_HALF_X);
        observer->ruling.call = CALL_NONE;
        observer->in_rally = observer->serving = true;
    } else if (event->kind == EVENT_CONTACT && event->surface == SURFACE_RACKET) {
        observe_stroke(observer, event);
    } else if (event->kind == EVENT_CONTACT && undecided) {
        observer->ruling = referee_contact(&observer->referee, event->surface, event->position);
    } else if (event->kind == EVENT_DEAD && undecided) {
        observer->ruling = referee_dead_ball(&observer->referee);
    } else if (event->kind == EVENT_POINT) {
        observe_point(observer, event);
    }
}

TEST(every_point_of_a_match_can_be_worked_out_from_its_events)
{
    const TestLineUp line_up = {GAME_SQUASH_MATCH, 2, .levels = {LEVEL_NOVICE, LEVEL_EASY}};
    for (int seed = 0; seed < property_cases(2); seed++) {
        Setup setup = test_match_setup(line_up, (uint64_t)seed);
        setup.options[SQUASH_BEST_OF] = 1; /* of three */
        test_match_start_from(&sim, &setup, line_up.levels);
        Observer observer = {.card = scorecard_start(3, 0)};
        while (sim.game.match.phase != PHASE_OVER && sim.game.match.tick < TICKS(3600)) {
            test_match_tick(&sim);
            for (int i = 0; i < sim.events.count; i++)
                observe(&observer, &sim.events.items[i]);
        }
        assert_true(observer.rallies >= 22);
        assert_memory_equal(squash->games, observer.card.games, sizeof observer.card.games);
        assert_int_equal(observer.card.games[sim.game.match.winner], 2);
    }
}

TEST(with_three_or_four_the_winner_stays_on_and_the_loser_goes_to_the_back)
{
    for (int seats = 3; seats <= MAX_SEATS; seats++) {
        const TestLineUp line_up = {GAME_SQUASH_MATCH, seats,
                                    .levels = {LEVEL_HUMAN, LEVEL_HUMAN, LEVEL_HARD, LEVEL_HUMAN}};
        Setup setup = test_match_setup(line_up, 1);
        setup.options[SQUASH_BEST_OF] = 2; /* of five */
        do {
            test_match_start_from(&sim, &setup, line_up.levels);
            assert_between(++setup.seed, 0, 50);
        } while (squash->seats[0] != 0); /* until the random order is the seats' own */
        assert_int_equal(expect_event(&sim, EVENT_GAME, 400).seat, 0);
        const int opponents[] = {0, seats == 3 ? 1 : 3, seats == 3 ? 0 : 1};
        for (int game = 0; game < 3; game++) {
            const Event won = expect_event(&sim, EVENT_GAME, 400);
            assert_true(won.seat == 2 && won.score[2] == game + 1 && won.score[0] == 1);
            assert_int_equal(squash->seats[0] + squash->seats[1] - 2, opponents[game]);
        }
        assert_int_equal(sim.game.match.winner, 2);
    }
}

TEST(at_eight_all_the_serve_waits_for_the_receiver_to_set)
{
    test_match_start(&sim, HUMANS, 1);
    squash->card.traditional = true;
    squash->card.points[0] = squash->card.points[1] = 8;
    sim.inputs[0].buttons = BUTTON_A;
    assert_null(test_match_until(&sim, EVENT_SERVE, 3));
    sim.inputs[1].buttons = BUTTON_A;
    assert_int_equal(expect_event(&sim, EVENT_GAME, 15).seat, 0);
    assert_int_equal(squash->card.points[0], 9);
}

TEST(the_default_is_one_game_or_two_short_ones_with_players_waiting)
{
    for (int seats = 2; seats <= MAX_SEATS; seats++) {
        const Setup setup = setup_default(GAME_SQUASH_MATCH, seats, 1);
        game_start(&sim.game, &setup);
        assert_int_equal(squash->card.games_to_win, seats == 2 ? 1 : 2);
        assert_int_equal(squash->card.points_to_win, seats == 2 ? 11 : 5);
    }
}

TEST(a_goal_ends_the_game_without_two_clear)
{
    Setup setup = test_match_setup(HUMANS, 1);
    setup.goal = 5;
    test_match_start_from(&sim, &setup, HUMANS.levels);
    squash->card.points[0] = squash->card.points[1] = 4;
    assert_int_equal(expect_event(&sim, EVENT_FINISH, 15).seat, 0);
    assert_int_equal(sim.game.match.score[0], 5);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_seat_that_does_not_serve_is_served_for_after_ten_seconds),
        cmocka_unit_test(only_the_server_can_serve),
        cmocka_unit_test(the_serve_is_announced_just_before_its_racket_contact),
        cmocka_unit_test(a_server_picks_a_box_only_when_there_is_a_choice),
        cmocka_unit_test(hard_and_high_serves_land_in_the_far_quarter_with_every_ball),
        cmocka_unit_test(a_receiver_who_prepared_no_stroke_lets_the_ball_go),
        cmocka_unit_test(an_early_press_swings_by_itself_and_the_direction_aims),
        cmocka_unit_test(a_drop_lands_short_and_a_lob_goes_high),
        cmocka_unit_test(a_lob_above_the_out_line_that_touches_nothing_there_is_good),
        cmocka_unit_test(nothing_steers_the_ball_after_a_stroke),
        cmocka_unit_test(every_point_of_a_match_can_be_worked_out_from_its_events),
        cmocka_unit_test(with_three_or_four_the_winner_stays_on_and_the_loser_goes_to_the_back),
        cmocka_unit_test(at_eight_all_the_serve_waits_for_the_receiver_to_set),
        cmocka_unit_test(the_default_is_one_game_or_two_short_ones_with_players_waiting),
        cmocka_unit_test(a_goal_ends_the_game_without_two_clear),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
