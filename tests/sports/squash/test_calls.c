/* The calls of squash, each as the sequence of contacts that leads to it. A serves from the right box or plays the
 * shot, and B is the opponent. Every sequence is also played in a mirror, with the seats exchanged. */
#include "support/test.h"

#include "sports/squash/rules/referee.h"

typedef enum { THEN_NOTHING, THEN_CONTACT, THEN_RETURN, THEN_ROLLS } Then;

typedef struct {
    Then then;
    Surface surface;
    Vec3 position;
} Step;

#define WALL_X (SQUASH_HALF_X - SQUASH_BALL_RADIUS)
#define WALL_Z (SQUASH_HALF_Z - SQUASH_BALL_RADIUS)

#define CONTACT(surface, x, y, z) ((Step){THEN_CONTACT, surface, {x, y, z}})
#define FRONT(y) CONTACT(SURFACE_FRONT, 0, y, -WALL_Z)
#define BACK(y) CONTACT(SURFACE_BACK, -1, y, WALL_Z)
#define LEFT(y, z) CONTACT(SURFACE_LEFT, -WALL_X, y, z)
#define RIGHT(y, z) CONTACT(SURFACE_RIGHT, WALL_X, y, z)
#define FLOOR(x, z) CONTACT(SURFACE_FLOOR, x, SQUASH_BALL_RADIUS, z)
#define CEILING CONTACT(SURFACE_CEILING, 0, SQUASH_HEIGHT - SQUASH_BALL_RADIUS, 0)
#define LEFT_QUARTER FLOOR(-1, 3)
#define SHORT FLOOR(-1, -1)
#define RETURNED ((Step){.then = THEN_RETURN})
#define ROLLS ((Step){.then = THEN_ROLLS})

typedef enum { NOBODY, A_WINS, B_WINS } Outcome;

/* The call must come at the last step and no sooner. With no call, the other player must be free to hit the ball. */
#define SERVE(call, outcome, ...) check(true, call, outcome, (const Step[]){__VA_ARGS__, {0}}, __LINE__)
#define RALLY(call, outcome, ...) check(false, call, outcome, (const Step[]){__VA_ARGS__, {0}}, __LINE__)
#define GOOD_SERVE(...) SERVE(CALL_NONE, NOBODY, __VA_ARGS__)
#define FAULT(...) SERVE(CALL_FAULT, B_WINS, __VA_ARGS__)
#define GOOD_SHOT(...) RALLY(CALL_NONE, NOBODY, __VA_ARGS__)

static Step mirrored(Step step)
{
    step.position.x = -step.position.x;
    if (step.surface == SURFACE_LEFT || step.surface == SURFACE_RIGHT)
        step.surface = step.surface == SURFACE_LEFT ? SURFACE_RIGHT : SURFACE_LEFT;
    return step;
}

static Ruling take(Referee *referee, Step step)
{
    if (step.then == THEN_CONTACT) return referee_contact(referee, step.surface, step.position);
    if (step.then == THEN_ROLLS) return referee_dead_ball(referee);
    assert_true(referee_allows_return(referee));
    *referee = referee_after_stroke(1 - referee->striker);
    return (Ruling){CALL_NONE, NO_SEAT};
}

static void check(bool serve, CallKind call, Outcome outcome, const Step steps[], int line)
{
    for (int a = 0; a < 2; a++) {
        Referee referee =
            serve ? referee_after_serve(a, a == 0 ? BOX_RIGHT : BOX_LEFT, SQUASH_HALF_X) : referee_after_stroke(a);
        Ruling ruling = {CALL_NONE, NO_SEAT};
        const Step *step = steps;
        for (; step->then != THEN_NOTHING && ruling.call == CALL_NONE; step++)
            ruling = take(&referee, a == 0 ? *step : mirrored(*step));

        const int winners[] = {[NOBODY] = NO_SEAT, [A_WINS] = a, [B_WINS] = 1 - a};
        if (step->then != THEN_NOTHING) fail_msg("line %d: called too soon", line);
        if (ruling.call != call) fail_msg("line %d: the call was %d", line, ruling.call);
        if (ruling.winner != winners[outcome]) fail_msg("line %d: the wrong player won", line);
        if (call == CALL_NONE && !referee_allows_return(&referee)) fail_msg("line %d: no return is allowed", line);
    }
}

TEST(a_serve_must_meet_the_front_wall_between_the_lines)
{
    GOOD_SERVE(FRONT(2.5), LEFT_QUARTER);
    GOOD_SERVE(FRONT(1.84), LEFT_QUARTER);
    FAULT(FRONT(1.5)); /* at once, so a volley cannot make it good */
    FAULT(FRONT(1.80));
    FAULT(FRONT(4.59));
    FAULT(FRONT(0.3));
    FAULT(SHORT);
}

TEST(a_serve_that_meets_a_side_wall_first_or_in_the_corner_is_a_fault)
{
    FAULT(LEFT(2.5, -4));
    FAULT(CONTACT(SURFACE_FRONT, -WALL_X, 2.5, -WALL_Z));
}

TEST(a_serve_may_meet_other_walls_after_the_front_below_their_lines)
{
    GOOD_SERVE(FRONT(3), LEFT(2, 2), LEFT_QUARTER);
    GOOD_SERVE(FRONT(4), BACK(1.5), LEFT_QUARTER);
    GOOD_SERVE(FRONT(3), RIGHT(2.8, -3), LEFT_QUARTER);
    FAULT(FRONT(4), BACK(1.5), SHORT);
    FAULT(FRONT(4), LEFT(3.35, 0));
}

TEST(a_serve_on_the_short_or_half_court_line_or_outside_the_far_quarter_is_a_fault)
{
    FAULT(FRONT(2.5), FLOOR(-1, 0.59));
    FAULT(FRONT(2.5), FLOOR(0, 3));
    FAULT(FRONT(2.5), FLOOR(-0.02, 3));
    FAULT(FRONT(2.5), FLOOR(1, 3));
    FAULT(FRONT(2.5), SHORT); /* at once, so it cannot be played after it lands */
    FAULT(FRONT(2.5), ROLLS);
    GOOD_SERVE(FRONT(2.5), FLOOR(-0.03, 0.62));
}

TEST(the_service_box_and_its_own_lines_are_part_of_the_quarter)
{
    GOOD_SERVE(FRONT(2.5), FLOOR(-2.4, 1.4));
    GOOD_SERVE(FRONT(2.5), FLOOR(-2.4, 2.24));
    GOOD_SERVE(FRONT(2.5), FLOOR(-1.575, 1.4));
}

TEST(a_serve_that_is_volleyed_need_not_have_been_going_to_land_in)
{
    GOOD_SERVE(FRONT(2.5), RETURNED, FRONT(1), SHORT);
}

TEST(a_good_serve_that_is_left_wins_wherever_its_second_bounce_is)
{
    SERVE(CALL_NOT_UP, A_WINS, FRONT(2.5), LEFT_QUARTER, FLOOR(1, 4));
}

TEST(a_ball_may_be_returned_on_the_volley_or_after_one_bounce_and_any_walls)
{
    GOOD_SHOT(FRONT(2), SHORT, RETURNED, FRONT(1));
    GOOD_SHOT(FRONT(2), RETURNED, FRONT(1));
    GOOD_SHOT(FRONT(3), LEFT_QUARTER, BACK(1), LEFT(0.5, 4), RETURNED, FRONT(2));
}

TEST(a_ball_may_not_be_returned_on_its_way_to_the_front_wall)
{
    Referee referee = referee_after_stroke(0);
    assert_false(referee_allows_return(&referee));
    take(&referee, LEFT(2, 0));
    assert_false(referee_allows_return(&referee));
}

TEST(a_second_bounce_is_not_up)
{
    RALLY(CALL_NOT_UP, A_WINS, FRONT(2), SHORT, LEFT_QUARTER);
    RALLY(CALL_NOT_UP, B_WINS, FRONT(2), RETURNED, FRONT(2), SHORT, LEFT_QUARTER);
    RALLY(CALL_NOT_UP, A_WINS, FRONT(3), LEFT_QUARTER, BACK(1), FRONT(0.3), SHORT);
    RALLY(CALL_NOT_UP, A_WINS, FRONT(0.6), ROLLS);
}

TEST(a_shot_may_reach_the_front_wall_by_way_of_any_others)
{
    GOOD_SHOT(LEFT(1.5, 0), RIGHT(1.2, -4), FRONT(0.8));
    GOOD_SHOT(BACK(1.8), FRONT(1));
    GOOD_SHOT(CONTACT(SURFACE_FRONT, WALL_X, 2, -WALL_Z), RIGHT(2, -WALL_Z));
}

TEST(the_floor_first_or_the_tin_is_down)
{
    RALLY(CALL_DOWN, B_WINS, SHORT);
    RALLY(CALL_DOWN, B_WINS, LEFT(0.1, 0), ROLLS);
    RALLY(CALL_TIN, B_WINS, FRONT(0.47));
    GOOD_SHOT(FRONT(0.49));
}

TEST(every_wall_line_and_the_ceiling_is_out)
{
    RALLY(CALL_OUT, B_WINS, FRONT(4.58));
    GOOD_SHOT(FRONT(4.56));
    RALLY(CALL_OUT, B_WINS, FRONT(4), RIGHT(3.37, 0));
    GOOD_SHOT(FRONT(4), RIGHT(3.33, 0));
    RALLY(CALL_OUT, B_WINS, FRONT(4.4), BACK(2.15));
    GOOD_SHOT(FRONT(4.4), BACK(2.12));
    RALLY(CALL_OUT, B_WINS, CEILING);
    RALLY(CALL_OUT, B_WINS, FRONT(4.4), CEILING);
}

TEST(a_ball_that_bounces_out_of_court_is_out)
{
    RALLY(CALL_OUT, B_WINS, FRONT(4), LEFT_QUARTER, BACK(2.3));
}

TEST(floor_lines_mean_nothing_in_a_rally)
{
    GOOD_SHOT(FRONT(2), FLOOR(0, 3));
    GOOD_SHOT(FRONT(2), FLOOR(1, 0.59));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_serve_must_meet_the_front_wall_between_the_lines),
        cmocka_unit_test(a_serve_that_meets_a_side_wall_first_or_in_the_corner_is_a_fault),
        cmocka_unit_test(a_serve_may_meet_other_walls_after_the_front_below_their_lines),
        cmocka_unit_test(a_serve_on_the_short_or_half_court_line_or_outside_the_far_quarter_is_a_fault),
        cmocka_unit_test(the_service_box_and_its_own_lines_are_part_of_the_quarter),
        cmocka_unit_test(a_serve_that_is_volleyed_need_not_have_been_going_to_land_in),
        cmocka_unit_test(a_good_serve_that_is_left_wins_wherever_its_second_bounce_is),
        cmocka_unit_test(a_ball_may_be_returned_on_the_volley_or_after_one_bounce_and_any_walls),
        cmocka_unit_test(a_ball_may_not_be_returned_on_its_way_to_the_front_wall),
        cmocka_unit_test(a_second_bounce_is_not_up),
        cmocka_unit_test(a_shot_may_reach_the_front_wall_by_way_of_any_others),
        cmocka_unit_test(the_floor_first_or_the_tin_is_down),
        cmocka_unit_test(every_wall_line_and_the_ceiling_is_out),
        cmocka_unit_test(a_ball_that_bounces_out_of_court_is_out),
        cmocka_unit_test(floor_lines_mean_nothing_in_a_rally),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
