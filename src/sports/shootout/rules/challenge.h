/* The Tour's drills and challenges in `arcade`: who gets a ball, what counts, and the props. With no challenge, none
 * of this changes a match. */
#pragma once

#include "sports/shootout/rules/half_court.h"

enum { PROP_COUNT = 3 };

#define GEYSER_RADIUS 1.25
#define GEYSER_WARNING_TICKS TICKS(1.7)

/* A balloon, a geyser, or the place under a rebound. */
typedef struct {
    Vec3 position;
    int ticks; /* since it appeared; negative until then */
} Prop;

typedef struct {
    Prop props[PROP_COUNT];
    int rounds;                /* the spots, rebounds or geysers so far */
    bool has_faked[MAX_SEATS]; /* and drawn a jump, since the seat's last shot */
} Challenge;

bool challenge_has_frost(const Match *match);
bool challenge_has_bonus(const Match *match);
bool challenge_gives_ball(const Match *match, int seat);

/* Whether a seat is there only to be practised on. */
bool challenge_is_feeder(const Match *match, int seat);

/* The next of `round_the_world`, which go round the arc and back. */
Vec3 challenge_next_spot(Challenge *challenge);

void challenge_start(Game *game);

/* Call as a shot leaves. Sets what it `counts`. */
void challenge_judge_shot(Game *game, BallState *shot);

/* Call on each tick of play, after the shooters' contacts. */
void challenge_step(Game *game, StepContext step);

void challenge_draw(const Game *game, Frame *frame);
void challenge_hash(Hash *hash, const Challenge *challenge);
