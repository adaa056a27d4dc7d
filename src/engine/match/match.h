/* What every game has: how it was set up, its clock, its random numbers, its phase and its score. */
#pragma once

#include "engine/base/hash.h"
#include "engine/base/random.h"
#include "engine/base/tick.h"
#include "engine/match/frame.h"
#include "engine/match/input.h"

enum { MAX_OPTIONS = 32, MAX_SEAT_OPTIONS = 4, MAX_GOAL = 21 };

/* How much a seat is helped, so that unequal friends can compete. */
typedef enum { ASSIST_HIGH, ASSIST_NORMAL, ASSIST_LOW, ASSIST_COUNT } Assist;

typedef struct {
    bool human;
    Assist assist;
    Look look;
    bool flawless; /* it is played at the level `invincible`, and the rules add no error of their own */
    double options[MAX_SEAT_OPTIONS]; /* the values of its sport's player settings */
} SeatSetup;

/* With the inputs, this decides a match entirely. */
typedef struct {
    GameId game;
    uint64_t seed;
    int seat_count, ball_count;
    SeatSetup seats[MAX_SEATS];
    bool unattended; /* nobody is at the controls, so a human's turn must not wait for ever */
    int goal;        /* the points that win, in a game that is played to a number of them, or 0 for its default */
    double options[MAX_OPTIONS]; /* the values of its sport's settings */
} Setup;

static inline bool setup_flag(const Setup *setup, int option)
{
    return setup->options[option] != 0;
}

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

/* Reports something that is only heard or seen. */
void match_cue(StepContext step, EventKind kind, int seat, Vec3 position);

/* Once the match is over, has a player celebrate a win or a share of first place, or else sulk. */
void match_show_result(const Match *match, int seat, PlayerView *player);

void match_draw(const Match *match, Frame *frame);
void match_hash(Hash *hash, const Match *match);
