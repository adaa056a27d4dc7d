#include "synth.h"

#include "filter.h"

/* After this many decays a sound is 80 dB down. */
static const double DECAYS_TO_SILENCE = 9.2;

static const double VIBRATO_HZ = 5.4;

/* The polynomial that turns a saw's jump into a band-limited step. */
static double saw(double phase, double step)
{
    const double edge = phase < step ? square(1 - phase / step) : -square(max(0, 1 - (1 - phase) / step));
    return 2 * phase - 1 + edge;
}

double wave_step(Wave wave, double *phase, double hz)
{
    const double step = hz / SAMPLE_RATE, now = *phase;
    *phase = now + step - floor(now + step);
    if (wave == WAVE_SINE) return sin(2 * PI * now);
    return wave == WAVE_SAW ? saw(now, step) : saw(now, step) - saw(now < 0.5 ? now + 0.5 : now - 0.5, step);
}

double note_hz(double note)
{
    return 440 * exp2((note - 69) / 12);
}

static double fall(double time, double decay)
{
    return decay > 0 && time > 0 ? exp(-time / decay) : 1;
}

static double rise(double time, double attack)
{
    return attack > 0 ? ease(time, 0, attack) : 1;
}

static double pitch_at(const Tone *tone, double time)
{
    double semitones = tone->bend * fall(time, tone->bend_decay);
    if (tone->vibrato > 0) semitones += tone->vibrato * ease(time, 0.12, 0.45) * sin(2 * PI * VIBRATO_HZ * time);
    return tone->hz * exp2(semitones / 12);
}

void add_tone(Clip clip, Tone tone)
{
    Filter filter = filter_new(LOW_PASS, tone.cutoff, 0.7 + tone.resonance);
    double modulator = 0;
    for (int i = 0; i < clip.length; i++) {
        const double time = seconds_at(i), brightness = fall(time, tone.bright_decay);
        const double level = fall(time - tone.attack, tone.decay) * fall(time - tone.hold, tone.release);
        if (level < exp(-DECAYS_TO_SILENCE)) break;

        const double hz = pitch_at(&tone, time);
        const double angle = 2 * PI * tone.phase;
        double sample = wave_step(tone.wave, &tone.phase, hz);
        if (tone.fm > 0)
            sample = sin(angle + tone.fm * brightness * wave_step(WAVE_SINE, &modulator, hz * tone.fm_ratio));
        if (tone.cutoff > 0) {
            filter_tune(&filter, tone.cutoff + tone.sweep * brightness);
            sample = filter_step(&filter, sample);
        }
        clip.samples[i] += tone.gain * rise(time, tone.attack) * level * sample;
    }
}

void add_hiss(Clip clip, Random *random, Hiss hiss)
{
    /* Two bands in a row, as one alone lets too much treble by. */
    Filter first = filter_new(BAND_PASS, hiss.hz, hiss.q), second = first;
    const int length = samples_in(hiss.attack + DECAYS_TO_SILENCE * hiss.decay);
    for (int i = 0; i < length && i < clip.length; i++) {
        const double time = seconds_at(i);
        double hz = hiss.hz;
        if (hiss.to_hz > 0) {
            hz *= pow(hiss.to_hz / hiss.hz, ramp(time, 0, hiss.attack + 2 * hiss.decay));
            filter_tune(&first, hz);
            second.warp = first.warp;
        }
        /* Uniform noise has a power of 1/3, of which the bands keep a stretch (pi / 4) hz / q wide. */
        const double make_up = sqrt(3 * (SAMPLE_RATE / 2.0) / (PI / 4 * hz / hiss.q));
        const double noise = filter_step(&second, filter_step(&first, random_between(random, -1, 1)));
        clip.samples[i] += hiss.gain * make_up * rise(time, hiss.attack) * fall(time - hiss.attack, hiss.decay) * noise;
    }
}

void add_resonances(Clip clip, Random *random, const Resonance resonances[], int count, double gain)
{
    for (int i = 0; i < count; i++) {
        const double share = random_between(random, 0.6, 1.2);
        const double hz = resonances[i].hz * random_between(random, 0.994, 1.006);
        const double sign = i % 2 ? -1 : 1; /* or they would all peak together */
        add_tone(clip,
                 (Tone){.hz = hz, .gain = sign * gain * share * resonances[i].gain, .decay = resonances[i].decay});
    }
}

void add_plate(Clip clip, Random *random, Plate plate)
{
    for (int i = 0; i < plate.count; i++) {
        /* The golden ratio spaces them unevenly, and in the same way on every take. */
        const double place = (i + fmod(i * i * 0.618034, 1)) / plate.count;
        const double ratio = pow(plate.high_hz / plate.low_hz, place);
        const double gain = plate.gain * random_between(random, -1.5, 1.5) / sqrt(plate.count);
        add_tone(clip, (Tone){.hz = plate.low_hz * ratio, .gain = gain, .decay = plate.decay / pow(ratio, 0.4)});
    }
}
