#include "app/play/pacer.h"

#include "engine/base/scalar.h"
#include "engine/base/tick.h"

void pacer_add(Pacer *pacer, double seconds)
{
    const double passed = min(seconds, LONGEST_FRAME), held = min(passed, pacer->holding);
    pacer->holding -= held;
    pacer->owed += passed - held;
}

bool pacer_take_tick(Pacer *pacer)
{
    if (pacer->holding > 0 || pacer->owed < TICK_SECONDS) return false;
    pacer->owed -= TICK_SECONDS;
    return true;
}

void pacer_hold(Pacer *pacer, double seconds)
{
    *pacer = (Pacer){.owed = TICK_SECONDS, .holding = seconds};
}

double pacer_share(const Pacer *pacer)
{
    return min(pacer->owed * TICKS_PER_SECOND, 1);
}
