#include "engine/audio/cues.h"

#include "engine/audio/contact.h"
#include "engine/audio/crowd.h"
#include "sports/interim.h"

#include <assert.h>

/* A sound at right angles to the view is still a little in the other ear. */
static const double WIDEST_PAN = 0.85;

/* Distance takes away only this share, reached at FAR metres: the far hoop must be heard from any camera. */
static const double DISTANCE_LOSS = 0.35;
static const double NEAR = 8, FAR = 35;

static const double COMPUTER_GAIN = 0.55;

/* The chime of a basket climbs this scale, in semitones, as a streak grows. */
static const double STREAK_NOTES[] = {0, 2, 4, 7, 9, 12};

/* A jingle waits this many seconds for the sound of what caused it. */
static const double JINGLE_DELAY = 0.45;

void cues_add(Cues *cues, Cue cue)
{
    assert(cues->count < MAX_CUES);
    cues->items[cues->count++] = cue;
}

bool cues_concern_a_human(const Event *event, const Frame *frame)
{
    return event->seat >= 0 && event->seat < frame->seat_count && frame->seats[event->seat].human;
}

static Cue placed(Cue cue, Vec3 position, Listener listener)
{
    const Vec3 offset = v3_sub(position, listener.position);
    const double sideways = v3_dot(v3_unit_or(offset, V3_ZERO), listener.right);
    /* The edge of the picture is about 40 degrees out, and should sound as far out as it looks. */
    cue.pan = clamp(1.3 * sideways, -WIDEST_PAN, WIDEST_PAN);
    cue.gain *= 1 - DISTANCE_LOSS * ramp(v3_length(offset), NEAR, FAR);
    return cue;
}

/* The sound that comes from where the event happened. Its gain is 0 if there is none. */
static Cue source_cue(const Event *event, const Frame *frame)
{
    const bool pong = game_mode(frame->game) == MODE_PONG;
    const double own = cues_concern_a_human(event, frame) ? 1 : COMPUTER_GAIN;
    switch (event->kind) {
    case EVENT_CONTACT: return contact_cue(event, frame);
    case EVENT_LAUNCH:
        return (Cue){.sound = pong ? SOUND_PONG_LAUNCH : SOUND_LAUNCHER, .gain = frame->game == GAME_CONTEST ? 0 : 1};
    case EVENT_KNOCK_DOWN: return (Cue){.sound = SOUND_BONK, .gain = 1};
    case EVENT_DUNK: return (Cue){.sound = SOUND_SLAM, .gain = 1};
    case EVENT_CRASH: return (Cue){.sound = SOUND_ROCK, .gain = 1};
    case EVENT_STEAL: return (Cue){.sound = SOUND_CATCH, .gain = 1, .pitch = 4};
    case EVENT_PASS:
    case EVENT_SHOT: return (Cue){.sound = SOUND_SHOT, .gain = own};
    case EVENT_DRIBBLE: return (Cue){.sound = SOUND_HALL_FLOOR, .gain = 0.6 * own, .muffle = 0.1};
    case EVENT_CATCH: return (Cue){.sound = SOUND_CATCH, .gain = own};
    case EVENT_IGNITE: return (Cue){.sound = SOUND_IGNITE, .gain = 1};
    case EVENT_SWING: return (Cue){.sound = pong ? SOUND_CHARGE : SOUND_SWING, .gain = own};
    case EVENT_SQUEAK: return (Cue){.sound = SOUND_SQUEAK, .gain = 1};
    case EVENT_POINT: return (Cue){.sound = SOUND_GOAL, .gain = pong ? 1 : 0};
    case EVENT_SHOT_MADE:
        if (event->points == 0) return (Cue){.sound = SOUND_FROST, .gain = 1};
        return (Cue){.sound = event->call == CALL_SWISH ? SOUND_SWISH : SOUND_NET, .gain = 1};
    default: return (Cue){.gain = 0};
    }
}

static Cue basket_chime(const Event *event, const Frame *frame)
{
    if (event->points == 0 || !cues_concern_a_human(event, frame)) return (Cue){.gain = 0};
    const int step = clamp_int(frame->seats[event->seat].streak - 1, 0, COUNT_OF(STREAK_NOTES) - 1);
    return (Cue){.sound = SOUND_POINT, .gain = 0.8, .pitch = STREAK_NOTES[step], .delay = 0.12};
}

/* The sound that tells the players what the event means. Its gain is 0 if there is none. */
static Cue signal_cue(const Event *event, const Frame *frame)
{
    const bool human = cues_concern_a_human(event, frame);
    switch (event->kind) {
    case EVENT_COUNTDOWN: return (Cue){.sound = SOUND_COUNTDOWN, .gain = 1};
    case EVENT_PICK_UP: return (Cue){.sound = SOUND_POINT, .gain = human ? 0.7 : 0, .pitch = 7};
    case EVENT_GOALTEND:
    case EVENT_SHOT_CLOCK: return (Cue){.sound = SOUND_BUZZER, .gain = 0.5, .pitch = 5};
    case EVENT_POWER_UP: return (Cue){.sound = SOUND_POINT, .gain = 1, .pitch = human ? 7 : 0};
    case EVENT_LETTER: return (Cue){.sound = SOUND_POINT, .gain = 1, .pitch = -12};
    case EVENT_LET: return (Cue){.sound = SOUND_COUNTDOWN, .gain = 0.7};
    case EVENT_GO: return (Cue){.sound = SOUND_GO, .gain = 1};
    case EVENT_BUZZER: return (Cue){.sound = SOUND_BUZZER, .gain = 1};
    case EVENT_SHOT_MADE: return basket_chime(event, frame);
    case EVENT_SHOT: return (Cue){.sound = SOUND_PERFECT, .gain = event->power < 1 ? 0 : human ? 1 : 0.3};
    case EVENT_POINT:
        /* The computer's point is a fourth lower, so that the ear knows who won it. */
        return (Cue){
            .sound = SOUND_POINT, .gain = game_mode(frame->game) == MODE_PONG ? 0 : 1, .pitch = human ? 0 : -5};
    case EVENT_GAME:
        /* The last game leaves the stage to the fanfare. */
        return (Cue){.sound = SOUND_GAME, .gain = frame->phase == PHASE_OVER ? 0 : 1, .delay = JINGLE_DELAY};
    case EVENT_FINISH: return (Cue){.sound = SOUND_FANFARE, .gain = 1, .delay = JINGLE_DELAY};
    default: return (Cue){.gain = 0};
    }
}

Cues cues_for_event(const Event *event, const Frame *frame, Listener listener)
{
    Cues cues = {.count = 0};
    const Cue source = source_cue(event, frame), signal = signal_cue(event, frame);
    if (source.gain > 0) cues_add(&cues, placed(source, event->position, listener));
    if (signal.gain > 0) cues_add(&cues, signal);
    crowd_react(&cues, event, frame);
    return cues;
}
