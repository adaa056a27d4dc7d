#include "support/expect.h"

#include "engine/match/frame.h"

static Frame from, to;

/* In one tick, ball 0 and seat 0's player and paddle go from the origin to x = 4. */
static void set_up(void)
{
    from = (Frame){.time = 1, .seat_count = 1};
    from.balls[0] = (BallView){.visible = true, .size = 1, .orientation = QUAT_IDENTITY};
    from.seats[0].player = (PlayerView){.visible = true, .facing = V3_X};
    to = from;
    to.time = 2;
    to.balls[0].position = to.seats[0].player.position = to.seats[0].bat.position = v3(4, 0, 0);
}

static Vec3 ball_at(double share)
{
    return frame_blend(&from, &to, share).balls[0].position;
}

static void add_contact(double share, Vec3 position)
{
    to.balls[0].waypoints[to.balls[0].waypoint_count++] = (Waypoint){share, position};
}

TEST(what_moves_is_drawn_part_of_the_way)
{
    set_up();
    to.balls[0].orientation = quat_turn(QUAT_IDENTITY, v3(0, 0, 0.2));
    const Frame frame = frame_blend(&from, &to, 0.25);
    assert_near(frame.time, 1.25, 1e-12);
    assert_at(frame.balls[0].position, V3_X, 1e-12);
    assert_at(quat_rotate(frame.balls[0].orientation, V3_X), v3(cos(0.05), sin(0.05), 0), 1e-4);
    assert_at(frame.seats[0].player.position, V3_X, 1e-12);
    assert_at(frame.seats[0].bat.position, V3_X, 1e-12);
}

TEST(a_ball_travels_by_way_of_its_contacts)
{
    set_up();
    add_contact(0.25, v3(0, 2, 0));
    add_contact(0.75, v3(4, 2, 0));
    const Vec3 eighths[] = {{0, 0, 0}, {0, 1, 0}, {0, 2, 0}, {1, 2, 0}, {2, 2, 0},
                            {3, 2, 0}, {4, 2, 0}, {4, 1, 0}, {4, 0, 0}};
    for (int i = 0; i < COUNT_OF(eighths); i++)
        assert_at(ball_at(i / 8.0), eighths[i], 1e-12);
}

TEST(contacts_at_one_instant_or_at_the_ends_of_the_tick_blend_cleanly)
{
    set_up();
    add_contact(0, V3_ZERO);
    add_contact(0.5, V3_UP);
    add_contact(0.5, V3_UP);
    add_contact(1, v3(4, 0, 0));
    assert_at(ball_at(0), V3_ZERO, 1e-12);
    assert_at(ball_at(0.5), V3_UP, 1e-12);
    assert_at(ball_at(1), v3(4, 0, 0), 1e-12);
}

TEST(a_ball_does_not_blend_across_a_cut)
{
    set_up();
    to.balls[0].cut++;
    assert_at(ball_at(0.1), v3(4, 0, 0), 0);
}

TEST(what_has_just_appeared_does_not_slide_in)
{
    set_up();
    from.balls[0].visible = from.seats[0].player.visible = false;
    assert_at(ball_at(0.1), v3(4, 0, 0), 0);
    assert_at(frame_blend(&from, &to, 0.1).seats[0].player.position, v3(4, 0, 0), 0);
}

TEST(a_pose_blends_only_within_one_action)
{
    set_up();
    from.seats[0].player.phase = 1;
    assert_near(frame_blend(&from, &to, 0.5).seats[0].player.phase, 0.5, 1e-12);
    to.seats[0].player.action = ACTION_SWING;
    assert_near(frame_blend(&from, &to, 0.5).seats[0].player.phase, 0, 0);
}

TEST(scores_and_phases_are_those_of_the_newer_tick)
{
    set_up();
    to.seats[0].score = 3;
    to.phase = PHASE_OVER;
    const Frame frame = frame_blend(&from, &to, 0.1);
    assert_int_equal(frame.seats[0].score, 3);
    assert_int_equal(frame.phase, PHASE_OVER);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(what_moves_is_drawn_part_of_the_way),
        cmocka_unit_test(a_ball_travels_by_way_of_its_contacts),
        cmocka_unit_test(contacts_at_one_instant_or_at_the_ends_of_the_tick_blend_cleanly),
        cmocka_unit_test(a_ball_does_not_blend_across_a_cut),
        cmocka_unit_test(what_has_just_appeared_does_not_slide_in),
        cmocka_unit_test(a_pose_blends_only_within_one_action),
        cmocka_unit_test(scores_and_phases_are_those_of_the_newer_tick),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
