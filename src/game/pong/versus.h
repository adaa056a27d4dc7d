/* Pong `versus`, for two to four. Two play to eleven. Three or four have five lives each; a side with nobody left is a
 * wall, along which its player slides a small bumper. */
#pragma once

#include "entity/launcher.h"
#include "entity/paddle.h"
#include "game/match.h"

enum { VERSUS_POINTS = 11, VERSUS_LIVES = 5 };

#define VERSUS_LAUNCH_TICKS TICKS(1.7)

/* A press arms a smash for this long, and one that meets no ball cannot be repeated until the rest is over. */
#define SMASH_ARMED_TICKS TICKS(0.16)
#define SMASH_REST_TICKS TICKS(0.7)

typedef struct {
    Paddle paddle;
    int smash_ticks; /* counts down from SMASH_REST_TICKS */
    int hits, goals;
} Defender;

/* One ball's rally. */
typedef struct {
    bool in_play, smashed;
    int serve_to;
    int hits;
    int last_seat, seat_before; /* the last two different seats to touch it */
    int last_hit_tick;
} Volley;

typedef struct {
    Defender defenders[MAX_SEATS];
    Ball balls[MAX_BALLS];
    Volley volleys[MAX_BALLS];
    Launcher launcher;
    int ticks_until_launch;
    int best_rally;
} Versus;

void versus_start(Game *game);
void versus_step(Game *game, const Controls controls[], Moment moment);
void versus_draw(const Game *game, Frame *frame);
void versus_hash(Hash *hash, const Game *game);

bool versus_counts_lives(const Match *match);

/* Whether a seat is still guarding an open side. */
bool versus_defends(const Match *match, int seat);

bool versus_is_armed(const Defender *defender);

/* The table as it stands, without its paddles. */
void versus_table(const Match *match, World *world);
