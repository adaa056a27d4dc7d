/* Plays a game with no window: bots fill their seats, and a test sets the inputs of the human ones. */
#pragma once

#include "engine/match/bot.h"

typedef struct {
    Game game;
    Bot bots[MAX_SEATS];
    Input inputs[MAX_SEATS]; /* a human seat's stays as it was last set */
    Events events;           /* of the last tick */
} Bout;

/* The seats that play, and at what level. Those left out of `levels` are human. */
typedef struct {
    GameKind game;
    int seat_count;
    Level levels[MAX_SEATS];
    int ball_count; /* 0 means one */
    bool unattended;
} Cast;

/* A line-up for each game, of mixed levels. */
extern const Cast SAMPLE_CASTS[GAME_COUNT];

/* Every seat has the normal assist, and squash is one game with the blue dot. */
Setup bout_setup(Cast cast, uint64_t seed);

/* With every rule and assist changed from those. */
Setup bout_other_setup(Cast cast, uint64_t seed);

void bout_start(Bout *bout, Cast cast, uint64_t seed);
void bout_start_from(Bout *bout, const Setup *setup, const Level levels[]);

void bout_tick(Bout *bout);
void bout_ticks(Bout *bout, int ticks);

/* The last tick's first event of a kind, or NULL. It lasts until the next tick. */
const Event *bout_event(const Bout *bout, EventKind kind);

/* Plays up to the next event of a kind. Returns NULL if none comes within `seconds`. */
const Event *bout_until(Bout *bout, EventKind kind, double seconds);
