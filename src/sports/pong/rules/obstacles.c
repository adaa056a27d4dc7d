#include "sports/pong/rules/obstacles.h"

/* Equal obstacles, evenly spaced round the middle. */
static const struct {
    int count;
    double inner, outer, radius; /* m: from the middle to each end, and half the thickness */
    double turn_rate;            /* rad/s */
    double kick;                 /* m/s added to a ball */
} LAYOUTS[TABLE_LAYOUT_COUNT] = {
    [TABLE_PINBALL] = {.count = 4, .inner = 2.5, .outer = 2.5, .radius = 0.36, .kick = 2.5},
    [TABLE_WINDMILL] = {.count = 2, .inner = 1.2, .outer = 2.3, .radius = 0.14, .turn_rate = 0.7},
    [TABLE_CAROUSEL] = {.count = 4, .inner = 2.1, .outer = 2.1, .radius = 0.34, .turn_rate = 0.9, .kick = 1},
};

int obstacles_list(TableLayout layout, double seconds, Obstacle obstacles[MAX_OBSTACLES])
{
    const int count = LAYOUTS[layout].count;
    const double turns = 0.125 + LAYOUTS[layout].turn_rate * seconds / (2 * PI);
    for (int i = 0; i < count; i++) {
        const Vec3 heading = v3_heading(2 * PI * (turns - floor(turns) + (double)i / count));
        obstacles[i] = (Obstacle){.from = v3_at_height(v3_scale(heading, LAYOUTS[layout].inner), PONG_BALL_RADIUS),
                                  .to = v3_at_height(v3_scale(heading, LAYOUTS[layout].outer), PONG_BALL_RADIUS),
                                  .radius = LAYOUTS[layout].radius};
    }
    return count;
}

void obstacles_add(World *world, TableLayout layout, double seconds)
{
    Obstacle obstacles[MAX_OBSTACLES];
    const int count = obstacles_list(layout, seconds, obstacles);
    const Finish finish = court_finish(SURFACE_OBSTACLE, PERFECT_BOUNCE);
    const Vec3 spin = v3_scale(v3_cross(v3_heading(0), v3_heading(PI / 2)), LAYOUTS[layout].turn_rate);
    for (int i = 0; i < count; i++) {
        const Shape shape = shape_capsule(obstacles[i].from, obstacles[i].to, obstacles[i].radius, finish);
        world_add(world, shape_moving(shape, QUAT_IDENTITY, v3_cross(spin, shape.centre), spin));
    }
}

double obstacles_kick(TableLayout layout)
{
    return LAYOUTS[layout].kick;
}
