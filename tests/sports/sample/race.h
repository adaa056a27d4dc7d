/* Race: the smallest sport, and the worked example in docs/architecture.md. Everyone runs for a spot on the floor, and
 * the first to reach three spots wins. */
#pragma once

#include "engine/match/view.h"

enum { GAME_RACE = 31 };
enum { EVENT_SPOT_REACHED = 64 };

#define RACE_HALF_FLOOR 4.0 /* m */

extern const Sport RACE_SPORT;
extern const SportView RACE_VIEW;
