/* The sounds of pong: a synthesiser, playing notes of the tune's A minor. */
#include "recipe.h"

static const Room VOID = {.metres = 18, .seconds = 1.1, .treble_hz = 7000, .wet = 0.3};

/* Takes differ in colour, never in pitch. */
static void add_blip(Clip clip, Random *random, double note, double decay)
{
    const double hz = note_hz(note), sweep = hz * random_between(random, 6, 12);
    Tone tone = {WAVE_SQUARE,         hz,
                 .gain = 0.6,         .attack = 0.001,
                 .decay = decay,      .bend = 5,
                 .bend_decay = 0.004, .cutoff = 2 * hz,
                 .sweep = sweep,      .bright_decay = 0.03,
                 .resonance = 1.2};
    add_tone(clip, tone);
    tone.wave = WAVE_SAW;
    tone.hz *= random_between(random, 1.003, 1.009);
    tone.gain = 0.35;
    add_tone(clip, tone);
    add_tone(clip, (Tone){.hz = hz / 2, .gain = 0.6, .attack = 0.001, .decay = 0.6 * decay});
}

static void add_boom(Clip clip, double decay, double gain)
{
    add_tone(clip, (Tone){.hz = 55, .gain = gain, .attack = 0.001, .decay = decay, .bend = 26, .bend_decay = 0.03});
}

static void paddle_blip(Clip take, Random *random)
{
    add_blip(take, random, 69, 0.055);
    add_hiss(take, random, (Hiss){.hz = 3500, .q = 0.8, .decay = 0.002, .gain = 0.2});
    room_echo(take, 0.127, 0.2);
}

static void wall_blip(Clip take, Random *random)
{
    add_blip(take, random, 64, 0.032);
}

static void post_bell(Clip take, Random *random)
{
    const double depth = random_between(random, 1.6, 2.8);
    add_tone(take, (Tone){.hz = note_hz(76),
                          .gain = 1,
                          .attack = 0.001,
                          .decay = 0.09,
                          .fm = depth,
                          .fm_ratio = 3.5,
                          .bright_decay = 0.06});
    add_blip(take, random, 57, 0.02);
}

static void balls_chirp(Clip take, Random *random)
{
    add_blip(take, random, 88, 0.014);
    add_blip(clip_from(take, 0.03), random, 93, 0.018);
}

static void smash_zap(Clip take, Random *random)
{
    for (int voice = -1; voice <= 1; voice++)
        add_tone(take, (Tone){WAVE_SAW, note_hz(57 + 0.2 * voice), .gain = 0.4, .attack = 0.001, .decay = 0.11,
                              .bend = 36, .bend_decay = random_between(random, 0.04, 0.06), .cutoff = 900,
                              .sweep = 8000, .bright_decay = 0.08, .resonance = 1.5});
    add_boom(take, 0.09, 1);
    add_hiss(take, random, (Hiss){.hz = 5000, .q = 0.7, .decay = 0.04, .gain = 0.3, .to_hz = 1200});
    room_echo(take, 0.127, 0.25);
}

static void charge_whine(Clip take, Random *random)
{
    add_tone(take, (Tone){WAVE_SAW, note_hz(81), .gain = 0.6, .attack = 0.05, .decay = 0.04, .bend = -24,
                          .bend_decay = 0.04, .cutoff = 2500});
    add_hiss(take, random, (Hiss){.hz = 900, .q = 3, .decay = 0.04, .gain = 0.3, .attack = 0.06, .to_hz = 5000});
}

static void launch_run(Clip take, Random *random)
{
    static const double NOTES[] = {69, 76, 81};
    for (int i = 0; i < COUNT_OF(NOTES); i++)
        add_blip(clip_from(take, 0.045 * i), random, NOTES[i], 0.03);
    room_echo(take, 0.127, 0.25);
}

/* A blast, and its pieces falling. */
static void goal_burst(Clip take, Random *random)
{
    static const double NOTES[] = {93, 88, 84, 81, 76, 72, 69};
    for (int i = 0; i < COUNT_OF(NOTES); i++)
        add_blip(clip_from(take, 0.03 + 0.055 * i), random, NOTES[i], 0.04);
    room_echo(take, 0.19, 0.35);
    add_boom(take, 0.22, 2.2);
    add_hiss(take, random, (Hiss){.hz = 4500, .q = 0.8, .decay = 0.17, .gain = 0.55, .attack = 0.003, .to_hz = 350});
}

static void dash_whoosh(Clip take, Random *random)
{
    add_hiss(take, random, (Hiss){.hz = 3800, .q = 2, .decay = 0.05, .gain = 1, .attack = 0.02, .to_hz = 700});
    add_tone(take, (Tone){WAVE_SAW, note_hz(52), .gain = 0.25, .attack = 0.01, .decay = 0.05, .bend = 19,
                          .bend_decay = 0.05, .cutoff = 1400});
}

/* Two notes down, onto a soft thump. */
static void catch_clamp(Clip take, Random *random)
{
    add_blip(take, random, 64, 0.02);
    add_blip(clip_from(take, 0.05), random, 57, 0.06);
    add_boom(take, 0.04, 0.6);
}

static void cannon_blast(Clip take, Random *random)
{
    add_boom(take, 0.17, 2);
    add_tone(take, (Tone){WAVE_SAW, note_hz(45), .gain = 0.7, .attack = 0.001, .decay = 0.15, .bend = 24,
                          .bend_decay = 0.08, .cutoff = 700});
    add_hiss(take, random, (Hiss){.hz = 2500, .q = 0.6, .decay = 0.12, .gain = 0.8, .to_hz = 200});
}

/* Two whistles that slide up, and beat against each other. */
static void hook_whistle(Clip take, Random *random)
{
    for (int voice = 0; voice < 2; voice++)
        add_tone(take, (Tone){.hz = note_hz(88) + voice * random_between(random, 14, 20),
                              .gain = 0.5,
                              .attack = 0.03,
                              .decay = 0.14,
                              .bend = -17,
                              .bend_decay = 0.16});
}

/* A run up to a held chord of C major, the tune's relative. */
static void goal_fanfare(Clip take, Random *random)
{
    static const double RUN[] = {67, 72, 76}, CHORD[] = {60, 72, 76, 79};
    for (int i = 0; i < COUNT_OF(RUN); i++)
        add_blip(clip_from(take, 0.085 * i), random, RUN[i], 0.05);
    for (int i = 0; i < 2 * COUNT_OF(CHORD); i++)
        add_tone(clip_from(take, 0.26),
                 (Tone){WAVE_SAW, note_hz(CHORD[i / 2] + (i % 2 ? 0.08 : -0.08)), .gain = 0.25, .attack = 0.01,
                        .decay = 0.22, .cutoff = 1500, .sweep = 5000, .bright_decay = 0.15});
}

static void glass_shatter(Clip take, Random *random)
{
    static const double NOTES[] = {88, 93, 96, 100};
    add_hiss(take, random, (Hiss){.hz = 6000, .q = 1, .decay = 0.04, .gain = 0.8, .to_hz = 2500});
    for (int i = 0; i < COUNT_OF(NOTES); i++)
        add_tone(clip_from(take, random_between(random, 0, 0.07)), (Tone){.hz = note_hz(NOTES[i]),
                                                                          .gain = 0.4,
                                                                          .attack = 0.001,
                                                                          .decay = 0.05,
                                                                          .fm = 1.2,
                                                                          .fm_ratio = 2.4,
                                                                          .bright_decay = 0.03});
}

const Recipe PONG_RECIPES[] = {
    {.file = "paddle.ogg", .seed = 22, .seconds = 0.6, .room = &VOID, .drive = 0.8, .mono = paddle_blip},
    {.file = "smash.ogg", .seed = 23, .seconds = 0.85, .room = &VOID, .drive = 1.6, .mono = smash_zap},
    {.file = "charge.ogg", .seed = 24, .seconds = 0.45, .room = &VOID, .drive = 0.5, .mono = charge_whine},
    {.file = "pong_wall.ogg", .seed = 25, .seconds = 0.45, .room = &VOID, .drive = 0.8, .mono = wall_blip},
    {.file = "post.ogg", .seed = 26, .seconds = 0.6, .room = &VOID, .drive = 0.5, .mono = post_bell},
    {.file = "pong_balls.ogg", .seed = 27, .seconds = 0.4, .room = &VOID, .drive = 0.5, .mono = balls_chirp},
    {.file = "pong_launch.ogg", .seed = 28, .seconds = 0.6, .room = &VOID, .drive = 0.5, .mono = launch_run},
    {.file = "goal.ogg", .seed = 29, .seconds = 1.4, .room = &VOID, .drive = 1.5, .mono = goal_burst},
    {.file = "pong_dash.ogg", .seed = 130, .seconds = 0.4, .room = &VOID, .drive = 0.5, .mono = dash_whoosh},
    {.file = "pong_catch.ogg", .seed = 131, .seconds = 0.5, .room = &VOID, .drive = 0.8, .mono = catch_clamp},
    {.file = "pong_cannon.ogg", .seed = 132, .seconds = 0.9, .room = &VOID, .drive = 1.8, .mono = cannon_blast},
    {.file = "pong_hook.ogg", .seed = 133, .seconds = 0.8, .room = &VOID, .drive = 0.5, .mono = hook_whistle},
    {.file = "pong_fanfare.ogg", .seed = 134, .seconds = 1.4, .room = &VOID, .drive = 0.6, .mono = goal_fanfare},
    {.file = "pong_shatter.ogg", .seed = 135, .seconds = 0.45, .room = &VOID, .drive = 0.5, .mono = glass_shatter},
    {0},
};
