/* The menu: a bright television theme in D major. */
#include "../sequencer.h"

static const char HOOK[] = "F#5:3 A5:3 E5:4 D5:2 E5:2 F#5:2 | D5:6 B4:4 .:2 A4:2 B4:2 |"
                           "D5:3 F#5:3 B5:4 A5:2 F#5:2 D5:2 | E5:10 .:6 |"
                           "F#5:3 A5:3 E5:4 D5:2 E5:2 F#5:2 | A5:6 C#6:4 B5:2 A5:4 |"
                           "B5:3 A5:3 F#5:4 D5:2 E5:2 F#5:2 | E5:10 .:6";
static const char CHORUS[] = "F#4:6 G4:2 A4:4 B4:4 | C#5:6 B4:2 A4:4 E5:4 |"
                             "E5:6 C#5:2 A4:4 C#5:4 | D5:3 E5:3 F#5:6 .:2 F#5:2 |"
                             "G5:6 F#5:2 E5:4 B4:4 | A5:6 F#5:2 E5:4 C#5:4 |"
                             "D5:3 E5:3 F#5:2 B5:8 | A5:3 G5:3 E5:6 .:4";
static const char CLAPS[] = "....X.......X...";
static const char SNARE[] = "....X.......X... | ....X..o....X... | ....X.......X... | ....X..o.o..X.xx";

const Tune MENU_TUNE = {
    .file = MENU_TUNE_FILE,
    .loudness = -15.5,
    .beats_per_minute = 116,
    .swing = 0.08,
    .chords = {{"D2 F#3 A3 C#4 E4", "B1 F#3 A3 B3 D4", "G1 F#3 G3 B3 D4", "A1 G3 B3 D4 E4", "D2 F#3 A3 C#4 E4",
                "F#2 F#3 A3 C#4 E4", "G2 F#3 G3 B3 D4", "A1 E3 A3 C#4 E4"},
               {"G1 G3 B3 D4 F#4", "A1 G3 A3 C#4 E4", "F#1 F#3 A3 C#4 E4", "B1 A3 B3 D4 F#4", "E2 G3 B3 D4 E4",
                "F#2 F#3 A3 C#4 E4", "G2 G3 B3 D4 F#4", "A1 G3 B3 D4 E4"}},
    .parts =
        {
            {play_whistle, WRITTEN_AS_MELODY, -3, 0, 0.3, .sections = {HOOK, NULL}, .echo = 0.22},
            {play_bell, WRITTEN_AS_MELODY, -9, 0.3, 0.35, .sections = {HOOK, NULL}},
            {play_brass, WRITTEN_AS_MELODY, -1, 0.4, 0.3, .sections = {NULL, CHORUS}, .echo = 0.15, .doubled = true},
            {play_electric_piano, WRITTEN_AS_PATTERN, -5, -0.35, 0.2,
             .sections = {"X--x--X---.x-.x-", "X-----x---X--x--"}},
            {play_pluck, WRITTEN_AS_PATTERN, -13, 0.6, 0.3, .sections = {"..5...7...6...8.", "5.76.85.76.85.87"},
             .echo = 0.3},
            {play_pad, WRITTEN_AS_PATTERN, -11, 0.8, 0.4, .sections = {NULL, "X---------------"}, .pump = 0.35,
             .doubled = true},
            {play_finger_bass, WRITTEN_AS_PATTERN, -2, 0, 0, .sections = {"R--R..O.R-.R..F-", "R-.RO.R-R-.RO.F."}},
            {play_kick, WRITTEN_AS_BEAT, -4, 0, 0, .sections = {"X.....x.X.......", "X...X...X...X..."}},
            {play_snare, WRITTEN_AS_BEAT, -10, 0, 0.2, .sections = {SNARE, SNARE}},
            {play_clap, WRITTEN_AS_BEAT, -14, -0.2, 0.3, .sections = {NULL, CLAPS}},
            {play_hat, WRITTEN_AS_BEAT, -17, 0.35, 0.05, .sections = {"x.Xox.Xox.Xox.Xo", "xox-xox-xox-xox-"}},
            {play_crash, WRITTEN_AS_MELODY, -16, -0.4, 0.2, .sections = {"C4:128", "C4:64"}},
        },
};
