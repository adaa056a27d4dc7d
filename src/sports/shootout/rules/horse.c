#include "sports/shootout/rules/horse.h"

static const int BREAK_TICKS = TICKS(1.3);
static const double ON_THE_SPOT = 0.1; /* m */

static Vec3 starting_place(int seat, int seats)
{
    return seat == 0 ? v3(7.5, 0, 0) : half_court_waiting_place(seat, seats);
}

void horse_start(Game *game)
{
    half_court_start(&horse_state(game)->court, game->match.setup.seat_count, starting_place);
    match_enter(&game->match, PHASE_SERVE);
}

static int next_standing(const Game *game, int after)
{
    assert(seat_is_valid(after));
    int seat = after;
    do
        seat = (seat + 1) % game->match.setup.seat_count;
    while (horse_state(game)->letters[seat] == HORSE_LETTERS);
    return seat;
}

/* A bank can be called only from where there is one, and lapses if the leader moves away. */
static void choose_called_shot(Horse *horse, Controls controls)
{
    const Shooter *shooter = &horse->court.shooters[horse->seat];
    if (shooter->stance == STANCE_RISING) return;
    const bool called = controls.pressed & BUTTON_B;
    if (called) horse->called_shot = (horse->called_shot + 1) % CALLED_SHOT_COUNT;
    if (horse->called_shot == CALLED_SHOT_BANK && !bank_is_open(shooter->player.position))
        horse->called_shot = called ? CALLED_SHOT_SWISH : CALLED_SHOT_ANY;
}

static void finish_shot(Game *game, bool succeeded, StepContext step)
{
    Horse *horse = horse_state(game);
    horse->succeeded = succeeded;
    match_enter(&game->match, PHASE_BREAK);
    if (succeeded || horse->seat == horse->leader) return;

    horse->someone_failed = true;
    const int letters = ++horse->letters[horse->seat];
    const Vec3 feet = horse->court.shooters[horse->seat].player.position;
    match_call(&game->match, horse->seat, CALL_LETTER, letters, feet);
    ADD_EVENT(step, .kind = EVENT_LETTER, .seat = horse->seat, .position = feet, .points = letters);
}

static void step_shooter(Game *game, Controls controls, StepContext step)
{
    Horse *horse = horse_state(game);
    HalfCourt *court = &horse->court;
    const int seat = horse->seat;
    const bool leading = seat == horse->leader;
    if (leading)
        choose_called_shot(horse, controls);
    else
        controls = half_court_auto_walk(court, seat, horse->spot, controls);

    const bool in_place = leading || v3_distance(court->shooters[seat].player.position, horse->spot) < ON_THE_SPOT;
    const BallState *shot = half_court_step_shooter(
        court, &game->match, seat,
        (ShooterInput){.controls = controls, .may_shoot = in_place, .banks = horse->called_shot == CALLED_SHOT_BANK},
        step);
    if (shot) {
        if (leading) horse->spot = shot->attempt.spot;
        match_enter(&game->match, PHASE_PLAY);
    } else if (match_turn_timed_out(&game->match, seat)) {
        half_court_drop_ball(court, seat);
        finish_shot(game, false, step);
    } else if (!half_court_has_ball(court, seat)) {
        half_court_pass(court, seat, LAUNCHER_MUZZLE, step);
    }
}

static void judge(Game *game, int ball, ShotResult result, StepContext step)
{
    Horse *horse = horse_state(game);
    const Attempt *attempt = &horse->court.states[ball].attempt;
    const bool as_called = horse->called_shot == CALLED_SHOT_ANY ||
                           (horse->called_shot == CALLED_SHOT_BANK ? attempt->banked : !attempt->touched);
    if (result == SHOT_RESULT_MADE) {
        const Vec3 position = horse->court.balls[ball].body.position;
        tally_basket(&horse->court.tallies[horse->seat], attempt_points_by_line(attempt));
        attempt_score(attempt, &game->match, horse->seat, ball, position, attempt_points_by_line(attempt), step);
        if (!as_called) match_call(&game->match, horse->seat, CALL_NOT_AS_CALLED, 0, position);
    }
    finish_shot(game, result == SHOT_RESULT_MADE && as_called, step_at_end(step));
}

static void next_shot(Game *game, StepContext step)
{
    Match *match = &game->match;
    Horse *horse = horse_state(game);
    if (next_standing(game, horse->leader) == horse->leader) {
        int letters_left[MAX_SEATS];
        for (int seat = 0; seat < MAX_SEATS; seat++)
            letters_left[seat] = HORSE_LETTERS - horse->letters[seat];
        match_finish(match, letters_left, step);
        return;
    }

    const bool was_set = horse->seat != horse->leader || horse->succeeded;
    horse->seat = next_standing(game, horse->seat);
    if (!was_set || horse->seat == horse->leader) {
        horse->seat = horse->leader = horse->someone_failed ? horse->leader : next_standing(game, horse->leader);
        horse->someone_failed = false;
        horse->called_shot = CALLED_SHOT_ANY;
    }
    match_enter(match, PHASE_SERVE);
}

/* With nobody there to shoot, the lead would go round for ever. */
static bool nobody_has_shot(const Game *game)
{
    const Setup *setup = &game->match.setup;
    for (int seat = 0; seat < setup->seat_count; seat++)
        if (!setup->seats[seat].human || horse_state(game)->court.tallies[seat].tried > 0) return false;
    return horse_state(game)->seat == setup->seat_count - 1;
}

void horse_step(Game *game, const Controls controls[], StepContext step)
{
    Match *match = &game->match;
    Horse *horse = horse_state(game);
    HalfCourt *court = &horse->court;
    const int seats = match->setup.seat_count;
    for (int seat = 0; seat < seats; seat++) {
        const bool stays = seat == horse->seat || match->phase == PHASE_OVER;
        const Vec3 place = stays ? court->shooters[seat].player.position : half_court_waiting_place(seat, seats);
        if (seat == horse->seat && match->phase == PHASE_SERVE)
            step_shooter(game, controls[seat], step);
        else
            half_court_step_shooter(court, match, seat,
                                    (ShooterInput){.controls = half_court_auto_walk(court, seat, place, (Controls){0})},
                                    step);
    }

    ShotResult results[MAX_BALLS];
    half_court_step_balls(court, seats, results, step);
    for (int ball = 0; ball < MAX_BALLS; ball++)
        if (results[ball] != SHOT_RESULT_FLYING) judge(game, ball, results[ball], step);

    if (match->phase != PHASE_BREAK || match->phase_ticks < BREAK_TICKS) return;
    if (nobody_has_shot(game))
        match_finish(match, match->score, step_at_end(step));
    else
        next_shot(game, step_at_end(step));
}

void horse_draw(const Game *game, Frame *frame)
{
    const Horse *horse = horse_state(game);
    half_court_draw(&horse->court, &game->match, frame);
    for (int seat = 0; seat < frame->seat_count; seat++)
        shootout_frame(frame)->letters[seat] = horse->letters[seat];
    if (frame->phase == PHASE_OVER) return;

    frame->turn = horse->seat;
    shootout_frame(frame)->called_shot = horse->called_shot;
    shootout_frame(frame)->matching = horse->seat != horse->leader;
    if (shootout_frame(frame)->matching && frame->phase == PHASE_SERVE)
        ADD_MARKER(frame, .kind = MARKER_STAND, .seat = horse->seat, .position = horse->spot, .radius = 0.6,
                   .remaining = 0.3);
}

void horse_hash(Hash *hash, const Game *game)
{
    const Horse *horse = horse_state(game);
    half_court_hash(hash, &horse->court);
    for (int seat = 0; seat < MAX_SEATS; seat++)
        hash_int(hash, horse->letters[seat]);
    HASH_NUMBERS(hash, horse->leader, horse->seat, horse->called_shot, horse->succeeded, horse->someone_failed);
    hash_vec3(hash, horse->spot);
}
