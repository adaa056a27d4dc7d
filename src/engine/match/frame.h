/* Everything there is to see at one instant. The game fills a Frame after each tick; the renderer, the HUD and the
 * sound read nothing else but events. It holds no pointers, so it outlives the game that made it. */
#pragma once

#include "engine/base/quat.h"
#include "engine/match/event.h"
#include "sports/caveman/rules/frame.h"
#include "sports/shootout/rules/frame.h"
#include "sports/squash/rules/frame.h"

#include <stdbool.h>

enum { MAX_WAYPOINTS = 4, MAX_MARKERS = 16 };

/* Where a ball touched something during the last tick. */
typedef struct {
    double share; /* of the tick, from 0 to 1 */
    Vec3 position;
} Waypoint;

typedef struct {
    bool visible;
    bool carried; /* in a hand or the launcher, so not flying */
    bool on_fire;
    bool money;    /* it is worth more in the contest */
    int seat, kit; /* whose it is, or NO_SEAT; and that seat's colour */
    int cut;       /* changes when the ball is moved by hand; frames do not blend across a cut */
    double size;   /* from 0 to 1 as it appears or is taken away */
    double radius;
    Vec3 position, velocity, spin;
    Quat orientation;
    Waypoint waypoints[MAX_WAYPOINTS];
    int waypoint_count;
} BallView;

typedef enum {
    ACTION_READY,
    ACTION_CARRY,          /* the ball is in hand, at the focus */
    ACTION_WIND_UP,        /* rising to shoot, or holding the racket back */
    ACTION_SWING,          /* at phase 1 the racket is at the focus */
    ACTION_FOLLOW_THROUGH, /* the ball left from the focus */
    ACTION_CELEBRATE,
    ACTION_SULK,
    ACTION_REACH, /* in the air, for a ball */
    ACTION_DUNK,  /* at phase 1 the ball goes in */
    ACTION_PASS,
    ACTION_SWIPE,
    ACTION_ATTACK, /* at phase 1 the blow lands, and at 2 it is over */
    ACTION_DOWN,
} Action;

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
    int style;    /* the Dunk, or the Weapon */
    Vec3 focus;
    Meter meter;
} PlayerView;

typedef struct {
    bool visible;
    bool bumper;   /* its player is out, and its side is a wall */
    Vec3 position; /* its centre */
    Vec3 half_size;
    double charge; /* from 1 down to 0 while a smash is armed */
    bool shielded, curves;
} PaddleView;

typedef struct {
    CallKind kind;
    int points;
    Vec3 position;
    double age; /* seconds */
} Call;

typedef struct {
    bool human;
    Look look;
    bool on_fire;
    int score;
    int games;
    int tried, made;      /* shots at the basket */
    int letters, credits; /* at horse, and in classic */
    int streak;           /* baskets in a row */
    int hits;             /* returns with a racket or paddle */
    int winners;          /* rallies won by a shot that was not returned */
    Call call;            /* the last verdict on this seat's play */
    PlayerView player;
    PaddleView paddle;
    RacketView racket;
} SeatView;

typedef enum {
    MARKER_STAND,
    MARKER_BONUS,
    MARKER_FROST,
    MARKER_LAUNCH,
    MARKER_PICKUP,
    MARKER_ARRIVAL,
    MARKER_PLINTH
} MarkerKind;

/* A circle on the floor, or for an arrival across the tunnel's end. A plinth reaches up to its position. */
typedef struct {
    MarkerKind kind;
    int seat;
    Vec3 position;
    double radius;
    double remaining; /* of its life, from 1 down to 0 */
    PowerUp power_up; /* in a gift */
} Marker;

typedef enum { PHASE_COUNTDOWN, PHASE_SERVE, PHASE_PLAY, PHASE_BREAK, PHASE_OVER } Phase;

typedef struct {
    double time; /* seconds of game time */
    Mode mode;
    GameId game;
    Phase phase;
    double phase_seconds; /* since the phase began */
    double clock;         /* seconds left in a countdown or a timed game */
    int turn;             /* the seat that must serve or hit next, or NO_SEAT */
    int winner;           /* of the match, or in a break of the game just ended; otherwise NO_SEAT */
    int game_point;       /* the seat one rally from winning the game, or NO_SEAT */
    int rally, best_rally;
    int target;        /* the points, games or lives that decide the match */
    bool counts_lives; /* scores are lives, and the table has corner posts */
    bool ranked;       /* the score may set a record */

    SeatView seats[MAX_SEATS];
    int seat_count;
    BallView balls[MAX_BALLS];
    Marker markers[MAX_MARKERS];
    int marker_count;
    ShootoutFrame shootout;
    SquashFrame squash;
    CavemanFrame caveman;
} Frame;

static inline int frame_kit(const Frame *frame, int seat)
{
    return seat == NO_SEAT ? WHITE_KIT : frame->seats[seat].look.kit;
}

static inline int frame_badge(const Frame *frame, int seat)
{
    return frame->seats[seat].look.badge;
}

/* How many numbers a score has. */
static inline int frame_sides(const Frame *frame)
{
    return frame->mode == MODE_CAVEMAN ? TEAMS : frame->seat_count;
}

/* What a seat ends a match with: its games in a squash match, and otherwise its score. */
static inline int frame_result(const Frame *frame, int seat)
{
    return frame->game == GAME_SQUASH_MATCH ? frame->seats[seat].games : frame->seats[seat].score;
}

/* Of its paddle, its free racket or its player. */
static inline Vec3 seat_position(const SeatView *seat)
{
    return seat->paddle.visible   ? seat->paddle.position
           : seat->racket.visible ? seat->racket.position
                                  : seat->player.position;
}

/* The winner of a finished match, or all those who drew for first place. Returns how many. */
int frame_list_winners(const Frame *frame, int seats[MAX_SEATS]);

void frame_add_marker(Frame *frame, Marker marker);

/* The picture a `share` of the way from one tick's frame to the next. Balls travel by way of their contacts. */
Frame frame_blend(const Frame *from, const Frame *to, double share);
