/* A snapshot of everything there is to see at one instant. The game fills a Frame after each tick; the renderer, the
 * HUD and the sound read only frames and events. It holds no pointers, so it can be copied and outlives the game. */
#pragma once

#include "engine/base/quat.h"
#include "engine/match/athlete.h"
#include "engine/match/objective.h"
#include "engine/match/twist.h"

enum { MAX_WAYPOINTS = 4, MAX_MARKERS = 16, SPORT_FRAME_SIZE = 4096 };

/* Where a ball touched something during the last tick. */
typedef struct {
    double share; /* of the tick, from 0 to 1 */
    Vec3 position;
} Waypoint;

typedef struct {
    bool visible;
    bool carried; /* in a hand or the launcher, so not flying */
    bool on_fire;
    bool golden;   /* it is worth more than the others */
    int seat, kit; /* whose it is, or NO_SEAT; and that seat's colour */
    int cut;       /* changes when the ball teleports; frames are not interpolated across a cut */
    double size;   /* from 0 to 1 as it appears or is taken away */
    double radius;
    Vec3 position, velocity, spin;
    Quat orientation;
    Waypoint waypoints[MAX_WAYPOINTS];
    int waypoint_count;
} BallView;

/* Replays store these numbers. A sport adds its own after them. */
typedef int Action;
enum {
    ACTION_READY = 0,
    ACTION_CARRY = 1,          /* the ball is in hand, at the focus */
    ACTION_WIND_UP = 2,        /* rising to shoot, or holding the racket back */
    ACTION_SWING = 3,          /* at phase 1 the racket is at the focus */
    ACTION_FOLLOW_THROUGH = 4, /* the ball left from the focus */
    ACTION_CELEBRATE = 5,
    ACTION_SULK = 6,
};

/* A bar that fills from 0 to 1 while a button is held. The time to let go is when it is above `sweet_from`. */
typedef struct {
    bool visible;
    double fill, sweet_from;
} Meter;

typedef struct {
    bool visible;
    int cut;       /* as a ball's */
    Vec3 position; /* between the feet; above the floor in a jump */
    double ground; /* the height of what is stood on */
    Vec3 velocity;
    Vec3 facing;
    double stride; /* metres run so far */
    Action action;
    double phase; /* through the action, from 0 to 1; in seconds for celebrating and sulking */
    int style;    /* which form of the action it is, by the sport's numbers */
    Vec3 focus;
    Meter meter;
} PlayerView;

/* A paddle or racket that a seat steers directly. */
typedef struct {
    bool visible;
    Vec3 position; /* its centre */
    Vec3 facing;
    Vec3 half_size;
} BatView;

typedef struct {
    CallKind kind;
    int points;
    Vec3 position;
    double age; /* seconds */
} Call;

/* Replays store these numbers. */
typedef enum { SIGNATURE_CHARGING, SIGNATURE_READY, SIGNATURE_WINDING_UP, SIGNATURE_ARMED } SignatureStage;

/* A seat's signature move; signature.h describes it. */
typedef struct {
    SignatureStage stage;
    double meter; /* from 0 to 1 */
    int ticks;    /* since the meter filled, and then since the wind-up began */
} Signature;

typedef struct {
    bool human;
    Look look;
    Signature signature;
    bool on_fire;
    int score;
    int games;
    int tried, made; /* shots */
    int streak;      /* shots made in a row */
    int hits;        /* returns with a racket or paddle */
    int winners;     /* rallies won by a shot that was not returned */
    Call call;       /* the last one on this seat's play */
    PlayerView player;
    BatView bat;
} SeatView;

/* Replays store these numbers. A sport adds its own, with any others. */
typedef int MarkerKind;
enum {
    MARKER_STAND = 0,  /* where a seat should go */
    MARKER_PLINTH = 6, /* a podium, from the floor up to its position */
};

/* A circle on the floor, unless its kind says otherwise. */
typedef struct {
    MarkerKind kind;
    int seat;
    Vec3 position;
    double radius;
    double remaining; /* of its life, from 1 down to 0 */
    int variant;      /* as its kind says */
} Marker;

typedef enum { PHASE_COUNTDOWN, PHASE_SERVE, PHASE_PLAY, PHASE_BREAK, PHASE_OVER } Phase;

typedef struct {
    double time; /* seconds of game time */
    GameId game;
    Phase phase;
    double phase_seconds; /* since the phase began */
    double clock;         /* seconds left in a countdown or a timed game */
    int turn;             /* the seat that must serve or hit next, or NO_SEAT */
    int winner;           /* of the match, or in a break of the game just ended; otherwise NO_SEAT */
    int game_point;       /* the seat one rally from winning the game, or NO_SEAT */
    int rally, best_rally;
    int target;        /* the points, games or lives that decide the match */
    bool counts_lives; /* scores are lives */
    bool has_signatures;
    Twist twist;
    int time_limit, challenge, ball_skin; /* as in a Setup */
    Objective objective;                  /* a replay keeps its measure, thresholds and tag */
    int progress;                         /* the objective's value so far */
    bool ranked;                          /* the score may set a record */

    SeatView seats[MAX_SEATS];
    int seat_count;
    BallView balls[MAX_BALLS];
    Marker markers[MAX_MARKERS];
    int marker_count;
    SPORT_STORAGE(sport, SPORT_FRAME_SIZE); /* the sport's own fields */
} Frame;

/* A marker or an event may belong to NO_SEAT, which reads as an empty seat. */
static inline const SeatView *frame_seat(const Frame *frame, int seat)
{
    static const SeatView EMPTY;
    return seat == NO_SEAT ? &EMPTY : &frame->seats[seat];
}

static inline int frame_kit(const Frame *frame, int seat)
{
    return seat == NO_SEAT ? WHITE_KIT : frame->seats[seat].look.kit;
}

static inline int frame_badge(const Frame *frame, int seat)
{
    return frame->seats[seat].look.badge;
}

/* Which of its sport's signatures a seat has. */
static inline Trait frame_signature_kind(const Frame *frame, int seat)
{
    return ATHLETES[frame->seats[seat].look.character].specialty;
}

/* Those that depend on the result are earned only at the end. */
static inline int frame_stars(const Frame *frame)
{
    const bool is_sure = frame->phase == PHASE_OVER || frame->objective.measure != MEASURE_MARGIN;
    return is_sure ? objective_stars(&frame->objective, frame->progress) : 0;
}

/* Whether the last thing that the objective counted brought it to this many stars. */
static inline bool frame_is_new_star(const Frame *frame, int stars)
{
    return stars > objective_stars(&frame->objective, frame->progress - 1);
}

/* How many numbers a score has: one for each seat, or for each team. */
int frame_sides(const Frame *frame);

/* A seat's final result: games won where those are counted, and otherwise its score. */
int frame_result(const Frame *frame, int seat);

/* Of its bat, or else its player. */
static inline Vec3 seat_position(const SeatView *seat)
{
    return seat->bat.visible ? seat->bat.position : seat->player.position;
}

/* The seats that share the highest of `standings`. Returns how many. */
int list_leaders(const int standings[], int seat_count, int leaders[MAX_SEATS]);

/* The winner of a finished match, or all those who drew for first place. Returns how many. */
int frame_list_winners(const Frame *frame, int seats[MAX_SEATS]);

/* Whether a seat is the frame's winner, or in the winner's team. */
bool frame_is_winner(const Frame *frame, int seat);

void frame_add_marker(Frame *frame, Marker marker);
#define ADD_MARKER(frame, ...) frame_add_marker(frame, (Marker){__VA_ARGS__})

/* Interpolates from one tick's frame (0) to the next (1). Balls pass through their contact points. */
Frame frame_blend(const Frame *from, const Frame *to, double share);
