/* A two-pole state-variable filter, integrated by the trapezoid rule so that it may be retuned while it runs. */
#pragma once

#include "clip.h"

typedef enum { LOW_PASS, BAND_PASS, HIGH_PASS } Pass;

typedef struct {
    Pass pass;
    double damping, warp;
    double band, low; /* the integrators */
} Filter;

/* A `q` of 0.7 has no resonance. A band passes its centre unchanged, and is hz / q wide. */
Filter filter_new(Pass pass, double hz, double q);
void filter_tune(Filter *filter, double hz);
double filter_step(Filter *filter, double input);

void filter_clip(Clip clip, Pass pass, double hz, double q);
