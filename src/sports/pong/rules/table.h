/* The games on top of the cube: `versus`, `teams` and `wall`. Their state is a Table: paddles, balls and a launcher. */
#pragma once

#include "engine/entity/launcher.h"
#include "sports/pong/rules/paddle.h"
#include "sports/pong/rules/twists.h"

/* Power-ups for `versus` and `teams`. One pickup at a time spawns on the table, and a ball that passes over it gives it
 * to whoever hit that ball last. The Table owns their state. */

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

typedef struct {
    Paddle paddle;
    Moves moves;
    Powers powers;
} Defender;

/* One ball's rally. */
typedef struct {
    bool in_play, curved;
    PongShot shot; /* during PONG_CATCH, `last_seat` holds the ball */
    double speed;  /* that it left the paddle with */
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
    Props props;
} Table;

#define table_state(game) GAME_STATE(Table, game)

static inline double table_radius(const Game *game)
{
    return table_ball_radius(game->match.setup.twist);
}

/* How many balls go back to the launcher. Those with higher numbers are spare. */
int table_ball_count(const Setup *setup);

/* Of a seat's paddle, with no power-up. */
double table_usual_half_width(const Game *game, int seat);

void table_start(Game *game);

/* Steps the balls among the paddles and obstacles, and applies the rules of a return. */
void table_fly_balls(Game *game, StepContext step);

/* Keeps a seat's caught ball on its paddle, or lets it go. */
void table_hold_ball(Game *game, int seat, bool throws, StepContext step);

/* The direction that it would go in. */
Vec3 table_throw_direction(const Game *game, int seat);

/* Moves the paddles, runs the launcher and flies the balls. */
void table_step(Game *game, const Controls controls[], StepContext step);

void table_draw(const Game *game, Frame *frame);
void table_hash(Hash *hash, const Game *game);
Input table_think(Bot *bot, const Game *game);

/* The seat whose side a ball has left by, or NO_SEAT. */
int table_goal_against(const Game *game, int ball);

void table_return_ball(Game *game, int ball, int serve_to, StepContext step);

/* Whether a ball met the wall behind a seat's paddle during this tick. */
bool table_hit_shield(const Game *game, const Events *events, int seat);

static inline bool table_ball_is_flying(const Table *table, int ball)
{
    return table->rallies[ball].in_play && table->rallies[ball].shot != PONG_CATCH;
}

/* How a ball was hit, if that was by one of the seat's opponents, or else PONG_PLAIN. */
PongShot table_shot_against(const Game *game, int ball, int seat);

static inline bool table_has_posts(const Match *match)
{
    return match->setup.seat_count > 2;
}

static inline bool table_counts_lives(const Match *match)
{
    return match->setup.seat_count > 2 && match->setup.game != GAME_TEAMS && !match->setup.challenge;
}

/* Whether they are one seat, or partners. */
static inline bool table_are_allies(const Match *match, int seat, int other)
{
    return other == seat || (match->setup.game == GAME_TEAMS && other == mate_of(seat));
}

/* Whether a seat is still guarding an open side. With a time limit nobody is knocked out. */
static inline bool table_defends(const Match *match, int seat)
{
    return seat < match->setup.seat_count &&
           (!table_counts_lives(match) || match->score[seat] > 0 || match->setup.time_limit > 0);
}

/* Whether a seat has a shield that never falls. No paddle can reach every ball, least of all two at once. */
bool table_is_invincible(const Match *match, int seat);

TableLayout table_layout(const Setup *setup);

/* The table as it stands, without its paddles and obstacles. */
void table_world(const Game *game, World *world);

/* Pong `versus`, for two to four. Two play to eleven. Three or four have five lives each; a side with nobody left is a
 * wall, along which its player slides a small bumper. `teams` has the same functions: two pairs play to eleven. */

enum { VERSUS_POINTS = 11, VERSUS_LIVES = 5 };

void versus_start(Game *game);
void versus_step(Game *game, const Controls controls[], StepContext step);
void versus_draw(const Game *game, Frame *frame);

/* Pong `wall`, solo: each return scores a point, and the first miss ends it. In practice the near side is walled too, a
 * miss only restarts the count, and the score is the best count so far. */

void wall_start(Game *game);
void wall_step(Game *game, const Controls controls[], StepContext step);
void wall_draw(const Game *game, Frame *frame);
