/* Shootout `classic`: every shot is aimed by hand. A player has ten credits and a miss costs one, after which the next
 * player with credits has the ball. It ends when nobody has any. */
#pragma once

#include "sports/basketball/rules/attempt.h"
#include "sports/shootout/rules/hand_aim.h"
#include "sports/shootout/rules/tally.h"

enum { FIRST_CREDITS = 10, MAX_CREDITS = 99 };

/* The ball is in hand in PHASE_SERVE, undecided in PHASE_PLAY, and waiting to be picked up in PHASE_BREAK. */
typedef struct {
    HandAim aims[MAX_SEATS];
    Tally tallies[MAX_SEATS];
    int credits[MAX_SEATS];
    int seat, next_seat;
    Viewpoint roof;
    bool camera_chosen;
    Ball ball;
    Attempt attempt;
    bool wants_ball;    /* Shoot was pressed while the ball was away */
    bool demonstrating; /* the next shot comes from a demonstration, however it is adjusted */
    bool helped;        /* by a demonstration or an added credit */
} Classic;

#define classic_state(game) GAME_STATE(Classic, game)

void classic_start(Game *game);
void classic_step(Game *game, const Controls controls[], StepContext step);
void classic_draw(const Game *game, Frame *frame);
void classic_hash(Hash *hash, const Game *game);
Input classic_think(Bot *bot, const Game *game);
