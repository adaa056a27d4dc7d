#include "engine/render/effects/trail.h"

#include "engine/base/tick.h"

#include <string.h>

static void push(Trail *trail, Vec3 position, double time)
{
    if (trail->count < TRAIL_POINTS) trail->count++;
    memmove(&trail->points[1], &trail->points[0], sizeof trail->points[0] * (size_t)(trail->count - 1));
    trail->points[0].position = position;
    trail->points[0].time = time;
}

void trail_record(Trail *trail, const BallView *ball, double time)
{
    if (!ball->visible || ball->carried || ball->cut != trail->cut) trail->count = 0;
    trail->cut = ball->cut;
    if (!ball->visible) return;
    for (int i = 0; i < ball->waypoint_count; i++)
        push(trail, ball->waypoints[i].position, time - (1 - ball->waypoints[i].share) * TICK_SECONDS);
    push(trail, ball->position, time);
}

void trail_draw(const Trail *trail, Mesh *sprites, Vec3 eye, RibbonPoint head, double time, double seconds,
                SpriteStyle ink)
{
    RibbonPoint knots[TRAIL_POINTS + 1] = {head};
    int count = 1;
    for (int i = 0; i < trail->count; i++) {
        const double left = 1 - (time - trail->points[i].time) / seconds;
        if (left >= 1 || left <= 0) continue;
        knots[count++] =
            (RibbonPoint){trail->points[i].position, head.radius * lerp(0.3, 1, left), head.opacity * left};
    }
    sprite_ribbon(sprites, eye, knots, count, ink);
}
