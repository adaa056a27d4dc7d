/* The sounds of the squash court, a small hard box that rings. */
#include "recipe.h"

static const Room COURT = {.metres = 6.5, .seconds = 1.15, .treble_hz = 9000, .wet = 0.8};
static const Room UNDERFOOT = {.metres = 8, .seconds = 0.8, .treble_hz = 8000, .wet = 0.35};

/* The hollow "pock" of soft rubber that flattens and springs back. */
static void add_pock(Clip clip, Random *random, double hz, double gain)
{
    const double pitch = hz * random_between(random, 0.93, 1.07);
    add_tone(clip, (Tone){.hz = pitch, .gain = gain, .decay = 0.008, .bend = 7, .bend_decay = 0.003});
}

static void racket_thwack(Clip take, Random *random)
{
    /* The strings ring like a drum skin, over the bending of the frame. */
    static const Resonance RACKET[] = {{165, 0.022, 0.5},   {455, 0.016, 0.4},   {640, 0.032, 0.7},
                                       {1020, 0.026, 0.45}, {1367, 0.022, 0.35}, {1470, 0.02, 0.25},
                                       {1870, 0.016, 0.2},  {2630, 0.012, 0.15}};
    add_resonances(take, random, RACKET, COUNT_OF(RACKET), 0.8);
    add_pock(take, random, 380, 0.9);
    add_hiss(take, random, (Hiss){.hz = 3000, .q = 0.5, .decay = 0.005, .gain = 0.55});
}

static void plaster_crack(Clip take, Random *random)
{
    add_pock(take, random, 520, 1);
    add_pock(take, random, 210, 0.6);
    add_hiss(take, random, (Hiss){.hz = 1250, .q = 1.1, .decay = 0.012, .gain = 0.65});
    add_hiss(take, random, (Hiss){.hz = 3600, .q = 0.5, .decay = 0.005, .gain = 0.6});
}

static void glass_boom(Clip take, Random *random)
{
    add_pock(take, random, 430, 0.9);
    add_plate(take, random, (Plate){85, 520, 12, 0.085, 0.7});
    add_plate(take, random, (Plate){1400, 5200, 12, 0.035, 0.2});
    add_hiss(take, random, (Hiss){.hz = 2400, .q = 0.7, .decay = 0.002, .gain = 0.3});
}

static void floor_tap(Clip take, Random *random)
{
    add_pock(take, random, 310, 1);
    add_plate(take, random, (Plate){160, 1100, 12, 0.02, 0.7});
    add_hiss(take, random, (Hiss){.hz = 1500, .q = 0.7, .decay = 0.003, .gain = 0.25});
}

/* A thin sheet that buzzes against its screws. */
static void tin_rattle(Clip take, Random *random)
{
    add_pock(take, random, 300, 0.9);
    add_plate(take, random, (Plate){190, 6500, 70, 0.17, 1});
    add_hiss(take, random, (Hiss){.hz = 3200, .q = 0.5, .decay = 0.006, .gain = 0.5});
    double at = 0;
    for (int buzz = 1; buzz <= 14; buzz++) {
        at += random_between(random, 0.014, 0.03);
        add_plate(clip_from(take, at), random, (Plate){1100, 7500, 18, 0.014, 0.8 * pow(0.83, buzz)});
    }
}

static void body_thud(Clip take, Random *random)
{
    add_pock(take, random, 170, 1);
    add_hiss(take, random, (Hiss){.hz = 650, .q = 0.7, .decay = 0.012, .gain = 0.3, .attack = 0.002});
}

/* The frame's rush of air, and the thinner whistle of the strings. */
static void swing_whoosh(Clip take, Random *random)
{
    const double hz = random_between(random, 420, 560);
    add_hiss(take, random, (Hiss){.hz = hz, .q = 2, .decay = 0.03, .gain = 1, .attack = 0.07, .to_hz = 2.2 * hz});
    add_hiss(take, random, (Hiss){.hz = 4 * hz, .q = 4, .decay = 0.02, .gain = 0.35, .attack = 0.075, .to_hz = 8 * hz});
}

/* Rubber sticks and slips about two thousand times a second, unsteadily. */
static void shoe_squeak(Clip take, Random *random)
{
    const double seconds = random_between(random, 0.07, 0.15), hz = random_between(random, 1700, 2500);
    const double glide = random_between(random, -0.12, 0.3), judder_hz = random_between(random, 55, 110);
    double turns = 0, wander = 0;
    for (int i = 0; i < samples_in(seconds); i++) {
        const double share = seconds_at(i) / seconds, judder = sin(2 * PI * judder_hz * seconds_at(i));
        wander = 0.995 * wander + random_spread(random, 0.0022);
        turns += hz * (1 + glide * share + 0.16 * sin(PI * share) + 0.012 * judder + wander) / SAMPLE_RATE;
        const double wave = sin(2 * PI * turns) + 0.5 * sin(4 * PI * turns) + 0.2 * sin(6 * PI * turns);
        take.samples[i] += ease(share, 0, 0.2) * ease(share, 1, 0.75) * (0.8 + 0.2 * judder) * wave;
    }
    add_hiss(take, random, (Hiss){.hz = 220, .q = 0.8, .decay = 0.015, .gain = 0.4, .attack = 0.003});
}

/* Wall and floor at once, and then a roll. */
static void nick_crack(Clip take, Random *random)
{
    add_pock(take, random, 760, 1);
    add_pock(clip_from(take, 0.012), random, 150, 1);
    add_hiss(take, random, (Hiss){.hz = 4200, .q = 0.6, .decay = 0.008, .gain = 0.7});
    add_hiss(take, random, (Hiss){.hz = 320, .q = 2, .decay = 0.12, .gain = 0.15, .attack = 0.04, .to_hz = 180});
}

/* A rush of air, a body on the boards, and a slide. */
static void dive_slide(Clip take, Random *random)
{
    const Clip landing = clip_from(take, 0.24);
    add_hiss(take, random, (Hiss){.hz = 350, .q = 1.2, .decay = 0.05, .gain = 0.4, .attack = 0.12, .to_hz = 900});
    add_pock(landing, random, 95, 1);
    add_plate(landing, random, (Plate){70, 400, 10, 0.05, 0.8});
    add_hiss(landing, random, (Hiss){.hz = 1600, .q = 3, .decay = 0.07, .gain = 0.3, .attack = 0.03, .to_hz = 800});
}

/* A whistle that slides down, over a skid. */
static void wrong_foot_skid(Clip take, Random *random)
{
    shoe_squeak(take, random);
    add_tone(take, (Tone){.hz = 420, .gain = 1, .decay = 0.09, .bend = 14, .bend_decay = 0.09});
}

static void cannonball_boom(Clip take, Random *random)
{
    add_tone(take, (Tone){.hz = 62, .gain = 1, .decay = 0.11, .bend = 18, .bend_decay = 0.025});
    add_hiss(take, random, (Hiss){.hz = 2200, .q = 0.6, .decay = 0.07, .gain = 0.6, .to_hz = 400});
}

/* Strings cutting under the ball, and ringing on. */
static void slice_ring(Clip take, Random *random)
{
    add_hiss(take, random, (Hiss){.hz = 2500, .q = 5, .decay = 0.04, .gain = 0.5, .attack = 0.02, .to_hz = 7000});
    add_tone(take, (Tone){.hz = 1568, .gain = 0.6, .decay = 0.1});
    add_tone(clip_from(take, 0.06), (Tone){.hz = 2349, .gain = 0.5, .decay = 0.1});
}

/* A thin tile that breaks, and its pieces falling. */
static void panel_shatter(Clip take, Random *random)
{
    add_hiss(take, random, (Hiss){.hz = 5000, .q = 0.7, .decay = 0.02, .gain = 0.6});
    for (int piece = 0; piece < 6; piece++)
        add_plate(clip_from(take, 0.035 * piece), random, (Plate){1800, 7000, 5, 0.04, pow(0.7, piece)});
}

static void coin_chink(Clip take, Random *random)
{
    add_plate(take, random, (Plate){3000, 8000, 5, 0.015, 0.4});
    add_tone(take, (Tone){.hz = 2093, .gain = 0.7, .decay = 0.03});
    add_tone(clip_from(take, 0.05), (Tone){.hz = 2637, .gain = 0.8, .decay = 0.07});
}

const Recipe SQUASH_RECIPES[] = {
    {.file = "racket.ogg", .seed = 14, .seconds = 0.8, .room = &COURT, .drive = 2.2, .mono = racket_thwack},
    {.file = "plaster.ogg", .seed = 15, .seconds = 0.8, .room = &COURT, .drive = 3, .mono = plaster_crack},
    {.file = "glass.ogg", .seed = 16, .seconds = 0.8, .room = &COURT, .drive = 1.4, .mono = glass_boom},
    {.file = "squash_floor.ogg", .seed = 17, .seconds = 0.6, .room = &COURT, .drive = 1.5, .mono = floor_tap},
    {.file = "tin.ogg", .seed = 18, .seconds = 1, .room = &COURT, .drive = 1.8, .mono = tin_rattle},
    {.file = "body.ogg", .seed = 19, .seconds = 0.4, .room = &UNDERFOOT, .drive = 1.2, .mono = body_thud},
    {.file = "swing.ogg", .seed = 20, .seconds = 0.4, .room = &UNDERFOOT, .drive = 0.5, .mono = swing_whoosh},
    {.file = "squeak.ogg", .seed = 21, .seconds = 0.45, .room = &UNDERFOOT, .drive = 0.2, .mono = shoe_squeak},
    {.file = "nick.ogg", .seed = 22, .seconds = 0.7, .room = &COURT, .drive = 2.5, .mono = nick_crack},
    {.file = "squash_dive.ogg", .seed = 23, .seconds = 0.8, .room = &UNDERFOOT, .drive = 1, .mono = dive_slide},
    {.file = "wrong_foot.ogg", .seed = 24, .seconds = 0.55, .room = &UNDERFOOT, .drive = 0.3, .mono = wrong_foot_skid},
    {.file = "squash_cannonball.ogg",
     .seed = 25,
     .seconds = 0.9,
     .room = &COURT,
     .drive = 2.5,
     .mono = cannonball_boom},
    {.file = "slice.ogg", .seed = 26, .seconds = 0.7, .room = &UNDERFOOT, .drive = 0.3, .mono = slice_ring},
    {.file = "squash_panel.ogg", .seed = 27, .seconds = 0.6, .room = &UNDERFOOT, .drive = 0.8, .mono = panel_shatter},
    {.file = "squash_coin.ogg", .seed = 28, .seconds = 0.5, .room = &UNDERFOOT, .drive = 0.3, .mono = coin_chink},
    {0},
};
