#include "game/game.h"

#include "game/pong/rebound.h"

static const double PADDLE_LINE = 4.55, PADDLE_HALF_WIDTH = 0.8, BUMPER_HALF_WIDTH = 0.4;
static const double WIDEST_SERVE = 22 * DEGREES;
static const int QUICKEST_SERVE = TICKS(0.4); /* so that a late smash does not serve the next ball */
static const int SAME_HIT_TICKS = TICKS(0.25);
static const Vec3 MUZZLE = {0, PONG_BALL_RADIUS, 0};

bool versus_counts_lives(const Match *match)
{
    return match->setup.seat_count > 2;
}

bool versus_defends(const Match *match, int seat)
{
    return seat < match->setup.seat_count && (!versus_counts_lives(match) || match->score[seat] > 0);
}

bool versus_is_armed(const Defender *defender)
{
    return defender->smash_ticks > SMASH_REST_TICKS - SMASH_ARMED_TICKS;
}

void versus_table(const Match *match, World *world)
{
    venue_table(world, versus_counts_lives(match));
    for (int seat = 0; seat < MAX_SEATS; seat++)
        if (!versus_defends(match, seat)) venue_wall_table_side(world, seat);
}

void versus_start(Game *game)
{
    Match *match = &game->match;
    Versus *versus = &game->versus;
    for (int seat = 0; seat < match->setup.seat_count; seat++) {
        versus->defenders[seat].paddle = (Paddle){.seat = seat, .line = PADDLE_LINE, .half_width = PADDLE_HALF_WIDTH};
        match->score[seat] = versus_counts_lives(match) ? VERSUS_LIVES : 0;
    }
    const int first = random_below(&match->random, match->setup.seat_count);
    for (int ball = 0; ball < match->setup.ball_count; ball++)
        versus->volleys[ball].serve_to = (first + ball) % match->setup.seat_count;
    versus->launcher = launcher_loaded(match->setup.ball_count);
    versus->ticks_until_launch = VERSUS_LAUNCH_TICKS;
    match_enter(match, PHASE_SERVE);
}

static bool muzzle_is_clear(const Versus *versus)
{
    for (int ball = 0; ball < MAX_BALLS; ball++)
        if (versus->volleys[ball].in_play && v3_distance(versus->balls[ball].body.position, MUZZLE) < 1) return false;
    return true;
}

static void run_launcher(Game *game, const Controls controls[], Moment moment)
{
    Match *match = &game->match;
    Versus *versus = &game->versus;
    const int ball = launcher_next(&versus->launcher);
    if (ball == NO_BALL || match->phase == PHASE_OVER) return;

    Volley *volley = &versus->volleys[ball];
    while (!versus_defends(match, volley->serve_to))
        volley->serve_to = random_below(&match->random, match->setup.seat_count);
    const int seat = volley->serve_to;
    const bool asked =
        match->phase == PHASE_SERVE && match->phase_ticks > QUICKEST_SERVE && (controls[seat].pressed & BUTTON_A);
    if (versus->ticks_until_launch > 0) versus->ticks_until_launch--;
    if ((versus->ticks_until_launch > 0 && !asked) || !muzzle_is_clear(versus)) return;

    const double angle = random_between(&match->random, -WIDEST_SERVE, WIDEST_SERVE);
    const Vec3 direction = v3_add_scaled(v3_scale(table_side(seat), cosine(angle)), table_slide(seat), sine(angle));
    moment_report(moment, (Event){.kind = EVENT_SERVE, .seat = seat, .ball = ball});
    launcher_fire(&versus->launcher, versus->balls, MUZZLE, v3_scale(direction, rebound_pace(0)), moment);
    *volley = (Volley){.in_play = true, .last_seat = NO_SEAT, .seat_before = NO_SEAT};
    versus->ticks_until_launch = VERSUS_LAUNCH_TICKS;
    if (match->phase == PHASE_SERVE) match_enter(match, PHASE_PLAY);
}

/* How far a paddle's end may go in one direction: to the wall or post, less room for each ball that is in between. */
static double paddle_limit(const Game *game, const Paddle *paddle, double direction)
{
    double limit = TABLE_HALF - (versus_counts_lives(&game->match) ? TABLE_POST_RADIUS : 0);
    for (int ball = 0; ball < MAX_BALLS; ball++) {
        const Body *body = &game->versus.balls[ball].body;
        const double off_line = fabs(v3_dot(body->position, table_side(paddle->seat)) - paddle->line);
        const double past_centre = (v3_dot(body->position, table_slide(paddle->seat)) - paddle->offset) * direction;
        const double lane = PADDLE_HALF_DEPTH + PONG_BALL_RADIUS + v3_length(body->velocity) * TICK_SECONDS;
        if (game->versus.volleys[ball].in_play && off_line < lane &&
            past_centre > paddle->half_width - PONG_BALL_RADIUS)
            limit -= 2.2 * PONG_BALL_RADIUS;
    }
    return limit * direction;
}

static void steer(Game *game, int seat, Controls controls, Moment moment)
{
    Defender *defender = &game->versus.defenders[seat];
    Paddle *paddle = &defender->paddle;

    /* Scaled so that a diagonal, as from two keys, still gives full speed. */
    const double wish = v3_dot(controls.move, table_slide(seat)) * 1.42;
    paddle_steer(paddle, wish, paddle_limit(game, paddle, -1), paddle_limit(game, paddle, 1));

    if (defender->smash_ticks > 0) defender->smash_ticks--;
    if (defender->smash_ticks == 0 && (controls.pressed & BUTTON_A) && game->match.phase == PHASE_PLAY) {
        defender->smash_ticks = SMASH_REST_TICKS;
        match_cue(moment, EVENT_SWING, seat, paddle_view(paddle).position);
    }
}

/* What the rebound rule needs while the balls are being stepped. */
typedef struct {
    Game *game;
    const int *numbers;
} Stepping;

static void rule_on_rebound(void *context, Impact *impact)
{
    const Stepping *stepping = context;
    Match *match = &stepping->game->match;
    Versus *versus = &stepping->game->versus;
    const int seat = impact->shape->finish.owner;
    if (seat == NO_SEAT || !rebound_is_return(&versus->defenders[seat].paddle, impact)) {
        rebound_glance(impact);
        return;
    }

    Defender *defender = &versus->defenders[seat];
    Volley *volley = &versus->volleys[stepping->numbers[impact->body]];
    if (volley->last_seat != seat || match->tick - volley->last_hit_tick > SAME_HIT_TICKS) {
        if (volley->last_seat != seat) volley->seat_before = volley->last_seat;
        volley->last_seat = seat;
        volley->last_hit_tick = match->tick;
        volley->smashed = versus_is_armed(defender);
        if (++volley->hits > versus->best_rally) versus->best_rally = volley->hits;
        defender->hits++;
        if (volley->smashed) match_call(match, seat, CALL_SMASH, 0, impact->position);
        if (volley->smashed) defender->smash_ticks = 0;
    }
    rebound_return(&defender->paddle, volley->hits, volley->smashed, impact);
}

static void move_balls(Game *game, Moment moment)
{
    Versus *versus = &game->versus;
    int numbers[MAX_BALLS], count = 0;
    for (int ball = 0; ball < MAX_BALLS; ball++)
        if (versus->volleys[ball].in_play) numbers[count++] = ball;

    World world;
    Stepping stepping = {game, numbers};
    versus_table(&game->match, &world);
    world.rebound_rule = (ReboundRule){rule_on_rebound, &stepping};
    for (int seat = 0; seat < game->match.setup.seat_count; seat++)
        world_add(&world, paddle_shape(&versus->defenders[seat].paddle));
    balls_step(&world, versus->balls, numbers, count, moment);

    for (int i = 0; i < moment.events->count; i++) {
        Event *event = &moment.events->items[i];
        if (event->kind != EVENT_CONTACT) continue;
        if (event->surface == SURFACE_PADDLE) event->power = versus->volleys[event->ball].smashed ? 1 : 0.5;
        if (event->surface == SURFACE_BALL) rebound_keep_moving(&versus->balls[event->ball].body, event);
    }
}

static void take_back(Game *game, int ball, int serve_to, Moment moment)
{
    Versus *versus = &game->versus;
    versus->volleys[ball] = (Volley){.serve_to = serve_to};
    launcher_take_back(&versus->launcher, ball, moment);
    if (versus->launcher.count == game->match.setup.ball_count) match_enter(&game->match, PHASE_SERVE);
}

/* Walls off a seat's side, and turns its paddle into a bumper. */
static void knock_out(Game *game, int seat, Moment moment)
{
    Versus *versus = &game->versus;
    versus->defenders[seat].paddle.line = TABLE_HALF - PADDLE_HALF_DEPTH;
    versus->defenders[seat].paddle.half_width = BUMPER_HALF_WIDTH;
    for (int ball = 0; ball < MAX_BALLS; ball++) {
        const double depth = v3_dot(versus->balls[ball].body.position, table_side(seat)) + PONG_BALL_RADIUS;
        if (versus->volleys[ball].in_play && depth > TABLE_HALF - 2 * PADDLE_HALF_DEPTH)
            take_back(game, ball, seat, moment);
    }
}

static bool is_decided(const Match *match)
{
    int standing = 0;
    for (int seat = 0; seat < match->setup.seat_count; seat++) {
        if (match->score[seat] >= VERSUS_POINTS) return true;
        standing += versus_defends(match, seat);
    }
    return standing == 1;
}

static void concede(Game *game, int ball, int seat, Moment moment)
{
    Match *match = &game->match;
    const Volley *volley = &game->versus.volleys[ball];
    const int scorer = volley->last_seat != seat ? volley->last_seat : volley->seat_before;
    if (scorer != NO_SEAT) game->versus.defenders[scorer].goals++;
    if (versus_counts_lives(match))
        match->score[seat]--;
    else
        match->score[1 - seat]++;

    const Vec3 position = game->versus.balls[ball].body.position;
    match_call(match, seat, CALL_GOAL, 0, position);
    match_report_score(match,
                       (Event){.kind = EVENT_POINT,
                               .seat = scorer,
                               .against = seat,
                               .ball = ball,
                               .call = CALL_GOAL,
                               .position = position},
                       moment);
    take_back(game, ball, seat, moment);
    if (!versus_defends(match, seat)) knock_out(game, seat, moment);
}

static void judge_goals(Game *game, Moment moment)
{
    Match *match = &game->match;
    for (int ball = 0; ball < MAX_BALLS; ball++)
        for (int seat = 0; seat < match->setup.seat_count; seat++) {
            const double depth = v3_dot(game->versus.balls[ball].body.position, table_side(seat));
            if (!game->versus.volleys[ball].in_play || depth < TABLE_HALF + PONG_BALL_RADIUS) continue;
            concede(game, ball, seat, moment);
            if (!is_decided(match)) continue;
            match_finish(match, match->score, moment);
            return;
        }
}

void versus_step(Game *game, const Controls controls[], Moment moment)
{
    if (game->match.phase == PHASE_OVER) return;
    for (int seat = 0; seat < game->match.setup.seat_count; seat++)
        steer(game, seat, controls[seat], moment);
    run_launcher(game, controls, moment);
    move_balls(game, moment);
    for (int seat = 0; seat < game->match.setup.seat_count; seat++)
        paddle_advance(&game->versus.defenders[seat].paddle);
    judge_goals(game, moment_at_end(moment));
}
