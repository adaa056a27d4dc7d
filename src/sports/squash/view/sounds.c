#include "engine/audio/cues.h"
#include "sports/squash/view/view.h"

static const Sound RACKET = {.file = "racket.ogg", .takes = 4, .level = 0.95, .detune = 0.03};
static const Sound PLASTER = {.file = "plaster.ogg", .takes = 4, .level = 0.9, .detune = 0.04};
static const Sound GLASS = {.file = "glass.ogg", .takes = 3, .level = 0.7, .detune = 0.03};
static const Sound FLOOR = {.file = "squash_floor.ogg", .takes = 4, .level = 0.65, .detune = 0.04};
static const Sound TIN = {.file = "tin.ogg", .takes = 3, .level = 0.9, .detune = 0.03};
static const Sound NICK = {.file = "nick.ogg", .takes = 2, .level = 0.9, .detune = 0.03};
static const Sound DIVE = {.file = "squash_dive.ogg", .takes = 2, .level = 0.7, .detune = 0.05};
static const Sound SWITCH = {.file = "wrong_foot.ogg", .takes = 2, .level = 0.55, .detune = 0.03};
static const Sound CANNONBALL = {.file = "squash_cannonball.ogg", .takes = 2, .level = 1, .detune = 0.02};
static const Sound SLICE = {.file = "slice.ogg", .takes = 2, .level = 0.6, .detune = 0.02};
static const Sound PANEL = {.file = "squash_panel.ogg", .takes = 2, .level = 0.7, .detune = 0.04};
static const Sound COIN = {.file = "squash_coin.ogg", .takes = 2, .level = 0.5, .detune = 0.01};

static bool is_glass_court(CueContext context)
{
    return squash_frame(context.frame)->venue == SQUASH_VENUE_GLASS;
}

/* The open court has no tin. */
static bool hits_tin(CueContext context)
{
    return context.frame->game != GAME_OPEN && context.event->position.y < TIN_TOP;
}

/* A clean stroke counts for more than a hard one. */
static Cue racket_cue(CueContext context, double force)
{
    const double quality = lerp(force, clamp(context.event->power, 0, 1), 0.7);
    return (Cue){.gain = lerp(0.35, 1, quality), .muffle = 0.6 * (1 - quality)};
}

static const ContactSound CONTACTS[] = {
    {.surface = SURFACE_FLOOR, .sound = &FLOOR, .full_speed = 11},
    {.surface = SURFACE_FRONT, .sound = &TIN, .full_speed = 16, .when = hits_tin},
    {.surface = SURFACE_FRONT, .sound = &GLASS, .full_speed = 28, .when = is_glass_court},
    {.surface = SURFACE_FRONT, .sound = &PLASTER, .full_speed = 32},
    {.surface = SURFACE_BACK, .sound = &GLASS, .full_speed = 14},
    {.surface = SURFACE_RACKET, .sound = &RACKET, .full_speed = 30, .shape = racket_cue},
    {.surface = SURFACE_PLAYER, .sound = &SOUND_BODY, .full_speed = 15},
    {.surface = SURFACE_BALL, .sound = &SOUND_BODY, .full_speed = 15},
    {.surface = ANY_SURFACE, .sound = &GLASS, .full_speed = 24, .when = is_glass_court},
    {.surface = ANY_SURFACE, .sound = &PLASTER, .full_speed = 28},
    {0},
};

/* The last game has the fanfare instead of a jingle. */
static bool match_goes_on(CueContext context)
{
    return context.frame->phase != PHASE_OVER;
}

static bool is_cannonball(CueContext context)
{
    return context.event->variant == STROKE_CANNONBALL;
}

static bool is_dead_nick(CueContext context)
{
    return context.event->variant == STROKE_DEAD_NICK;
}

static bool is_disguised(CueContext context)
{
    return context.event->points != DISGUISE_NONE;
}

static bool has_second_wind(CueContext context)
{
    return squash_has_second_wind(context.frame, context.event->seat);
}

static const EventSound EVENTS[] = {
    {.kind = EVENT_STROKE, .sound = &CANNONBALL, .gain = 1, .positional = true, .when = is_cannonball},
    {.kind = EVENT_STROKE, .sound = &SLICE, .gain = 1, .positional = true, .when = is_dead_nick},
    {.kind = EVENT_STROKE, .sound = &SLICE, .gain = 0.35, .pitch = -12, .positional = true, .when = is_disguised},
    {.kind = EVENT_STROKE, .sound = &SWITCH, .gain = 0.6, .pitch = 9, .positional = true, .when = has_second_wind},
    {.kind = EVENT_NICK, .sound = &NICK, .gain = 1, .positional = true},
    {.kind = EVENT_SQUASH_DIVE, .sound = &DIVE, .gain = 1, .positional = true},
    {.kind = EVENT_WRONG_FOOTED, .sound = &SWITCH, .gain = 1, .positional = true},
    {.kind = EVENT_PANEL, .sound = &PANEL, .gain = 1, .positional = true},
    {.kind = EVENT_COIN, .sound = &COIN, .gain = 1, .positional = true},
    {.kind = EVENT_LET, .sound = &SOUND_COUNTDOWN, .gain = 0.7},
    {.kind = EVENT_GAME, .sound = &SOUND_GAME, .gain = 1, .delay = JINGLE_DELAY, .when = match_goes_on},
    {0},
};

/* The crowd grows louder with a rally up to LONG_RALLY returns, and cheers a winner from GOOD_RALLY. */
enum { GOOD_RALLY = 8, LONG_RALLY = 20 };

/* Sets the gasp, the applause or the cheer for the way that a rally ended. */
static void react_to_rally(Cue *cue, CueContext context)
{
    const CallKind call = context.event->call;
    const double length = ramp(context.frame->rally, 1, LONG_RALLY);
    const bool error = call == CALL_TIN || call == CALL_OUT || call == CALL_DOWN;
    const bool winner = !error && call != CALL_FAULT && call != CALL_FRONT_WALL;
    if (cue->sound == &SOUND_GASP) {
        cue->gain *= error ? lerp(call == CALL_TIN ? 0.7 : 0.4, 1, length) : call == CALL_FAULT ? 0.3 : 0;
    } else if (cue->sound == &SOUND_APPLAUSE) {
        cue->gain *= lerp(0.4, 1, length) * (winner ? 1 : error ? 0.7 : 0);
        cue->delay = winner ? 0.1 : 0.6;
    } else {
        cue->gain *= winner && context.frame->rally >= GOOD_RALLY ? length : 0;
    }
}

static const EventSound CROWD[] = {
    {.kind = EVENT_POINT, .sound = &SOUND_GASP, .gain = 1, .adjust = react_to_rally},
    {.kind = EVENT_POINT, .sound = &SOUND_APPLAUSE, .gain = 1, .adjust = react_to_rally},
    {.kind = EVENT_POINT, .sound = &SOUND_CHEER, .gain = 0.8, .adjust = react_to_rally},
    {.kind = EVENT_SQUASH_DIVE, .sound = &SOUND_GASP, .gain = 0.35, .delay = 0.15},
    {.kind = EVENT_NICK, .sound = &SOUND_CHEER, .gain = 0.5, .delay = 0.15},
    {.kind = EVENT_GAME, .sound = &SOUND_CHEER, .gain = 0.9, .delay = 0.2},
    {0},
};

static Ambience ambience(const Frame *frame)
{
    static const Ambience OF_VENUE[SQUASH_VENUE_COUNT] = {
        [SQUASH_VENUE_YARD] = AMBIENCE_BIRDS, [SQUASH_VENUE_GLASS] = AMBIENCE_CRICKETS};
    return OF_VENUE[squash_frame(frame)->venue];
}

const GameSounds SQUASH_SOUNDS = {.ambience = ambience,
                                  .tune = "tune_squash.ogg",
                                  .murmur = 0.4,
                                  .contacts = CONTACTS,
                                  .events = EVENTS,
                                  .crowd = CROWD};
