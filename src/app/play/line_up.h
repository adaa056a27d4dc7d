/* A line-up says what is to be played, and by whom. With the settings and a seed, it makes a match's Setup. */
#pragma once

#include "app/cup/cup.h"
#include "app/input/party.h"
#include "app/tour/tour.h"
#include "engine/match/game.h"

/* The levels of a seat that a script plays through standard input, and of one that an online session supplies. */
#define LEVEL_SCRIPT LEVEL_COUNT
#define LEVEL_REMOTE (LEVEL_COUNT + 1)

typedef struct {
    GameId game;
    int seat_count, ball_count;
    Level seats[MAX_SEATS];
    int players[MAX_SEATS]; /* which of the party is in each seat */
    int goal;               /* as in Setup */
    bool unattended;        /* the same */
    bool is_online;         /* the match is a session's, even if no seat is remote */
    bool offers_cup;        /* as a host's offer: its seats are those of a Party Cup */

    /* In the Party Cup, the round decides the rules in place of the settings. */
    const PartyRound *round;
    Twist twist;
    unsigned partners; /* a bit for each seat that the computer fills, to make up a team */

    /* In the Tour, the event does. */
    const TourEvent *event;
    int leg, earlier_wins, event_players;

    /* Computer players who are not simply of their level. */
    const Opponent *opponents[MAX_SEATS];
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

/* Of two, the one whose keys are further left gets the first seat. */
void line_up_order_sides(LineUp *line_up);

/* One or two of the party, in the first seats of a leg of an event. */
LineUp line_up_of_event(const TourEvent *event, int leg, const int players[], const Level levels[], int count);

/* The named level that is nearest to a skill. */
Level level_near(double skill);

/* On a ladder, the second team's seats are the next opponent's. */
LineUp line_up_with_opponents(LineUp line_up, const Settings *settings);

/* NULL unless it has one of its own. */
const char *line_up_opponent_name(const LineUp *line_up, int seat);

Look line_up_look(const LineUp *line_up, const Settings *settings, int seat);

int line_up_count(const LineUp *line_up, Level level);

static inline bool line_up_is_online(const LineUp *line_up)
{
    return line_up->is_online || line_up_count(line_up, LEVEL_REMOTE) > 0;
}

/* As --seats calls it. */
const char *level_name(Level level);

bool line_up_can_end(const LineUp *line_up, const Settings *settings);

/* TWIST_NONE if the game does not have the one that is chosen. */
Twist line_up_twist(const LineUp *line_up, const Settings *settings);

Setup line_up_setup(const LineUp *line_up, const Settings *settings, uint64_t seed);
