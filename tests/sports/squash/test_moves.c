/* Each move of a rally: what it does, what it risks, and its answer. Seat 0 serves, and seat 1 returns. */
#include "sports/squash/rules/signatures.h"
#include "support/expect.h"

#include <string.h>

enum { ACE = 0, PIP = 1, MOSS = 2 }; /* whose specialties are power, speed and touch */

static TestMatch sim;
static Squash *const squash = (void *)sim.game.state;
static Striker *const server = &((Squash *)(void *)sim.game.state)->strikers[0];
static Striker *const receiver = &((Squash *)(void *)sim.game.state)->strikers[1];

static const Vec3 THE_T = {0, 0, 0.7}, FAR_CORNER = {2.5, 0, 4};

static void place(Striker *striker, Vec3 position)
{
    striker->player.position = position;
    striker->player.velocity = V3_ZERO;
}

/* A high serve, with the receiver on their mark and the server in a corner. */
static void serve_to(int character)
{
    const TestLineUp line_up = {.game = GAME_SQUASH_MATCH, .seat_count = 2};
    Setup setup = test_match_setup(line_up, 1);
    setup.seats[1].look.character = character;
    memset(sim.inputs, 0, sizeof sim.inputs);
    test_match_start_from(&sim, &setup, line_up.levels);
    sim.inputs[0].buttons = BUTTON_C;
    expect_event(&sim, EVENT_SERVE, 2);
    sim.inputs[0].buttons = 0;
    place(receiver, squash->marker.stand);
    place(server, FAR_CORNER);
}

static void tap(int seat, uint8_t button)
{
    sim.inputs[seat].buttons = button;
    test_match_tick(&sim);
    sim.inputs[seat].buttons = 0;
    test_match_tick(&sim);
}

/* Gives the quality of the next stroke. */
static double next_stroke(int seat)
{
    assert_int_equal(expect_event(&sim, EVENT_STROKE, 4).seat, seat);
    sim.inputs[seat] = (Input){0};
    for (int i = 0; i < sim.events.count; i++)
        if (event_is_hit(&sim.events.items[i])) return sim.events.items[i].power;
    fail();
    return 0;
}

static bool shows(MarkerKind kind)
{
    static Frame frame;
    game_draw(&sim.game, &frame);
    for (int i = 0; i < frame.marker_count; i++)
        if (frame.markers[i].kind == kind) return true;
    return false;
}

static void until_just_before_contact(void)
{
    while (!receiver->stepping_in || receiver->intercept.tick - squash_ticks_in_flight(&sim.game) > TICKS(0.1)) {
        assert_int_equal(sim.game.match.phase, PHASE_PLAY);
        test_match_tick(&sim);
    }
}

static double plain_quality(uint8_t button)
{
    serve_to(ACE);
    tap(1, button);
    return next_stroke(1);
}

TEST(a_tap_shows_its_target_and_a_hold_or_second_tap_hides_it_at_a_cost)
{
    const double plain = plain_quality(BUTTON_A);
    enum { TAP, HOLD, TWO_TAPS };
    for (int way = TAP; way <= TWO_TAPS; way++) {
        serve_to(ACE);
        if (way == HOLD)
            sim.inputs[1].buttons = BUTTON_A;
        else
            tap(1, BUTTON_A);
        until_just_before_contact();
        if (way == TWO_TAPS) tap(1, BUTTON_A);
        assert_int_equal(shows(MARKER_TARGET), way == TAP);
        assert_int_equal(next_stroke(1) < 0.95 * plain, way != TAP);
        assert_int_equal(shows(MARKER_STAND), way == TAP);
        test_match_ticks(&sim, DISGUISE_TICKS);
        assert_true(shows(MARKER_STAND));
    }
}

TEST(a_late_switch_wrong_foots_anyone_who_is_not_set_on_the_t)
{
    const double plain = plain_quality(BUTTON_A);
    for (int on_t = 0; on_t < 2; on_t++) {
        serve_to(ACE);
        if (on_t) place(server, THE_T);
        tap(1, BUTTON_A);
        until_just_before_contact();
        sim.inputs[1] = input_moving(V3_X, 0);
        assert_true(next_stroke(1) < 0.9 * plain);
        assert_true(squash->forecast.landing.x > 0);
        assert_int_equal(test_match_event(&sim, EVENT_WRONG_FOOTED) != NULL, !on_t);
        sim.inputs[0] = input_moving(v3(-1, 0, 0), 0);
        test_match_ticks(&sim, TICKS(0.2));
        assert_int_equal(server->player.velocity.x < -1, on_t);
    }
}

TEST(a_late_press_gives_a_weak_stroke_and_says_so)
{
    const double plain = plain_quality(BUTTON_A);
    serve_to(ACE);
    tap(1, BUTTON_B);
    until_just_before_contact();
    tap(1, BUTTON_A);
    assert_true(next_stroke(1) < 0.7 * plain);
    assert_int_equal(sim.game.match.last_calls[1].kind, CALL_LATE_SWING);
}

TEST(one_attack_too_many_is_weak_and_a_drive_starts_the_count_again)
{
    const double plain = plain_quality(BUTTON_B);
    for (int drops = 0; drops < 2; drops++) {
        serve_to(ACE);
        receiver->attacks_in_a_row = 3;
        tap(1, drops ? BUTTON_B : BUTTON_A);
        assert_int_equal(next_stroke(1) < plain / 2, drops);
        assert_int_equal(sim.game.match.last_calls[1].kind, drops ? CALL_FORCED : CALL_NONE);
        assert_int_equal(receiver->attacks_in_a_row, drops ? 4 : 0);
    }
}

TEST(the_t_gives_rest_a_quicker_start_and_meter)
{
    double fatigue[2], acceleration[2], meter[2];
    for (int on_t = 0; on_t < 2; on_t++) {
        serve_to(ACE);
        if (on_t) place(server, THE_T);
        server->fatigue = 3;
        tap(1, BUTTON_A);
        next_stroke(1);
        fatigue[on_t] = server->fatigue;
        acceleration[on_t] = striker_runner(server).limits.acceleration;
        meter[on_t] = sim.game.match.signatures[0].meter;
    }
    assert_true(fatigue[1] < fatigue[0] - 1 && acceleration[1] > 1.1 * acceleration[0] && meter[1] > meter[0]);
}

TEST(a_dive_saves_a_lost_ball_and_leaves_the_player_on_the_floor_and_shaken)
{
    for (int dives = 0; dives < 2; dives++) {
        serve_to(ACE);
        tap(1, BUTTON_B);
        next_stroke(1);
        const Vec3 end = v3_flat(squash->forecast.path[squash->forecast.playable_until - 1]);
        place(server, v3_add(end, v3(2.1, 0, 0)));
        while (squash->forecast.playable_until - squash_ticks_in_flight(&sim.game) > TICKS(0.25))
            test_match_tick(&sim);
        if (!dives) {
            assert_true(server->must_dive);
            assert_int_equal(expect_event(&sim, EVENT_POINT, 1).seat, 1);
            continue;
        }
        sim.inputs[0].buttons = BUTTON_A;
        assert_int_equal(expect_event(&sim, EVENT_SQUASH_DIVE, 0.1).seat, 0);
        assert_true(next_stroke(0) < 0.2);
        assert_true(server->shaken);
        sim.inputs[0] = input_moving(V3_X, 0);
        test_match_ticks(&sim, TICKS(0.5));
        assert_true(server->player.velocity.x <= 0);
    }
}

TEST(a_ball_into_the_nick_rolls_and_one_beside_it_bounces)
{
    for (int in_nick = 0; in_nick < 2; in_nick++) {
        MatchCourt court = {SQUASH_BALL_BLUE, SQUASH_HALF_X, .has_nicks = true};
        World world;
        match_court_world(&world, &court);
        Body body = body_at(v3(SQUASH_HALF_X - (in_nick ? 0.3 : 0.8), 0.3, -3), v3(5, -5, 4), V3_ZERO);
        double highest = 0;
        for (int tick = 0; tick < TICKS(0.6); tick++) {
            world_predict_ball(&world, &body);
            if (tick > TICKS(0.1)) highest = max(highest, body.position.y);
        }
        assert_true(in_nick ? highest < 0.05 : highest > 0.4);
    }
}

static void play_signature(int character)
{
    serve_to(character);
    sim.game.match.signatures[1] = (Signature){.stage = SIGNATURE_READY, .meter = 1};
    tap(1, BUTTON_A | BUTTON_D);
    next_stroke(1);
}

/* Stands the server by the ball's path, and has them play it. */
static double answer(int tick, uint8_t button)
{
    place(server, footwork_inside_court(v3_add(squash->forecast.path[tick], v3(0.6, 0, 0)), SQUASH_HALF_X));
    tap(0, button);
    return next_stroke(0);
}

TEST(a_cannonball_knocks_back_whoever_does_not_lob_it)
{
    for (int lobs = 0; lobs < 2; lobs++) {
        play_signature(ACE);
        assert_true(v3_length(squash->ball.body.velocity) > 30 && squash->forecast.good);
        assert_int_equal(sim.game.match.signatures[1].stage, SIGNATURE_CHARGING);
        assert_true(answer(squash->forecast.playable_until - 10, lobs ? BUTTON_C : BUTTON_A) < 0.25);
        assert_int_equal(server->footing, lobs ? FOOTING_STEADY : FOOTING_STUMBLING);
    }
}

TEST(a_dead_nick_wins_unless_it_is_volleyed)
{
    play_signature(MOSS);
    assert_int_equal(expect_event(&sim, EVENT_NICK, 2).seat, 1);
    assert_int_equal(expect_event(&sim, EVENT_POINT, 0.5).seat, 1);

    play_signature(MOSS);
    answer(squash->forecast.playable_until - 10, BUTTON_A);
    assert_int_equal(sim.game.match.phase, PHASE_PLAY);
}

TEST(a_second_wind_is_fast_and_fresh_until_it_runs_out)
{
    serve_to(PIP);
    const double usual = striker_runner(receiver).limits.top_speed;
    play_signature(PIP);
    receiver->fatigue = 15;
    test_match_tick(&sim);
    assert_true(striker_runner(receiver).limits.top_speed > 1.3 * usual);
    assert_near(striker_tiredness(receiver), 0, 0);
    sim.game.match.signatures[1].ticks += TICKS(10);
    test_match_ticks(&sim, 2);
    assert_near(striker_runner(receiver).limits.top_speed, usual, 1e-9);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_tap_shows_its_target_and_a_hold_or_second_tap_hides_it_at_a_cost),
        cmocka_unit_test(a_late_switch_wrong_foots_anyone_who_is_not_set_on_the_t),
        cmocka_unit_test(a_late_press_gives_a_weak_stroke_and_says_so),
        cmocka_unit_test(one_attack_too_many_is_weak_and_a_drive_starts_the_count_again),
        cmocka_unit_test(the_t_gives_rest_a_quicker_start_and_meter),
        cmocka_unit_test(a_dive_saves_a_lost_ball_and_leaves_the_player_on_the_floor_and_shaken),
        cmocka_unit_test(a_ball_into_the_nick_rolls_and_one_beside_it_bounces),
        cmocka_unit_test(a_cannonball_knocks_back_whoever_does_not_lob_it),
        cmocka_unit_test(a_dead_nick_wins_unless_it_is_volleyed),
        cmocka_unit_test(a_second_wind_is_fast_and_fresh_until_it_runs_out),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
