/* The predicted path of a struck ball, tick by tick until it is dead, found by running the real simulation ahead for up
 * to FORECAST_TICKS. Nothing steers a ball after its stroke, so the forecast is exact. */
#pragma once

#include "sports/squash/rules/referee.h"

enum { FORECAST_TICKS = 4 * TICKS_PER_SECOND };

typedef struct {
    Vec3 path[FORECAST_TICKS]; /* path[0] is where it was struck */
    int playable_from;         /* it may be returned on ticks from this up to, but not including... */
    int playable_until;        /* ...this, when it dies or goes into the nick */
    bool boasted;              /* it meets another wall before the front one */
    bool good;                 /* the striker wins if nobody touches it */
    Vec3 landing;              /* where it first meets the floor, if it is good */
} Forecast;

void forecast_make(Forecast *forecast, MatchCourt court, Body body, Referee referee);
void forecast_hash(Hash *hash, const Forecast *forecast);
