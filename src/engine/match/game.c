#include "engine/match/game.h"

#include <assert.h>
#include <string.h>

#define FUNCTIONS(game, state) game##_start, game##_step, game##_draw, state##_hash

const Rules *game_rules(GameId kind)
{
    /* After the name come the fewest and most seats, and the most balls. */
    static const Rules TABLE[GAME_COUNT] = {
        [GAME_ARCADE] = {MODE_SHOOTOUT, "arcade", 1, 4, 1, ENDS_ANYWAY, FUNCTIONS(arcade, arcade)},
        [GAME_CONTEST] = {MODE_SHOOTOUT, "contest", 1, 4, 1, ENDS_ANYWAY, FUNCTIONS(contest, contest)},
        [GAME_HORSE] = {MODE_SHOOTOUT, "horse", 2, 4, 1, ENDS_WITH_ONE_LEFT, FUNCTIONS(horse, horse)},
        [GAME_CLASSIC] = {MODE_SHOOTOUT, "classic", 1, 4, 1, ENDS_WITH_NONE_LEFT, FUNCTIONS(classic, classic)},
        [GAME_PRACTICE] = {MODE_SHOOTOUT, "practice", 1, 1, 1, ENDS_NEVER, FUNCTIONS(practice, practice)},
        [GAME_SQUASH_MATCH] = {MODE_SQUASH, "match", 2, 4, 1, ENDS_WITH_ONE_LEFT, FUNCTIONS(singles, singles)},
        [GAME_OPEN] = {MODE_SQUASH, "open", 1, 4, MAX_BALLS, ENDS_NEVER, FUNCTIONS(open, open)},
        [GAME_VERSUS] = {MODE_PONG, "versus", 2, 4, MAX_BALLS, ENDS_WITH_ONE_LEFT, FUNCTIONS(versus, table)},
        [GAME_WALL] = {MODE_PONG, "wall", 1, 1, 1, ENDS_WITH_NONE_LEFT, FUNCTIONS(wall, table)},
        [GAME_TUNNEL] = {MODE_PONG, "tunnel", 2, 2, 1, ENDS_WITH_ONE_LEFT, FUNCTIONS(tunnel, tunnel)},
        [GAME_CAVEMAN] = {MODE_CAVEMAN, "match", 4, 4, 1, ENDS_ANYWAY, FUNCTIONS(state, state)},
        [GAME_LADDER] = {MODE_CAVEMAN, "ladder", 4, 4, 1, ENDS_ANYWAY, FUNCTIONS(state, state)},
    };
    return &TABLE[kind];
}

Ending game_ending(const Setup *setup)
{
    if (setup->game == GAME_OPEN && setup->open.seconds > 0) return ENDS_ANYWAY;
    return setup->game == GAME_WALL && setup->wall_practice ? ENDS_NEVER : game_rules(setup->game)->ending;
}

const char *game_mode_name(Mode mode)
{
    static const char *const NAMES[MODE_COUNT] = {"shootout", "squash", "pong", "caveman"};
    return NAMES[mode];
}

GameId game_default_for(Mode mode)
{
    GameId kind = 0;
    while (game_rules(kind)->mode != mode)
        kind++;
    return kind;
}

int game_count_in(Mode mode)
{
    int count = 0;
    for (GameId kind = 0; kind < GAME_COUNT; kind++)
        count += game_rules(kind)->mode == mode;
    return count;
}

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
    game_rules(match->setup.game)->step(game, controls, (StepContext){match->tick, events});
    match->tick++;
}

void game_draw(const Game *game, Frame *frame)
{
    const Rules *rules = game_rules(game->match.setup.game);
    *frame = (Frame){.mode = rules->mode};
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
