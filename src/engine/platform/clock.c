#include "engine/platform/clock.h"

#include "engine/base/random.h"

#include <SDL.h>
#include <time.h>

double clock_seconds(void)
{
    return (double)SDL_GetPerformanceCounter() / (double)SDL_GetPerformanceFrequency();
}

uint64_t clock_random_bits(void)
{
    Random random = random_seeded((uint64_t)time(NULL), SDL_GetPerformanceCounter());
    return random_bits(&random);
}
