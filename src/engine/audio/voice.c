#include "engine/audio/voice.h"

#include "engine/base/scalar.h"

#include <stddef.h>

/* A fully muffled voice keeps what is below about 700 Hz. */
static const double MUFFLED_FOLLOW = 0.1;

Voice voice_start(Recording recording, Cue cue)
{
    const SoundInfo *info = &SOUNDS[cue.sound];
    const int frames = recording.frames / info->takes;
    const double speed = exp2(cue.pitch / 12), gain = cue.gain * info->level;
    /* Constant power, with each channel at 1 in the centre. */
    const double left = sqrt(1 - cue.pan), right = sqrt(1 + cue.pan);
    return (Voice){
        .take = {recording.samples + (ptrdiff_t)cue.take * frames * CHANNELS, frames},
        .position = -cue.delay * SAMPLE_RATE * speed,
        .speed = speed,
        .gains = {gain * left, gain * right},
        .follow = pow(MUFFLED_FOLLOW, cue.muffle),
    };
}

double voice_strength(const Voice *voice)
{
    if (voice->position >= voice->take.frames) return 0;
    const double remaining = 1 - ramp(voice->position, 0, voice->take.frames);
    return (voice->gains[0] + voice->gains[1]) * square(square(remaining));
}

void voice_play(Voice *voice, Block *sum)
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
                voice->last[channel] = lerp(voice->last[channel], level, voice->follow);
                sum->frames[i][channel] += voice->last[channel];
            }
        }
        voice->position += voice->speed;
        if (voice->loops && voice->position >= frames) voice->position -= frames;
    }
}
