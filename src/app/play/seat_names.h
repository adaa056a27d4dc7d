/* What the seats of a match are called, translated. */
#pragma once

#include "app/play/line_up.h"
#include "engine/hud/hud.h"

/* The name of one of a sport's own cast. */
const char *character_name(const Sport *sport, int character);

/* Such as "Hard CPU" or "Orange CPU", from the first word. */
Phrase computer_name(const char *level_or_colour);

/* A computer player with a style goes by that: "Hard lobber". */
Phrase seat_name(const Settings *settings, const LineUp *line_up, int seat, int style);

/* Each seat's name, and the keys or buttons of the device that it has in hand. */
void seat_list_labels(LocalPlayers players, const LineUp *line_up, SeatLabels labels[MAX_SEATS]);
