#include "sports/shootout/rules/shooter_bot.h"

#include "engine/match/signature.h"

Vec3 bot_random_spot(Random *random)
{
    const double angle = random_between(random, -1.2, 1.2);
    const bool is_three = random_chance(random, 0.45);
    return half_court_spot(angle, is_three ? THREE_POINT_RADIUS + 0.5 : random_between(random, 2.8, 6));
}

bool bot_takes_care(Bot *bot)
{
    return random_chance(&bot->random, sqrt(bot->skill.tactics));
}

double bot_distance_to(const Bot *bot, const Game *game, Vec3 spot)
{
    return v3_distance(bot_self(bot, game)->player.position, spot);
}

Input bot_run_to(const Bot *bot, const Game *game, Vec3 spot)
{
    const RunLimits limits = shooter_limits(&game->match, bot->seat);
    return bot_steer(bot, player_wish_to_reach(&bot_self(bot, game)->player, limits, spot), 0);
}

Input bot_hold_shot(const Shooter *shooter, int late_by)
{
    const int release = max_int(shooter->jump.top_ticks + late_by, FAKE_HOLD_TICKS);
    return (Input){.buttons = shooter->stance_ticks + 1 < release ? BUTTON_A : 0};
}

bool bot_is_set(const Bot *bot, const Game *game)
{
    const Shooter *shooter = bot_self(bot, game);
    return shooter->stance == STANCE_FREE && shooter->ball != NO_BALL &&
           shooter->ball_ticks >= bot->skill.reaction_ticks && v3_length(shooter->player.velocity) < 1;
}

bool bot_has_signature(const Bot *bot, const Game *game)
{
    return signature_is_ready(&game->match, bot->seat) && bot_may_use(bot, BUTTON_D);
}

Input bot_press(const Bot *bot, const Game *game, Button button)
{
    return (Input){.buttons = (uint8_t)(button & ~game->match.held[bot->seat])};
}

double bot_chance_within(const Bot *bot, double window)
{
    /* x / sqrt(x^2 + 1) follows the normal distribution closely enough to rank shots by. */
    const double half = 0.95 * window / 2;
    return half / sqrt(square(half) + square(bot->skill.mistiming));
}
