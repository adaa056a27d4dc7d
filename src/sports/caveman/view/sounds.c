#include "sports/basketball/view/sounds.h"
#include "sports/caveman/view/view.h"

static const Sound BONK = {.file = "bonk.ogg", .takes = 3, .level = 0.75, .detune = 0.08};
static const Sound SLAM = {.file = "slam.ogg", .takes = 3, .level = 0.95, .detune = 0.05};
static const Sound ROCK = {.file = "rock.ogg", .takes = 2, .level = 0.6, .detune = 0.08};
static const Sound SHATTER = {.file = "shatter.ogg", .takes = 2, .level = 0.85, .detune = 0.05};
static const Sound MEND = {.file = "mend.ogg", .takes = 2, .level = 0.4, .detune = 0.03};
static const Sound LEAP = {.file = "leap.ogg", .takes = 2, .level = 0.5, .detune = 0.05};
static const Sound HATCH = {.file = "hatch.ogg", .takes = 2, .level = 0.4, .detune = 0.08};

static const EventSound EVENTS[] = {
    {.kind = EVENT_TAKE_OFF, .sound = &LEAP, .gain = 1, .positional = true},
    {.kind = EVENT_EGG_TAKEN, .sound = &SOUND_CATCH, .gain = 1, .pitch = 7, .positional = true},
    {.kind = EVENT_EGG_HATCHED, .sound = &HATCH, .gain = 1, .positional = true},
    {.kind = EVENT_BOARD_BROKEN, .sound = &SHATTER, .gain = 1, .positional = true},
    {.kind = EVENT_BOARD_MENDED, .sound = &MEND, .gain = 1, .positional = true},
    {.kind = EVENT_DUNK_STOPPED, .sound = &BONK, .gain = 0.4, .pitch = -7, .positional = true},
    {.kind = EVENT_KNOCK_DOWN, .sound = &BONK, .gain = 1, .positional = true},
    {.kind = EVENT_DUNK, .sound = &SLAM, .gain = 1, .positional = true},
    {.kind = EVENT_CRASH, .sound = &ROCK, .gain = 1, .positional = true},
    {.kind = EVENT_STEAL, .sound = &SOUND_CATCH, .gain = 1, .pitch = 4, .positional = true},
    {.kind = EVENT_PASS, .sound = &SOUND_THROW, .gain = 1, .positional = true, .bot_cut = BOT_ACTION_CUT},
    {.kind = EVENT_PICK_UP, .sound = &SOUND_POINT, .gain = 0.7, .pitch = 7, .bot_cut = 1},
    {.kind = EVENT_GOALTEND, .sound = &SOUND_BUZZER, .gain = 0.5, .pitch = 5},
    {.kind = EVENT_SHOT_CLOCK, .sound = &SOUND_BUZZER, .gain = 0.5, .pitch = 5},
    {0},
};

static const EventSound CROWD[] = {
    {.kind = EVENT_BOARD_BROKEN, .sound = &SOUND_GASP, .gain = 1},
    {.kind = EVENT_BLOCK, .sound = &SOUND_GASP, .gain = 0.7},
    {.kind = EVENT_DUNK, .sound = &SOUND_CHEER, .gain = 0.7, .bot_cut = BOT_CROWD_CUT},
    {0},
};

const GameSounds CAVEMAN_SOUNDS = {
    .tune = "tune_caveman.ogg", .murmur = 0.6, .events = EVENTS, .crowd = CROWD, .base = &BASKETBALL_SOUNDS};
