/* Pong `versus`, for two to four. Two play to eleven. Three or four have five lives each; a side with nobody left is a
 * wall, along which its player slides a small bumper. */
#pragma once

#include "sports/pong/rules/table.h"

enum { VERSUS_POINTS = 11, VERSUS_LIVES = 5 };

void versus_start(Game *game);
void versus_step(Game *game, const Controls controls[], StepContext step);
void versus_draw(const Game *game, Frame *frame);
