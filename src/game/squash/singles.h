/* Squash `match`: singles on a regulation court. Balls pass through bodies and players slide past each other, so there
 * are no lets. */
#pragma once

#include "game/squash/scorecard.h"
#include "game/squash/striker.h"

#define TOSS_TICKS TICKS(0.45)

/* After a rally, the players react for this long before they walk to their places. */
#define REACTION_TICKS TICKS(1.1)

typedef struct {
    Striker strikers[2];
    Ball ball;
    Scorecard card;
    Won last_won;
    int toss_ticks; /* since the server threw the ball up, or 0 */
    int strokes, best_rally;

    Referee referee;
    Forecast forecast; /* of the last stroke */
    int stroke_tick;
    Intercept marker; /* where the receiver should meet it */
} Singles;

void singles_start(Game *game);
void singles_step(Game *game, const Controls controls[], Moment moment);
void singles_draw(const Game *game, Frame *frame);
void singles_hash(Hash *hash, const Game *game);

/* The seat that must serve or return, or NO_SEAT between rallies. */
int singles_turn(const Game *game);

/* Where the server's racket meets the ball. */
Vec3 singles_serve_point(const Singles *singles);
