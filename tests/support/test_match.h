/* Plays a game with no window: bots fill their seats, and a test sets the inputs of the human ones. */
#pragma once

#include "engine/match/bot.h"
#include "sports/caveman/rules/frame.h"
#include "sports/pong/rules/frame.h"
#include "sports/shootout/rules/frame.h"
#include "sports/squash/rules/frame.h"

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

/* Of mixed levels. */
TestLineUp sample_line_up(GameId game);

/* Runs the next statement with `game` set to each GameId in turn. */
/* NOLINTBEGIN(bugprone-macro-parentheses): it declares `game` */
#define FOR_EACH_GAME(game)                                                                                           \
    for (GameId game##_number = 0, game; game##_number < game_count() && ((game) = game_at(game##_number)->id, true); \
         game##_number++)
/* NOLINTEND(bugprone-macro-parentheses) */

/* Every seat has the normal assist. */
Setup test_match_setup(TestLineUp line_up, uint64_t seed);

/* The same with every setting and assist changed. */
Setup test_match_other_setup(TestLineUp line_up, uint64_t seed);

/* Sets an option, if the setup is of that sport. */
void test_match_set(Setup *setup, const Sport *sport, int option, double value);

void test_match_start(TestMatch *match, TestLineUp line_up, uint64_t seed);
void test_match_start_from(TestMatch *match, const Setup *setup, const Level levels[]);

void test_match_tick(TestMatch *match);
void test_match_ticks(TestMatch *match, int ticks);

/* The last tick's first event of a kind, or NULL. It lasts until the next tick. */
const Event *test_match_event(const TestMatch *match, EventKind kind);

/* Plays up to the next event of a kind. Returns NULL if none comes within `seconds`. */
const Event *test_match_until(TestMatch *match, EventKind kind, double seconds);
