/* Squash: a light bossa nova in F major, with room left for the ball. Vibraphone leads A, and a flute B. */
#include "../sequencer.h"

static const char VIBES[] = "A5:3 G5:3 E5:4 C5:4 D5:2 | E5:6 G5:6 .:4 |"
                            "F5:3 D5:3 A4:4 C5:4 D5:2 | G5:10 .:2 F5:2 G5:2 |"
                            "A5:3 G5:3 E5:4 C6:4 A5:2 | E5:6 F5:6 .:2 D5:2 |"
                            "Bb5:3 A5:3 F5:4 D5:4 F5:2 | E5:10 .:6";
static const char FLUTE[] = ".:2 D5:2 F5:2 A5:8 F5:2 | G5:6 F5:4 Db5:6 |"
                            ".:2 C5:2 E5:2 G5:8 E5:2 | F#5:6 Eb5:4 C5:6 |"
                            "Bb4:3 D5:3 F5:4 A5:6 | G5:3 E5:3 G5:4 C6:6 |"
                            "D6:6 C6:2 A5:4 F5:4 | G5:10 .:6";
static const char GUITAR[] = "X--.x-..x--.x-.. | ..X--.x-..X--.x.";
static const char BASS[] = "R-----R-F-----F- | R-----F-F---R---";
static const char CLAVE[] = "X.....X.....X... | ....X.....X.....";
static const char KICK[] = "X.....o.X.....o.";

const Tune SQUASH_TUNE = {
    .file = "tune_squash.ogg",
    .loudness = -21,
    .beats_per_minute = 126,
    .chords = {{"F2 A3 C4 E4 G4", "A1 G3 C4 E4 A4", "Bb1 A3 C4 D4 F4", "C2 G3 Bb3 D4 E4", "F2 A3 C4 E4 G4",
                "D2 F3 A3 C4 E4", "G1 F3 A3 Bb3 D4", "C2 E3 Bb3 D4 A4"},
               {"Bb1 F3 A3 D4 F4", "Bb1 F3 G3 Db4 F4", "A1 E3 G3 C4 E4", "D2 F#3 A3 C4 Eb4", "G1 F3 A3 Bb3 D4",
                "A1 E3 G3 C4 E4", "Bb1 F3 A3 D4 F4", "C2 F3 Bb3 D4 G4"}},
    .parts =
        {
            {play_vibraphone, WRITTEN_AS_MELODY, 0, 0.15, 0.35, .sections = {VIBES, NULL}},
            {play_whistle, WRITTEN_AS_MELODY, -2, 0.1, 0.4, .sections = {NULL, FLUTE}},
            {play_vibraphone, WRITTEN_AS_PATTERN, -10, 0.55, 0.4,
             .sections = {NULL, "5-..7-..6-8-.... | ..5-..6-..7-...."}},
            {play_guitar, WRITTEN_AS_PATTERN, -3, -0.4, 0.2, .sections = {GUITAR, GUITAR}},
            {play_pad, WRITTEN_AS_PATTERN, -15, 0.8, 0.5, .sections = {NULL, "X---------------"}, .doubled = true},
            {play_upright_bass, WRITTEN_AS_PATTERN, -1, 0, 0, .sections = {BASS, BASS}},
            {play_kick, WRITTEN_AS_BEAT, -11, 0, 0, .sections = {KICK, KICK}},
            {play_side_stick, WRITTEN_AS_BEAT, -19, -0.2, 0.25, .sections = {CLAVE, CLAVE}},
            {play_shaker, WRITTEN_AS_BEAT, -18, 0.45, 0.1, .sections = {"x.X.x.Xox.X.x.Xo", "xoXoxoXoxoXoxoXo"}},
        },
};
