/* Shootout `arcade`: sixty seconds, everyone at once on one hoop. The launcher passes a fresh ball as soon as a shot is
 * decided, and takes the spent one back after it has bounced. */
#pragma once

#include "entity/hoop.h"
#include "entity/launcher.h"
#include "game/shootout/shooter.h"
#include "game/shootout/tally.h"

#define ARCADE_TICKS TICKS(60)
#define ARCADE_COUNTDOWN_TICKS TICKS(3)
#define BONUS_RADIUS 0.95
#define BONUS_TICKS TICKS(8)
#define SPENT_TICKS TICKS(1.5)

typedef enum { TRIP_QUEUED, TRIP_PASSED, TRIP_HELD, TRIP_SHOT, TRIP_SPENT } TripStage;

/* One ball's way from the launcher, through a shooter's hands, and back. */
typedef struct {
    TripStage stage;
    int ticks; /* in this stage */
    int seat;
    bool on_fire;

    Vec3 spot; /* where it was shot from */
    int worth;
    bool from_bonus, touched;
    Passage passage;
} Trip;

typedef struct {
    Shooter shooters[MAX_SEATS];
    Tally tallies[MAX_SEATS];
    Ball balls[MAX_BALLS];
    Trip trips[MAX_BALLS];
    Launcher launcher;
    Vec3 bonus;
    int bonus_ticks_left;
    int clock_ticks_left;
} Arcade;

void arcade_start(Game *game);
void arcade_step(Game *game, const Controls controls[], Moment moment);
void arcade_draw(const Game *game, Frame *frame);
void arcade_hash(Hash *hash, const Game *game);
