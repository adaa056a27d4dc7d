#include "sports/basketball/view/sounds.h"
#include "sports/shootout/view/view.h"

static const Sound SWAT = {.file = "swat.ogg", .takes = 2, .level = 0.8, .detune = 0.05};
static const Sound SLAM = {.file = "rim_slam.ogg", .takes = 2, .level = 0.9, .detune = 0.03};
static const Sound RAPID_FIRE = {.file = "rapid_fire.ogg", .takes = 2, .level = 0.35, .detune = 0.06};
static const Sound THUNDER = {.file = "thunder_shot.ogg", .takes = 2, .level = 0.7, .detune = 0.05};
static const Sound GEYSER = {.file = "geyser.ogg", .takes = 2, .level = 0.35, .detune = 0.08};
static const Sound RAINBOW = {.file = "rainbow.ogg", .takes = 2, .level = 0.3};

/* The contest's balls come from racks. */
static bool has_launcher(CueContext context)
{
    return context.frame->game != GAME_CONTEST;
}

static bool is_dunk(CueContext context)
{
    return context.event->variant == SHOT_DUNK;
}

static bool is_signature(CueContext context, Trait kind)
{
    return shootout_frame(context.frame)->signature_shot[context.event->ball] &&
           frame_signature_kind(context.frame, context.event->seat) == kind;
}

static bool is_rapid_fire(CueContext context)
{
    return is_signature(context, TRAIT_SPEED);
}

static bool is_thunder(CueContext context)
{
    return is_signature(context, TRAIT_POWER);
}

static bool is_rainbow(CueContext context)
{
    return is_signature(context, TRAIT_TOUCH);
}

static const EventSound EVENTS[] = {
    {.kind = EVENT_LAUNCH, .sound = &SOUND_LAUNCHER, .gain = 1, .positional = true, .when = has_launcher},
    BASKETBALL_SHOT_SOUNDS,
    {.kind = EVENT_SHOT, .sound = &SLAM, .gain = 1, .positional = true, .when = is_dunk},
    {.kind = EVENT_SHOT, .sound = &RAPID_FIRE, .gain = 1, .positional = true, .when = is_rapid_fire},
    {.kind = EVENT_SHOT, .sound = &THUNDER, .gain = 1, .positional = true, .when = is_thunder},
    {.kind = EVENT_SHOT, .sound = &RAINBOW, .gain = 1, .positional = true, .when = is_rainbow},
    {.kind = EVENT_SHOT_BLOCKED, .sound = &SWAT, .gain = 1, .positional = true},
    {.kind = EVENT_SHOULDER, .sound = &SOUND_BODY, .gain = 1, .pitch = -2, .positional = true},
    {.kind = EVENT_FAKE, .sound = &SOUND_SQUEAK, .gain = 1, .pitch = 3, .positional = true},
    {.kind = EVENT_LEAP, .sound = &SOUND_SWING, .gain = 0.8, .pitch = -4, .positional = true},
    {.kind = EVENT_RACK_FILLED, .sound = &SOUND_LAUNCHER, .gain = 1, .positional = true},
    {.kind = EVENT_SHOT_CALLED, .sound = &SOUND_COUNTDOWN, .gain = 0.5, .pitch = 7, .bot_cut = BOT_ACTION_CUT},
    {.kind = EVENT_BALLOON_POPPED, .sound = &SWAT, .gain = 1, .pitch = 9, .positional = true},
    {.kind = EVENT_GEYSER, .sound = &GEYSER, .gain = 1, .positional = true},
    {.kind = EVENT_LETTER, .sound = &SOUND_POINT, .gain = 1, .pitch = -12},
    {0},
};

static const EventSound CROWD[] = {
    {.kind = EVENT_SHOT, .sound = &SOUND_CHEER, .gain = 0.7, .bot_cut = BOT_CROWD_CUT, .when = is_dunk},
    {.kind = EVENT_SHOT_BLOCKED, .sound = &SOUND_CHEER, .gain = 0.6, .bot_cut = BOT_CROWD_CUT},
    {.kind = EVENT_SHOULDER, .sound = &SOUND_GASP, .gain = 0.6},
    {.kind = EVENT_SUDDEN_DEATH, .sound = &SOUND_ROAR, .gain = 0.8},
    {0},
};

static Ambience ambience(const Frame *frame)
{
    static const Ambience OF_VENUE[SHOOTOUT_VENUE_COUNT] = {
        [SHOOTOUT_ROOFTOP] = AMBIENCE_CITY, [SHOOTOUT_ISLAND] = AMBIENCE_SURF};
    return OF_VENUE[shootout_frame(frame)->venue];
}

const GameSounds SHOOTOUT_SOUNDS = {.ambience = ambience,
                                    .tune = "tune_shootout.ogg",
                                    .murmur = 1,
                                    .events = EVENTS,
                                    .crowd = CROWD,
                                    .base = &BASKETBALL_SOUNDS};
