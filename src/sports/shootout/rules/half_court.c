#include "sports/shootout/rules/half_court.h"

#include "engine/match/signature.h"

static const int LONG_PASS_TICKS = TICKS(0.4), PICK_UP_TICKS = TICKS(0.2);
static const int DEAD_BALL_TICKS = TICKS(1.5), SHRINK_TICKS = TICKS(0.25);
static const double BODY_GAP = 0.8;   /* m between the middles of two shooters who touch */
static const double PASS_ARCH = 1.25; /* m for each second that it takes */
static const double ARMS_LENGTH = 2;
static const double NEARLY_BEATEN = 20; /* points behind */
enum { SEPARATION_PASSES = 8 };

static void enter(BallState *state, BallStage stage)
{
    state->stage = stage;
    state->ticks = 0;
}

void half_court_start(HalfCourt *court, const Match *match, int first, const Vec3 places[MAX_SEATS])
{
    const int seats = match->setup.seat_count;
    for (int i = 0; i < seats; i++)
        court->shooters[(first + i) % seats] = shooter_at(places[i]);
    court->launcher = launcher_loaded(MAX_BALLS);
}

Vec3 half_court_spot(double angle, double distance)
{
    return v3_add_scaled(UNDER_THE_HOOP, v3_heading(PI + angle), distance);
}

int half_court_reload_ticks(const Match *match, int seat, int usual, int rapid)
{
    if (signature_is_armed(match, seat, TRAIT_SPEED) || match->setup.twist == TWIST_MANY_BALLS) return rapid;
    return match->setup.twist == TWIST_TURBO ? usual / 2 : usual;
}

Vec3 half_court_waiting_place(int seat)
{
    return v3(SHOOTER_AREA_HIGH.x, 0, (seat % 2 ? 1 : -1) * (seat < 2 ? 3.2 : 4.3));
}

Controls half_court_auto_walk(const HalfCourt *court, const Match *match, int seat, Vec3 spot, Controls controls)
{
    controls.move = player_wish_to_reach(&court->shooters[seat].player, shooter_limits(match, seat), spot);
    return controls;
}

int half_court_points_behind(const Match *match, int seat)
{
    int best = 0;
    for (int other = 0; other < match->setup.seat_count; other++)
        best = max_int(best, match->score[other]);
    return best - match->score[seat];
}

void half_court_earn(Match *match, int seat, double share, StepContext step)
{
    signature_earn(match, seat, share, half_court_points_behind(match, seat) / NEARLY_BEATEN, step);
}

bool half_court_has_ball_in(const HalfCourt *court, BallStage stage, int seat)
{
    for (const BallState *state = court->states; state < court->states + MAX_BALLS; state++)
        if (state->stage == stage && (seat == NO_SEAT || state->seat == seat)) return true;
    return false;
}

bool half_court_has_ball(const HalfCourt *court, int seat)
{
    return court->shooters[seat].ball != NO_BALL || half_court_has_ball_in(court, BALL_PASSED, seat);
}

static Vec3 pass_position(const HalfCourt *court, const BallState *state, int ticks)
{
    const double share = ramp(ticks, 0, state->pass_ticks), arch = PASS_ARCH * state->pass_ticks * TICK_SECONDS;
    return v3_add_scaled(v3_lerp(state->passed_from, shooter_hands(&court->shooters[state->seat]), share), V3_UP,
                         4 * arch * share * (1 - share));
}

BallState *half_court_pass(HalfCourt *court, int seat, Vec3 from, StepContext step)
{
    assert(!half_court_has_ball(court, seat));
    const int ball = launcher_next(&court->launcher);
    if (ball == NO_BALL) return NULL;
    const bool near = v3_floor_distance(from, court->shooters[seat].player.position) < ARMS_LENGTH;
    BallState *state = &court->states[ball];
    *state = (BallState){
        .stage = BALL_PASSED, .seat = seat, .passed_from = from, .pass_ticks = near ? PICK_UP_TICKS : LONG_PASS_TICKS};
    launcher_fire(&court->launcher, court->balls, from,
                  v3_scale(v3_sub(pass_position(court, state, 1), from), TICKS_PER_SECOND), step);
    return state;
}

void half_court_stand_aside(HalfCourt *court, Match *match, int seat, Vec3 place, StepContext step)
{
    Shooter *shooter = &court->shooters[seat];
    for (int ball = 0; ball < MAX_BALLS; ball++) {
        BallState *state = &court->states[ball];
        if (state->seat != seat || (state->stage != BALL_HELD && state->stage != BALL_PASSED)) continue;
        court->balls[ball].body.velocity = shooter->player.facing;
        enter(state, BALL_DEAD);
        shooter_let_go(shooter);
    }
    const ShooterInput walk = {.controls = half_court_auto_walk(court, match, seat, place, (Controls){0})};
    shooter_step(shooter, match, seat, walk, step);
}

void half_court_launch(HalfCourt *court, int ball, ShotKind kind, Vec3 spot, Release release, StepContext step)
{
    static const CallKind CALLS[SHOT_KIND_COUNT] = {
        [SHOT_LAYUP] = CALL_LAID_UP, [SHOT_DUNK] = CALL_DUNKED, [SHOT_TIP] = CALL_TIPPED_IN};
    Body *body = &court->balls[ball].body;
    body->velocity = release.velocity;
    body->spin = release.spin;

    BallState *state = &court->states[ball];
    enter(state, BALL_SHOT);
    state->kind = kind;
    state->awaits_bounce = kind == SHOT_BOUNCE;
    state->attempt = (Attempt){.spot = spot, .call = CALLS[kind]};
    court->tallies[state->seat].tried++;
    ADD_EVENT(step, .kind = EVENT_SHOT, .seat = state->seat, .ball = ball, .position = body->position,
              .power = release.quality, .variant = (int)kind);
}

BallState *half_court_step_shooter(HalfCourt *court, Match *match, int seat, ShooterInput input, StepContext step)
{
    Shooter *shooter = &court->shooters[seat];
    if (input.may_shoot && shooter->stance != STANCE_RISING && shooter->stance != STANCE_STAGGERED)
        signature_try(match, seat, input.controls, shooter->player.position, step);
    if (!shooter_step(shooter, match, seat, input, step)) return NULL;

    const Jump *jump = &shooter->jump;
    const Vec3 hands = shooter_hands(shooter);
    const Release release = jump_shot_release(match, seat, jump, hands, shooter->stance_ticks);
    BallState *state = &court->states[shooter->ball];
    state->signature = match->signatures[seat].stage == SIGNATURE_ARMED;
    state->thunder = signature_is_armed(match, seat, TRAIT_POWER);
    ball_carry(&court->balls[shooter->ball], hands);
    half_court_launch(court, shooter->ball, jump->kind, jump->from, release, step);
    if (!shot_is_drive(jump->kind)) match_call(match, seat, release.timing, 0, hands);
    shooter_let_go(shooter);
    return state;
}

void half_court_miss(HalfCourt *court, int ball, StepContext step)
{
    BallState *state = &court->states[ball];
    enter(state, BALL_DEAD);
    state->on_fire = false;
    state->missed = true;
    tally_miss(&court->tallies[state->seat]);
    match_cue(step, EVENT_SHOT_MISSED, state->seat, court->balls[ball].body.position);
}

void half_court_score(Game *game, int ball, int points, StepContext step)
{
    const BallState *state = &half_court(game)->states[ball];
    const Vec3 position = half_court(game)->balls[ball].body.position;
    attempt_score(&state->attempt, &game->match, state->seat, ball, position, points, step);
}

/* One who is on their feet gives way to one who is shooting. Returns whether they overlapped. */
static bool push_apart(Shooter *a, Shooter *b)
{
    const Vec3 offset = v3_sub(a->player.position, b->player.position);
    const double overlap = BODY_GAP - v3_length(offset);
    if (overlap < 1e-3) return false;
    const double share = 0.5 + 0.35 * ((b->stance == STANCE_RISING) - (a->stance == STANCE_RISING));
    const Vec3 push = v3_scale(v3_unit_or(offset, V3_Z), overlap);
    a->player.position = v3_add_scaled(a->player.position, push, share);
    b->player.position = v3_add_scaled(b->player.position, push, share - 1);
    shooter_confine(a);
    shooter_confine(b);
    return true;
}

static void separate(HalfCourt *court, int seats)
{
    bool moved = true;
    for (int pass = 0; pass < SEPARATION_PASSES && moved; pass++) {
        moved = false;
        for (int seat = 0; seat < seats; seat++)
            for (int other = 0; other < seat; other++)
                moved |= push_apart(&court->shooters[seat], &court->shooters[other]);
    }
}

/* Returns how many. */
static int list_balls(const HalfCourt *court, BallStage stage, int numbers[MAX_BALLS])
{
    int count = 0;
    for (int ball = 0; ball < MAX_BALLS; ball++)
        if (court->states[ball].stage == stage) numbers[count++] = ball;
    return count;
}

/* At most another live shot may spoil a perfect one, so dead balls and bodies meet only each other. */
static void fly_balls(HalfCourt *court, const Match *match, StepContext step)
{
    int live[MAX_BALLS], dead[MAX_BALLS];
    const int live_count = list_balls(court, BALL_SHOT, live), dead_count = list_balls(court, BALL_DEAD, dead);
    if (live_count + dead_count == 0) return;
    World world;
    basketball_shifted_world(&world, hoop_position(match, 0).z);
    world.gravity *= twist_gravity_scale(match->setup.twist);
    const int together = court->shots_pass_through ? 1 : live_count;
    for (int first = 0; first < live_count; first += together)
        balls_step(&world, court->balls, live + first, together, step);
    for (int seat = 0; seat < match->setup.seat_count && dead_count > 0; seat++)
        world_add(&world, player_shape(&court->shooters[seat].player, seat));
    balls_step(&world, court->balls, dead, dead_count, step);
}

/* With -1, measures a ball from the sliding hoop, as if that stood still in its usual place. With 1, changes back. */
static void shift_ball(const Match *match, Ball *ball, double sign)
{
    if (!hoop_slides(match)) return;
    const double shift = sign * hoop_position(match, 0).z;
    ball->body.position.z += shift;
    ball->body.velocity.z += sign * hoop_velocity(match).z;
    ball->came_from.z += shift;
    for (int i = 0; i < ball->waypoint_count; i++)
        ball->waypoints[i].position.z += shift;
}

static ShotResult step_stage(HalfCourt *court, const Match *match, int number, StepContext step)
{
    BallState *state = &court->states[number];
    Ball *ball = &court->balls[number];
    Shooter *shooter = &court->shooters[state->seat];
    ShotResult result = SHOT_RESULT_FLYING;
    state->ticks++;

    switch (state->stage) {
    case BALL_QUEUED: break;
    case BALL_PASSED:
        ball_carry(ball, pass_position(court, state, state->ticks));
        if (state->ticks < state->pass_ticks) break;
        enter(state, BALL_HELD);
        shooter_catch(shooter, number);
        match_cue(step, EVENT_CATCH, state->seat, ball->body.position);
        break;
    case BALL_HELD: ball_carry(ball, shooter_hands(shooter)); break;
    case BALL_SHOT:
        if (state->awaits_bounce) {
            state->awaits_bounce = ball->body.velocity.y < 0;
            break;
        }
        shift_ball(match, ball, -1);
        result = attempt_follow(&state->attempt, ball, number, step.events);
        shift_ball(match, ball, 1);
        if (result == SHOT_RESULT_MADE) enter(state, BALL_DEAD);
        if (result == SHOT_RESULT_MISSED) half_court_miss(court, number, step);
        break;
    case BALL_DEAD:
        shift_ball(match, ball, -1);
        attempt_follow_net(&state->attempt, ball);
        shift_ball(match, ball, 1);
        if (state->ticks < DEAD_BALL_TICKS && launcher_next(&court->launcher) != NO_BALL) break;
        enter(state, BALL_QUEUED);
        launcher_take_back(&court->launcher, number, step);
        break;
    }
    return result;
}

void half_court_finish_tick(Game *game, ShotJudge *judge, StepContext step)
{
    HalfCourt *court = half_court(game);
    separate(court, game->match.setup.seat_count);
    fly_balls(court, &game->match, step);
    ShotResult results[MAX_BALLS];
    for (int ball = 0; ball < MAX_BALLS; ball++)
        results[ball] = step_stage(court, &game->match, ball, step);
    for (int ball = 0; ball < MAX_BALLS && game->match.phase != PHASE_OVER; ball++)
        if (results[ball] != SHOT_RESULT_FLYING) judge(game, ball, results[ball] == SHOT_RESULT_MADE, step);
}

static BallView draw_ball(const Ball *ball, const BallState *state)
{
    BallView view = ball_view(ball, BASKETBALL_RADIUS);
    view.visible = state->stage != BALL_QUEUED;
    view.carried = state->stage == BALL_HELD;
    view.on_fire = state->on_fire;
    view.golden = state->money;
    if (state->stage == BALL_DEAD)
        view.size = ease(state->ticks, DEAD_BALL_TICKS, DEAD_BALL_TICKS - SHRINK_TICKS);
    else
        view.seat = state->seat;
    return view;
}

/* These are only seen: a block ends in a swat, the shooter reels from it, and after a dunk the hands hold the ring. */
static PlayerView draw_shooter(const HalfCourt *court, const Match *match, int seat)
{
    const Shooter *shooter = &court->shooters[seat];
    PlayerView view = shooter_view(shooter);
    const LastCall *call = &match->last_calls[seat];
    if (view.action == ACTION_BLOCK && call->kind == CALL_BLOCKED && match->tick - call->tick <= shooter->stance_ticks)
        view.phase = max(view.phase, BLOCK_SWAT_PHASE);
    if (view.action != ACTION_FOLLOW_THROUGH) return view;
    if (shooter->jump.kind == SHOT_DUNK) view.focus = hoop_position(match, 0);
    for (const BallState *state = court->states; state < court->states + MAX_BALLS; state++) {
        const bool missed_as_it_left = state->stage == BALL_DEAD && state->ticks == shooter->ball_ticks + 1;
        if (state->seat == seat && missed_as_it_left && state->attempt.ticks == 0) view.action = ACTION_STAGGER;
    }
    return view;
}

void half_court_draw(const HalfCourt *court, const Match *match, Frame *frame)
{
    frame->clock = (frame->phase == PHASE_COUNTDOWN ? COUNTDOWN_TICKS - match->phase_ticks : court->clock_ticks_left) *
                   TICK_SECONDS;
    ShootoutFrame *shootout = shootout_frame(frame);
    shootout->venue = shootout_venue(&match->setup);
    shootout->hoop_shift = hoop_position(match, 0).z;
    shootout->sudden_death = court->sudden_death;
    for (int seat = 0; seat < frame->seat_count; seat++) {
        tally_draw(&court->tallies[seat], seat, frame);
        frame->seats[seat].player = draw_shooter(court, match, seat);
        shootout->safe[seat] = court->shooters[seat].safe_ticks > 0;
        match_show_result(match, seat, &frame->seats[seat].player);
    }
    for (int ball = 0; ball < MAX_BALLS; ball++) {
        frame->balls[ball] = draw_ball(&court->balls[ball], &court->states[ball]);
        shootout->signature_shot[ball] = court->states[ball].signature;
        if (frame->phase == PHASE_OVER && frame->balls[ball].carried) frame->balls[ball].visible = false;
    }
}

void half_court_hash(Hash *hash, const HalfCourt *court)
{
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        shooter_hash(hash, &court->shooters[seat]);
        tally_hash(hash, &court->tallies[seat]);
    }
    for (int ball = 0; ball < MAX_BALLS; ball++) {
        const BallState *state = &court->states[ball];
        ball_hash(hash, &court->balls[ball]);
        attempt_hash(hash, &state->attempt);
        HASH_NUMBERS(hash, state->stage, state->ticks, state->seat, state->pass_ticks, state->worth, state->on_fire,
                     state->from_bonus, state->money, state->kind, state->signature, state->thunder,
                     state->awaits_bounce, state->missed, state->counts);
        hash_vec3(hash, state->passed_from);
    }
    launcher_hash(hash, &court->launcher);
    HASH_NUMBERS(hash, court->clock_ticks_left, court->sudden_death, court->shots_pass_through);
}
