#include "sports/pong/rules/tunnel.h"
#include "sports/pong/rules/serve.h"

static const double FIRST_PACE = 6.5, PACE_GAIN = 0.55, TOP_PACE = 28; /* m/s along the tunnel, and more for each hit */
static const double BRUSH_SPIN = 3.2;                                  /* rad/s for each m/s of the paddle */
static const Drive DRIVE = {.top_speed = BAT_TOP_SPEED, .acceleration = 80, .braking = 240};
static const double POINTER_GAIN = 2.5;                          /* full speed toward a pointer 1 / this metres off */
static const Agility FLAWLESS = {.speed = 3, .acceleration = 9}; /* from corner to corner ahead of the fastest ball */
static const double ATHLETE_LINE = 6.6, ATHLETE_HEIGHT = -0.45;  /* m; low, so as not to hide the tunnel's end */
static const int LONGEST_CROSSING = TICKS(4);

static int goal_of(const Match *match)
{
    return match->setup.goal > 0 ? match->setup.goal : TUNNEL_POINTS;
}

static double pace_after(const Match *match, int hits)
{
    return min((FIRST_PACE + PACE_GAIN * hits) * pong_pace_scale(match->setup.twist), TOP_PACE);
}

/* It has no gravity but the moon's. Its end walls are far behind the goals, where no ball goes. */
static void build_world(const Game *game, World *world)
{
    const Twist twist = game->match.setup.twist;
    pong_world_init(world, tunnel_radius(game), twist == TWIST_MOON ? GRAVITY * twist_gravity_scale(twist) : 0);
    court_add_room(world, TUNNEL_HALF_X, TUNNEL_HEIGHT, 2 * TUNNEL_HALF_Z, PERFECT_BOUNCE, PERFECT_BOUNCE);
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
    ball_place(&tunnel->ball, TUNNEL_MIDDLE, V3_ZERO);
    tunnel->shot = PONG_PLAIN;
    for (int each = 0; each < 2; each++)
        moves_rest(&tunnel->bats[each].moves);
    match_enter(&game->match, PHASE_SERVE);
}

void tunnel_start(Game *game)
{
    for (int seat = 0; seat < 2; seat++) {
        game->match.score[seat] = game->match.setup.start_scores[seat];
        const double scale = moves_paddle_scale(&game->match.setup, seat);
        tunnel_state(game)->bats[seat] =
            (Bat){.position = v3_add_scaled(TUNNEL_MIDDLE, table_side(seat), TUNNEL_HALF_Z + BAT_HALF_SIZE.z),
                  .half_size = v3(BAT_HALF_SIZE.x * scale, BAT_HALF_SIZE.y * scale, BAT_HALF_SIZE.z)};
    }
    begin_serve(game, random_below(&game->match.random, 2));
    match_enter(&game->match, PHASE_COUNTDOWN);
}

/* The velocity for each m/s of pace. An aim is from -1 to 1, across and up. */
static Vec3 heading_for(int seat, Vec3 aim)
{
    return v3_sub(v3_scale(aim, BAT_WIDEST_SLOPE), table_side(seat));
}

/* What the rebound rule needs while the ball is being stepped. */
typedef struct {
    Game *game;
    StepContext step;
} ReboundContext;

static void count_return(Game *game, int seat, const Impact *impact, StepContext step)
{
    Tunnel *tunnel = tunnel_state(game);
    tunnel->best_rally = max_int(tunnel->best_rally, ++tunnel->rally);
    const Strike strike = {.seat = seat,
                           .position = impact->position,
                           .incoming = {tunnel->shot, tunnel->pace},
                           .pace = pace_after(&game->match, tunnel->rally)};
    const Flight flight = moves_return(&tunnel->bats[seat].moves, &game->match, strike, step);
    tunnel->last_seat = seat;
    tunnel->shot = flight.shot;
    tunnel->pace = min(flight.speed, TOP_PACE);
}

static void return_ball(Game *game, int seat, Impact *impact, StepContext step)
{
    const Tunnel *tunnel = tunnel_state(game);
    if (tunnel->last_seat != seat) count_return(game, seat, impact, step);

    const Bat *bat = &tunnel->bats[seat];
    const Vec3 offset = v3_sub(impact->position, v3_add_scaled(bat->position, bat->velocity, impact->seconds));
    const Vec3 aim = {offset.x / (bat->half_size.x + tunnel_radius(game)),
                      offset.y / (bat->half_size.y + tunnel_radius(game)), 0};
    const Vec3 brush =
        tunnel->shot == PONG_HOOK ? v3_scale(v3_unit_or(aim, V3_X), HOOK_SPIN) : v3_scale(bat->velocity, BRUSH_SPIN);
    impact->velocity = v3_scale(heading_for(seat, aim), tunnel->pace);
    impact->spin = v3_cross(table_side(seat), brush);
}

static void apply_rebound_rule(void *context, Impact *impact)
{
    const ReboundContext *rebound = context;
    Match *match = &rebound->game->match;
    const int seat = impact->shape->finish.owner;
    if (seat != NO_SEAT) return_ball(rebound->game, seat, impact, rebound->step);
    if (match->setup.twist != TWIST_BOUNCY || tunnel_state(rebound->game)->shot == PONG_HOOK) return;
    impact->spin.x = pong_rubber_spin(&match->random) / 2;
    impact->spin.y = pong_rubber_spin(&match->random);
}

static void predict_arrival(Game *game)
{
    Tunnel *tunnel = tunnel_state(game);
    World world;
    build_world(game, &world);
    Body body = tunnel->ball.body;
    const int seat = body.velocity.z > 0 ? 0 : 1;
    int ticks = 0;
    for (; ticks < LONGEST_CROSSING && depth_toward(seat, body.position) < TUNNEL_HALF_Z - tunnel_radius(game); ticks++)
        world_predict_ball(&world, &body);
    body.position.z = table_side(seat).z * TUNNEL_HALF_Z;
    tunnel->arrival = (Arrival){
        .seat = seat, .position = body.position, .from_tick = game->match.tick, .tick = game->match.tick + ticks};
}

static void hold_ball(Game *game, int seat, bool throws, StepContext step)
{
    Tunnel *tunnel = tunnel_state(game);
    const Bat *bat = &tunnel->bats[seat];
    const Vec3 position =
        v3_add_scaled(bat->position, table_side(seat), -(bat->half_size.z + tunnel_radius(game) + HOLD_GAP));
    ball_carry(&tunnel->ball, v3_lerp(tunnel->ball.body.position, position, HOLD_PULL));
    if (!throws) return;
    tunnel->shot = PONG_PLAIN;
    tunnel->pace = moves_throw_speed(tunnel->pace);
    ball_place(&tunnel->ball, position, v3_scale(heading_for(seat, bat->moves.aim), tunnel->pace));
    ADD_EVENT(step, .kind = EVENT_PADDLE_THROW, .seat = seat, .position = position,
              .velocity = tunnel->ball.body.velocity);
    predict_arrival(game);
}

static double axis_velocity(double place, double speed, double wish, Agility agility, double low, double high)
{
    const double next = moves_steer(DRIVE, agility, speed, wish);
    return clamp(next, (low - place) * TICKS_PER_SECOND, (high - place) * TICKS_PER_SECOND);
}

static void steer(Game *game, int seat, Controls controls, StepContext step)
{
    Tunnel *tunnel = tunnel_state(game);
    Bat *bat = &tunnel->bats[seat];
    const Vec3 half = bat->half_size,
               pointed = {controls.target[0] - bat->position.x, controls.target[1] - bat->position.y, 0};
    const Vec3 wish = controls.has_target ? v3_scale(pointed, POINTER_GAIN) : v3_scale(controls.move, DIAGONAL_GAIN);
    controls.move = v3(clamp(wish.x, -1, 1), clamp(wish.y, -1, 1), 0);
    const bool throws = moves_step(&bat->moves, &game->match, seat, controls, bat->position, step);
    if (throws || bat->moves.hold_ticks > 0) {
        bat->velocity = V3_ZERO;
        hold_ball(game, seat, throws, step);
        return;
    }

    const Agility agility =
        game->match.setup.seats[seat].flawless ? FLAWLESS : moves_agility(&bat->moves, &game->match, seat);
    bat->velocity.x = axis_velocity(bat->position.x, bat->velocity.x, controls.move.x, agility, half.x - TUNNEL_HALF_X,
                                    TUNNEL_HALF_X - half.x);
    bat->velocity.y =
        axis_velocity(bat->position.y, bat->velocity.y, controls.move.y, agility, half.y, TUNNEL_HEIGHT - half.y);

    /* It holds still for the instant that a ball passes close beside it, so its edge never crushes one into a wall. */
    const Body *ball = &tunnel->ball.body;
    const Vec3 offset = v3_sub(ball->position, bat->position);
    const double beyond_edge = max(fabs(offset.x) - half.x, fabs(offset.y) - half.y);
    const double reach =
        tunnel_radius(game) + (v3_length(ball->velocity) + 2 * BAT_TOP_SPEED * max(agility.speed, 1)) * TICK_SECONDS;
    if (fabs(offset.z) < half.z + reach && beyond_edge > 0 && beyond_edge < reach) bat->velocity = V3_ZERO;
}

static void serve(Game *game, StepContext step)
{
    Tunnel *tunnel = tunnel_state(game);
    Vec3 direction = table_side(tunnel->serve_to);
    direction.x = random_between(&game->match.random, -0.35, 0.35);
    direction.y = random_between(&game->match.random, -0.25, 0.25);
    tunnel->ball.body.velocity = v3_scale(direction, pace_after(&game->match, 0));
    ADD_EVENT(step, .kind = EVENT_SERVE, .seat = tunnel->serve_to);
    ADD_EVENT(step, .kind = EVENT_LAUNCH, .seat = NO_SEAT, .position = TUNNEL_MIDDLE,
              .velocity = tunnel->ball.body.velocity);
    match_enter(&game->match, PHASE_PLAY);
    predict_arrival(game);
}

static void fly_ball(Game *game, StepContext step)
{
    Tunnel *tunnel = tunnel_state(game);
    World world;
    build_world(game, &world);
    ReboundContext rebound = {game, step};
    world.rebound_rule = (ReboundRule){apply_rebound_rule, &rebound};
    for (int seat = 0; seat < 2; seat++) {
        const Finish finish = {.material = PERFECT_BOUNCE, .tag = SURFACE_PADDLE, .owner = seat};
        const Shape bat = shape_box(tunnel->bats[seat].position, tunnel->bats[seat].half_size, 0, finish);
        world_add(&world, shape_moving(bat, QUAT_IDENTITY, tunnel->bats[seat].velocity, V3_ZERO));
    }
    ball_step(&world, &tunnel->ball, step);
    if (game->match.setup.twist == TWIST_BOUNCY && tunnel->ball.waypoint_count > 0) predict_arrival(game);

    for (Event *event = step.events->items; event < step.events->items + step.events->count; event++) {
        if (event->kind != EVENT_CONTACT || event->surface != SURFACE_PADDLE) continue;
        event->power = lerp(0.45, 0.8, ramp(v3_length(tunnel->bats[event->seat].velocity), 0, BAT_TOP_SPEED));
        if (pong_shot_is_fast(tunnel->shot)) event->power = 1;
        if (tunnel->shot == PONG_CATCH) event->velocity = event->spin = V3_ZERO;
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
    tunnel->bats[1 - seat].moves.goals += scorer != NO_SEAT;
    match->score[1 - seat]++;
    for (int each = 0; each < 2; each++)
        moves_react(&tunnel->bats[each].moves, match, each, each != seat, step);
    pong_report_goal(match, 0, body->position, scorer, seat, step);
    ADD_EVENT(step, .kind = EVENT_QUEUED, .seat = NO_SEAT);
    begin_serve(game, seat);
    if (match->score[1 - seat] >= goal_of(match)) match_finish(match, match->score, step);
}

void tunnel_step(Game *game, const Controls controls[], StepContext step)
{
    Match *match = &game->match;
    Tunnel *tunnel = tunnel_state(game);
    if (match->phase == PHASE_OVER) return;
    serve_count_down(match, step);
    for (int seat = 0; seat < 2; seat++)
        steer(game, seat, controls[seat], step);
    const bool is_due =
        match->tick <= FIRST_SERVE_TICKS ? match->tick == FIRST_SERVE_TICKS : match->phase_ticks >= SERVE_TICKS;
    if (match->phase == PHASE_SERVE && (is_due || serve_is_requested(match, controls[tunnel->serve_to])))
        serve(game, step);
    if (match->phase == PHASE_PLAY && tunnel->shot != PONG_CATCH) fly_ball(game, step);
    for (Bat *bat = tunnel->bats; bat < tunnel->bats + 2; bat++)
        bat->position = v3_add_scaled(bat->position, bat->velocity, TICK_SECONDS);
    if (match->phase == PHASE_PLAY && tunnel->shot != PONG_CATCH) judge_goal(game, step_at_end(step));
}

void tunnel_draw(const Game *game, Frame *frame)
{
    const Tunnel *tunnel = tunnel_state(game);
    frame->target = goal_of(&game->match);
    frame->rally = tunnel->rally;
    frame->best_rally = tunnel->best_rally;
    serve_draw(&game->match, frame);
    for (int seat = 0; seat < 2; seat++) {
        const Bat *bat = &tunnel->bats[seat];
        moves_draw(&bat->moves, &game->match, frame, seat,
                   v3(bat->position.x, ATHLETE_HEIGHT, table_side(seat).z * ATHLETE_LINE), v3_flat(bat->velocity));
        frame->seats[seat].bat = (BatView){.visible = true, .position = bat->position, .half_size = bat->half_size};
        if (bat->moves.hold_ticks > 0)
            pong_frame(frame)->paddles[seat].aim = v3_unit_or(heading_for(seat, bat->moves.aim), V3_Z);
    }
    if (frame->phase == PHASE_OVER) return;

    BallView *ball = &frame->balls[0];
    *ball = ball_view(&tunnel->ball, tunnel_radius(game));
    moves_draw_shot(frame, 0, tunnel->shot, tunnel->last_seat);
    serve_draw_game_point(frame);
    if (frame->phase != PHASE_PLAY) {
        ball->carried = true;
        if (!pong_frame(frame)->is_starting) ball->size = ease(frame->phase_seconds, 0, 0.4);
        frame->turn = tunnel->serve_to;
    } else if (!ball->carried) {
        const Arrival *arrival = &tunnel->arrival;
        ADD_MARKER(frame, .kind = MARKER_ARRIVAL, .seat = arrival->seat, .position = arrival->position,
                   .radius = tunnel_radius(game),
                   .remaining = ramp(game->match.tick, arrival->tick + 1, arrival->from_tick));
    }
}

void tunnel_hash(Hash *hash, const Game *game)
{
    const Tunnel *tunnel = tunnel_state(game);
    for (const Bat *bat = tunnel->bats; bat < tunnel->bats + 2; bat++) {
        HASH_VECTORS(hash, bat->position, bat->velocity, bat->half_size);
        moves_hash(hash, &bat->moves);
    }
    ball_hash(hash, &tunnel->ball);
    HASH_NUMBERS(hash, tunnel->serve_to, tunnel->last_seat, tunnel->shot, tunnel->pace, tunnel->rally,
                 tunnel->best_rally, tunnel->arrival.seat, tunnel->arrival.from_tick, tunnel->arrival.tick);
    hash_vec3(hash, tunnel->arrival.position);
}
