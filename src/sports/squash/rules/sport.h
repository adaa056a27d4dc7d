/* Squash: singles, doubles and the open court. These are the ids that it adds to the engine's; replays store them, so
 * none may change. */
#pragma once

#include "engine/match/sport.h"

extern const Sport SQUASH_SPORT;

enum { GAME_SQUASH_MATCH = 5, GAME_OPEN = 6, GAME_DOUBLES = 12 };

/* EVENT_SERVE has its ServiceBox as its variant. */
enum {
    EVENT_GAME = 8,          /* seat; score holds the games won */
    EVENT_LET = 9,           /* position */
    EVENT_STROKE = 10,       /* seat, position; variant holds the StrokeKind, and points the Disguise */
    EVENT_NICK = 11,         /* seat, position: that seat's shot has gone into the nick */
    EVENT_WRONG_FOOTED = 12, /* seat, against, position: `seat` has sent `against` the wrong way */
    EVENT_SQUASH_DIVE = 13,  /* seat, position */
    EVENT_PANEL = 14,        /* seat, position: that seat's shot has hit a lit panel */
    EVENT_COIN = 15,         /* seat, position: it has picked up a coin */
};

/* All have the focus of a swing. A wind-up, a swing and a follow-through have the StrokeKind as their style. */
enum {
    ACTION_SQUASH_HOLD = 7, /* a hidden backswing */
    ACTION_SQUASH_DIVE = 8, /* at phase 1 the racket is at the focus */
    ACTION_SQUASH_RISE = 9, /* from the floor, after a dive */
    ACTION_SQUASH_STUMBLE = 10,
};

enum {
    MARKER_TARGET = 1, /* where a seat's backswing shows that the ball will land */
    MARKER_THE_T = 2,  /* variant 1 while the seat is set on it */
    MARKER_CLAIM = 3,  /* under the partner whose ball it is */
    MARKER_COIN = 4,
};

enum {
    CALL_FAULT = 13,
    CALL_TIN = 14,
    CALL_DOWN = 15, /* the floor before the front wall */
    CALL_OUT = 16,
    CALL_NOT_UP = 17,
    CALL_HIT_PLAYER = 18,
    CALL_STROKE = 19,
    CALL_LET = 20,
    CALL_FRONT_WALL = 21, /* a hit on the open court got there */

    /* These are remarks on one seat's play, and decide nothing. */
    CALL_WRONG_FOOTED = 22,
    CALL_LATE_SWING = 23,
    CALL_STRETCHED = 24,
    CALL_KNOCKED_BACK = 25,
    CALL_FORCED = 26, /* one attack too many */
};

typedef enum {
    STROKE_DRIVE,
    STROKE_KILL,
    STROKE_BOAST,
    STROKE_DROP,
    STROKE_LOB,
    STROKE_SERVE,
    STROKE_LOB_SERVE,
    STROKE_CANNONBALL,
    STROKE_DEAD_NICK,
    STROKE_COUNT
} StrokeKind;

static inline bool stroke_is_signature(StrokeKind kind)
{
    return kind == STROKE_CANNONBALL || kind == STROKE_DEAD_NICK;
}

/* A stroke is shown, hidden by holding it, or sent the other way at the last moment. */
typedef enum { DISGUISE_NONE, DISGUISE_HOLD, DISGUISE_SWITCH, DISGUISE_COUNT } Disguise;

typedef enum { BOX_NONE = 0, BOX_LEFT = 1, BOX_RIGHT = 2 } ServiceBox;

/* A computer player's personality. STYLE_ANY lets the seed pick one. */
typedef enum { STYLE_ANY = ANY_STYLE, STYLE_RETRIEVER, STYLE_ATTACKER, STYLE_LOBBER, STYLE_COUNT } Style;

/* A Setup's `challenge` in a match or doubles; challenges.h describes them. */
typedef enum {
    SQUASH_PLAIN,
    SQUASH_COACH,
    SQUASH_DIVES,
    SQUASH_THE_T,
    SQUASH_LONG_RALLY,
    SQUASH_PANELS,
    SQUASH_COINS
} SquashChallenge;

/* The same on the open court. */
enum { OPEN_BRICKS = 1 };

typedef enum { SQUASH_VENUE_CLUB, SQUASH_VENUE_YARD, SQUASH_VENUE_GLASS, SQUASH_VENUE_COUNT } SquashVenue;

/* Its settings, as indices into a Setup's options. */
typedef enum {
    SQUASH_BEST_OF, /* 0, 1 or 2, for the best of 1, 3 or 5 games */
    SQUASH_BALL,
    SQUASH_TRADITIONAL,
    SQUASH_LETS,
    SQUASH_STYLE,
    OPEN_WALLS,
    OPEN_WIDTH,
    OPEN_LENGTH,
    OPEN_HEIGHT,
    OPEN_LAUNCHER_X,
    OPEN_LAUNCHER_Y,
    OPEN_LAUNCHER_FROM_FRONT,
    OPEN_GRAVITY,
    OPEN_BALL_ENERGY,
    OPEN_WALL_ENERGY,
    OPEN_GROUND_ENERGY,
    OPEN_RACKET_GAIN,
    OPEN_RESPONSE,
    OPEN_SPIN,
    OPEN_SECONDS,
    OPEN_MOUSE, /* 0, or one more than the seat that it moves */
    SQUASH_VENUE,
} SquashOption;

/* Its settings for each seat. */
enum { OPEN_RACKET_WIDTH }; /* cm */
