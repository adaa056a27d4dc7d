#include "spectator.h"

#include "filter.h"

enum { FORMANTS = 4, RETUNE_SAMPLES = 64 };

/* The resonances of a man's vocal tract, in Hz. */
static const double VOWELS[VOWEL_COUNT][FORMANTS] = {
    [VOWEL_EE] = {310, 2200, 2900, 3600}, [VOWEL_EH] = {560, 1800, 2500, 3500}, [VOWEL_AH] = {750, 1250, 2550, 3500},
    [VOWEL_AW] = {600, 900, 2450, 3400},  [VOWEL_OH] = {460, 830, 2400, 3300},  [VOWEL_OO] = {330, 780, 2300, 3300},
};

Throat throat_random(Random *random)
{
    const bool high = random_chance(random, 0.45);
    const double hz = (high ? 205 : 118) * random_between(random, 0.8, 1.25);
    return (Throat){hz, (high ? 1.16 : 1) * random_between(random, 0.92, 1.08)};
}

/* A buzz that is never quite steady, mixed with breath, through the vowel's resonances. */
void spectator_utter(Clip clip, Random *random, Throat throat, Utterance utterance)
{
    static const double SHARPNESS[FORMANTS] = {5, 8, 11, 12}, WEIGHTS[FORMANTS] = {1, -0.9, 0.6, -0.4};
    Filter formants[FORMANTS];
    for (int n = 0; n < FORMANTS; n++)
        formants[n] = filter_new(BAND_PASS, 1, SHARPNESS[n]);
    Filter softness = filter_new(LOW_PASS, lerp(1300, 5000, utterance.effort), 0.5);

    double phase = 0, hz = 0, wander = 0, tremor = 0;
    const int length = samples_in(utterance.seconds);
    for (int i = 0; i < length && i < clip.length; i++) {
        const double share = (double)i / length;
        if (i % RETUNE_SAMPLES == 0) {
            wander = 0.99 * wander + random_spread(random, 0.07);
            tremor = 0.6 * tremor + random_spread(random, 0.1 + 0.35 * utterance.effort);
            const double rising = lerp(utterance.start, utterance.peak, ease(share, 0, 0.22));
            hz = throat.hz * exp2((lerp(rising, utterance.end, square(ramp(share, 0.25, 1))) + wander + tremor) / 12);
            for (int n = 0; n < FORMANTS; n++) {
                const double centre = lerp(VOWELS[utterance.from][n], VOWELS[utterance.to][n], ease(share, 0, 0.5));
                filter_tune(&formants[n], centre * throat.tract * (n == 0 ? 1 + 0.15 * utterance.effort : 1));
            }
        }
        const double buzz = lerp(wave_step(WAVE_SAW, &phase, hz), random_between(random, -1.5, 1.5), utterance.breath);
        const double source = filter_step(&softness, buzz) * ease(share, 0, 0.13) * ease(share, 1, 0.35);
        for (int n = 0; n < FORMANTS; n++)
            clip.samples[i] += utterance.gain * WEIGHTS[n] * filter_step(&formants[n], source);
    }
}

/* Cupped hands sound low and flat ones high. */
void spectator_clap(Clip clip, Random *random, double seconds, double gain)
{
    const double hz = 750 * exp2(random_between(random, 0, 1.7)), interval = random_between(random, 0.19, 0.31);
    double at = 0;
    while (at < seconds) {
        const double force = gain * random_between(random, 0.6, 1) * lerp(1, 0.3, ease(at, seconds / 3, seconds));
        const double pitch = hz * random_between(random, 0.9, 1.1);
        add_hiss(clip_from(clip, at), random, (Hiss){.hz = pitch, .q = 1.8, .decay = 0.005, .gain = force});
        add_hiss(clip_from(clip, at), random, (Hiss){.hz = 3500, .q = 0.6, .decay = 0.002, .gain = 0.5 * force});
        at += interval * random_between(random, 0.9, 1.12);
    }
}

void spectator_whistle(Clip clip, Random *random, double gain)
{
    const double hz = random_between(random, 2100, 2900), seconds = random_between(random, 0.35, 0.7);
    double phase = 0, wander = 0;
    for (int i = 0; i < samples_in(seconds) && i < clip.length; i++) {
        const double share = seconds_at(i) / seconds;
        wander = 0.999 * wander + random_spread(random, 0.0003);
        const double pitch = hz * (lerp(0.7, 1, ease(share, 0, 0.25)) - 0.25 * ease(share, 0.65, 1.1) + wander);
        clip.samples[i] += gain * ease(share, 0, 0.15) * ease(share, 1, 0.7) * wave_step(WAVE_SINE, &phase, pitch);
    }
}
