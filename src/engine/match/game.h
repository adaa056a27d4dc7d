/* A whole game as one plain struct: fixed in size, with no pointers. Saving and restoring it is assignment. A step
 * reads nothing but the struct and the inputs, allocates nothing, and gives the same bits on every platform. */
#pragma once

#include "sports/caveman/rules/match.h"
#include "sports/pong/rules/tunnel.h"
#include "sports/pong/rules/versus.h"
#include "sports/pong/rules/wall.h"
#include "sports/shootout/rules/arcade.h"
#include "sports/shootout/rules/classic.h"
#include "sports/shootout/rules/contest.h"
#include "sports/shootout/rules/horse.h"
#include "sports/shootout/rules/practice.h"
#include "sports/squash/rules/open.h"
#include "sports/squash/rules/singles.h"

/* Raised by any change that alters a match's outcome or hash. */
enum { RULES_VERSION = 2 };

struct Game {
    Match match;
    union {
        Arcade arcade;
        Contest contest;
        Horse horse;
        Classic classic;
        Practice practice;
        Singles singles;
        OpenCourt open;
        Table table;
        Tunnel tunnel;
        CavemanState state;
    };
};

/* One row in the table of games. */
typedef struct {
    Mode mode;
    const char *name;
    int min_seats, max_seats, max_balls;
    Ending ending; /* unless its setup says otherwise */
    void (*start)(Game *game);
    void (*step)(Game *game, const Controls controls[], StepContext step);
    void (*draw)(const Game *game, Frame *frame);
    void (*hash)(Hash *hash, const Game *game);
} Rules;

const Rules *game_rules(GameId kind);

Ending game_ending(const Setup *setup);

/* The mode's name, as on the command line. */
const char *game_mode_name(Mode mode);

/* A mode's games are numbered together, with its usual one first. */
GameId game_default_for(Mode mode);
int game_count_in(Mode mode);

/* The setup must be within its rules' limits. */
void game_start(Game *game, const Setup *setup);

/* Advances one tick, with one Input a seat, and replaces the contents of `events` with what happened. */
void game_step(Game *game, const Input inputs[], Events *events);

void game_draw(const Game *game, Frame *frame);

/* Of all that a step can change. The Setup is left out, but for its game: it never changes, and it holds colours and
 * other games' rules, which must not set two equal matches apart. */
uint64_t game_hash(const Game *game);
