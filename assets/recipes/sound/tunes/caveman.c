/* Caveman basketball: a stomp on toms in D minor pentatonic. Struck bars carry A, and horns bellow in B. */
#include "../sequencer.h"

static const char BARS[] = "D5:2 D5:1 F5:2 D5:1 A5:2 G5:2 F5:2 D5:2 C5:2 | D5:2 .:1 A4:3 C5:2 D5:4 .:4 |"
                           "F5:2 F5:1 G5:2 F5:1 C6:2 A5:2 G5:2 F5:2 G5:2 | G5:3 F5:3 C5:2 G4:4 .:2 C5:2";
static const char HORNS[] =
    "D4:6 F4:2 G4:4 F4:4 | G4:3 A4:3 C5:2 G4:6 .:2 | A4:6 C5:2 D5:4 C5:4 | A4:3 G4:3 F4:2 D4:4 .:4";

#define D_MINOR "D2 D3 F3 A3 C4"
#define F_MAJOR "F2 C3 F3 A3 C4"
#define C_FIFTH "C2 C3 G3 C4 D4"
#define B_FLAT "A#1 D3 F3 A#3 D4"

const Tune CAVEMAN_TUNE = {
    .file = "tune_caveman.ogg",
    .loudness = -18,
    .beats_per_minute = 126,
    .swing = 0.08,
    .chords = {{D_MINOR, D_MINOR, F_MAJOR, C_FIFTH, D_MINOR, D_MINOR, F_MAJOR, C_FIFTH},
               {B_FLAT, C_FIFTH, D_MINOR, D_MINOR, B_FLAT, C_FIFTH, D_MINOR, D_MINOR}},
    .parts =
        {
            {play_vibraphone, WRITTEN_AS_MELODY, -3, 0.2, 0.2, .sections = {BARS, NULL}, .echo = 0.15},
            {play_brass, WRITTEN_AS_MELODY, -3, 0.4, 0.25, .sections = {NULL, HORNS}, .doubled = true},
            {play_pluck, WRITTEN_AS_PATTERN, -9, -0.5, 0.2, .sections = {"1..3..2.1..3.42.", "1.31.41.3.21.3.4"}},
            {play_upright_bass, WRITTEN_AS_PATTERN, 0, 0, 0, .sections = {"R--R--F-R--R-.O.", "R-.R-.R-F-.O-.F-"}},
            {play_kick, WRITTEN_AS_BEAT, -1, 0, 0, .sections = {"X...X...X...X...", "X..xX...X..xX.x."}},
            {play_tom, WRITTEN_AS_BEAT, -4, -0.2, 0.25,
             .sections = {"..xo..X...xo.oXx | ..xo..X.o.xoXoXx", "X.xo.oX.X.xoxoXx"}},
            {play_side_stick, WRITTEN_AS_BEAT, -11, 0.45, 0.2, .sections = {"X..x..x...X.x...", "X..x..x...X.x..."}},
            {play_clap, WRITTEN_AS_BEAT, -10, 0, 0.35, .sections = {NULL, "....X.......X..."}},
            {play_shaker, WRITTEN_AS_BEAT, -15, 0.3, 0.05, .sections = {"xoXoxoXoxoXoxoXo", "xoXoxoXoxoXoxoXo"}},
        },
};
