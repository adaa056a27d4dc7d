/* The controls of the games that have their own, as they are now bound. */
#pragma once

#include "app/input/seating.h"

/* Adds nothing for a game that is played with a seat's usual keys. */
void legends_list(const LocalPlayers *local_players, GameId game, int player, int device, SeatLabels *labels);
