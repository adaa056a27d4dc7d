/* Shots, slams, passes and steals: the ways in which the ball leaves a player's hands. */
#include "sports/caveman/rules/handling.h"

#include "engine/physics/aim.h"
#include "sports/caveman/rules/odds.h"

static const double PASS_SPEED = 17, CHEST = 1.35;      /* m/s and m */
static const double OOP_RANGE = 4.6, OOP_HEIGHT = 3.75; /* m */
static const double STEAL_REACH = 1.45, CONTEST_REACH = 2.2, SLAM_SPEED = 7;
static const int OOP_TICKS = TICKS(0.8), LAST_RELEASE = TICKS(0.72), FIRST_RELEASE = TICKS(0.2);
static const int OFF_A_PASS_TICKS = TICKS(1.3); /* from the catch to the release */

static void release_ball(CavemanState *state, Flight flight, Vec3 velocity)
{
    if (state->holder != NO_SEAT) {
        state->thrower = state->holder;
        state->cavemen[state->holder].catch_cooldown = TICKS(0.4);
    }
    state->holder = NO_SEAT;
    state->flight = flight;
    state->ball_ticks = 0;
    state->ball.body.velocity = velocity;
    state->ball.body.on_floor = false;
    state->slammed = state->rebounding = false;
}

void handling_drop_loose(CavemanState *state, Vec3 velocity)
{
    release_ball(state, FLIGHT_LOOSE, velocity);
    state->assister = NO_SEAT;
}

double caveman_guard_distance(const CavemanState *state, int seat)
{
    double nearest = 2 * BASKETBALL_HALF_X;
    for (int other = 0; other < MAX_SEATS; other++)
        if (team_of(other) != team_of(seat) && state->cavemen[other].move != MOVE_DOWN)
            nearest = min(nearest, v3_distance(caveman_position(state, other), caveman_position(state, seat)));
    return nearest;
}

static bool is_contested(const CavemanState *state, int seat)
{
    for (int other = 0; other < MAX_SEATS; other++)
        if (team_of(other) != team_of(seat) && state->cavemen[other].move == MOVE_JUMP &&
            v3_distance(caveman_position(state, other), caveman_position(state, seat)) < CONTEST_REACH)
            return true;
    return false;
}

double caveman_shot_chance(const Game *game, int seat, double timing)
{
    const Match *match = &game->match;
    const CavemanState *state = caveman_state(game);
    const CavemanPlayer *caveman = &state->cavemen[seat];
    const int team = team_of(seat), deficit = match->score[1 - team] - match->score[team];
    return odds_of((ShotSituation){
        .distance = v3_length(caveman_to_hoop(caveman, seat)),
        .shooting = caveman_talents(caveman)->shooting,
        .guard_distance = caveman_guard_distance(state, seat),
        .timing = timing,
        .contested = is_contested(state, seat),
        .speed = caveman->move == MOVE_SHOOT ? caveman->take_off_speed : v3_length(caveman->player.velocity),
        .off_a_pass = state->holder == seat && state->assister == mate_of(seat) && state->ball_ticks < OFF_A_PASS_TICKS,
        .on_fire = caveman_is_on_fire(caveman) || match->setup.seats[seat].flawless,
        .deficit = setup_flag(&match->setup, CAVEMAN_CATCH_UP) ? deficit : 0,
    });
}

void handling_begin_shot(Game *game, int seat, StepContext step)
{
    assert(caveman_state(game)->holder == seat);
    CavemanPlayer *caveman = &caveman_state(game)->cavemen[seat];
    Player *player = &caveman->player;
    if (dunks_try(game, seat, step)) return;
    caveman_begin_move(caveman, MOVE_SHOOT, 2 * caveman_top_of_jump(caveman));
    caveman->from = player->position;
    caveman->take_off_speed = v3_length(player->velocity);
    caveman->aim = caveman_to_hoop(caveman, seat);

    /* From behind the board, the jump is back out onto the court. */
    const double behind = player->position.x * sign_of(caveman_target_hoop(seat).x) - (RIM_X - 0.6);
    player->velocity =
        behind > 0 ? v3(-sign_of(player->position.x) * (1.5 + 2.4 * behind), 0, 0) : v3_scale(player->velocity, 0.4);
}

static void begin_attempt(Game *game, int seat, double timing, StepContext step)
{
    CavemanState *state = caveman_state(game);
    CavemanPlayer *caveman = &state->cavemen[seat];
    const bool three = caveman->move == MOVE_SHOOT &&
                       (caveman->from.x * caveman_target_hoop(seat).x < 0 || hoop_is_three_from(caveman->from));
    state->attempt = (Attempt){.spot = caveman->from};
    state->worth = three ? 3 : 2;
    caveman->box.tried++;
    ADD_EVENT(step, .kind = EVENT_SHOT, .seat = seat, .position = state->ball.body.position, .power = timing,
              .chance = state->chance);
}

static void release_shot(Game *game, int seat, StepContext step)
{
    CavemanState *state = caveman_state(game);
    const CavemanPlayer *caveman = &state->cavemen[seat];
    const double late_by = (caveman->move_ticks - caveman_top_of_jump(caveman)) * TICK_SECONDS;
    const double timing = ramp(fabs(late_by), 0.24, caveman_perfect_window(game->match.setup.seats[seat].assist));
    World world;
    handling_build_world(game, &world);
    state->chance = caveman_shot_chance(game, seat, timing);
    release_ball(state, FLIGHT_SHOT, V3_ZERO);
    const bool wanted =
        random_chance(&game->match.random, state->chance) && game->match.setup.challenge != CHALLENGE_REBOUNDS;
    state->will_score = odds_launch(&world, &state->ball.body, caveman_target_hoop(seat), wanted, &game->match.random);
    begin_attempt(game, seat, timing, step);
    match_call(&game->match, seat, timing == 1 ? CALL_PERFECT : late_by < 0 ? CALL_EARLY : CALL_LATE, 0, caveman->from);
}

void handling_follow_shot(Game *game, bool letting_go, StepContext step)
{
    assert(caveman_state(game)->holder != NO_SEAT);
    CavemanState *state = caveman_state(game);
    const int seat = state->holder;
    const CavemanPlayer *caveman = &state->cavemen[seat];
    if (caveman->move == MOVE_SHOOT) {
        const int due = caveman->commanded ? TOP_OF_JUMP : letting_go ? FIRST_RELEASE : LAST_RELEASE;
        if (caveman->move_ticks >= caveman_air_ticks(caveman, due)) release_shot(game, seat, step);
    } else if (caveman->move == MOVE_DUNK && caveman->move_ticks == caveman_slam_tick(caveman)) {
        const Vec3 way = v3_sub(v3_at_height(caveman_target_hoop(seat), RIM_TOP - 0.1), state->ball.body.position);
        const bool oop = state->ball_ticks < caveman->move_ticks;
        release_ball(state, FLIGHT_SHOT, v3_scale(v3_unit_or(way, V3_UP), SLAM_SPEED));
        state->ball.body.spin = V3_ZERO;
        state->chance = 1;
        state->will_score = state->slammed = true;
        begin_attempt(game, seat, 1, step);
        dunks_announce(game, seat, oop, step);
    }
}

bool caveman_can_alley_oop(const CavemanState *state, int passer)
{
    const CavemanPlayer *mate = &state->cavemen[mate_of(passer)];
    const Vec3 way = caveman_to_hoop(mate, passer);
    const double distance = v3_length(way), throw_length = v3_length(caveman_to_hoop(&state->cavemen[passer], passer));
    return mate->move == MOVE_RUN && caveman_lane_guard(state, mate_of(passer)) == NO_SEAT && distance < OOP_RANGE &&
           v3_dot(mate->player.velocity, way) > 2 * distance && fabs(mate->player.position.x) < RIM_X &&
           throw_length > 3 && throw_length < 14;
}

void handling_pass(Game *game, int seat, StepContext step)
{
    assert(caveman_state(game)->holder == seat);
    CavemanState *state = caveman_state(game);
    CavemanPlayer *caveman = &state->cavemen[seat], *mate = &state->cavemen[mate_of(seat)];
    const Vec3 from = state->ball.body.position;
    double seconds = clamp(v3_distance(from, mate->player.position) / PASS_SPEED, 0.2, 1.1);
    Vec3 target = v3_add_scaled(mate->player.position, mate->player.velocity, seconds);
    target = v3(clamp(target.x, -BASKETBALL_HALF_X + 0.5, BASKETBALL_HALF_X - 0.5), CHEST,
                clamp(target.z, -BASKETBALL_HALF_Z + 0.5, BASKETBALL_HALF_Z - 0.5));
    if (caveman_can_alley_oop(state, seat)) {
        caveman_begin_dunk(mate, mate_of(seat), DUNK_TWO_HANDS, OOP_TICKS + TICKS(0.2));
        seconds = OOP_TICKS * TICK_SECONDS;
        target = v3_at_height(v3_lerp(mate->from, mate->aim, 0.9), OOP_HEIGHT);
    }
    const Aim aim = {from, target, V3_ZERO, GRAVITY * twist_gravity_scale(caveman->twist)};
    Vec3 velocity = V3_ZERO;
    aim_by_time(&BASKETBALL, aim, seconds, &velocity);
    release_ball(state, FLIGHT_PASS, velocity);
    state->ball.body.spin = V3_ZERO;
    if (caveman->move == MOVE_RUN) caveman_begin_move(caveman, MOVE_PASS, TICKS(0.18));
    caveman->aim = v3_flat(velocity);
    report_play(game, step, EVENT_PASS, seat, NO_SEAT);
}

void handling_try_steal(Game *game, int seat, StepContext step)
{
    CavemanState *state = caveman_state(game);
    const int victim = state->holder;
    if (victim == NO_SEAT || team_of(victim) == team_of(seat)) return;
    CavemanPlayer *thief = &state->cavemen[seat];
    const CavemanPlayer *holder = &state->cavemen[victim];
    const Vec3 way = v3_sub(thief->player.position, holder->player.position);
    if (v3_length(way) > STEAL_REACH || holder->height > 0 || holder->immune_ticks > 0) return;

    /* A ball that is shielded by the body is harder to reach. */
    const bool exposed = v3_dot(way, holder->player.facing) > 0;
    const double chance =
        (exposed ? 0.22 : 0.12) + 0.015 * (caveman_talents(thief)->speed - caveman_talents(holder)->power);
    if (!random_chance(&game->match.random, chance)) return;
    handling_drop_loose(state, v3_at_height(v3_scale(v3_unit_or(way, V3_X), 3.5), 2.5));
    thief->box.steals++;
    report_play(game, step, EVENT_STEAL, seat, victim);
    match_call(&game->match, seat, CALL_STEAL, 0, holder->player.position);
}
