#include "sports/pong/rules/paddle.h"

/* In m/s^2. A tap nudges the paddle a little, and letting go stops it dead. */
static const double ACCELERATION = 95;
static const double BRAKING = 260;

static const double HALF_HEIGHT = 0.22;
static const double ROUNDING = 0.12;

void paddle_steer(Paddle *paddle, double wish, Agility agility, double low, double high)
{
    assert(paddle->half_width > 0);
    const double goal = clamp(wish, -1, 1) * PADDLE_TOP_SPEED * agility.speed;
    const bool slowing = (goal - paddle->speed) * paddle->speed < 0;
    const double speed =
        approach(paddle->speed, goal,
                 (slowing ? BRAKING * (1 - agility.skid) : ACCELERATION) * agility.acceleration * TICK_SECONDS);

    const double room_below = max(paddle->offset - paddle->half_width - low, 0);
    const double room_above = max(high - paddle->offset - paddle->half_width, 0);
    paddle->speed = clamp(speed, -room_below * TICKS_PER_SECOND, room_above * TICKS_PER_SECOND);
}

Shape paddle_shape(const Paddle *paddle)
{
    const BatView view = paddle_view(paddle);
    const Finish finish = {.material = {.restitution = 1, .friction = 0}, .tag = SURFACE_PADDLE, .owner = paddle->seat};
    return shape_moving(shape_box(view.position, view.half_size, ROUNDING, finish), QUAT_IDENTITY,
                        v3_scale(table_slide(paddle->side), paddle->speed), V3_ZERO);
}

void paddle_advance(Paddle *paddle)
{
    paddle->offset += paddle->speed * TICK_SECONDS;
}

BatView paddle_view(const Paddle *paddle)
{
    const Vec3 side = table_side(paddle->side);
    const Vec3 foot = v3_add_scaled(v3_scale(side, paddle->line), table_slide(paddle->side), paddle->offset);
    return (BatView){
        .visible = true,
        .position = v3_at_height(foot, HALF_HEIGHT),
        .half_size = side.z != 0 ? v3(paddle->half_width, HALF_HEIGHT, PADDLE_HALF_DEPTH)
                                 : v3(PADDLE_HALF_DEPTH, HALF_HEIGHT, paddle->half_width),
    };
}

void paddle_hash(Hash *hash, const Paddle *paddle)
{
    HASH_NUMBERS(hash, paddle->seat, paddle->side, paddle->line, paddle->half_width, paddle->offset, paddle->speed);
}
