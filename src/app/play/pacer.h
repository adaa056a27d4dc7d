/* Turns real time into ticks. Stalls and hit-stop change only when ticks are issued, never what they do. */
#pragma once

#include <stdbool.h>

/* The most real time that one frame makes up for. The rest of a stall is dropped. */
#define LONGEST_FRAME 0.1

/* Starts as all zeros. */
typedef struct {
    double owed;    /* seconds that have passed and not been simulated */
    double holding; /* seconds of hit-stop left */
} Pacer;

void pacer_add(Pacer *pacer, double seconds);

/* Returns whether a tick is due, and counts it as done. */
bool pacer_take_tick(Pacer *pacer);

/* Holds the picture on the tick just taken. */
void pacer_hold(Pacer *pacer, double seconds);

/* How far the picture is from the tick before last to the last, from 0 to 1. */
double pacer_share(const Pacer *pacer);
