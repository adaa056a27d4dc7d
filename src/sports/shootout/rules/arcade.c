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
        const double angle = random_between(random, -1.25, 1.25);
        bonus = half_court_spot(angle, random_chance(random, 0.5) ? 4.6 : THREE_POINT_RADIUS + BONUS_RADIUS + 0.05);
    } while (v3_distance(bonus, old) < MIN_BONUS_MOVE || fabs(bonus.z) > 6.4);
    return bonus;
}

static void move_bonus(Arcade *arcade, Match *match)
{
    arcade->bonus = match->setup.challenge == ARCADE_ROUND_THE_WORLD ? arcade_challenge_next_spot(arcade)
                                                                     : random_bonus(&match->random, arcade->bonus);
    arcade->bonus_ticks_left = BONUS_TICKS;
}

void arcade_start(Game *game)
{
    Arcade *arcade = arcade_state(game);
    Vec3 places[MAX_SEATS];
    for (int seat = 0; seat < MAX_SEATS; seat++)
        places[seat] = half_court_spot(((game->match.setup.seat_count - 1) / 2.0 - seat) * 0.5, 5.2);
    half_court_start(&arcade->court, &game->match, 0, places);
    move_bonus(arcade, &game->match);
    arcade_challenge_start(game);
    clock_start(&arcade->court, &game->match);
}

static void step_seat(Game *game, int seat, Controls controls, StepContext step)
{
    Match *match = &game->match;
    HalfCourt *court = half_court(game);
    if (clock_step_benched(court, match, seat, step)) return;
    const ArcadeRules *rules = arcade_rules(match);
    const ShooterInput input = {.controls = controls, .may_shoot = match->phase == PHASE_PLAY, .may_drive = true};
    BallState *shot = half_court_step_shooter(court, match, seat, input, step);
    if (shot) {
        shot->from_bonus =
            rules->has_bonus && v3_distance(shot->attempt.spot, arcade_state(game)->bonus) <= BONUS_RADIUS;
        arcade_challenge_judge_shot(game, shot);
        half_court_earn(match, seat, SHOT_EARNS, step);
        contact_try_block(court, match, shot, step);
    }

    const int reload = half_court_reload_ticks(match, seat, RELOAD_TICKS, RAPID_RELOAD_TICKS);
    const bool waits_for_shot = reload == RELOAD_TICKS && half_court_has_ball_in(court, BALL_SHOT, seat);
    const bool shoots = arcade_is_feeder(match, seat) ? rules->feeder_shoots : rules->players_shoot;
    if (!shoots || court->shooters[seat].ball_ticks < reload || waits_for_shot || court->clock_ticks_left == 0 ||
        half_court_has_ball(court, seat))
        return;
    BallState *pass = half_court_pass(court, seat, LAUNCHER_MUZZLE, step);
    if (pass) pass->on_fire = tally_on_fire(&court->tallies[seat]);
}

/* Lay-ups, dunks and tip-ins all count as from under the hoop, and so share one patch of frost. */
static void judge(Game *game, int ball, bool made, StepContext step)
{
    if (!made) return;
    Match *match = &game->match;
    HalfCourt *court = half_court(game);
    BallState *state = &court->states[ball];
    Tally *tally = &court->tallies[state->seat];
    const Vec3 spot = state->kind == SHOT_JUMP ? state->attempt.spot : UNDER_THE_HOOP;
    const bool was_on_fire = tally_on_fire(tally), frosted = tally_is_frosted(tally, spot, 0);
    const int points = tally_worth(tally, spot, state->from_bonus) * (state->thunder && !frosted ? 2 : 1);
    tally_basket(tally, !frosted);
    if (frosted) {
        state->attempt.call = CALL_FROZEN;
    } else {
        if (arcade_rules(match)->has_frost) tally_frost(tally, spot);
        half_court_earn(match, state->seat, state->kind == SHOT_DUNK ? DUNK_EARNS : BASKET_EARNS, step);
        if (state->from_bonus) move_bonus(arcade_state(game), match);
    }
    half_court_score(game, ball, points, step);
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
    half_court_finish_tick(game, judge, step);

    const bool has_bonus = match->phase == PHASE_PLAY && arcade_rules(match)->has_bonus;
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
    if ((frame->phase == PHASE_PLAY || frame->phase == PHASE_COUNTDOWN) && arcade_rules(&game->match)->has_bonus)
        ADD_MARKER(frame, .kind = MARKER_BONUS, .seat = NO_SEAT, .position = arcade->bonus, .radius = BONUS_RADIUS,
                   .remaining = ramp(arcade->bonus_ticks_left, 0, BONUS_TICKS));
}

void arcade_hash(Hash *hash, const Game *game)
{
    const Arcade *arcade = arcade_state(game);
    half_court_hash(hash, &arcade->court);
    hash_vec3(hash, arcade->bonus);
    hash_int(hash, arcade->bonus_ticks_left);
    for (const ArcadeProp *prop = arcade->props; prop < arcade->props + ARCADE_PROPS; prop++) {
        hash_vec3(hash, prop->position);
        hash_int(hash, prop->ticks);
    }
    for (int seat = 0; seat < MAX_SEATS; seat++)
        hash_int(hash, arcade->has_faked[seat]);
    hash_int(hash, arcade->rounds);
}
