/* Shootout `classic`: every shot is aimed by hand. A player has ten credits and a miss costs one, after which the next
 * player with credits has the ball. It ends when nobody has any. */
#pragma once

#include "sports/shootout/rules/hand_aim.h"

enum { DEMONSTRATIONS = 3 };

/* A player, who walks, looks and aims. */
typedef struct {
    Viewpoint view;         /* its `eye` is where the ball is held */
    double side, elevation; /* of the shot: to the right of the view, and up from the horizontal */
    double speed;
} HandAim;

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

/* The ball as it would leave the hand. */
Body classic_shot(const HandAim *aim);
