/* Private to platform/: the part of Devices that deals with pads. */
#pragma once

#include "engine/platform/devices.h"

#include <SDL.h>

static inline Signal signal_of(SignalKind kind, int device)
{
    return (Signal){.kind = kind, .device = device, .part = PAD_PARTS};
}

#define NO_SIGNAL signal_of(SIGNAL_NONE, NO_DEVICE)

Signal pads_take_event(Devices *devices, const SDL_Event *event);
Signal pads_repeat(Devices *devices, double seconds);
