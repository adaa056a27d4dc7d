#include "sports/squash/rules/singles.h"

void singles_choose_order(Game *game)
{
    Match *match = &game->match;
    const int count = match->setup.seat_count, first = random_below(&match->random, count);
    int place = 0;
    for (int turn = 0; turn < 2 * count; turn++) {
        const int seat = (first + turn) % count;
        if (match->setup.seats[seat].flawless == (turn < count)) squash_state(game)->seats[place++] = seat;
    }
}

void singles_change_players(Game *game)
{
    Squash *squash = squash_state(game);
    const int side = 1 - squash->card.server, loser = squash->seats[side], last = game->match.setup.seat_count - 1;
    squash->seats[side] = squash->seats[2];
    squash->seats[2] = squash->seats[last];
    squash->seats[last] = loser;
    squash->changes++;
    squash->card.games[side] = squash->games[squash->seats[side]];
}
