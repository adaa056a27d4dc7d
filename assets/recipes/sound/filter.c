#include "filter.h"

#include "engine/base/scalar.h"

Filter filter_new(Pass pass, double hz, double q)
{
    Filter filter = {.pass = pass, .damping = 1 / q};
    filter_tune(&filter, hz);
    return filter;
}

void filter_tune(Filter *filter, double hz)
{
    filter->warp = tan(PI * min(hz / SAMPLE_RATE, 0.45));
}

double filter_step(Filter *filter, double input)
{
    const double warp = filter->warp, loop = filter->damping + warp;
    /* The tiny offset keeps silence from decaying into subnormal numbers, which are slow. */
    const double high = (input + 1e-20 - loop * filter->band - filter->low) / (1 + warp * loop);
    const double band = warp * high + filter->band, low = warp * band + filter->low;
    filter->band = warp * high + band;
    filter->low = warp * band + low;
    return filter->pass == LOW_PASS ? low : filter->pass == HIGH_PASS ? high : filter->damping * band;
}

void filter_clip(Clip clip, Pass pass, double hz, double q)
{
    Filter filter = filter_new(pass, hz, q);
    for (int i = 0; i < clip.length; i++)
        clip.samples[i] = filter_step(&filter, clip.samples[i]);
}
