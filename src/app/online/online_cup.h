/* A Party Cup as a session's series. Before each round the host seats the lobby for it, and sends the Cup along. */
#pragma once

#include "app/online/online.h"

/* Who each of an online cup's players is. */
typedef struct {
    LobbySeat places[MAX_SEATS];
    int party[MAX_SEATS]; /* which of this machine's humans, or NO_SEAT */
} Roster;

/* The game whose lobby gathers a cup's players: one with no teams. */
GameId online_cup_game(void);

/* Lists those who are in that lobby, in order, and returns how many. */
int online_cup_gather(const Lobby *lobby, LobbySeat places[MAX_SEATS]);

/* The lobby of the next round, with the cup in it. */
Lobby online_cup_lobby(Cup cup, const LobbySeat places[MAX_SEATS]);

/* The reverse. Fails unless the cup is in range, is not over, and has this lobby's game next. */
bool online_cup_read(const Lobby *lobby, Cup *cup, LobbySeat places[MAX_SEATS]);

/* For the host, once the session has that lobby. */
void online_cup_start_round(Online *online, const Cup *cup, const Settings *settings, int last_tick);

/* The pick of the next round's kind, as the cup has it, and a twist, as a session's choice. */
int online_cup_choice(const Cup *cup, Twist twist);

/* Makes that pick, unless it is not one that was offered. */
void online_cup_pick(Cup *cup, int choice);
