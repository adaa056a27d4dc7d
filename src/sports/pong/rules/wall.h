/* Pong `wall`, solo: each return scores a point, and the first miss ends it. In practice the near side is walled too, a
 * miss only restarts the count, and the score is the best count so far. */
#pragma once

#include "sports/pong/rules/table.h"

void wall_start(Game *game);
void wall_step(Game *game, const Controls controls[], StepContext step);
void wall_draw(const Game *game, Frame *frame);
