/* What a match is and who plays it: all that the event log and the scoreboard need besides its frames. */
#pragma once

#include "engine/match/serialise.h"

enum { LONGEST_SEAT_NAME = 63 }; /* bytes */

typedef struct {
    GameId game;
    uint64_t seed;
    int rules_version;
    int seat_count;
    struct {
        char player[16]; /* as --seats calls it: "human", "easy", "remote"; small letters alone */
        char name[LONGEST_SEAT_NAME + 1];
    } seats[MAX_SEATS];
} MatchInfo;

/* With no seats filled in. */
MatchInfo match_info_of(const Setup *setup);
void match_info_set_seat(MatchInfo *match_info, int seat, const char *player, const char *name);

void wire_match_info(Wire *wire, MatchInfo *match_info);

void wire_court_plan(Wire *wire, CourtPlan *plan);
