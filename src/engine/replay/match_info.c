#include "engine/replay/match_info.h"

#include "engine/base/text.h"

#include <limits.h>
#include <string.h>

MatchInfo match_info_of(const Setup *setup)
{
    return (MatchInfo){
        .game = setup->game, .seed = setup->seed, .rules_version = RULES_VERSION, .seat_count = setup->seat_count};
}

void match_info_set_seat(MatchInfo *info, int seat, const char *player, const char *name)
{
    assert(seat >= 0 && seat < info->seat_count);
    text_append(info->seats[seat].player, sizeof info->seats[seat].player, player);
    text_append(info->seats[seat].name, sizeof info->seats[seat].name, name);
}

void wire_match_info(Wire *wire, MatchInfo *info)
{
    wire_game(wire, &info->game);
    const Rules *rules = game_rules(info->game);
    info->seed = wire_unsigned(wire, info->seed);
    WIRE_INT(wire, info->rules_version, 1, INT_MAX);
    WIRE_INT(wire, info->seat_count, rules->min_seats, rules->max_seats);
    for (int seat = 0; seat < info->seat_count; seat++) {
        char *player = info->seats[seat].player;
        wire_text(wire, player, sizeof info->seats[seat].player);
        wire_require(wire, strspn(player, "abcdefghijklmnopqrstuvwxyz") == strlen(player));
        wire_text(wire, info->seats[seat].name, sizeof info->seats[seat].name);
    }
}

void wire_court_plan(Wire *wire, CourtPlan *plan)
{
    for (int i = 0; i < COURT_FIGURES; i++)
        WIRE_REAL(wire, plan->figures[i], 0, 1000);
}
