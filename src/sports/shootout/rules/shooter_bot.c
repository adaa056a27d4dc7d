#include "sports/shootout/rules/shooter_bot.h"

#include "engine/match/signature.h"

Vec3 bot_random_spot(Random *random)
{
    const Vec3 heading = v3_heading(PI + random_between(random, -1.2, 1.2));
    const double distance = random_chance(random, 0.45) ? THREE_POINT_RADIUS + 0.5 : random_between(random, 2.8, 6);
    return v3_add_scaled(v3(RIM_X, 0, 0), heading, distance);
}

bool bot_takes_care(Bot *bot)
{
    return random_chance(&bot->random, sqrt(bot->skill.tactics));
}

Input bot_run_to(const Bot *bot, const Match *match, const Shooter *shooter, Vec3 spot)
{
    return bot_steer(bot, player_wish_to_reach(&shooter->player, shooter_limits(match, bot->seat), spot), 0);
}

Input bot_hold_shot(const Shooter *shooter, int late_by)
{
    const int release = max_int(shooter->jump.top_ticks + late_by, FAKE_HOLD_TICKS);
    return (Input){.buttons = shooter->stance_ticks + 1 < release ? BUTTON_A : 0};
}

bool bot_is_set(const Bot *bot, const Shooter *shooter)
{
    return shooter->stance == STANCE_FREE && shooter->ball != NO_BALL &&
           shooter->ball_ticks >= bot->skill.reaction_ticks && v3_length(shooter->player.velocity) < 1;
}

bool bot_has_signature(const Bot *bot, const Match *match)
{
    return signature_is_ready(match, bot->seat) && bot_may_use(bot, BUTTON_D);
}

Input bot_press(const Bot *bot, const Match *match, Button button)
{
    return (Input){.buttons = (uint8_t)(button & ~match->held[bot->seat])};
}

double bot_chance_within(double window, double mistiming)
{
    /* x / sqrt(x^2 + 1) follows the normal distribution closely enough to rank shots by. */
    const double half = 0.95 * window / 2;
    return half / sqrt(square(half) + square(mistiming));
}
