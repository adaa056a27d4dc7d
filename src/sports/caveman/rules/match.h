/* Caveman basketball, `match` and `ladder`: two on two over the whole court, with no fouls. Walls keep the ball in, and
 * after a basket the other team fetches it from under the net, so play stops only between quarters. The Match's scores
 * are the teams', and its winner is the first seat of the winning team. */
#pragma once

#include "sports/basketball/rules/attempt.h"
#include "sports/caveman/rules/player.h"

#define SHOT_CLOCK_TICKS TICKS(14)
#define INBOUND_TICKS TICKS(3.2)
enum { MAX_OVERTIMES = 4, ANY_TEAM = -1 }; /* after that many overtimes, it is a draw */

typedef enum { FLIGHT_LOOSE, FLIGHT_PASS, FLIGHT_SHOT } Flight;

typedef struct {
    CavemanPlayer cavemen[MAX_SEATS];
    Terrain terrain;
    Prop props[MAX_PROPS];
    Board boards[TEAMS];

    Ball ball;
    int holder; /* or NO_SEAT, and then `flight` applies */
    Vec3 lag;   /* from the holder's hand to a ball that was just caught; it decays */
    Flight flight;
    int ball_ticks; /* since it last changed hands */
    int thrower;    /* who last had it */
    int assister;   /* who passed it to them, or NO_SEAT */
    Attempt attempt;
    int worth;
    double chance;
    bool will_score, slammed, rebounding;

    int inbound_team, inbound_ticks; /* after a basket, the only team that may take it, and for how much longer */
    int attackers;                   /* the team that the shot clock is running for */
    int shot_clock_ticks, clock_ticks, quarter;

    /* For the Tour. */
    int plays;                  /* how many a challenge has staged */
    int play_ticks, over_ticks; /* since the last was staged, and since it was decided */
    int active_ticks;           /* for how much longer seat 0 counts as playing, since they last touched a control */
} CavemanState;

#define caveman_state(game) GAME_STATE(CavemanState, game)

static inline Vec3 caveman_position(const CavemanState *state, int seat)
{
    return state->cavemen[seat].player.position;
}

void caveman_start(Game *game);
void caveman_step(Game *game, const Controls controls[], StepContext step);
void caveman_draw(const Game *game, Frame *frame);
void caveman_hash(Hash *hash, const Game *game);
Input caveman_think(Bot *bot, const Game *game);

/* Ends the period at once. Nothing that is in the air can score. */
void caveman_stop_play(Game *game);

/* To the nearest opponent who is on their feet. */
double caveman_guard_distance(const CavemanState *state, int seat);

/* The chance that a shot from where the seat stands would have. */
double caveman_shot_chance(const Game *game, int seat, double timing);

/* The opponent who stands between a seat and its hoop, and so stops a dunk, or NO_SEAT. */
int caveman_lane_guard(const CavemanState *state, int seat);

/* From how far a run at the hoop ends in a dunk. */
double caveman_dunk_range(const CavemanPlayer *caveman);

/* Whether they are near enough to dunk, or running at the hoop from near enough. */
bool caveman_is_in_dunk_range(const CavemanPlayer *caveman, int seat);

/* Whether a shot now would be a dunk. */
bool caveman_can_dunk(const CavemanState *state, int seat);

/* Whether a pass now would be an alley-oop. */
bool caveman_can_alley_oop(const CavemanState *state, int passer);

bool caveman_may_take(const CavemanState *state, int seat);
