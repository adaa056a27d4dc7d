#include "app/cup/cup.h"

#include "engine/base/scalar.h"

#include <string.h>

static const int POINTS[MAX_SEATS] = {5, 3, 2, 1};

/* In a knockout the leaders meet first, so the player who is last gets any bye. */
static void begin_round(Cup *cup)
{
    cup->waiting_count = cup->count;
    for (int player = 0; player < cup->count; player++)
        cup->waiting[player] = player;
    if (!cup_is_over(cup) && game_view(cup_game(cup->round))->cup.goal > 0 && cup->count > 2)
        cup_list_in_order(cup, cup->waiting);
}

Cup cup_start(int count)
{
    Cup cup = {.count = count};
    begin_round(&cup);
    return cup;
}

bool cup_is_over(const Cup *cup)
{
    return cup->round == CUP_ROUNDS;
}

GameId cup_game(int round)
{
    int index = 0;
    while (game_view(game_at(index)->id)->cup.number != round + 1)
        index++;
    return game_at(index)->id;
}

Fixture cup_fixture(const Cup *cup)
{
    const GameId game = cup_game(cup->round);
    const int goal = game_view(game)->cup.goal;
    Fixture fixture = {.game = game, .goal = goal, .count = goal > 0 ? 2 : cup->count};
    memcpy(fixture.players, cup->waiting, sizeof fixture.players);
    if (goal > 0 && cup->count > 2) fixture.stage = cup->waiting_count > 2 ? STAGE_SEMI_FINAL : STAGE_FINAL;
    return fixture;
}

void cup_enter_result(Cup *cup, const double standings[])
{
    const Fixture fixture = cup_fixture(cup);
    if (fixture.count < cup->waiting_count) {
        const int won = standings[1] > standings[0];
        cup->gains[cup->round][fixture.players[1 - won]] = POINTS[2];
        memmove(cup->waiting, cup->waiting + 2, (size_t)(cup->waiting_count - 2) * sizeof *cup->waiting);
        cup->waiting[--cup->waiting_count - 1] = fixture.players[won];
        return;
    }
    for (int seat = 0; seat < fixture.count; seat++) {
        int place = 0;
        for (int other = 0; other < fixture.count; other++)
            place += standings[other] > standings[seat];
        cup->gains[cup->round][fixture.players[seat]] = POINTS[place];
    }
    cup->round++;
    begin_round(cup);
}

int cup_points(const Cup *cup, int player)
{
    int points = 0;
    for (int round = 0; round < CUP_ROUNDS; round++)
        points += cup->gains[round][player];
    return points;
}

static bool is_ahead(const Cup *cup, int player, int other)
{
    int lead = cup_points(cup, player) - cup_points(cup, other);
    for (int round = CUP_ROUNDS - 1; round >= 0 && lead == 0; round--)
        lead = cup->gains[round][player] - cup->gains[round][other];
    return lead > 0;
}

int cup_place(const Cup *cup, int player)
{
    int place = 0;
    for (int other = 0; other < cup->count; other++)
        place += is_ahead(cup, other, player);
    return place;
}

void cup_list_in_order(const Cup *cup, int players[MAX_SEATS])
{
    for (int place = 0, listed = 0; place < cup->count; place++)
        for (int player = 0; player < cup->count; player++)
            if (cup_place(cup, player) == place) players[listed++] = player;
}
