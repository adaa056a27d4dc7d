/* The two games on top of the cube, `versus` and `wall`. Their state is a Table: paddles, balls and a launcher. */
#pragma once

#include "engine/entity/launcher.h"
#include "sports/pong/rules/paddle.h"

/* Power-ups for `versus`. One pickup at a time spawns on the table, and a ball that passes over it gives it to whoever
 * hit that ball last. The Table owns their state. */

#define PICKUP_RADIUS 0.6

/* A shield is RISING until no ball is in its way. */
typedef enum { SHIELD_NONE, SHIELD_RISING, SHIELD_UP } Shield;

/* One player's active power-ups. */
typedef struct {
    int wide_ticks;
    int curves; /* returns left that will bend hard */
    Shield shield;
} Powers;

typedef struct {
    bool on_table;
    PowerUp kind;
    Vec3 position;
    int ticks; /* since it spawned, or since the last one went */
} Pickup;

/* Call after the table's step. */
void power_ups_step(Game *game, StepContext step);

void power_ups_draw(const Pickup *pickup, Frame *frame);

#define TABLE_LAUNCH_TICKS TICKS(1.7)
#define TABLE_FIRST_LAUNCH_TICKS TICKS(3.5) /* time to find which paddle is whose */

/* How long a press arms a smash for, and the cooldown of one that hits nothing. */
#define SMASH_ARMED_TICKS TICKS(0.16)
#define SMASH_COOLDOWN_TICKS TICKS(0.7)

typedef struct {
    Paddle paddle;
    int smash_ticks; /* counts down from SMASH_COOLDOWN_TICKS */
    int hits, goals;
    Powers powers;
} Defender;

/* One ball's rally. */
typedef struct {
    bool in_play, smashed, curved;
    int serve_to;
    int hits;
    int last_seat, seat_before; /* the last two different seats to touch it */
    int last_hit_tick;
} TableRally;

typedef struct {
    Defender defenders[MAX_SEATS];
    Ball balls[MAX_BALLS];
    TableRally rallies[MAX_BALLS];
    Launcher launcher;
    int ticks_until_launch;
    int best_rally;
    Pickup pickup;
} Table;

#define table_state(game) GAME_STATE(Table, game)

void table_start(Game *game);

/* Moves the paddles, runs the launcher and flies the balls. */
void table_step(Game *game, const Controls controls[], StepContext step);

void table_draw(const Game *game, Frame *frame);
void table_hash(Hash *hash, const Game *game);
Input table_think(Bot *bot, const Game *game);

/* The seat whose side a ball has left by, or NO_SEAT. */
int table_goal_against(const Game *game, int ball);

void table_return_ball(Game *game, int ball, int serve_to, StepContext step);

/* Whether a ball met the wall behind a seat's paddle during this tick. */
bool table_hit_shield(const Events *events, int seat);

/* Whether the player who is to receive has asked for the ball early. */
bool table_serve_requested(const Match *match, Controls controls);

bool table_counts_lives(const Match *match);

/* Whether a seat is still guarding an open side. */
bool table_defends(const Match *match, int seat);

/* The table as it stands, without its paddles. */
void table_world(const Game *game, World *world);

/* Pong `versus`, for two to four. Two play to eleven. Three or four have five lives each; a side with nobody left is a
 * wall, along which its player slides a small bumper. */

enum { VERSUS_POINTS = 11, VERSUS_LIVES = 5 };

void versus_start(Game *game);
void versus_step(Game *game, const Controls controls[], StepContext step);
void versus_draw(const Game *game, Frame *frame);

/* Pong `wall`, solo: each return scores a point, and the first miss ends it. In practice the near side is walled too, a
 * miss only restarts the count, and the score is the best count so far. */

void wall_start(Game *game);
void wall_step(Game *game, const Controls controls[], StepContext step);
void wall_draw(const Game *game, Frame *frame);
