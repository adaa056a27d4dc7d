#include "support/expect.h"

#include "sports/squash/view/scene.h"

TEST(the_racket_is_on_the_ball_when_it_is_struck)
{
    static TestMatch test_match;
    static Frame frame;
    static SceneState scene_state;
    test_match_start(&test_match, (TestLineUp){GAME_SQUASH_MATCH, 2, .levels = {LEVEL_HARD, LEVEL_HARD}}, 1);
    scene_state_reset(&scene_state, ANGLE_MAIN);
    for (int strokes = 0; strokes < 120;) {
        test_match_tick(&test_match);
        game_draw(&test_match.game, &frame);
        scene_state_advance(&scene_state, &frame, 1, TICK_SECONDS);
        const Event *contact = test_match_event(&test_match, EVENT_CONTACT);
        if (!contact || contact->surface != SURFACE_RACKET) continue;
        const Pose pose = pose_with_hands_turned(&scene_state.poses[contact->seat]);
        const Vec3 hand = v3_add(frame.seats[contact->seat].player.position, pose.hands[0]);
        assert_at(v3_add_scaled(hand, pose.tool, RACKET_LENGTH), contact->position, 0.05);
        strokes++;
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_racket_is_on_the_ball_when_it_is_struck),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
