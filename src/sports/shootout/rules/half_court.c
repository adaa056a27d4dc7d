#include "sports/shootout/rules/half_court.h"

static const int LONG_PASS_TICKS = TICKS(0.4), PICK_UP_TICKS = TICKS(0.2);
static const double PASS_ARCH = 1.25; /* m for each second that it takes */
static const double ARMS_LENGTH = 2;
static const int WARNING_TICKS = TICKS(5); /* the last seconds are counted aloud */

static void enter(Trip *trip, TripStage stage)
{
    trip->stage = stage;
    trip->ticks = 0;
}

void gym_start(Gym *gym, int seats, Vec3 (*place)(int seat, int seats))
{
    for (int seat = 0; seat < seats; seat++)
        gym->shooters[seat] = shooter_at(place(seat, seats));
    gym->launcher = launcher_loaded(MAX_BALLS);
}

Vec3 gym_waiting_place(int seat, int seats)
{
    (void)seats;
    return v3(SHOOTER_AREA_HIGH.x, 0, (seat % 2 ? 1 : -1) * (seat < 2 ? 3.2 : 4.3));
}

Controls gym_lead_to(const Gym *gym, int seat, Vec3 spot, Controls controls)
{
    controls.move = player_wish_to_reach(&gym->shooters[seat].player, SHOOTER_LEGS, spot);
    return controls;
}

bool gym_has_trip(const Gym *gym, TripStage stage, int seat)
{
    for (const Trip *trip = gym->trips; trip < gym->trips + MAX_BALLS; trip++)
        if (trip->stage == stage && (seat == NO_SEAT || trip->seat == seat)) return true;
    return false;
}

bool gym_has_ball(const Gym *gym, int seat)
{
    return gym->shooters[seat].ball != NO_BALL || gym_has_trip(gym, TRIP_PASSED, seat);
}

static Vec3 pass_position(const Gym *gym, const Trip *trip, int ticks)
{
    const double share = ramp(ticks, 0, trip->pass_ticks), arch = PASS_ARCH * trip->pass_ticks * TICK_SECONDS;
    return v3_add_scaled(v3_lerp(trip->passed_from, shooter_hands(&gym->shooters[trip->seat]), share), V3_UP,
                         4 * arch * share * (1 - share));
}

Trip *gym_pass(Gym *gym, int seat, Vec3 from, Moment moment)
{
    const int ball = launcher_next(&gym->launcher);
    if (ball == NO_BALL) return NULL;
    const bool near = v3_floor_distance(from, gym->shooters[seat].player.position) < ARMS_LENGTH;
    Trip *trip = &gym->trips[ball];
    *trip =
        (Trip){TRIP_PASSED, .seat = seat, .passed_from = from, .pass_ticks = near ? PICK_UP_TICKS : LONG_PASS_TICKS};
    launcher_fire(&gym->launcher, gym->balls, from,
                  v3_scale(v3_sub(pass_position(gym, trip, 1), from), TICKS_PER_SECOND), moment);
    return trip;
}

void gym_drop_ball(Gym *gym, int seat)
{
    for (int ball = 0; ball < MAX_BALLS; ball++) {
        Trip *trip = &gym->trips[ball];
        if (trip->seat != seat || (trip->stage != TRIP_HELD && trip->stage != TRIP_PASSED)) continue;
        gym->balls[ball].body.velocity = gym->shooters[seat].player.facing;
        enter(trip, TRIP_SPENT);
        shooter_let_go(&gym->shooters[seat]);
    }
}

Trip *gym_step_shooter(Gym *gym, Match *match, int seat, Licence licence, Moment moment)
{
    Shooter *shooter = &gym->shooters[seat];
    if (!shooter_step(shooter, seat, licence.controls, licence.may_shoot, moment)) return NULL;

    Body *body = &gym->balls[shooter->ball].body;
    const JumpShot shot = {body->position, shooter->stance_ticks, match->setup.seats[seat].assist, licence.banks};
    const Release release = jump_shot_release(shot, &match->random);
    body->velocity = release.velocity;
    body->spin = release.spin;

    Trip *trip = &gym->trips[shooter->ball];
    enter(trip, TRIP_SHOT);
    trip->attempt = (Attempt){.spot = shooter->player.position};
    gym->tallies[seat].tried++;
    match_call(match, seat, release.timing, 0, body->position);
    moment_report(moment, (Event){EVENT_SHOT, .seat = seat, .ball = shooter->ball, .position = body->position,
                                  .power = release.quality});
    shooter_let_go(shooter);
    return trip;
}

static void fly_balls(Gym *gym, const World *world, TripStage stage, Moment moment)
{
    int numbers[MAX_BALLS], count = 0;
    for (int ball = 0; ball < MAX_BALLS; ball++)
        if (gym->trips[ball].stage == stage) numbers[count++] = ball;
    balls_step(world, gym->balls, numbers, count, moment);
}

static Fate follow_trip(Gym *gym, int number, Moment moment)
{
    Trip *trip = &gym->trips[number];
    Ball *ball = &gym->balls[number];
    Shooter *shooter = &gym->shooters[trip->seat];
    Fate fate = FATE_FLYING;
    trip->ticks++;

    switch (trip->stage) {
    case TRIP_QUEUED: break;
    case TRIP_PASSED:
        ball_carry(ball, pass_position(gym, trip, trip->ticks));
        if (trip->ticks < trip->pass_ticks) break;
        enter(trip, TRIP_HELD);
        shooter_catch(shooter, number);
        match_cue(moment, EVENT_CATCH, trip->seat, ball->body.position);
        break;
    case TRIP_HELD: ball_carry(ball, shooter_hands(shooter)); break;
    case TRIP_SHOT:
        fate = attempt_follow(&trip->attempt, ball, number, moment.events);
        if (fate != FATE_FLYING) enter(trip, TRIP_SPENT);
        if (fate != FATE_MISSED) break;
        trip->on_fire = false;
        tally_miss(&gym->tallies[trip->seat]);
        match_cue(moment, EVENT_MISS, trip->seat, ball->body.position);
        break;
    case TRIP_SPENT:
        attempt_wind_down(&trip->attempt, ball);
        if (trip->ticks < SPENT_TICKS) break;
        enter(trip, TRIP_QUEUED);
        launcher_take_back(&gym->launcher, number, moment);
        break;
    }
    return fate;
}

void gym_step_balls(Gym *gym, int seats, Fate fates[MAX_BALLS], Moment moment)
{
    /* Only another live shot may spoil a perfect one, so spent balls and bodies meet only each other. */
    World world;
    venue_basketball(&world);
    fly_balls(gym, &world, TRIP_SHOT, moment);
    for (int seat = 0; seat < seats; seat++)
        world_add(&world, player_shape(&gym->shooters[seat].player, seat));
    fly_balls(gym, &world, TRIP_SPENT, moment);

    for (int ball = 0; ball < MAX_BALLS; ball++)
        fates[ball] = follow_trip(gym, ball, moment);
}

void gym_run_clock(Gym *gym, Match *match, Moment moment)
{
    if (match->phase == PHASE_COUNTDOWN) {
        if (match->phase_ticks % TICKS_PER_SECOND == 1) match_cue(moment, EVENT_COUNTDOWN, NO_SEAT, V3_ZERO);
        if (match->phase_ticks < COUNTDOWN_TICKS) return;
        match_enter(match, PHASE_PLAY);
        match_cue(moment, EVENT_GO, NO_SEAT, V3_ZERO);
    } else if (match->phase == PHASE_PLAY) {
        const int left = --gym->clock_ticks_left;
        if (left <= WARNING_TICKS && left % TICKS_PER_SECOND == 0)
            match_cue(moment, left > 0 ? EVENT_COUNTDOWN : EVENT_BUZZER, NO_SEAT, V3_ZERO);
        if (left == 0) match_enter(match, PHASE_BREAK);
    }
}
