/* A twist bends one thing about a match. The engine makes lights out and frenzy; a game lists the others that it makes
 * in its Rules, with the help of the functions here. A match with a twist sets no record. */
#pragma once

#include "engine/match/setting.h"

/* Replays store these numbers. */
typedef enum {
    TWIST_NONE,
    TWIST_MOON,
    TWIST_GIANT_BALL,
    TWIST_MANY_BALLS,
    TWIST_BOUNCY,
    TWIST_ICE,
    TWIST_TURBO,
    TWIST_MOVING_TARGET,
    TWIST_LIGHTS_OUT,
    TWIST_FRENZY,
    TWIST_COUNT
} Twist;

#define TWIST_BIT(twist) (1U << (twist))

/* The values of the setting game.twist, and in English a sentence on each. */
extern const Choice TWIST_NAMES[TWIST_COUNT + 1];
extern const char *const TWIST_ABOUTS[TWIST_COUNT];

/* Every game has TWIST_NONE. */
bool game_has_twist(GameId game, Twist twist);

/* Each is 1 without its twist. */
double twist_gravity_scale(Twist twist);
double twist_speed_scale(Twist twist); /* of a player's top speed */
double twist_grip_scale(Twist twist);  /* of their acceleration */
