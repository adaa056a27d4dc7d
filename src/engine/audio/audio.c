#include "engine/audio/audio.h"

#include "engine/audio/crowd.h"
#include "engine/audio/cues.h"
#include "engine/audio/mixer.h"
#include "engine/audio/variety.h"
#include "engine/base/embedded.h"
#include "sports/interim.h"

#include <SDL.h>
#include <SDL_mixer.h>
#include <stdlib.h>

enum { DEVICE_FRAMES = 8 * BLOCK_FRAMES, FRAME_BYTES = CHANNELS * sizeof(int16_t) };

/* A scene is a Mode's match, or one of these. */
enum { SCENE_NONE = -1, SCENE_MENU = MODE_COUNT };

static const char *const TUNES[] = {
    [MODE_SHOOTOUT] = "tune_shootout.ogg", [MODE_SQUASH] = "tune_squash.ogg", [MODE_PONG] = "tune_pong.ogg",
    [MODE_CAVEMAN] = "tune_caveman.ogg",   [SCENE_MENU] = "tune_menu.ogg",
};

struct Audio {
    Mixer mixer;
    SDL_mutex *lock; /* guards the mixer; never held over a call to SDL2_mixer, whose own lock is taken first */
    Mix_Chunk *chunks[SOUND_COUNT];
    Mix_Music *tune;
    Variety variety;
    int scene;
    bool paused;
};

/* Runs on the sound card's thread, after SDL2_mixer has put the music in `stream`. */
static void finish_mix(void *context, Uint8 *stream, int bytes)
{
    Audio *audio = context;
    SDL_LockMutex(audio->lock);
    mixer_render(&audio->mixer, (int16_t *)stream, bytes / FRAME_BYTES);
    SDL_UnlockMutex(audio->lock);
}

static SDL_RWops *open_embedded(const char *name)
{
    const EmbeddedFile *file = embedded_file(name);
    return SDL_RWFromConstMem(file->bytes, file->size);
}

/* A sound is decoded when it is first wanted, which keeps the launch quick. It is empty if memory ran out. */
static Recording recording_of(Audio *audio, Sound sound)
{
    if (!audio->chunks[sound]) audio->chunks[sound] = Mix_LoadWAV_RW(open_embedded(SOUNDS[sound].file), SDL_TRUE);
    const Mix_Chunk *chunk = audio->chunks[sound];
    if (!chunk) return (Recording){NULL, 0};
    return (Recording){(const int16_t *)chunk->abuf, (int)(chunk->alen / FRAME_BYTES)};
}

static void explain(Error *error)
{
    error_set(error, "cannot open the sound card: %s", SDL_GetError());
}

Audio *audio_open(Error *error)
{
    /* Quitting a subsystem that failed to start would take the window's events down with it. */
    if (SDL_InitSubSystem(SDL_INIT_AUDIO) != 0) {
        explain(error);
        return NULL;
    }
    Audio *audio = calloc(1, sizeof *audio);
    if (!audio) {
        error_set(error, "there is not enough memory for sound");
        SDL_QuitSubSystem(SDL_INIT_AUDIO);
        return NULL;
    }
    audio->scene = SCENE_NONE;
    audio->lock = SDL_CreateMutex();

    /* No change of format is allowed, so SDL converts for a card that wants another. */
    if (!audio->lock || !(Mix_Init(MIX_INIT_OGG) & MIX_INIT_OGG) ||
        Mix_OpenAudioDevice(SAMPLE_RATE, AUDIO_S16SYS, CHANNELS, DEVICE_FRAMES, NULL, 0) != 0) {
        explain(error);
        audio_close(audio);
        return NULL;
    }
    /* SDL2_mixer stops mixing while it decodes. These take longer than the card's buffer lasts, so they are decoded
     * now, while there is nothing to interrupt. */
    recording_of(audio, SOUND_MURMUR);
    recording_of(audio, SOUND_APPLAUSE);
    recording_of(audio, SOUND_CHEER);

    audio->variety.random = random_seeded(SDL_GetPerformanceCounter(), 0);
    mixer_set_volumes(&audio->mixer, (Volumes){100, 100, 100});
    Mix_SetPostMix(finish_mix, audio);
    return audio;
}

void audio_close(Audio *audio)
{
    if (!audio) return;
    Mix_SetPostMix(NULL, NULL);
    Mix_FreeMusic(audio->tune);
    for (int sound = 0; sound < SOUND_COUNT; sound++)
        Mix_FreeChunk(audio->chunks[sound]);
    Mix_CloseAudio();
    Mix_Quit();
    SDL_QuitSubSystem(SDL_INIT_AUDIO);
    SDL_DestroyMutex(audio->lock);
    free(audio);
}

void audio_set_volumes(Audio *audio, Volumes volumes)
{
    if (!audio) return;
    SDL_LockMutex(audio->lock);
    mixer_set_volumes(&audio->mixer, volumes);
    SDL_UnlockMutex(audio->lock);
}

static void hold(Audio *audio, bool held)
{
    SDL_LockMutex(audio->lock);
    audio->mixer.crowd_held = held;
    if (held)
        fader_close(&audio->mixer.fader);
    else
        fader_open(&audio->mixer.fader);
    SDL_UnlockMutex(audio->lock);
}

static void enter(Audio *audio, int scene)
{
    if (!audio || audio->scene == scene) return;
    audio->scene = scene;
    audio->paused = false;
    hold(audio, true);
    Mix_FreeMusic(audio->tune);

    /* Decoding now spares the match a stutter at each sound's first use. */
    for (Sound sound = 0; sound < SOUND_COUNT; sound++)
        if (SOUNDS[sound].modes & (1 << scene)) recording_of(audio, sound);

    const double gain = scene == SCENE_MENU ? 0 : crowd_murmur((Mode)scene);
    const Recording murmur = gain > 0 ? recording_of(audio, SOUND_MURMUR) : (Recording){NULL, 0};
    SDL_LockMutex(audio->lock);
    mixer_change_crowd(&audio->mixer, murmur, murmur.samples ? gain : 0);
    SDL_UnlockMutex(audio->lock);

    audio->tune = Mix_LoadMUSType_RW(open_embedded(TUNES[scene]), MUS_OGG, SDL_TRUE);
    hold(audio, false);
    Mix_PlayMusic(audio->tune, -1);
}

void audio_enter_menu(Audio *audio)
{
    enter(audio, SCENE_MENU);
}

void audio_enter_match(Audio *audio, GameId game)
{
    enter(audio, (int)game_mode(game));
}

void audio_set_paused(Audio *audio, bool paused)
{
    if (!audio || audio->paused == paused) return;
    audio->paused = paused;
    /* The fader closes before the music stops and opens after it starts, so that it never takes in a sudden edge. */
    if (paused) {
        hold(audio, true);
        Mix_PauseMusic();
    } else {
        Mix_ResumeMusic();
        hold(audio, false);
    }
}

static void play(Audio *audio, Cue cue)
{
    const Recording recording = recording_of(audio, cue.sound);
    if (!recording.samples) return;
    const Cue varied = variety_apply(&audio->variety, cue);
    SDL_LockMutex(audio->lock);
    mixer_play(&audio->mixer, recording, varied);
    SDL_UnlockMutex(audio->lock);
}

void audio_play_menu_sound(Audio *audio, MenuSound sound)
{
    static const Sound MENU_SOUNDS[] = {
        [MENU_SOUND_MOVE] = SOUND_MENU_MOVE,
        [MENU_SOUND_CHANGE] = SOUND_MENU_CHANGE,
        [MENU_SOUND_ACCEPT] = SOUND_MENU_ACCEPT,
        [MENU_SOUND_BACK] = SOUND_MENU_BACK,
    };
    if (audio) play(audio, (Cue){.sound = MENU_SOUNDS[sound], .gain = 1});
}

void audio_play_events(Audio *audio, const Events *events, const Frame *frame, Listener listener)
{
    if (!audio) return;
    for (int i = 0; i < events->count; i++) {
        const Cues cues = cues_for_event(&events->items[i], frame, listener);
        for (int j = 0; j < cues.count; j++)
            play(audio, cues.items[j]);
    }
}
