/* The Tour's drills and challenges in `arcade`: who gets a ball, what counts, and the props. With no challenge, none
 * of this changes a match. */
#pragma once

#include "sports/shootout/rules/half_court.h"

enum { ARCADE_PROPS = 3 };

#define GEYSER_RADIUS 1.25
#define GEYSER_WARNING_TICKS TICKS(1.7)

/* A balloon, a geyser, or the place under a rebound. */
typedef struct {
    Vec3 position;
    int ticks; /* since it appeared; negative until then */
} ArcadeProp;

typedef struct {
    ArcadeProp props[ARCADE_PROPS];
    int rounds;                /* the spots, rebounds or geysers so far */
    bool has_faked[MAX_SEATS]; /* and drawn a jump, since the seat's last shot */
} ArcadeChallenge;

bool arcade_challenge_has_frost(const Match *match);
bool arcade_challenge_has_bonus(const Match *match);
bool arcade_challenge_gives_ball(const Match *match, int seat);

/* Whether a seat is there only to be practised on. */
bool arcade_challenge_is_feeder(const Match *match, int seat);

/* The next of `round_the_world`, which go round the arc and back. */
Vec3 arcade_challenge_next_spot(ArcadeChallenge *challenge);

void arcade_challenge_start(Game *game);

/* Call as a shot leaves. Sets what it `counts`. */
void arcade_challenge_judge_shot(Game *game, BallState *shot);

/* Call on each tick of play, after the shooters' contacts. */
void arcade_challenge_step(Game *game, StepContext step);

void arcade_challenge_draw(const Game *game, Frame *frame);
void arcade_challenge_hash(Hash *hash, const ArcadeChallenge *challenge);
