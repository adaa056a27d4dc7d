#include "engine/audio/cues.h"
#include "sports/pong/view/view.h"

static const Sound PADDLE = {.file = "paddle.ogg", .takes = 3, .level = 0.75};
static const Sound SMASH = {.file = "smash.ogg", .takes = 2, .level = 0.75, .detune = 0.03};
static const Sound CHARGE = {.file = "charge.ogg", .takes = 2, .level = 0.18, .detune = 0.03};
static const Sound WALL = {.file = "pong_wall.ogg", .takes = 3, .level = 0.6};
static const Sound POST = {.file = "post.ogg", .takes = 3, .level = 0.55};
static const Sound BALLS = {.file = "pong_balls.ogg", .takes = 3, .level = 0.4};
static const Sound LAUNCH = {.file = "pong_launch.ogg", .takes = 2, .level = 0.3};
static const Sound GOAL = {.file = "goal.ogg", .takes = 2, .bus = BUS_SIGNAL, .level = 0.75};
static const Sound DASH = {.file = "pong_dash.ogg", .takes = 2, .level = 0.4, .detune = 0.03};
static const Sound CATCH = {.file = "pong_catch.ogg", .takes = 2, .level = 0.6};
static const Sound CANNON = {.file = "pong_cannon.ogg", .takes = 2, .level = 0.8};
static const Sound HOOK = {.file = "pong_hook.ogg", .takes = 2, .level = 0.55};
static const Sound FANFARE = {.file = "pong_fanfare.ogg", .takes = 1, .bus = BUS_SIGNAL, .level = 0.5};
static const Sound SHATTER = {.file = "pong_shatter.ogg", .takes = 2, .level = 0.55, .detune = 0.04};

static bool is_in_match(CueContext context)
{
    return !context.frame->challenge && context.frame->game != GAME_WALL;
}

static bool has_crowd(CueContext context)
{
    return pong_frame(context.frame)->venue == PONG_STADIUM;
}

static bool is_cheered(CueContext context)
{
    return has_crowd(context) && is_in_match(context);
}

static bool is_cannonball(CueContext context)
{
    return context.event->points == PONG_CANNON;
}

static bool is_hook(CueContext context)
{
    return context.event->points == PONG_HOOK;
}

static bool is_overdrive(CueContext context)
{
    return pong_is_in_overdrive(context.frame, context.event->seat);
}

static bool is_smash(CueContext context)
{
    return context.event->power >= 1;
}

/* A rally climbs the A minor pentatonic scale of the tune, one note for every two returns. A smash is always loud. */
static Cue paddle_cue(CueContext context, double force)
{
    static const double NOTES[] = {0, 3, 5, 7, 10, 12, 15, 17, 19};
    if (is_smash(context)) return (Cue){.gain = 1};
    return (Cue){.gain = lerp(0.6, 1, force),
                 .pitch = NOTES[clamp_int(context.frame->rally / 2, 0, COUNT_OF(NOTES) - 1)]};
}

static const ContactSound CONTACTS[] = {
    {.surface = SURFACE_PADDLE, .sound = &SMASH, .full_speed = 16, .when = is_smash, .shape = paddle_cue},
    {.surface = SURFACE_PADDLE, .sound = &PADDLE, .full_speed = 16, .shape = paddle_cue},
    {.surface = SURFACE_POLE, .sound = &POST, .full_speed = 14},
    {.surface = SURFACE_OBSTACLE, .sound = &POST, .full_speed = 10},
    {.surface = SURFACE_BALL, .sound = &BALLS, .full_speed = 10},
    {.surface = ANY_SURFACE, .sound = &WALL, .full_speed = 14},
    {0},
};

static const EventSound EVENTS[] = {
    {.kind = EVENT_LAUNCH, .sound = &LAUNCH, .gain = 1, .positional = true},
    {.kind = EVENT_SWING, .sound = &CHARGE, .gain = 1, .positional = true, .bot_cut = BOT_ACTION_CUT},
    {.kind = EVENT_PADDLE_DASH, .sound = &DASH, .gain = 1, .positional = true, .bot_cut = BOT_ACTION_CUT},
    {.kind = EVENT_PADDLE_CATCH, .sound = &CATCH, .gain = 1, .positional = true},
    {.kind = EVENT_PADDLE_THROW, .sound = &LAUNCH, .gain = 1, .pitch = -5, .positional = true},
    {.kind = EVENT_PADDLE_SMASH, .sound = &CANNON, .gain = 1, .positional = true, .when = is_cannonball},
    {.kind = EVENT_PADDLE_SMASH, .sound = &HOOK, .gain = 1, .positional = true, .when = is_hook},
    {.kind = EVENT_PADDLE_SMASH, .sound = &LAUNCH, .gain = 1, .pitch = 12, .positional = true, .when = is_overdrive},
    {.kind = EVENT_POINT, .sound = &GOAL, .gain = 1, .positional = true},
    {.kind = EVENT_POINT, .sound = &FANFARE, .gain = 1, .delay = 0.25, .bot_cut = BOT_CROWD_CUT, .when = is_in_match},
    {.kind = EVENT_POINT,
     .sound = &SOUND_CHEER,
     .gain = 1,
     .delay = 0.15,
     .bot_cut = BOT_CROWD_CUT,
     .when = is_cheered},
    {.kind = EVENT_PADDLE_CATCH, .sound = &SOUND_GASP, .gain = 0.5, .delay = 0.15, .when = has_crowd},
    {.kind = EVENT_PROP_BROKEN, .sound = &SHATTER, .gain = 1, .positional = true},
    {.kind = EVENT_POWER_UP, .sound = &SOUND_POINT, .gain = 1, .pitch = 7, .bot_pitch = -7},
    {0},
};

static Ambience ambience(const Frame *frame)
{
    static const Ambience OF_VENUE[PONG_VENUE_COUNT] = {
        [PONG_NEON] = AMBIENCE_NONE, [PONG_ROOFTOP] = AMBIENCE_CITY, [PONG_STADIUM] = AMBIENCE_CROWD};
    return OF_VENUE[pong_frame(frame)->venue];
}

const GameSounds PONG_SOUNDS = {.ambience = ambience, .tune = "tune_pong.ogg", .contacts = CONTACTS, .events = EVENTS};
