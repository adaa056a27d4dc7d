/* Cameras, stereo views, poses and the net, none of which needs OpenGL. */
#include "support/expect.h"

#include "engine/render/actors/actors.h"
#include "engine/render/view.h"
#include "sports/interim.h"

static TestMatch test_match;
static Frame frame;
static SceneState stage;

static void start(GameId kind)
{
    test_match_start(&test_match,
                     (TestLineUp){kind, kind == GAME_SQUASH_MATCH ? 2 : game_rules(kind)->max_seats,
                                  .levels = {LEVEL_HARD, LEVEL_HARD, LEVEL_EASY, LEVEL_EASY}},
                     1);
    scene_state_reset(&stage, ANGLE_MAIN);
}

static void tick(double aspect)
{
    test_match_tick(&test_match);
    game_draw(&test_match.game, &frame);
    effects_tick(&stage.effects, &frame, &test_match.events);
    scene_state_advance(&stage, &frame, aspect, TICK_SECONDS);
}

TEST(the_main_camera_holds_every_player_in_any_shape_of_window)
{
    static const double ASPECTS[] = {0.8, 4.0 / 3, 16.0 / 9, 21.0 / 9};
    for (Mode mode = 0; mode < MODE_CAVEMAN; mode++) /* whose camera follows the ball instead */
        for (int i = 0; i < COUNT_OF(ASPECTS); i++)
            for (start(game_default_for(mode)); test_match.game.match.tick < TICKS(20);) {
                tick(ASPECTS[i]);
                for (const SeatView *seat = frame.seats; seat < frame.seats + frame.seat_count; seat++) {
                    const Vec3 seen = camera_project(&stage.panes[0].camera, ASPECTS[i],
                                                     seat->player.visible ? seat->player.position : seat->bat.position);
                    assert_between(seen.x, 0, 1);
                    assert_between(seen.y, 0, 1);
                }
            }
}

TEST(a_ball_is_never_under_ten_pixels_wide_at_720p)
{
    const Camera camera = {{0, 4, 11}, -PI / 2, 0.3, 0.5, .focus = 10};
    const BallView ball = {.radius = SQUASH_BALL_RADIUS, .position = {0, 1, -SQUASH_HALF_Z}};
    const Vec3 top = v3_add_scaled(ball.position, camera_up(&camera), actors_ball_radius(&ball, &camera, 1));
    assert_between(2 * 720 * (camera_project(&camera, 1, ball.position).y - camera_project(&camera, 1, top).y), 10, 16);
}

TEST(the_racket_is_on_the_ball_when_it_is_struck)
{
    int strokes = 0;
    for (start(GAME_SQUASH_MATCH); strokes < 30;) {
        tick(1);
        const Event *contact = test_match_event(&test_match, EVENT_CONTACT);
        if (!contact || contact->surface != SURFACE_RACKET) continue;
        const Pose *pose = &stage.poses[contact->seat];
        const Vec3 hand = v3_add(frame.seats[contact->seat].player.position, pose->hands[0]);
        assert_at(v3_add_scaled(hand, pose->racket, RACKET_LENGTH), contact->position, 0.05);
        strokes++;
    }
}

TEST(with_shake_at_zero_the_camera_is_still)
{
    stage.effects.jolt = 1;
    assert_near(scene_state_shake(&stage, stage.panes[0].camera, 0.3, 0).yaw, stage.panes[0].camera.yaw, 0);
    assert_between(fabs(scene_state_shake(&stage, stage.panes[0].camera, 0.3, 1).pitch - stage.panes[0].camera.pitch),
                   1e-3, 0.02);
}

static double net_disturbance(const Net *net)
{
    Net hanging;
    net_hang(&hanging, net->ring);
    double most = 0;
    for (int loop = 0; loop < NET_LOOPS; loop++)
        most = max(most, v3_distance(net->knots[NET_ROWS - 1][loop], hanging.knots[NET_ROWS - 1][loop]));
    return most;
}

TEST(the_net_stretches_round_a_ball_and_settles)
{
    Net net;
    net_hang(&net, v3(RIM_X, RIM_Y, 0));
    BallView balls[MAX_BALLS] = {
        {true, .radius = BASKETBALL_RADIUS, .position = {RIM_X, RIM_Y + 0.3, 0}, .velocity = {0, -3, 0}}};
    double most = 0;
    for (int i = 0; i < TICKS(3); i++) {
        balls[0].position.y -= 3 * TICK_SECONDS;
        net_tick(&net, balls);
        most = max(most, net_disturbance(&net));
    }
    assert_between(most, 0.04, 0.4);
    assert_between(net_disturbance(&net), 0, 0.002);
}

/* Where a point appears in the whole picture. */
static Vec3 place_in(const View *view, Vec3 point)
{
    const vec4s clip = glms_mat4_mulv(view_matrix(view), glms_vec4(to_floats(point), 1));
    return v3(view->area.x + view->area.width * (clip.x / clip.w + 1) / 2, clip.y / clip.w, 0);
}

TEST(each_eyes_picture_is_continuous_across_the_wedges_seam)
{
    const Pane pane = {{{1, 3, 9}, -PI / 2 + 0.2, 0.3, 0.5, .focus = 8}, .area = {0, 0, 1, 1}};
    View views[MAX_VIEWS_OF_PANE];
    assert_int_equal(views_of_pane(&pane, 2, STEREO_WEDGE, views), 4);
    const Vec3 on_seam =
        v3_add(v3_add_scaled(pane.camera.eye, camera_forward(&pane.camera), 8), camera_up(&pane.camera));
    for (const View *left = views; left < views + 4; left += 2)
        for (int depth = 1; depth < 6; depth++) {
            const Vec3 point = v3_lerp(left->eye, on_seam, depth / 2.0);
            assert_near(place_in(left, point).x, 0.5, 1e-4);
            assert_at(place_in(left + 1, point), place_in(left, point), 1e-4);
        }
    assert_between(v3_distance(views[0].eye, views[2].eye), 0.1, 0.3);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_main_camera_holds_every_player_in_any_shape_of_window),
        cmocka_unit_test(a_ball_is_never_under_ten_pixels_wide_at_720p),
        cmocka_unit_test(the_racket_is_on_the_ball_when_it_is_struck),
        cmocka_unit_test(with_shake_at_zero_the_camera_is_still),
        cmocka_unit_test(the_net_stretches_round_a_ball_and_settles),
        cmocka_unit_test(each_eyes_picture_is_continuous_across_the_wedges_seam),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
