/* Sounds and cues. A Sound is constant data that describes one embedded file, and is known by its address. Those that
 * any sport may use are here; a sport defines its own in its view. assets/recipes/sound makes the files. */
#pragma once

#include "engine/base/random.h"

enum { SAMPLE_RATE = 44100 };

/* Each bus has voices of its own, so that a busy one cannot silence another. */
typedef enum { BUS_PLAY, BUS_SIGNAL, BUS_CROWD, BUS_COUNT } Bus;

typedef struct {
    const char *file;
    int takes; /* variations, which the file holds end to end, all of one length */
    Bus bus;
    double level;  /* its gain in the mix; every file peaks at about the same height */
    double detune; /* the share by which its pitch may wander; 0 for sounds that are notes */
} Sound;

extern const Sound SOUND_BODY, SOUND_LAUNCHER, SOUND_SWING, SOUND_SQUEAK;
extern const Sound SOUND_COUNTDOWN, SOUND_GO, SOUND_BUZZER, SOUND_POINT, SOUND_GAME, SOUND_FANFARE;
extern const Sound SOUND_READY, SOUND_SPEED, SOUND_POWER, SOUND_TOUCH; /* a full meter, and each wind-up */
extern const Sound SOUND_PROGRESS, SOUND_STAR;
extern const Sound SOUND_MURMUR, SOUND_GASP, SOUND_APPLAUSE, SOUND_CHEER, SOUND_ROAR;

/* Loops that a venue in the open may have in place of the crowd's murmur. */
typedef enum {
    AMBIENCE_CROWD,
    AMBIENCE_CITY,
    AMBIENCE_SURF,
    AMBIENCE_BIRDS,
    AMBIENCE_CRICKETS,
    AMBIENCE_COUNT,
    AMBIENCE_NONE = AMBIENCE_COUNT
} Ambience;
extern const Sound *const AMBIENCES[AMBIENCE_COUNT];

typedef enum { MENU_SOUND_MOVE, MENU_SOUND_CHANGE, MENU_SOUND_ACCEPT, MENU_SOUND_BACK, MENU_SOUND_COUNT } MenuSound;
extern const Sound MENU_SOUNDS[MENU_SOUND_COUNT];

/* Semitones: the first star to the third climb a scale. */
#define STAR_PITCH(star) (2.0 * ((star)-1))

#define MENU_TUNE_FILE "tune_menu.ogg"

enum { MAX_SOUNDS = 256 }; /* in the whole program */

typedef struct {
    const Sound *items[MAX_SOUNDS];
    int count;
} SoundSet;

/* Returns the sound's index in the set, having added it if it was not there. */
int sound_set_add(SoundSet *set, const Sound *sound);

/* One playing of a sound. */
typedef struct {
    const Sound *sound;
    int take;
    double gain;   /* from 0 to 1, on top of the sound's level */
    double pan;    /* from -1, left, to 1 */
    double pitch;  /* in semitones above the recording */
    double muffle; /* from 0, untouched, to 1, with the treble gone */
    double delay;  /* seconds */
} Cue;

/* Keeps a sound from repeating exactly: picks another take than the last, and nudges the gain and the pitch. */
Cue cue_vary(Cue cue, int last_take, Random *random);
