/* What the twists change on the table and in the tunnel. Without its twist, each gives the plain value. */
#pragma once

#include "sports/pong/rules/frame.h"

/* A giant ball on the table flies at the usual height, where it meets a paddle squarely, and is drawn higher. */
static inline double table_ball_radius(Twist twist)
{
    return twist == TWIST_GIANT_BALL ? 0.42 : PONG_BALL_RADIUS;
}

static inline double tunnel_ball_radius(Twist twist)
{
    return twist == TWIST_GIANT_BALL ? 0.62 : TUNNEL_BALL_RADIUS;
}

/* It leaves room for the ball behind a paddle. */
static inline double table_shield_line(Twist twist)
{
    return SHIELD_LINE + 2 * (table_ball_radius(twist) - PONG_BALL_RADIUS);
}

/* The ball must gain on faster paddles, or nobody would score, and on ice it waits for slower ones. */
static inline double pong_pace_scale(Twist twist)
{
    return twist == TWIST_TURBO ? 1.35 : twist == TWIST_ICE ? 0.8 : 1;
}

/* A rubber ball leaves every contact with a strong spin, either way, in rad/s. */
static inline double pong_rubber_spin(Random *random)
{
    const double spin = random_between(random, 130, 260);
    return random_chance(random, 0.5) ? spin : -spin;
}

/* How far a paddle at this speed would slide on ice, for a bot to allow for. */
static inline double pong_skid_distance(Twist twist, double speed)
{
    static const double ICE_BRAKING = 25; /* m/s^2, near enough for both kinds of paddle */
    return twist == TWIST_ICE ? speed * fabs(speed) / (2 * ICE_BRAKING) : 0;
}
