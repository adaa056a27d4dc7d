#include "balance/balance.h"
#include "sports/squash/rules/tactics.h"

#define GAMES (GAME_BIT(GAME_SQUASH_MATCH) | GAME_BIT(GAME_DOUBLES))

static const Vec3 FORWARD = {0, 0, -1};

/* Runs to every ball with no delay or error, back to the T after it, and always plays the same stroke. It dives, and
 * spends its signature as soon as it can. */
static Input track(const Bot *bot, const Game *game, uint8_t button, Vec3 aim, bool holds)
{
    const Squash *squash = squash_state(game);
    const Striker *self = &squash->strikers[bot->seat];
    const Runner runner = striker_runner(self);
    const bool my_turn = squash_turn(game) == bot->seat;
    const uint8_t fresh = (uint8_t)~game->match.held[bot->seat];
    if (game->match.phase != PHASE_PLAY) return input_moving(V3_ZERO, my_turn ? BUTTON_A & fresh : 0);

    const Vec3 t = footwork_nearest_t(v3(bot->seat % 2 ? 1 : -1, 0, 0), self->half_x);
    const Vec3 run = player_wish_to_reach(runner.player, runner.limits, my_turn ? squash->marker.stand : t);
    if (!my_turn) return input_moving(run, 0);
    const uint8_t stroke = self->must_dive || !self->backswing.button ? button & fresh : holds ? button : 0;
    return input_moving(self->stepping_in ? aim : run, stroke | (BUTTON_D & fresh));
}

static Vec3 away(const Bot *bot, const Game *game)
{
    if (game->match.phase != PHASE_PLAY) return V3_ZERO;
    return v3(-sign_of(tactics_nearest_opponent(game, bot->seat, V3_ZERO)->player.position.x), 0, 0);
}

static Input always_drive(Bot *bot, const Game *game)
{
    return track(bot, game, BUTTON_A, V3_ZERO, false);
}

static Input always_hold(Bot *bot, const Game *game)
{
    return track(bot, game, BUTTON_A, away(bot, game), true);
}

static Input always_switch(Bot *bot, const Game *game)
{
    const Squash *squash = squash_state(game);
    const int to_contact = squash->strikers[bot->seat].intercept.tick - squash_ticks_in_flight(game);
    const double side = squash->strokes / 2 % 2 ? 1 : -1;
    return track(bot, game, BUTTON_A, v3(to_contact > SWITCH_TICKS / 2 ? -side : side, 0, 0), false);
}

static Input always_kill(Bot *bot, const Game *game)
{
    return track(bot, game, BUTTON_A, v3_add(away(bot, game), FORWARD), false);
}

static Input always_boast(Bot *bot, const Game *game)
{
    return track(bot, game, BUTTON_A, V3_Z, false);
}

static Input always_drop(Bot *bot, const Game *game)
{
    return track(bot, game, BUTTON_B, away(bot, game), true);
}

static Input always_lob(Bot *bot, const Game *game)
{
    return track(bot, game, BUTTON_C, away(bot, game), false);
}

static void observe_rally(Samples *samples, const Game *game, const Events *events)
{
    for (int i = 0; i < events->count; i++)
        if (events->items[i].kind == EVENT_POINT && samples->count < MAX_SAMPLES)
            samples->values[samples->count++] = squash_state(game)->strokes;
}

static const Trick TRICKS[] = {
    {.name = "track and drive", .games = GAMES, .think = always_drive},
    {.name = "track and hold", .games = GAMES, .think = always_hold},
    {.name = "track and switch", .games = GAMES, .think = always_switch},
    {.name = "track and kill", .games = GAMES, .think = always_kill},
    {.name = "track and boast", .games = GAMES, .think = always_boast},
    {.name = "track and drop", .games = GAMES, .think = always_drop},
    {.name = "track and lob", .games = GAMES, .think = always_lob},
    {0},
};

static const Figure FIGURES[] = {
    {.name = "strokes in a rally", .games = GAMES, .level = LEVEL_HARD, .low = 8, .high = 16, .observe = observe_rally},
    {0},
};

const SportBalance SQUASH_BALANCE = {.tricks = TRICKS, .figures = FIGURES};
