#include "engine/match/game.h"

#include "engine/match/signature.h"
#include "engine/match/sport.h"

#include <string.h>

void game_start(Game *game, const Setup *setup)
{
    const Rules *rules = game_rules(setup->game);
    assert(setup->seat_count >= rules->min_seats && setup->seat_count <= rules->max_seats);
    assert(setup->ball_count >= 1 && setup->ball_count <= rules->max_balls);
    assert(game_has_twist(setup->game, setup->twist));

    const Match match = {.setup = *setup, .random = random_seeded(setup->seed, 0), .winner = NO_SEAT};
    memset(game, 0, sizeof *game);
    game->match = match;
    rules->start(game);
}

void game_step(Game *game, const Input inputs[], Events *events)
{
    Match *match = &game->match;
    Controls controls[MAX_SEATS] = {{0}};
    for (int seat = 0; seat < match->setup.seat_count && match->phase != PHASE_OVER; seat++) {
        controls[seat] = input_controls(inputs[seat], match->held[seat]);
        match->held[seat] = inputs[seat].buttons;
    }

    events->count = 0;
    match->phase_ticks++;
    const Rules *rules = game_rules(match->setup.game);
    const StepContext step = {.tick = match->tick, .events = events};
    signatures_tick(match, step);
    rules->step(game, controls, step);
    if (match_check_limits(match, step_at_end(step)) && rules->on_time_up) rules->on_time_up(game);
    match->tick++;
}

void game_draw(const Game *game, Frame *frame)
{
    const Rules *rules = game_rules(game->match.setup.game);
    *frame = (Frame){0};
    match_draw(&game->match, frame);
    rules->draw(game, frame);
    frame->ranked &= frame->twist == TWIST_NONE && frame->objective.measure == MEASURE_NONE;
    for (BallView *ball = frame->balls; ball < frame->balls + MAX_BALLS; ball++)
        if (ball->seat != NO_SEAT) ball->kit = frame_kit(frame, ball->seat);
}

uint64_t game_hash(const Game *game)
{
    Hash hash = hash_start();
    match_hash(&hash, &game->match);
    game_rules(game->match.setup.game)->hash(&hash, game);
    return hash.value;
}
