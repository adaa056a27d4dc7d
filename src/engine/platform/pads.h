/* Private to platform/: the part of Devices that deals with pads. */
#pragma once

#include "engine/platform/devices.h"

#define SILENCE ((Signal){SIGNAL_NONE, NO_DEVICE, .part = PAD_PARTS})

Signal pads_take_event(Devices *devices, const SDL_Event *event);

/* Adds the sticks, triggers and shoulders. */
void pads_read(const Devices *devices, const Device *device, InputState *hands);

static inline void device_set_control(Devices *devices, Device *device, Control control, bool down)
{
    const bool pressed = down && !device->held[control];
    device->held[control] = down;
    device->tapped[control] |= pressed;
    if (pressed) device->last_used = ++devices->uses;
}
