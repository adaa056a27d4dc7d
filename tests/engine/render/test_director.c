/* The director's promises, over whole matches of every game. */
#include "support/expect.h"

#include "engine/render/scene_state.h"
#include "sports/squash/rules/frame.h"

static const double ASPECT = 16.0 / 9;

static TestMatch test_match;
static Frame frame;
static SceneState scene;

static void start(TestLineUp line_up, double strength, bool may_cut)
{
    test_match_start(&test_match, line_up, 1);
    scene_state_reset(&scene, ANGLE_MAIN);
    scene.director.strength = strength;
    scene.director.may_cut = may_cut;
    frame.phase = PHASE_COUNTDOWN;
}

static void start_squash(double strength, bool may_cut)
{
    start((TestLineUp){GAME_SQUASH_MATCH, 2, .levels = {LEVEL_HARD, LEVEL_NOVICE}}, strength, may_cut);
}

/* The first seat is shown as a human's. */
static void tick(void)
{
    test_match_tick(&test_match);
    game_draw(&test_match.game, &frame);
    frame.seats[0].human = true;
    director_tick(&scene.director, &frame, &test_match.events);
    scene_state_advance(&scene, &frame, ASPECT, TICK_SECONDS);
}

static bool is_in_view(const Camera *camera, Vec3 point)
{
    const Vec3 seen = camera_project(camera, ASPECT, point);
    return seen.z > 0 && fabs(seen.x - 0.5) < 0.5 && fabs(seen.y - 0.5) < 0.5;
}

static double zoom(void)
{
    return scene.panes[0].camera.lens / scene.direction.camera.lens;
}

static void assert_kept_in_view(Vec3 point)
{
    assert_true(!is_in_view(&scene.panes[0].camera, point) || is_in_view(&scene.direction.camera, point));
}

TEST(in_play_it_never_cuts_turns_or_loses_a_ball_or_a_human)
{
    double furthest = 1;
    FOR_EACH_GAME (game) {
        for (start(sample_line_up(game), 1, true); test_match.game.match.tick < TICKS(30);) {
            tick();
            if (game_rules(game)->is_sandbox) assert_near(zoom(), 1, 0);
            if (frame.phase != PHASE_PLAY) continue;
            assert_int_equal(scene.direction.close_up, CUT_NONE);
            assert_near(scene.direction.camera.yaw, scene.panes[0].camera.yaw, 0);
            assert_kept_in_view(seat_position(&frame.seats[0]));
            for (int ball = 0; ball < MAX_BALLS; ball++)
                if (frame.balls[ball].visible) assert_kept_in_view(frame.balls[ball].position);
            furthest = max(furthest, zoom());
        }
    }
    assert_between(furthest, 1.15, 2);
}

static void run_until(Cut cut)
{
    do {
        tick();
        assert_in_range(test_match.game.match.tick, 0, TICKS(1200));
    } while (scene.direction.close_up != cut);
}

static void assert_faces_us(int seat)
{
    const Camera *camera = &scene.direction.camera;
    const Vec3 position = frame.seats[seat].player.position;
    assert_true(is_in_view(camera, position) && is_in_view(camera, v3_add(position, scene.poses[seat].neck)));
    assert_between(v3_dot(scene.poses[seat].facing, v3_unit_or(v3_flat(v3_sub(camera->eye, position)), V3_X)), 0.8,
                   1.001);
}

TEST(it_shows_a_walk_on_each_scorer_briefly_and_the_winner_facing_us)
{
    start_squash(1, true);
    tick();
    assert_int_equal(scene.direction.close_up, CUT_WALK_ON);
    run_until(CUT_SCORER);
    const double began = frame.time;
    assert_int_equal(frame.seats[scene.director.seat].score, 1);
    assert_faces_us(scene.director.seat);
    run_until(CUT_NONE);
    assert_between(frame.time - began, 0.5, 2);
    assert_int_equal(frame.phase, PHASE_BREAK);

    run_until(CUT_WINNER);
    assert_faces_us(frame.winner);
}

TEST(a_close_up_can_be_skipped)
{
    start_squash(1, true);
    for (Cut cut = CUT_WALK_ON; cut <= CUT_SCORER; cut++) {
        run_until(cut);
        for (int i = 0; i < TICKS(0.3); i++)
            tick();
        assert_int_equal(scene.direction.close_up, cut);
        director_skip(&scene.director, &frame);
        tick();
        assert_int_equal(scene.direction.close_up, CUT_NONE);
    }
}

TEST(the_settings_turn_cuts_and_pushes_off)
{
    for (int strength = 0; strength <= 1; strength++)
        for (start_squash(strength, strength == 0); frame.phase != PHASE_BREAK || frame.phase_seconds < 1;) {
            tick();
            assert_int_equal(scene.direction.close_up, CUT_NONE);
            if (strength == 0) assert_near(zoom(), 1, 0);
        }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(in_play_it_never_cuts_turns_or_loses_a_ball_or_a_human),
        cmocka_unit_test(it_shows_a_walk_on_each_scorer_briefly_and_the_winner_facing_us),
        cmocka_unit_test(a_close_up_can_be_skipped),
        cmocka_unit_test(the_settings_turn_cuts_and_pushes_off),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
