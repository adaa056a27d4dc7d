/* A kind of round in the Party Cup: a short form of a game that everyone can play at once. */
#pragma once

enum { MAX_ROUND_SETTINGS = 3 };

typedef struct {
    const char *name;         /* in the saved cup and the event log */
    const char *title, *goal; /* English, for tr() */
    const char *mode, *game;  /* as on the command line. Computer partners fill a team game's empty seats */
    int time_limit;           /* as in a Setup */

    /* The rest is optional. */
    const char *game_for_two;
    int points, balls;                        /* a Setup's `goal` and `ball_count` */
    const char *settings[MAX_ROUND_SETTINGS]; /* each as KEY=VALUE; the sport's others have their defaults */
} PartyRound;

/* src/sports/ defines these. */
extern const PartyRound PARTY_ROUNDS[];
extern const int PARTY_ROUND_COUNT;
