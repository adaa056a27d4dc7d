#include "engine/audio/cues.h"

#include <assert.h>
#include <stddef.h>

static const ContactSound DEFAULT_CONTACTS[] = {{.surface = ANY_SURFACE, .sound = &SOUND_BODY, .full_speed = 15}, {0}};

static bool is_of_speed(CueContext context)
{
    return context.event->variant == TRAIT_SPEED;
}

static bool is_of_power(CueContext context)
{
    return context.event->variant == TRAIT_POWER;
}

static bool is_of_touch(CueContext context)
{
    return context.event->variant == TRAIT_TOUCH;
}

static bool is_new_star(CueContext context)
{
    return frame_is_new_star(context.frame, context.event->points);
}

static void pitch_star(Cue *cue, CueContext context)
{
    cue->pitch = STAR_PITCH(context.event->points);
}

static const EventSound DEFAULT_EVENTS[] = {
    {.kind = EVENT_PROGRESS, .sound = &SOUND_PROGRESS, .gain = 1},
    {.kind = EVENT_PROGRESS, .sound = &SOUND_STAR, .gain = 1, .delay = 0.12, .when = is_new_star, .adjust = pitch_star},
    {.kind = EVENT_SIGNATURE_READY, .sound = &SOUND_READY, .gain = 1, .bot_cut = BOT_ACTION_CUT, .bot_pitch = -5},
    {.kind = EVENT_SIGNATURE, .sound = &SOUND_SPEED, .gain = 1, .positional = true, .when = is_of_speed},
    {.kind = EVENT_SIGNATURE, .sound = &SOUND_POWER, .gain = 1, .positional = true, .when = is_of_power},
    {.kind = EVENT_SIGNATURE, .sound = &SOUND_TOUCH, .gain = 1, .positional = true, .when = is_of_touch},
    {.kind = EVENT_LAUNCH, .sound = &SOUND_LAUNCHER, .gain = 1, .positional = true},
    {.kind = EVENT_SWING, .sound = &SOUND_SWING, .gain = 1, .positional = true, .bot_cut = BOT_ACTION_CUT},
    {.kind = EVENT_SQUEAK, .sound = &SOUND_SQUEAK, .gain = 1, .positional = true},
    {.kind = EVENT_COUNTDOWN, .sound = &SOUND_COUNTDOWN, .gain = 1},
    {.kind = EVENT_GO, .sound = &SOUND_GO, .gain = 1},
    {.kind = EVENT_BUZZER, .sound = &SOUND_BUZZER, .gain = 1},
    {.kind = EVENT_POINT, .sound = &SOUND_POINT, .gain = 1, .bot_pitch = -5}, /* so that the ear knows who won it */
    {.kind = EVENT_FINISH, .sound = &SOUND_FANFARE, .gain = 1, .delay = JINGLE_DELAY},
    {0},
};

static const EventSound DEFAULT_CROWD[] = {
    {.kind = EVENT_FINISH, .sound = &SOUND_ROAR, .gain = 1},
    {.kind = EVENT_FINISH, .sound = &SOUND_APPLAUSE, .gain = 1, .delay = 2.5},
    {0},
};

static const GameSounds DEFAULTS = {.contacts = DEFAULT_CONTACTS, .events = DEFAULT_EVENTS, .crowd = DEFAULT_CROWD};

/* Where to look next, or NULL after the defaults. */
static const GameSounds *fallback(const GameSounds *sounds)
{
    return sounds->base ? sounds->base : sounds == &DEFAULTS ? NULL : &DEFAULTS;
}

static void add_cue(Cues *cues, Cue cue)
{
    assert(cues->count < MAX_CUES);
    if (cue.gain > 0) cues->items[cues->count++] = cue;
}

static Cue spatialise(Cue cue, Vec3 position, Listener listener)
{
    static const double WIDEST_PAN = 0.85; /* a sound at right angles to the view is still a little in the other ear */

    /* Distance takes away only this share, reached at FAR metres: a court's far end must be heard from any camera. */
    static const double DISTANCE_LOSS = 0.35, NEAR = 8, FAR = 35;

    const Vec3 offset = v3_sub(position, listener.position);
    const double sideways = v3_dot(v3_unit_or(offset, V3_ZERO), listener.right);
    /* The edge of the picture is about 40 degrees out, and should sound as far out as it looks. */
    cue.pan = clamp(1.3 * sideways, -WIDEST_PAN, WIDEST_PAN);
    cue.gain *= 1 - DISTANCE_LOSS * ramp(v3_length(offset), NEAR, FAR);
    return cue;
}

static const ContactSound *find_contact(const GameSounds *sounds, CueContext context)
{
    for (;; sounds = fallback(sounds)) /* the defaults fit any contact */
        for (const ContactSound *row = sounds->contacts; row && row->sound; row++)
            if ((row->surface == context.event->surface || row->surface == ANY_SURFACE) &&
                (!row->when || row->when(context)))
                return row;
}

static Cue contact_cue(const ContactSound *row, CueContext context)
{
    static const double SILENT_BELOW = 0.1; /* m/s: the ball is only settling or rolling */
    assert(row->full_speed > 0);
    const Event *contact = context.event;
    const double speed = fabs(v3_dot(v3_sub(contact->velocity, contact->velocity_in), contact->normal));
    const double force = ramp(speed, 0, row->full_speed);

    /* Sound pressure really grows in step with speed; a lower power keeps gentle touches above the music. A gentle
     * touch also lasts longer, which makes it duller. */
    Cue cue = row->shape ? row->shape(context, force)
                         : (Cue){.gain = speed < SILENT_BELOW ? 0 : pow(force, 0.7), .muffle = 0.8 * square(1 - force)};
    cue.sound = row->sound;
    return cue;
}

/* Returns whether the table has any row for the event's kind. */
static bool add_rows(Cues *cues, const EventSound *table, CueContext context, Listener listener)
{
    const Event *event = context.event;
    const bool human =
        event->seat >= 0 && event->seat < context.frame->seat_count && context.frame->seats[event->seat].human;
    bool found = false;
    for (const EventSound *row = table; row && row->sound; row++) {
        found |= row->kind == event->kind;
        if (row->kind != event->kind || (row->when && !row->when(context))) continue;
        Cue cue = {
            .sound = row->sound, .gain = row->gain, .pitch = row->pitch, .muffle = row->muffle, .delay = row->delay};
        if (row->adjust) row->adjust(&cue, context);
        if (!human) {
            cue.gain *= 1 - row->bot_cut;
            cue.pitch += row->bot_pitch;
        }
        add_cue(cues, row->positional ? spatialise(cue, event->position, listener) : cue);
    }
    return found;
}

Cues cues_for_event(const Event *event, const Frame *frame, Listener listener)
{
    static const double REACTION_SECONDS = 0.12;
    const GameSounds *own = game_view(frame->game)->sounds;
    const CueContext context = {.event = event, .frame = frame};
    Cues cues = {.count = 0};
    if (event->kind == EVENT_CONTACT)
        add_cue(&cues, spatialise(contact_cue(find_contact(own, context), context), event->position, listener));
    for (const GameSounds *sounds = own; sounds; sounds = fallback(sounds))
        if (add_rows(&cues, sounds->events, context, listener)) break;

    const int first_reaction = cues.count;
    for (const GameSounds *sounds = own; sounds && own->murmur > 0; sounds = fallback(sounds))
        if (add_rows(&cues, sounds->crowd, context, listener)) break;
    for (int i = first_reaction; i < cues.count; i++)
        cues.items[i].delay += REACTION_SECONDS;
    return cues;
}

bool cues_is_tense(const Frame *frame)
{
    static const double LAST_SECONDS = 10;
    if (frame->game_point == NO_SEAT)
        return frame->phase == PHASE_PLAY && frame->clock > 0 && frame->clock < LAST_SECONDS;
    return !game_rules(frame->game)->counts_games || frame->seats[frame->game_point].games == frame->target - 1;
}

void cues_list_sounds(const GameSounds *sounds, SoundSet *set)
{
    const bool has_crowd = sounds->murmur > 0;
    if (has_crowd) sound_set_add(set, &SOUND_MURMUR);
    for (; sounds; sounds = fallback(sounds)) {
        for (const ContactSound *row = sounds->contacts; row && row->sound; row++)
            sound_set_add(set, row->sound);
        for (const EventSound *row = sounds->events; row && row->sound; row++)
            sound_set_add(set, row->sound);
        for (const EventSound *row = sounds->crowd; has_crowd && row && row->sound; row++)
            sound_set_add(set, row->sound);
    }
}

SoundSet cues_all_sounds(void)
{
    SoundSet set = {.count = 0};
    for (Ambience ambience = 0; ambience < AMBIENCE_COUNT; ambience++)
        sound_set_add(&set, AMBIENCES[ambience]);
    for (int i = 0; i < MENU_SOUND_COUNT; i++)
        sound_set_add(&set, &MENU_SOUNDS[i]);
    for (int i = 0; i < game_count(); i++)
        cues_list_sounds(game_view(game_at(i)->id)->sounds, &set);
    return set;
}
