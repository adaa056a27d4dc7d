/* The committed files, as SDL2_mixer decodes them, against their descriptions. */
#include "support/test.h"

#include "engine/audio/cues.h"
#include "engine/audio/mixer.h"
#include "engine/base/embedded.h"
#include "engine/base/scalar.h"

#include <SDL.h>
#include <SDL_mixer.h>

enum { EDGE_FRAMES = 16 };

static int open_decoder(__attribute__((unused)) void **state)
{
    SDL_setenv("SDL_AUDIODRIVER", "dummy", 1);
    return Mix_OpenAudioDevice(SAMPLE_RATE, AUDIO_S16SYS, CHANNELS, 512, NULL, 0);
}

static int close_decoder(__attribute__((unused)) void **state)
{
    Mix_CloseAudio();
    Mix_Quit();
    SDL_Quit();
    return 0;
}

static Mix_Chunk *decode(const char *name)
{
    const EmbeddedFile *file = embedded_file(name);
    Mix_Chunk *chunk = Mix_LoadWAV_RW(SDL_RWFromConstMem(file->bytes, file->size), SDL_TRUE);
    assert_non_null(chunk);
    return chunk;
}

static int frames_of(const Mix_Chunk *chunk)
{
    return (int)(chunk->alen / sizeof(int16_t[CHANNELS]));
}

/* The left channel, wrapping round at both ends. */
static double sample_at(const Mix_Chunk *chunk, int frame)
{
    const int index = (frame + frames_of(chunk)) % frames_of(chunk) * CHANNELS;
    return ((const int16_t *)chunk->abuf)[index] / FULL_SCALE;
}

static double peak(const Mix_Chunk *chunk, int from, int to)
{
    double most = 0;
    for (int frame = from; frame < to; frame++)
        most = max(most, fabs(sample_at(chunk, frame)));
    return most;
}

static double step_into(const Mix_Chunk *chunk, int frame)
{
    return fabs(sample_at(chunk, frame) - sample_at(chunk, frame - 1));
}

TEST(each_take_is_loud_unclipped_and_quiet_at_its_edges)
{
    const SoundSet all = cues_all_sounds();
    for (int i = 0; i < all.count; i++) {
        const Sound *sound = all.items[i];
        bool loops = false;
        for (Ambience ambience = 0; ambience < AMBIENCE_COUNT; ambience++)
            loops |= sound == AMBIENCES[ambience];
        if (loops) continue;
        Mix_Chunk *chunk = decode(sound->file);
        const int length = frames_of(chunk) / sound->takes;
        assert_int_equal(frames_of(chunk) % sound->takes, 0);
        for (int start = 0; start < frames_of(chunk); start += length) {
            assert_between(peak(chunk, start, start + length), 0.5, 0.99);
            assert_between(peak(chunk, start, start + EDGE_FRAMES), 0, 0.03);
            assert_between(peak(chunk, start + length - EDGE_FRAMES, start + length), 0, 0.03);
        }
        Mix_FreeChunk(chunk);
    }
}

static void check_loop(const char *file)
{
    Mix_Chunk *chunk = decode(file);
    double nearby = 0;
    for (int frame = 1; frame < 200; frame++)
        nearby = max(nearby, max(step_into(chunk, frame), step_into(chunk, -frame)));
    assert_between(step_into(chunk, 0), 0, nearby);
    assert_between(peak(chunk, -400, 0), 0.02, 0.99);
    assert_between(peak(chunk, 0, 400), 0.02, 0.99);
    assert_between(peak(chunk, 0, frames_of(chunk)), 0.3, 0.99);
    Mix_FreeChunk(chunk);
}

TEST(loops_join_with_no_click_or_gap)
{
    for (Ambience ambience = 0; ambience < AMBIENCE_COUNT; ambience++)
        check_loop(AMBIENCES[ambience]->file);
    check_loop(MENU_TUNE_FILE);
    for (int sport = 0; sport < sport_count(); sport++)
        check_loop(game_view(SPORTS[sport]->games->id)->sounds->tune);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_take_is_loud_unclipped_and_quiet_at_its_edges),
        cmocka_unit_test(loops_join_with_no_click_or_gap),
    };
    return cmocka_run_group_tests(tests, open_decoder, close_decoder);
}
