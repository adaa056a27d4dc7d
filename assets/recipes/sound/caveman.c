/* The sounds of caveman basketball, in the open air among rocks. */
#include "recipe.h"

static const Room CANYON = {.metres = 30, .seconds = 0.8, .treble_hz = 3500, .wet = 0.16};

static void add_thud(Clip clip, double hz, double decay, double gain)
{
    add_tone(clip, (Tone){.hz = hz, .gain = gain, .attack = 0.001, .decay = decay, .bend = 20, .bend_decay = 0.025});
}

/* A coconut, and a spring. */
static void bonk(Clip take, Random *random)
{
    static const Resonance SHELL[] = {{410, 0.05, 1}, {930, 0.03, 0.7}, {1620, 0.015, 0.4}};
    const double hz = random_between(random, 210, 270);
    add_resonances(take, random, SHELL, COUNT_OF(SHELL), 1);
    add_thud(take, 90, 0.06, 0.9);
    add_hiss(take, random, (Hiss){.hz = 2200, .q = 0.7, .decay = 0.008, .gain = 0.3});
    add_tone(
        clip_from(take, 0.05),
        (Tone){.hz = hz, .gain = 0.3, .attack = 0.01, .decay = 0.13, .bend = 12, .bend_decay = 0.12, .vibrato = 3});
}

/* The ring is pulled down, and its bones clatter. */
static void slam(Clip take, Random *random)
{
    add_thud(take, 52, 0.16, 2);
    add_hiss(take, random, (Hiss){.hz = 1500, .q = 0.6, .decay = 0.03, .gain = 0.5, .to_hz = 400});
    for (int knock = 0; knock < 6; knock++)
        add_plate(clip_from(take, 0.065 * knock), random, (Plate){500, 2600, 7, 0.02, 0.8 * exp(-0.45 * knock)});
}

static void rock_crash(Clip take, Random *random)
{
    add_thud(take, 44, 0.2, 1.6);
    add_hiss(take, random, (Hiss){.hz = 900, .q = 0.6, .decay = 0.16, .gain = 0.55, .attack = 0.002, .to_hz = 140});
    for (int chip = 0; chip < 9; chip++)
        add_plate(clip_from(take, random_between(random, 0.04, 0.45)), random, (Plate){1200, 4200, 4, 0.008, 0.2});
}

/* A slab cracks, and its shards ring as they fly and land. */
static void shatter(Clip take, Random *random)
{
    add_thud(take, 70, 0.09, 1.2);
    add_hiss(take, random, (Hiss){.hz = 5200, .q = 0.5, .decay = 0.14, .gain = 0.8, .to_hz = 2200});
    for (int shard = 0; shard < 28; shard++) {
        const double start = shard < 14 ? random_between(random, 0, 0.25) : random_between(random, 0.75, 1.25);
        add_plate(clip_from(take, start), random, (Plate){1800, 7500, 5, 0.045, 0.55 * exp(-start)});
    }
}

/* The shards click home, each higher than the last. */
static void mend(Clip take, Random *random)
{
    for (int shard = 0; shard < 9; shard++) {
        const double hz = 900 * pow(1.15, shard);
        add_plate(clip_from(take, 0.7 * sqrt(shard / 8.0)), random, (Plate){hz, 2 * hz, 3, 0.03, 0.3 + 0.05 * shard});
    }
}

/* A stamp, and a rush of air that rises with the dunker. */
static void leap(Clip take, Random *random)
{
    add_thud(take, 75, 0.05, 1);
    add_hiss(take, random, (Hiss){.hz = 350, .q = 2.5, .decay = 0.16, .gain = 0.9, .attack = 0.25, .to_hz = 3200});
}

/* The shell cracks, and something inside it chirps. */
static void hatch(Clip take, Random *random)
{
    for (int crack = 0; crack < 3; crack++)
        add_plate(clip_from(take, 0.035 * crack), random, (Plate){1500, 5000, 4, 0.007, 0.7});
    for (int chirp = 0; chirp < 2; chirp++)
        add_tone(clip_from(take, 0.16 + 0.12 * chirp), (Tone){.hz = random_between(random, 1700, 2100),
                                                              .gain = 0.3,
                                                              .attack = 0.008,
                                                              .decay = 0.035,
                                                              .bend = -7,
                                                              .bend_decay = 0.03});
}

const Recipe CAVEMAN_RECIPES[] = {
    {.file = "bonk.ogg", .seed = 45, .seconds = 0.6, .room = &CANYON, .drive = 1, .mono = bonk},
    {.file = "slam.ogg", .seed = 46, .seconds = 0.9, .room = &CANYON, .drive = 1.5, .mono = slam},
    {.file = "rock.ogg", .seed = 47, .seconds = 0.9, .room = &CANYON, .drive = 1.5, .mono = rock_crash},
    {.file = "shatter.ogg", .seed = 48, .seconds = 1.6, .room = &CANYON, .drive = 1.5, .mono = shatter},
    {.file = "mend.ogg", .seed = 49, .seconds = 1, .room = &CANYON, .drive = 1, .mono = mend},
    {.file = "leap.ogg", .seed = 50, .seconds = 0.8, .room = &CANYON, .drive = 1, .mono = leap},
    {.file = "hatch.ogg", .seed = 51, .seconds = 0.55, .room = &CANYON, .drive = 1, .mono = hatch},
    {0},
};
