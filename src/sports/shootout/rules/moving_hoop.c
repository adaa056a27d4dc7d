#include "sports/shootout/rules/moving_hoop.h"

static const double SLIDE_RATE = 2 * PI / 7.5; /* rad/s */

static bool slides(const Match *match)
{
    return match->setup.twist == TWIST_MOVING_TARGET;
}

static double angle_after(const Match *match, double seconds)
{
    return SLIDE_RATE * (match->tick * TICK_SECONDS + seconds);
}

Vec3 hoop_position(const Match *match, double seconds)
{
    return v3(RIM_X, RIM_Y, slides(match) ? HOOP_SLIDE_REACH * sine(angle_after(match, seconds)) : 0);
}

Vec3 hoop_velocity(const Match *match, double seconds)
{
    return v3(0, 0, slides(match) ? HOOP_SLIDE_REACH * SLIDE_RATE * cosine(angle_after(match, seconds)) : 0);
}

double hoop_pace(const Match *match)
{
    return fabs(hoop_velocity(match, 0).z) / (HOOP_SLIDE_REACH * SLIDE_RATE);
}

/* With -1, measures a ball from the sliding hoop, as if that stood still in its usual place. With 1, changes back. */
static void shift_ball(const Match *match, Ball *ball, double sign)
{
    if (!slides(match)) return;
    const double shift = sign * hoop_position(match, 0).z;
    ball->body.position.z += shift;
    ball->body.velocity.z += sign * hoop_velocity(match, 0).z;
    ball->came_from.z += shift;
    for (int i = 0; i < ball->waypoint_count; i++)
        ball->waypoints[i].position.z += shift;
}

ShotResult hoop_follow_shot(const Match *match, Attempt *attempt, Ball *ball, int number, const Events *events)
{
    shift_ball(match, ball, -1);
    const ShotResult result = attempt_follow(attempt, ball, number, events);
    shift_ball(match, ball, 1);
    return result;
}

void hoop_follow_dead_ball(const Match *match, Attempt *attempt, Ball *ball)
{
    shift_ball(match, ball, -1);
    attempt_follow_net(attempt, ball);
    shift_ball(match, ball, 1);
}
