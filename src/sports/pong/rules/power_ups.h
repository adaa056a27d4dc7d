/* Now and then a gift appears on the table. A ball that passes over it wins it for whoever hit that ball last. */
#pragma once

#include "sports/pong/rules/frame.h"

#define PICKUP_RADIUS 0.6

/* A shield waits until no ball is where it will stand. */
typedef enum { SHIELD_NONE, SHIELD_RISING, SHIELD_UP } Shield;

/* What one player has won. */
typedef struct {
    int wide_ticks;
    int curves; /* returns left that will bend hard */
    Shield shield;
} Powers;

typedef struct {
    bool on_table;
    PowerUp kind;
    Vec3 position;
    int ticks; /* since it appeared, or went */
} Pickup;

/* Call after the table's step. */
void power_ups_step(Game *game, StepContext step);

void power_ups_draw(const Pickup *pickup, Frame *frame);
