/* The instruments that play pitches. */
#include "instruments.h"

/* `tone`, sounding at the note's pitch and force for as long as it is held. */
static Tone keyed(Note note, Tone tone)
{
    tone.hz = note_hz(note.pitch);
    tone.gain *= note.force;
    tone.hold = note.seconds;
    return tone;
}

/* Three of a tone, `spread` semitones apart and out of step, which thickens it. */
static void add_unison(Clip clip, Random *random, Tone tone, double spread)
{
    const double hz = tone.hz;
    for (int voice = -1; voice <= 1; voice++) {
        tone.hz = hz * exp2(voice * spread * random_between(random, 0.7, 1.3) / 12);
        tone.phase = random_between(random, 0, 1);
        add_tone(clip, tone);
    }
}

static void add_bass(Clip clip, Note note, Tone string)
{
    add_tone(clip, keyed(note, string));
    /* A saw's fundamental is an upside-down sine, so this one is too, or they would cancel. */
    add_tone(clip,
             keyed(note, (Tone){.gain = -0.6, .attack = 0.004, .decay = string.decay, .release = string.release}));
}

void play_finger_bass(Clip clip, Random *random, Note note)
{
    const double sweep = random_between(random, 1100, 1700) * note.force;
    add_bass(clip, note,
             (Tone){WAVE_SAW, .gain = 1, .attack = 0.003, .decay = 0.7, .release = 0.015, .cutoff = 320, .sweep = sweep,
                    .bright_decay = 0.07, .resonance = 1.2});
}

void play_upright_bass(Clip clip, Random *random, Note note)
{
    add_bass(clip, note,
             (Tone){WAVE_SAW, .gain = 1, .attack = 0.007, .decay = 0.45, .release = 0.04, .cutoff = 230, .sweep = 550,
                    .bright_decay = 0.09});
    add_hiss(clip, random, (Hiss){.hz = 500, .q = 1, .decay = 0.008, .gain = 0.06 * note.force, .attack = 0.002});
}

void play_synth_bass(Clip clip, Random *random, Note note)
{
    const double sweep = random_between(random, 1900, 2300) * note.force;
    add_bass(clip, note,
             (Tone){WAVE_SAW, .gain = 1.3, .attack = 0.002, .decay = 0.3, .release = 0.012, .cutoff = 300,
                    .sweep = sweep, .bright_decay = 0.045, .resonance = 0.6});
}

/* A tine that barks when it is struck hard. */
void play_electric_piano(Clip clip, Random *random, Note note)
{
    const double bark = random_between(random, 1.5, 2) * note.force;
    add_tone(clip, keyed(note, (Tone){.gain = 1,
                                      .attack = 0.002,
                                      .decay = 1.1,
                                      .release = 0.06,
                                      .fm = bark,
                                      .fm_ratio = 1,
                                      .bright_decay = 0.6}));
    add_tone(clip, (Tone){.hz = 7.1 * note_hz(note.pitch), .gain = 0.08 * note.force, .attack = 0.001, .decay = 0.05});
}

void play_clavinet(Clip clip, Random *random, Note note)
{
    const double sweep = random_between(random, 2200, 3600) * note.force;
    add_tone(clip, keyed(note, (Tone){WAVE_SQUARE, .gain = 1, .attack = 0.002, .decay = 0.12, .release = 0.01,
                                      .cutoff = 700, .sweep = sweep, .bright_decay = 0.05, .resonance = 2.5}));
}

/* A string plucked a share p of the way along has harmonics of sin(n pi p) / n^2, and the high ones die first. The
 * body favours those a little, hence the lower power. */
void play_guitar(Clip clip, Random *random, Note note)
{
    const double place = random_between(random, 0.14, 0.2);
    const Clip plucked = clip_from(clip, random_between(random, 0, 0.012));
    for (int n = 1; n <= 11; n++) {
        const Note harmonic = {note.pitch + 12 * log2(n), note.seconds, note.force};
        add_tone(plucked, keyed(harmonic, (Tone){.gain = sin(n * PI * place) / pow(n, 1.4),
                                                 .attack = 0.002,
                                                 .decay = 0.8 / pow(n, 0.9),
                                                 .release = 0.04}));
    }
}

void play_pad(Clip clip, Random *random, Note note)
{
    add_unison(clip, random,
               keyed(note, (Tone){WAVE_SAW, .gain = 1, .attack = 0.2, .release = 0.16, .cutoff = 2300, .sweep = -1400,
                                  .bright_decay = 0.7}),
               0.11);
}

void play_pluck(Clip clip, Random *random, Note note)
{
    const double sweep = random_between(random, 3500, 5000) * note.force;
    add_tone(clip, keyed(note, (Tone){WAVE_SAW, .gain = 1, .attack = 0.002, .decay = 0.13, .release = 0.04,
                                      .cutoff = 800, .sweep = sweep, .bright_decay = 0.05, .resonance = 0.8}));
}

/* The lips scoop up to the note. */
void play_brass(Clip clip, Random *random, Note note)
{
    add_unison(clip, random,
               keyed(note, (Tone){WAVE_SAW, .gain = 0.5, .attack = 0.018, .decay = 1.6, .release = 0.04, .bend = -0.7,
                                  .bend_decay = 0.025, .vibrato = 0.12, .cutoff = 1900, .sweep = 2600 * note.force,
                                  .bright_decay = 0.13, .resonance = 0.3}),
               0.07);
}

void play_whistle(Clip clip, Random *random, Note note)
{
    const double scoop = random_between(random, -1.8, -0.8);
    add_tone(clip, keyed(note, (Tone){.gain = 1,
                                      .attack = 0.025,
                                      .decay = 2.5,
                                      .release = 0.05,
                                      .bend = scoop,
                                      .bend_decay = 0.035,
                                      .vibrato = 0.25,
                                      .fm = 0.6,
                                      .fm_ratio = 1}));
}

void play_saw_lead(Clip clip, Random *random, Note note)
{
    Tone tone = keyed(note, (Tone){WAVE_SAW, .gain = 0.5, .attack = 0.008, .decay = 2, .release = 0.06, .vibrato = 0.18,
                                   .cutoff = 2600, .sweep = 2600, .bright_decay = 0.2, .resonance = 0.4});
    add_unison(clip, random, tone, 0.09);
    tone.wave = WAVE_SQUARE;
    tone.hz /= 2;
    tone.gain /= 2;
    add_tone(clip, tone);
}

/* Its bars are cut so that their overtones fall at four and ten times the note. */
void play_vibraphone(Clip clip, Random *random, Note note)
{
    const double hz = note_hz(note.pitch);
    const Resonance overtones[] = {{4 * hz, 0.14, 0.25}, {10 * hz, 0.025, 0.06}};
    add_tone(clip, keyed(note, (Tone){.gain = 1, .attack = 0.002, .decay = 0.8, .release = 0.14}));
    add_resonances(clip, random, overtones, COUNT_OF(overtones), square(note.force));
}

void play_bell(Clip clip, Random *random, Note note)
{
    const double depth = random_between(random, 0.9, 1.2);
    add_tone(clip, keyed(note, (Tone){.gain = 1,
                                      .attack = 0.001,
                                      .decay = 0.35,
                                      .release = 0.12,
                                      .fm = depth,
                                      .fm_ratio = 4,
                                      .bright_decay = 0.09}));
}
