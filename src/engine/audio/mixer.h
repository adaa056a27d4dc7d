/* Sums the voices and the music into a signal that cannot clip. SDL2_mixer's own channels would clamp as they sum, and
 * cannot change pitch. It knows no device and no threads: its owner locks it, and owns the recordings. A zeroed Mixer
 * is ready, at volume 0 and with the music muted. */
#pragma once

#include "engine/audio/audio.h"

enum { CHANNELS = 2, BLOCK_FRAMES = 64, MAX_VOICES = 48, FADER_BLOCKS = SAMPLE_RATE / 4 / BLOCK_FRAMES };

#define FULL_SCALE 32768.0 /* of a 16-bit sample */
#define MIX_CEILING 0.89   /* no sample leaves above this share of full scale */

/* Sound is mixed in short stereo blocks, where 1 is full scale and a sum may go beyond it. */
typedef struct {
    double frames[BLOCK_FRAMES][CHANNELS];
} Block;

/* Interleaved stereo, with all of a sound's takes. */
typedef struct {
    const int16_t *samples;
    int frames;
} Recording;

/* One take as it plays. */
typedef struct {
    Recording take;
    bool loops;
    double position; /* in frames; negative while it waits to begin */
    double speed;
    double gains[CHANNELS];
    double low_pass;       /* the share of the way that its filter moves toward each sample */
    double last[CHANNELS]; /* that filter's output */
} Voice;

/* Lets a tune be stopped at once and still fade out. It delays the music by a quarter of a second, so there is always
 * that much left to fade. */
typedef struct {
    Block delayed[FADER_BLOCKS];
    int oldest;
    bool open;
    double gain; /* on the music coming in */
} Fader;

/* A look-ahead limiter. It runs one block late, and so can turn the gain down smoothly before a peak arrives. */
typedef struct {
    Block held;
    double held_cut; /* the share that must be taken from the held block */
    double cut;      /* the share being taken now */
} Limiter;

/* A slow compressor. It turns the effects down while they have been busy for seconds, so that a crowded game is no
 * louder than a sparse one. */
typedef struct {
    double threshold; /* the RMS level that it holds them to; 0 is off */
    double power;     /* their mean square of late */
    double cut;       /* the share being taken now */
} Compressor;

/* A gain that slides to its goal, as a jump would click. */
typedef struct {
    double now, goal;
} Slider;

typedef struct {
    Voice voices[BUS_COUNT][MAX_VOICES];
    double residue[BUS_COUNT][CHANNELS]; /* the last samples of voices that were cut off, dying away */
    Voice murmur;
    const Sound *murmur_sound;
    Slider master, effects, music, murmur_gain, crowd;
    Slider swell; /* the share that is added to the music */
    bool crowd_muted, crowd_leaving;
    Fader fader;
    Compressor compressor;
    Limiter crowd_limiter, limiter;
} Mixer;

void mixer_set_volumes(Mixer *mixer, Volumes volumes);

/* Raises the music, or lets it back down. */
void mixer_set_tense(Mixer *mixer, bool tense);

/* If the sound's bus is full, its faintest voice gives way. */
void mixer_play(Mixer *mixer, Recording recording, Cue cue);

/* Fades the music and the crowd out, or back in. */
void mixer_set_muted(Mixer *mixer, bool muted);

/* Fades out the crowd, with whatever it was shouting, then fades in its murmur at a gain that may be 0. */
void mixer_change_crowd(Mixer *mixer, const Sound *sound, Recording murmur, double gain);

/* `samples` is interleaved stereo, a whole number of blocks long. It holds the music, and is replaced by the mix. */
void mixer_render(Mixer *mixer, int16_t samples[], int frames);
