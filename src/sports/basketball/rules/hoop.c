#include "sports/basketball/rules/hoop.h"

/* The net takes these shares, each tick, of a ball's speed across it, of its fall, and of its spin. */
static const double NET_SIDE_DRAG = 0.22;
static const double NET_FALL_DRAG = 0.055;
static const double NET_SPIN_DRAG = 0.05;

/* How far from the ring's axis, in metres, the net lets the ball's centre go. */
static const double NET_SLACK = 0.13;

static const double COUNTS_BELOW = RIM_TOP - BASKETBALL_RADIUS;
static const double LEAVES_NET_BELOW = RIM_TOP - NET_LENGTH - BASKETBALL_RADIUS / 2;

Vec3 hoop_nearest(Vec3 point)
{
    return v3(sign_of(point.x) * RIM_X, RIM_Y, 0);
}

bool hoop_is_three_from(Vec3 spot)
{
    /* The corners' straight lines run from the end line until they meet the arc. */
    const double arc_begins = RIM_X - sqrt(square(THREE_POINT_RADIUS) - square(THREE_POINT_CORNER));
    if (fabs(spot.x) >= arc_begins) return fabs(spot.z) > THREE_POINT_CORNER;
    return v3_floor_distance(spot, hoop_nearest(spot)) > THREE_POINT_RADIUS;
}

static bool crosses_ring(Vec3 from, Vec3 to)
{
    if ((from.y > RIM_Y) == (to.y > RIM_Y)) return false;
    const Vec3 crossing = v3_lerp(from, to, ramp(RIM_Y, from.y, to.y));
    return v3_floor_distance(crossing, hoop_nearest(crossing)) < RIM_RADIUS;
}

static HoopState after_crossing(HoopState hoop_state, bool downward)
{
    if (downward) return hoop_state == HOOP_FROM_BELOW ? hoop_state : HOOP_ENTERED;
    return hoop_state == HOOP_ENTERED ? HOOP_CLEAR : HOOP_FROM_BELOW;
}

/* The net only ever takes energy away. */
static void drag_through_net(Body *body)
{
    const Vec3 offset = v3_flat(v3_sub(body->position, hoop_nearest(body->position)));
    Vec3 sideways = v3_scale(v3_flat(body->velocity), 1 - NET_SIDE_DRAG);
    if (v3_length(offset) > NET_SLACK && v3_dot(sideways, offset) > 0)
        sideways = v3_across(sideways, v3_unit_or(offset, V3_X));
    body->velocity = v3_at_height(sideways, body->velocity.y * (1 - NET_FALL_DRAG));
    body->spin = v3_scale(body->spin, 1 - NET_SPIN_DRAG);
}

bool hoop_follow(HoopState *hoop_state, Ball *ball, double *seconds)
{
    bool scored = false;
    Waypoint from = {0, ball->came_from};
    for (int i = 0; i <= ball->waypoint_count; i++) {
        const Waypoint to = i < ball->waypoint_count ? ball->waypoints[i] : (Waypoint){1, ball->body.position};
        if (crosses_ring(from.position, to.position)) *hoop_state = after_crossing(*hoop_state, to.position.y <= RIM_Y);
        if (*hoop_state == HOOP_ENTERED && to.position.y < COUNTS_BELOW) {
            *hoop_state = HOOP_IN_NET;
            *seconds = lerp(from.share, to.share, ramp(COUNTS_BELOW, from.position.y, to.position.y)) * TICK_SECONDS;
            scored = true;
        }
        from = to;
    }

    if (*hoop_state == HOOP_IN_NET) drag_through_net(&ball->body);
    if (ball->body.position.y < LEAVES_NET_BELOW) *hoop_state = HOOP_CLEAR;
    return scored;
}
