#include "sports/pong/rules/props.h"

static const double BRICK_LENGTH = 1.2, BRICK_DEPTH = 0.6, MORTAR = 0.12; /* m */
static const double FIRST_ROW = 2.2, FIRST_SIDE_ROW = 3.45;               /* m from the middle */
static const double TOUCHING = 0.03;                                      /* m */

Brick props_brick(int seat_count, int index)
{
    const int column = index % BRICK_COLUMNS, half = BRICK_COLUMNS / 2;
    const double depth = props_brick_row(index) * BRICK_DEPTH;
    const double along = (BRICK_LENGTH - MORTAR) / 2, across = (BRICK_DEPTH - MORTAR) / 2, up = 0.2;
    if (seat_count == 1)
        return (Brick){{(column + 0.5 - half) * BRICK_LENGTH, up, -FIRST_ROW - depth}, {along, up, across}};
    const double side = column < half ? -1 : 1;
    return (Brick){{side * (FIRST_SIDE_ROW + depth), up, (column % half + 0.5 - half / 2.0) * BRICK_LENGTH},
                   {across, up, along}};
}

/* From a ball at `position` to a brick, or infinite if that is broken. */
static double gap_to(const Game *game, int index, Vec3 position)
{
    if (!props_has_brick(&table_state(game)->props, index)) return INFINITY;
    const Brick brick = props_brick(game->match.setup.seat_count, index);
    const Vec3 beyond = {max(fabs(position.x - brick.centre.x) - brick.half_size.x, 0), 0,
                         max(fabs(position.z - brick.centre.z) - brick.half_size.z, 0)};
    return v3_length(beyond) - table_radius(game);
}

void props_add_bricks(World *world, const Game *game)
{
    const Table *table = table_state(game);
    if (!table->props.bricks || pong_shot_is_fast(table->rallies[0].shot)) return;
    const Finish finish = court_finish(SURFACE_BRICK, (Material){.restitution = 1, .friction = 0});
    for (int index = 0; index < BRICK_COUNT && world->shape_count < MAX_SHAPES; index++) {
        if (gap_to(game, index, table->balls[0].body.position) > PONG_TOP_SPEED * TICK_SECONDS) continue;
        const Brick brick = props_brick(game->match.setup.seat_count, index);
        world_add(world, shape_box(brick.centre, brick.half_size, 0, finish));
    }
}

int props_break_bricks(Game *game, StepContext step)
{
    Table *table = table_state(game);
    const Ball *ball = &table->balls[0];
    const bool pierces = pong_shot_is_fast(table->rallies[0].shot);
    int broken = 0;
    for (int index = 0; index < BRICK_COUNT; index++) {
        bool is_hit = pierces && gap_to(game, index, ball->body.position) < 0;
        for (int contact = 0; contact < ball->waypoint_count; contact++)
            is_hit |= gap_to(game, index, ball->waypoints[contact].position) < TOUCHING;
        if (!is_hit) continue;
        table->props.bricks &= ~(1 << index);
        ADD_EVENT(step, .kind = EVENT_PROP_BROKEN, .seat = table->rallies[0].last_seat,
                  .position = props_brick(game->match.setup.seat_count, index).centre,
                  .points = props_brick_row(index));
        broken++;
    }
    for (const Event *event = step.events->items; event < step.events->items + step.events->count; event++)
        if (event->kind == EVENT_CONTACT && !event_is_hit(event)) table->rallies[0].shot = PONG_PLAIN;
    return broken;
}

void props_move_target(Game *game)
{
    Vec3 *target = &table_state(game)->props.target;
    const double across = random_between(&game->match.random, 1.4, 3.4);
    *target = v3(target->x > 0 ? -across : across, 0, game->match.setup.seat_count == 1 ? -1 : 0);
}

bool props_break_target(Game *game, StepContext step)
{
    const Table *table = table_state(game);
    if (v3_floor_distance(table->balls[0].body.position, table->props.target) > TARGET_RADIUS + table_radius(game))
        return false;
    ADD_EVENT(step, .kind = EVENT_PROP_BROKEN, .seat = table->rallies[0].last_seat, .position = table->props.target);
    props_move_target(game);
    return true;
}

Vec3 props_next_aim(const Game *game)
{
    const Props *props = &table_state(game)->props;
    for (int index = 0; index < BRICK_COUNT; index++)
        if (props_has_brick(props, index)) return props_brick(game->match.setup.seat_count, index).centre;
    return props->target;
}
