/* The ball from tick to tick: carried, flying, going in, being blocked and being caught. */
#include "sports/caveman/rules/handling.h"

static const double CATCH_REACH = 1.1, LOOSE_REACH = 0.85, LANE_REACH = 0.36, LUNGE_REACH = 0.8; /* m */
static const double BLOCK_REACH = 0.62, DUNK_BLOCK_REACH = 0.7;                                  /* m */
static const double LAG_DECAY = 0.8;                              /* of the lag that is left after each tick */
static const double RUBBER_RESTITUTION = 0.98, RUBBER_KICK = 3.5; /* and m/s */
static const int RESTART_IMMUNITY = TICKS(1.3), PASS_GRACE = TICKS(0.1);
enum { LONGEST_FIRE = FIRE_BASKETS + 3 };

void handling_build_world(const Game *game, World *world)
{
    const Twist twist = game->match.setup.twist;
    basketball_fenced_world(world);
    world->gravity *= twist_gravity_scale(twist);
    for (int i = 0; i < world->shape_count && twist == TWIST_BOUNCY; i++)
        world->shapes[i].finish.material.restitution = RUBBER_RESTITUTION;
}

/* A rubber ball leaves the floor in a new direction. */
static void bounce_wildly(Game *game)
{
    Ball *ball = &caveman_state(game)->ball;
    if (ball->waypoint_count == 0 || ball->waypoints[0].position.y > 2 * BASKETBALL_RADIUS) return;
    const Vec3 way = v3_heading(random_between(&game->match.random, 0, 2 * PI));
    ball->body.velocity = v3_add_scaled(ball->body.velocity, way, RUBBER_KICK * ramp(ball->body.velocity.y, 1, 6));
}

static void award(Game *game, int seat, int points)
{
    CavemanState *state = caveman_state(game);
    CavemanPlayer *caveman = &state->cavemen[seat];
    caveman->box.points += points;
    caveman->box.made++;
    caveman->box.threes += points == 3;
    caveman->box.dunks += state->slammed;
    if (state->assister == mate_of(seat)) state->cavemen[state->assister].box.assists++;
    game->match.score[team_of(seat)] += points;
    state->inbound_team = 1 - team_of(seat);
    state->inbound_ticks = INBOUND_TICKS;
    state->flight = FLIGHT_LOOSE;
    state->assister = NO_SEAT;
}

/* Three baskets in a row, with none by anyone else, set a player on fire until the other team scores. Breaking
 * the board counts as two. */
static void update_streaks(CavemanState *state, int seat, StepContext step)
{
    for (int other = 0; other < MAX_SEATS; other++) {
        CavemanPlayer *caveman = &state->cavemen[other];
        if (other != seat && (other != mate_of(seat) || !caveman_is_on_fire(caveman))) caveman->streak = 0;
    }
    CavemanPlayer *scorer = &state->cavemen[seat];
    if (state->slammed && scorer->dunk == DUNK_SOMERSAULT && scorer->streak < FIRE_BASKETS - 1) scorer->streak++;
    if (++scorer->streak == FIRE_BASKETS) match_cue(step, EVENT_IGNITE, seat, scorer->player.position);
    if (scorer->streak > LONGEST_FIRE) scorer->streak = 0;
}

/* A ball that goes in without being shot is worth two to the team that attacks that hoop. */
static void score(Game *game, double seconds, StepContext step)
{
    CavemanState *state = caveman_state(game);
    const Vec3 position = state->ball.body.position;
    const bool intended = state->flight == FLIGHT_SHOT,
               own_team = position.x * caveman_target_hoop(state->thrower).x > 0;
    const int seat = own_team ? state->thrower : state->thrower ^ 2, points = intended ? state->worth : 2;
    const CallKind call = state->attempt.touched || state->slammed ? CALL_BASKET : CALL_SWISH;
    state->cavemen[seat].box.tried += !intended;
    if (!state->slammed) match_call(&game->match, seat, call, points, position);
    award(game, seat, points);
    update_streaks(state, seat, step_at_end(step));
    const Event basket = {EVENT_SHOT_MADE, seconds, seat, .call = call, .position = position, .points = points};
    match_report_score(&game->match, basket, step);
}

static void miss(CavemanState *state, StepContext step)
{
    state->flight = FLIGHT_LOOSE;
    state->assister = NO_SEAT;
    state->rebounding = true;
    if (state->attempt.touched) state->shot_clock_ticks = SHOT_CLOCK_TICKS;
    match_cue(step, EVENT_SHOT_MISSED, state->thrower, state->ball.body.position);
}

static void fly(Game *game, StepContext step)
{
    CavemanState *state = caveman_state(game);
    World world;
    handling_build_world(game, &world);
    ball_step(&world, &state->ball, step);
    if (game->match.setup.twist == TWIST_BOUNCY) bounce_wildly(game);
    if (state->flight == FLIGHT_SHOT) {
        const ShotResult result = attempt_follow(&state->attempt, &state->ball, 0, step.events);
        const bool clear_of_ring =
            v3_floor_distance(state->ball.body.position, caveman_target_hoop(state->thrower)) > 0.5;
        if (result == SHOT_RESULT_MADE)
            score(game, state->attempt.seconds, step);
        else if (result == SHOT_RESULT_MISSED || (!state->will_score && state->attempt.touched && clear_of_ring))
            miss(state, step_at_end(step));
        return;
    }
    double seconds;
    if (hoop_follow(&state->attempt.hoop_state, &state->ball, &seconds) && state->clock_ticks > 0)
        score(game, seconds, step);
    if (state->ball.waypoint_count > 0 && state->ball_ticks > PASS_GRACE) state->flight = FLIGHT_LOOSE;
}

static void swat(Game *game, int seat, StepContext step)
{
    CavemanState *state = caveman_state(game);
    const Body *body = &state->ball.body;
    const Vec3 before = body->velocity,
               away = v3_unit_or(v3_flat(v3_sub(body->position, hoop_nearest(body->position))), V3_X);
    const double sideways = random_between(&game->match.random, -4, 4);
    handling_drop_loose(state, v3_at_height(v3_add_scaled(v3_scale(away, 6), v3_cross(away, V3_UP), sideways), -1));
    state->cavemen[seat].catch_cooldown = TICKS(0.25);
    ADD_EVENT(step, .kind = EVENT_CONTACT, .seat = seat, .surface = SURFACE_PLAYER, .position = body->position,
              .normal = away, .velocity_in = before, .velocity = body->velocity, .spin = body->spin);
}

static void block(Game *game, int seat, int shooter, StepContext step)
{
    swat(game, seat, step);
    caveman_state(game)->cavemen[seat].box.blocks++;
    report_play(game, step, EVENT_BLOCK, seat, shooter);
    match_cue(step, EVENT_SHOT_MISSED, shooter, V3_ZERO);
    match_call(&game->match, seat, CALL_BLOCK, 0, caveman_state(game)->ball.body.position);
}

static void goaltend(Game *game, int seat, StepContext step)
{
    CavemanState *state = caveman_state(game);
    const int shooter = state->thrower;
    const Vec3 position = state->ball.body.position;
    award(game, shooter, state->worth);
    swat(game, seat, step);
    const Event event = {EVENT_GOALTEND, .seat = shooter, .against = seat, .position = position,
                         .points = state->worth};
    match_report_score(&game->match, event, step);
    match_call(&game->match, seat, CALL_GOALTEND, state->worth, position);
}

/* A jump that meets a dunk always blocks it. A good jumper reaches further, and a strong dunker is harder to reach. */
static void try_block(Game *game, int seat, StepContext step)
{
    CavemanState *state = caveman_state(game);
    const CavemanPlayer *caveman = &state->cavemen[seat];
    const Body *body = &state->ball.body;
    if (caveman->move != MOVE_JUMP || caveman->height < 0.3) return;
    const double gap = caveman_reach_distance(caveman, body->position);

    if (state->holder == NO_SEAT) {
        if (gap > BLOCK_REACH || state->flight != FLIGHT_SHOT || state->slammed || state->attempt.touched ||
            team_of(seat) == team_of(state->thrower))
            return;
        if (body->velocity.y >= 0 || caveman_is_on_fire(caveman))
            block(game, seat, state->thrower, step);
        else if (body->position.y > RIM_TOP)
            goaltend(game, seat, step);
        return;
    }
    CavemanPlayer *dunker = &state->cavemen[state->holder];
    const int edge = caveman_talents(caveman)->jumping - caveman_talents(dunker)->power;
    if (dunker->move != MOVE_DUNK || team_of(seat) == team_of(state->holder) || gap > DUNK_BLOCK_REACH + 0.04 * edge)
        return;
    dunker->box.tried++;
    block(game, seat, state->holder, step);
}

bool caveman_may_take(const CavemanState *state, int seat)
{
    return state->inbound_ticks == 0 || state->inbound_team == team_of(seat);
}

/* From how far a seat can catch the ball now, or 0. */
static double reach_of(const CavemanState *state, int seat)
{
    const CavemanPlayer *caveman = &state->cavemen[seat];
    const bool intended = state->flight == FLIGHT_PASS && seat == mate_of(state->thrower);
    if (caveman->move == MOVE_DUNK)
        return intended && caveman->move_ticks < caveman_slam_tick(caveman) - TICKS(0.1) ? CATCH_REACH : 0;
    if (caveman->move == MOVE_DOWN || caveman->move == MOVE_ATTACK || caveman->catch_cooldown > 0 ||
        !caveman_may_take(state, seat) || state->flight == FLIGHT_SHOT || state->attempt.hoop_state != HOOP_CLEAR)
        return 0;
    if (state->flight == FLIGHT_LOOSE) return LOOSE_REACH;
    if (intended) return CATCH_REACH;
    return state->ball_ticks < TICKS(0.09) ? 0 : caveman->move == MOVE_RUN ? LANE_REACH : LUNGE_REACH;
}

static void catch_ball(Game *game, int seat, StepContext step)
{
    assert(caveman_state(game)->holder == NO_SEAT);
    CavemanState *state = caveman_state(game);
    CavemanPlayer *caveman = &state->cavemen[seat];
    const bool passed = state->flight == FLIGHT_PASS;
    state->assister = passed && seat == mate_of(state->thrower) ? state->thrower : NO_SEAT;
    if (passed && team_of(seat) != team_of(state->thrower)) {
        caveman->box.steals++;
        report_play(game, step, EVENT_STEAL, seat, state->thrower);
        match_call(&game->match, seat, CALL_STEAL, 0, caveman->player.position);
    }
    if (state->rebounding) {
        caveman->box.rebounds++;
        report_play(game, step, EVENT_REBOUND, seat, NO_SEAT);
    }
    if (state->inbound_ticks > 0) caveman->immune_ticks = RESTART_IMMUNITY;
    if (state->attackers != team_of(seat) || state->inbound_ticks > 0) state->shot_clock_ticks = SHOT_CLOCK_TICKS;
    if (caveman->move == MOVE_SHOOT) caveman->move = MOVE_JUMP;
    state->attackers = team_of(seat);
    state->holder = seat;
    state->inbound_ticks = state->ball_ticks = 0;
    state->rebounding = false;
    state->lag = v3_sub(state->ball.body.position, caveman_hold_position(caveman, seat, 0));
    match_cue(step, EVENT_CATCH, seat, state->ball.body.position);
}

/* The nearest hand catches it. The order of the seats rotates each tick, so that a tie favours nobody. */
static void try_catch(Game *game, StepContext step)
{
    const CavemanState *state = caveman_state(game);
    int catcher = NO_SEAT;
    double best = 0;
    for (int turn = 0; turn < MAX_SEATS; turn++) {
        const int seat = (turn + game->match.tick) % MAX_SEATS;
        const double gap = caveman_reach_distance(&state->cavemen[seat], state->ball.body.position);
        const double spare = reach_of(state, seat) - gap;
        if (spare > best) catcher = seat;
        best = max(best, spare);
    }
    if (catcher != NO_SEAT) catch_ball(game, catcher, step);
}

static void carry(CavemanState *state, StepContext step)
{
    static const double LONGEST_STEP = 22 * TICK_SECONDS, MARGIN = BASKETBALL_RADIUS + 0.01;
    const CavemanPlayer *caveman = &state->cavemen[state->holder];
    const Vec3 from = state->ball.body.position;
    state->lag = v3_scale(state->lag, LAG_DECAY);
    Vec3 place = v3_add(caveman_hold_position(caveman, state->holder, state->ball_ticks), state->lag);
    place = v3(clamp(place.x, MARGIN - BASKETBALL_HALF_X, BASKETBALL_HALF_X - MARGIN), max(place.y, BASKETBALL_RADIUS),
               clamp(place.z, MARGIN - BASKETBALL_HALF_Z, BASKETBALL_HALF_Z - MARGIN));
    ball_carry(&state->ball, v3_add(from, v3_limit(v3_sub(place, from), LONGEST_STEP)));
    if (caveman->height == 0 && state->ball_ticks % DRIBBLE_TICKS == DRIBBLE_TICKS / 2)
        match_cue(step, EVENT_DRIBBLE, state->holder, place);
}

void handling_step_ball(Game *game, StepContext step)
{
    CavemanState *state = caveman_state(game);
    if (!challenge_has_ball(game->match.setup.challenge)) return;
    state->ball_ticks++;
    if (state->holder == NO_SEAT)
        fly(game, step);
    else
        carry(state, step);
    if (game->match.phase != PHASE_PLAY) return;
    for (int seat = 0; seat < MAX_SEATS; seat++)
        try_block(game, seat, step_at_end(step));
    if (state->holder == NO_SEAT) try_catch(game, step_at_end(step));
}
