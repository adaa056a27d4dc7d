/* The sparks and shakes of the shootout's moves, as hooks for an EffectStyle. */
#pragma once

#include "engine/render/effects/effects.h"

void shootout_show_event(Effects *effects, const Frame *frame, const Event *event);
void shootout_tick_effects(Effects *effects, const Frame *frame);
