/* How good a computer player is. It errs as a person does: it sees late, mistimes and misjudges. */
#pragma once

#include "engine/base/random.h"
#include "engine/match/input.h"

typedef enum { LEVEL_HUMAN, LEVEL_NOVICE, LEVEL_EASY, LEVEL_NORMAL, LEVEL_HARD, LEVEL_INVINCIBLE, LEVEL_COUNT } Level;

typedef struct {
    int reaction_ticks;
    double mistiming;    /* a standard deviation, in seconds */
    double misjudgement; /* the same, in metres, for where a fast ball will arrive */
    double tactics;      /* how often it looks for the best play instead of the first, from 0 to 1 */
    double risk;         /* how often it goes for a shot that may fail */
    bool uses_keys;      /* it steers at full tilt in eight directions */
} Skill;

/* The names of the levels on the command line, ending in NULL. */
extern const char *const LEVEL_NAMES[LEVEL_COUNT + 1];

/* A squash player's personality. STYLE_ANY has one drawn from the seed. */
typedef enum { STYLE_ANY, STYLE_RETRIEVER, STYLE_ATTACKER, STYLE_LOBBER, STYLE_COUNT } Style;

/* Their names in the settings, ending in NULL. */
extern const char *const STYLE_NAMES[STYLE_COUNT + 1];

/* What every mode's bot starts from. */
typedef struct {
    int seat;
    Skill skill;
    Style style; /* STYLE_ANY for the novice and the invincible, who have none */
    Random random;
} Brain;

Brain brain_make(Level level, Style style, int seat, uint64_t seed);

/* By how many ticks the next timed press will be late, or early if negative. */
int bot_mistime(Brain *bot);

/* The input for a wish to move, as these hands can give it. */
Input bot_steer(const Brain *bot, Vec3 wish, uint8_t buttons);
