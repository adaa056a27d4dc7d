/* Pong `tunnel`: two paddles, each free to move across its own end of the inside of the cube. First to seven. */
#pragma once

#include "sports/pong/rules/moves.h"
#include "sports/pong/rules/twists.h"

enum { TUNNEL_POINTS = 7 };

#define BAT_HALF_SIZE ((Vec3){0.95, 0.75, 0.1})
#define BAT_TOP_SPEED 9.0    /* m/s */
#define BAT_WIDEST_SLOPE 0.5 /* sideways for each metre along, off its edge */

/* The tunnel's paddle. */
typedef struct {
    Vec3 position, velocity, half_size;
    Moves moves;
} Bat;

/* Where the ball will reach the end that it is heading for. */
typedef struct {
    int seat;
    Vec3 position;
    int from_tick, tick;
} Arrival;

typedef struct {
    Bat bats[2];
    Ball ball;
    int serve_to, last_seat;
    PongShot shot; /* during PONG_CATCH, `last_seat` holds the ball */
    double pace;   /* along the tunnel, as it left the paddle */
    int rally, best_rally;
    Arrival arrival;
} Tunnel;

#define tunnel_state(game) GAME_STATE(Tunnel, game)

static inline double tunnel_radius(const Game *game)
{
    return tunnel_ball_radius(game->match.setup.twist);
}

void tunnel_start(Game *game);
void tunnel_step(Game *game, const Controls controls[], StepContext step);
void tunnel_draw(const Game *game, Frame *frame);
void tunnel_hash(Hash *hash, const Game *game);
Input tunnel_think(Bot *bot, const Game *game);
