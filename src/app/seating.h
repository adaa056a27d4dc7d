/* Which keys and pads play which seat. A seat has the keys of its number, and the humans take the pads in order. A lone
 * human also has the first two sets of keys and every pad. */
#pragma once

#include "app/line_up.h"
#include "hud/hud.h"
#include "platform/devices.h"

/* Empty for a computer's seat. */
DeviceSet seating_devices(const LineUp *line_up, int seat);

/* The seat's name, and the keys or buttons of the device that it used last. */
SeatLabels seating_labels(const LineUp *line_up, const Settings *settings, int seat, const Devices *devices);
