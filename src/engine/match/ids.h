/* What can be played, and how many can play it. */
#pragma once

#include <stdbool.h>

enum { MAX_SEATS = 4, NO_SEAT = -1 };
enum { KIT_COUNT = 6, WHITE_KIT = 5, CHARACTER_COUNT = 6 };
enum { MAX_BALLS = 16, NO_BALL = -1 };

/* A mode is a sport, with its own venue, music and card in the menu. */
typedef enum { MODE_SHOOTOUT, MODE_SQUASH, MODE_PONG, MODE_CAVEMAN, MODE_COUNT } Mode;

static inline bool mode_has_hoops(Mode mode)
{
    return mode == MODE_SHOOTOUT || mode == MODE_CAVEMAN;
}

/* A game is one set of rules within a mode. */
typedef enum {
    GAME_ARCADE,
    GAME_CONTEST,
    GAME_HORSE,
    GAME_CLASSIC,
    GAME_PRACTICE,
    GAME_SQUASH_MATCH,
    GAME_OPEN,
    GAME_VERSUS,
    GAME_WALL,
    GAME_TUNNEL,
    GAME_CAVEMAN,
    GAME_LADDER,
    GAME_COUNT
} GameId;

typedef enum { POWER_WIDE, POWER_MULTI_BALL, POWER_SHIELD, POWER_CURVE, POWER_COUNT } PowerUp;

/* How a seat is shown. Its badge is a shape, so that colour is never the only signal. */
typedef struct {
    int kit, badge, character;
} Look;
