/* Basketball shootout: five games of shooting at a hoop. These are the ids that it adds to the engine's; replays store
 * them, so none may change. */
#pragma once

#include "engine/match/sport.h"
#include "sports/basketball/rules/events.h"

extern const Sport SHOOTOUT_SPORT;

enum { GAME_ARCADE = 0, GAME_CONTEST = 1, GAME_HORSE = 2, GAME_CLASSIC = 3, GAME_PRACTICE = 4 };

enum { EVENT_LETTER = 10 }; /* seat, position; points holds how many letters it now has at horse */

enum {
    CALL_NOT_AS_CALLED = 11,
    CALL_LETTER = 12, /* its points hold how many the seat now has */
};

enum { MARKER_BONUS = 1, MARKER_FROST = 2 };
