/* Caveman basketball: two on two, with no referee. Seats 0 and 1 attack +x. These are the ids that it adds to the
 * engine's; replays store them, so none may change. */
#pragma once

#include "engine/match/sport.h"
#include "sports/basketball/rules/events.h"

extern const Sport CAVEMAN_SPORT;

enum { GAME_CAVEMAN = 10, GAME_LADDER = 11 };

enum {
    EVENT_QUARTER = 12,      /* points holds its number: the ball has been thrown up */
    EVENT_PASS = 13,         /* seat */
    EVENT_STEAL = 14,        /* seat, against */
    EVENT_BLOCK = 15,        /* seat, against */
    EVENT_REBOUND = 16,      /* seat */
    EVENT_DUNK = 17,         /* seat, position, call; points holds the Dunk */
    EVENT_GOALTEND = 18,     /* seat, who is given the points; against, points, score */
    EVENT_SHOT_CLOCK = 19,   /* seat, who last had the ball */
    EVENT_PICK_UP = 20,      /* seat, position; points holds the Weapon */
    EVENT_KNOCK_DOWN = 21,   /* seat or NO_SEAT, against, position; points holds the Weapon */
    EVENT_CRASH = 31,        /* position: a rock broke */
    EVENT_BOARD_BROKEN = 33, /* seat, position */
    EVENT_BOARD_MENDED = 34, /* position: its pieces begin to fly back */
    EVENT_DUNK_STOPPED = 35, /* seat, who shut the lane; against, who is left with a jump shot */
    EVENT_TAKE_OFF = 36,     /* seat, position; points holds the Dunk */
    EVENT_EGG_TAKEN = 37,    /* seat, position */
    EVENT_EGG_HATCHED = 38,  /* position: nobody reached it in time */
};

enum {
    CALL_DUNK = 25, /* its points hold the Dunk */
    CALL_ALLEY_OOP = 26,
    CALL_STEAL = 27,
    CALL_BLOCK = 28,
    CALL_GOALTEND = 29,
    CALL_SHOT_CLOCK = 30,
    CALL_ARMED = 31,        /* its points hold the Weapon */
    CALL_KNOCKED_DOWN = 32, /* the same */
    CALL_DUNK_STOPPED = 33,
    CALL_BOARD_BROKEN = 34,
};

enum {
    ACTION_REACH = 7, /* in the air, for a ball */
    ACTION_DUNK = 8,  /* its style is the Dunk; at phase 1 the ball goes in */
    ACTION_PASS = 9,
    ACTION_SWIPE = 10,
    ACTION_ATTACK = 11, /* its style is the Weapon; at phase 1 the blow lands, and at 2 it is over */
    ACTION_DOWN = 12,
};

/* Its settings, as indices into a Setup's options. */
typedef enum {
    CAVEMAN_TERRAIN, /* TERRAIN_COUNT lets the seed pick one */
    CAVEMAN_QUARTER_SECONDS,
    CAVEMAN_CATCH_UP,
    CAVEMAN_RUNG,
} CavemanOption;

/* Its settings for each seat. The rules take the character from the seat's Look. */
enum { CAVEMAN_CHARACTER, CAVEMAN_AUTO_TURBO };
