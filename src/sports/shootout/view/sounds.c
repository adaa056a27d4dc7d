#include "sports/basketball/view/sounds.h"
#include "sports/shootout/view/view.h"

/* The contest's balls come from racks. */
static bool has_launcher(CueContext context)
{
    return context.frame->game != GAME_CONTEST;
}

static const EventSound EVENTS[] = {
    {.kind = EVENT_LAUNCH, .sound = &SOUND_LAUNCHER, .gain = 1, .positional = true, .when = has_launcher},
    {.kind = EVENT_LETTER, .sound = &SOUND_POINT, .gain = 1, .pitch = -12},
    {0},
};

const GameSounds SHOOTOUT_SOUNDS = {
    .tune = "tune_shootout.ogg", .murmur = 1, .events = EVENTS, .base = &BASKETBALL_SOUNDS};
