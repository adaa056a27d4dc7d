#include "sports/basketball/rules/attempt.h"

static const int LONGEST_SHOT = TICKS(6); /* after which it is called a miss, wherever it is */

static bool has_fallen_away(const Body *body)
{
    return (body->velocity.y < 0 || body->on_floor) && body->position.y < RIM_TOP - 2 * BASKETBALL_RADIUS;
}

ShotResult attempt_follow(Attempt *attempt, Ball *ball, int number, const Events *events)
{
    assert(ball_is_valid(number));
    const Body *body = &ball->body;
    if (!attempt->came_down && !attempt->touched && body->velocity.y < 0 && ball->came_from.y > RIM_TOP) {
        attempt->came_down_at = body->position;
        attempt->came_down_velocity = body->velocity;
    }
    for (const Event *event = events->items; event < events->items + events->count; event++) {
        if (event->kind != EVENT_CONTACT || event->ball != number || attempt->touched) continue;
        attempt->touched = true;
        attempt->banked = event->surface == SURFACE_BOARD;
        attempt->came_down_velocity = event->velocity_in;
    }
    attempt->came_down = attempt->came_down_at.y > 0 && (attempt->touched || body->position.y <= RIM_TOP);

    if (hoop_follow(&attempt->hoop_state, ball, &attempt->seconds)) return SHOT_RESULT_MADE;
    return has_fallen_away(body) || ++attempt->ticks > LONGEST_SHOT ? SHOT_RESULT_MISSED : SHOT_RESULT_FLYING;
}

void attempt_follow_net(Attempt *attempt, Ball *ball)
{
    double unused;
    hoop_follow(&attempt->hoop_state, ball, &unused);
}

CallKind attempt_explain_miss(const Attempt *attempt)
{
    if (!attempt->came_down) return attempt->banked ? CALL_LONG : CALL_SHORT;
    const Vec3 hoop = hoop_nearest(attempt->came_down_at),
               forward = v3_unit_or(v3_flat(v3_sub(hoop, attempt->spot)), V3_X);
    const Vec3 velocity = attempt->came_down_velocity;
    const double seconds_to_rim = (attempt->came_down_at.y - hoop.y) / max(-velocity.y, 1);
    const Vec3 off = v3_sub(v3_add_scaled(attempt->came_down_at, velocity, seconds_to_rim), hoop);
    const double beyond = v3_dot(off, forward), right = v3_dot(off, v3_cross(forward, V3_UP));
    if (fabs(right) > fabs(beyond)) return right > 0 ? CALL_RIGHT : CALL_LEFT;
    return beyond > 0 ? CALL_LONG : CALL_SHORT;
}

int attempt_points_by_line(const Attempt *attempt)
{
    /* A shot at the far hoop comes from beyond that hoop's line, wherever it is. */
    return attempt->spot.x * attempt->came_down_at.x < 0 || hoop_is_three_from(attempt->spot) ? 3 : 2;
}

void attempt_score(const Attempt *attempt, Match *match, int seat, int ball, Vec3 position, int points,
                   StepContext step)
{
    assert(seat_is_valid(seat) && points >= 0);
    const CallKind plain = points == 0 ? CALL_FROZEN : attempt->touched ? CALL_BASKET : CALL_SWISH;
    const CallKind call = attempt->call != CALL_NONE ? attempt->call : plain;
    const Event basket = {.kind = EVENT_SHOT_MADE,
                          .time = attempt->seconds,
                          .seat = seat,
                          .ball = ball,
                          .position = position,
                          .points = points,
                          .call = call};
    match->score[seat] += points;
    match_call(match, seat, call, points, position);
    match_report_score(match, basket, step);
}

void attempt_hash(Hash *hash, const Attempt *attempt)
{
    HASH_VECTORS(hash, attempt->spot, attempt->came_down_at, attempt->came_down_velocity);
    HASH_NUMBERS(hash, attempt->hoop_state, attempt->ticks, attempt->touched, attempt->banked, attempt->came_down,
                 attempt->seconds, attempt->call);
}
