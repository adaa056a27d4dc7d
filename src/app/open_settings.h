/* What the settings say about the open court and its rackets. */
#pragma once

#include "app/settings.h"
#include "game/squash/open_rules.h"
#include "hud/hud.h"
#include "platform/devices.h"

/* A launcher that would be outside the court is moved to its edge. */
OpenRules open_settings_rules(const Settings *settings);

/* A colour that an earlier seat has taken gives way to the next free one. */
int open_settings_kit(const Settings *settings, int seat);

/* From -1 to 1: how one racket's keys for `plus` and the action after it are being pressed. */
double open_settings_axis(const Settings *settings, const Devices *devices, int seat, RacketSetting plus);

/* The racket setting that has this key, or SETTING_COUNT. */
SettingId open_settings_owner_of(const Settings *settings, SDL_Scancode key);

void open_settings_list_controls(const Settings *settings, int seat, bool pad, SeatLabels *labels);
