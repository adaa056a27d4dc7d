/* A computer player. It reads the game and returns an Input, and has no other power over it. It makes human errors: it
 * reacts late, mistimes and misjudges. The caller owns it; its memory and its random numbers are outside the Game, so a
 * rollback does not restore them. */
#pragma once

#include "engine/match/game.h"

/* Who plays a seat. */
typedef enum {
    LEVEL_HUMAN,
    LEVEL_NOVICE,
    LEVEL_EASY,
    LEVEL_NORMAL,
    LEVEL_HARD,
    LEVEL_INVINCIBLE, /* the last that menus offer */
    LEVEL_NEWCOMER,   /* the stand-in for a first-time player */
    LEVEL_COUNT
} Level;

/* What follows from one number. skill_at() interpolates between the named levels. */
typedef struct {
    double value; /* 0 for novice, up to 1 for hard */
    int reaction_ticks;
    double mistiming;    /* a standard deviation, in seconds */
    double misjudgement; /* the same, in metres, for where a fast ball will arrive */
    double tactics;      /* how often it looks for the best play instead of the first, from 0 to 1 */
    double risk;         /* how often it goes for a shot that may fail */
    bool uses_keys;      /* it moves at full speed in eight directions, as on a keyboard */
} Skill;

Skill skill_at(double value);

/* The names of the levels on the command line, ending in NULL. */
extern const char *const LEVEL_NAMES[LEVEL_COUNT + 1];

enum { BOT_MEMORY_SIZE = 1024, ANY_STYLE = 0 };

typedef struct {
    int seat;
    Skill skill;
    Temperament temperament; /* its athlete's, or average where athletes are equal */
    uint8_t denied;          /* buttons that it must do without; for measuring what each is worth */
    int style;               /* of its sport's `style_setting`; the newcomer and the invincible have ANY_STYLE */
    Random random;
    SPORT_STORAGE(memory, BOT_MEMORY_SIZE); /* starts as all zeros */
} Bot;

#define BOT_MEMORY(Type, bot) STORAGE_AS(Type, (bot)->memory)

/* For ANY_STYLE, the seed picks a style. */
void bot_start(Bot *bot, const Setup *setup, int seat, Level level, int style);

/* Call exactly once for each new tick. */
Input bot_think(Bot *bot, const Game *game);

/* A bot plans only with the buttons that it may use. */
static inline bool bot_may_use(const Bot *bot, Button button)
{
    return !(bot->denied & button);
}

/* By how many ticks the next timed press will be late, or early if negative. */
int bot_mistime(Bot *bot);

/* The input for a desired movement, snapped to eight directions if the bot `uses_keys`. */
Input bot_steer(const Bot *bot, Vec3 wish, uint8_t buttons);
