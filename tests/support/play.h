/* Plays a game with no window: bots fill their seats, and a test sets the inputs of the human ones. */
#pragma once

#include "bot/bot.h"

typedef struct {
    Game game;
    Bot bots[MAX_SEATS];
    Input inputs[MAX_SEATS]; /* a human seat's stays as it was last set */
    Events events;           /* of the last tick */
} Play;

/* The seats that play, and at what level. Those left out of `levels` are human. */
typedef struct {
    GameKind game;
    int seat_count;
    Level levels[MAX_SEATS];
    int ball_count; /* 0 means one */
} LineUp;

/* Every seat has the normal assist, and squash is one game with the blue dot. */
Setup play_setup(LineUp line_up, uint64_t seed);

void play_start(Play *play, LineUp line_up, uint64_t seed);
void play_start_from(Play *play, const Setup *setup, const Level levels[]);

void play_tick(Play *play);
void play_ticks(Play *play, int ticks);

/* The last tick's first event of a kind, or NULL. It lasts until the next tick. */
const Event *play_event(const Play *play, EventKind kind);

/* Plays up to the next event of a kind. Returns NULL if none comes within `seconds`. */
const Event *play_until(Play *play, EventKind kind, double seconds);
