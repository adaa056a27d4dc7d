/* The sounds of the basketball hall. */
#include "recipe.h"

static const Room HALL = {.metres = 15, .seconds = 1.25, .treble_hz = 5500, .wet = 0.42};

/* The "ping" of a basketball is the air inside it. A sphere of radius a rings at z c / (2 pi a), where z is a turning
 * point of a spherical Bessel function: 2.08, 3.34, 4.51, 5.65, 5.94, 6.76, 7.29, 7.85. */
static void add_ball(Clip clip, Random *random, double gain)
{
    static const Resonance AIR[] = {{988, 0.05, 1},    {1586, 0.045, 0.7}, {2142, 0.04, 0.55}, {2683, 0.035, 0.35},
                                    {2821, 0.03, 0.3}, {3210, 0.03, 0.22}, {3462, 0.025, 0.2}, {3728, 0.02, 0.14}};
    add_resonances(clip, random, AIR, COUNT_OF(AIR), gain);
}

static void add_thump(Clip clip, Random *random, double hz, double decay, double gain)
{
    const double pitch = hz * random_between(random, 0.95, 1.05);
    add_tone(clip, (Tone){.hz = pitch, .gain = gain, .attack = 0.001, .decay = decay, .bend = 12, .bend_decay = 0.008});
}

static void floor_thump(Clip take, Random *random)
{
    add_thump(take, random, 98, 0.034, 1);
    add_plate(take, random, (Plate){130, 620, 14, 0.036, 0.75});
    add_hiss(take, random, (Hiss){.hz = 1300, .q = 0.5, .decay = 0.004, .gain = 0.3});
    add_ball(take, random, 0.085);
}

static void wall_thud(Clip take, Random *random)
{
    add_thump(take, random, 125, 0.02, 1);
    add_hiss(take, random, (Hiss){.hz = 600, .q = 0.6, .decay = 0.011, .gain = 0.4});
    add_ball(take, random, 0.08);
}

/* A steel ring bends at frequencies in proportion to n (n^2 - 1) / sqrt(n^2 + 1), and its bracket splits each in two.
 * The spring behind it then chatters. */
static void rim_clang(Clip take, Random *random)
{
    static const Resonance RING[] = {{179, 0.09, 0.5},  {191, 0.08, 0.35}, {506, 0.12, 0.9},   {531, 0.1, 0.7},
                                     {970, 0.1, 0.7},   {1012, 0.09, 0.6}, {1567, 0.08, 0.55}, {1630, 0.07, 0.45},
                                     {2300, 0.06, 0.4}, {2385, 0.05, 0.3}, {3168, 0.04, 0.25}, {4170, 0.03, 0.18}};
    add_resonances(take, random, RING, COUNT_OF(RING), 0.42);
    add_thump(take, random, 135, 0.02, 0.7);
    add_hiss(take, random, (Hiss){.hz = 2600, .q = 0.6, .decay = 0.004, .gain = 0.35});
    add_ball(take, random, 0.06);
    const double swing = random_between(random, 0.03, 0.04);
    for (int knock = 1; knock <= 7; knock++)
        add_plate(clip_from(take, knock * swing), random, (Plate){330, 3600, 14, 0.022, 0.5 * pow(0.68, knock)});
}

static void board_knock(Clip take, Random *random)
{
    add_thump(take, random, 150, 0.016, 0.8);
    add_plate(take, random, (Plate){72, 330, 8, 0.1, 0.6});
    add_plate(take, random, (Plate){300, 1900, 22, 0.04, 1});
    add_hiss(take, random, (Hiss){.hz = 2000, .q = 0.6, .decay = 0.004, .gain = 0.3});
    add_ball(take, random, 0.07);
    for (int shake = 1; shake <= 4; shake++)
        add_plate(clip_from(take, shake * 0.047), random, (Plate){600, 2800, 10, 0.014, 0.2 * pow(0.6, shake)});
}

static void pole_pad(Clip take, Random *random)
{
    static const Resonance TUBE[] = {{212, 0.11, 0.16}, {583, 0.07, 0.09}, {1140, 0.04, 0.04}};
    add_thump(take, random, 85, 0.03, 1);
    add_hiss(take, random, (Hiss){.hz = 380, .q = 0.6, .decay = 0.018, .gain = 0.35, .attack = 0.003});
    add_resonances(take, random, TUBE, COUNT_OF(TUBE), 1);
    add_ball(take, random, 0.025);
}

static void ball_on_ball(Clip take, Random *random)
{
    add_thump(take, random, 185, 0.016, 1);
    add_hiss(take, random, (Hiss){.hz = 1100, .q = 0.7, .decay = 0.004, .gain = 0.25});
    add_ball(take, random, 0.12);
    add_ball(clip_from(take, 0.001), random, 0.1);
}

/* The hands land a moment apart, and damp the ball. */
static void catch_slap(Clip take, Random *random)
{
    add_thump(take, random, 170, 0.014, 0.8);
    add_hiss(take, random, (Hiss){.hz = 1500, .q = 0.8, .decay = 0.007, .gain = 0.5});
    const Clip second = clip_from(take, random_between(random, 0.008, 0.02));
    add_hiss(second, random, (Hiss){.hz = 1000, .q = 0.8, .decay = 0.008, .gain = 0.4});
    add_ball(take, random, 0.04);
}

/* Leather rubbing past one knot after another. */
static void add_cords(Clip clip, Random *random, int count, double seconds)
{
    for (int cord = 0; cord < count; cord++) {
        const double share = random_between(random, 0, 1), hz = random_between(random, 1500, 6000);
        const Hiss rub = {.hz = hz, .q = 1.5, .decay = 0.005, .gain = 0.5 * (1 - 0.7 * share), .attack = 0.002};
        add_hiss(clip_from(clip, share * seconds), random, rub);
    }
}

static void net_rustle(Clip take, Random *random)
{
    add_hiss(take, random, (Hiss){.hz = 3000, .q = 0.9, .decay = 0.05, .gain = 0.5, .attack = 0.03, .to_hz = 1700});
    add_hiss(take, random, (Hiss){.hz = 420, .q = 1, .decay = 0.04, .gain = 0.25, .attack = 0.05});
    add_cords(take, random, 16, 0.22);
}

/* A clean shot is faster: a long rush of cords, then the net's end whips. */
static void net_swish(Clip take, Random *random)
{
    add_hiss(take, random, (Hiss){.hz = 2200, .q = 1, .decay = 0.07, .gain = 0.8, .attack = 0.06, .to_hz = 5600});
    add_hiss(take, random, (Hiss){.hz = 900, .q = 0.8, .decay = 0.06, .gain = 0.35, .attack = 0.05, .to_hz = 450});
    add_cords(take, random, 26, 0.2);
    const Clip whip = clip_from(take, random_between(random, 0.1, 0.125));
    add_hiss(whip, random, (Hiss){.hz = 2400, .q = 0.6, .decay = 0.014, .gain = 0.9, .attack = 0.002});
    add_thump(whip, random, 140, 0.03, 0.8);
}

static void frost_tinkle(Clip take, Random *random)
{
    add_hiss(take, random, (Hiss){.hz = 1300, .q = 1, .decay = 0.04, .gain = 0.3, .attack = 0.01, .to_hz = 600});
    add_thump(take, random, 120, 0.03, 0.5);
    for (int shard = 0; shard < 14; shard++) {
        const double hz = 3300 * pow(0.94, shard) * random_between(random, 0.8, 1.2);
        const Resonance ice[] = {{hz, 0.04, 1}, {hz * 1.47, 0.02, 0.4}, {hz * 2.09, 0.01, 0.2}};
        const double at = 0.028 * shard + random_between(random, 0, 0.025);
        add_resonances(clip_from(take, at), random, ice, COUNT_OF(ice), 0.45 * pow(0.88, shard));
    }
}

static void shot_whoosh(Clip take, Random *random)
{
    add_hiss(take, random, (Hiss){.hz = 1800, .q = 1, .decay = 0.008, .gain = 0.4, .attack = 0.003});
    add_hiss(take, random, (Hiss){.hz = 450, .q = 1.6, .decay = 0.06, .gain = 1, .attack = 0.07, .to_hz = 1500});
}

/* B and E, which belong to every chord of the shootout's tune. */
static void perfect_ping(Clip take, Random *random)
{
    Tone bell = {.hz = note_hz(95), .gain = 0.6, .attack = 0.001, .decay = 0.05, .fm_ratio = 2, .bright_decay = 0.04};
    bell.fm = random_between(random, 0.5, 1);
    add_tone(take, bell);
    bell.hz = note_hz(100);
    bell.gain = 1;
    bell.decay = 0.13;
    add_tone(clip_from(take, 0.045), bell);
}

/* A latch, then air from a tube. */
static void launcher_puff(Clip take, Random *random)
{
    add_plate(take, random, (Plate){900, 3500, 8, 0.008, 0.4});
    const Clip puff = clip_from(take, 0.015);
    add_tone(puff, (Tone){.hz = 230, .gain = 1, .attack = 0.003, .decay = 0.035, .bend = -12, .bend_decay = 0.025});
    add_hiss(puff, random, (Hiss){.hz = 3200, .q = 0.8, .decay = 0.05, .gain = 0.14, .attack = 0.008, .to_hz = 1400});
}

static void ignite_roar(Clip take, Random *random)
{
    add_hiss(take, random, (Hiss){.hz = 250, .q = 0.8, .decay = 0.16, .gain = 0.6, .attack = 0.2, .to_hz = 2800});
    add_hiss(take, random, (Hiss){.hz = 260, .q = 0.7, .decay = 0.3, .gain = 0.7, .attack = 0.14, .to_hz = 110});
    add_tone(clip_from(take, 0.08),
             (Tone){.hz = 52, .gain = 1, .attack = 0.03, .decay = 0.22, .bend = 14, .bend_decay = 0.1});
    for (int spark = 0; spark < 45; spark++) {
        const double at = random_between(random, 0.15, 1.05), hz = random_between(random, 1500, 6000);
        add_hiss(clip_from(take, at), random, (Hiss){.hz = hz, .q = 1, .decay = 0.0015, .gain = 0.7 * (1.1 - at)});
    }
}

/* An open hand on the ball. */
static void swat_slap(Clip take, Random *random)
{
    add_thump(take, random, 140, 0.03, 1);
    add_hiss(take, random, (Hiss){.hz = 1900, .q = 0.6, .decay = 0.014, .gain = 0.9});
    add_ball(take, random, 0.16);
}

static void rim_slam(Clip take, Random *random)
{
    rim_clang(take, random);
    add_thump(take, random, 62, 0.11, 1.6);
    add_plate(clip_from(take, 0.02), random, (Plate){72, 420, 10, 0.16, 0.7});
}

static void rapid_fire_zip(Clip take, Random *random)
{
    const double hz = random_between(random, 1700, 2100);
    add_tone(take, (Tone){.hz = hz, .gain = 1, .attack = 0.002, .decay = 0.05, .bend = -20, .bend_decay = 0.04});
    add_hiss(take, random, (Hiss){.hz = 2000, .q = 2, .decay = 0.05, .gain = 0.5, .attack = 0.02, .to_hz = 7000});
}

static void thunder_clap(Clip take, Random *random)
{
    add_hiss(take, random, (Hiss){.hz = 2400, .q = 0.5, .decay = 0.025, .gain = 0.7});
    add_hiss(take, random, (Hiss){.hz = 420, .q = 0.7, .decay = 0.22, .gain = 0.9, .attack = 0.02, .to_hz = 80});
    add_thump(take, random, 55, 0.16, 1);
}

static void geyser_gush(Clip take, Random *random)
{
    add_hiss(take, random, (Hiss){.hz = 700, .q = 0.6, .decay = 0.2, .gain = 0.9, .attack = 0.04, .to_hz = 3800});
    add_thump(take, random, 70, 0.07, 0.6);
}

/* Up a pentatonic scale. */
static void rainbow_harp(Clip take, Random *random)
{
    static const int NOTES[] = {76, 78, 81, 83, 85, 88};
    for (int i = 0; i < COUNT_OF(NOTES); i++)
        add_tone(
            clip_from(take, 0.06 * i),
            (Tone){.hz = note_hz(NOTES[i]), .gain = random_between(random, 0.7, 1), .attack = 0.002, .decay = 0.12});
}

const Recipe BASKETBALL_RECIPES[] = {
    {.file = "hall_floor.ogg", .seed = 0, .seconds = 0.7, .room = &HALL, .drive = 1.6, .mono = floor_thump},
    {.file = "hall_wall.ogg", .seed = 1, .seconds = 0.65, .room = &HALL, .drive = 1.4, .mono = wall_thud},
    {.file = "rim.ogg", .seed = 2, .seconds = 0.85, .room = &HALL, .drive = 1.5, .mono = rim_clang},
    {.file = "board.ogg", .seed = 3, .seconds = 0.75, .room = &HALL, .drive = 1.6, .mono = board_knock},
    {.file = "pole.ogg", .seed = 4, .seconds = 0.55, .room = &HALL, .drive = 1.2, .mono = pole_pad},
    {.file = "basketballs.ogg", .seed = 5, .seconds = 0.55, .room = &HALL, .drive = 1.3, .mono = ball_on_ball},
    {.file = "catch.ogg", .seed = 6, .seconds = 0.45, .room = &HALL, .drive = 1.5, .mono = catch_slap},
    {.file = "net.ogg", .seed = 7, .seconds = 0.65, .room = &HALL, .drive = 1.2, .mono = net_rustle},
    {.file = "swish.ogg", .seed = 8, .seconds = 0.8, .room = &HALL, .drive = 1.3, .mono = net_swish},
    {.file = "frost.ogg", .seed = 9, .seconds = 0.85, .room = &HALL, .drive = 0.5, .mono = frost_tinkle},
    {.file = "shot.ogg", .seed = 10, .seconds = 0.5, .room = &HALL, .drive = 0.5, .mono = shot_whoosh},
    {.file = "perfect.ogg", .seed = 11, .seconds = 0.7, .room = &HALL, .drive = 0.2, .mono = perfect_ping},
    {.file = "launcher.ogg", .seed = 12, .seconds = 0.5, .room = &HALL, .drive = 1, .mono = launcher_puff},
    {.file = "ignite.ogg", .seed = 13, .seconds = 1.4, .room = &HALL, .drive = 1.5, .mono = ignite_roar},
    {.file = "swat.ogg", .seed = 14, .seconds = 0.5, .room = &HALL, .drive = 1.8, .mono = swat_slap},
    {.file = "rim_slam.ogg", .seed = 15, .seconds = 0.95, .room = &HALL, .drive = 1.8, .mono = rim_slam},
    {.file = "rapid_fire.ogg", .seed = 16, .seconds = 0.45, .room = &HALL, .drive = 0.8, .mono = rapid_fire_zip},
    {.file = "thunder_shot.ogg", .seed = 17, .seconds = 1.1, .room = &HALL, .drive = 1.6, .mono = thunder_clap},
    {.file = "rainbow.ogg", .seed = 18, .seconds = 0.95, .room = &HALL, .drive = 0.2, .mono = rainbow_harp},
    {.file = "geyser.ogg", .seed = 19, .seconds = 0.9, .room = &HALL, .drive = 0.5, .mono = geyser_gush},
    {0},
};
