/* What happened during a tick. A step appends events to a list that its caller owns; sound, effects and the event log
 * read them afterwards. */
#pragma once

#include "engine/match/ids.h"
#include "sports/basketball/rules/court.h"

typedef enum {
    EVENT_LAUNCH,    /* ball, position, velocity */
    EVENT_QUEUED,    /* ball */
    EVENT_CONTACT,   /* ball, surface, position, normal, velocity_in, velocity, spin; seat and power for a stroke */
    EVENT_DEAD,      /* ball */
    EVENT_SERVE,     /* seat; box in squash */
    EVENT_SHOT,      /* seat, ball, position, power */
    EVENT_SHOT_MADE, /* seat, ball, position, points, score; call is CALL_SWISH if it touched nothing */
    EVENT_POINT,     /* seat, position, call, score; against in pong */
    EVENT_GAME,      /* seat; score holds the games won */
    EVENT_LET,       /* position */
    EVENT_LETTER,    /* seat, position; points holds how many letters it now has at horse */
    EVENT_POWER_UP,  /* seat, ball, position; points holds the PowerUp */

    EVENT_QUARTER,    /* points holds its number: the ball has been thrown up */
    EVENT_PASS,       /* seat */
    EVENT_STEAL,      /* seat, against */
    EVENT_BLOCK,      /* seat, against */
    EVENT_REBOUND,    /* seat */
    EVENT_DUNK,       /* seat, position, call; points holds the Dunk */
    EVENT_GOALTEND,   /* seat, who is given the points; against, points, score */
    EVENT_SHOT_CLOCK, /* seat, who last had the ball */
    EVENT_PICK_UP,    /* seat, position; points holds the Weapon */
    EVENT_KNOCK_DOWN, /* seat or NO_SEAT, against, position; points holds the Weapon */

    /* The rest exist only to be heard and seen, and are not logged. */
    EVENT_COUNTDOWN,   /* one of the last seconds before the start or the buzzer */
    EVENT_GO,          /* play begins */
    EVENT_BUZZER,      /* time is up */
    EVENT_DRIBBLE,     /* seat, position: a carried ball met the floor */
    EVENT_CATCH,       /* seat, position: a pass arrived */
    EVENT_SHOT_MISSED, /* seat, position: a shot will not go in */
    EVENT_IGNITE,      /* seat, position: a player is on fire */
    EVENT_SWING,       /* seat, position: a racket or paddle cut through the air */
    EVENT_SQUEAK,      /* seat, position: a sharp turn on the floor */
    EVENT_CRASH,       /* position: a rock broke */
    EVENT_FINISH,      /* seat, the winner or NO_SEAT: the match is over */
    EVENT_KINDS
} EventKind;

/* A verdict that the players are told. */
typedef enum {
    CALL_NONE,
    CALL_SWISH,
    CALL_BASKET,
    CALL_FROZEN, /* a basket from frost, worth nothing */
    CALL_PERFECT,
    CALL_EARLY,
    CALL_LATE,
    CALL_SHORT,
    CALL_LONG,
    CALL_LEFT,
    CALL_RIGHT,
    CALL_NOT_AS_CALLED,
    CALL_LETTER, /* its points hold how many the seat now has */
    CALL_FAULT,
    CALL_TIN,
    CALL_DOWN, /* the floor before the front wall */
    CALL_OUT,
    CALL_NOT_UP,
    CALL_HIT_PLAYER,
    CALL_STROKE,
    CALL_LET,
    CALL_FRONT_WALL, /* a hit on the open court got there */
    CALL_GOAL,
    CALL_SMASH,
    CALL_POWER_UP, /* its points hold the PowerUp */
    CALL_DUNK,     /* its points hold the Dunk */
    CALL_ALLEY_OOP,
    CALL_STEAL,
    CALL_BLOCK,
    CALL_GOALTEND,
    CALL_SHOT_CLOCK,
    CALL_ARMED,        /* its points hold the Weapon */
    CALL_KNOCKED_DOWN, /* the same */
    CALL_COUNT
} CallKind;

typedef enum { BOX_NONE, BOX_LEFT, BOX_RIGHT } ServiceBox;

typedef struct {
    EventKind kind;
    double time; /* seconds of game time */
    int seat, against;
    int ball;
    Surface surface;
    CallKind call;
    ServiceBox box;
    Vec3 position, normal, velocity_in, velocity, spin;
    double power;  /* how well a player struck or released the ball, from 0 to 1 */
    double chance; /* that a caveman shot was given */
    int points;
    int score[MAX_SEATS];
} Event;

enum { MAX_EVENTS = 256 };

/* Kept in time order. */
typedef struct {
    Event items[MAX_EVENTS];
    int count;
} Events;

/* Inserts an event after every one that is no later. A full list drops it. */
void events_add(Events *events, Event event);
