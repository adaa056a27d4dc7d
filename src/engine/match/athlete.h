/* The six athletes: what each is good at, and how the computer plays them. A sport decides what a trait changes in its
 * games, and has one signature move for each trait. */
#pragma once

#include "engine/match/setting.h"

/* Replays store these numbers. */
typedef enum { TRAIT_SPEED, TRAIT_POWER, TRAIT_TOUCH, TRAIT_COUNT } Trait;

enum { AVERAGE_RATING = 3, BEST_RATING = 5 };

/* How much a computer player likes each kind of play: it multiplies the chance of one, so 1 is average. */
typedef struct {
    double boldness;   /* shots that may fail */
    double aggression; /* going after the opponent */
    double guile;      /* fakes and disguise */
} Temperament;

typedef struct {
    int ratings[TRAIT_COUNT]; /* from 1 to BEST_RATING; every athlete has the same total */
    Trait specialty;          /* the best of them, which picks the signature move */
    Temperament temperament;
} Athlete;

/* By a Look's character. */
extern const Athlete ATHLETES[CHARACTER_COUNT];

/* The values of the setting playerN.character, with the athletes' names. */
extern const Choice ATHLETE_NAMES[CHARACTER_COUNT + 1];
