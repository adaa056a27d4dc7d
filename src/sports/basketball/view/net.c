/* Knots move by Verlet integration. Each hangs by two cords from the row above, which can go slack but not stretch, and
 * is drawn gently back to its place, as the weave would draw it. */
#include "sports/basketball/view/net.h"

#include "sports/basketball/rules/court.h"

static const double WAIST = 0.095;                  /* the radius at the bottom, which is less than a ball's */
static const double STIFFNESS = 130, DAMPING = 4.5; /* 1/s^2 and 1/s */
static const double GRIP = 0.3;                     /* the share of a ball's motion that a touching knot takes */
static const double CORD_RADIUS = 0.006;
static const int SETTLING_TICKS = TICKS(3);

static Vec3 resting_place(Vec3 ring, int row, int loop)
{
    const double down = (double)row / (NET_ROWS - 1);
    const Vec3 outward = v3_heading(2 * PI * (loop + row / 2.0) / NET_LOOPS);
    return v3_add(ring, v3_at_height(v3_scale(outward, lerp(WAIST, RIM_RADIUS, square(1 - down))), -down * NET_LENGTH));
}

void net_hang(Net *net, Vec3 ring)
{
    net->ring = ring;
    net->awake_ticks = 0;
    for (int row = 0; row < NET_ROWS; row++)
        for (int loop = 0; loop < NET_LOOPS; loop++)
            net->knots[row][loop] = net->before[row][loop] = resting_place(ring, row, loop);
}

void net_slide(Net *net, double z)
{
    for (int row = 0; row < NET_ROWS; row++)
        for (int loop = 0; loop < NET_LOOPS; loop++) {
            net->knots[row][loop].z += z - net->ring.z;
            net->before[row][loop].z += z - net->ring.z;
        }
    net->ring.z = z;
}

static bool is_near(const Net *net, const BallView *ball)
{
    return ball->visible && v3_distance(ball->position, net->ring) < NET_LENGTH + 2 * ball->radius;
}

static Vec3 pushed_by(Vec3 knot, const BallView *ball)
{
    const double radius = ball->radius + 3 * CORD_RADIUS;
    if (v3_distance(knot, ball->position) >= radius) return knot;
    const Vec3 dragged = v3_add_scaled(knot, v3_limit(ball->velocity, 8), GRIP * TICK_SECONDS);
    return v3_add_scaled(ball->position, v3_unit_or(v3_sub(dragged, ball->position), V3_X), radius);
}

static void move_knot(Net *net, int row, int loop, const BallView balls[MAX_BALLS])
{
    const Vec3 was = net->knots[row][loop], rest = resting_place(net->ring, row, loop);
    Vec3 knot = v3_add_scaled(was, v3_sub(was, net->before[row][loop]), 1 - DAMPING * TICK_SECONDS);
    knot = v3_add_scaled(knot, v3_sub(rest, was), STIFFNESS * square(TICK_SECONDS));

    const double cord = 1.12 * v3_distance(rest, resting_place(net->ring, row - 1, loop));
    for (int side = 0; side < 2; side++) {
        const Vec3 above = net->knots[row - 1][(loop + side) % NET_LOOPS];
        knot = v3_add(above, v3_limit(v3_sub(knot, above), cord));
    }
    for (const BallView *ball = balls; ball < balls + MAX_BALLS; ball++)
        if (is_near(net, ball)) knot = pushed_by(knot, ball);

    net->before[row][loop] = was;
    net->knots[row][loop] = knot;
}

void net_tick(Net *net, const BallView balls[MAX_BALLS])
{
    for (const BallView *ball = balls; ball < balls + MAX_BALLS; ball++)
        if (is_near(net, ball)) net->awake_ticks = SETTLING_TICKS;
    if (net->awake_ticks == 0) return;

    net->awake_ticks--;
    for (int row = 1; row < NET_ROWS; row++)
        for (int loop = 0; loop < NET_LOOPS; loop++)
            move_knot(net, row, loop, balls);
}

void net_draw(const Net *net, Mesh *sprites, Vec3 eye)
{
    /* Twelve cords wind down each way, and cross to make the diamonds. */
    for (int cord = 0; cord < 2 * NET_LOOPS; cord++) {
        RibbonPoint knots[NET_ROWS];
        for (int row = 0; row < NET_ROWS; row++) {
            const int loop = cord < NET_LOOPS ? cord : (cord - row) % NET_LOOPS;
            knots[row] = (RibbonPoint){net->knots[row][loop], .radius = CORD_RADIUS, .opacity = 1};
        }
        sprite_ribbon(sprites, eye, knots, NET_ROWS, (SpriteStyle){.colour = HEX(0xf2f2f6)});
    }
}
