#include "sports/squash/rules/open.h"

static const Vec3 LAUNCH_TARGET = {0, 1, 0};
static const double LAUNCH_PACE = 7, SHORTEST_LAUNCH = 0.35; /* m/s, and seconds */
static const int WARNING_TICKS = TICKS(1);                   /* the least wait of a ball that joins an empty queue */
static const double DEAD_ENERGY = 0.02;                      /* J/kg */
static const double ROLLING = 0.15;     /* the slowing of a ball on the floor, as a share of gravity */
static const double POINTER_GAIN = 2.5; /* full speed toward a pointer 1 / this metres off */

static const Panels BRICK_WALL = {.columns = MAX_PANEL_COLUMNS, .lit = (1 << MAX_PANEL_COLUMNS * PANEL_ROWS) - 1};

void open_start(Game *game)
{
    const Setup *setup = &game->match.setup;
    const OpenRules rules = open_rules_of(setup);
    const SquashCourt *court = &rules.court;
    OpenCourt *open = open_state(game);
    for (int seat = 0; seat < setup->seat_count; seat++) {
        const double across = (2.0 * seat + 1) / setup->seat_count - 1;
        open->rackets[seat] = racket_at(v3(0.6 * across * court->half_x, 0.9, 0.6 * court->half_z), rules.widths[seat]);
    }
    open->launcher = launcher_loaded(setup->ball_count);
    open->ticks_until_launch = WARNING_TICKS;
    if (setup->challenge == OPEN_BRICKS) open->bricks = BRICK_WALL;
    match_enter(&game->match, PHASE_PLAY);
}

static void build_world(const Game *game, OpenRules *rules, World *world)
{
    open_rules_world(rules, world);
    const Material strings = {.restitution = 1, .friction = rules->response == RESPONSE_PHYSICAL ? 0.6 : 0};
    for (int seat = 0; seat < game->match.setup.seat_count; seat++)
        world_add(world, racket_shape(&open_state(game)->rackets[seat], strings, seat));
}

static void run_launcher(Game *game, OpenRules *rules, StepContext step)
{
    OpenCourt *open = open_state(game);
    const bool empty = launcher_next(&open->launcher) == NO_BALL;
    if (open->ticks_until_launch > (empty ? WARNING_TICKS : 0)) open->ticks_until_launch--;
    if (empty || open->ticks_until_launch > 0) return;

    World world;
    const Shape *in_the_way;
    build_world(game, rules, &world);
    if (world_overlap(&world, rules->court.launcher, &in_the_way) > 1e-6) return;

    const Vec3 offset = v3_sub(LAUNCH_TARGET, rules->court.launcher);
    const double seconds = max(v3_length(offset) / LAUNCH_PACE, SHORTEST_LAUNCH);
    const Vec3 velocity = v3_add_scaled(v3_scale(offset, 1 / seconds), V3_UP, rules->gravity * seconds / 2);
    open->rallies[launcher_fire(&open->launcher, open->balls, rules->court.launcher, velocity, step)] =
        (OpenRally){.in_play = true, .last_seat = NO_SEAT};
    open->ticks_until_launch = OPEN_LAUNCH_TICKS;
}

static void steer(Racket *racket, Controls controls, const SquashCourt *court)
{
    const Vec3 pointed = v3_sub(v3(controls.target[0], racket->position.y, controls.target[1]), racket->position);
    const Vec3 wish = controls.has_target ? v3_at_height(v3_limit(v3_scale(pointed, POINTER_GAIN), 1), controls.move.y)
                                          : controls.move;
    racket_steer(racket, wish, controls.turn, court);
}

/* One attempt at stepping the balls, and which rackets overtook their ball in it. */
typedef struct {
    const OpenRules *rules;
    bool overran[MAX_SEATS];
} Attempt;

static void apply_rebound_rule(void *context, Impact *impact)
{
    Attempt *attempt = context;
    if (!open_rules_rebound(attempt->rules, impact) && impact->shape->finish.owner != NO_SEAT)
        attempt->overran[impact->shape->finish.owner] = true;
}

/* The energy rule can leave a ball slower than the racket behind it. That racket is then held still, and the tick is
 * flown again, so that the rule stays exact and nothing passes through. */
static void fly_balls(Game *game, OpenRules *rules, StepContext step)
{
    OpenCourt *open = open_state(game);
    const OpenCourt before = *open;
    const int events_before = step.events->count;
    bool held[MAX_SEATS] = {false};
    for (bool again = true; again;) {
        World world;
        Attempt attempt = {.rules = rules};
        build_world(game, rules, &world);
        world.rebound_rule = (ReboundRule){apply_rebound_rule, &attempt};
        step.events->count = events_before;
        for (int ball = 0; ball < MAX_BALLS; ball++) {
            open->balls[ball] = before.balls[ball];
            if (open->rallies[ball].in_play) balls_step(&world, open->balls, &ball, 1, step);
        }

        again = false;
        for (int seat = 0; seat < MAX_SEATS; seat++) {
            if (!attempt.overran[seat] || held[seat]) continue;
            open->rackets[seat].velocity = V3_ZERO;
            open->rackets[seat].turning[0] = open->rackets[seat].turning[1] = 0;
            again = held[seat] = true;
        }
    }
}

static void score_contact(Game *game, double half_x, Event *contact, StepContext step)
{
    OpenCourt *open = open_state(game);
    OpenRally *rally = &open->rallies[contact->ball];
    if (contact->surface == SURFACE_RACKET) {
        contact->power = 0.55;
        open->hits[contact->seat] += !rally->may_score || rally->last_seat != contact->seat;
        rally->last_seat = contact->seat;
        rally->may_score = true;
    } else if (contact->surface == SURFACE_FRONT && rally->may_score) {
        if (++rally->rally > open->best_rally) open->best_rally = rally->rally;
        game->match.score[rally->last_seat]++;
        match_call(&game->match, rally->last_seat, CALL_FRONT_WALL, 1, contact->position);
        const Event point = {
            .kind = EVENT_POINT, .seat = rally->last_seat, .call = CALL_FRONT_WALL, .position = contact->position};
        match_report_score(&game->match, point, step);
        if (panels_hit(&open->bricks, half_x, rally->last_seat, contact->position, step) && open->bricks.lit == 0)
            open->bricks = BRICK_WALL;
    }
    if (contact->surface == SURFACE_FRONT || contact->surface == SURFACE_FLOOR) rally->may_score = false;
}

static void roll_or_queue_ball(Game *game, const OpenRules *rules, int ball, StepContext step)
{
    Body *body = &open_state(game)->balls[ball].body;
    if (body->on_floor) {
        body->velocity = v3_sub(body->velocity, v3_limit(body->velocity, ROLLING * rules->gravity * TICK_SECONDS));
        open_state(game)->rallies[ball].may_score = false;
    }
    body->velocity = v3_limit(body->velocity, OPEN_TOP_SPEED);

    const bool outside = fabs(body->position.x) > rules->court.half_x || fabs(body->position.z) > rules->court.half_z;
    const bool dead =
        v3_dot(body->velocity, body->velocity) / 2 + rules->gravity * (body->position.y - SQUASH_BALL_RADIUS) <
        DEAD_ENERGY;
    if (dead) ADD_EVENT(step, .kind = EVENT_DEAD, .seat = NO_SEAT, .ball = ball);
    if (!outside && !dead) return;
    open_state(game)->rallies[ball].in_play = false;
    launcher_take_back(&open_state(game)->launcher, ball, step);
}

void open_step(Game *game, const Controls controls[], StepContext step)
{
    Match *match = &game->match;
    OpenCourt *open = open_state(game);
    if (match->phase == PHASE_OVER) return;
    OpenRules rules = open_rules_of(&match->setup);
    for (int seat = 0; seat < match->setup.seat_count; seat++)
        steer(&open->rackets[seat], controls[seat], &rules.court);
    run_launcher(game, &rules, step);
    fly_balls(game, &rules, step);
    for (int seat = 0; seat < match->setup.seat_count; seat++)
        racket_advance(&open->rackets[seat]);

    for (int i = 0; i < step.events->count; i++)
        if (step.events->items[i].kind == EVENT_CONTACT)
            score_contact(game, rules.court.half_x, &step.events->items[i], step_at_end(step));
    for (int ball = 0; ball < MAX_BALLS; ball++)
        if (open->rallies[ball].in_play) roll_or_queue_ball(game, &rules, ball, step_at_end(step));
    if (match->phase_ticks != rules.seconds * TICKS_PER_SECOND) return;
    match_cue(step_at_end(step), EVENT_BUZZER, NO_SEAT, V3_ZERO);
    match_finish(match, match->score, step_at_end(step));
}

void open_draw(const Game *game, Frame *frame)
{
    const OpenCourt *open = open_state(game);
    const OpenRules rules = open_rules_of(&game->match.setup);
    SquashFrame *squash = squash_frame(frame);
    squash->court = rules.court;
    squash->panels = open->bricks;
    frame->best_rally = open->best_rally;
    frame->clock = max(rules.seconds - frame->time, 0);
    for (int seat = 0; seat < frame->seat_count; seat++) {
        const Racket *racket = &open->rackets[seat];
        frame->seats[seat].hits = open->hits[seat];
        frame->seats[seat].bat = (BatView){.visible = true,
                                           .position = racket->position,
                                           .facing = racket_facing(racket),
                                           .half_size.x = racket->radius};
    }
    for (int ball = 0; ball < MAX_BALLS && frame->phase != PHASE_OVER; ball++) {
        const OpenRally *rally = &open->rallies[ball];
        if (!rally->in_play) continue;
        frame->balls[ball] = ball_view(&open->balls[ball], SQUASH_BALL_RADIUS);
        frame->balls[ball].seat = rally->last_seat;
        if (rally->rally > frame->rally) frame->rally = rally->rally;
    }
    for (; squash->queue_count < open->launcher.count; squash->queue_count++)
        squash->queue[squash->queue_count] = launcher_ball_at(&open->launcher, squash->queue_count);
    squash->seconds_to_launch = open->ticks_until_launch * TICK_SECONDS;
}

void open_hash(Hash *hash, const Game *game)
{
    const OpenCourt *open = open_state(game);
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        racket_hash(hash, &open->rackets[seat]);
        hash_int(hash, open->hits[seat]);
    }
    for (int ball = 0; ball < MAX_BALLS; ball++) {
        const OpenRally *rally = &open->rallies[ball];
        ball_hash(hash, &open->balls[ball]);
        HASH_NUMBERS(hash, rally->in_play, rally->may_score, rally->last_seat, rally->rally);
    }
    launcher_hash(hash, &open->launcher);
    HASH_NUMBERS(hash, open->ticks_until_launch, open->best_rally, open->bricks.columns, open->bricks.lit);
}
