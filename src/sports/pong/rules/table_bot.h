/* The pong bot guesses where each ball will cross its line, and goes for the one that will be there first. */
#pragma once

#include "engine/match/bot.h"
#include "sports/pong/rules/frame.h"

typedef struct {
    int cut_seen, rethink_tick;
    bool coming;
    int arrival_tick;
    double offset; /* where to put the paddle */

    /* These are chosen once for each approach. */
    double error;   /* in metres, for a fast ball */
    double angle;   /* how far off centre to take it */
    int smash_lead; /* ticks before its arrival to press, or negative */
} Guess;

typedef struct {
    Guess guesses[MAX_BALLS];
} PongBot;

Input pong_think(Bot *bot, const Game *game);
