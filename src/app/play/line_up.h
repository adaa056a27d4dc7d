/* What is to be played, and by whom. */
#pragma once

#include "app/cup/cup.h"
#include "app/input/party.h"
#include "engine/match/game.h"

/* The levels of a seat that another program plays through standard input, and of one that an online session supplies.
 */
#define LEVEL_SCRIPT LEVEL_COUNT
#define LEVEL_REMOTE (LEVEL_COUNT + 1)

typedef struct {
    GameId game;
    int seat_count, ball_count;
    Level seats[MAX_SEATS];
    int players[MAX_SEATS]; /* which of the party is in each seat */
    int goal;               /* as in Setup */
    bool unattended;        /* the same */
} LineUp;

/* One ball and this many humans, with easy opponents in the seats that the game needs and in those not in use. */
LineUp line_up_of_humans(GameId game, int humans);

/* Computer players who are worth watching. */
LineUp line_up_for_display(GameId game);

/* As many of the party as the game has seats for, humans first and from `first` on if that is not all. The
 * computer makes up any that are lacking. */
LineUp line_up_of_party(const Party *party, GameId game, int first, int balls);

/* The party's humans alone, as they are brought to another's game. With none, the first player goes. */
LineUp line_up_for_joining(const Party *party);

/* Those, in the first of this many seats, with the rest and at least one for guests. */
LineUp line_up_for_guests(const LineUp *humans, GameId game, int seat_count);

LineUp line_up_of_fixture(const Party *party, Fixture fixture);

/* On a ladder, the second team's seats are the next opponent's. */
LineUp line_up_with_opponents(LineUp line_up, const Settings *settings);

Look line_up_look(const LineUp *line_up, const Settings *settings, int seat);

int line_up_count(const LineUp *line_up, Level level);

static inline bool line_up_is_online(const LineUp *line_up)
{
    return line_up_count(line_up, LEVEL_REMOTE) > 0;
}

/* As --seats calls it. */
const char *level_name(Level level);

bool line_up_can_end(const LineUp *line_up, const Settings *settings);

Setup line_up_setup(const LineUp *line_up, const Settings *settings, uint64_t seed);
