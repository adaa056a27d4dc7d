/* Power-ups for `versus`. One pickup at a time spawns on the table, and a ball that passes over it gives it to whoever
 * hit that ball last. The Table owns their state. */
#pragma once

#include "sports/pong/rules/frame.h"

#define PICKUP_RADIUS 0.6

/* A shield is RISING until no ball is in its way. */
typedef enum { SHIELD_NONE, SHIELD_RISING, SHIELD_UP } Shield;

/* One player's active power-ups. */
typedef struct {
    int wide_ticks;
    int curves; /* returns left that will bend hard */
    Shield shield;
} Powers;

typedef struct {
    bool on_table;
    PowerUp kind;
    Vec3 position;
    int ticks; /* since it spawned, or since the last one went */
} Pickup;

/* Call after the table's step. */
void power_ups_step(Game *game, StepContext step);

void power_ups_draw(const Pickup *pickup, Frame *frame);
