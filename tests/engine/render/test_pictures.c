/* Draws real pictures off screen, and checks that each effect changes the pixels where geometry puts it and no others.
 */
#include "support/expect.h"

#include "engine/hud/hud.h"
#include "engine/platform/window.h"
#include "engine/render/renderer.h"
#include "engine/render/venue/venue.h"
#include "sports/shootout/rules/frame.h"
#include "sports/squash/rules/frame.h"

#include <string.h>

enum { WIDTH = 480, HEIGHT = 270, NOTICEABLE = 3 };

typedef struct {
    uint8_t rgb[HEIGHT][WIDTH][3];
} Image;

static const VideoSettings EVERYTHING = {QUALITY_LOW, .shadows = true, .reflections = true, .helper_shadows = true};
static const double ASPECT = (double)WIDTH / HEIGHT;

static Window window;
static Renderer *renderer;
static SceneState scene_state;
static DrawList overlay;
static Image with, without;

static int before_all(void **state)
{
    (void)state;
    Error error;
    if (!window_open(&window, (WindowPlan){{WIDTH, HEIGHT}, .hidden = true}, &error)) return -1;
    renderer = renderer_create();
    draw_list_begin(&overlay, WIDTH, HEIGHT);
    return 0;
}

static int after_all(void **state)
{
    (void)state;
    renderer_destroy(renderer);
    window_close(&window);
    return 0;
}

static void take_as_it_is(Image *image, const Frame *frame, VideoSettings picture, Camera camera)
{
    const Pane pane = {camera, .area = {0, 0, 1, 1}};
    uint8_t *pixels = renderer_capture(renderer, &(RenderFrame){.width = WIDTH,
                                                                .height = HEIGHT,
                                                                .video = picture,
                                                                .frame = frame,
                                                                .state = &scene_state,
                                                                .panes = &pane,
                                                                .pane_count = 1,
                                                                .overlay = &overlay});
    memcpy(image, pixels, sizeof *image);
    free(pixels);
    assert_int_equal(glGetError(), GL_NO_ERROR);
}

static void take(Image *image, const Frame *frame, VideoSettings picture, Camera camera)
{
    scene_state_reset(&scene_state, ANGLE_MAIN);
    scene_state_advance(&scene_state, frame, ASPECT, 0);
    take_as_it_is(image, frame, picture, camera);
}

static int change_at(int x, int y)
{
    int change = 0;
    for (int channel = 0; channel < 3; channel++)
        change += abs(with.rgb[y][x][channel] - without.rgb[y][x][channel]);
    return change;
}

static Vec3 pixel_of(const Camera *camera, Vec3 point)
{
    const Vec3 seen = camera_project(camera, ASPECT, point);
    assert_between(seen.x, 0, 1);
    assert_between(seen.y, 0, 1);
    return v3(seen.x * WIDTH, seen.y * HEIGHT, 0);
}

/* The two images must differ at each of these places, and nowhere further than `radius` metres from them. */
static void assert_changed_only_at(const Camera *camera, const Vec3 places[], int count, double radius)
{
    static bool allowed[HEIGHT][WIDTH];
    memset(allowed, 0, sizeof allowed);
    for (const Vec3 *place = places; place < places + count; place++) {
        const Vec3 pixel = pixel_of(camera, *place);
        const double reach = v3_distance(pixel, pixel_of(camera, v3_add_scaled(*place, camera_right(camera), radius)));
        assert_in_range(change_at((int)pixel.x, (int)pixel.y), NOTICEABLE + 1, 765);
        for (int y = 0; y < HEIGHT; y++)
            for (int x = 0; x < WIDTH; x++)
                allowed[y][x] |= v3_distance(pixel, v3(x, y, 0)) < reach + 4;
    }
    for (int y = 0; y < HEIGHT; y++)
        for (int x = 0; x < WIDTH; x++)
            if (!allowed[y][x] && change_at(x, y) > NOTICEABLE)
                fail_msg("pixel %d, %d changed by %d", x, y, change_at(x, y));
}

static Frame lone_ball(GameId game, Vec3 position, double radius)
{
    Frame frame = {.game = game, .turn = NO_SEAT};
    if (game == GAME_SQUASH_MATCH)
        squash_frame(&frame)->court = (SquashCourt){SQUASH_HALF_X, SQUASH_HALF_Z, SQUASH_HEIGHT, .walls = ALL_WALLS};
    frame.balls[0] = (BallView){
        true, .seat = NO_SEAT, .size = 1, .radius = radius, .position = position, .orientation = QUAT_IDENTITY};
    return frame;
}

/* Looks down on bare floor in the arena, away from the hoop and its shadows. */
static const Camera OVER_FLOOR = {{5, 4, -7}, PI / 2, 50 * DEGREES, 0.5, .focus = 5};
static const Vec3 IN_THE_AIR = {5, 1.2, -4};

TEST(a_shadow_lies_where_the_light_casts_it)
{
    static VenueCache venues;
    const Frame frame = lone_ball(GAME_ARCADE, IN_THE_AIR, BASKETBALL_RADIUS);
    const Vec3 sun = venue_for(&venues, &frame, false)->lighting.sun,
               shadow = v3_add_scaled(IN_THE_AIR, sun, -IN_THE_AIR.y / sun.y);
    venue_cache_destroy(&venues);
    for (Quality quality = 0; quality < QUALITY_COUNT; quality++) {
        take(&with, &frame, (VideoSettings){quality, .shadows = true}, OVER_FLOOR);
        take(&without, &frame, (VideoSettings){quality, .shadows = false}, OVER_FLOOR);
        const Vec3 ball = pixel_of(&OVER_FLOOR, IN_THE_AIR); /* whose underside shades itself */
        for (int y = (int)ball.y - 11; y <= (int)ball.y + 11; y++)
            memcpy(without.rgb[y][(int)ball.x - 11], with.rgb[y][(int)ball.x - 11], 23 * sizeof with.rgb[0][0]);
        assert_changed_only_at(&OVER_FLOOR, &shadow, 1, 0.18);
    }
}

TEST(a_reflection_lies_as_far_under_the_floor_as_the_ball_is_over_it)
{
    const Frame frame = lone_ball(GAME_ARCADE, IN_THE_AIR, BASKETBALL_RADIUS), empty = {.game = GAME_ARCADE};
    const Vec3 places[] = {IN_THE_AIR, v3_at_height(IN_THE_AIR, -IN_THE_AIR.y)};
    for (Quality quality = 0; quality < QUALITY_COUNT; quality++)
        for (int reflections = 0; reflections < 2; reflections++) {
            take(&with, &frame, (VideoSettings){quality, .reflections = reflections}, OVER_FLOOR);
            take(&without, &empty, (VideoSettings){quality, .reflections = reflections}, OVER_FLOOR);
            assert_changed_only_at(&OVER_FLOOR, places, 1 + reflections, 0.2);
        }
}

TEST(reflections_change_the_floor_alone)
{
    const Frame frame = lone_ball(GAME_SQUASH_MATCH, V3_UP, SQUASH_BALL_RADIUS);
    const Camera camera = framing_camera(&frame, ANGLE_MAIN, (Orbit){0, 0}, ASPECT);
    take(&with, &frame, (VideoSettings){.reflections = true}, camera);
    take(&without, &frame, (VideoSettings){.reflections = false}, camera);
    const Vec3 far = pixel_of(&camera, v3(SQUASH_HALF_X, 0, -SQUASH_HALF_Z)),
               near = pixel_of(&camera, v3(SQUASH_HALF_X, 0, SQUASH_HALF_Z));
    int changed = 0;
    for (int y = 0; y < HEIGHT; y++)
        for (int x = 0; x < WIDTH; x++) {
            if (change_at(x, y) <= NOTICEABLE) continue;
            changed++;
            assert_between(y, far.y - 2, near.y + 2);
            assert_near(x, WIDTH / 2.0, lerp(far.x, near.x, ramp(y, far.y, near.y)) - WIDTH / 2.0 + 3);
        }
    assert_in_range(changed, 5000, WIDTH * HEIGHT);
}

TEST(helper_shadows_lie_straight_below_the_ball_and_straight_ahead_of_it)
{
    const Vec3 ball = {1, 2.5, -1}, places[] = {v3_flat(ball), {ball.x, ball.y, -SQUASH_HALF_Z}};
    const Frame frame = lone_ball(GAME_SQUASH_MATCH, ball, SQUASH_BALL_RADIUS);
    const Camera camera = framing_camera(&frame, ANGLE_MAIN, (Orbit){0, 0}, ASPECT);
    VideoSettings picture = EVERYTHING;
    picture.reflections = false;
    take(&with, &frame, picture, camera);
    picture.helper_shadows = false;
    take(&without, &frame, picture, camera);
    assert_changed_only_at(&camera, places, 2, 0.15);
}

TEST(ball_only_textures_differ_from_none_on_the_ball_alone)
{
    const Frame frame = lone_ball(GAME_ARCADE, IN_THE_AIR, BASKETBALL_RADIUS);
    take(&with, &frame, (VideoSettings){.texturing = TEXTURES_BALL}, OVER_FLOOR);
    take(&without, &frame, (VideoSettings){.texturing = TEXTURES_OFF}, OVER_FLOOR);
    assert_changed_only_at(&OVER_FLOOR, &IN_THE_AIR, 1, 0.14);
    take(&without, &frame, (VideoSettings){.texturing = TEXTURES_ALL}, OVER_FLOOR);
    assert_memory_not_equal(with.rgb[HEIGHT - 10], without.rgb[HEIGHT - 10], sizeof with.rgb[0]);
}

static int brightness_at(const Image *image, Vec3 pixel)
{
    const uint8_t *rgb = image->rgb[(int)pixel.y][(int)pixel.x];
    return rgb[0] + rgb[1] + rgb[2];
}

/* How much a ball brightens the floor at a place beside it, with no shadows or reflections. */
static int brightening_by(const Frame *frame, Vec3 place, Quality quality)
{
    take(&with, frame, (VideoSettings){.quality = quality}, OVER_FLOOR);
    take(&without, &(Frame){.game = frame->game}, (VideoSettings){.quality = quality}, OVER_FLOOR);
    const Vec3 pixel = pixel_of(&OVER_FLOOR, place);
    return brightness_at(&with, pixel) - brightness_at(&without, pixel);
}

TEST(high_alone_has_contact_shade_and_bloom)
{
    const Vec3 beside = {5.37, 0, -4};
    const Frame resting = lone_ball(GAME_ARCADE, v3(5, 0.3, -4), 0.3);
    Frame glowing = lone_ball(GAME_ARCADE, v3(5, 2, -5.5), 0.2);
    glowing.balls[0].golden = true;
    const Vec3 by_the_glow = v3_add(glowing.balls[0].position, v3(0.24, 0, 0));
    assert_int_equal(brightening_by(&resting, beside, QUALITY_MEDIUM), 0);
    const int plain_glow = brightening_by(&glowing, by_the_glow, QUALITY_MEDIUM);
    assert_between(brightening_by(&resting, beside, QUALITY_HIGH), -765, -3 * NOTICEABLE);
    assert_between(brightening_by(&glowing, by_the_glow, QUALITY_HIGH), plain_glow + 3 * NOTICEABLE, 765);
}

/* The sum of the differences between neighbouring pixels in a band of rows. */
static double detail_in(const Image *image, int top, int bottom)
{
    double sum = 0;
    for (int y = top; y < bottom; y++)
        for (int x = 1; x < WIDTH; x++)
            sum += square(brightness_at(image, v3(x, y, 0)) - brightness_at(image, v3(x - 1, y, 0)));
    return sum;
}

TEST(depth_of_field_blurs_all_but_the_sharp_distance)
{
    const Frame empty = {.game = GAME_ARCADE};
    const VideoSettings high = {.quality = QUALITY_HIGH};
    Camera camera = {{5, 1.5, 0}, PI / 2, 15 * DEGREES, 0.4, .focus = 5};
    take(&without, &empty, high, camera);
    camera.sharp = 3;
    take(&with, &empty, high, camera);
    const int near = (int)pixel_of(&camera, v3(5, 0, 2.7)).y, far = (int)pixel_of(&camera, v3(5, 0, 11)).y;
    assert_near(detail_in(&with, near - 5, near + 5) / detail_in(&without, near - 5, near + 5), 1, 0.02);
    assert_between(detail_in(&with, 0, far) / detail_in(&without, 0, far), 0, 0.3);
}

TEST(the_crowd_reacts_and_is_darker_than_the_court)
{
    const Frame empty = {.game = GAME_ARCADE};
    const Camera camera = {{5, 3, -2}, PI / 2, 8 * DEGREES, 0.35, .focus = 5};
    const int barrier = (int)pixel_of(&camera, v3(5, 1, HALL_HALF_Z)).y;
    for (Quality quality = 0; quality < QUALITY_COUNT; quality++) {
        take(&without, &empty, (VideoSettings){.quality = quality}, camera);
        scene_state.effects.excitement = 1;
        take_as_it_is(&with, &empty, (VideoSettings){.quality = quality}, camera);
        const int court = brightness_at(&with, pixel_of(&camera, v3(4, 0, 5)));
        int changed = 0, as_bright = 0;
        for (int y = 0; y < barrier; y++)
            for (int x = 0; x < WIDTH; x++) {
                changed += change_at(x, y) > NOTICEABLE;
                as_bright += brightness_at(&with, v3(x, y, 0)) > 0.75 * court;
            }
        assert_in_range(changed, barrier * WIDTH / 5, barrier * WIDTH);
        assert_in_range(as_bright, 0, barrier * WIDTH / 50);
    }
}

static PFNGLLINKPROGRAMPROC real_link;
static int links;

static void GLAD_API_PTR count_link(GLuint program)
{
    links++;
    real_link(program);
}

TEST(a_games_first_frame_compiles_all_that_its_play_will_need)
{
    static TestMatch test_match;
    static Frame frame;
    real_link = glLinkProgram;
    glLinkProgram = count_link;
    for (int i = 0; i < sport_count(); i++) {
        const GameId game = SPORTS[i]->games->id;
        test_match_start(&test_match,
                         (TestLineUp){game, game_rules(game)->min_seats, .levels = {LEVEL_HARD, LEVEL_HARD}}, 1);
        test_match_ticks(&test_match, TICKS(6));
        game_draw(&test_match.game, &frame);
        const Camera camera = framing_camera(&frame, ANGLE_MAIN, (Orbit){0, 0}, ASPECT);
        Frame bare = frame;
        memset(bare.balls, 0, sizeof bare.balls);
        for (int seat = 0; seat < MAX_SEATS; seat++)
            bare.seats[seat].player.visible = false;

        const int before = links;
        take(&with, &bare, (VideoSettings){.shadows = true, .reflections = i % 2}, camera); /* each is a new set */
        const int after_first = links;
        take(&with, &frame, (VideoSettings){.shadows = true, .reflections = i % 2}, camera);
        assert_true(i == 0 || after_first > before);
        assert_int_equal(links, after_first);
    }
    glLinkProgram = real_link;
}

static Vec3 project(const void *camera, Vec3 point)
{
    return camera_project(camera, ASPECT, point);
}

static void take_with_hud(Image *image, const Frame *frame)
{
    const SeatLabels labels[MAX_SEATS] = {{.name = "One"}, {.name = "Two"}};
    const Camera camera = framing_camera(frame, ANGLE_MAIN, (Orbit){0, 0}, ASPECT);
    hud_draw(&overlay, &(Hud){frame, labels, true, project, .context = &camera});
    assert_in_range(overlay.count, 5, MAX_DRAWS);
    take(image, frame, EVERYTHING, camera);
    draw_list_begin(&overlay, WIDTH, HEIGHT);
}

TEST(the_whole_picture_draws_from_a_copied_frame_with_no_game)
{
    for (int i = 0; i < game_count(); i++) {
        const GameId game = game_at(i)->id;
        TestMatch *test_match = malloc(sizeof *test_match);
        Frame *frame = malloc(sizeof *frame);
        assert_true(test_match && frame);
        test_match_start(test_match,
                         (TestLineUp){game, game_rules(game)->min_seats, .levels = {LEVEL_HARD, LEVEL_HARD}}, 1);
        test_match_ticks(test_match, TICKS(6));
        game_draw(&test_match->game, frame);
        for (int again = 0; again < 2; again++) /* Mesa rounds differently while new glyphs are being cached */
            take_with_hud(&with, frame);

        Frame copy = *frame;
        memset(test_match, 0xff, sizeof *test_match);
        free(test_match);
        free(frame);
        take_with_hud(&without, &copy);
        assert_memory_equal(&with, &without, sizeof with);

        copy.seats[0].score += 3;
        take_with_hud(&without, &copy);
        assert_memory_not_equal(&with, &without, sizeof with);
    }
}

TEST(every_stereo_view_draws_without_error_and_differs_from_the_last)
{
    const Frame frame = lone_ball(GAME_SQUASH_MATCH, V3_UP, SQUASH_BALL_RADIUS);
    VideoSettings picture = EVERYTHING;
    for (; picture.stereo <= STEREO_WEDGE; picture.stereo++) {
        without = with;
        take(&with, &frame, picture, framing_camera(&frame, ANGLE_MAIN, (Orbit){0, 0}, ASPECT));
        assert_memory_not_equal(&with, &without, sizeof with);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_shadow_lies_where_the_light_casts_it),
        cmocka_unit_test(a_reflection_lies_as_far_under_the_floor_as_the_ball_is_over_it),
        cmocka_unit_test(reflections_change_the_floor_alone),
        cmocka_unit_test(helper_shadows_lie_straight_below_the_ball_and_straight_ahead_of_it),
        cmocka_unit_test(ball_only_textures_differ_from_none_on_the_ball_alone),
        cmocka_unit_test(high_alone_has_contact_shade_and_bloom),
        cmocka_unit_test(depth_of_field_blurs_all_but_the_sharp_distance),
        cmocka_unit_test(the_crowd_reacts_and_is_darker_than_the_court),
        cmocka_unit_test(a_games_first_frame_compiles_all_that_its_play_will_need),
        cmocka_unit_test(the_whole_picture_draws_from_a_copied_frame_with_no_game),
        cmocka_unit_test(every_stereo_view_draws_without_error_and_differs_from_the_last),
    };
    return cmocka_run_group_tests(tests, before_all, after_all);
}
