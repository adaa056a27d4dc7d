/* A replay's header: the game and who plays it, which is all that the event log and the scoreboard need besides frames.
 * It is a plain value. */
#pragma once

#include "engine/match/serialise.h"

enum { LONGEST_SEAT_NAME = 63 }; /* bytes */

typedef struct {
    GameId game;
    uint64_t seed;
    int rules_version;
    int seat_count;
    struct {
        char player[16]; /* as --seats calls it: "human", "easy", "remote"; lower-case letters only */
        char name[LONGEST_SEAT_NAME + 1];
    } seats[MAX_SEATS];
} MatchInfo;

/* With no seats filled in. */
MatchInfo match_info_of(const Setup *setup);
void match_info_set_seat(MatchInfo *info, int seat, const char *player, const char *name);

void wire_match_info(Wire *wire, MatchInfo *info);

void wire_court_plan(Wire *wire, CourtPlan *plan);
