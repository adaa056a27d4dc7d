#include "sports/shootout/rules/arcade.h"

static const double MIN_BONUS_MOVE = 3.5;

static void move_bonus(Arcade *arcade, Random *random)
{
    const Vec3 old = arcade->bonus;
    do {
        const Vec3 heading = v3_heading(PI + random_between(random, -1.25, 1.25));
        const double distance = random_chance(random, 0.5) ? 4.5 : THREE_POINT_RADIUS + BONUS_RADIUS + 0.05;
        arcade->bonus = v3_add_scaled(v3(RIM_X, 0, 0), heading, distance);
    } while (v3_distance(arcade->bonus, old) < MIN_BONUS_MOVE || fabs(arcade->bonus.z) > 6.4);
    arcade->bonus_ticks_left = BONUS_TICKS;
}

static Vec3 starting_place(int seat, int seats)
{
    return v3_add_scaled(v3(RIM_X, 0, 0), v3_heading(PI - (seat - (seats - 1) / 2.0) * 0.5), 5.2);
}

void arcade_start(Game *game)
{
    Arcade *arcade = arcade_state(game);
    half_court_start(&arcade->court, game->match.setup.seat_count, starting_place);
    arcade->court.clock_ticks_left = ARCADE_TICKS;
    move_bonus(arcade, &game->match.random);
    match_enter(&game->match, PHASE_COUNTDOWN);
}

static void step_seat(Game *game, int seat, Controls controls, StepContext step)
{
    HalfCourt *court = &arcade_state(game)->court;
    Shooter *shooter = &court->shooters[seat];
    for (int other = 0; other < game->match.setup.seat_count; other++)
        if (other != seat && shooter->jump_ticks == 0)
            player_keep_clear(&shooter->player, court->shooters[other].player.position, 2.4 * PLAYER_RADIUS, 0.25);

    BallState *shot = half_court_step_shooter(
        court, &game->match, seat, (ShooterInput){.controls = controls, .may_shoot = game->match.phase == PHASE_PLAY},
        step);
    if (shot) {
        shot->from_bonus = v3_distance(shot->attempt.spot, arcade_state(game)->bonus) <= BONUS_RADIUS;
        shot->worth = tally_worth(&court->tallies[seat], shot->attempt.spot, shot->from_bonus);
    }
    if (court->clock_ticks_left == 0 || half_court_has_ball(court, seat) ||
        half_court_has_ball_in(court, BALL_SHOT, seat))
        return;
    BallState *pass = half_court_pass(court, seat, LAUNCHER_MUZZLE, step);
    if (pass) pass->on_fire = tally_on_fire(&court->tallies[seat]);
}

static void score(Game *game, int ball, StepContext step)
{
    HalfCourt *court = &arcade_state(game)->court;
    const BallState *state = &court->states[ball];
    Tally *tally = &court->tallies[state->seat];
    const bool was_on_fire = tally_on_fire(tally);
    tally_basket(tally, state->worth);
    if (state->worth > 0) tally_frost(tally, state->attempt.spot);
    if (state->from_bonus && state->worth > 0) move_bonus(arcade_state(game), &game->match.random);

    attempt_score(&state->attempt, &game->match, state->seat, ball, court->balls[ball].body.position, state->worth,
                  step);
    if (tally_on_fire(tally) && !was_on_fire)
        match_cue(step, EVENT_IGNITE, state->seat, court->shooters[state->seat].player.position);
}

void arcade_step(Game *game, const Controls controls[], StepContext step)
{
    Match *match = &game->match;
    Arcade *arcade = arcade_state(game);
    for (int seat = 0; seat < match->setup.seat_count; seat++)
        step_seat(game, seat, controls[seat], step);

    ShotResult results[MAX_BALLS];
    half_court_step_balls(&arcade->court, match->setup.seat_count, results, step);
    for (int ball = 0; ball < MAX_BALLS; ball++)
        if (results[ball] == SHOT_RESULT_MADE) score(game, ball, step);

    /* The break after the buzzer lasts while the shots that beat it come down. */
    if (match->phase == PHASE_PLAY && --arcade->bonus_ticks_left == 0) move_bonus(arcade, &match->random);
    if (match->phase == PHASE_BREAK && !half_court_has_ball_in(&arcade->court, BALL_SHOT, NO_SEAT))
        match_finish(match, match->score, step_at_end(step));
    half_court_run_clock(&arcade->court, match, step_at_end(step));
}

void arcade_draw(const Game *game, Frame *frame)
{
    const Arcade *arcade = arcade_state(game);
    half_court_draw(&arcade->court, &game->match, frame);
    frame->ranked = true;
    for (int seat = 0; seat < frame->seat_count; seat++)
        frame->seats[seat].on_fire = tally_on_fire(&arcade->court.tallies[seat]);
    if (frame->phase == PHASE_PLAY)
        ADD_MARKER(frame, .kind = MARKER_BONUS, .seat = NO_SEAT, .position = arcade->bonus, .radius = BONUS_RADIUS,
                   .remaining = ramp(arcade->bonus_ticks_left, 0, BONUS_TICKS));
}

void arcade_hash(Hash *hash, const Game *game)
{
    half_court_hash(hash, &arcade_state(game)->court);
    hash_vec3(hash, arcade_state(game)->bonus);
    hash_int(hash, arcade_state(game)->bonus_ticks_left);
}
