#include "app/cli/bench.h"

#include "app/play/live_match.h"
#include "engine/base/median.h"
#include "engine/platform/clock.h"

enum { FRAMES = 21 };

static const double WARM_UP = 6, FRAME_GAP = 0.1; /* seconds of game time */

typedef struct {
    double seconds[PASS_COUNT][FRAMES];
    int frame;
    double last_mark;
} Stopwatch;

static void mark(void *context, Pass pass)
{
    Stopwatch *watch = context;
    const double now = clock_seconds();
    watch->seconds[pass][watch->frame] += now - watch->last_mark;
    watch->last_mark = now;
}

static bool print_row(Renderer *renderer, Size size, const Settings *settings, GameId game, Quality quality,
                      Error *error)
{
    static LiveMatch live;
    DrawList overlay;
    Stopwatch watch = {0};
    const VideoSettings picture = settings_video(settings, quality);
    live_match_start_display(&live, game, (LocalPlayers){.settings = settings}, 1, ANGLE_MAIN, WARM_UP);
    for (; watch.frame < FRAMES; watch.frame++) {
        live_match_advance(&live, FRAME_GAP, NO_LAST_TICK, NULL, NULL);
        watch.last_mark = clock_seconds();
        viewer_animate(&live.viewer, size, picture.shake, FRAME_GAP);
        draw_list_begin(&overlay, size.width, size.height);
        live_match_draw_hud(&live, false, &overlay);
        RenderFrame shot = viewer_render_frame(&live.viewer, picture, &overlay);
        shot.after_pass = mark;
        shot.context = &watch;
        renderer_draw(renderer, &shot);
        if (!renderer_check(renderer, error)) return false;
    }

    double total = 0;
    printf("%-9s%-9s%-7s", game_sport(game)->name, game_rules(game)->name,
           setting_info(SETTING_QUALITY)->choices[quality].name);
    for (Pass pass = 0; pass < PASS_COUNT; pass++) {
        const double milliseconds = median_of(watch.seconds[pass], FRAMES) * 1e3;
        printf("%9.2f", milliseconds);
        total += milliseconds;
    }
    printf("%9.2f\n", total);
    fflush(stdout);
    return true;
}

bool bench_frames(const Options *options, Error *error)
{
    const Settings settings = options_settings(options, &(Warnings){.count = 0});
    Window window;
    if (!window_open(&window, (WindowPlan){options->size, .hidden = true, .uncapped = true}, error)) return false;
    Renderer *renderer = renderer_create();
    const Size size = window_pixels(&window);
    printf("\nMedian milliseconds a frame at %dx%d, on %s\n", size.width, size.height, renderer_name());
    puts("mode     game     quality    build  shadows   mirror    scene  resolve  overlay    total");

    Settings trial = settings;
    bool drawn = true;
    for (Quality quality = 0; quality < QUALITY_COUNT; quality++) {
        if (options->overridden[SETTING_QUALITY] && settings_video(&settings, quality).quality != quality) continue;
        trial.values[SETTING_QUALITY] = (int)quality;
        for (int index = 0; drawn && index < game_count(); index++)
            drawn = print_row(renderer, size, &trial, game_at(index)->id, quality, error);
    }
    renderer_destroy(renderer);
    window_close(&window);
    return drawn;
}
