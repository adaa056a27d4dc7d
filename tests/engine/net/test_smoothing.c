/* What a player sees and hears of a correction. */
#include "engine/base/tick.h"
#include "engine/net/event_filter.h"
#include "engine/net/smoothing.h"
#include "sports/pong/rules/sport.h"
#include "support/test.h"

static int count_shown(EventFilter *filter, double time, int seat)
{
    const Events events = {{{EVENT_CONTACT, time, seat, .surface = SURFACE_PADDLE}}, 1};
    Events fresh = {.count = 0};
    event_filter_pass(filter, GAME_VERSUS, TICKS(time), &events, &fresh);
    return fresh.count;
}

TEST(a_contact_that_moves_a_little_is_the_same_one_and_a_second_is_not)
{
    EventFilter filter = {.count = 0};
    assert_int_equal(count_shown(&filter, 1.00, 0), 1);
    event_filter_rewind(&filter, TICKS(0.9));
    assert_int_equal(count_shown(&filter, 0.98, 1), 1);
    assert_int_equal(count_shown(&filter, 1.04, 0), 0);
    assert_int_equal(count_shown(&filter, 1.06, 0), 1);
}

static Frame frame_with(double ball_x, double paddle_x)
{
    return (Frame){.game = GAME_VERSUS,
                   .seat_count = 1,
                   .seats = {{.bat = {.visible = true, .position = {paddle_x, 0.3, 5}}}},
                   .balls = {{.visible = true, .radius = 0.2, .position = {ball_x, 0.2, 0}}}};
}

TEST(a_correction_slides_into_place_within_half_a_second_and_is_counted)
{
    static Smoothing smoothing;
    const Frame was = frame_with(0, 0), is = frame_with(1, -2);
    smoothing_correct(&smoothing, &was, &is);
    Frame shown = was;
    for (int tick = 0; tick < TICKS(0.5); tick++) {
        const Frame before = shown;
        shown = is;
        smoothing_show(&smoothing, &shown, &is);
        assert_between(shown.balls[0].position.x - before.balls[0].position.x, 0, 0.13);
        assert_between(shown.seats[0].bat.position.x - before.seats[0].bat.position.x, -0.25, 0);
    }
    assert_near(shown.balls[0].position.x, 1, 0.001);

    const Frame nudged = frame_with(1.095, -2);
    smoothing_correct(&smoothing, &is, &is);
    smoothing_correct(&smoothing, &is, &nudged);
    smoothing_correct(&smoothing, &nudged, &is);
    assert_int_equal(smoothing_ball_corrections(&smoothing), 3);
    assert_near(smoothing_median_correction(&smoothing), 0.1, 1e-9);
    assert_near(smoothing.worst, 1, 1e-9);
}

TEST(however_far_a_ball_is_corrected_it_never_jumps_half_a_metre_in_a_frame)
{
    static Smoothing smoothing;
    const Frame was = frame_with(0, 0), is = frame_with(9, 0);
    smoothing_correct(&smoothing, &was, &is);
    double drawn = 0, worst = 0;
    for (int frame = 0; frame < 60; frame++) {
        Frame shown = is;
        for (int tick = 0; tick < TICKS(1.0 / 60); tick++) {
            shown = is;
            smoothing_show(&smoothing, &shown, &is);
        }
        worst = max(worst, shown.balls[0].position.x - drawn);
        drawn = shown.balls[0].position.x;
    }
    assert_near(drawn, 9, 0.01);
    assert_between(worst, 0.1, 0.5);
    assert_near(smoothing.worst_jump, worst, 1e-9);
}

TEST(a_predicted_goal_shows_no_score_call_or_winner)
{
    static Smoothing smoothing;
    Frame confirmed = frame_with(0, 0), shown = frame_with(1, 0);
    confirmed.phase = PHASE_PLAY;
    confirmed.winner = NO_SEAT;
    shown.phase = PHASE_OVER;
    shown.seats[0].score = 7;
    shown.seats[0].call.kind = CALL_GOAL;
    shown.seats[0].player.action = ACTION_CELEBRATE;
    smoothing_show(&smoothing, &shown, &confirmed);
    assert_true(shown.phase == PHASE_PLAY && shown.winner == NO_SEAT && shown.seats[0].score == 0);
    assert_true(shown.seats[0].call.kind == CALL_NONE && shown.seats[0].player.action == ACTION_READY);
    assert_near(shown.balls[0].position.x, 1, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_contact_that_moves_a_little_is_the_same_one_and_a_second_is_not),
        cmocka_unit_test(a_correction_slides_into_place_within_half_a_second_and_is_counted),
        cmocka_unit_test(however_far_a_ball_is_corrected_it_never_jumps_half_a_metre_in_a_frame),
        cmocka_unit_test(a_predicted_goal_shows_no_score_call_or_winner),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
