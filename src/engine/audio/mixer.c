#include "engine/audio/mixer.h"

#include <assert.h>
#include <string.h>

static const int BUS_VOICES[BUS_COUNT] = {[BUS_PLAY] = MAX_VOICES, [BUS_SIGNAL] = 12, [BUS_CROWD] = 10};

static const double MUSIC_LEVEL = 0.45;

/* The crowd has a lower ceiling of its own, so that however wild it gets it leaves room for the ball. */
static const double CROWD_CEILING = 0.45;

/* The seconds that a slide over the whole range takes. */
static const double VOLUME_SLIDE = 0.02, CROWD_SLIDE = 0.2, MURMUR_SLIDE = 0.6;

static const double RESIDUE_DECAY = 0.99; /* each frame */

/* Squared, so that equal steps of the setting sound roughly equal. */
static double volume_gain(int volume)
{
    return square(ramp(volume, 0, 100));
}

void mixer_set_volumes(Mixer *mixer, Volumes volumes)
{
    mixer->master.goal = volume_gain(volumes.master);
    mixer->effects.goal = volume_gain(volumes.effects);
    mixer->music.goal = volume_gain(volumes.music) * MUSIC_LEVEL;
}

void mixer_play(Mixer *mixer, Recording recording, Cue cue)
{
    const Bus bus = SOUNDS[cue.sound].bus;
    Voice *voices = mixer->voices[bus], *faintest = voices;
    for (int i = 1; i < BUS_VOICES[bus]; i++)
        if (voice_strength(&voices[i]) < voice_strength(faintest)) faintest = &voices[i];

    if (voice_strength(faintest) > 0)
        for (int channel = 0; channel < CHANNELS; channel++)
            mixer->residue[bus][channel] += faintest->last[channel];
    *faintest = voice_start(recording, cue);
}

void mixer_change_crowd(Mixer *mixer, Recording murmur, double gain)
{
    mixer->crowd_leaving = true;
    mixer->murmuring.goal = gain;
    if (gain > 0 && !mixer->murmur.loops) {
        mixer->murmur = voice_start(murmur, (Cue){.sound = SOUND_MURMUR, .gain = 1});
        mixer->murmur.loops = true;
    }
}

static void add_sliding(Block *sum, const Block *source, Slider *slider, double seconds)
{
    const double from = slider->now;
    slider->now = fabs(slider->goal - from) * seconds <= BLOCK_SECONDS
                      ? slider->goal
                      : approach(from, slider->goal, BLOCK_SECONDS / seconds);
    block_add(sum, source, from, slider->now);
}

static void play_bus(Mixer *mixer, Bus bus, Block *sum)
{
    for (int i = 0; i < BUS_VOICES[bus]; i++)
        voice_play(&mixer->voices[bus][i], sum);

    for (int channel = 0; channel < CHANNELS; channel++) {
        double *residue = &mixer->residue[bus][channel];
        for (int i = 0; i < BLOCK_FRAMES && fabs(*residue) > 1 / FULL_SCALE; i++) {
            *residue *= RESIDUE_DECAY;
            sum->frames[i][channel] += *residue;
        }
    }
}

static Block play_crowd(Mixer *mixer)
{
    mixer->crowd.goal = mixer->crowd_held || mixer->crowd_leaving ? 0 : 1;
    if (mixer->crowd_leaving && mixer->crowd.now <= 0) {
        memset(mixer->voices[BUS_CROWD], 0, sizeof mixer->voices[BUS_CROWD]);
        mixer->murmuring.now = 0;
        mixer->crowd_leaving = false;
    }

    Block voices = {0}, murmur = {0}, crowd = {0};
    if (mixer->crowd.now > 0 || mixer->crowd.goal > 0) {
        play_bus(mixer, BUS_CROWD, &voices);
        voice_play(&mixer->murmur, &murmur);
        add_sliding(&voices, &murmur, &mixer->murmuring, MURMUR_SLIDE);
        add_sliding(&crowd, &voices, &mixer->crowd, CROWD_SLIDE);
    }
    limiter_step(&mixer->crowd_limiter, &crowd, CROWD_CEILING);
    return crowd;
}

static Block mix(Mixer *mixer, Block music)
{
    Block effects = play_crowd(mixer), sum = {0}, output = {0};
    play_bus(mixer, BUS_PLAY, &effects);
    play_bus(mixer, BUS_SIGNAL, &effects);
    add_sliding(&sum, &effects, &mixer->effects, VOLUME_SLIDE);

    fader_step(&mixer->fader, &music);
    add_sliding(&sum, &music, &mixer->music, VOLUME_SLIDE);

    limiter_step(&mixer->limiter, &sum, MIX_CEILING);
    add_sliding(&output, &sum, &mixer->master, VOLUME_SLIDE);
    return output;
}

void mixer_render(Mixer *mixer, int16_t samples[], int frames)
{
    assert(frames % BLOCK_FRAMES == 0);
    for (int first = 0; first < frames; first += BLOCK_FRAMES) {
        Block block;
        for (int i = 0; i < BLOCK_FRAMES; i++)
            for (int channel = 0; channel < CHANNELS; channel++)
                block.frames[i][channel] = samples[(first + i) * CHANNELS + channel] / FULL_SCALE;
        block = mix(mixer, block);
        for (int i = 0; i < BLOCK_FRAMES; i++)
            for (int channel = 0; channel < CHANNELS; channel++)
                samples[(first + i) * CHANNELS + channel] = (int16_t)(block.frames[i][channel] * FULL_SCALE);
    }
}
