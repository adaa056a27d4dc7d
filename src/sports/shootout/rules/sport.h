/* Basketball shootout: five games of shooting at a hoop. These are the ids that it adds to the engine's; replays store
 * them, so none may change. */
#pragma once

#include "engine/match/sport.h"
#include "sports/basketball/rules/events.h"

extern const Sport SHOOTOUT_SPORT;

enum { GAME_ARCADE = 0, GAME_CONTEST = 1, GAME_HORSE = 2, GAME_CLASSIC = 3, GAME_PRACTICE = 4 };

enum { SHOOTOUT_VENUE }; /* its options */
typedef enum { SHOOTOUT_ARENA, SHOOTOUT_ROOFTOP, SHOOTOUT_ISLAND, SHOOTOUT_VENUE_COUNT } ShootoutVenue;

static inline ShootoutVenue shootout_venue(const Setup *setup)
{
    return (ShootoutVenue)setup->options[SHOOTOUT_VENUE];
}

/* A Setup's `challenge`, in arcade and at horse. */
enum {
    SHOOTOUT_PLAIN,
    ARCADE_WARM_UP,
    ARCADE_DRIVES,
    ARCADE_BLOCKS,
    ARCADE_FAKES,
    ARCADE_SHOVES,
    ARCADE_TIP_INS,
    ARCADE_SIGNATURES,
    ARCADE_ROUND_THE_WORLD,
    ARCADE_BALLOONS,
    ARCADE_GEYSERS,
};
enum { HORSE_TRICK_SHOTS = 1, HORSE_BANK_RUN };

enum {
    EVENT_LETTER = 10,         /* seat, position; points holds how many letters it now has at horse */
    EVENT_SHOT_BLOCKED = 40,   /* seat, against, ball, position */
    EVENT_SHOULDER = 41,       /* seat, against, position */
    EVENT_FAKE = 42,           /* seat, position */
    EVENT_LEAP = 43,           /* seat, position: a jump to block or tip in */
    EVENT_BONUS_MOVED = 44,    /* position */
    EVENT_RACK_FILLED = 45,    /* position */
    EVENT_SUDDEN_DEATH = 46,   /* score */
    EVENT_SHOT_CALLED = 47,    /* seat; variant holds the ShotKind, as it does in EVENT_SHOT */
    EVENT_BALLOON_POPPED = 48, /* seat, position */
    EVENT_GEYSER = 49,         /* position: it erupts */
};

enum {
    CALL_NOT_AS_CALLED = 11,
    CALL_LETTER = 12, /* its points hold how many the seat now has */
    CALL_BLOCKED = 13,
    CALL_SHOULDER = 14,
    CALL_FAKED_OUT = 15, /* the seat's fake drew a jump */
    CALL_LAID_UP = 16,   /* these three are baskets */
    CALL_DUNKED = 17,
    CALL_TIPPED_IN = 18,
    CALL_SOAKED = 19, /* by a geyser; its points hold how many were lost */
};

/* A shooter's style is a ShotKind. */
enum { ACTION_BLOCK = 7, ACTION_SHOULDER = 8, ACTION_STAGGER = 9 };
#define BLOCK_SWAT_PHASE 0.6 /* at which the arm has come down on the ball */

enum {
    MARKER_BONUS = 1,
    MARKER_FROST = 2,
    MARKER_RACK = 3,      /* where to stand for a rack; its variant is what the next ball is worth */
    MARKER_USED_SPOT = 4, /* the call has been made from here */
    MARKER_BANK_AIM = 5,  /* on the board: variant 0 is where to aim, and 1 is the aim */
    MARKER_BALLOON = 7,   /* in the air; it inflates as `remaining` goes up to 1 */
    MARKER_GEYSER = 8,    /* variant 0 is the warning, and 1 the eruption */
};
