/* Like a frame's, an event's channels are the format: add only at the end. */
#include "engine/replay/view_track.h"

static const double MILLIONTH = 1e-6; /* the event log's last digit */
static const double LARGEST = 1e5, LATEST = 2e6;

/* What an event must name, and how many values its `points` can have if they stand for something else. */
typedef struct {
    bool seat, against, ball;
    int kinds;
} Needs;

static Needs needs_of(const Event *event)
{
    switch (event->kind) {
    case EVENT_CONTACT:
        return (Needs){.seat = event->surface == SURFACE_RACKET || event->surface == SURFACE_PADDLE, .ball = true};
    case EVENT_SHOT:
    case EVENT_SHOT_MADE: return (Needs){.seat = true, .ball = true};
    case EVENT_SHOT_MISSED: return (Needs){.seat = true};
    case EVENT_POINT: return (Needs){.against = event->call == CALL_GOAL};
    case EVENT_POWER_UP: return (Needs){.kinds = POWER_COUNT};
    case EVENT_DUNK: return (Needs){.kinds = DUNK_COUNT};
    case EVENT_PICK_UP:
    case EVENT_KNOCK_DOWN: return (Needs){.kinds = WEAPON_COUNT};
    default: return (Needs){.kinds = 0};
    }
}

void walk_event(Walk *walk, Event *event, const Frame *frame)
{
    Vec3 *const vectors[] = {&event->position, &event->normal, &event->velocity_in, &event->velocity, &event->spin};
    WALK_ENUM(walk, event->kind, EVENT_KINDS);
    WALK_ENUM(walk, event->surface, SURFACE_COUNT);
    WALK_ENUM(walk, event->call, CALL_COUNT);
    const Needs needs = needs_of(event);
    WALK_INT(walk, event->seat, needs.seat ? 0 : NO_SEAT, frame->seat_count - 1);
    WALK_INT(walk, event->against, needs.against ? 0 : NO_SEAT, MAX_SEATS - 1);
    WALK_INT(walk, event->ball, needs.ball ? 0 : NO_BALL, MAX_BALLS - 1);
    WALK_ENUM(walk, event->points, needs.kinds > 0 ? needs.kinds : 100);
    WALK_INT(walk, event->box, 0, BOX_RIGHT);
    walk_real(walk, &event->time, MILLIONTH, 0, LATEST);
    for (int i = 0; i < COUNT_OF(vectors); i++)
        walk_vec3(walk, vectors[i], MILLIONTH, LARGEST);
    walk_real(walk, &event->power, 1.0 / 1024, 0, 1);
    walk_real(walk, &event->chance, 100 * MILLIONTH, 0, 1);
    for (int seat = 0; seat < MAX_SEATS; seat++)
        WALK_INT(walk, event->score[seat], INT32_MIN, INT32_MAX);
}

void wire_event(Wire *wire, Event *event, const Frame *frame)
{
    static const int64_t ZEROS[EVENT_CHANNELS];
    int64_t values[EVENT_CHANNELS] = {0};
    Walk walk = {values, .loading = wire->source};
    if (walk.loading) wire_channels(wire, values, ZEROS, EVENT_CHANNELS);
    walk_event(&walk, event, frame);
    if (!walk.loading) wire_channels(wire, values, ZEROS, EVENT_CHANNELS);
    wire_require(wire, !walk.failed);
}
