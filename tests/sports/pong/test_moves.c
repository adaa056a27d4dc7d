/* Each move, its risk and its answer, on the table and in the tunnel. Seat 0 makes it. */
#include "sports/pong/rules/table.h"
#include "sports/pong/rules/tunnel.h"
#include "support/expect.h"

enum { ACE, PIP, MOSS, BEA, ROOK, JUNO, PURE = -1 };

static TestMatch sim;
static Table *const table = (void *)sim.game.state;
static Tunnel *const tunnel = (void *)sim.game.state;
static Match *const match = &sim.game.match;
static Moves *moves[2];
static Ball *ball;

#define IN_BOTH_GAMES for (GameId game = GAME_VERSUS; game <= GAME_TUNNEL; game += GAME_TUNNEL - GAME_VERSUS)

static void place_ball(double z, double speed)
{
    ball_place(ball, v3(0, match->setup.game == GAME_TUNNEL ? TUNNEL_HEIGHT / 2 : PONG_BALL_RADIUS, z),
               v3(0, 0, speed));
}

/* Leaves a slow ball in the middle. */
static void start(GameId game, int character)
{
    Setup setup = test_match_setup((TestLineUp){.game = game, .seat_count = game == GAME_WALL ? 1 : 2}, 1);
    setup.pure = character == PURE;
    setup.seats[0].look.character = max_int(character, 0);
    test_match_start_from(&sim, &setup, (const Level[MAX_SEATS]){LEVEL_HUMAN});
    for (int seat = 0; seat < 2; seat++)
        moves[seat] = game == GAME_TUNNEL ? &tunnel->bats[seat].moves : &table->defenders[seat].moves;
    ball = game == GAME_TUNNEL ? &tunnel->ball : &table->balls[0];
    expect_event(&sim, EVENT_LAUNCH, 4);
    place_ball(0, 0.01);
}

static void press(int seat, Button button)
{
    sim.inputs[seat].buttons = (uint8_t)button;
    test_match_tick(&sim);
    sim.inputs[seat].buttons = 0;
}

/* Presses a button when the ball is about this long from a seat's paddle. Returns the contact. */
static Event meet(int seat, Button button, double seconds_early)
{
    const double face = match->setup.game == GAME_TUNNEL ? TUNNEL_HALF_Z - TUNNEL_BALL_RADIUS
                                                         : PADDLE_LINE - PADDLE_HALF_DEPTH - PONG_BALL_RADIUS;
    const Body *body = &ball->body;
    while (v3_dot(v3_add_scaled(body->position, body->velocity, seconds_early), table_side(seat)) < face)
        test_match_tick(&sim);
    press(seat, button);
    const Event contact = expect_event(&sim, EVENT_CONTACT, 1);
    assert_int_equal(contact.seat, seat);
    return contact;
}

static Event play(Button button, double seconds_early)
{
    place_ball(0, 6);
    return meet(0, button, seconds_early);
}

/* How far the paddle slides in 0.2 s. */
static double slide(Button button)
{
    Frame before, after;
    game_draw(&sim.game, &before);
    sim.inputs[0] = input_moving(v3(before.seats[0].bat.position.x > 0 ? -1 : 1, 0, 0), 0);
    press(0, button);
    test_match_ticks(&sim, TICKS(0.2));
    game_draw(&sim.game, &after);
    sim.inputs[0] = (Input){0};
    test_match_ticks(&sim, TICKS(0.1));
    return v3_distance(before.seats[0].bat.position, after.seats[0].bat.position);
}

static void use_signature(GameId game, int character)
{
    start(game, character);
    match->signatures[0] = (Signature){.stage = SIGNATURE_READY, .meter = 1};
    press(0, BUTTON_D);
    assert_non_null(test_match_event(&sim, EVENT_SIGNATURE));
    test_match_ticks(&sim, SIGNATURE_WIND_UP);
}

TEST(every_game_counts_three_two_one_before_the_first_serve)
{
    for (const Rules *rules = PONG_SPORT.games; rules < PONG_SPORT.games + PONG_SPORT.game_count; rules++) {
        test_match_start(&sim, (TestLineUp){.game = rules->id, .seat_count = rules->min_seats}, 1);
        for (int second = 0; second < 3; second++) {
            assert_near(expect_event(&sim, EVENT_COUNTDOWN, 1.1).time, second, 1e-9);
            assert_int_equal(match->phase, PHASE_COUNTDOWN);
        }
        assert_near(expect_event(&sim, EVENT_GO, 1.1).time, 3, 1e-9);
        assert_near(expect_event(&sim, EVENT_LAUNCH, 1).time, 3.5, 0.02);
    }
}

TEST(a_smash_tires_its_hitter_a_counter_as_much_and_a_block_more)
{
    IN_BOTH_GAMES
    {
        start(game, PURE);
        const double speed = fabs(play(BUTTON_A, 0.08).velocity.z), cost = moves[0]->fatigue;
        assert_between(speed, 12, 14);
        assert_between(cost, 0.15, 0.3);
        assert_between(fabs(meet(1, 0, 0.08).velocity.z), 6, 8);
        assert_between(moves[1]->fatigue, 1.5 * cost, 0.5);

        start(game, PURE);
        play(BUTTON_A, 0.08);
        assert_true(fabs(meet(1, BUTTON_A, 0.08).velocity.z) >= speed - 1e-9);
        assert_near(moves[1]->fatigue, cost, 0.01);
        assert_int_equal(match->last_calls[1].kind, CALL_PADDLE_COUNTER);
    }
}

TEST(a_mistimed_press_gives_a_plain_return_and_says_why)
{
    IN_BOTH_GAMES
    {
        start(game, PURE);
        assert_between(fabs(play(BUTTON_C, 0.3).velocity.z), 6, 8);
        assert_int_equal(match->last_calls[0].kind, CALL_PADDLE_EARLY);
        meet(1, 0, 0.1);
        press(1, BUTTON_A);
        assert_int_equal(match->last_calls[1].kind, CALL_PADDLE_LATE);
    }
}

TEST(a_dash_goes_further_and_leaves_the_paddle_slow)
{
    IN_BOTH_GAMES
    {
        start(game, PURE);
        const double usual = slide(0);
        assert_true(slide(BUTTON_B) > 1.6 * usual);
        assert_between(slide(0), 0.7 * usual, 0.9 * usual);
        test_match_ticks(&sim, TICKS(5));
        assert_near(slide(0), usual, 1e-9);

        moves[0]->fatigue = 1;
        assert_true(slide(BUTTON_B) < 0.5 * usual);
        assert_int_equal(match->last_calls[0].kind, CALL_PADDLE_TIRED);
    }
}

TEST(a_catch_rests_and_aims_but_throws_slowly_and_must_recharge)
{
    IN_BOTH_GAMES
    {
        start(game, PURE);
        *(game == GAME_TUNNEL ? &tunnel->rally : &table->rallies[0].hits) = 12;
        moves[0]->fatigue = 0.6;
        const Event caught = play(BUTTON_C, 0.08);
        assert_between(moves[0]->fatigue, 0.1, 0.35);
        sim.inputs[0] = input_moving(V3_X, 0);
        test_match_ticks(&sim, TICKS(0.4));
        Frame frame;
        game_draw(&sim.game, &frame);
        assert_true(frame.balls[0].carried && frame.balls[0].seat == 0 && frame.seats[0].bat.position.x == 0);

        const Event thrown = expect_event(&sim, EVENT_PADDLE_THROW, 1);
        assert_near(thrown.time - caught.time, 0.8, 0.02);
        assert_at(v3_unit_or(thrown.velocity, V3_ZERO), pong_frame(&frame)->paddles[0].aim, 1e-9);
        assert_true(thrown.velocity.x > 4 && v3_length(thrown.velocity) < 12);
        assert_false(moves_can_catch(moves[0], match));
    }
}

TEST(a_second_press_throws_at_once)
{
    start(GAME_VERSUS, PURE);
    play(BUTTON_C, 0.08);
    test_match_ticks(&sim, TICKS(0.3));
    press(0, BUTTON_C);
    assert_non_null(test_match_event(&sim, EVENT_PADDLE_THROW));
}

TEST(there_is_no_catch_against_the_wall)
{
    start(GAME_WALL, PURE);
    assert_true(play(BUTTON_C, 0.08).velocity.z < -6);
}

TEST(a_cannonball_exhausts_a_blocker_but_not_a_catcher)
{
    IN_BOTH_GAMES
    for (int catches = 0; catches < 2; catches++) {
        use_signature(game, ACE);
        assert_true(play(0, 0.08).velocity.z < -16);
        assert_int_equal(match->signatures[0].stage, SIGNATURE_CHARGING);
        meet(1, catches ? BUTTON_C : 0, 0.08);
        assert_near(moves[1]->fatigue, !catches, 0.01);
    }
}

TEST(a_hook_bends_back_across_the_way_that_it_left)
{
    IN_BOTH_GAMES
    {
        use_signature(game, JUNO);
        place_ball(3, 6);
        ball->body.position.x = 0.3;
        const Event contact = meet(0, 0, 0.08);
        test_match_ticks(&sim, TICKS(0.55));
        assert_true(contact.velocity.x > 1 && ball->body.velocity.x < contact.velocity.x - 4);
    }
}

TEST(overdrive_is_fast_and_tireless_until_its_time_is_up)
{
    IN_BOTH_GAMES
    {
        use_signature(game, PIP);
        assert_true(play(0, 0.08).velocity.z < -11);
        place_ball(0, 0.01);
        const double fast = slide(0);
        assert_true(moves[0]->fatigue == 0);
        test_match_ticks(&sim, TICKS(5));
        assert_int_equal(match->signatures[0].stage, SIGNATURE_CHARGING);
        assert_true(slide(0) < 0.9 * fast);
    }
}

TEST(each_trait_is_felt_unless_the_match_is_pure)
{
    static const int WHO[] = {PURE, PIP, ROOK, JUNO};
    double slides[4], smashes[4], widths[4];
    for (int i = 0; i < COUNT_OF(WHO); i++) {
        start(GAME_VERSUS, WHO[i]);
        smashes[i] = v3_length(play(BUTTON_A, 0.08).velocity);
        assert_int_equal(match->signatures[0].meter > 0, WHO[i] != PURE);
        start(GAME_VERSUS, WHO[i]);
        slides[i] = slide(0);
        widths[i] = table->defenders[0].paddle.half_width;
    }
    assert_true(slides[1] > slides[0] && slides[0] > slides[2]);
    assert_true(smashes[2] > smashes[0] && smashes[0] > smashes[1]);
    assert_true(widths[3] > widths[0]);
}

TEST(the_athletes_react_to_a_goal)
{
    IN_BOTH_GAMES
    {
        start(game, ACE);
        place_ball(3, 8);
        ball->body.position.x = 3;
        expect_event(&sim, EVENT_POINT, 1);
        Frame frame;
        game_draw(&sim.game, &frame);
        assert_int_equal(frame.seats[0].player.action, ACTION_SULK);
        assert_int_equal(frame.seats[1].player.action, ACTION_CELEBRATE);
    }
}

TEST(hard_bots_use_every_move)
{
    static const EventKind MOVES[] = {EVENT_PADDLE_SMASH, EVENT_PADDLE_DASH, EVENT_PADDLE_CATCH, EVENT_SIGNATURE};
    IN_BOTH_GAMES
    for (int i = 0; i < COUNT_OF(MOVES); i++) {
        test_match_start(&sim, (TestLineUp){game, 2, .levels = {LEVEL_HARD, LEVEL_HARD}}, 1);
        expect_event(&sim, MOVES[i], 120);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_game_counts_three_two_one_before_the_first_serve),
        cmocka_unit_test(a_smash_tires_its_hitter_a_counter_as_much_and_a_block_more),
        cmocka_unit_test(a_mistimed_press_gives_a_plain_return_and_says_why),
        cmocka_unit_test(a_dash_goes_further_and_leaves_the_paddle_slow),
        cmocka_unit_test(a_catch_rests_and_aims_but_throws_slowly_and_must_recharge),
        cmocka_unit_test(a_second_press_throws_at_once),
        cmocka_unit_test(there_is_no_catch_against_the_wall),
        cmocka_unit_test(a_cannonball_exhausts_a_blocker_but_not_a_catcher),
        cmocka_unit_test(a_hook_bends_back_across_the_way_that_it_left),
        cmocka_unit_test(overdrive_is_fast_and_tireless_until_its_time_is_up),
        cmocka_unit_test(each_trait_is_felt_unless_the_match_is_pure),
        cmocka_unit_test(the_athletes_react_to_a_goal),
        cmocka_unit_test(hard_bots_use_every_move),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
