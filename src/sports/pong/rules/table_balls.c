/* The balls on the table: their flight, and what happens when a paddle returns, holds or throws one. */
#include "sports/pong/rules/obstacles.h"
#include "sports/pong/rules/props.h"
#include "sports/pong/rules/rebound.h"
#include "sports/pong/rules/table.h"

static const int SAME_HIT_TICKS = TICKS(0.25), RATTLE_TICKS = TICKS(0.12);
static const double HOLD_GAP = 0.03; /* m between a held ball and the paddle */
static const double HOLD_PULL = 0.3; /* the share of the way to the paddle's middle that it slides each tick */

/* How much of a neighbour's side is spared, in metres: in teams, and with as many lives as the hitter, or fewer. */
static const double TEAMS_ROOM = 5.5, LEVEL_ROOM = 3.4, TRAILING_ROOM = 4.5;

PongShot table_shot_against(const Game *game, int ball, int seat)
{
    const TableRally *rally = &table_state(game)->rallies[ball];
    return table_are_allies(&game->match, seat, rally->last_seat) ? PONG_PLAIN : rally->shot;
}

/* A neighbour who is ahead on lives is not spared. In a game for three, whoever has two neighbours loses most with no
 * such rule, and wins most if it always holds; but with a time limit, and so no knock-outs, it must always hold for
 * them. */
static Vec3 spare_neighbours(const Match *match, const Paddle *paddle, Vec3 position, Vec3 velocity)
{
    for (int side = 0; side < MAX_SEATS; side++) {
        const int other = table_side_of(match->setup.game, side);
        if (side / 2 == paddle->side / 2 || !table_defends(match, other)) continue;
        const int behind = pong_score(match, paddle->seat) - pong_score(match, other);
        const double room = !table_counts_lives(match) ? TEAMS_ROOM : behind > 0 ? TRAILING_ROOM : LEVEL_ROOM;
        const bool is_hemmed_in = match->setup.time_limit > 0 && match->setup.seat_count == 3 && other == 2;
        if (behind >= 0 || !table_counts_lives(match) || is_hemmed_in)
            velocity = rebound_spare_neighbour(paddle, side, room, position, velocity);
    }
    return velocity;
}

static Vec3 hold_position(const Game *game, const Paddle *paddle)
{
    const double forward = PADDLE_HALF_DEPTH + table_radius(game) + HOLD_GAP;
    return v3_at_height(v3_add_scaled(paddle_view(paddle).position, table_side(paddle->side), -forward),
                        PONG_BALL_RADIUS);
}

Vec3 table_throw_direction(const Game *game, int seat)
{
    const Defender *defender = &table_state(game)->defenders[seat];
    const Paddle *paddle = &defender->paddle;
    const Vec3 direction = rebound_direction(paddle, v3_dot(defender->moves.aim, table_slide(paddle->side)));
    return spare_neighbours(&game->match, paddle, hold_position(game, paddle), direction);
}

void table_hold_ball(Game *game, int seat, bool throws, StepContext step)
{
    Table *table = table_state(game);
    const Vec3 position = hold_position(game, &table->defenders[seat].paddle);
    for (int number = 0; number < MAX_BALLS; number++) {
        TableRally *rally = &table->rallies[number];
        Ball *ball = &table->balls[number];
        if (rally->shot != PONG_CATCH || rally->last_seat != seat) continue;
        ball_carry(ball, v3_lerp(ball->body.position, position, HOLD_PULL));
        if (!throws) continue;
        rally->shot = PONG_PLAIN;
        rally->speed = moves_throw_speed(rally->speed);
        ball_place(ball, position, v3_scale(table_throw_direction(game, seat), rally->speed));
        ADD_EVENT(step, .kind = EVENT_PADDLE_THROW, .seat = seat, .ball = number, .position = position,
                  .velocity = ball->body.velocity);
    }
}

/* What the rebound rule needs while the balls are being stepped. */
typedef struct {
    Game *game;
    const int *numbers;
    StepContext step;
} ReboundContext;

static void count_return(Game *game, int seat, int ball, const Impact *impact, StepContext step)
{
    Match *match = &game->match;
    Table *table = table_state(game);
    Defender *defender = &table->defenders[seat];
    TableRally *rally = &table->rallies[ball];
    if (++rally->hits > table->best_rally) table->best_rally = rally->hits;
    const Strike strike = {.seat = seat,
                           .ball = ball,
                           .position = impact->position,
                           .incoming = {table_shot_against(game, ball, seat), v3_length(impact->velocity_in)},
                           .is_pass = rally->last_seat != seat && table_are_allies(match, seat, rally->last_seat),
                           .pace = rebound_pace(match->setup.twist, rally->hits)};
    const Flight flight = moves_return(&defender->moves, match, strike, step);
    if (rally->last_seat != seat) rally->seat_before = rally->last_seat;
    rally->last_seat = seat;
    rally->last_hit_tick = match->tick;
    rally->shot = flight.shot;
    rally->speed = flight.speed;
    rally->curved = defender->powers.curves > 0 && flight.shot != PONG_CATCH;
    defender->powers.curves -= rally->curved;
}

static void choose_rebound(const ReboundContext *rebound, Impact *impact)
{
    const Match *match = &rebound->game->match;
    const Table *table = table_state(rebound->game);
    const int seat = impact->shape->finish.owner, ball = rebound->numbers[impact->body];
    const TableRally *rally = &table->rallies[ball];
    if (impact->shape->finish.tag == SURFACE_OBSTACLE)
        impact->velocity = v3_add_scaled(impact->velocity, v3_unit_or(impact->velocity, impact->normal),
                                         obstacles_kick(table_layout(&match->setup)));
    if (seat == NO_SEAT || !rebound_is_return(&table->defenders[seat].paddle, impact)) {
        rebound_reflect(impact);
        return;
    }

    const Paddle *paddle = &table->defenders[seat].paddle;
    if (rally->last_seat != NO_SEAT && rally->last_seat != seat && match->tick - rally->last_hit_tick < RATTLE_TICKS) {
        rebound_out_of_corner(impact);
        return;
    }
    if (rally->last_seat != seat || match->tick - rally->last_hit_tick > SAME_HIT_TICKS)
        count_return(rebound->game, seat, ball, impact, rebound->step);
    rebound_return(paddle, table_radius(rebound->game), rally->speed, impact);
    impact->velocity = spare_neighbours(match, paddle, impact->position, impact->velocity);
    rebound_clear_surface(impact);
    if (rally->curved || rally->shot == PONG_HOOK) rebound_add_curve(paddle, impact);
}

static void apply_rebound_rule(void *context, Impact *impact)
{
    const ReboundContext *rebound = context;
    Match *match = &rebound->game->match;
    choose_rebound(rebound, impact);
    if (match->setup.twist == TWIST_BOUNCY && v3_length(impact->spin) < HOOK_SPIN)
        impact->spin = v3_scale(V3_UP, pong_rubber_spin(&match->random));
}

void table_fly_balls(Game *game, StepContext step)
{
    Table *table = table_state(game);
    int numbers[MAX_BALLS], count = 0;
    for (int ball = 0; ball < MAX_BALLS; ball++)
        if (table_ball_is_flying(table, ball)) numbers[count++] = ball;
    if (count == 0) return;

    World world;
    ReboundContext rebound = {game, numbers, step};
    table_world(game, &world);
    obstacles_add(&world, table_layout(&game->match.setup), step.tick * TICK_SECONDS);
    world.rebound_rule = (ReboundRule){apply_rebound_rule, &rebound};
    for (int seat = 0; seat < game->match.setup.seat_count; seat++)
        world_add(&world, paddle_shape(&table->defenders[seat].paddle));
    props_add_bricks(&world, game);
    balls_step(&world, table->balls, numbers, count, step);

    for (Event *event = step.events->items; event < step.events->items + step.events->count; event++) {
        if (event->kind != EVENT_CONTACT) continue;
        const PongShot shot = table->rallies[event->ball].shot;
        if (event->surface == SURFACE_BALL) rebound_keep_moving(&table->balls[event->ball].body, event);
        if (event->surface != SURFACE_PADDLE) continue;
        event->power = pong_shot_is_fast(shot) ? 1 : 0.5;
        if (shot == PONG_CATCH) event->velocity = event->spin = V3_ZERO;
    }
}
