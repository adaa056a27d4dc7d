#include "clip.h"

#include "filter.h"

#include "engine/base/scalar.h"

#include <stdlib.h>

int samples_in(double seconds)
{
    return (int)lround(seconds * SAMPLE_RATE);
}

double seconds_at(int sample)
{
    return (double)sample / SAMPLE_RATE;
}

double decibels(double level)
{
    return pow(10, level / 20);
}

Clip clip_new(double seconds)
{
    const int length = samples_in(seconds);
    const Clip clip = {calloc((size_t)length, sizeof(double)), length};
    if (!clip.samples) abort();
    return clip;
}

void clip_free(Clip clip)
{
    free(clip.samples);
}

Clip clip_from(Clip clip, double seconds)
{
    const int first = (int)clamp(samples_in(seconds), 0, clip.length);
    return (Clip){clip.samples + first, clip.length - first};
}

void clip_add(Clip clip, Clip source, double gain)
{
    for (int i = 0; i < clip.length && i < source.length; i++)
        clip.samples[i] += gain * source.samples[i];
}

void clip_scale(Clip clip, double gain)
{
    for (int i = 0; i < clip.length; i++)
        clip.samples[i] *= gain;
}

double clip_peak(Clip clip)
{
    double peak = 0;
    for (int i = 0; i < clip.length; i++)
        peak = max(peak, fabs(clip.samples[i]));
    return peak;
}

double clip_loudness(Clip clip)
{
    const int window = samples_in(0.4);
    Filter entering = filter_new(HIGH_PASS, 70, 0.5), leaving = entering;
    double energy = 0, most = 0;
    for (int i = 0; i < clip.length; i++) {
        energy += square(filter_step(&entering, clip.samples[i]));
        if (i >= window) energy -= square(filter_step(&leaving, clip.samples[i - window]));
        most = max(most, energy);
    }
    return sqrt(most / window);
}

void clip_saturate(Clip clip, double drive)
{
    const double gain = drive / clip_peak(clip);
    for (int i = 0; i < clip.length; i++)
        clip.samples[i] = tanh(gain * clip.samples[i]) / tanh(drive);
}

void clip_fade_out(Clip clip, double seconds)
{
    for (int i = 0; i < clip.length; i++)
        clip.samples[i] *= ease(seconds_at(clip.length - 1 - i), 0, seconds);
}

Clip clip_loop(Clip clip, double seconds)
{
    const Clip lap = {clip.samples, samples_in(seconds)};
    clip_add(lap, clip_from(clip, seconds), 1);
    return lap;
}

Stereo stereo_new(double seconds)
{
    return (Stereo){clip_new(seconds), clip_new(seconds)};
}

void stereo_free(Stereo stereo)
{
    clip_free(stereo.left);
    clip_free(stereo.right);
}

void stereo_add(Stereo stereo, Clip source, double gain, double pan)
{
    clip_add(stereo.left, source, gain * sqrt(1 - pan));
    clip_add(stereo.right, source, gain * sqrt(1 + pan));
}
