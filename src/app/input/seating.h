/* How the seats of a match are named, and how their controls are labelled. */
#pragma once

#include "app/play/line_up.h"
#include "engine/hud/hud.h"

/* The players, their bindings and what they hold. */
typedef struct {
    const Settings *settings;
    const Party *party;
    const Devices *devices;
} LocalPlayers;

/* Empty for a computer's seat. */
DeviceSet seating_devices(const LocalPlayers *local_players, const LineUp *line_up, int seat);

/* A human's name, or a computer player's. */
Phrase seating_name(const Settings *settings, const LineUp *line_up, int seat);

/* Each seat's name, and the keys or buttons of the device that it has in hand. */
void seating_list_labels(const LocalPlayers *local_players, const LineUp *line_up, SeatLabels labels[MAX_SEATS]);

/* Such as "Pad 2" or "W A S D". */
Phrase seating_device_name(const Devices *devices, int device);
