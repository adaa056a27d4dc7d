#include "engine/audio/mixer.h"

#include <assert.h>
#include <string.h>

#define BLOCK_SECONDS ((double)BLOCK_FRAMES / SAMPLE_RATE)

static const int BUS_VOICES[BUS_COUNT] = {[BUS_PLAY] = MAX_VOICES, [BUS_SIGNAL] = 12, [BUS_CROWD] = 10};

static const double MUSIC_LEVEL = 1.3;

/* The music's gain at match point, and the seconds that it takes to rise by 1. */
static const double TENSE_MUSIC = 1.7, TENSION_SLIDE = 2;

/* The crowd has a lower ceiling of its own, so that however wild it gets it leaves room for the ball. */
static const double CROWD_CEILING = 0.45;

/* The seconds that a slide over the whole range takes. */
static const double VOLUME_SLIDE = 0.02, CROWD_SLIDE = 0.2, MURMUR_SLIDE = 0.6, MUSIC_SLIDE = 0.08,
                    LIMITER_RELEASE = 0.5;

static const double RESIDUE_DECAY = 0.99; /* each frame */

/* Adds `source`, with a gain that slides from `from` to `to` over the block. */
static void block_add(Block *sum, const Block *source, double from, double to)
{
    for (int i = 0; i < BLOCK_FRAMES; i++) {
        const double gain = from + (to - from) * (i + 1) / BLOCK_FRAMES;
        for (int channel = 0; channel < CHANNELS; channel++)
            sum->frames[i][channel] += gain * source->frames[i][channel];
    }
}

/* A fully muffled voice keeps what is below about 700 Hz. */
static const double MUFFLED_LOW_PASS = 0.1;

static Voice voice_start(Recording recording, Cue cue)
{
    assert(cue.take >= 0 && cue.take < cue.sound->takes && fabs(cue.pan) <= 1);
    const int frames = recording.frames / cue.sound->takes;
    const double speed = exp2(cue.pitch / 12), gain = cue.gain * cue.sound->level;
    /* Constant power, with each channel at 1 in the centre. */
    const double left = sqrt(1 - cue.pan), right = sqrt(1 + cue.pan);
    return (Voice){
        .take = {recording.samples + (ptrdiff_t)cue.take * frames * CHANNELS, frames},
        .position = -cue.delay * SAMPLE_RATE * speed,
        .speed = speed,
        .gains = {gain * left, gain * right},
        .low_pass = pow(MUFFLED_LOW_PASS, cue.muffle),
    };
}

/* A guess at how loud it still is, for choosing which voice to steal; 0 once it has ended. */
static double voice_strength(const Voice *voice)
{
    if (voice->position >= voice->take.frames) return 0;
    const double remaining = 1 - ramp(voice->position, 0, voice->take.frames);
    return (voice->gains[0] + voice->gains[1]) * square(square(remaining));
}

/* Adds its next block to `sum`. */
static void voice_play(Voice *voice, Block *sum)
{
    const int frames = voice->take.frames;
    for (int i = 0; i < BLOCK_FRAMES && voice->position < frames; i++) {
        if (voice->position >= 0) {
            const int whole = (int)voice->position, next = whole + 1 < frames ? whole + 1 : 0;
            for (int channel = 0; channel < CHANNELS; channel++) {
                const double sample = lerp(voice->take.samples[whole * CHANNELS + channel],
                                           voice->take.samples[next * CHANNELS + channel], voice->position - whole);
                /* The tiny offset keeps silence from decaying into subnormal numbers, which are slow. */
                const double level = voice->gains[channel] * sample / FULL_SCALE + 1e-20;
                voice->last[channel] = lerp(voice->last[channel], level, voice->low_pass);
                sum->frames[i][channel] += voice->last[channel];
            }
        }
        voice->position += voice->speed;
        if (voice->loops && voice->position >= frames) voice->position -= frames;
    }
}

/* Swaps the newest block of music for the one that is due. */
static void fader_step(Fader *fader, Block *block)
{
    const double gain = fader->open ? approach(fader->gain, 1, BLOCK_SECONDS / MUSIC_SLIDE) : 0;
    Block newest = {0};
    block_add(&newest, block, fader->gain, gain);
    fader->gain = gain;

    *block = fader->delayed[fader->oldest];
    fader->delayed[fader->oldest] = newest;
    fader->oldest = (fader->oldest + 1) % FADER_BLOCKS;
}

/* Replaces the block with the one before it, limited. */
static void limiter_step(Limiter *limiter, Block *block, double ceiling)
{
    double peak = ceiling;
    for (int i = 0; i < BLOCK_FRAMES; i++)
        for (int channel = 0; channel < CHANNELS; channel++)
            peak = max(peak, fabs(block->frames[i][channel]));
    const double needed = 1 - ceiling / peak;

    /* Both ends of the slide cut enough for the held block, so every sample between them does too. */
    const double cut = max(limiter->cut - BLOCK_SECONDS / LIMITER_RELEASE, max(limiter->held_cut, needed));
    Block limited = {0};
    block_add(&limited, &limiter->held, 1 - limiter->cut, 1 - cut);

    *limiter = (Limiter){.held = *block, .held_cut = needed, .cut = cut};
    *block = limited;
}

static Block compressor_step(Compressor *compressor, const Block *block)
{
    static const double MEMORY = 5, DEEPEST_CUT = 0.7; /* seconds, and a share */
    double power = 1e-20;
    for (int i = 0; i < BLOCK_FRAMES; i++)
        for (int channel = 0; channel < CHANNELS; channel++)
            power += square(block->frames[i][channel]) / (BLOCK_FRAMES * CHANNELS);
    compressor->power = lerp(compressor->power, power, BLOCK_SECONDS / MEMORY);

    const double before = compressor->cut;
    if (compressor->threshold > 0)
        compressor->cut = clamp(1 - compressor->threshold / sqrt(compressor->power), 0, DEEPEST_CUT);
    Block compressed = {0};
    block_add(&compressed, block, 1 - before, 1 - compressor->cut);
    return compressed;
}

void mixer_set_muted(Mixer *mixer, bool muted)
{
    Fader *fader = &mixer->fader;
    mixer->crowd_muted = muted;
    fader->open = !muted;
    if (!muted) return;
    for (int age = 0; age < FADER_BLOCKS; age++) {
        Block *block = &fader->delayed[(fader->oldest + age) % FADER_BLOCKS];
        Block faded = {0};
        block_add(&faded, block, ease(age, FADER_BLOCKS, 0), ease(age + 1, FADER_BLOCKS, 0));
        *block = faded;
    }
    fader->gain = 0;
}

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

void mixer_set_tense(Mixer *mixer, bool tense)
{
    mixer->swell.goal = tense ? TENSE_MUSIC - 1 : 0;
}

void mixer_play(Mixer *mixer, Recording recording, Cue cue)
{
    const Bus bus = cue.sound->bus;
    Voice *voices = mixer->voices[bus], *faintest = voices;
    for (int i = 1; i < BUS_VOICES[bus]; i++)
        if (voice_strength(&voices[i]) < voice_strength(faintest)) faintest = &voices[i];

    if (voice_strength(faintest) > 0)
        for (int channel = 0; channel < CHANNELS; channel++)
            mixer->residue[bus][channel] += faintest->last[channel];
    *faintest = voice_start(recording, cue);
}

void mixer_change_crowd(Mixer *mixer, const Sound *sound, Recording murmur, double gain)
{
    mixer->crowd_leaving = true;
    mixer->murmur_gain.goal = gain;
    if (gain > 0 && mixer->murmur_sound != sound) {
        mixer->murmur_sound = sound;
        mixer->murmur_gain.now = 0;
        mixer->murmur = voice_start(murmur, (Cue){.sound = sound, .gain = 1});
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
    mixer->crowd.goal = mixer->crowd_muted || mixer->crowd_leaving ? 0 : 1;
    if (mixer->crowd_leaving && mixer->crowd.now <= 0) {
        memset(mixer->voices[BUS_CROWD], 0, sizeof mixer->voices[BUS_CROWD]);
        mixer->murmur_gain.now = 0;
        mixer->crowd_leaving = false;
    }

    Block voices = {0}, murmur = {0}, crowd = {0};
    if (mixer->crowd.now > 0 || mixer->crowd.goal > 0) {
        play_bus(mixer, BUS_CROWD, &voices);
        voice_play(&mixer->murmur, &murmur);
        add_sliding(&voices, &murmur, &mixer->murmur_gain, MURMUR_SLIDE);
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
    effects = compressor_step(&mixer->compressor, &effects);
    add_sliding(&sum, &effects, &mixer->effects, VOLUME_SLIDE);

    fader_step(&mixer->fader, &music);
    const Block calm = music;
    add_sliding(&music, &calm, &mixer->swell, TENSION_SLIDE);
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
