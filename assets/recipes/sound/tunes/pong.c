/* Pong: synthwave in A minor, on a running bass, with chords that duck under the kick. */
#include "../sequencer.h"

static const char VERSE[] = "E5:6 A4:2 C5:2 D5:2 E5:4 | F5:3 E5:3 C5:6 .:2 A4:2 |"
                            "G4:3 C5:3 E5:4 G5:4 E5:2 | D5:10 .:6 |"
                            "E5:6 A4:2 C5:2 D5:2 E5:4 | A5:3 G5:3 F5:6 E5:2 C5:2 |"
                            "D5:3 E5:3 F5:4 A4:4 D5:2 | B4:10 .:2 E5:2 G#5:2";
static const char CHORUS[] = "A5:6 C6:6 A5:4 | B5:6 D6:6 G5:4 | B5:3 A5:3 G5:2 E5:4 G5:4 | A5:10 .:2 E5:2 G5:2 |"
                             "A5:6 C6:6 E6:4 | D6:6 B5:6 G5:4 | A5:6 B5:6 A5:4 | G#5:10 .:6";
static const char CHORDS[] = "X---------------";
static const char KICK[] = "X...X...X...X...";
static const char SNARE[] = "....X.......X...";
static const char FILL[] = "................ | ................ | ................ | ..........ooxxXX";

const Tune PONG_TUNE = {
    .file = "tune_pong.ogg",
    .loudness = -19,
    .beats_per_minute = 118,
    .chords = {{"A1 A3 C4 E4 A4", "F1 A3 C4 F4 A4", "C2 G3 C4 E4 G4", "G1 G3 B3 D4 G4", "A1 A3 C4 E4 A4",
                "F1 A3 C4 F4 A4", "D2 A3 D4 F4 A4", "E2 G#3 B3 E4 G#4"},
               {"F1 A3 C4 F4 A4", "G1 B3 D4 G4 A4", "E2 G3 B3 E4 G4", "A1 A3 C4 E4 A4", "F1 A3 C4 F4 A4",
                "G1 G3 B3 D4 G4", "E2 A3 B3 E4 A4", "E2 G#3 B3 E4 G#4"}},
    .parts =
        {
            {play_saw_lead, WRITTEN_AS_MELODY, -2, 0.35, 0.35, .sections = {VERSE, CHORUS}, .echo = 0.3,
             .doubled = true},
            {play_pluck, WRITTEN_AS_PATTERN, -9, 0.7, 0.3, .sections = {"1.3.4.2.3.6.4.3.", "1346743213467643"},
             .echo = 0.35, .pump = 0.3, .doubled = true},
            {play_pad, WRITTEN_AS_PATTERN, -6, 0.85, 0.35, .sections = {CHORDS, CHORDS}, .pump = 0.65, .doubled = true},
            {play_synth_bass, WRITTEN_AS_PATTERN, -1, 0, 0, .sections = {"R-RRR-RRR-RRR-OR", "RRORRRORRRORRROO"},
             .pump = 0.5},
            {play_kick, WRITTEN_AS_BEAT, -2, 0, 0, .sections = {KICK, KICK}},
            {play_gated_snare, WRITTEN_AS_BEAT, -6, 0, 0.25, .sections = {SNARE, SNARE}},
            {play_tom, WRITTEN_AS_BEAT, -7, -0.3, 0.3, .sections = {FILL, FILL}},
            {play_hat, WRITTEN_AS_BEAT, -16, 0.3, 0.1, .sections = {"o.X.o.X.o.X.o.Xo", "xox-xox-xox-xox-"}},
            {play_crash, WRITTEN_AS_MELODY, -14, -0.4, 0.2, .sections = {"C4:128", "C4:64"}},
        },
};
