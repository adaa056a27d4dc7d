/* Keyframes, the animator and the athletes' bodies. */
#include "support/expect.h"

#include "engine/render/actors/animator.h"
#include "engine/render/scene.h"
#include "sports/shootout/rules/sport.h"

static const PlayerView STANDING = {.visible = true, .facing = {1, 0, 0}};

static const Motion PUNCH =
    LOOPING_MOTION(1, {.time = 0, .hands[0] = {0.3, 1, 0}}, {.time = 1, EASE_OVERSHOOT, .hands[0] = {0.3, 1, 1}},
                   {.time = 2, EASE_LINEAR, .hands[0] = {0.3, 1, 0.5}});

static Pose played(const Motion *motion, double time)
{
    Pose pose = pose_for(&STANDING, NULL, 0);
    motion_play(&pose, motion, time);
    return pose;
}

static double punch_reach(double time)
{
    return played(&PUNCH, time).hands[0].x - played(&PUNCH, 0).hands[0].x;
}

TEST(a_motion_meets_its_keys_overshoots_loops_and_leaves_the_rest_alone)
{
    assert_near(punch_reach(1), 1, 1e-9);
    assert_between(punch_reach(0.55), 1.1, 1.2);
    assert_near(punch_reach(1.5), 0.75, 1e-9);
    assert_near(punch_reach(7.5), 0.75, 1e-9);
    assert_at(played(&PUNCH, 0.7).hands[1], pose_for(&STANDING, NULL, 0).hands[1], 1e-9);
}

TEST(a_pinned_hand_is_on_its_point_however_the_body_turns)
{
    Pose pose = pose_for(&STANDING, NULL, 0);
    pose.tumble = 2;
    pose.twirl = -1;
    pose.sink = -0.4;
    pose_pin_hand(&pose, 1, v3(0.2, 1.9, -0.3), 1);
    assert_at(pose_with_hands_turned(&pose).hands[1], v3(0.2, 1.9, -0.3), 1e-9);
}

static Frame frame;
static Animator animator;
static Pose pose;

static void start(int character)
{
    frame = (Frame){.game = GAME_ARCADE, .seat_count = 1, .seats = {{.look.character = character, .player = STANDING}}};
    animator = (Animator){0};
}

static void advance(Vec3 velocity)
{
    PlayerView *player = &frame.seats[0].player;
    player->velocity = velocity;
    player->position = v3_add_scaled(player->position, velocity, TICK_SECONDS);
    frame.time += TICK_SECONDS;
    animator_advance(&animator, &pose, &frame, 0, (Performance){0});
}

TEST(a_foot_on_the_floor_does_not_slide)
{
    static const Vec3 VELOCITIES[] = {{0.2, 0, 0}, {1.5, 0, 0}, {4, 0, 0}, {7, 0, 0}, {0, 0, 3}, {-2, 0, 0}};
    for (int i = 0; i < COUNT_OF(VELOCITIES); i++) {
        Vec3 before = V3_UP;
        int planted = 0;
        for (start(i % CHARACTER_COUNT); frame.time < 3;) {
            advance(v3_scale(VELOCITIES[i], ramp(frame.time, 0, 0.3)));
            const Vec3 foot = v3_add(frame.seats[0].player.position, pose.feet[0]);
            assert_between(v3_length(v3_flat(pose.feet[0])), 0, 0.7);
            if (foot.y == 0 && before.y == 0) {
                assert_at(foot, before, 1e-9);
                planted++;
            }
            before = foot;
        }
        assert_in_range(planted, TICKS(0.5), TICKS(2.9));
    }
}

TEST(the_head_follows_the_ball_and_the_hair_trails_and_settles)
{
    start(0);
    frame.balls[0] = (BallView){.visible = true, .seat = NO_SEAT, .position = {4, 1.2, 40}};
    while (frame.time < 1)
        advance(v3(5, 0, 0));
    assert_between(pose.gaze.z, 0.8, 1);
    assert_between(pose.trail.x, -0.3, -0.1);
    while (frame.time < 3)
        advance(V3_ZERO);
    assert_at(pose.trail, V3_ZERO, 0.01);
}

static double difference(const Motion *one, const Motion *other)
{
    const Pose a = played(one, 0.5), b = played(other, 0.5);
    return v3_distance(a.hands[0], b.hands[0]) + v3_distance(a.hands[1], b.hands[1]);
}

TEST(each_athlete_has_a_body_and_reactions_of_their_own)
{
    for (int one = 0; one < CHARACTER_COUNT; one++)
        for (int other = 0; other < one; other++) {
            const Physique a = athlete_physique(one), b = athlete_physique(other);
            assert_true(fabs(a.legs - b.legs) + fabs(a.spine - b.spine) + fabs(a.girth - b.girth) > 0.25);
            assert_true(difference(&REACTIONS[one].walk_on, &REACTIONS[other].walk_on) > 0.15);
            assert_true(difference(&REACTIONS[one].celebration, &REACTIONS[other].celebration) > 0.15);
            assert_true(difference(&REACTIONS[one].sulk, &REACTIONS[other].sulk) > 0.15);
        }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_motion_meets_its_keys_overshoots_loops_and_leaves_the_rest_alone),
        cmocka_unit_test(a_pinned_hand_is_on_its_point_however_the_body_turns),
        cmocka_unit_test(a_foot_on_the_floor_does_not_slide),
        cmocka_unit_test(the_head_follows_the_ball_and_the_hair_trails_and_settles),
        cmocka_unit_test(each_athlete_has_a_body_and_reactions_of_their_own),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
