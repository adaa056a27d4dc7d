/* Power-ups for `versus` and `teams`. One pickup at a time spawns on the table, and a ball that passes over it gives it
 * to whoever hit that ball last. */
#include "sports/pong/rules/table.h"

static const int SPAWN_DELAY = TICKS(4), WIDE_TICKS = TICKS(12);
static const double PICKUP_RANGE = 2.6; /* m from the middle */
enum { EXTRA_BALLS = 2, CURVES = 3 };

/* The numbers above the game's own balls are spare. They join the launcher's queue, and are served at opponents. */
static void add_balls(Game *game, int seat)
{
    Table *table = table_state(game);
    const int seats = game->match.setup.seat_count;
    assert(seats >= 2);
    int target = seat;
    for (int ball = table_ball_count(&game->match.setup), added = 0; ball < MAX_BALLS && added < EXTRA_BALLS; ball++) {
        if (table->rallies[ball].in_play || launcher_holds(&table->launcher, ball)) continue;
        do
            target = (target + 1) % seats;
        while (table_are_allies(&game->match, seat, target));
        table->rallies[ball].serve_to = target;
        added++;
        launcher_load(&table->launcher, ball);
    }
}

static void grant(Game *game, int seat, PowerUp kind)
{
    Powers *powers = &table_state(game)->defenders[seat].powers;
    if (kind == POWER_WIDE) powers->wide_ticks = WIDE_TICKS;
    if (kind == POWER_CURVE) powers->curves = CURVES;
    if (kind == POWER_SHIELD && powers->shield == SHIELD_NONE) powers->shield = SHIELD_RISING;
    if (kind == POWER_MULTI_BALL) add_balls(game, seat);
}

static void spawn_pickup(Game *game)
{
    Random *random = &game->match.random;
    Pickup pickup = {.on_table = true};
    do
        pickup.kind = (PowerUp)random_below(random, POWER_COUNT);
    while (pickup.kind == POWER_MULTI_BALL && table_ball_count(&game->match.setup) == MAX_BALLS);
    const Vec3 heading = v3_heading(random_between(random, 0, 2 * PI));
    pickup.position = v3_scale(heading, random_between(random, 2 * PICKUP_RADIUS, PICKUP_RANGE));
    table_state(game)->pickup = pickup;
}

static void try_collect(Game *game, int ball, StepContext step)
{
    Table *table = table_state(game);
    const Pickup pickup = table->pickup;
    const int seat = table->rallies[ball].last_seat;
    if (!table->rallies[ball].in_play || seat == NO_SEAT || !table_defends(&game->match, seat)) return;
    if (v3_floor_distance(table->balls[ball].body.position, pickup.position) > PICKUP_RADIUS + table_radius(game))
        return;

    grant(game, seat, pickup.kind);
    match_call(&game->match, seat, CALL_POWER_UP, (int)pickup.kind, pickup.position);
    ADD_EVENT(step, .kind = EVENT_POWER_UP, .seat = seat, .ball = ball, .position = pickup.position,
              .points = (int)pickup.kind);
    table->pickup = (Pickup){.on_table = false};
}

static void step_shield(Game *game, int seat, const Events *events)
{
    Table *table = table_state(game);
    const Vec3 side = table_side(table->defenders[seat].paddle.side);
    Shield *shield = &table->defenders[seat].powers.shield;
    if (*shield == SHIELD_UP && table_hit_shield(game, events, seat)) *shield = SHIELD_NONE;
    if (*shield != SHIELD_RISING) return;
    for (int ball = 0; ball < MAX_BALLS; ball++)
        if (table->rallies[ball].in_play && v3_dot(table->balls[ball].body.position, side) > TABLE_HALF) return;
    *shield = SHIELD_UP;
}

void power_ups_step(Game *game, StepContext step)
{
    Table *table = table_state(game);
    for (int seat = 0; seat < game->match.setup.seat_count; seat++)
        if (!table_is_invincible(&game->match, seat)) step_shield(game, seat, step.events);
    if (game->match.phase != PHASE_PLAY) return;

    table->pickup.ticks++;
    if (!table->pickup.on_table && table->pickup.ticks >= SPAWN_DELAY) spawn_pickup(game);
    if (table->pickup.ticks >= PICKUP_TICKS) table->pickup = (Pickup){.on_table = false};
    for (int ball = 0; ball < MAX_BALLS && table->pickup.on_table; ball++)
        try_collect(game, ball, step);
}
