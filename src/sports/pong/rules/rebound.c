#include "sports/pong/rules/rebound.h"

static const double SERVE_SPEED = 6.4;    /* m/s */
static const double SPEED_PER_HIT = 0.35; /* m/s for each hit after the twelfth */
static const double SMASH_GAIN = 1.45;
static const double WIDEST_ANGLE = 50 * DEGREES;
static const double CURVE_SPIN = 26; /* rad/s, from a paddle at top speed */
static const double LEVEL_ROOM = 3.4,
                    TRAILING_ROOM = 4.5;    /* m along the side of a neighbour with as many lives, or fewer */
static const double POWER_UP_SPIN = 400;    /* rad/s */
static const double LEAST_ALONG_WALL = 0.4; /* of the ball's speed, so that no rally is trapped between two walls */
static const double CLEARING_SPEED = 1;     /* m/s by which the ball must outrun a paddle's end */

double rebound_pace(int hits)
{
    if (hits < 4) return SERVE_SPEED;
    if (hits < 12) return 1.5 * SERVE_SPEED;
    return min(2 * SERVE_SPEED + SPEED_PER_HIT * (hits - 12), PONG_TOP_SPEED);
}

bool rebound_is_return(const Paddle *paddle, const Impact *impact)
{
    return v3_dot(impact->normal, table_side(paddle->seat)) < -0.05;
}

static void clear_surface(Impact *impact)
{
    const double parting = v3_dot(v3_sub(impact->velocity, impact->shape->velocity), impact->normal);
    if (parting < CLEARING_SPEED)
        impact->velocity = v3_add_scaled(impact->velocity, impact->normal, CLEARING_SPEED - parting);
    impact->velocity.y = 0;
}

void rebound_return(const Paddle *paddle, int hits, bool smash, Impact *impact)
{
    const Vec3 slide = table_slide(paddle->seat);
    const double off_centre = v3_dot(impact->position, slide) - (paddle->offset + paddle->speed * impact->seconds);
    const double angle = WIDEST_ANGLE * clamp(off_centre / (paddle->half_width + PONG_BALL_RADIUS), -1, 1);
    const Vec3 direction = v3_add_scaled(v3_scale(slide, sine(angle)), table_side(paddle->seat), -cosine(angle));

    impact->velocity = v3_scale(direction, min(rebound_pace(hits) * (smash ? SMASH_GAIN : 1), PONG_TOP_SPEED));
    impact->spin = v3_scale(V3_UP, CURVE_SPIN * paddle->speed / PADDLE_TOP_SPEED);
    clear_surface(impact);
}

void rebound_spare_neighbour(const Paddle *paddle, int neighbour, int lives_behind, Impact *impact)
{
    if (lives_behind < 0) return;
    const double room = lives_behind > 0 ? TRAILING_ROOM : LEVEL_ROOM;
    const Vec3 side = table_side(neighbour), forward = v3_scale(table_side(paddle->seat), -1);
    const double across = max(paddle->line - v3_dot(impact->position, side), 0);
    if (v3_dot(impact->velocity, side) * room <= v3_dot(impact->velocity, forward) * across) return;
    const Vec3 direction = v3_unit_or(v3_add_scaled(v3_scale(side, across), forward, room), forward);
    impact->velocity = v3_scale(direction, v3_length(impact->velocity));
    clear_surface(impact);
}

void rebound_out_of_corner(Impact *impact)
{
    impact->velocity = v3_scale(v3_unit_or(v3_flat(impact->position), V3_X), -SERVE_SPEED);
    impact->spin = V3_ZERO;
    clear_surface(impact);
}

void rebound_add_curve(const Paddle *paddle, Impact *impact)
{
    impact->spin = v3_scale(V3_UP, POWER_UP_SPIN * sign_of(v3_dot(impact->velocity, table_slide(paddle->seat))));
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
    clear_surface(impact);
}

void rebound_keep_moving(Body *body, Event *contact)
{
    const double speed = clamp(v3_length(body->velocity), SERVE_SPEED, PONG_TOP_SPEED);
    body->velocity = v3_scale(v3_unit_or(body->velocity, contact->normal), speed);
    contact->velocity = v3_scale(v3_unit_or(contact->velocity, contact->normal), speed);
}
