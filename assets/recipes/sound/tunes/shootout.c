/* The shootout: swung hip-hop over a funk bass in E Dorian. Horns call in A, and a whistle sings in B. */
#include "../sequencer.h"

static const char HORNS[] = ".:2 B4:1 D5:1 E5:2 .:1 G5:2 .:1 E5:2 D5:1 E5:3 | .:4 C#5:1 .:1 B4:1 A4:2 .:1 B4:3 .:3 |"
                            ".:2 B4:1 D5:1 E5:2 .:1 G5:2 .:1 A5:2 G5:1 B5:3 | .:2 A5:2 G5:1 E5:3 .:8 |"
                            ".:2 B4:1 D5:1 E5:2 .:1 G5:2 .:1 E5:2 D5:1 E5:3 | .:4 C#5:1 .:1 B4:1 A4:2 .:1 F#4:3 .:3 |"
                            "G4:2 .:1 A4:2 .:1 B4:2 D5:2 .:1 E5:3 G5:2 | F#5:1 .:2 F#5:1 .:2 D5:2 B4:4 .:4";
static const char WHISTLE[] = "B5:6 G5:2 E5:4 G5:2 B5:2 | A5:6 F#5:2 D5:6 .:2 |"
                              "G5:3 A5:3 B5:2 C6:4 B5:2 G5:2 | F#5:10 .:4 D5:2 |"
                              "E5:2 G5:2 B5:2 D6:6 B5:2 D6:2 | E6:3 D6:3 B5:2 A5:6 .:2 |"
                              "G5:3 A5:3 B5:2 E5:4 G5:2 A5:2 | B5:3 A5:3 F#5:6 .:4";

#define RIFF_ON_E "E2:3 .:3 E2:1 .:1 G2:2 .:1 E2:1 .:1 D2:1 E2:1 G2:1 |"
#define RIFF_ON_A "A1:3 .:3 A2:1 .:1 G2:2 .:1 A1:1 .:1 B1:1 D2:2 |"
static const char BASS[] = RIFF_ON_E RIFF_ON_A RIFF_ON_E RIFF_ON_A RIFF_ON_E RIFF_ON_A RIFF_ON_E
    "B1:2 .:1 B1:2 .:1 B2:2 A2:2 F#2:2 D2:2 D#2:2";

static const char KICK[] = "X......xX.x..... | X.x....x..X..x..";
static const char SNARE[] = "....X..o.o..X... | ....X....o..X..o | ....X..o.o..X... | ....X..o.o..Xoxx";

const Tune SHOOTOUT_TUNE = {
    .file = "tune_shootout.ogg",
    .loudness = -18,
    .beats_per_minute = 98,
    .swing = 0.22,
    .chords = {{"E2 G3 B3 D4 F#4", "A1 G3 B3 C#4 F#4", "E2 G3 B3 D4 F#4", "A1 G3 B3 C#4 F#4", "E2 G3 B3 D4 F#4",
                "A1 G3 B3 C#4 F#4", "E2 G3 B3 D4 F#4", "B1 D#3 A3 D4 F#4"},
               {"C2 G3 B3 D4 E4", "B1 F#3 A3 B3 D4", "A1 G3 B3 C4 E4", "B1 A3 B3 D4 F#4", "C2 G3 B3 D4 E4",
                "B1 F#3 A3 B3 D4", "A1 G3 B3 C4 E4", "B1 D#3 A3 D4 F#4"}},
    .parts =
        {
            {play_brass, WRITTEN_AS_MELODY, -3, 0.4, 0.2, .sections = {HORNS, NULL}, .echo = 0.12, .doubled = true},
            {play_whistle, WRITTEN_AS_MELODY, -4, 0.1, 0.3, .sections = {NULL, WHISTLE}, .echo = 0.25},
            {play_electric_piano, WRITTEN_AS_PATTERN, -5, -0.35, 0.2,
             .sections = {"x--...x.....o... | ...x-.....x-....", "X------x--..x---"}},
            {play_clavinet, WRITTEN_AS_PATTERN, -11, 0.55, 0.1, .sections = {"1.13.1.4.21.3.12", "..3....4..3..1.2"}},
            {play_pad, WRITTEN_AS_PATTERN, -14, 0.8, 0.4, .sections = {NULL, "X---------------"}, .doubled = true},
            {play_finger_bass, WRITTEN_AS_MELODY, 0, 0, 0, .sections = {BASS, NULL}},
            {play_finger_bass, WRITTEN_AS_PATTERN, 0, 0, 0, .sections = {NULL, "R---..ROR-F-.OF."}},
            {play_kick, WRITTEN_AS_BEAT, -1, 0, 0, .sections = {KICK, KICK}},
            {play_snare, WRITTEN_AS_BEAT, -6, 0, 0.15, .sections = {SNARE, SNARE}},
            {play_clap, WRITTEN_AS_BEAT, -12, -0.25, 0.3, .sections = {"............X...", "....X.......X..."}},
            {play_hat, WRITTEN_AS_BEAT, -15, 0.3, 0.05,
             .sections = {"X.x.X.xoX.x.X.xo | X.xoX.x.X.xoX.x-", "XoxoXoxoXoxoXox-"}},
            {play_crash, WRITTEN_AS_MELODY, -16, -0.4, 0.2, .sections = {"C4:128", "C4:128"}},
        },
};
