#include "room.h"

#include "filter.h"

#include "engine/base/scalar.h"

enum { LINES = 8 };

static const double SPEED_OF_SOUND = 343;

/* Smears each click into a dense burst, through all-pass filters that leave the spectrum flat. */
static void diffuse(Clip clip, Ear ear)
{
    static const double DELAYS[] = {0.0017, 0.0029, 0.0053, 0.0083, 0.0127};
    const double feedback = 0.62;
    for (int stage = 0; stage < COUNT_OF(DELAYS); stage++) {
        const Clip line = clip_new(DELAYS[stage] * (ear == EAR_LEFT ? 1 : 1.13));
        for (int i = 0; i < clip.length; i++) {
            double *slot = &line.samples[i % line.length];
            const double stored = clip.samples[i] + feedback * *slot;
            clip.samples[i] = *slot - feedback * stored;
            *slot = stored;
        }
        clip_free(line);
    }
}

/* A feedback delay network: eight paths of unrelated lengths, each scattered into all the others by a reflection
 * about their mean, which neither gains nor loses energy. */
void room_reverberate(Clip clip, Room room, Ear ear)
{
    static const double PATHS[LINES] = {0.53, 0.67, 0.79, 0.97, 1.13, 1.31, 1.57, 1.81};
    if (room.wet <= 0) return;

    const Clip input = clip_new(seconds_at(clip.length));
    clip_add(input, clip, 1);
    filter_clip(input, HIGH_PASS, 130, 0.6);
    diffuse(input, ear);

    Clip lines[LINES];
    double losses[LINES], dulled[LINES] = {0};
    for (int n = 0; n < LINES; n++) {
        const double delay = PATHS[n] * room.metres / SPEED_OF_SOUND * (ear == EAR_LEFT ? 1 : 1.07);
        lines[n] = clip_new(delay);
        losses[n] = decibels(-60 * delay / room.seconds);
    }
    const double follow = 1 - exp(-2 * PI * room.treble_hz / SAMPLE_RATE);
    const double wet = room.wet * sqrt((1 - square(losses[LINES / 2])) / LINES);

    for (int i = 0; i < clip.length; i++) {
        double mean = 0;
        for (int n = 0; n < LINES; n++) {
            dulled[n] = lerp(dulled[n], lines[n].samples[i % lines[n].length], follow);
            mean += losses[n] * dulled[n] / LINES;
            clip.samples[i] += (n % 2 ? -wet : wet) * dulled[n];
        }
        for (int n = 0; n < LINES; n++)
            lines[n].samples[i % lines[n].length] =
                (n & 2 ? -1 : 1) * input.samples[i] + losses[(n + 3) % LINES] * dulled[(n + 3) % LINES] - 2 * mean;
    }
    for (int n = 0; n < LINES; n++)
        clip_free(lines[n]);
    clip_free(input);
}

void room_echo(Clip clip, double seconds, double feedback)
{
    const int delay = samples_in(seconds);
    Filter dull = filter_new(LOW_PASS, 3200, 0.6);
    for (int i = delay; i < clip.length; i++)
        clip.samples[i] += feedback * filter_step(&dull, clip.samples[i - delay]);
}
