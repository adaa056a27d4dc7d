/* The calls about bodies: first from their facts, for either player as A, and then from where the players really are.
 */
#include "sports/squash/rules/match.h"
#include "support/expect.h"

typedef enum { NOBODY, A, B } Who;

static int a;

static void assert_ruling(Ruling ruling, CallKind call, Who winner)
{
    assert_int_equal(ruling.call, call);
    assert_int_equal(ruling.winner, winner == NOBODY ? NO_SEAT : winner == A ? a : 1 - a);
}

static Ruling shot_hits(Who who, bool after_front_wall, BodyHit hit)
{
    hit.side = who == A ? a : 1 - a;
    return interference_ball_hits(&(Referee){a, .reached_front = after_front_wall}, hit);
}

TEST(a_ball_that_hits_the_opponent_on_its_way_to_the_front_wall)
{
    for (a = 0; a < 2; a++) {
        assert_ruling(shot_hits(B, false, (BodyHit){.line = LINE_DIRECT}), CALL_STROKE, A);
        assert_ruling(shot_hits(B, false, (BodyHit){.line = LINE_NO_GOOD}), CALL_HIT_PLAYER, B);
        assert_ruling(shot_hits(B, false, (BodyHit){.line = LINE_BY_ANOTHER_WALL}), CALL_LET, NOBODY);
        assert_ruling(shot_hits(B, false, (BodyHit){.line = LINE_DIRECT, .of_striker.missed = true}), CALL_LET, NOBODY);
        assert_ruling(shot_hits(B, false, (BodyHit){.line = LINE_DIRECT, .of_striker.turned = true}), CALL_STROKE, B);
    }
}

TEST(a_ball_that_hits_a_player_on_its_way_back)
{
    for (a = 0; a < 2; a++) {
        assert_ruling(shot_hits(A, true, (BodyHit){.could_return = true}), CALL_HIT_PLAYER, B);
        assert_ruling(shot_hits(A, true, (BodyHit){.of_receiver.missed = true, .could_return = true}), CALL_LET,
                      NOBODY);
        assert_ruling(shot_hits(A, true, (BodyHit){.of_receiver.missed = true}), CALL_NOT_UP, A);
        assert_ruling(shot_hits(B, true, (BodyHit){.could_return = true}), CALL_HIT_PLAYER, A);
    }
}

TEST(a_racket_may_touch_only_the_other_players_shot)
{
    for (a = 0; a < 2; a++) {
        assert_ruling(referee_racket(&(Referee){.striker = a}, a), CALL_NOT_UP, B);
        assert_ruling(referee_racket(&(Referee){a, .reached_front = true}, a), CALL_HIT_PLAYER, B);

        /* A swing that misses is no touch, so the next before the second bounce is good. */
        Referee referee = {1 - a, .reached_front = true, .bounces = 1};
        assert_ruling(referee_racket(&referee, a), CALL_NONE, NOBODY);
        assert_ruling(referee_contact(&referee, SURFACE_FRONT, v3(0, 1, -SQUASH_HALF_Z)), CALL_NONE, NOBODY);
        assert_int_equal(referee.striker, a);
    }
}

TEST(a_player_who_is_kept_from_the_ball)
{
    for (a = 0; a < 2; a++) {
        assert_ruling(interference_blocks((Obstruction){.side = a, .could_return = true}), CALL_NOT_UP, B);
        assert_ruling(interference_blocks((Obstruction){.side = a, .blocked = true}), CALL_NOT_UP, B);
        assert_ruling(
            interference_blocks((Obstruction){.side = a, .blocked = true, .could_return = true, .cleared = false}),
            CALL_STROKE, A);
        assert_ruling(
            interference_blocks((Obstruction){.side = a, .blocked = true, .could_return = true, .cleared = true}),
            CALL_LET, NOBODY);
        assert_ruling(interference_blocks((Obstruction){
                          .side = a, .blocked = true, .could_return = true, .cleared = true, .winning = true}),
                      CALL_STROKE, A);
    }
}

TEST(a_player_who_holds_the_shot)
{
    for (a = 0; a < 2; a++) {
        assert_ruling(interference_holds(a, LINE_DIRECT, (Approach){.turned = false}), CALL_STROKE, A);
        assert_ruling(interference_holds(a, LINE_DIRECT, (Approach){.turned = true}), CALL_LET, NOBODY);
        assert_ruling(interference_holds(a, LINE_DIRECT, (Approach){.missed = true}), CALL_LET, NOBODY);
        assert_ruling(interference_holds(a, LINE_BY_ANOTHER_WALL, (Approach){.turned = false}), CALL_LET, NOBODY);
    }
}

static TestMatch sim;
static Squash *const squash = (void *)sim.game.state;

/* Seat 0 serves. */
static void serve(bool lets)
{
    a = 0;
    test_match_start(&sim, (TestLineUp){.game = GAME_SQUASH_MATCH, .seat_count = 2}, 1);
    sim.game.match.setup.options[SQUASH_LETS] = lets;
    sim.inputs[0].buttons = BUTTON_A;
    expect_event(&sim, EVENT_SERVE, 2);
    sim.inputs[0].buttons = 0;
}

static Ruling play_out(void)
{
    while (sim.game.match.phase == PHASE_PLAY)
        test_match_tick(&sim);
    return squash->ruling;
}

TEST(a_body_stops_the_ball_only_with_lets_on)
{
    for (int lets = 0; lets < 2; lets++) {
        serve(lets);
        squash->strikers[0].player.position = v3_flat(squash->forecast.landing);
        squash->strikers[1].player.position = v3(2, 0, 4);
        assert_ruling(play_out(), lets ? CALL_HIT_PLAYER : CALL_NOT_UP, lets ? B : A);
    }
}

TEST(a_ball_that_touches_a_player_after_its_second_bounce_changes_nothing)
{
    serve(true);
    squash->strikers[1].player.position = v3(2, 0, 4);
    play_out();
    squash->strikers[0].player.position = v3_flat(squash->ball.body.position);
    assert_null(test_match_until(&sim, EVENT_POINT, 1));
    assert_int_equal(sim.game.match.score[0], 1);
}

TEST(an_opponent_in_front_of_the_swing_gives_away_a_stroke_with_no_ball_struck)
{
    serve(true);
    squash->strikers[1].player.position = squash->marker.stand;
    sim.inputs[1].buttons = BUTTON_A;
    while (sim.game.match.phase == PHASE_PLAY) {
        const bool about_to_swing =
            squash->strikers[1].stepping_in &&
            squash->strikers[1].intercept.tick - (sim.game.match.tick - squash->stroke_tick) < 2;
        if (about_to_swing) {
            sim.inputs[1] = input_moving(V3_X, 0);
            squash->strikers[0].player.position = v3_flat(v3_add(squash->ball.body.position, v3(0.2, 0, -0.75)));
        }
        test_match_tick(&sim);
    }
    assert_ruling(squash->ruling, CALL_STROKE, B);
    assert_int_equal(squash->strikers[1].hits, 0);
}

TEST(a_blocked_run_is_a_stroke_unless_the_opponent_is_moving_and_a_let_changes_nothing)
{
    for (int moving = 0; moving < 2; moving++) {
        serve(true);
        sim.inputs[1] = input_moving(V3_X, 0);
        sim.inputs[0] = input_moving(v3(moving * 0.2, 0, 0), 0);
        squash->strikers[1].player.position = v3(1, 0, -2);
        squash->strikers[0].player.position = v3(1.65, 0, -2);
        assert_ruling(play_out(), moving ? CALL_LET : CALL_STROKE, moving ? NOBODY : B);
    }
    assert_non_null(test_match_event(&sim, EVENT_LET));
    sim.inputs[0] = input_moving(v3(-1, 0, 0), 0);
    const Event again = expect_event(&sim, EVENT_SERVE, 13);
    assert_true(again.seat == 0 && again.variant == BOX_RIGHT);
    assert_int_equal(sim.game.match.score[0] + sim.game.match.score[1], 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_ball_that_hits_the_opponent_on_its_way_to_the_front_wall),
        cmocka_unit_test(a_ball_that_hits_a_player_on_its_way_back),
        cmocka_unit_test(a_racket_may_touch_only_the_other_players_shot),
        cmocka_unit_test(a_player_who_is_kept_from_the_ball),
        cmocka_unit_test(a_player_who_holds_the_shot),
        cmocka_unit_test(a_body_stops_the_ball_only_with_lets_on),
        cmocka_unit_test(a_ball_that_touches_a_player_after_its_second_bounce_changes_nothing),
        cmocka_unit_test(an_opponent_in_front_of_the_swing_gives_away_a_stroke_with_no_ball_struck),
        cmocka_unit_test(a_blocked_run_is_a_stroke_unless_the_opponent_is_moving_and_a_let_changes_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
