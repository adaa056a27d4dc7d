/* The instruments that keep time. */
#include "instruments.h"

static void add_skin(Clip clip, double hz, double drop, double decay, double gain)
{
    add_tone(clip, (Tone){.hz = hz,
                          .gain = gain,
                          .attack = 0.0005,
                          .decay = decay,
                          .bend = drop,
                          .bend_decay = 0.022,
                          .hold = 2 * decay,
                          .release = decay});
}

void play_kick(Clip clip, Random *random, Note note)
{
    add_skin(clip, 52, 24, 0.1, note.force);
    add_hiss(clip, random, (Hiss){.hz = 2500, .q = 0.6, .decay = 0.003, .gain = 0.12 * note.force});
}

void play_snare(Clip clip, Random *random, Note note)
{
    add_skin(clip, 185, 4, 0.04, 0.7 * note.force);
    add_skin(clip, 330, 2, 0.025, 0.35 * note.force);
    add_hiss(clip, random, (Hiss){.hz = 3200, .q = 0.4, .decay = 0.03 + 0.03 * note.force, .gain = 0.4 * note.force});
}

/* A snare in a big room whose door is then slammed. */
void play_gated_snare(Clip clip, Random *random, Note note)
{
    play_snare(clip, random, note);
    const Clip room = clip_new(0.26);
    add_hiss(room, random, (Hiss){.hz = 1900, .q = 0.35, .decay = 0.25, .gain = 0.2, .attack = 0.015});
    clip_fade_out(room, 0.06);
    clip_add(clip, room, note.force);
    clip_free(room);
}

void play_clap(Clip clip, Random *random, Note note)
{
    for (int hand = 0; hand < 4; hand++) {
        const Hiss slap = {.hz = 1500, .q = 0.8, .decay = hand < 3 ? 0.004 : 0.045, .gain = 0.4 * note.force};
        add_hiss(clip_from(clip, 0.008 * hand), random, slap);
    }
}

void play_side_stick(Clip clip, Random *random, Note note)
{
    static const Resonance WOOD[] = {{470, 0.014, 0.7}, {1180, 0.012, 0.6}, {1750, 0.011, 0.7}, {3100, 0.005, 0.3}};
    add_resonances(clip, random, WOOD, COUNT_OF(WOOD), note.force);
}

/* Harder strokes go to the lower drum. */
void play_tom(Clip clip, Random *random, Note note)
{
    add_skin(clip, lerp(190, 95, note.force), 8, 0.11, 1);
    add_hiss(clip, random, (Hiss){.hz = 1500, .q = 0.6, .decay = 0.01, .gain = 0.12});
}

/* A note held for more than a sixteenth opens it. */
void play_hat(Clip clip, Random *random, Note note)
{
    const double decay = note.seconds > 0.2 ? 0.09 : 0.016;
    add_hiss(clip, random, (Hiss){.hz = 9000, .q = 1.2, .decay = decay, .gain = 0.4 * note.force});
    add_plate(clip, random, (Plate){5200, 11000, 14, 1.3 * decay, 0.3 * note.force});
}

void play_shaker(Clip clip, Random *random, Note note)
{
    add_hiss(clip, random, (Hiss){.hz = 6500, .q = 1.3, .decay = 0.02, .gain = note.force, .attack = 0.012});
}

void play_crash(Clip clip, Random *random, Note note)
{
    add_hiss(clip, random,
             (Hiss){.hz = 7500, .q = 0.7, .decay = 0.4, .gain = 0.4 * note.force, .attack = 0.003, .to_hz = 5500});
    add_plate(clip, random, (Plate){2400, 10000, 40, 0.5, 0.25 * note.force});
}
