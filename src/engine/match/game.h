/* A whole game as one plain struct, which the caller owns: fixed in size, with no pointers, so a snapshot is an
 * assignment. A step reads nothing but the struct and the inputs, allocates nothing, and is deterministic across
 * platforms. */
#pragma once

#include "engine/match/match.h"

/* Raised by any change that alters a match's outcome or hash. */
enum { RULES_VERSION = 2 };

enum { GAME_STATE_SIZE = 16 * 1024 };

typedef struct {
    Match match;
    SPORT_STORAGE(state, GAME_STATE_SIZE);
} Game;

/* The state of a game whose type is known. */
#define GAME_STATE(Type, game) STORAGE_AS(Type, (game)->state)

/* The setup must be within its rules' limits. */
void game_start(Game *game, const Setup *setup);

/* Advances one tick, with one Input a seat, and replaces the contents of `events` with what happened. */
void game_step(Game *game, const Input inputs[], Events *events);

void game_draw(const Game *game, Frame *frame);

/* A checksum of all that a step can change, for detecting desyncs. Of the Setup only the GameId counts: the rest never
 * changes, and holds colours, which must not set two equal matches apart. */
uint64_t game_hash(const Game *game);
