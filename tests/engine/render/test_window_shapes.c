/* Every game from every camera, in a tall window and a very wide one. With HARDWOOD_PICTURES set to a folder, it also
 * saves each picture there. */
#include "support/expect.h"

#include "engine/platform/files.h"
#include "engine/platform/window.h"
#include "engine/render/renderer.h"
#include "sports/caveman/rules/sport.h"
#include "sports/pong/rules/sport.h"
#include "sports/shootout/rules/sport.h"
#include "sports/squash/rules/sport.h"

#include <string.h>

static const Size SIZES[] = {{90, 160}, {256, 72}};
static const double MOST_BLANK = 0.1; /* of a picture's height or width */

static Renderer *renderer;
static TestMatch test_match;
static Frame frame;
static SceneState scene_state;
static DrawList overlay;

/* The share of a picture's lines, one after another from one edge, that are all of the colour at that edge. */
static double blank_margin(const uint8_t *corner, int lines, ptrdiff_t line_step, int length, ptrdiff_t step)
{
    for (int line = 0; line < lines; line++)
        for (int i = 0; i < length; i++)
            if (memcmp(corner + line * line_step + i * step, corner, 3) != 0) return (double)line / lines;
    return 1;
}

static double widest_blank_margin(const uint8_t *pixels, Size size)
{
    const ptrdiff_t row = 3 * (ptrdiff_t)size.width;
    const uint8_t *last = pixels + row * size.height - 3;
    return max(max(blank_margin(pixels, size.height, row, size.width, 3),
                   blank_margin(last, size.height, -row, size.width, -3)),
               max(blank_margin(pixels, size.width, 3, size.height, row),
                   blank_margin(last, size.width, -3, size.height, -row)));
}

static bool is_filled(Angle angle, Size size)
{
    scene_state_reset(&scene_state, angle);
    scene_state_advance(&scene_state, &frame, (double)size.width / size.height, 0);
    draw_list_begin(&overlay, size.width, size.height);
    uint8_t *pixels = renderer_capture(renderer, &(RenderFrame){.width = size.width,
                                                                .height = size.height,
                                                                .video = {.quality = QUALITY_LOW},
                                                                .frame = &frame,
                                                                .state = &scene_state,
                                                                .panes = scene_state.panes,
                                                                .pane_count = scene_state.pane_count,
                                                                .overlay = &overlay});
    const char *folder = getenv("HARDWOOD_PICTURES");
    const Path name = path_format("%d-game%02d-angle%d.png", size.width, frame.game, angle);
    if (folder)
        file_write_png(path_format("%s/%s", folder, name.text).text, size.width, size.height, pixels, &(Error){0});
    const double blank = widest_blank_margin(pixels, size);
    free(pixels);
    if (blank > MOST_BLANK) print_error("%s: %.0f%% is blank\n", name.text, 100 * blank);
    return blank <= MOST_BLANK;
}

TEST(no_camera_leaves_a_blank_band_in_a_tall_or_a_wide_window)
{
    /* The rest share their cameras with one of these. Classic's panel covers what its cameras do not. */
    static const GameId GAMES[] = {GAME_ARCADE, GAME_PRACTICE, GAME_SQUASH_MATCH, GAME_OPEN,
                                   GAME_VERSUS, GAME_TUNNEL,   GAME_CAVEMAN};
    Window window;
    assert_true(window_open(&window, (WindowPlan){.hidden = true}, &(Error){0}));
    renderer = renderer_create();
    int faults = 0;
    for (const GameId *game = GAMES; game < GAMES + COUNT_OF(GAMES); game++) {
        test_match_start(&test_match,
                         (TestLineUp){*game, game_rules(*game)->max_seats,
                                      .levels = {LEVEL_HARD, LEVEL_HARD, LEVEL_HARD, LEVEL_HARD}},
                         1);
        game_draw(&test_match.game, &frame);
        for (int i = 0; i < COUNT_OF(SIZES); i++)
            for (Angle angle = 0; angle <= ANGLE_SHOWCASE; angle++)
                faults += !is_filled(angle, SIZES[i]);
    }
    renderer_destroy(renderer);
    window_close(&window);
    assert_int_equal(faults, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_camera_leaves_a_blank_band_in_a_tall_or_a_wide_window),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
