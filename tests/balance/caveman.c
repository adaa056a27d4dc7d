/* Caveman's cheap tricks, each of which is one way to attack and one way to defend, and its count of dunks. */
#include "balance/balance.h"
#include "sports/caveman/rules/handling.h"

typedef Input Habit(const CavemanState *state, int seat, int tick);

static Input run_to(const CavemanState *state, int seat, Vec3 place, uint8_t buttons)
{
    const Vec3 way = v3_flat(v3_sub(place, state->cavemen[seat].player.position));
    return input_moving(v3_limit(v3_scale(way, 3), 1), buttons | BUTTON_D);
}

/* Runs straight at the hoop, and shoots from this far with perfect timing. */
static Input shoot_from(const CavemanState *state, int seat, double distance)
{
    const CavemanPlayer *self = &state->cavemen[seat];
    const Vec3 hoop = caveman_target_hoop(seat);
    const bool holds_a = self->move == MOVE_SHOOT
                             ? self->move_ticks < TOP_OF_JUMP
                             : self->move == MOVE_RUN && v3_floor_distance(self->player.position, hoop) < distance;
    return run_to(state, seat, hoop, holds_a ? BUTTON_A : 0);
}

static Input drive(const CavemanState *state, int seat, int tick)
{
    (void)tick;
    return shoot_from(state, seat, caveman_can_dunk(state, seat) ? 6 : 1.5);
}

/* It slows down first, for the best odds. */
static Input shoot_threes(const CavemanState *state, int seat, int tick)
{
    (void)tick;
    const Player *player = &state->cavemen[seat].player;
    const bool brakes = state->cavemen[seat].move == MOVE_RUN && v3_length(player->velocity) > 4 &&
                        v3_floor_distance(player->position, caveman_target_hoop(seat)) < THREE_POINT_RADIUS + 1;
    return brakes ? (Input){0} : shoot_from(state, seat, THREE_POINT_RADIUS + 0.8);
}

static Input pass_ahead(const CavemanState *state, int seat, int tick)
{
    const Vec3 hoop = caveman_target_hoop(seat);
    const double ahead = v3_distance(state->cavemen[seat].player.position, hoop) -
                         v3_distance(state->cavemen[mate_of(seat)].player.position, hoop);
    return ahead > 2 ? run_to(state, seat, hoop, tick % 2 ? BUTTON_B : 0) : drive(state, seat, tick);
}

static Input hound(const CavemanState *state, int seat, int tick, Button button)
{
    const Vec3 carrier = state->cavemen[state->holder].player.position;
    const bool is_near = v3_distance(carrier, state->cavemen[seat].player.position) < 1.3;
    return run_to(state, seat, carrier, is_near && tick % 2 ? (uint8_t)button : 0);
}

static Input swipe(const CavemanState *state, int seat, int tick)
{
    return hound(state, seat, tick, BUTTON_B);
}

static Input brawl(const CavemanState *state, int seat, int tick)
{
    Input input = hound(state, seat, tick, BUTTON_C);
    if (state->cavemen[seat].turbo < 2 * ATTACK_COST) input.buttons &= (uint8_t)~BUTTON_D;
    return input;
}

static Input camp(const CavemanState *state, int seat, int tick)
{
    (void)tick;
    return run_to(state, seat, v3_scale(caveman_target_hoop(seat), -0.92), 0);
}

/* Both chase a loose ball, and the one without it runs to the hoop. */
static Input play(const Bot *bot, const Game *game, Habit *attack, Habit *defence)
{
    const CavemanState *state = caveman_state(game);
    const int seat = bot->seat, tick = game->match.tick;
    if (state->holder == seat) return attack(state, seat, tick);
    if (state->holder == mate_of(seat)) return run_to(state, seat, caveman_target_hoop(seat), 0);
    if (state->holder != NO_SEAT) return defence(state, seat, tick);
    if (state->flight == FLIGHT_PASS && state->thrower == mate_of(seat))
        return run_to(state, seat, caveman_target_hoop(seat), 0);
    return caveman_may_take(state, seat) ? run_to(state, seat, state->ball.body.position, 0) : camp(state, seat, tick);
}

#define DEFINE_TRICK(attack, defence)                               \
    static Input attack##_and_##defence(Bot *bot, const Game *game) \
    {                                                               \
        return play(bot, game, attack, defence);                    \
    }

DEFINE_TRICK(drive, swipe)
DEFINE_TRICK(drive, brawl)
DEFINE_TRICK(shoot_threes, brawl)
DEFINE_TRICK(shoot_threes, swipe)
DEFINE_TRICK(shoot_threes, camp)
DEFINE_TRICK(pass_ahead, camp)

/* These defend and move as well as `hard` does, and always attack in the same way. */
static Input only_drive(Bot *bot, const Game *game)
{
    const Input input = bot_think(bot, game);
    return caveman_state(game)->holder == bot->seat ? drive(caveman_state(game), bot->seat, 0) : input;
}

static Input only_shoot_threes(Bot *bot, const Game *game)
{
    const Input input = bot_think(bot, game);
    return caveman_state(game)->holder == bot->seat ? shoot_threes(caveman_state(game), bot->seat, 0) : input;
}

#define MATCH GAME_BIT(GAME_CAVEMAN)

static const Trick TRICKS[] = {
    {.name = "drive, swipe", .games = MATCH, .think = drive_and_swipe},
    {.name = "drive, brawl", .games = MATCH, .think = drive_and_brawl},
    {.name = "threes, brawl", .games = MATCH, .think = shoot_threes_and_brawl},
    {.name = "threes, swipe", .games = MATCH, .think = shoot_threes_and_swipe},
    {.name = "threes, camp", .games = MATCH, .think = shoot_threes_and_camp},
    {.name = "long pass, camp", .games = MATCH, .think = pass_ahead_and_camp},
    {.name = "only drives", .games = MATCH, .think = only_drive},
    {.name = "only threes", .games = MATCH, .think = only_shoot_threes},
    {0},
};

static void count_dunks(Samples *samples, const Game *game, const Events *events)
{
    (void)game;
    samples->count = 1;
    for (int i = 0; i < events->count; i++)
        samples->values[0] += events->items[i].kind == EVENT_DUNK;
}

static const Figure FIGURES[] = {
    {.name = "dunks", .games = MATCH, .level = LEVEL_HUMAN, .low = 6, .high = 16, .observe = count_dunks},
    {0},
};

const SportBalance CAVEMAN_BALANCE = {.tricks = TRICKS, .figures = FIGURES};
