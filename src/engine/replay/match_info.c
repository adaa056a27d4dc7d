#include "engine/replay/match_info.h"

#include "engine/base/text.h"

#include <limits.h>
#include <string.h>

MatchInfo match_info_of(const Setup *setup)
{
    return (MatchInfo){setup->game, setup->seed, RULES_VERSION, .seat_count = setup->seat_count};
}

void match_info_set_seat(MatchInfo *match_info, int seat, const char *player, const char *name)
{
    text_append(match_info->seats[seat].player, sizeof match_info->seats[seat].player, player);
    text_append(match_info->seats[seat].name, sizeof match_info->seats[seat].name, name);
}

void wire_match_info(Wire *wire, MatchInfo *match_info)
{
    wire_game(wire, &match_info->game);
    const Rules *rules = game_rules(match_info->game);
    match_info->seed = wire_unsigned(wire, match_info->seed);
    WIRE_INT(wire, match_info->rules_version, 1, INT_MAX);
    WIRE_INT(wire, match_info->seat_count, rules->min_seats, rules->max_seats);
    for (int seat = 0; seat < match_info->seat_count; seat++) {
        char *player = match_info->seats[seat].player;
        wire_text(wire, player, sizeof match_info->seats[seat].player);
        wire_require(wire, strspn(player, "abcdefghijklmnopqrstuvwxyz") == strlen(player));
        wire_text(wire, match_info->seats[seat].name, sizeof match_info->seats[seat].name);
    }
}

void wire_court_plan(Wire *wire, CourtPlan *plan)
{
    for (int i = 0; i < COURT_FIGURES; i++)
        WIRE_REAL(wire, plan->figures[i], 0, 1000);
}
