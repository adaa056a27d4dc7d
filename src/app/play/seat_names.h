/* What the seats of a match are called, translated. */
#pragma once

#include "app/play/line_up.h"
#include "engine/hud/hud.h"

/* Of one of a sport's own cast; or of an athlete, if it has none or is NULL. */
const char *character_name(const Sport *sport, int character);

/* One name for the whole cup, whatever the colour of their team: what a human has typed, or else their athlete's. */
const char *cup_player_name(const Settings *settings, Level level, int player);

/* A computer player goes by its character's name. So does a human with no name of their own in a team, whose colour
 * is not theirs. */
Phrase seat_name(const Settings *settings, const LineUp *line_up, int seat);

/* Of an athlete's signature move, in a game that has them. */
const char *signature_label(GameId game, Look look);

/* Each seat's name, and the keys or buttons of the device that it has in hand. */
void seat_list_labels(LocalPlayers players, const LineUp *line_up, SeatLabels labels[MAX_SEATS]);
