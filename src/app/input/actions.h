/* Reads the devices through a game's action map, as the players have bound it, and labels its controls. */
#pragma once

#include "app/input/party.h"
#include "engine/hud/hud.h"

/* The value of each action, from all that a player may play with. */
void actions_read(LocalPlayers players, const ActionMap *map, int player, double values[MAX_INPUT_ACTIONS]);

enum { NO_ACTION = -1 };

/* The action that a signal is a press of, by anyone, or NO_ACTION. Its `earlier` is left at 0. */
Press actions_find_press(LocalPlayers players, const ActionMap *map, Signal signal);

/* Fills in the keys or buttons of the device that the player has in hand. */
void actions_label(LocalPlayers players, const ActionMap *map, int player, SeatLabels *labels);
