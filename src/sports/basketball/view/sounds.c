#include "sports/basketball/view/sounds.h"

#include "sports/basketball/rules/events.h"
#include "sports/basketball/rules/hoop.h"

const Sound SOUND_CATCH = {.file = "catch.ogg", .takes = 3, .level = 0.4, .detune = 0.05};
const Sound SOUND_THROW = {.file = "shot.ogg", .takes = 3, .level = 0.22, .detune = 0.07};
static const Sound FLOOR = {.file = "hall_floor.ogg", .takes = 4, .level = 0.7, .detune = 0.025};
static const Sound WALL = {.file = "hall_wall.ogg", .takes = 3, .level = 0.5, .detune = 0.04};
static const Sound RIM = {.file = "rim.ogg", .takes = 4, .level = 0.75, .detune = 0.02};
static const Sound BOARD = {.file = "board.ogg", .takes = 3, .level = 0.75, .detune = 0.03};
static const Sound POLE = {.file = "pole.ogg", .takes = 3, .level = 0.5, .detune = 0.04};
static const Sound BALLS = {.file = "basketballs.ogg", .takes = 3, .level = 0.4, .detune = 0.03};
static const Sound NET = {.file = "net.ogg", .takes = 3, .level = 0.6, .detune = 0.05};
static const Sound SWISH = {.file = "swish.ogg", .takes = 3, .level = 0.85, .detune = 0.04};
static const Sound FROST = {.file = "frost.ogg", .takes = 2, .level = 0.4, .detune = 0.04};
const Sound SOUND_PERFECT = {.file = "perfect.ogg", .takes = 2, .level = 0.2};
static const Sound IGNITE = {.file = "ignite.ogg", .takes = 2, .bus = BUS_SIGNAL, .level = 0.7, .detune = 0.04};

static const ContactSound CONTACTS[] = {
    {.surface = SURFACE_FLOOR, .sound = &FLOOR, .full_speed = 14},
    {.surface = SURFACE_RIM, .sound = &RIM, .full_speed = 8},
    {.surface = SURFACE_BOARD, .sound = &BOARD, .full_speed = 9},
    {.surface = SURFACE_POLE, .sound = &POLE, .full_speed = 8},
    {.surface = SURFACE_BALL, .sound = &BALLS, .full_speed = 8},
    {.surface = SURFACE_PLAYER, .sound = &SOUND_CATCH, .full_speed = 8},
    {.surface = ANY_SURFACE, .sound = &WALL, .full_speed = 12},
    {0},
};

bool basketball_is_perfect(CueContext context)
{
    return context.event->power >= 1;
}

static bool is_frozen(CueContext context)
{
    return context.event->points == 0 || context.event->call == CALL_FROZEN;
}

static bool scores(CueContext context)
{
    return !is_frozen(context);
}

static bool is_swish(CueContext context)
{
    return scores(context) && context.event->call == CALL_SWISH;
}

static bool is_plain_basket(CueContext context)
{
    return scores(context) && !is_swish(context);
}

/* The chime of a basket climbs a scale as the streak grows. */
static void pitch_by_streak(Cue *cue, CueContext context)
{
    static const double NOTES[] = {0, 2, 4, 7, 9, 12};
    cue->pitch = NOTES[clamp_int(frame_seat(context.frame, context.event->seat)->streak - 1, 0, COUNT_OF(NOTES) - 1)];
}

static const EventSound EVENTS[] = {
    {.kind = EVENT_DRIBBLE, .sound = &FLOOR, .gain = 0.6, .muffle = 0.1, .positional = true, .bot_cut = BOT_ACTION_CUT},
    {.kind = EVENT_CATCH, .sound = &SOUND_CATCH, .gain = 1, .positional = true, .bot_cut = BOT_ACTION_CUT},
    BASKETBALL_SHOT_SOUNDS,
    {.kind = EVENT_SHOT_MADE, .sound = &FROST, .gain = 1, .positional = true, .when = is_frozen},
    {.kind = EVENT_SHOT_MADE, .sound = &SWISH, .gain = 1, .positional = true, .when = is_swish},
    {.kind = EVENT_SHOT_MADE, .sound = &NET, .gain = 1, .positional = true, .when = is_plain_basket},
    {.kind = EVENT_SHOT_MADE,
     .sound = &SOUND_POINT,
     .gain = 0.8,
     .delay = 0.12,
     .bot_cut = 1,
     .when = scores,
     .adjust = pitch_by_streak},
    {.kind = EVENT_IGNITE, .sound = &IGNITE, .gain = 1, .positional = true},
    {0},
};

/* A three, a player on fire and a swish each add to the cheering, and half as much to the applause. */
static void add_excitement(Cue *cue, CueContext context)
{
    const Event *basket = context.event;
    const bool on_fire = frame_seat(context.frame, basket->seat)->on_fire;
    const double excitement = (basket->points >= 3 ? 0.4 : 0) + (on_fire ? 0.3 : 0) + (is_swish(context) ? 0.1 : 0);
    cue->gain += cue->sound == &SOUND_CHEER ? excitement : excitement / 2;
}

static void fade_with_miss(Cue *cue, CueContext context)
{
    static const double NEAR_MISS = 1.0; /* m from the ring, as seen from above */
    const Vec3 end = context.event->position;
    const double distance = v3_floor_distance(end, hoop_nearest(end));
    cue->gain = distance < NEAR_MISS ? lerp(cue->gain, 0.3, distance / NEAR_MISS) : 0;
}

static const EventSound CROWD[] = {
    {.kind = EVENT_SHOT_MADE, .sound = &SOUND_GASP, .gain = 0.5, .bot_cut = BOT_CROWD_CUT, .when = is_frozen},
    {.kind = EVENT_SHOT_MADE,
     .sound = &SOUND_CHEER,
     .gain = 0.2,
     .bot_cut = BOT_CROWD_CUT,
     .when = scores,
     .adjust = add_excitement},
    {.kind = EVENT_SHOT_MADE,
     .sound = &SOUND_APPLAUSE,
     .gain = 0.45,
     .delay = 0.1,
     .bot_cut = BOT_CROWD_CUT,
     .when = scores,
     .adjust = add_excitement},
    {.kind = EVENT_SHOT_MISSED, .sound = &SOUND_GASP, .gain = 0.7, .bot_cut = BOT_CROWD_CUT, .adjust = fade_with_miss},
    {.kind = EVENT_IGNITE, .sound = &SOUND_ROAR, .gain = 0.7, .delay = 0.1, .bot_cut = BOT_CROWD_CUT},
    {0},
};

const GameSounds BASKETBALL_SOUNDS = {.contacts = CONTACTS, .events = EVENTS, .crowd = CROWD};
