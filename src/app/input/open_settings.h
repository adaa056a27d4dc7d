/* What the settings say about the open court and its rackets. */
#pragma once

#include "app/storage/settings.h"
#include "sports/squash/rules/open_rules.h"

#include "engine/platform/devices.h"

/* From -1 to 1: how one racket's keys for `plus` and the action after it are being pressed. */
double open_settings_axis(const Settings *settings, const Devices *devices, int racket, PlayerSetting plus);

/* The arrows also move the second racket, unless one of them has been bound to something. */
Stick open_settings_arrows(const Settings *settings, const Devices *devices);
