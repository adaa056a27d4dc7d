/* Every game's description, and cameras, effects and stereo views, none of which needs OpenGL. */
#include "support/expect.h"

#include "engine/render/cameras.h"
#include "engine/render/projection.h"
#include "sports/caveman/view/scene.h"
#include "sports/pong/rules/sport.h"
#include "sports/shootout/rules/sport.h"
#include "sports/squash/rules/frame.h"

static TestMatch test_match;
static Frame frame;
static SceneState scene_state;

static void start(GameId game)
{
    test_match_start(&test_match,
                     (TestLineUp){game, game == GAME_SQUASH_MATCH ? 2 : game_rules(game)->max_seats,
                                  .levels = {LEVEL_HARD, LEVEL_HARD, LEVEL_EASY, LEVEL_EASY}},
                     1);
    scene_state_reset(&scene_state, ANGLE_MAIN);
}

static void tick(double aspect)
{
    test_match_tick(&test_match);
    game_draw(&test_match.game, &frame);
    effects_tick(&scene_state.effects, &frame, &test_match.events);
    scene_state_advance(&scene_state, &frame, aspect, TICK_SECONDS);
}

TEST(every_game_has_the_required_parts_of_its_cameras_and_scene)
{
    for (int i = 0; i < game_count(); i++) {
        const GameId game = game_at(i)->id;
        const GameCameras *cameras = game_view(game)->cameras;
        const GameScene *scene = game_view(game)->scene;
        if (!scene || !scene->build_venue || !cameras || !cameras->rig || !cameras->list_subject) {
            fail_msg("%s lacks its venue, its rig or its subject", game_at(i)->name);
            continue;
        }

        const CameraAngle *angles = cameras->rig->angles;
        assert_true(angles[ANGLE_MAIN].name && (angles[ANGLE_MAIN].lens > 0 || angles[ANGLE_MAIN].place));
        for (Angle angle = 0; angle < PLAYER_ANGLES; angle++)
            assert_int_equal(angles[angle].name != NULL, angles[angle].lens > 0 || angles[angle].place);
        assert_true(cameras->replay_angle < PLAYER_ANGLES);
        assert_in_range(layout_default_inset(game), NO_INSET, layout_inset_count(game));
        for (int inset = 1; inset <= layout_inset_count(game); inset++)
            assert_string_not_equal(layout_inset_name(game, inset), "");
    }
}

static const char *translate_all_alike(TextKey key)
{
    (void)key;
    return "translated";
}

TEST(the_names_of_angles_and_insets_are_translated)
{
    translate_set_language(translate_all_alike);
    for (int i = 0; i < game_count(); i++) {
        for (Angle angle = 0; angle < PLAYER_ANGLES; angle++)
            assert_string_equal(framing_angle_name(game_at(i)->id, angle), "translated");
        for (int inset = 1; inset <= layout_inset_count(game_at(i)->id); inset++)
            assert_string_equal(layout_inset_name(game_at(i)->id, inset), "translated");
    }
    translate_set_language(NULL);
}

/* The menus change from one venue to another without a reset. */
TEST(a_sports_effects_never_start_from_anothers_storage)
{
    scene_state_reset(&scene_state, ANGLE_SHOWCASE);
    frame = (Frame){.game = GAME_VERSUS};
    scene_state_advance(&scene_state, &frame, 1, 0);
    scene_state.effects.sport[SPORT_EFFECTS_SIZE - 1] = 1;
    frame.game = GAME_CAVEMAN;
    scene_state_advance(&scene_state, &frame, 1, 0);
    assert_int_equal(scene_state.effects.sport[SPORT_EFFECTS_SIZE - 1], 0);
    assert_at(effects_hoops(&scene_state.effects)->nets[1].ring, v3(RIM_X, RIM_Y, 0), 0);
}

TEST(the_main_camera_holds_every_player_in_any_shape_of_window)
{
    static const double ASPECTS[] = {0.8, 4.0 / 3, 16.0 / 9, 21.0 / 9};
    static const GameId GAMES[] = {GAME_ARCADE, GAME_SQUASH_MATCH, GAME_VERSUS};
    for (int game = 0; game < COUNT_OF(GAMES); game++)
        for (int i = 0; i < COUNT_OF(ASPECTS); i++)
            for (start(GAMES[game]); test_match.game.match.tick < TICKS(20);) {
                tick(ASPECTS[i]);
                for (const SeatView *seat = frame.seats; seat < frame.seats + frame.seat_count; seat++) {
                    const Vec3 seen = camera_project(&scene_state.panes[0].camera, ASPECTS[i],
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

TEST(with_shake_at_zero_the_camera_is_still)
{
    scene_state.effects.jolt = 1;
    assert_near(scene_state_shake(&scene_state, scene_state.panes[0].camera, 0.3, 0).yaw,
                scene_state.panes[0].camera.yaw, 0);
    assert_between(fabs(scene_state_shake(&scene_state, scene_state.panes[0].camera, 0.3, 1).pitch -
                        scene_state.panes[0].camera.pitch),
                   1e-3, 0.02);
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
        cmocka_unit_test(every_game_has_the_required_parts_of_its_cameras_and_scene),
        cmocka_unit_test(the_names_of_angles_and_insets_are_translated),
        cmocka_unit_test(a_sports_effects_never_start_from_anothers_storage),
        cmocka_unit_test(the_main_camera_holds_every_player_in_any_shape_of_window),
        cmocka_unit_test(a_ball_is_never_under_ten_pixels_wide_at_720p),
        cmocka_unit_test(with_shake_at_zero_the_camera_is_still),
        cmocka_unit_test(each_eyes_picture_is_continuous_across_the_wedges_seam),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
