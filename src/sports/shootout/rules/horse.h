/* Shootout `horse`. The leader shoots from anywhere, and may call a bank or a swish. If it goes in as called, the
 * others must match it or take a letter; five letters and they are out. The lead passes when nobody fails.
 */
#pragma once

#include "sports/shootout/rules/half_court.h"

typedef struct {
    HalfCourt court;
    int letters[MAX_SEATS];
    int leader, seat; /* who sets the shot, and who is shooting */
    Vec3 spot;
    CalledShot called_shot;
    bool succeeded;      /* the last shot did what it had to */
    bool someone_failed; /* to match this shot */
} Horse;

#define horse_state(game) GAME_STATE(Horse, game)

void horse_start(Game *game);
void horse_step(Game *game, const Controls controls[], StepContext step);
void horse_draw(const Game *game, Frame *frame);
void horse_hash(Hash *hash, const Game *game);
Input horse_think(Bot *bot, const Game *game);
