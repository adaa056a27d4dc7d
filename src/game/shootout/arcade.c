#include "game/game.h"

static const int PASS_TICKS = TICKS(0.4);
static const double PASS_ARCH = 0.5;       /* m */
static const int LONGEST_SHOT = TICKS(6);  /* after which it is called a miss, wherever it is */
static const int WARNING_TICKS = TICKS(5); /* the last seconds are counted aloud */
static const double BONUS_MOVES_AT_LEAST = 3.5;

static void enter(Trip *trip, TripStage stage)
{
    trip->stage = stage;
    trip->ticks = 0;
}

static void move_bonus(Arcade *arcade, Random *random)
{
    const Vec3 old = arcade->bonus;
    do {
        const Vec3 heading = v3_heading(PI + random_between(random, -1.25, 1.25));
        const double distance = random_chance(random, 0.5) ? 4.5 : THREE_POINT_RADIUS + BONUS_RADIUS + 0.05;
        arcade->bonus = v3_add_scaled(v3(RIM_X, 0, 0), heading, distance);
    } while (v3_distance(arcade->bonus, old) < BONUS_MOVES_AT_LEAST || fabs(arcade->bonus.z) > 6.4);
    arcade->bonus_ticks_left = BONUS_TICKS;
}

void arcade_start(Game *game)
{
    Arcade *arcade = &game->arcade;
    const int seats = game->match.setup.seat_count;
    for (int seat = 0; seat < seats; seat++) {
        const Vec3 heading = v3_heading(PI - (seat - (seats - 1) / 2.0) * 0.5);
        arcade->shooters[seat] = shooter_at(v3_add_scaled(v3(RIM_X, 0, 0), heading, 5.2));
    }
    arcade->launcher = launcher_loaded(MAX_BALLS);
    arcade->clock_ticks_left = ARCADE_TICKS;
    move_bonus(arcade, &game->match.random);
    match_enter(&game->match, PHASE_COUNTDOWN);
}

static bool any_trip(const Arcade *arcade, TripStage stage, int seat)
{
    for (int ball = 0; ball < MAX_BALLS; ball++)
        if (arcade->trips[ball].stage == stage && (seat == NO_SEAT || arcade->trips[ball].seat == seat)) return true;
    return false;
}

/* The countdown, the sixty seconds, and a break while the shots that beat the buzzer come down. */
static void run_clock(Game *game, Moment moment)
{
    Match *match = &game->match;
    Arcade *arcade = &game->arcade;
    if (match->phase == PHASE_COUNTDOWN) {
        if (match->phase_ticks % TICKS_PER_SECOND == 1) match_cue(moment, EVENT_COUNTDOWN, NO_SEAT, V3_ZERO);
        if (match->phase_ticks < ARCADE_COUNTDOWN_TICKS) return;
        match_enter(match, PHASE_PLAY);
        match_cue(moment, EVENT_GO, NO_SEAT, V3_ZERO);
    } else if (match->phase == PHASE_PLAY) {
        if (--arcade->bonus_ticks_left == 0) move_bonus(arcade, &match->random);
        const int left = --arcade->clock_ticks_left;
        if (left <= WARNING_TICKS && left % TICKS_PER_SECOND == 0)
            match_cue(moment, left > 0 ? EVENT_COUNTDOWN : EVENT_BUZZER, NO_SEAT, V3_ZERO);
        if (left == 0) match_enter(match, PHASE_BREAK);
    } else if (match->phase == PHASE_BREAK && !any_trip(arcade, TRIP_SHOT, NO_SEAT)) {
        match_finish(match, match->score, moment);
    }
}

static Vec3 pass_position(const Shooter *shooter, int ticks)
{
    const double share = ramp(ticks, 0, PASS_TICKS);
    return v3_add_scaled(v3_lerp(LAUNCHER_MUZZLE, shooter_hands(shooter), share), V3_UP,
                         4 * PASS_ARCH * share * (1 - share));
}

static void pass_to(Arcade *arcade, int seat, Moment moment)
{
    const Vec3 velocity =
        v3_scale(v3_sub(pass_position(&arcade->shooters[seat], 1), LAUNCHER_MUZZLE), TICKS_PER_SECOND);
    const int ball = launcher_fire(&arcade->launcher, arcade->balls, LAUNCHER_MUZZLE, velocity, moment);
    arcade->trips[ball] = (Trip){.stage = TRIP_PASSED, .seat = seat, .on_fire = tally_on_fire(&arcade->tallies[seat])};
}

static void shoot(Game *game, const World *world, int seat, Moment moment)
{
    Arcade *arcade = &game->arcade;
    Shooter *shooter = &arcade->shooters[seat];
    Body *body = &arcade->balls[shooter->ball].body;
    const Release release = jump_shot_release(world, body->position, shooter->stance_ticks,
                                              game->match.setup.seats[seat].assist, &game->match.random);
    body->velocity = release.velocity;
    body->spin = release.spin;

    Trip *trip = &arcade->trips[shooter->ball];
    enter(trip, TRIP_SHOT);
    trip->spot = shooter->player.position;
    trip->from_bonus = v3_distance(trip->spot, arcade->bonus) <= BONUS_RADIUS;
    trip->worth = tally_worth(&arcade->tallies[seat], trip->spot, trip->from_bonus);
    arcade->tallies[seat].tried++;

    match_call(&game->match, seat, release.timing, 0, body->position);
    moment_report(moment, (Event){.kind = EVENT_SHOT,
                                  .seat = seat,
                                  .ball = shooter->ball,
                                  .position = body->position,
                                  .power = release.quality});
    shooter_let_go(shooter);
}

static void step_shooter(Game *game, const World *world, int seat, Controls controls, Moment moment)
{
    Arcade *arcade = &game->arcade;
    Shooter *shooter = &arcade->shooters[seat];
    for (int other = 0; other < game->match.setup.seat_count; other++)
        if (other != seat && shooter->jump_ticks == 0)
            player_keep_clear(&shooter->player, arcade->shooters[other].player.position, 2.4 * PLAYER_RADIUS, 0.25);

    if (shooter_step(shooter, seat, controls, game->match.phase == PHASE_PLAY, moment))
        shoot(game, world, seat, moment);

    const bool time_left = arcade->clock_ticks_left > 0;
    const bool has_ball =
        shooter->ball != NO_BALL || any_trip(arcade, TRIP_PASSED, seat) || any_trip(arcade, TRIP_SHOT, seat);
    if (time_left && !has_ball && launcher_next(&arcade->launcher) != NO_BALL) pass_to(arcade, seat, moment);
}

static void score(Game *game, int ball, double seconds, Moment moment)
{
    Arcade *arcade = &game->arcade;
    const Trip *trip = &arcade->trips[ball];
    Tally *tally = &arcade->tallies[trip->seat];
    const bool was_on_fire = tally_on_fire(tally);
    tally_basket(tally, trip->spot, trip->worth);
    game->match.score[trip->seat] += trip->worth;
    if (trip->from_bonus && trip->worth > 0) move_bonus(arcade, &game->match.random);

    const CallKind call = trip->worth == 0 ? CALL_FROZEN : trip->touched ? CALL_BASKET : CALL_SWISH;
    const Vec3 position = arcade->balls[ball].body.position;
    match_call(&game->match, trip->seat, call, trip->worth, position);
    match_report_score(&game->match,
                       (Event){.kind = EVENT_BASKET,
                               .time = seconds,
                               .seat = trip->seat,
                               .ball = ball,
                               .position = position,
                               .points = trip->worth,
                               .call = call},
                       moment);
    if (tally_on_fire(tally) && !was_on_fire)
        match_cue(moment, EVENT_IGNITE, trip->seat, arcade->shooters[trip->seat].player.position);
}

static void judge_shot(Game *game, int ball, Moment moment)
{
    Arcade *arcade = &game->arcade;
    Trip *trip = &arcade->trips[ball];
    const Body *body = &arcade->balls[ball].body;
    trip->touched |= arcade->balls[ball].waypoint_count > 0;

    double seconds;
    if (hoop_follow(&trip->passage, &arcade->balls[ball], &seconds)) {
        score(game, ball, seconds, moment);
        enter(trip, TRIP_SPENT);
    } else if ((body->velocity.y < 0 && body->position.y < RIM_TOP - 2 * BASKETBALL_RADIUS) ||
               trip->ticks > LONGEST_SHOT) {
        tally_miss(&arcade->tallies[trip->seat]);
        match_cue(moment, EVENT_MISS, trip->seat, body->position);
        trip->on_fire = false;
        enter(trip, TRIP_SPENT);
    }
}

static void fly_balls(Arcade *arcade, const World *world, TripStage stage, Moment moment)
{
    int numbers[MAX_BALLS], count = 0;
    for (int ball = 0; ball < MAX_BALLS; ball++)
        if (arcade->trips[ball].stage == stage) numbers[count++] = ball;
    balls_step(world, arcade->balls, numbers, count, moment);
}

static void follow_trip(Game *game, int number, Moment moment)
{
    Arcade *arcade = &game->arcade;
    Trip *trip = &arcade->trips[number];
    Ball *ball = &arcade->balls[number];
    Shooter *shooter = &arcade->shooters[trip->seat];
    double unused;
    trip->ticks++;

    switch (trip->stage) {
    case TRIP_QUEUED: break;
    case TRIP_PASSED:
        ball_carry(ball, pass_position(shooter, trip->ticks));
        if (trip->ticks < PASS_TICKS) break;
        enter(trip, TRIP_HELD);
        shooter_catch(shooter, number);
        match_cue(moment, EVENT_CATCH, trip->seat, ball->body.position);
        break;
    case TRIP_HELD: ball_carry(ball, shooter_hands(shooter)); break;
    case TRIP_SHOT: judge_shot(game, number, moment); break;
    case TRIP_SPENT:
        hoop_follow(&trip->passage, ball, &unused);
        if (trip->ticks < SPENT_TICKS) break;
        enter(trip, TRIP_QUEUED);
        launcher_take_back(&arcade->launcher, number, moment);
        break;
    }
}

void arcade_step(Game *game, const Controls controls[], Moment moment)
{
    Arcade *arcade = &game->arcade;
    const int seats = game->match.setup.seat_count;
    World world;
    venue_basketball(&world);

    for (int seat = 0; seat < seats; seat++)
        step_shooter(game, &world, seat, controls[seat], moment);

    /* Only another live shot may spoil a perfect one, so spent balls and bodies meet only each other. */
    fly_balls(arcade, &world, TRIP_SHOT, moment);
    for (int seat = 0; seat < seats; seat++)
        world_add(&world, player_shape(&arcade->shooters[seat].player, seat));
    fly_balls(arcade, &world, TRIP_SPENT, moment);

    for (int ball = 0; ball < MAX_BALLS; ball++)
        follow_trip(game, ball, moment);
    run_clock(game, moment_at_end(moment));
}
