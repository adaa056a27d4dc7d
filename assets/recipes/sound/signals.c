/* The sounds that tell the players something: the clock, the score and the menus. */
#include "filter.h"
#include "instruments.h"
#include "recipe.h"

static const Room STAGE = {.metres = 14, .seconds = 1.3, .treble_hz = 6000, .wet = 0.35};
static const Room SMALL_ROOM = {.metres = 5, .seconds = 0.3, .treble_hz = 6000, .wet = 0.15};

static void add_beep(Clip clip, double note, double seconds)
{
    add_tone(clip, (Tone){WAVE_SQUARE, note_hz(note), .gain = 1, .attack = 0.004, .decay = 0.5, .hold = seconds,
                          .release = 0.025, .cutoff = 2.2 * note_hz(note)});
}

static void add_tick(Clip clip, Random *random, double note, double decay)
{
    const double depth = random_between(random, 0.6, 1.1);
    add_tone(clip, (Tone){.hz = note_hz(note),
                          .gain = 1,
                          .attack = 0.001,
                          .decay = decay,
                          .fm = depth,
                          .fm_ratio = 3,
                          .bright_decay = 0.008});
    add_hiss(clip, random, (Hiss){.hz = 4000, .q = 1, .decay = 0.001, .gain = 0.12});
}

static void countdown_beep(Clip take, Random *random)
{
    add_beep(take, 76, 0.11);
    add_tick(take, random, 76, 0.01);
}

static void go_beep(Clip take, Random *random)
{
    add_beep(take, 88, 0.36);
    add_beep(take, 76, 0.36);
    add_tick(take, random, 88, 0.01);
}

/* Reeds that are not in tune with one another, through a horn. */
static void buzzer_horn(Clip take, Random *random)
{
    static const double REEDS[] = {220, 222.3, 277, 331.5, 110.4};
    for (int i = 0; i < COUNT_OF(REEDS); i++)
        add_tone(take,
                 (Tone){WAVE_SAW, REEDS[i], .gain = 1, .attack = 0.012, .hold = 0.85, .release = 0.03, .bend = -1.5,
                        .bend_decay = 0.02, .cutoff = 2100, .resonance = 1.6, .phase = random_between(random, 0, 1)});
    filter_clip(take, HIGH_PASS, 260, 1);
}

static void point_chime(Clip take, Random *random)
{
    play_bell(take, random, (Note){74, 0.1, 0.7});
    play_bell(clip_from(take, 0.075), random, (Note){81, 0.25, 1});
}

typedef struct {
    double at, seconds;
    double notes[4];
} Stab;

static void add_stabs(Clip clip, Random *random, const Stab stabs[], int count)
{
    for (const Stab *stab = stabs; stab < stabs + count; stab++) {
        const Clip from = clip_from(clip, stab->at);
        for (int i = 0; i < COUNT_OF(stab->notes); i++)
            play_brass(from, random, (Note){stab->notes[i], stab->seconds, i == 0 ? 1 : 0.6});
        play_bell(from, random, (Note){stab->notes[0] + 12, stab->seconds, 0.25});
    }
    const Clip last = clip_from(clip, stabs[count - 1].at);
    play_kick(last, random, (Note){.force = 1});
    play_crash(last, random, (Note){.force = 0.45});
}

static void game_jingle(Clip take, Random *random)
{
    static const Stab STABS[] = {
        {0, 0.09, {69, 66, 62, 50}}, {0.13, 0.09, {74, 69, 66, 50}}, {0.26, 0.5, {78, 74, 69, 50}}};
    add_stabs(take, random, STABS, COUNT_OF(STABS));
}

/* D major, climbing home by way of B flat and C. */
static void finish_fanfare(Clip take, Random *random)
{
    static const Stab STABS[] = {
        {0, 0.09, {69, 66, 62, 50}},    {0.13, 0.09, {74, 69, 66, 50}}, {0.26, 0.09, {76, 69, 64, 50}},
        {0.39, 0.3, {78, 74, 69, 50}},  {0.78, 0.22, {77, 74, 70, 46}}, {1.04, 0.09, {74, 70, 65, 46}},
        {1.17, 0.22, {79, 76, 72, 48}}, {1.43, 0.09, {76, 72, 67, 48}}, {1.56, 1, {81, 78, 74, 50}}};
    add_stabs(take, random, STABS, COUNT_OF(STABS));
    for (int beat = 0; beat < 12; beat++)
        play_snare(clip_from(take, 0.78 + 0.065 * beat), random, (Note){.force = 0.15 + 0.04 * beat});
}

static void ready_chime(Clip take, Random *random)
{
    static const double NOTES[] = {74, 78, 81, 86};
    for (int i = 0; i < COUNT_OF(NOTES); i++)
        add_tick(clip_from(take, 0.045 * i), random, NOTES[i], 0.09);
}

static void progress_chime(Clip take, Random *random)
{
    add_tick(take, random, 86, 0.03);
    add_tick(clip_from(take, 0.06), random, 93, 0.1);
}

static void star_chime(Clip take, Random *random)
{
    static const double NOTES[] = {74, 81, 86, 90};
    for (int i = 0; i < COUNT_OF(NOTES); i++)
        play_bell(clip_from(take, 0.025 * i), random, (Note){NOTES[i], 0.3, 0.55 + 0.15 * i});
    play_kick(take, random, (Note){.force = 0.4});
    add_hiss(take, random, (Hiss){.hz = 6000, .to_hz = 11000, .q = 2, .attack = 0.02, .decay = 0.12, .gain = 0.12});
}

/* Each wind-up rises for as long as the move's does, and lands as it is armed. */
static const double WIND_UP = 0.4;

static void speed_wind_up(Clip take, Random *random)
{
    add_hiss(take, random, (Hiss){.hz = 700, .to_hz = 7000, .q = 3, .attack = WIND_UP, .decay = 0.05, .gain = 0.5});
    for (int i = 0; i < 9; i++)
        add_tick(clip_from(take, WIND_UP * sqrt(i / 8.0)), random, 69 + 3 * i, i == 8 ? 0.12 : 0.02);
}

static void power_wind_up(Clip take, Random *random)
{
    for (int fifth = 0; fifth < 2; fifth++)
        add_tone(take, (Tone){WAVE_SAW, note_hz(45 + 7 * fifth), .gain = 0.6, .attack = WIND_UP, .hold = WIND_UP,
                              .release = 0.12, .bend = -14, .bend_decay = 0.15, .cutoff = 1100, .resonance = 2});
    play_kick(clip_from(take, WIND_UP), random, (Note){.force = 1});
    play_crash(clip_from(take, WIND_UP), random, (Note){.force = 0.25});
}

static void touch_wind_up(Clip take, Random *random)
{
    static const double NOTES[] = {74, 76, 80, 82, 86, 88, 93};
    for (int i = 0; i < COUNT_OF(NOTES); i++)
        play_bell(clip_from(take, WIND_UP * i / (COUNT_OF(NOTES) - 1)), random, (Note){NOTES[i], 0.2, 0.4 + 0.1 * i});
}

static void menu_move(Clip take, Random *random)
{
    add_tick(take, random, 81, 0.014);
}

static void menu_change(Clip take, Random *random)
{
    add_tick(take, random, 83, 0.007);
    add_tick(clip_from(take, 0.028), random, 86, 0.014);
}

static void menu_accept(Clip take, Random *random)
{
    add_tick(take, random, 74, 0.03);
    add_tick(clip_from(take, 0.05), random, 81, 0.035);
    add_tick(clip_from(take, 0.1), random, 86, 0.07);
}

static void menu_back(Clip take, Random *random)
{
    add_tick(take, random, 76, 0.022);
    add_tick(clip_from(take, 0.06), random, 69, 0.045);
}

const Recipe SIGNAL_RECIPES[] = {
    {.file = "countdown.ogg", .seed = 30, .seconds = 0.6, .room = &STAGE, .drive = 0.3, .mono = countdown_beep},
    {.file = "go.ogg", .seed = 31, .seconds = 1, .room = &STAGE, .drive = 0.3, .mono = go_beep},
    {.file = "buzzer.ogg", .seed = 32, .seconds = 1.7, .room = &STAGE, .drive = 2, .mono = buzzer_horn},
    {.file = "point.ogg", .seed = 33, .seconds = 0.9, .room = &STAGE, .drive = 0.2, .mono = point_chime},
    {.file = "game.ogg", .seed = 34, .seconds = 1.7, .room = &STAGE, .drive = 1, .mono = game_jingle},
    {.file = "fanfare.ogg", .seed = 35, .seconds = 3.6, .room = &STAGE, .drive = 1, .mono = finish_fanfare},
    {.file = "signature_ready.ogg", .seed = 130, .seconds = 0.8, .room = &STAGE, .drive = 0.2, .mono = ready_chime},
    {.file = "signature_speed.ogg", .seed = 131, .seconds = 1, .room = &STAGE, .drive = 0.6, .mono = speed_wind_up},
    {.file = "signature_power.ogg", .seed = 132, .seconds = 1.2, .room = &STAGE, .drive = 1.5, .mono = power_wind_up},
    {.file = "signature_touch.ogg", .seed = 133, .seconds = 1.2, .room = &STAGE, .drive = 0.3, .mono = touch_wind_up},
    {.file = "progress.ogg", .seed = 134, .seconds = 0.6, .room = &STAGE, .drive = 0.2, .mono = progress_chime},
    {.file = "star.ogg", .seed = 135, .seconds = 1.1, .room = &STAGE, .drive = 0.4, .mono = star_chime},
    {.file = "menu_move.ogg", .seed = 36, .seconds = 0.15, .room = &SMALL_ROOM, .drive = 0.2, .mono = menu_move},
    {.file = "menu_change.ogg", .seed = 37, .seconds = 0.18, .room = &SMALL_ROOM, .drive = 0.2, .mono = menu_change},
    {.file = "menu_accept.ogg", .seed = 38, .seconds = 0.5, .room = &SMALL_ROOM, .drive = 0.2, .mono = menu_accept},
    {.file = "menu_back.ogg", .seed = 39, .seconds = 0.35, .room = &SMALL_ROOM, .drive = 0.2, .mono = menu_back},
    {0},
};
