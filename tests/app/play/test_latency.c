/* The frames from a key press to the first picture that differs from the one with no press. */
#include "app/rig.h"

#include <string.h>

enum { WIDTH = 480, HEIGHT = 270, MOST_FRAMES = 2 };

static uint8_t *picture_after(App *app, int frames, double rate)
{
    RenderFrame frame;
    for (int i = 0; i < frames; i++) {
        app_advance(app, 1 / rate);
        frame = rig_compose((Size){WIDTH, HEIGHT}, 1 / rate);
    }
    app->overlay.count = 0; /* a legend that lights up is not an answer */
    return renderer_capture(app->renderer, &frame);
}

/* Counts from the first frame that follows a tick, which is 1. It leaves the match as it found it. */
static int latency(App *app, SDL_Scancode key, double rate)
{
    static LiveMatch saved;
    saved = app->flow.live;
    const int to_tick = (int)ceil((TICK_SECONDS - saved.viewer.pacer.owed) * rate);
    for (int frames = 1; frames <= MOST_FRAMES; frames++) {
        uint8_t *pictures[2];
        for (int pressed = 0; pressed < 2; pressed++) {
            if (pressed) rig_key(key, true);
            pictures[pressed] = picture_after(app, to_tick - 1 + frames, rate);
            rig_key(key, false);
            app_advance(app, 0.05);
            app->flow.live = saved;
        }
        const bool differ = memcmp(pictures[0], pictures[1], (size_t)3 * WIDTH * HEIGHT) != 0;
        free(pictures[0]);
        free(pictures[1]);
        if (differ) return frames;
    }
    return MOST_FRAMES + 1;
}

TEST(a_key_shows_in_the_first_frame_after_the_next_tick)
{
    static const double RATES[] = {60, 144};
    for (int sport = 0; sport < sport_count(); sport++) {
        const Phrase line = phrase_format("%s --seats human%s", SPORTS[sport]->name,
                                          SPORTS[sport]->games->has_teams ? ",novice,novice,novice" : ",novice");
        App *app = rig_open(line.text);
        const Play *play = &app->flow.live.play;
        const SDL_Scancode left = (SDL_Scancode)app->devices.all[0].keys[INPUT_LEFT];
        const SDL_Scancode button = (SDL_Scancode)app->devices.all[0].keys[INPUT_A];
        play_stop(&app->flow.live.play);
        rig_run(0.5);
        if (play->now.phase == PHASE_SERVE) rig_tap_key(button);
        while (play->now.phase != PHASE_PLAY || play->now.phase_seconds < 0.7)
            rig_run(0.1);
        assert_int_equal(latency(app, SDL_SCANCODE_F15, RATES[0]), MOST_FRAMES + 1); /* which does nothing */
        for (int i = 0; i < COUNT_OF(RATES); i++) {
            assert_int_equal(latency(app, left, RATES[i]), 1);
            assert_int_equal(latency(app, button, RATES[i]), 1);
        }
        assert_int_equal(rig_close(NULL), 0);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_key_shows_in_the_first_frame_after_the_next_tick),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
