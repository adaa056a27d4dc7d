#include "sports/pong/rules/rebound.h"

static const double SERVE_SPEED = 6.4;    /* m/s */
static const double SPEED_PER_HIT = 0.35; /* m/s for each hit after the twelfth */
static const double WIDEST_ANGLE = 50 * DEGREES;
static const double CURVE_SPIN = 26;        /* rad/s, from a paddle at top speed */
static const double LEAST_ALONG_WALL = 0.4; /* of the ball's speed, so that no rally is trapped between two walls */
static const double CLEARING_SPEED = 1;     /* m/s by which the ball must outrun a paddle's end */

double rebound_pace(Twist twist, int hits)
{
    const double pace = hits < 4    ? SERVE_SPEED
                        : hits < 12 ? 1.5 * SERVE_SPEED
                                    : 2 * SERVE_SPEED + SPEED_PER_HIT * (hits - 12);
    return min(pace * pong_pace_scale(twist), PONG_TOP_SPEED);
}

bool rebound_is_return(const Paddle *paddle, const Impact *impact)
{
    return v3_dot(impact->normal, table_side(paddle->side)) < -0.05;
}

void rebound_clear_surface(Impact *impact)
{
    const Vec3 surface = shape_velocity_at(impact->shape, impact->position, impact->seconds);
    const double parting = v3_dot(v3_sub(impact->velocity, surface), impact->normal);
    if (parting < CLEARING_SPEED)
        impact->velocity = v3_add_scaled(impact->velocity, impact->normal, CLEARING_SPEED - parting);
    impact->velocity.y = 0;
}

Vec3 rebound_direction(const Paddle *paddle, double aim)
{
    const double angle = WIDEST_ANGLE * clamp(aim, -1, 1);
    return v3_add_scaled(v3_scale(table_slide(paddle->side), sine(angle)), table_side(paddle->side), -cosine(angle));
}

double rebound_aim_along(const Paddle *paddle, Vec3 direction)
{
    const double across = v3_dot(v3_unit_or(v3_flat(direction), V3_ZERO), table_slide(paddle->side));
    const double arcsine = across * (1 + square(across) / 5);
    return clamp(arcsine / WIDEST_ANGLE, -1, 1);
}

void rebound_return(const Paddle *paddle, double ball_radius, double speed, Impact *impact)
{
    const double off_centre =
        v3_dot(impact->position, table_slide(paddle->side)) - (paddle->offset + paddle->speed * impact->seconds);
    impact->velocity = v3_scale(rebound_direction(paddle, off_centre / (paddle->half_width + ball_radius)), speed);
    impact->spin = v3_scale(V3_UP, CURVE_SPIN * paddle->speed / PADDLE_TOP_SPEED);
}

Vec3 rebound_spare_neighbour(const Paddle *paddle, int next_side, double room, Vec3 position, Vec3 velocity)
{
    const Vec3 side = table_side(next_side), forward = v3_scale(table_side(paddle->side), -1);
    const double across = max(paddle->line - v3_dot(position, side), 0);
    if (v3_dot(velocity, side) * room <= v3_dot(velocity, forward) * across) return velocity;
    return v3_scale(v3_unit_or(v3_add_scaled(v3_scale(side, across), forward, room), forward), v3_length(velocity));
}

void rebound_out_of_corner(Impact *impact)
{
    impact->velocity = v3_scale(v3_unit_or(v3_flat(impact->position), V3_X), -SERVE_SPEED);
    impact->spin = V3_ZERO;
    rebound_clear_surface(impact);
}

void rebound_add_curve(const Paddle *paddle, Impact *impact)
{
    impact->spin = v3_scale(V3_UP, HOOK_SPIN * sign_of(v3_dot(impact->velocity, table_slide(paddle->side))));
}

void rebound_reflect(Impact *impact)
{
    const double speed = clamp(v3_length(impact->velocity), SERVE_SPEED, PONG_TOP_SPEED);
    Vec3 direction = v3_unit_or(impact->velocity, impact->normal);
    if (impact->shape->kind == SHAPE_WALL) {
        const Vec3 wall = v3_cross(impact->normal, V3_UP);
        const double along = sign_of(v3_dot(direction, wall)) * max(fabs(v3_dot(direction, wall)), LEAST_ALONG_WALL);
        direction = v3_add_scaled(v3_scale(wall, along), impact->normal, sqrt(max(1 - along * along, 0)));
    }
    impact->velocity = v3_scale(direction, speed);
    impact->spin = V3_ZERO;
    rebound_clear_surface(impact);
}

void rebound_keep_moving(Body *body, Event *contact)
{
    const double speed = clamp(v3_length(body->velocity), SERVE_SPEED, PONG_TOP_SPEED);
    body->velocity = v3_scale(v3_unit_or(body->velocity, contact->normal), speed);
    contact->velocity = v3_scale(v3_unit_or(contact->velocity, contact->normal), speed);
}
