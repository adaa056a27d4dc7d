/* The catalogue of sounds, shared by the game that plays them and the recipes that make them. A sound is one file,
 * holding its takes end to end, all of one length. */
#pragma once

#include "engine/match/ids.h"

enum { SAMPLE_RATE = 44100 };

typedef enum {
    SOUND_HALL_FLOOR,
    SOUND_HALL_WALL,
    SOUND_RIM,
    SOUND_BOARD,
    SOUND_POLE,
    SOUND_BASKETBALLS,
    SOUND_CATCH,
    SOUND_NET,
    SOUND_SWISH,
    SOUND_FROST,
    SOUND_SHOT,
    SOUND_PERFECT,
    SOUND_LAUNCHER,
    SOUND_IGNITE,

    SOUND_RACKET,
    SOUND_PLASTER,
    SOUND_GLASS,
    SOUND_SQUASH_FLOOR,
    SOUND_TIN,
    SOUND_BODY,
    SOUND_SWING,
    SOUND_SQUEAK,

    SOUND_PADDLE,
    SOUND_SMASH,
    SOUND_CHARGE,
    SOUND_PONG_WALL,
    SOUND_POST,
    SOUND_PONG_BALLS,
    SOUND_PONG_LAUNCH,
    SOUND_GOAL,

    SOUND_COUNTDOWN,
    SOUND_GO,
    SOUND_BUZZER,
    SOUND_POINT,
    SOUND_GAME,
    SOUND_FANFARE,
    SOUND_MENU_MOVE,
    SOUND_MENU_CHANGE,
    SOUND_MENU_ACCEPT,
    SOUND_MENU_BACK,

    SOUND_MURMUR,
    SOUND_GASP,
    SOUND_APPLAUSE,
    SOUND_CHEER,
    SOUND_ROAR,

    SOUND_BONK,
    SOUND_SLAM,
    SOUND_ROCK,
    SOUND_COUNT
} Sound;

/* Each bus has voices of its own, so that a busy one cannot silence another. */
typedef enum { BUS_PLAY, BUS_SIGNAL, BUS_CROWD, BUS_COUNT } Bus;

typedef struct {
    const char *file;
    int takes;
    Bus bus;
    int modes;     /* bit 1 << mode is set for each mode whose matches use it */
    double level;  /* its gain in the mix; every file peaks at about the same height */
    double detune; /* the share by which its pitch may wander; 0 for sounds that are notes */
} SoundInfo;

extern const SoundInfo SOUNDS[SOUND_COUNT];

/* One playing of a sound. */
typedef struct {
    Sound sound;
    int take;
    double gain;   /* from 0 to 1, on top of the sound's level */
    double pan;    /* from -1, left, to 1 */
    double pitch;  /* in semitones above the recording */
    double muffle; /* from 0, untouched, to 1, with the treble gone */
    double delay;  /* seconds */
} Cue;
