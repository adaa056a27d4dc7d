#include "sports/shootout/rules/horse.h"

#include "engine/match/signature.h"

static const int BREAK_TICKS = TICKS(1.1), BOT_TIMEOUT = TICKS(15);
static const double ON_THE_SPOT = 0.1, IN_THE_WAY = 1.5;                        /* m */
static const double SHOT_EARNS = 0.06, BASKET_EARNS = 0.17, TRICK_EARNS = 0.25; /* shares of a signature meter */
enum { RAPID_FIRE_TRIES = 3, THUNDER_STAKE = 2 };

/* When nobody can set a shot in this many turns, the letters decide. */
enum { MAX_FAILED_SETS = 24 };

static void set_letters(Game *game, int seat, int letters)
{
    horse_state(game)->letters[seat] = letters;
    if (game->match.setup.time_limit > 0) game->match.score[seat] = HORSE_LETTERS - letters;
}

void horse_start(Game *game)
{
    Horse *horse = horse_state(game);
    const Setup *setup = &game->match.setup;
    for (int seat = 0; seat < setup->seat_count; seat++)
        set_letters(game, seat, min_int(setup->start_scores[seat], HORSE_LETTERS - 1));
    if (setup->challenge == SHOOTOUT_PLAIN)
        horse->seat = horse->leader = random_below(&game->match.random, setup->seat_count);
    if (setup->challenge == HORSE_BANK_RUN) horse->called_shot = SHOT_BANK;
    Vec3 places[MAX_SEATS] = {{7.5, 0, 0}};
    for (int place = 1; place < MAX_SEATS; place++)
        places[place] = half_court_waiting_place(place);
    half_court_start(&horse->court, &game->match, horse->leader, places);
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

CallBar horse_call_bar(const Horse *horse, ShotKind call, Vec3 spot)
{
    const UsedSpots *used = &horse->used[call];
    for (int i = 0; i < min_int(used->count, MAX_USED_SPOTS); i++)
        if (v3_distance(spot, used->spots[i]) < USED_RADIUS) return BAR_ALREADY_MADE;
    return shot_is_possible(call, spot) ? BAR_NONE : BAR_OUT_OF_RANGE;
}

static void take_letters(Game *game, StepContext step)
{
    Horse *horse = horse_state(game);
    const int letters = min_int(horse->letters[horse->seat] + horse->stake, HORSE_LETTERS);
    const Vec3 feet = horse->court.shooters[horse->seat].player.position;
    set_letters(game, horse->seat, letters);
    horse->someone_failed = true;
    match_call(&game->match, horse->seat, CALL_LETTER, letters, feet);
    ADD_EVENT(step, .kind = EVENT_LETTER, .seat = horse->seat, .position = feet, .points = letters);
}

/* Each trick counts the first time that it is made. A run of banks ends at a miss, and bars only its last place. */
static void count_challenge(Game *game, bool succeeded, StepContext step)
{
    Horse *horse = horse_state(game);
    UsedSpots *used = &horse->used[horse->called_shot];
    if (game->match.setup.challenge == HORSE_BANK_RUN) {
        used->count = 0;
        if (!succeeded) game->match.count = 0;
    }
    if (succeeded && horse->called_shot != SHOT_JUMP && used->count == 0) match_count(&game->match, horse->seat, step);
}

static void finish_turn(Game *game, bool succeeded, StepContext step)
{
    Horse *horse = horse_state(game);
    if (game->match.setup.challenge != SHOOTOUT_PLAIN) count_challenge(game, succeeded, step);
    if (horse->seat == horse->leader) {
        UsedSpots *used = &horse->used[horse->called_shot];
        if (succeeded) used->spots[used->count++ % MAX_USED_SPOTS] = horse->spot;
        horse->failed_sets = succeeded ? 0 : horse->failed_sets + 1;
        horse->stake = signature_is_armed(&game->match, horse->seat, TRAIT_POWER) ? THUNDER_STAKE : 1;
    } else if (!succeeded) {
        take_letters(game, step);
    }
    horse->succeeded = succeeded;
    horse->tries = 0;
    signature_end(&game->match, horse->seat);
    match_enter(&game->match, PHASE_BREAK);
}

static void step_shooter(Game *game, Controls controls, StepContext step)
{
    Match *match = &game->match;
    Horse *horse = horse_state(game);
    HalfCourt *court = &horse->court;
    const int seat = horse->seat;
    const Shooter *shooter = &court->shooters[seat];
    const bool leading = seat == horse->leader, rising = shooter->stance == STANCE_RISING;
    if (leading && !rising && (controls.pressed & BUTTON_B) && match->setup.challenge != HORSE_BANK_RUN) {
        horse->called_shot = (horse->called_shot + 1) % CALLED_SHOT_COUNT;
        ADD_EVENT(step, .kind = EVENT_SHOT_CALLED, .seat = seat, .ball = NO_BALL, .variant = (int)horse->called_shot);
    }
    if (!leading && !rising) controls = half_court_auto_walk(court, match, seat, horse->spot, controls);

    const Vec3 feet = shooter->player.position;
    const bool in_place = leading ? horse_call_bar(horse, horse->called_shot, feet) == BAR_NONE
                                  : v3_distance(feet, horse->spot) < ON_THE_SPOT;
    const ShooterInput input = {controls, .may_shoot = rising || in_place, .called = horse->called_shot};
    const BallState *shot = half_court_step_shooter(court, match, seat, input, step);
    if (shot) {
        if (leading) horse->spot = shot->attempt.spot;
        match_enter(match, PHASE_PLAY);
    } else if (match_turn_timed_out(match, seat) ||
               (!match->setup.seats[seat].human && match->phase_ticks >= BOT_TIMEOUT)) {
        finish_turn(game, false, step);
    } else if (!half_court_has_ball(court, seat)) {
        half_court_pass(court, seat, LAUNCHER_MUZZLE, step);
    }
}

static int fewest_letters(const Game *game)
{
    int fewest = HORSE_LETTERS;
    for (int seat = 0; seat < game->match.setup.seat_count; seat++)
        fewest = min_int(fewest, horse_state(game)->letters[seat]);
    return fewest;
}

static void judge(Game *game, int ball, bool made, StepContext step)
{
    Match *match = &game->match;
    Horse *horse = horse_state(game);
    const int seat = horse->seat;
    const Attempt *attempt = &horse->court.states[ball].attempt;
    const ShotKind call = horse->called_shot;
    const bool as_called = call == SHOT_BANK ? attempt->banked : call != SHOT_SWISH || !attempt->touched;
    const bool succeeded = made && as_called;
    if (made) {
        tally_basket(&horse->court.tallies[seat], true);
        const int points = attempt_points_by_line(attempt);
        if (match->setup.time_limit > 0) match->score[seat] -= points; /* so that it stays the letters left */
        half_court_score(game, ball, points, step);
        if (!as_called) match_call(match, seat, CALL_NOT_AS_CALLED, 0, horse->court.balls[ball].body.position);
    }
    const double earned = !succeeded ? SHOT_EARNS : call == SHOT_JUMP ? BASKET_EARNS : TRICK_EARNS;
    signature_earn(match, seat, earned, (horse->letters[seat] - fewest_letters(game)) / (HORSE_LETTERS - 1.0), step);
    if (!succeeded && signature_is_armed(match, seat, TRAIT_SPEED) && ++horse->tries < RAPID_FIRE_TRIES)
        match_enter(match, PHASE_SERVE);
    else
        finish_turn(game, succeeded, step_at_end(step));
}

static void next_shot(Game *game, StepContext step)
{
    Match *match = &game->match;
    Horse *horse = horse_state(game);
    if (match->setup.challenge != SHOOTOUT_PLAIN && horse->failed_sets < MAX_FAILED_SETS) {
        horse->seat = horse->leader = (horse->leader + 1) % max_int(match->setup.objective.players, 1);
        match_enter(match, PHASE_SERVE);
        return;
    }
    if (next_standing(game, horse->leader) == horse->leader || horse->failed_sets == MAX_FAILED_SETS) {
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
        horse->called_shot = SHOT_JUMP;
    }
    match_enter(match, PHASE_SERVE);
}

/* Where a seat stands while it is not shooting. */
static Vec3 resting_place(const Game *game, int seat)
{
    const Horse *horse = horse_state(game);
    if (seat == horse->seat || game->match.phase == PHASE_OVER) return horse->court.shooters[seat].player.position;
    const Vec3 place = half_court_waiting_place(seat);
    return v3_distance(place, horse->spot) < IN_THE_WAY ? v3_add_scaled(place, V3_X, -2 * IN_THE_WAY) : place;
}

void horse_step(Game *game, const Controls controls[], StepContext step)
{
    Match *match = &game->match;
    Horse *horse = horse_state(game);
    for (int seat = 0; seat < match->setup.seat_count; seat++) {
        if (seat == horse->seat && match->phase == PHASE_SERVE)
            step_shooter(game, controls[seat], step);
        else
            half_court_stand_aside(&horse->court, match, seat, resting_place(game, seat), step);
    }
    half_court_finish_tick(game, judge, step);
    if (match->phase == PHASE_BREAK && match->phase_ticks >= BREAK_TICKS) next_shot(game, step_at_end(step));
}

/* The mark to aim at is about where the ball meets the board, on its way to the ring's mirror image. */
static void draw_bank_aim(const Shooter *shooter, int seat, Frame *frame)
{
    const Vec3 feet = shooter->player.position;
    const double image = 2 * BOARD_X - RIM_X;
    const Vec3 mark = v3(BOARD_X - 0.02, RIM_TOP + 0.42, feet.z * (image - BOARD_X) / (image - feet.x));
    ADD_MARKER(frame, .kind = MARKER_BANK_AIM, .seat = seat, .position = mark, .radius = 0.24);
    if (shooter->stance == STANCE_RISING)
        ADD_MARKER(frame, .kind = MARKER_BANK_AIM, .seat = seat, .variant = 1, .radius = 0.13,
                   .position = v3_add_scaled(mark, V3_Z, shooter->jump.off_aim));
}

void horse_draw(const Game *game, Frame *frame)
{
    const Horse *horse = horse_state(game);
    const Shooter *shooter = &horse->court.shooters[horse->seat];
    ShootoutFrame *view = shootout_frame(frame);
    half_court_draw(&horse->court, &game->match, frame);
    for (int seat = 0; seat < frame->seat_count; seat++)
        view->letters[seat] = horse->letters[seat];
    if (frame->phase == PHASE_OVER) return;

    frame->turn = horse->seat;
    view->called_shot = horse->called_shot;
    view->matching = horse->seat != horse->leader;
    view->stake = horse->stake;
    if (frame->phase != PHASE_SERVE) return;
    if (horse->called_shot == SHOT_BANK) draw_bank_aim(shooter, horse->seat, frame);
    if (view->matching) {
        ADD_MARKER(frame, .kind = MARKER_STAND, .seat = horse->seat, .position = horse->spot, .radius = 0.6,
                   .remaining = 0.3);
        return;
    }
    if (shooter->stance == STANCE_FREE) view->bar = horse_call_bar(horse, horse->called_shot, shooter->player.position);
    const UsedSpots *used = &horse->used[horse->called_shot];
    for (int i = 0; i < min_int(used->count, MAX_USED_SPOTS); i++)
        ADD_MARKER(frame, .kind = MARKER_USED_SPOT, .seat = NO_SEAT, .position = used->spots[i], .radius = USED_RADIUS);
}

void horse_hash(Hash *hash, const Game *game)
{
    const Horse *horse = horse_state(game);
    half_court_hash(hash, &horse->court);
    for (int seat = 0; seat < MAX_SEATS; seat++)
        hash_int(hash, horse->letters[seat]);
    for (const UsedSpots *used = horse->used; used < horse->used + CALLED_SHOT_COUNT; used++) {
        hash_vec3s(hash, used->spots, MAX_USED_SPOTS);
        hash_int(hash, used->count);
    }
    HASH_NUMBERS(hash, horse->leader, horse->seat, horse->called_shot, horse->stake, horse->tries, horse->failed_sets,
                 horse->succeeded, horse->someone_failed);
    hash_vec3(hash, horse->spot);
}
