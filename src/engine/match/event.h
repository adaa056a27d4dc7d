/* What happened during a tick. A step appends events to a list that its caller owns; sound, effects and the event log
 * read them afterwards.
 *
 * Replays store the numbers of kinds, surfaces and calls, so none may change. A sport adds its own, with any numbers
 * that are not taken here; two sports may use the same. */
#pragma once

#include "engine/base/vec3.h"
#include "engine/match/ids.h"

typedef int EventKind;
enum {
    EVENT_LAUNCH = 0,       /* ball, position, velocity */
    EVENT_QUEUED = 1,       /* ball */
    EVENT_CONTACT = 2,      /* ball, surface, position, normal, velocity_in, velocity, spin; seat and power for a hit */
    EVENT_DEAD = 3,         /* ball */
    EVENT_SERVE = 4,        /* seat */
    EVENT_SHOT = 5,         /* seat, ball, position, power, chance: a throw at a target */
    EVENT_SHOT_MADE = 6,    /* seat, ball, position, points, call, score */
    EVENT_POINT = 7,        /* seat, position, call, score: a rally was won */
    EVENT_COUNTDOWN = 22,   /* one of the last seconds before the start or the buzzer */
    EVENT_GO = 23,          /* play begins */
    EVENT_BUZZER = 24,      /* time is up */
    EVENT_SHOT_MISSED = 27, /* seat, position */
    EVENT_SWING = 29,       /* seat, position: a racket, paddle or weapon was swung */
    EVENT_SQUEAK = 30,      /* seat, position: a sharp turn on the floor */
    EVENT_FINISH = 32,      /* seat, the winner or NO_SEAT: the match is over */
    EVENT_SIGNATURE = 120,  /* seat, position; variant holds the Trait: a wind-up begins */
    EVENT_SIGNATURE_READY = 121, /* seat: its meter has filled */
    EVENT_PROGRESS = 122,        /* seat; points holds the stars so far: the objective has counted something */
    MAX_EVENT_KINDS = 128
};

/* What a ball can touch. The front wall is at -z and the right wall at +x. */
typedef int Surface;
enum {
    SURFACE_FLOOR = 0,
    SURFACE_FRONT = 1,
    SURFACE_BACK = 2,
    SURFACE_LEFT = 3,
    SURFACE_RIGHT = 4,
    SURFACE_CEILING = 5,
    SURFACE_POLE = 8,
    SURFACE_RACKET = 9,
    SURFACE_PADDLE = 10,
    SURFACE_PLAYER = 11,
    SURFACE_BALL = 12,
    MAX_SURFACES = 24
};

/* A call is a result that is announced on screen, such as "out". All but CALL_NONE are a sport's own. */
typedef int CallKind;
enum { CALL_NONE = 0, MAX_CALL_KINDS = 64 };

typedef struct {
    EventKind kind;
    double time; /* seconds of game time */
    int seat, against;
    int ball;
    Surface surface;
    CallKind call;
    Vec3 position, normal, velocity_in, velocity, spin;
    double power;  /* how well a player struck or released the ball, from 0 to 1 */
    double chance; /* the probability that a shot was given, or 0 */
    int points;    /* or some other number, as its kind says */
    int variant;   /* as its kind says */
    int score[MAX_SEATS];
} Event;

/* Whether a player hit the ball. */
static inline bool event_is_hit(const Event *event)
{
    return event->kind == EVENT_CONTACT && (event->surface == SURFACE_RACKET || event->surface == SURFACE_PADDLE);
}

static inline bool event_is_score(const Event *event)
{
    return event->kind == EVENT_POINT || event->kind == EVENT_SHOT_MADE;
}

enum { MAX_EVENTS = 256 };

/* Kept in time order. */
typedef struct {
    Event items[MAX_EVENTS];
    int count;
} Events;

/* A stable insert by time. A full list drops it. */
void events_add(Events *events, Event event);

/* The tick being stepped, and where its events go. */
typedef struct {
    int tick;
    Events *events;
} StepContext;

/* Adds an event whose `time` counts from the start of the tick. */
void step_add_event(StepContext step, Event event);
#define ADD_EVENT(step, ...) step_add_event(step, (Event){__VA_ARGS__})

/* For what happens as the tick ends. */
static inline StepContext step_at_end(StepContext step)
{
    return (StepContext){.tick = step.tick + 1, .events = step.events};
}

/* The member of an Event that a field of the event log is taken from. */
typedef enum {
    FROM_SEAT,
    FROM_SEAT_IF_ANY, /* for NO_SEAT the field is left out, where FROM_SEAT writes null */
    FROM_AGAINST,
    FROM_BALL,
    FROM_SURFACE,
    FROM_CALL,
    FROM_POSITION,
    FROM_VELOCITY_IN,
    FROM_VELOCITY,
    FROM_SPIN,
    FROM_CHANCE, /* left out for 0 */
    FROM_POINTS,
    FROM_VARIANT,
    FROM_SIGNATURE, /* the name of the sport's signature that the variant stands for */
    FROM_SCORE,
} FieldSource;

/* The ball, surface, call, points or variant. */
int event_number(const Event *event, FieldSource source);

/* A field of an event's line in the log. With `names`, the number is logged as its name, or left out if it has none.
 * Of two neighbours with one key, only the first that has a value is logged. */
typedef struct {
    const char *key;
    FieldSource source;
    const char *const *names;
    int name_count;
} EventField;

#define NAMED(list) .names = (list), .name_count = COUNT_OF(list)

/* clang-format off */
#define FIELD_SEAT {.key = "seat", .source = FROM_SEAT}
#define FIELD_AGAINST {.key = "against", .source = FROM_AGAINST}
#define FIELD_BALL {.key = "ball", .source = FROM_BALL}
#define FIELD_POSITION {.key = "pos", .source = FROM_POSITION}
#define FIELD_POINTS {.key = "points", .source = FROM_POINTS}
#define FIELD_SCORE {.key = "score", .source = FROM_SCORE}
/* clang-format on */

enum { MAX_EVENT_FIELDS = 8 };

/* What the engine must know about a kind of event. */
typedef struct {
    EventKind kind;
    const char *name; /* in the log, or NULL for one that is only seen and heard */
    EventField fields[MAX_EVENT_FIELDS];
    bool is_physical; /* online it is shown as soon as it is predicted; others wait to be confirmed */

    bool is_strike; /* it causes rumble and hit-stop, as any hit of the ball does */

    /* A replay is refused unless the event has these. It is also refused if `points` is out of its field's `names`. */
    bool has_seat, has_against, has_ball;
} EventType;

/* A row with no kind and no name ends it. EVENT_SHOT_MADE and EVENT_POINT are left for the sports to name. */
extern const EventType COMMON_EVENTS[];
