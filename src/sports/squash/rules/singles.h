/* Squash `match`: singles on a regulation court. With three or four, the winner of each game stays on. Unless lets are
 * on, balls pass through bodies and players slide past each other. */
#pragma once

#include "sports/squash/rules/lets.h"
#include "sports/squash/rules/scorecard.h"

#define TOSS_TICKS TICKS(0.45)

/* After a rally, the players react for this long before they walk to their places. */
#define REACTION_TICKS TICKS(1.1)

typedef struct {
    int seats[MAX_SEATS];        /* the two sides on court, and then those waiting, in order */
    Striker strikers[MAX_SEATS]; /* by seat, as are the games */
    int games[MAX_SEATS];
    int changes; /* of players, so far */
    Ball ball;
    Scorecard card;
    RallyResult last_won;
    int toss_ticks; /* since the server threw the ball up, or 0 */
    int strokes, best_rally;

    Referee referee;
    Forecast forecast; /* of the last stroke */
    int stroke_tick;
    Intercept marker; /* where the receiver should meet it */
    Lets lets;
    Ruling ruling; /* on the last rally */
    Vec3 called_at;
} Singles;

#define singles_state(game) GAME_STATE(Singles, game)

void singles_start(Game *game);
void singles_step(Game *game, const Controls controls[], StepContext step);
void singles_draw(const Game *game, Frame *frame);
void singles_hash(Hash *hash, const Game *game);
Input singles_think(Bot *bot, const Game *game);

static inline Striker *singles_striker(Singles *singles, int side)
{
    return &singles->strikers[singles->seats[side]];
}

/* The parts of a step that rally.c has. `position` receives the place of any call. */
void rally_serve(Game *game, const World *world, Stroke stroke, StepContext step);
Ruling rally_step(Game *game, const World *world, const Controls controls[], Vec3 *position, StepContext step);

/* The seat that must set, serve or return, or NO_SEAT between rallies. */
int singles_turn(const Game *game);

/* Where the server's racket meets the ball. */
Vec3 singles_serve_point(const Singles *singles);
