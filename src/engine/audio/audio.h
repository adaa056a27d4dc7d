/* Turns events into sound, through SDL2_mixer. There is one sound card, so there is at most one Audio, which owns the
 * decoded sounds. Every function accepts NULL for it and does nothing, which is how a game with no sound card stays
 * silent. */
#pragma once

#include "engine/audio/sound.h"
#include "engine/base/error.h"
#include "engine/match/frame.h"

typedef struct Audio Audio;

/* Each from 0 to 100. */
typedef struct {
    int master, effects, music;
} Volumes;

/* Where the sound is heard from, for panning. */
typedef struct {
    Vec3 position;
    Vec3 right; /* a unit vector */
} Listener;

/* Returns NULL, with the reason, if the sound card cannot be opened. It starts SDL's audio itself. */
Audio *audio_open(Error *error);
void audio_close(Audio *audio);

void audio_set_volumes(Audio *audio, Volumes volumes);

/* Each loops its tune, with the game's crowd if it has one. Asking for what is already playing changes nothing;
 * any other change also ends a pause. */
void audio_enter_menu(Audio *audio);
void audio_enter_match(Audio *audio, const Frame *frame);

/* Pauses the tune and the crowd. Menu sounds still play. */
void audio_set_paused(Audio *audio, bool paused);

void audio_play_menu_sound(Audio *audio, MenuSound sound);

/* The chime of an event's first, second or third star. */
void audio_play_star(Audio *audio, int star);

/* Plays one tick's events, and raises the music at match point. `frame` is the frame of that tick. */
void audio_play_events(Audio *audio, const Events *events, const Frame *frame, Listener listener);
