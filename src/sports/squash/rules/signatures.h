/* Squash's three signature moves, and the play that earns them.
 *
 * - Second wind (speed): for a few seconds the player runs faster, is fresh, and strikes every ball in comfort.
 * - Cannonball (power): the next stroke is very fast. Its return is weak and tiring, and knocks the player back unless
 *   it is a lob.
 * - Dead nick (touch): the next stroke is a drop into the nick, which must be volleyed.
 *
 * In doubles a second wind lifts both partners, and a cannonball tires both opponents. */
#pragma once

#include "engine/match/signature.h"
#include "sports/squash/rules/match.h"

/* Shares of a full meter. */
#define EARNED_BY_STROKE 0.02 /* times its quality */
#define EARNED_ON_THE_T 0.012
#define EARNED_BY_TRICK 0.05 /* a nick, or a wrong-footed opponent */
#define EARNED_BY_RALLY 0.11

void signatures_earn(Game *game, int seat, double share, StepContext step);

/* Call each tick of a rally, for each seat on court. */
void signatures_step(Game *game, int seat, Controls controls, StepContext step);

/* What a seat's next stroke will be, if it is prepared as `kind`. */
StrokeKind signatures_stroke_kind(const Game *game, int seat, StrokeKind kind);

/* A stroke as it is changed by the striker's signature, or by the one that it answers. */
Stroke signatures_change_stroke(const Game *game, int seat, Stroke stroke);

/* Call as a seat strikes, while the state still holds the stroke before. */
void signatures_strike(Game *game, int seat, StrokeKind kind);

/* A second wind ends with its rally. An unplayed stroke is kept for the next. */
void signatures_end_rally(Game *game, int seat);
