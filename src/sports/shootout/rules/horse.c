#include "engine/match/game.h"

#include "sports/shootout/rules/bank.h"

static const int BREAK_TICKS = TICKS(1.3);
static const double ON_THE_SPOT = 0.1; /* m */

static Vec3 starting_place(int seat, int seats)
{
    return seat == 0 ? v3(7.5, 0, 0) : gym_waiting_place(seat, seats);
}

void horse_start(Game *game)
{
    gym_start(&game->horse.gym, game->match.setup.seat_count, starting_place);
    match_enter(&game->match, PHASE_SERVE);
}

static int next_standing(const Game *game, int after)
{
    int seat = after;
    do
        seat = (seat + 1) % game->match.setup.seat_count;
    while (game->horse.letters[seat] == HORSE_LETTERS);
    return seat;
}

/* A bank can be called only from where there is one, and lapses if the leader moves away. */
static void hear_dare(Horse *horse, Controls controls)
{
    const Shooter *shooter = &horse->gym.shooters[horse->seat];
    if (shooter->stance == STANCE_RISING) return;
    const bool called = controls.pressed & BUTTON_B;
    if (called) horse->dare = (horse->dare + 1) % DARE_COUNT;
    if (horse->dare == DARE_BANK && !bank_is_open(shooter->player.position))
        horse->dare = called ? DARE_SWISH : DARE_ANY;
}

static void settle(Game *game, bool succeeded, Moment moment)
{
    Horse *horse = &game->horse;
    horse->succeeded = succeeded;
    match_enter(&game->match, PHASE_BREAK);
    if (succeeded || horse->seat == horse->leader) return;

    horse->someone_failed = true;
    const int letters = ++horse->letters[horse->seat];
    const Vec3 feet = horse->gym.shooters[horse->seat].player.position;
    match_call(&game->match, horse->seat, CALL_LETTER, letters, feet);
    moment_report(moment, (Event){EVENT_LETTER, .seat = horse->seat, .position = feet, .points = letters});
}

static void step_shooter(Game *game, Controls controls, Moment moment)
{
    Horse *horse = &game->horse;
    Gym *gym = &horse->gym;
    const int seat = horse->seat;
    const bool leading = seat == horse->leader;
    if (leading)
        hear_dare(horse, controls);
    else
        controls = gym_lead_to(gym, seat, horse->spot, controls);

    const bool in_place = leading || v3_distance(gym->shooters[seat].player.position, horse->spot) < ON_THE_SPOT;
    const Trip *shot =
        gym_step_shooter(gym, &game->match, seat, (Licence){controls, in_place, horse->dare == DARE_BANK}, moment);
    if (shot) {
        if (leading) horse->spot = shot->attempt.spot;
        match_enter(&game->match, PHASE_PLAY);
    } else if (match_turn_has_lapsed(&game->match, seat)) {
        gym_drop_ball(gym, seat);
        settle(game, false, moment);
    } else if (!gym_has_ball(gym, seat)) {
        gym_pass(gym, seat, LAUNCHER_MUZZLE, moment);
    }
}

static void judge(Game *game, int ball, Fate fate, Moment moment)
{
    Horse *horse = &game->horse;
    const Attempt *attempt = &horse->gym.trips[ball].attempt;
    const bool as_called = horse->dare == DARE_ANY || (horse->dare == DARE_BANK ? attempt->banked : !attempt->touched);
    if (fate == FATE_MADE) {
        const Vec3 position = horse->gym.balls[ball].body.position;
        tally_basket(&horse->gym.tallies[horse->seat], attempt_points_by_line(attempt));
        attempt_score(attempt, &game->match, horse->seat, ball, position, attempt_points_by_line(attempt), moment);
        if (!as_called) match_call(&game->match, horse->seat, CALL_NOT_AS_CALLED, 0, position);
    }
    settle(game, fate == FATE_MADE && as_called, moment_at_end(moment));
}

static void next_shot(Game *game, Moment moment)
{
    Match *match = &game->match;
    Horse *horse = &game->horse;
    if (next_standing(game, horse->leader) == horse->leader) {
        int letters_left[MAX_SEATS];
        for (int seat = 0; seat < MAX_SEATS; seat++)
            letters_left[seat] = HORSE_LETTERS - horse->letters[seat];
        match_finish(match, letters_left, moment);
        return;
    }

    const bool was_set = horse->seat != horse->leader || horse->succeeded;
    horse->seat = next_standing(game, horse->seat);
    if (!was_set || horse->seat == horse->leader) {
        horse->seat = horse->leader = horse->someone_failed ? horse->leader : next_standing(game, horse->leader);
        horse->someone_failed = false;
        horse->dare = DARE_ANY;
    }
    match_enter(match, PHASE_SERVE);
}

/* With nobody there to shoot, the lead would go round for ever. */
static bool is_deserted(const Game *game)
{
    const Setup *setup = &game->match.setup;
    for (int seat = 0; seat < setup->seat_count; seat++)
        if (!setup->seats[seat].human || game->horse.gym.tallies[seat].tried > 0) return false;
    return game->horse.seat == setup->seat_count - 1;
}

void horse_step(Game *game, const Controls controls[], Moment moment)
{
    Match *match = &game->match;
    Horse *horse = &game->horse;
    Gym *gym = &horse->gym;
    const int seats = match->setup.seat_count;
    for (int seat = 0; seat < seats; seat++) {
        const bool stays = seat == horse->seat || match->phase == PHASE_OVER;
        const Vec3 place = stays ? gym->shooters[seat].player.position : gym_waiting_place(seat, seats);
        if (seat == horse->seat && match->phase == PHASE_SERVE)
            step_shooter(game, controls[seat], moment);
        else
            gym_step_shooter(gym, match, seat, (Licence){.controls = gym_lead_to(gym, seat, place, (Controls){0})},
                             moment);
    }

    Fate fates[MAX_BALLS];
    gym_step_balls(gym, seats, fates, moment);
    for (int ball = 0; ball < MAX_BALLS; ball++)
        if (fates[ball] != FATE_FLYING) judge(game, ball, fates[ball], moment);

    if (match->phase != PHASE_BREAK || match->phase_ticks < BREAK_TICKS) return;
    if (is_deserted(game))
        match_finish(match, match->score, moment_at_end(moment));
    else
        next_shot(game, moment_at_end(moment));
}

void horse_draw(const Game *game, Frame *frame)
{
    const Horse *horse = &game->horse;
    gym_draw(&horse->gym, &game->match, frame);
    for (int seat = 0; seat < frame->seat_count; seat++)
        frame->seats[seat].letters = horse->letters[seat];
    if (frame->phase == PHASE_OVER) return;

    frame->turn = horse->seat;
    frame->shootout.dare = horse->dare;
    frame->shootout.matching = horse->seat != horse->leader;
    if (frame->shootout.matching && frame->phase == PHASE_SERVE)
        frame_add_marker(frame, (Marker){MARKER_STAND, horse->seat, horse->spot, 0.6, .remaining = 0.3});
}

void horse_hash(Hash *hash, const Game *game)
{
    const Horse *horse = &game->horse;
    gym_hash(hash, &horse->gym);
    for (int seat = 0; seat < MAX_SEATS; seat++)
        hash_int(hash, horse->letters[seat]);
    HASH_NUMBERS(hash, horse->leader, horse->seat, horse->dare, horse->succeeded, horse->someone_failed);
    hash_vec3(hash, horse->spot);
}
