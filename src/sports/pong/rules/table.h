/* The games on top of the cube. Their state is a Table: paddles, balls and a launcher.
 *
 * - versus: two play to eleven. Three or four have five lives each; a side with nobody left is a wall, along which its
 *   player slides a small bumper.
 * - teams: two pairs play to eleven.
 * - wall: solo. Each return scores a point, and the first miss ends it. In practice the near side is walled too, a miss
 *   only restarts the count, and the score is the best count so far. */
#pragma once

#include "engine/entity/launcher.h"
#include "sports/pong/rules/moves.h"
#include "sports/pong/rules/twists.h"

enum { VERSUS_POINTS = 11, VERSUS_LIVES = 5 };

#define PADDLE_TOP_SPEED 10.5 /* m/s */
#define PADDLE_HALF_DEPTH 0.16
#define PADDLE_LINE 4.55
#define PICKUP_RADIUS 0.6
#define PICKUP_TICKS TICKS(12) /* for which one lies on the table */

/* It slides along its seat's side of the table. */
typedef struct {
    int seat, side;
    double line; /* how far its centre is from the table's, toward its side */
    double half_width;
    double offset, speed; /* along table_slide(side) */
} Paddle;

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

static inline bool table_ball_is_flying(const Table *table, int ball)
{
    return table->rallies[ball].in_play && table->rallies[ball].shot != PONG_CATCH;
}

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

/* table.c */

void table_start(Game *game);
void table_step(Game *game, const Controls controls[], StepContext step);
void table_draw(const Game *game, Frame *frame);
void table_hash(Hash *hash, const Game *game);
Input table_think(Bot *bot, const Game *game);

/* Whether a seat has a shield that never falls. No paddle can reach every ball, least of all two at once. */
bool table_is_invincible(const Match *match, int seat);

TableLayout table_layout(const Setup *setup);

/* How many balls go back to the launcher. Those with higher numbers are spare. */
int table_ball_count(const Setup *setup);

void table_return_ball(Game *game, int ball, int serve_to, StepContext step);

/* paddle.c */

/* With no power-up. */
double paddle_usual_half_width(const Game *game, int seat);

/* Reads a seat's controls, and sets its paddle's speed for the coming tick. */
void paddle_steer(Game *game, int seat, Controls controls, StepContext step);

/* The paddle as it will move through the coming tick. */
Shape paddle_shape(const Paddle *paddle);
BatView paddle_view(const Paddle *paddle);

/* table_balls.c */

/* The ball's speed once it has been hit this many times. */
double table_pace(Twist twist, int hits);

/* The table as it stands, without its paddles and obstacles. It has no gravity and no floor: the ball glides. */
void table_world(const Game *game, World *world);

/* Steps the balls among the paddles and obstacles, and applies the rules of a return. */
void table_fly_balls(Game *game, StepContext step);

/* Keeps a seat's caught ball on its paddle, or lets it go in the direction that the second gives. */
void table_hold_ball(Game *game, int seat, bool throws, StepContext step);
Vec3 table_throw_direction(const Game *game, int seat);

/* The aim, from -1 at a paddle's left end to 1 at its right, that comes within a few degrees of a direction. */
double table_aim_along(const Paddle *paddle, Vec3 direction);

/* How a ball was hit, if that was by one of the seat's opponents, or else PONG_PLAIN. */
PongShot table_shot_against(const Game *game, int ball, int seat);

/* goals.c and power_ups.c */

/* The points that win, or the lives that each starts with. Against the wall it may be 0, for none. */
int table_target(const Match *match);

/* The seat whose side a ball has left by, or NO_SEAT. */
int table_goal_against(const Game *game, int ball);

/* Whether a ball met the wall behind a seat's paddle during this tick. */
bool table_hit_shield(const Game *game, const Events *events, int seat);

/* Each is called once the balls have flown. */
void table_judge_goals(Game *game, StepContext step);
void power_ups_step(Game *game, StepContext step);
