/* Plays a game with no window: bots fill their seats, and a test sets the inputs of the human ones. */
#pragma once

#include "engine/match/bot.h"
#include "sports/interim.h"

typedef struct {
    Game game;
    Bot bots[MAX_SEATS];
    Input inputs[MAX_SEATS]; /* a human seat's stays as it was last set */
    Events events;           /* of the last tick */
} TestMatch;

/* The seats that play, and at what level. Those left out of `levels` are human. */
typedef struct {
    GameId game;
    int seat_count;
    Level levels[MAX_SEATS];
    int ball_count; /* 0 means one */
    bool unattended;
} TestLineUp;

/* A line-up for each game, of mixed levels. */
extern const TestLineUp SAMPLE_CASTS[GAME_COUNT];

/* Every seat has the normal assist, and squash is one game with the blue dot. */
Setup test_match_setup(TestLineUp cast, uint64_t seed);

/* With every rule and assist changed from those. */
Setup test_match_other_setup(TestLineUp cast, uint64_t seed);

/* Sets an option, if the setup is of that sport. */
void test_match_set(Setup *setup, const Sport *sport, int option, double value);

void test_match_start(TestMatch *test_match, TestLineUp cast, uint64_t seed);
void test_match_start_from(TestMatch *test_match, const Setup *setup, const Level levels[]);

void test_match_tick(TestMatch *test_match);
void test_match_ticks(TestMatch *test_match, int ticks);

/* The last tick's first event of a kind, or NULL. It lasts until the next tick. */
const Event *test_match_event(const TestMatch *test_match, EventKind kind);

/* Plays up to the next event of a kind. Returns NULL if none comes within `seconds`. */
const Event *test_match_until(TestMatch *test_match, EventKind kind, double seconds);
