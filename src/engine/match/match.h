/* What every game has: how it was set up, its clock, its random numbers, its phase and its score. */
#pragma once

#include "engine/base/random.h"
#include "engine/base/tick.h"
#include "engine/entity/ball.h"
#include "engine/match/input.h"
#include "sports/basketball/rules/world.h"
#include "sports/squash/rules/open_rules.h"

/* How much a seat is helped, so that unequal friends can compete. */
typedef enum { ASSIST_HIGH, ASSIST_NORMAL, ASSIST_LOW, ASSIST_COUNT } Assist;

typedef struct {
    bool human;
    Assist assist;
    Look look;
    bool flawless; /* the invincible level: each game gives it what it needs never to lose */
} SeatSetup;

typedef struct {
    Terrain terrain; /* TERRAIN_COUNT has one drawn from the seed */
    int quarter_seconds;
    bool catch_up; /* the team that is behind shoots better */
    int rung;      /* of the ladder, or 0 */
} CavemanRules;

/* With the inputs, this decides a match entirely. */
typedef struct {
    GameId game;
    uint64_t seed;
    int seat_count, ball_count;
    SeatSetup seats[MAX_SEATS];
    bool unattended;  /* nobody is at the controls, so a human's turn must not wait for ever */
    int goal;         /* the points that win a game of squash or tunnel, or 0 for the usual number */
    int squash_games; /* the match is the best of this many */
    SquashBall squash_ball;
    bool squash_traditional, squash_lets;
    OpenRules open;
    bool power_ups, wall_practice;
    CavemanRules caveman;
} Setup;

/* Whether a game comes to an end by itself, once all its players but one have erred, once all have, or never. */
typedef enum { ENDS_ANYWAY, ENDS_WITH_ONE_LEFT, ENDS_WITH_NONE_LEFT, ENDS_NEVER } Ending;

typedef struct {
    CallKind kind;
    int points, tick;
    Vec3 position;
} Verdict;

typedef struct {
    Setup setup;
    int tick; /* the number completed */
    Random random;
    Phase phase;
    int phase_ticks;
    int winner;
    int score[MAX_SEATS];
    uint8_t held[MAX_SEATS];
    Verdict verdicts[MAX_SEATS];
} Match;

/* Defined in game.h, once every mode has declared its part. */
typedef struct Game Game;

/* A seat that does not serve within this long is served for. */
#define SERVE_TIMEOUT TICKS(10)

void match_enter(Match *match, Phase phase);

/* Whether the seat has had SERVE_TIMEOUT of this phase, and there is nobody to play it. */
bool match_turn_has_lapsed(const Match *match, int seat);

/* Ends the match in favour of the highest of `standings`, or as a draw. */
void match_finish(Match *match, const int standings[], StepContext step);

/* Tells the players a verdict on one seat's play. */
void match_call(Match *match, int seat, CallKind kind, int points, Vec3 position);

/* Reports an event, with the score as it now stands. */
void match_report_score(const Match *match, Event event, StepContext step);

/* Calls and reports a goal at pong, once the score has changed. */
void match_report_goal(Match *match, int ball, Vec3 position, int scorer, int against, StepContext step);

/* Reports something that is only heard or seen. */
void match_cue(StepContext step, EventKind kind, int seat, Vec3 position);

/* Once the match is over, has a player celebrate a win or a share of first place, or else sulk. */
void match_show_result(const Match *match, int seat, PlayerView *player);

void match_draw(const Match *match, Frame *frame);
void match_hash(Hash *hash, const Match *match);
