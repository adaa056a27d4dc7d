#include "sports/pong/rules/tunnel.h"
#include "sports/pong/rules/table.h"

static const Vec3 MIDDLE = {0, TUNNEL_HEIGHT / 2, 0};
static const double FIRST_PACE = 6.5, PACE_GAIN = 0.55, TOP_PACE = 28; /* m/s along the tunnel, and more for each hit */
static const double WIDEST_SLOPE = 0.5;               /* sideways for each metre along, off a paddle's edge */
static const double BRUSH_SPIN = 3.2;                 /* rad/s for each m/s of the paddle */
static const double ACCELERATION = 80, BRAKING = 240; /* m/s^2 */
static const double POINTER_GAIN = 2.5;               /* full speed toward a pointer 1 / this metres off */
static const double FLAWLESS_BOOST = 3; /* so that it gets from corner to corner ahead of the fastest ball */
static const int LONGEST_CROSSING = TICKS(4);

static int goal_of(const Match *match)
{
    return match->setup.goal > 0 ? match->setup.goal : TUNNEL_POINTS;
}

static double depth_toward(int seat, Vec3 position)
{
    return v3_dot(position, table_side(seat));
}

static void begin_serve(Game *game, int seat)
{
    Tunnel *tunnel = tunnel_state(game);
    tunnel->serve_to = seat;
    tunnel->last_seat = NO_SEAT;
    tunnel->rally = 0;
    ball_place(&tunnel->ball, MIDDLE, V3_ZERO);
    match_enter(&game->match, PHASE_SERVE);
}

void tunnel_start(Game *game)
{
    for (int seat = 0; seat < 2; seat++)
        tunnel_state(game)->bats[seat].position =
            v3_add_scaled(MIDDLE, table_side(seat), TUNNEL_HALF_Z + BAT_HALF_SIZE.z);
    begin_serve(game, random_below(&game->match.random, 2));
}

static void apply_rebound_rule(void *context, Impact *impact)
{
    Tunnel *tunnel = context;
    const int seat = impact->shape->finish.owner;
    if (seat == NO_SEAT) return;

    Bat *bat = &tunnel->bats[seat];
    if (tunnel->last_seat != seat) {
        tunnel->last_seat = seat;
        bat->hits++;
        if (++tunnel->rally > tunnel->best_rally) tunnel->best_rally = tunnel->rally;
    }
    const Vec3 offset = v3_sub(impact->position, v3_add_scaled(bat->position, bat->velocity, impact->seconds));
    const Vec3 slope = {offset.x / (BAT_HALF_SIZE.x + TUNNEL_BALL_RADIUS),
                        offset.y / (BAT_HALF_SIZE.y + TUNNEL_BALL_RADIUS), 0};
    const double pace = min(FIRST_PACE + PACE_GAIN * tunnel->rally, TOP_PACE);
    impact->velocity = v3_scale(v3_sub(v3_scale(slope, WIDEST_SLOPE), table_side(seat)), pace);
    impact->spin = v3_scale(v3_cross(table_side(seat), bat->velocity), BRUSH_SPIN);
}

static void predict_arrival(Game *game)
{
    Tunnel *tunnel = tunnel_state(game);
    World world;
    tunnel_world(&world);
    Body body = tunnel->ball.body;
    const int seat = body.velocity.z > 0 ? 0 : 1;
    int ticks = 0;
    for (; ticks < LONGEST_CROSSING && depth_toward(seat, body.position) < TUNNEL_HALF_Z - TUNNEL_BALL_RADIUS; ticks++)
        world_predict_ball(&world, &body);
    body.position.z = table_side(seat).z * TUNNEL_HALF_Z;
    tunnel->arrival = (Arrival){
        .seat = seat, .position = body.position, .from_tick = game->match.tick, .tick = game->match.tick + ticks};
}

static double axis_velocity(double place, double speed, double wish, double boost, double low, double high)
{
    const double goal = clamp(wish, -1, 1) * BAT_TOP_SPEED * boost;
    const double rate = ((goal - speed) * speed < 0 ? BRAKING : ACCELERATION) * square(boost);
    const double next = approach(speed, goal, rate * TICK_SECONDS);
    return clamp(next, (low - place) * TICKS_PER_SECOND, (high - place) * TICKS_PER_SECOND);
}

static void steer(Tunnel *tunnel, int seat, double boost, Controls controls)
{
    Bat *bat = &tunnel->bats[seat];
    const Vec3 half = BAT_HALF_SIZE,
               pointed = {controls.target[0] - bat->position.x, controls.target[1] - bat->position.y, 0};
    const Vec3 wish = controls.has_target ? v3_scale(pointed, POINTER_GAIN) : v3_scale(controls.move, DIAGONAL_GAIN);
    bat->velocity.x =
        axis_velocity(bat->position.x, bat->velocity.x, wish.x, boost, half.x - TUNNEL_HALF_X, TUNNEL_HALF_X - half.x);
    bat->velocity.y = axis_velocity(bat->position.y, bat->velocity.y, wish.y, boost, half.y, TUNNEL_HEIGHT - half.y);

    /* It holds still for the instant that a ball passes close beside it, so its edge never crushes one into a wall. */
    const Body *ball = &tunnel->ball.body;
    const Vec3 offset = v3_sub(ball->position, bat->position);
    const double beyond_edge = max(fabs(offset.x) - half.x, fabs(offset.y) - half.y);
    const double reach = TUNNEL_BALL_RADIUS + (v3_length(ball->velocity) + 2 * BAT_TOP_SPEED * boost) * TICK_SECONDS;
    if (fabs(offset.z) < half.z + reach && beyond_edge > 0 && beyond_edge < reach) bat->velocity = V3_ZERO;
}

static void serve(Game *game, StepContext step)
{
    Tunnel *tunnel = tunnel_state(game);
    Vec3 direction = table_side(tunnel->serve_to);
    direction.x = random_between(&game->match.random, -0.35, 0.35);
    direction.y = random_between(&game->match.random, -0.25, 0.25);
    tunnel->ball.body.velocity = v3_scale(direction, FIRST_PACE);
    ADD_EVENT(step, .kind = EVENT_SERVE, .seat = tunnel->serve_to);
    ADD_EVENT(step, .kind = EVENT_LAUNCH, .seat = NO_SEAT, .position = MIDDLE, .velocity = tunnel->ball.body.velocity);
    match_enter(&game->match, PHASE_PLAY);
    predict_arrival(game);
}

static void fly_ball(Game *game, StepContext step)
{
    Tunnel *tunnel = tunnel_state(game);
    World world;
    tunnel_world(&world);
    world.rebound_rule = (ReboundRule){apply_rebound_rule, tunnel};
    for (int seat = 0; seat < 2; seat++) {
        const Shape bat =
            shape_box(tunnel->bats[seat].position, BAT_HALF_SIZE, 0,
                      (Finish){.material = {.restitution = 1, .friction = 0}, .tag = SURFACE_PADDLE, .owner = seat});
        world_add(&world, shape_moving(bat, QUAT_IDENTITY, tunnel->bats[seat].velocity, V3_ZERO));
    }
    ball_step(&world, &tunnel->ball, step);

    for (Event *event = step.events->items; event < step.events->items + step.events->count; event++) {
        if (event->kind != EVENT_CONTACT || event->surface != SURFACE_PADDLE) continue;
        event->power = lerp(0.45, 0.8, ramp(v3_length(tunnel->bats[event->seat].velocity), 0, BAT_TOP_SPEED));
        predict_arrival(game);
    }
}

static void judge_goal(Game *game, StepContext step)
{
    Match *match = &game->match;
    Tunnel *tunnel = tunnel_state(game);
    const Body *body = &tunnel->ball.body;
    const int seat = body->velocity.z > 0 ? 0 : 1;
    if (depth_toward(seat, body->position) < TUNNEL_HALF_Z) return;

    const int scorer = tunnel->last_seat == NO_SEAT ? NO_SEAT : 1 - seat;
    tunnel->bats[1 - seat].goals += scorer != NO_SEAT;
    match->score[1 - seat]++;
    pong_report_goal(match, 0, body->position, scorer, seat, step);
    ADD_EVENT(step, .kind = EVENT_QUEUED, .seat = NO_SEAT);
    begin_serve(game, seat);
    if (match->score[1 - seat] == goal_of(match)) match_finish(match, match->score, step);
}

void tunnel_step(Game *game, const Controls controls[], StepContext step)
{
    Match *match = &game->match;
    Tunnel *tunnel = tunnel_state(game);
    for (int seat = 0; seat < 2; seat++)
        steer(tunnel, seat, match->setup.seats[seat].flawless ? FLAWLESS_BOOST : 1, controls[seat]);
    if (match->phase == PHASE_SERVE &&
        ((match->phase_ticks >= TABLE_LAUNCH_TICKS && match->tick >= TABLE_FIRST_LAUNCH_TICKS) ||
         table_serve_requested(match, controls[tunnel->serve_to])))
        serve(game, step);
    if (match->phase == PHASE_PLAY) fly_ball(game, step);
    for (Bat *bat = tunnel->bats; bat < tunnel->bats + 2; bat++)
        bat->position = v3_add_scaled(bat->position, bat->velocity, TICK_SECONDS);
    if (match->phase == PHASE_PLAY) judge_goal(game, step_at_end(step));
}

void tunnel_draw(const Game *game, Frame *frame)
{
    const Tunnel *tunnel = tunnel_state(game);
    frame->target = goal_of(&game->match);
    frame->rally = tunnel->rally;
    frame->best_rally = tunnel->best_rally;
    for (int seat = 0; seat < 2; seat++) {
        SeatView *view = &frame->seats[seat];
        view->hits = tunnel->bats[seat].hits;
        view->winners = tunnel->bats[seat].goals;
        view->bat = (BatView){.visible = true, .position = tunnel->bats[seat].position, .half_size = BAT_HALF_SIZE};
        if (view->score == frame->target - 1 && frame->phase != PHASE_OVER) frame->game_point = seat;
    }
    if (frame->phase == PHASE_OVER) return;

    BallView *ball = &frame->balls[0];
    *ball = ball_view(&tunnel->ball, TUNNEL_BALL_RADIUS);
    ball->seat = tunnel->last_seat;
    ball->carried = frame->phase == PHASE_SERVE;
    if (ball->carried) {
        ball->size = ease(frame->phase_seconds, 0, 0.4);
        frame->turn = tunnel->serve_to;
    } else {
        const Arrival *arrival = &tunnel->arrival;
        ADD_MARKER(frame, .kind = MARKER_ARRIVAL, .seat = arrival->seat, .position = arrival->position,
                   .radius = TUNNEL_BALL_RADIUS,
                   .remaining = ramp(game->match.tick, arrival->tick + 1, arrival->from_tick));
    }
}

void tunnel_hash(Hash *hash, const Game *game)
{
    const Tunnel *tunnel = tunnel_state(game);
    for (const Bat *bat = tunnel->bats; bat < tunnel->bats + 2; bat++) {
        HASH_VECTORS(hash, bat->position, bat->velocity);
        HASH_NUMBERS(hash, bat->hits, bat->goals);
    }
    ball_hash(hash, &tunnel->ball);
    HASH_NUMBERS(hash, tunnel->serve_to, tunnel->last_seat, tunnel->rally, tunnel->best_rally, tunnel->arrival.seat,
                 tunnel->arrival.from_tick, tunnel->arrival.tick);
    hash_vec3(hash, tunnel->arrival.position);
}

/* The tunnel bot goes to where it thinks that the ball will arrive, and may brush across it to bend the return. */

typedef struct {
    int seen_tick; /* of the hit that the plan below is for */
    Vec3 goal, brush;
} TunnelBot;

static const double FAST_BALL = 17; /* m/s */
static const int BRUSH_TICKS = TICKS(0.07);

static void read_arrival(TunnelBot *memory, Bot *bot, const Tunnel *tunnel)
{
    const double deviation = bot->skill.misjudgement * fabs(tunnel->ball.body.velocity.z) / FAST_BALL;
    memory->seen_tick = tunnel->arrival.from_tick;
    memory->goal = tunnel->arrival.position;
    memory->goal.x += random_spread(&bot->random, deviation);
    memory->goal.y += random_spread(&bot->random, deviation * 0.7);
    const Vec3 across = v3_heading(random_between(&bot->random, 0, 2 * PI));
    memory->brush = random_chance(&bot->random, bot->skill.risk) ? v3(across.x, across.z, 0) : V3_ZERO;
}

Input tunnel_think(Bot *bot, const Game *game)
{
    TunnelBot *memory = BOT_MEMORY(TunnelBot, bot);
    const Tunnel *tunnel = tunnel_state(game);
    const Arrival *arrival = &tunnel->arrival;
    const bool coming = game->match.phase == PHASE_PLAY && arrival->seat == bot->seat &&
                        game->match.tick >= arrival->from_tick + bot->skill.reaction_ticks;
    if (coming && memory->seen_tick != arrival->from_tick) read_arrival(memory, bot, tunnel);

    const Vec3 offset = v3_sub(coming ? memory->goal : v3(0, TUNNEL_HEIGHT / 2, 0), tunnel->bats[bot->seat].position);
    Vec3 wish = v3_scale(v3(offset.x, offset.y, 0), coming ? 1.6 : bot->skill.tactics / 3);
    if (coming && arrival->tick - game->match.tick < BRUSH_TICKS) wish = v3_add(wish, memory->brush);
    return bot_steer(bot, v3_limit(wish, 1), 0);
}
