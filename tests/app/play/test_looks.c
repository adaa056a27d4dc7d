/* What rewards, ghosts, the menus' pictures and the lights-out twist add to the picture. */
#include "app/rig.h"

#include "engine/audio/cues.h"

enum { WIDTH = 320, HEIGHT = 180, BYTES = 3 * WIDTH * HEIGHT };

static const DrawList NO_HUD = {.width = 1, .height = 1, .scale = 1};
static App *app;

static int set_up(void **state)
{
    (void)state;
    app = rig_open("--set video.shake=0");
    app->flow.party = party_of((const Level[MAX_SEATS]){LEVEL_HARD, LEVEL_HARD}, 2);
    return 0;
}

static RenderFrame play(const Sport *sport, double seconds)
{
    selection_choose(&app->flow.selection, sport->games[0].id);
    flow_start_match(&app->flow);
    while (app->flow.live.play.now.time < seconds)
        app_advance(app, 0.1);
    rig_compose((Size){WIDTH, HEIGHT}, 1);
    RenderFrame shot = rig_compose((Size){WIDTH, HEIGHT}, 1);
    shot.overlay = &NO_HUD;
    return shot;
}

/* The mean of the picture's bytes. Any change to it is all but sure to change this. */
static double brightness(const RenderFrame *shot)
{
    uint8_t *pixels = renderer_capture(app->renderer, shot);
    double sum = 0;
    for (int i = 0; i < BYTES; i++)
        sum += pixels[i];
    free(pixels);
    return sum / BYTES;
}

TEST(every_sport_shows_ghosts_outfits_and_darkness)
{
    for (const Sport *const *sport = SPORTS; *sport; sport++) {
        RenderFrame shot = play(*sport, 4);
        const Frame earlier = *shot.frame;
        shot = play(*sport, 7);
        Frame *frame = &app->flow.live.viewer.frame;
        const double plain = brightness(&shot);
        assert_true(brightness(&shot) == plain);

        shot.ghost = &earlier;
        assert_true(brightness(&shot) != plain);
        shot.ghost = NULL;

        for (int outfit = 1; outfit < OUTFIT_COUNT; outfit++) {
            frame->seats[0].look.outfit = frame->seats[1].look.outfit = outfit;
            assert_true(brightness(&shot) != plain);
        }
        frame->seats[0].look.outfit = frame->seats[1].look.outfit = 0;

        frame->twist = TWIST_LIGHTS_OUT;
        assert_in_range(100 * brightness(&shot) / plain, 10, 65);
    }
}

TEST(a_skin_leaves_a_golden_ball_as_it_is)
{
    const RenderFrame shot = play(SPORTS[0], 1);
    Frame *frame = &app->flow.live.viewer.frame;
    for (int number = 0; number < MAX_BALLS; number++)
        frame->balls[number].visible = false;
    frame->balls[0] =
        (BallView){.visible = true,
                   .size = 1,
                   .radius = 0.3,
                   .orientation = {.w = 1},
                   .position = v3_add_scaled(shot.panes->camera.eye, camera_forward(&shot.panes->camera), 3)};
    for (int golden = 0; golden < 2; golden++)
        for (int skin = 1; skin < BALL_SKIN_COUNT; skin++) {
            frame->balls[0].golden = golden;
            frame->ball_skin = 0;
            const double plain = brightness(&shot);
            frame->ball_skin = skin;
            assert_int_equal(brightness(&shot) == plain, golden);
        }
}

static double brightness_of_card(const char *file, VideoSettings video)
{
    static DrawList list;
    draw_list_begin(&list, WIDTH, HEIGHT);
    draw_box(&list, (Rect){0, 0, list.width, list.height}, 0, COLOUR_BLACK);
    draw_picture(&list, (Rect){0, 0, 400, 400}, file, COLOUR_WHITE);
    return brightness(&(RenderFrame){WIDTH, HEIGHT, video, .overlay = &list});
}

TEST(a_card_ignores_the_video_settings_and_a_missing_one_draws_nothing)
{
    const Phrase file = game_picture(0);
    const double shown = brightness_of_card(file.text, (VideoSettings){QUALITY_HIGH, .texturing = TEXTURES_ALL});
    assert_true(shown > 1);
    assert_true(brightness_of_card(file.text, (VideoSettings){QUALITY_LOW, .texturing = TEXTURES_OFF}) == shown);
    assert_true(brightness_of_card("absent.png", (VideoSettings){.quality = QUALITY_LOW}) == 0);
}

TEST(only_progress_that_earns_a_star_rings_its_chime)
{
    static const int CUES[] = {1, 2, 1, 2, 2, 1};
    Frame frame = {.seat_count = 1, .objective = {.measure = MEASURE_COUNT, .thresholds = {2, 4, 5}}};
    for (frame.progress = 1; frame.progress <= COUNT_OF(CUES); frame.progress++) {
        const Event event = {EVENT_PROGRESS, .points = frame_stars(&frame)};
        assert_int_equal(cues_for_event(&event, &frame, (Listener){.right = V3_X}).count, CUES[frame.progress - 1]);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(every_sport_shows_ghosts_outfits_and_darkness, set_up, rig_close),
        cmocka_unit_test_setup_teardown(a_skin_leaves_a_golden_ball_as_it_is, set_up, rig_close),
        cmocka_unit_test_setup_teardown(a_card_ignores_the_video_settings_and_a_missing_one_draws_nothing, set_up,
                                        rig_close),
        cmocka_unit_test(only_progress_that_earns_a_star_rings_its_chime),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
