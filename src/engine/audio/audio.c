#include "engine/audio/audio.h"

#include "engine/audio/cues.h"
#include "engine/audio/mixer.h"
#include "engine/base/embedded.h"

#include <SDL.h>
#include <SDL_mixer.h>
#include <stdlib.h>

enum { DEVICE_FRAMES = 8 * BLOCK_FRAMES, FRAME_BYTES = CHANNELS * sizeof(int16_t) };

/* A gain on every sound, and the RMS level that busy play is then held to. They bring a match to about -20 LUFS at the
 * default volumes. */
static const double MAKE_UP_GAIN = 2.7, EFFECTS_LEVEL = 0.11;

static const GameSounds MENU_SCENE = {.tune = MENU_TUNE_FILE};

struct Audio {
    Mixer mixer;
    SDL_mutex *lock; /* guards the mixer; never held over a call to SDL2_mixer, whose own lock is taken first */
    SoundSet loaded;
    Mix_Chunk *chunks[MAX_SOUNDS]; /* these two are in the order of `loaded` */
    int last_takes[MAX_SOUNDS];
    Random random;
    const GameSounds *scene; /* whose tune and crowd are playing, or NULL */
    Ambience ambience;
    Mix_Music *tune;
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
static Recording recording_of(Audio *audio, const Sound *sound)
{
    const int index = sound_set_add(&audio->loaded, sound);
    if (!audio->chunks[index]) audio->chunks[index] = Mix_LoadWAV_RW(open_embedded(sound->file), SDL_TRUE);
    const Mix_Chunk *chunk = audio->chunks[index];
    if (!chunk) return (Recording){NULL, 0};
    return (Recording){(const int16_t *)chunk->abuf, (int)(chunk->alen / FRAME_BYTES)};
}

static void report_sdl_error(Error *error)
{
    error_set(error, "cannot open the sound card: %s", SDL_GetError());
}

Audio *audio_open(Error *error)
{
    /* Quitting a subsystem that failed to start would take the window's events down with it. */
    if (SDL_InitSubSystem(SDL_INIT_AUDIO) != 0) {
        report_sdl_error(error);
        return NULL;
    }
    Audio *audio = calloc(1, sizeof *audio);
    if (!audio) {
        error_set(error, "there is not enough memory for sound");
        SDL_QuitSubSystem(SDL_INIT_AUDIO);
        return NULL;
    }
    audio->lock = SDL_CreateMutex();

    /* No change of format is allowed, so SDL converts for a card that wants another. */
    if (!audio->lock || !(Mix_Init(MIX_INIT_OGG) & MIX_INIT_OGG) ||
        Mix_OpenAudioDevice(SAMPLE_RATE, AUDIO_S16SYS, CHANNELS, DEVICE_FRAMES, NULL, 0) != 0) {
        report_sdl_error(error);
        audio_close(audio);
        return NULL;
    }
    /* SDL2_mixer stops mixing while it decodes. These take longer than the card's buffer lasts, so they are decoded
     * now, while there is nothing to interrupt. */
    recording_of(audio, &SOUND_MURMUR);
    recording_of(audio, &SOUND_APPLAUSE);
    recording_of(audio, &SOUND_CHEER);

    audio->random = random_seeded(SDL_GetPerformanceCounter(), 0);
    audio->mixer.compressor.threshold = EFFECTS_LEVEL;
    mixer_set_volumes(&audio->mixer, (Volumes){.master = 100, .effects = 100, .music = 100});
    Mix_SetPostMix(finish_mix, audio);
    return audio;
}

void audio_close(Audio *audio)
{
    if (!audio) return;
    Mix_SetPostMix(NULL, NULL);
    Mix_FreeMusic(audio->tune);
    for (int i = 0; i < audio->loaded.count; i++)
        Mix_FreeChunk(audio->chunks[i]);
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

static void mute_background(Audio *audio, bool muted)
{
    SDL_LockMutex(audio->lock);
    mixer_set_muted(&audio->mixer, muted);
    SDL_UnlockMutex(audio->lock);
}

static void change_scene(Audio *audio, const GameSounds *scene, Ambience ambience)
{
    audio->ambience = ambience;
    audio->scene = scene;
    audio->paused = false;
    mute_background(audio, true);
    Mix_FreeMusic(audio->tune);
    audio->tune = NULL;

    /* Decoding now spares the match a stutter at each sound's first use. */
    SoundSet needed = {.count = 0};
    if (scene != &MENU_SCENE) cues_list_sounds(scene, &needed);
    for (int i = 0; i < needed.count; i++)
        recording_of(audio, needed.items[i]);

    const double gain = ambience == AMBIENCE_NONE                                               ? 0
                        : ambience == AMBIENCE_CROWD && (scene->murmur > 0 || !scene->ambience) ? scene->murmur
                                                                                                : 1;
    const Sound *sound = gain > 0 ? AMBIENCES[ambience] : NULL;
    const Recording loop = sound ? recording_of(audio, sound) : (Recording){NULL, 0};
    SDL_LockMutex(audio->lock);
    mixer_set_tense(&audio->mixer, false);
    mixer_change_crowd(&audio->mixer, sound, loop, loop.samples ? MAKE_UP_GAIN * gain : 0);
    SDL_UnlockMutex(audio->lock);
    mute_background(audio, false);
}

/* In a browser the tune may arrive after its scene has begun. */
static void enter(Audio *audio, const GameSounds *scene, Ambience ambience)
{
    if (!audio) return;
    if (audio->scene != scene || audio->ambience != ambience) change_scene(audio, scene, ambience);
    if (audio->tune || audio->paused || !embedded_file(scene->tune)) return;
    audio->tune = Mix_LoadMUSType_RW(open_embedded(scene->tune), MUS_OGG, SDL_TRUE);
    Mix_PlayMusic(audio->tune, -1);
}

void audio_enter_menu(Audio *audio)
{
    enter(audio, &MENU_SCENE, AMBIENCE_CROWD);
}

void audio_enter_match(Audio *audio, const Frame *frame)
{
    const GameSounds *sounds = game_view(frame->game)->sounds;
    enter(audio, sounds, sounds->ambience ? sounds->ambience(frame) : AMBIENCE_CROWD);
}

void audio_set_paused(Audio *audio, bool paused)
{
    if (!audio || audio->paused == paused) return;
    audio->paused = paused;
    /* The music is muted before it stops and unmuted after it starts, or the sudden edge would click. */
    if (paused) {
        mute_background(audio, true);
        Mix_PauseMusic();
    } else {
        Mix_ResumeMusic();
        mute_background(audio, false);
    }
}

static void play(Audio *audio, Cue cue)
{
    const Recording recording = recording_of(audio, cue.sound);
    if (!recording.samples) return;
    int *last_take = &audio->last_takes[sound_set_add(&audio->loaded, cue.sound)];
    cue.gain *= MAKE_UP_GAIN;
    const Cue varied = cue_vary(cue, *last_take, &audio->random);
    *last_take = varied.take;
    SDL_LockMutex(audio->lock);
    mixer_play(&audio->mixer, recording, varied);
    SDL_UnlockMutex(audio->lock);
}

void audio_play_menu_sound(Audio *audio, MenuSound sound)
{
    if (audio) play(audio, (Cue){.sound = &MENU_SOUNDS[sound], .gain = 1});
}

void audio_play_star(Audio *audio, int star)
{
    if (audio) play(audio, (Cue){.sound = &SOUND_STAR, .gain = 1, .pitch = STAR_PITCH(star)});
}

void audio_play_events(Audio *audio, const Events *events, const Frame *frame, Listener listener)
{
    if (!audio) return;
    SDL_LockMutex(audio->lock);
    mixer_set_tense(&audio->mixer, cues_is_tense(frame));
    SDL_UnlockMutex(audio->lock);
    for (int i = 0; i < events->count; i++) {
        const Cues cues = cues_for_event(&events->items[i], frame, listener);
        for (int j = 0; j < cues.count; j++)
            play(audio, cues.items[j]);
    }
}
