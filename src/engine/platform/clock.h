/* Real time, which never runs backward. */
#pragma once

#include <SDL.h>

static inline double clock_seconds(void)
{
    return (double)SDL_GetPerformanceCounter() / (double)SDL_GetPerformanceFrequency();
}
