/* Which stroke a computer player chooses. It builds an opening with drives, attacks it, and lobs out of trouble. */
#pragma once

#include "sports/squash/rules/signatures.h"

/* Factors on a level's reaction time, speed, misjudgement and risk, and how often it lobs by choice. */
typedef struct {
    double reaction, speed, misjudgement, risk, lobbing;
} Personality;

extern const Personality PERSONALITIES[STYLE_COUNT];

typedef struct {
    uint8_t button;
    Vec3 aim;
    Disguise disguise;
    bool uses_signature;
} ShotPlan;

/* For the ball that it will meet at `intercept`. With a `confidence` of 1 it always looks for the best stroke. */
ShotPlan tactics_choose(Bot *bot, const Game *game, const Intercept *intercept, double confidence);

/* Of the opponents on court, the one who is nearest to a place. */
const Striker *tactics_nearest_opponent(const Game *game, int seat, Vec3 place);
