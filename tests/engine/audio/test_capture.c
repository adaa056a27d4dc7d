/* The whole layer, heard through SDL's disk driver. Time is counted in captured frames and never by the clock, so a
 * busy machine only makes the tests slower. */
#include "support/test.h"

#include "engine/audio/audio.h"
#include "engine/audio/mixer.h"
#include "sports/pong/rules/frame.h"
#include "sports/shootout/rules/frame.h"
#include "sports/squash/rules/frame.h"

#include <SDL.h>
#include <stdio.h>
#include <string.h>

static const char CAPTURE[] = "captured_mix.raw";
static const Listener BEHIND = {{0, 2, 6}, {1, 0, 0}};

/* As shares of full scale. */
typedef struct {
    double peak, rms[CHANNELS];
} Levels;

static int open_audio(void **state)
{
    SDL_setenv("SDL_AUDIODRIVER", "disk", 1);
    SDL_setenv("SDL_DISKAUDIOFILE", CAPTURE, 1);
    SDL_setenv("SDL_DISKAUDIODELAY", "1", 1);
    SDL_LogSetOutputFunction(NULL, NULL);
    Error error;
    *state = audio_open(&error);
    return *state ? 0 : -1;
}

static int close_audio(void **state)
{
    audio_close(*state);
    SDL_Quit();
    return remove(CAPTURE);
}

static long frames_captured(void)
{
    SDL_RWops *file = SDL_RWFromFile(CAPTURE, "rb");
    const Sint64 bytes = SDL_RWsize(file);
    SDL_RWclose(file);
    return (long)bytes / (long)sizeof(int16_t[CHANNELS]);
}

/* Waits for `seconds` more sound, and measures all that there is from frame `from` on. */
static Levels listen_from(long from, double seconds)
{
    const long end = frames_captured() + lround(seconds * SAMPLE_RATE);
    while (frames_captured() < end)
        SDL_Delay(1);

    FILE *file = fopen(CAPTURE, "rb");
    int16_t frame[CHANNELS];
    fseek(file, from * (long)sizeof frame, SEEK_SET);
    Levels levels = {0};
    for (long i = from; i < end; i++) {
        assert_int_equal(fread(frame, sizeof frame, 1, file), 1);
        for (int channel = 0; channel < CHANNELS; channel++) {
            levels.peak = max(levels.peak, abs(frame[channel]) / FULL_SCALE);
            levels.rms[channel] += square(frame[channel] / FULL_SCALE) / (double)(end - from);
        }
    }
    fclose(file);
    return (Levels){levels.peak, {sqrt(levels.rms[0]), sqrt(levels.rms[1])}};
}

/* Lets `seconds` go by, then listens for half a second. */
static Levels listen_after(double seconds)
{
    listen_from(frames_captured(), seconds);
    return listen_from(frames_captured(), 0.5);
}

static Levels hear(Audio *audio, const Events *events, GameId game, double seconds)
{
    const long from = frames_captured();
    audio_play_events(audio, events, &(Frame){.game = game, .seat_count = 1, .seats = {{.human = true}}}, BEHIND);
    return listen_from(from, seconds);
}

static Levels hear_contact(Audio *audio, GameId game, Surface surface, double x)
{
    const Events events = {
        {{EVENT_CONTACT, .surface = surface, .position = {x, 1, 0}, .normal = V3_UP, .velocity = {0, 8, 0}}}, 1};
    return hear(audio, &events, game, 0.15);
}

/* A full list of every kind of event, all at their loudest and on one side. */
static Levels hear_everything(Audio *audio, GameId game)
{
    static Events events = {.count = MAX_EVENTS};
    for (int i = 0; i < MAX_EVENTS; i++)
        events.items[i] = (Event){.kind = i % 2 ? EVENT_CONTACT : (EventKind)(i / 2 % (EVENT_FINISH + 1)),
                                  .surface = (Surface)(i % MAX_SURFACES),
                                  .position = {5, 0.2, 6},
                                  .normal = V3_UP,
                                  .velocity = {0, 100, 0},
                                  .power = 1,
                                  .points = 3};
    return hear(audio, &events, game, 1);
}

static void every_contact_is_heard(void **state)
{
    assert_near(listen_after(0).peak, 0, 0);
    for (int sport = 0; sport < sport_count(); sport++)
        for (Surface surface = 0; surface <= SURFACE_BALL; surface++) {
            /* The last contact must have died away, or it would pass for this one. */
            while (listen_from(frames_captured(), 0.05).peak > 0.01) {
            }
            assert_between(hear_contact(*state, SPORTS[sport]->games->id, surface, 0).peak, 0.05, MIX_CEILING);
        }
}

static void a_contact_is_heard_on_its_own_side(void **state)
{
    const Levels left = hear_contact(*state, GAME_SQUASH_MATCH, SURFACE_LEFT, -SQUASH_HALF_X);
    assert_between(left.rms[0] / left.rms[1], 1.5, 4);
    listen_after(0.5);
    const Levels right = hear_contact(*state, GAME_SQUASH_MATCH, SURFACE_RIGHT, SQUASH_HALF_X);
    assert_between(right.rms[1] / right.rms[0], 1.5, 4);
}

static void everything_at_once_does_not_clip(void **state)
{
    for (int sport = 0; sport < sport_count(); sport++) {
        audio_enter_match(*state, &(Frame){.game = SPORTS[sport]->games->id});
        assert_between(hear_everything(*state, SPORTS[sport]->games->id).peak, 0.8, MIX_CEILING);
    }
}

static void volume_zero_is_silence(void **state)
{
    audio_set_volumes(*state, (Volumes){0, 100, 100});
    listen_after(0);
    audio_enter_match(*state, &(Frame){.game = GAME_ARCADE});
    assert_near(hear_everything(*state, GAME_ARCADE).peak, 0, 0);
}

static void every_scene_has_a_tune_and_the_courts_a_crowd(void **state)
{
    for (int scene = 0; scene <= sport_count(); scene++) {
        if (!SPORTS[scene])
            audio_enter_menu(*state);
        else
            audio_enter_match(*state, &(Frame){.game = SPORTS[scene]->games->id});
        audio_set_volumes(*state, (Volumes){100, 0, 100});
        assert_between(listen_after(0.5).rms[0], 0.04, 0.3);
        audio_set_volumes(*state, (Volumes){100, 100, 0});
        assert_int_equal(listen_after(0.1).peak > 0, SPORTS[scene] && SPORTS[scene] != &PONG_SPORT);
    }
}

static void a_pause_leaves_only_the_menu_sounds(void **state)
{
    audio_enter_match(*state, &(Frame){.game = GAME_ARCADE});
    listen_after(0);
    audio_set_paused(*state, true);
    audio_enter_match(*state, &(Frame){.game = GAME_ARCADE});
    for (MenuSound sound = MENU_SOUND_MOVE; sound <= MENU_SOUND_BACK; sound++) {
        assert_near(listen_after(0.6).peak, 0, 0);
        const long from = frames_captured();
        audio_play_menu_sound(*state, sound);
        assert_between(listen_from(from, 0.2).peak, 0.2, 0.8);
    }
    audio_set_paused(*state, false);
    assert_true(listen_after(0.6).rms[0] > 0.025);

    audio_set_paused(*state, true);
    audio_enter_menu(*state);
    assert_true(listen_after(0.6).rms[0] > 0.025);
}

static void expect_refusal(const char *driver, const char *cause)
{
    SDL_setenv("SDL_AUDIODRIVER", driver, 1);
    assert_int_equal(SDL_Init(SDL_INIT_EVENTS), 0);
    Error error;
    assert_null(audio_open(&error));
    assert_non_null(strstr(error.text, "cannot open the sound card"));
    assert_non_null(strstr(error.text, cause));
    assert_int_equal(SDL_WasInit(0), SDL_INIT_EVENTS);
    SDL_Quit();
}

TEST(no_sound_card_gives_a_reason_and_a_silent_game)
{
    expect_refusal("absent", "absent");
    SDL_setenv("SDL_DISKAUDIOFILE", "no_such_folder/mix.raw", 1);
    expect_refusal("disk", "no_such_folder");

    audio_set_volumes(NULL, (Volumes){1, 1, 1});
    audio_enter_menu(NULL);
    audio_enter_match(NULL, &(Frame){.game = GAME_VERSUS});
    audio_set_paused(NULL, true);
    audio_play_menu_sound(NULL, MENU_SOUND_BACK);
    audio_play_events(NULL, &(Events){{{.kind = EVENT_GO}}, 1}, &(Frame){.game = GAME_VERSUS}, BEHIND);
    audio_close(NULL);
}

#define WITH_AUDIO(test) cmocka_unit_test_setup_teardown(test, open_audio, close_audio)

int main(void)
{
    const struct CMUnitTest tests[] = {
        WITH_AUDIO(every_contact_is_heard),
        WITH_AUDIO(a_contact_is_heard_on_its_own_side),
        WITH_AUDIO(everything_at_once_does_not_clip),
        WITH_AUDIO(volume_zero_is_silence),
        WITH_AUDIO(every_scene_has_a_tune_and_the_courts_a_crowd),
        WITH_AUDIO(a_pause_leaves_only_the_menu_sounds),
        cmocka_unit_test(no_sound_card_gives_a_reason_and_a_silent_game),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
