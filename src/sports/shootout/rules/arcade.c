#include "sports/shootout/rules/arcade.h"

#include "engine/match/signature.h"
#include "sports/shootout/rules/contact.h"

static const double MIN_BONUS_MOVE = 3.5;

/* The soonest that a pass follows a shot. */
static const int RELOAD_TICKS = TICKS(1.2), RAPID_RELOAD_TICKS = TICKS(0.25);

static const int SIGNATURE_TICKS[TRAIT_COUNT] = {
    [TRAIT_SPEED] = TICKS(7.5), [TRAIT_POWER] = TICKS(3.8), [TRAIT_TOUCH] = TICKS(6.3)};
static const double SHOT_EARNS = 0.05, BASKET_EARNS = 0.07, DUNK_EARNS = 0.2; /* shares of a signature meter */

static Vec3 random_bonus(Random *random, Vec3 old)
{
    Vec3 bonus;
    do {
        const Vec3 heading = v3_heading(PI + random_between(random, -1.25, 1.25));
        const double distance = random_chance(random, 0.5) ? 4.6 : THREE_POINT_RADIUS + BONUS_RADIUS + 0.05;
        bonus = v3_add_scaled(UNDER_THE_HOOP, heading, distance);
    } while (v3_distance(bonus, old) < MIN_BONUS_MOVE || fabs(bonus.z) > 6.4);
    return bonus;
}

static void move_bonus(Arcade *arcade, Match *match)
{
    arcade->bonus = match->setup.challenge == ARCADE_ROUND_THE_WORLD ? arcade_challenge_next_spot(&arcade->challenge)
                                                                     : random_bonus(&match->random, arcade->bonus);
    arcade->bonus_ticks_left = BONUS_TICKS;
}

static Vec3 starting_place(int place, int seats)
{
    return v3_add_scaled(UNDER_THE_HOOP, v3_heading(PI - (place - (seats - 1) / 2.0) * 0.5), 5.2);
}

void arcade_start(Game *game)
{
    Arcade *arcade = arcade_state(game);
    half_court_start(&arcade->court, &game->match, 0, starting_place);
    move_bonus(arcade, &game->match);
    arcade_challenge_start(game);
    clock_start(&arcade->court, &game->match);
}

static void step_seat(Game *game, int seat, Controls controls, StepContext step)
{
    Match *match = &game->match;
    HalfCourt *court = &arcade_state(game)->court;
    if (clock_has_benched(court, match, seat) && match->phase != PHASE_OVER) {
        half_court_stand_aside(court, match, seat, half_court_waiting_place(seat), step);
        return;
    }
    const Shooter *shooter = &court->shooters[seat];
    const ShooterInput input = {.controls = controls, .may_shoot = match->phase == PHASE_PLAY, .may_drive = true};
    BallState *shot = half_court_step_shooter(court, match, seat, input, step);
    if (shot) {
        shot->from_bonus = arcade_challenge_has_bonus(match) &&
                           v3_distance(shot->attempt.spot, arcade_state(game)->bonus) <= BONUS_RADIUS;
        arcade_challenge_judge_shot(game, shot);
        half_court_earn(match, seat, SHOT_EARNS, step);
        contact_try_block(court, match, shot, step);
    }

    const int reload = half_court_reload_ticks(match, seat, RELOAD_TICKS, RAPID_RELOAD_TICKS);
    const bool waits_for_shot = reload == RELOAD_TICKS && half_court_has_ball_in(court, BALL_SHOT, seat);
    if (shooter->ball_ticks < reload || waits_for_shot || court->clock_ticks_left == 0 ||
        half_court_has_ball(court, seat) || !arcade_challenge_gives_ball(match, seat))
        return;
    BallState *pass = half_court_pass(court, seat, LAUNCHER_MUZZLE, step);
    if (pass) pass->on_fire = tally_on_fire(&court->tallies[seat]);
}

static void score(Game *game, int ball, StepContext step)
{
    Match *match = &game->match;
    HalfCourt *court = &arcade_state(game)->court;
    BallState *state = &court->states[ball];
    Tally *tally = &court->tallies[state->seat];
    const Vec3 spot = state->kind == SHOT_JUMP ? state->attempt.spot : UNDER_THE_HOOP;
    const bool was_on_fire = tally_on_fire(tally), frosted = tally_is_frosted(tally, spot, 0);
    const int points = tally_worth(tally, spot, state->from_bonus) * (state->thunder && !frosted ? 2 : 1);
    tally_basket(tally, !frosted);
    if (frosted) {
        state->attempt.call = CALL_FROZEN;
    } else {
        if (arcade_challenge_has_frost(match)) tally_frost(tally, spot);
        half_court_earn(match, state->seat, state->kind == SHOT_DUNK ? DUNK_EARNS : BASKET_EARNS, step);
        if (state->from_bonus) move_bonus(arcade_state(game), match);
    }
    attempt_score(&state->attempt, match, state->seat, ball, court->balls[ball].body.position, points, step);
    for (int i = 0; i < state->counts; i++)
        match_count(match, state->seat, step);
    if (tally_on_fire(tally) && !was_on_fire)
        match_cue(step, EVENT_IGNITE, state->seat, court->shooters[state->seat].player.position);
}

void arcade_step(Game *game, const Controls controls[], StepContext step)
{
    Match *match = &game->match;
    Arcade *arcade = arcade_state(game);
    HalfCourt *court = &arcade->court;
    for (int seat = 0; seat < match->setup.seat_count; seat++)
        step_seat(game, seat, controls[seat], step);
    if (match->phase == PHASE_PLAY) {
        contact_step(court, match, step);
        arcade_challenge_step(game, step);
    }

    ShotResult results[MAX_BALLS];
    half_court_finish_tick(court, match, results, step);
    for (int ball = 0; ball < MAX_BALLS && match->phase != PHASE_OVER; ball++)
        if (results[ball] == SHOT_RESULT_MADE) score(game, ball, step);

    const bool has_bonus = match->phase == PHASE_PLAY && arcade_challenge_has_bonus(match);
    if (has_bonus && arcade->bonus_ticks_left == BONUS_TICKS)
        match_cue(step_at_end(step), EVENT_BONUS_MOVED, NO_SEAT, arcade->bonus);
    if (has_bonus && --arcade->bonus_ticks_left == 0) move_bonus(arcade, match);
    clock_step(court, match, SIGNATURE_TICKS, step_at_end(step));
}

void arcade_draw(const Game *game, Frame *frame)
{
    const Arcade *arcade = arcade_state(game);
    half_court_draw(&arcade->court, &game->match, frame);
    clock_draw(&game->match, frame);
    if (frame->phase != PHASE_OVER) arcade_challenge_draw(game, frame);
    for (int seat = 0; seat < frame->seat_count; seat++)
        frame->seats[seat].on_fire = tally_on_fire(&arcade->court.tallies[seat]);
    if ((frame->phase == PHASE_PLAY || frame->phase == PHASE_COUNTDOWN) && arcade_challenge_has_bonus(&game->match))
        ADD_MARKER(frame, .kind = MARKER_BONUS, .seat = NO_SEAT, .position = arcade->bonus, .radius = BONUS_RADIUS,
                   .remaining = ramp(arcade->bonus_ticks_left, 0, BONUS_TICKS));
}

void arcade_hash(Hash *hash, const Game *game)
{
    half_court_hash(hash, &arcade_state(game)->court);
    hash_vec3(hash, arcade_state(game)->bonus);
    hash_int(hash, arcade_state(game)->bonus_ticks_left);
    arcade_challenge_hash(hash, &arcade_state(game)->challenge);
}
