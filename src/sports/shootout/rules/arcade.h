/* Shootout `arcade`: sixty seconds, everyone at once on one hoop, with a fresh ball as soon as a shot is decided.
 * challenge.c adds the Tour's drills and challenges to it. */
#pragma once

#include "sports/shootout/rules/clock.h"

#define BONUS_RADIUS 0.85
#define BONUS_TICKS TICKS(8)
#define GEYSER_RADIUS 1.25
#define GEYSER_WARNING_TICKS TICKS(1.7)

enum { ARCADE_PROPS = 3 };

/* A balloon, a geyser, or the place under a rebound. */
typedef struct {
    Vec3 position;
    int ticks; /* since it appeared; negative until then */
} ArcadeProp;

typedef struct {
    HalfCourt court;
    Vec3 bonus;
    int bonus_ticks_left;

    /* For the challenges. */
    ArcadeProp props[ARCADE_PROPS];
    int rounds;                /* the spots, rebounds or geysers so far */
    bool has_faked[MAX_SEATS]; /* and drawn a jump, since the seat's last shot */
} Arcade;

#define arcade_state(game) GAME_STATE(Arcade, game)

void arcade_start(Game *game);
void arcade_step(Game *game, const Controls controls[], StepContext step);
void arcade_draw(const Game *game, Frame *frame);
void arcade_hash(Hash *hash, const Game *game);
Input arcade_think(Bot *bot, const Game *game);

/* Plays the drills that are about a feeder or a rebound, in place of arcade_think. */
Input arcade_drill_think(Bot *bot, const Game *game);

/* What a plain match or a challenge has. A feeder is an opponent who is there only to be practised on. */
typedef struct {
    bool has_frost, has_bonus, has_feeder;
    bool players_shoot, feeder_shoots; /* who is passed a ball */
} ArcadeRules;

const ArcadeRules *arcade_rules(const Match *match);
bool arcade_is_feeder(const Match *match, int seat);

/* The next of `round_the_world`, which go round the arc and back. */
Vec3 arcade_challenge_next_spot(Arcade *arcade);

void arcade_challenge_start(Game *game);

/* Call as a shot leaves. Sets what it `counts`. */
void arcade_challenge_judge_shot(Game *game, BallState *shot);

/* Call on each tick of play, after the shooters' contacts. */
void arcade_challenge_step(Game *game, StepContext step);

void arcade_challenge_draw(const Game *game, Frame *frame);
