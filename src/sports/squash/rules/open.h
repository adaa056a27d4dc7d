/* Squash `open`: the sandbox. Free rackets keep up to sixteen balls going, which pass through one another. A hit scores
 * if the ball reaches the front wall before the floor. */
#pragma once

#include "engine/entity/launcher.h"
#include "sports/squash/rules/open_rules.h"
#include "sports/squash/rules/panels.h"
#include "sports/squash/rules/racket.h"

#define OPEN_LAUNCH_TICKS TICKS(5)

/* One ball's time in play. */
typedef struct {
    bool in_play;
    bool may_score; /* it has been hit, and has met neither the floor nor the front wall since */
    int last_seat;
    int rally;
} OpenRally;

typedef struct {
    Racket rackets[MAX_SEATS];
    int hits[MAX_SEATS];
    Ball balls[MAX_BALLS];
    OpenRally rallies[MAX_BALLS];
    Launcher launcher;
    int ticks_until_launch;
    int best_rally;
    Panels bricks; /* in that challenge; the wall is built again when it is cleared */
} OpenCourt;

#define open_state(game) GAME_STATE(OpenCourt, game)

void open_start(Game *game);
void open_step(Game *game, const Controls controls[], StepContext step);
void open_draw(const Game *game, Frame *frame);
void open_hash(Hash *hash, const Game *game);
Input open_think(Bot *bot, const Game *game);
