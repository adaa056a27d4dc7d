#include "engine/match/game.h"

#include "engine/match/signature.h"
#include "engine/match/sport.h"

#include <string.h>

void game_start(Game *game, const Setup *setup)
{
    const Rules *rules = game_rules(setup->game);
    assert(setup->seat_count >= rules->min_seats && setup->seat_count <= rules->max_seats);
    assert(setup->ball_count >= 1 && setup->ball_count <= rules->max_balls);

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
    signatures_tick(match);
    game_rules(match->setup.game)->step(game, controls, (StepContext){match->tick, events});
    match->tick++;
}

void game_draw(const Game *game, Frame *frame)
{
    const Rules *rules = game_rules(game->match.setup.game);
    *frame = (Frame){0};
    match_draw(&game->match, frame);
    rules->draw(game, frame);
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
