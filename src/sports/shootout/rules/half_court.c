#include "sports/shootout/rules/half_court.h"

static const int LONG_PASS_TICKS = TICKS(0.4), PICK_UP_TICKS = TICKS(0.2);
static const double PASS_ARCH = 1.25; /* m for each second that it takes */
static const double ARMS_LENGTH = 2;
static const int WARNING_TICKS = TICKS(5); /* the last seconds are counted aloud */

static void enter(BallState *state, BallStage stage)
{
    state->stage = stage;
    state->ticks = 0;
}

void half_court_start(HalfCourt *court, int seats, Vec3 (*place)(int seat, int seats))
{
    assert(seats >= 1 && seats <= MAX_SEATS);
    for (int seat = 0; seat < seats; seat++)
        court->shooters[seat] = shooter_at(place(seat, seats));
    court->launcher = launcher_loaded(MAX_BALLS);
}

Vec3 half_court_waiting_place(int seat, int seats)
{
    (void)seats;
    return v3(SHOOTER_AREA_HIGH.x, 0, (seat % 2 ? 1 : -1) * (seat < 2 ? 3.2 : 4.3));
}

Controls half_court_auto_walk(const HalfCourt *court, int seat, Vec3 spot, Controls controls)
{
    controls.move = player_wish_to_reach(&court->shooters[seat].player, SHOOTER_RUN_LIMITS, spot);
    return controls;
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

void half_court_drop_ball(HalfCourt *court, int seat)
{
    for (int ball = 0; ball < MAX_BALLS; ball++) {
        BallState *state = &court->states[ball];
        if (state->seat != seat || (state->stage != BALL_HELD && state->stage != BALL_PASSED)) continue;
        court->balls[ball].body.velocity = court->shooters[seat].player.facing;
        enter(state, BALL_DEAD);
        shooter_let_go(&court->shooters[seat]);
    }
}

BallState *half_court_step_shooter(HalfCourt *court, Match *match, int seat, ShooterInput input, StepContext step)
{
    Shooter *shooter = &court->shooters[seat];
    if (!shooter_step(shooter, seat, input.controls, input.may_shoot, step)) return NULL;

    Body *body = &court->balls[shooter->ball].body;
    const JumpShot shot = {.from = body->position,
                           .held_ticks = shooter->stance_ticks,
                           .assist = match->setup.seats[seat].assist,
                           .banks = input.banks};
    const Release release = jump_shot_release(shot, &match->random);
    body->velocity = release.velocity;
    body->spin = release.spin;

    BallState *state = &court->states[shooter->ball];
    enter(state, BALL_SHOT);
    state->attempt = (Attempt){.spot = shooter->player.position};
    court->tallies[seat].tried++;
    match_call(match, seat, release.timing, 0, body->position);
    ADD_EVENT(step, .kind = EVENT_SHOT, .seat = seat, .ball = shooter->ball, .position = body->position,
              .power = release.quality);
    shooter_let_go(shooter);
    return state;
}

static void fly_balls(HalfCourt *court, const World *world, BallStage stage, StepContext step)
{
    int numbers[MAX_BALLS], count = 0;
    for (int ball = 0; ball < MAX_BALLS; ball++)
        if (court->states[ball].stage == stage) numbers[count++] = ball;
    balls_step(world, court->balls, numbers, count, step);
}

static ShotResult step_stage(HalfCourt *court, int number, StepContext step)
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
        result = attempt_follow(&state->attempt, ball, number, step.events);
        if (result != SHOT_RESULT_FLYING) enter(state, BALL_DEAD);
        if (result != SHOT_RESULT_MISSED) break;
        state->on_fire = false;
        tally_miss(&court->tallies[state->seat]);
        match_cue(step, EVENT_SHOT_MISSED, state->seat, ball->body.position);
        break;
    case BALL_DEAD:
        attempt_follow_net(&state->attempt, ball);
        if (state->ticks < DEAD_BALL_TICKS) break;
        enter(state, BALL_QUEUED);
        launcher_take_back(&court->launcher, number, step);
        break;
    }
    return result;
}

void half_court_step_balls(HalfCourt *court, int seats, ShotResult results[MAX_BALLS], StepContext step)
{
    /* Only another live shot may spoil a perfect one, so dead balls and bodies meet only each other. */
    World world;
    basketball_hall_world(&world);
    fly_balls(court, &world, BALL_SHOT, step);
    for (int seat = 0; seat < seats; seat++)
        world_add(&world, player_shape(&court->shooters[seat].player, seat));
    fly_balls(court, &world, BALL_DEAD, step);

    for (int ball = 0; ball < MAX_BALLS; ball++)
        results[ball] = step_stage(court, ball, step);
}

void half_court_run_clock(HalfCourt *court, Match *match, StepContext step)
{
    if (match->phase == PHASE_COUNTDOWN) {
        if (match->phase_ticks % TICKS_PER_SECOND == 1) match_cue(step, EVENT_COUNTDOWN, NO_SEAT, V3_ZERO);
        if (match->phase_ticks < COUNTDOWN_TICKS) return;
        match_enter(match, PHASE_PLAY);
        match_cue(step, EVENT_GO, NO_SEAT, V3_ZERO);
    } else if (match->phase == PHASE_PLAY) {
        const int left = --court->clock_ticks_left;
        if (left <= WARNING_TICKS && left % TICKS_PER_SECOND == 0)
            match_cue(step, left > 0 ? EVENT_COUNTDOWN : EVENT_BUZZER, NO_SEAT, V3_ZERO);
        if (left == 0) match_enter(match, PHASE_BREAK);
    }
}

static const int SHRINK_TICKS = TICKS(0.25);

static BallView draw_ball(const Ball *ball, const BallState *state)
{
    BallView view = ball_view(ball, BASKETBALL_RADIUS);
    view.visible = state->stage != BALL_QUEUED;
    view.carried = state->stage == BALL_HELD;
    view.on_fire = state->on_fire;
    view.money = state->money;
    if (state->stage == BALL_DEAD)
        view.size = ease(state->ticks, DEAD_BALL_TICKS, DEAD_BALL_TICKS - SHRINK_TICKS);
    else
        view.seat = state->seat;
    return view;
}

void half_court_draw(const HalfCourt *court, const Match *match, Frame *frame)
{
    frame->clock = (frame->phase == PHASE_COUNTDOWN ? COUNTDOWN_TICKS - match->phase_ticks : court->clock_ticks_left) *
                   TICK_SECONDS;
    for (int seat = 0; seat < frame->seat_count; seat++) {
        SeatView *view = &frame->seats[seat];
        tally_draw(&court->tallies[seat], seat, frame);
        view->player = shooter_view(&court->shooters[seat], match->setup.seats[seat].assist);
        match_show_result(match, seat, &view->player);
    }
    for (int ball = 0; ball < MAX_BALLS; ball++) {
        frame->balls[ball] = draw_ball(&court->balls[ball], &court->states[ball]);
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
                     state->from_bonus, state->money);
        hash_vec3(hash, state->passed_from);
    }
    launcher_hash(hash, &court->launcher);
    hash_int(hash, court->clock_ticks_left);
}
