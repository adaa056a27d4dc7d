/* The part of a Game that every sport has: its setup, clock, random numbers, phase and score. Only a game's rules
 * change it. */
#pragma once

#include "engine/base/hash.h"
#include "engine/base/random.h"
#include "engine/base/tick.h"
#include "engine/match/frame.h"
#include "engine/match/input.h"

enum { SUDDEN_DEATH = 20, MAX_TIME_LIMIT = 600 }; /* seconds */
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
    Twist twist; /* one that the game has */

    /* Seconds, or 0 for none. A match that lasts this long ends as soon as one side leads, and SUDDEN_DEATH later by a
     * coin toss between those who do. */
    int time_limit;

    /* For the Tour. A game's `start` begins from these scores, which are by side. */
    Objective objective;
    int challenge; /* one of its Rules' `challenges`, from 1, or 0 */
    int start_scores[MAX_SEATS];

    int ball_skin;
    bool pure;       /* athletes are equal, and have no signatures */
    bool unattended; /* a headless run: a human seat's turn times out instead of waiting for ever */
    int goal;        /* the points that win, in a game that is played to a number of them, or 0 for its default */
    double options[MAX_OPTIONS]; /* the values of its sport's settings */
} Setup;

static inline bool setup_flag(const Setup *setup, int option)
{
    return setup->options[option] != 0;
}

/* A seat's last call. */
typedef struct {
    CallKind kind;
    int points, tick;
    Vec3 position;
} LastCall;

typedef struct {
    Setup setup;
    int tick; /* the number completed */
    Random random;
    Phase phase;
    int phase_ticks;
    int winner;
    int score[MAX_SEATS];
    uint8_t held[MAX_SEATS];
    LastCall last_calls[MAX_SEATS];
    Signature signatures[MAX_SEATS];
    int count, best_count; /* for MEASURE_COUNT, which takes the best */
} Match;

/* After this long, a serve is made automatically. */
#define SERVE_TIMEOUT TICKS(10)

void match_enter(Match *match, Phase phase);

/* Whether an unattended human seat has let this phase run for SERVE_TIMEOUT. */
bool match_turn_timed_out(const Match *match, int seat);

/* Ends the match in favour of the highest of `standings`. A tie is a draw, or with a time limit a coin toss. */
void match_finish(Match *match, const int standings[], StepContext step);

/* Counts one toward the objective, if the seat is one of its players'. A challenge sets `count` to 0 to end a run. */
void match_count(Match *match, int seat, StepContext step);

/* The objective's value so far. */
int match_progress(const Match *match);

/* game_step calls this after the rules' step. Returns whether the objective or the time limit has ended the match. */
bool match_check_limits(Match *match, StepContext step);

/* Announces a call on one seat's play. */
void match_call(Match *match, int seat, CallKind kind, int points, Vec3 position);

/* Adds an event, with the score as it now stands. */
void match_report_score(const Match *match, Event event, StepContext step);

/* Adds an event that has only a seat and a position, mostly for sound and effects. */
void match_cue(StepContext step, EventKind kind, int seat, Vec3 position);

/* Once the match is over, sets a player's action to celebrate a win or a shared first place, or else to sulk. */
void match_show_result(const Match *match, int seat, PlayerView *player);

void match_draw(const Match *match, Frame *frame);
void match_hash(Hash *hash, const Match *match);
