#include "support/expect.h"

#include "engine/base/quat.h"

TEST(sine_and_cosine_agree_with_the_c_library_over_several_turns)
{
    for (int step = -20000; step <= 20000; step++) {
        const double angle = step * 0.00173;
        assert_near(sine(angle), sin(angle), 1e-11);
        assert_near(cosine(angle), cos(angle), 1e-11);
    }
}

TEST(sine_stays_within_one_at_its_peaks)
{
    for (int quarter = -17; quarter <= 17; quarter += 2)
        assert_between(fabs(sine(quarter * PI / 2)), 1 - 1e-11, 1);
}

TEST(a_ramp_is_held_at_its_ends_whichever_way_it_runs)
{
    assert_near(ramp(3, 2, 6), 0.25, 0);
    assert_near(ramp(3, 6, 2), 0.75, 0);
    assert_near(ramp(1, 2, 6), 0, 0);
    assert_near(ramp(1, 6, 2), 1, 0);
}

TEST(a_vector_with_no_length_takes_the_fallback_direction)
{
    assert_at(v3_unit_or(V3_ZERO, V3_Z), V3_Z, 0);
    assert_at(v3_unit_or(v3(3, 0, -4), V3_Z), v3(0.6, 0, -0.8), 1e-15);
}

TEST(a_turn_is_right_handed_and_true_up_to_two_radians)
{
    for (int step = -20; step <= 20; step++) {
        const double angle = step * 0.1;
        const Quat turned = quat_turn(QUAT_IDENTITY, v3(0, 0, angle));
        assert_at(quat_rotate(turned, V3_X), v3(cos(angle), sin(angle), 0), 3e-5);
    }
}

TEST(turns_follow_one_another_about_the_worlds_axes)
{
    const Quat turned = quat_turn(quat_turn(QUAT_IDENTITY, v3(0, 0, PI / 2)), v3(PI / 2, 0, 0));
    assert_at(quat_rotate(turned, V3_X), V3_Z, 3e-5);
}

TEST(an_hour_of_turning_at_any_rate_leaves_a_unit_quaternion)
{
    const double rates[] = {1e-9, 0.1, 40};
    for (int i = 0; i < COUNT_OF(rates); i++) {
        Quat q = QUAT_IDENTITY;
        for (int tick = 0; tick < TICKS(3600); tick++)
            q = quat_turn(q, v3_scale(v3(1, -2, 3), rates[i]));
        assert_near(v3_dot(q.axis, q.axis) + square(q.w), 1, 1e-9);
    }
}

TEST(rotations_blend_the_short_way_round)
{
    const Quat to = quat_turn(QUAT_IDENTITY, v3(0, 0, 0.4)), the_same_negated = {v3_scale(to.axis, -1), -to.w};
    assert_at(quat_rotate(quat_lerp(QUAT_IDENTITY, the_same_negated, 0.5), V3_X), v3(cos(0.2), sin(0.2), 0), 1e-6);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(sine_and_cosine_agree_with_the_c_library_over_several_turns),
        cmocka_unit_test(sine_stays_within_one_at_its_peaks),
        cmocka_unit_test(a_ramp_is_held_at_its_ends_whichever_way_it_runs),
        cmocka_unit_test(a_vector_with_no_length_takes_the_fallback_direction),
        cmocka_unit_test(a_turn_is_right_handed_and_true_up_to_two_radians),
        cmocka_unit_test(turns_follow_one_another_about_the_worlds_axes),
        cmocka_unit_test(an_hour_of_turning_at_any_rate_leaves_a_unit_quaternion),
        cmocka_unit_test(rotations_blend_the_short_way_round),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
