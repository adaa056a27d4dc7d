/* What a pong player does besides steering, on the table and in the tunnel: the smash, the dash, the catch and the
 * signatures, and the fatigue that they cause. A game moves its own paddles and balls, and asks here how fast. */
#pragma once

#include "engine/match/signature.h"
#include "sports/pong/rules/frame.h"

/* How long a press of A or C waits for the ball, and how long it is until the next one counts. */
#define PRESS_WINDOW_TICKS TICKS(0.16)
#define PRESS_COOLDOWN_TICKS TICKS(0.7)

#define DASH_TICKS TICKS(0.15)
#define LONGEST_HOLD TICKS(0.8)
#define HOLD_GAP 0.03   /* m between a held ball and the paddle */
#define HOLD_PULL 0.3   /* the share of the way to the paddle's middle that it slides each tick */
#define HOOK_SPIN 400.0 /* rad/s */

/* Each timer counts down to 0. */
typedef struct {
    double fatigue; /* from 0 to 1; it slows the paddle and weakens a smash */
    Button pressed; /* A or C, while `press_ticks` runs */
    int press_ticks, dash_ticks, catch_ticks;
    int hold_ticks; /* while it holds a ball */
    Vec3 aim;       /* of that ball: from -1 to 1 along each axis that the paddle moves on */
    PongShot last_shot;
    int follow_through_ticks;
    Action gesture; /* what its athlete shows after a return or a throw */
    int gesture_ticks;
    bool is_glad; /* of the last goal */
    int reaction_ticks;
    int hits, goals;
} Moves;

/* A paddle's top speed in m/s, and how fast it gains and loses speed in m/s^2. */
typedef struct {
    double top_speed, acceleration, braking;
} Drive;

/* Multiples of a paddle's Drive. */
typedef struct {
    double speed, acceleration;
    double skid; /* the share of its braking that is lost */
} Agility;

/* A paddle's speed along one axis after a tick, for a wish from -1 to 1. */
double moves_steer(Drive drive, Agility agility, double speed, double wish);

/* A ball as it reaches or leaves a paddle. */
typedef struct {
    PongShot shot;
    double speed;
} Flight;

/* A ball that has met a paddle's face. */
typedef struct {
    int seat, ball;
    Vec3 position;
    Flight incoming; /* PONG_PLAIN unless it is an opponent's */
    bool is_pass;    /* from a partner */
    double pace;     /* of a plain return, in m/s */
} Strike;

/* Reads a seat's buttons. Its `move` must lie along the axes that the paddle moves on. Returns true when a held ball
 * must be thrown. */
bool moves_step(Moves *moves, Match *match, int seat, Controls controls, Vec3 position, StepContext step);

/* Decides how a ball leaves. After PONG_CATCH the game must hold it. */
Flight moves_return(Moves *moves, Match *match, Strike strike, StepContext step);

/* The speed of a held ball when it is thrown, for the pace of a plain return. */
double moves_throw_speed(double pace);

Agility moves_agility(const Moves *moves, const Match *match, int seat);

/* An athlete's paddle, as a multiple of the usual size. */
double moves_paddle_scale(const Setup *setup, int seat);

bool moves_can_dash(const Moves *moves);
bool moves_can_catch(const Moves *moves, const Match *match);

/* A goal was scored by or against the seat's side. */
void moves_react(Moves *moves, Match *match, int seat, bool is_glad, StepContext step);

/* Between rallies, everyone gets their breath back. */
void moves_rest(Moves *moves);

/* Fills in a seat's athlete, who stands at `feet`, its counts and its PaddleView. */
void moves_draw(const Moves *moves, const Match *match, Frame *frame, int seat, Vec3 feet, Vec3 velocity);

/* Shows in a ball's view how it was last hit, and by whom. */
void moves_draw_shot(Frame *frame, int ball, PongShot shot, int seat);

void moves_hash(Hash *hash, const Moves *moves);
