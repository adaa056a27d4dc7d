/* The balls on the table: their flight, and what happens when a paddle returns, holds or throws one. A rebound follows
 * rules, not physics: the angle comes from where the paddle is struck, and the pace from the length of the rally. */
#include "sports/pong/rules/challenges.h"
#include "sports/pong/rules/obstacles.h"

static const double SERVE_SPEED = 6.4;    /* m/s */
static const double SPEED_PER_HIT = 0.35; /* m/s for each hit after the twelfth */
static const double WIDEST_ANGLE = 50 * DEGREES;
static const double CURVE_SPIN = 26;        /* rad/s, from a paddle at top speed */
static const double LEAST_ALONG_WALL = 0.4; /* of the ball's speed, so that no rally is trapped between two walls */
static const double CLEARING_SPEED = 1;     /* m/s by which the ball must outrun a paddle's end */
static const int SAME_HIT_TICKS = TICKS(0.25), RATTLE_TICKS = TICKS(0.12);

/* How much of a neighbour's side is spared, in metres: in teams; with as many lives as the hitter, or fewer; and at
 * least, for the middle player of three. */
static const double TEAMS_ROOM = 5.5, LEVEL_ROOM = 3.4, TRAILING_ROOM = 4.5, MIDDLE_ROOM = 3.55;

double table_pace(Twist twist, int hits)
{
    const double pace = hits < 4    ? SERVE_SPEED
                        : hits < 12 ? 1.5 * SERVE_SPEED
                                    : 2 * SERVE_SPEED + SPEED_PER_HIT * (hits - 12);
    return min(pace * pong_pace_scale(twist), PONG_TOP_SPEED);
}

/* Makes sure that the ball leaves what it has hit. */
static void clear_surface(Impact *impact)
{
    const Vec3 surface = shape_velocity_at(impact->shape, impact->position, impact->seconds);
    const double parting = v3_dot(v3_sub(impact->velocity, surface), impact->normal);
    if (parting < CLEARING_SPEED)
        impact->velocity = v3_add_scaled(impact->velocity, impact->normal, CLEARING_SPEED - parting);
    impact->velocity.y = 0;
}

/* Any contact but a return: a mirror bounce that never leaves the ball too slow, too fast or going straight across. */
static void reflect(void *context, Impact *impact)
{
    (void)context;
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

void table_world(const Game *game, World *world)
{
    const Match *match = &game->match;
    pong_world_init(world, table_radius(game), 0);
    world->rebound_rule = (ReboundRule){reflect, NULL};
    for (int corner = 0; table_has_posts(match) && corner < 4; corner++) {
        const Vec3 foot = v3(corner & 1 ? TABLE_HALF : -TABLE_HALF, 0, corner & 2 ? TABLE_HALF : -TABLE_HALF);
        const Finish finish = court_finish(SURFACE_POLE, PERFECT_BOUNCE);
        world_add(world, shape_capsule(foot, v3_at_height(foot, 1), TABLE_POST_RADIUS, finish));
    }
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        const bool is_shielded = table_state(game)->defenders[seat].powers.shield == SHIELD_UP;
        if (table_defends(match, seat) && !is_shielded) continue;
        const int side = table_side_of(match->setup.game, seat);
        const double distance = table_defends(match, seat) ? table_shield_line(match->setup.twist) : TABLE_HALF;
        world_add(world, shape_wall(v3_scale(table_side(side), distance), v3_scale(table_side(side), -1),
                                    court_finish(table_side_surface(side), PERFECT_BOUNCE)));
    }
}

static Vec3 direction_for_aim(const Paddle *paddle, double aim)
{
    const double angle = WIDEST_ANGLE * clamp(aim, -1, 1);
    return table_place(paddle->side, -cosine(angle), sine(angle));
}

double table_aim_along(const Paddle *paddle, Vec3 direction)
{
    const double across = v3_dot(v3_unit_or(v3_flat(direction), V3_ZERO), table_slide(paddle->side));
    const double arcsine = across * (1 + square(across) / 5);
    return clamp(arcsine / WIDEST_ANGLE, -1, 1);
}

/* Narrows a velocity from `position` that would go into the first `room` metres of the next side, where nobody could
 * reach it in time. */
static Vec3 spare_corner(const Paddle *paddle, int next_side, double room, Vec3 position, Vec3 velocity)
{
    const Vec3 side = table_side(next_side), forward = v3_scale(table_side(paddle->side), -1);
    const double across = max(paddle->line - v3_dot(position, side), 0);
    if (v3_dot(velocity, side) * room <= v3_dot(velocity, forward) * across) return velocity;
    return v3_scale(v3_unit_or(v3_add_scaled(v3_scale(side, across), forward, room), forward), v3_length(velocity));
}

PongShot table_shot_against(const Game *game, int ball, int seat)
{
    const TableRally *rally = &table_state(game)->rallies[ball];
    return table_are_allies(&game->match, seat, rally->last_seat) ? PONG_PLAIN : rally->shot;
}

/* A neighbour who is ahead on lives is not spared, unless they are the middle one of three, who is attacked from close
 * by on both sides. */
static double room_to_spare(const Match *match, int seat, int neighbour)
{
    if (!table_counts_lives(match)) return TEAMS_ROOM;
    const int lead = match->score[seat] - match->score[neighbour];
    const bool is_middle =
        table_defends(match, seat) && table_defends(match, seat ^ 1) && !table_defends(match, neighbour ^ 1);
    return max(lead > 0 ? TRAILING_ROOM : lead == 0 ? LEVEL_ROOM : 0, is_middle ? MIDDLE_ROOM : 0);
}

static Vec3 spare_neighbours(const Match *match, const Paddle *paddle, Vec3 position, Vec3 velocity)
{
    for (int side = 0; side < MAX_SEATS; side++) {
        const int other = table_side_of(match->setup.game, side);
        if (side / 2 == paddle->side / 2 || !table_defends(match, other)) continue;
        const double room = room_to_spare(match, paddle->seat, other);
        if (room > 0) velocity = spare_corner(paddle, side, room, position, velocity);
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
    const Vec3 direction = direction_for_aim(paddle, v3_dot(defender->moves.aim, table_slide(paddle->side)));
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
    table->best_rally = max_int(table->best_rally, ++rally->hits);
    const Strike strike = {.seat = seat,
                           .ball = ball,
                           .position = impact->position,
                           .incoming = {table_shot_against(game, ball, seat), v3_length(impact->velocity_in)},
                           .is_pass = rally->last_seat != seat && table_are_allies(match, seat, rally->last_seat),
                           .pace = table_pace(match->setup.twist, rally->hits)};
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
    /* The side of a paddle that faces the table makes a return, its front corners included. */
    const Paddle *paddle = seat == NO_SEAT ? NULL : &table->defenders[seat].paddle;
    if (!paddle || v3_dot(impact->normal, table_side(paddle->side)) >= -0.05) {
        reflect(NULL, impact);
        return;
    }
    /* A ball that is rattling between two paddles is sent toward the middle. */
    if (rally->last_seat != NO_SEAT && rally->last_seat != seat && match->tick - rally->last_hit_tick < RATTLE_TICKS) {
        impact->velocity = v3_scale(v3_unit_or(v3_flat(impact->position), V3_X), -SERVE_SPEED);
        impact->spin = V3_ZERO;
        clear_surface(impact);
        return;
    }
    if (rally->last_seat != seat || match->tick - rally->last_hit_tick > SAME_HIT_TICKS)
        count_return(rebound->game, seat, ball, impact, rebound->step);

    const Vec3 slide = table_slide(paddle->side);
    const double off_centre = v3_dot(impact->position, slide) - (paddle->offset + paddle->speed * impact->seconds);
    const Vec3 direction = direction_for_aim(paddle, off_centre / (paddle->half_width + table_radius(rebound->game)));
    impact->velocity = spare_neighbours(match, paddle, impact->position, v3_scale(direction, rally->speed));
    clear_surface(impact);

    /* A hook bends hard, back across the way that it is going. */
    const bool hooks = rally->curved || rally->shot == PONG_HOOK;
    impact->spin = v3_scale(V3_UP, hooks ? HOOK_SPIN * sign_of(v3_dot(impact->velocity, slide))
                                         : CURVE_SPIN * paddle->speed / PADDLE_TOP_SPEED);
}

static void apply_rebound_rule(void *context, Impact *impact)
{
    const ReboundContext *rebound = context;
    Match *match = &rebound->game->match;
    choose_rebound(rebound, impact);
    if (match->setup.twist == TWIST_BOUNCY && v3_length(impact->spin) < HOOK_SPIN)
        impact->spin = v3_scale(V3_UP, pong_rubber_spin(&match->random));
}

/* Two balls can all but stop each other. This restores a ball's speed, and its contact event's. */
static void keep_moving(Body *body, Event *contact)
{
    const double speed = clamp(v3_length(body->velocity), SERVE_SPEED, PONG_TOP_SPEED);
    body->velocity = v3_scale(v3_unit_or(body->velocity, contact->normal), speed);
    contact->velocity = v3_scale(v3_unit_or(contact->velocity, contact->normal), speed);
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
        if (event->surface == SURFACE_BALL) keep_moving(&table->balls[event->ball].body, event);
        if (event->surface != SURFACE_PADDLE) continue;
        event->power = pong_shot_is_fast(shot) ? 1 : 0.5;
        if (shot == PONG_CATCH) event->velocity = event->spin = V3_ZERO;
    }
}
