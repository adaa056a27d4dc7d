#include "engine/match/twist.h"

#include "engine/match/sport.h"

const Choice TWIST_NAMES[TWIST_COUNT + 1] = {
    [TWIST_NONE] = {"none", N_("None")},
    [TWIST_MOON] = {"moon", N_("Moon gravity")},
    [TWIST_GIANT_BALL] = {"giant_ball", N_("Giant ball")},
    [TWIST_MANY_BALLS] = {"many_balls", N_("Many balls")},
    [TWIST_BOUNCY] = {"bouncy", N_("Rubber ball")},
    [TWIST_ICE] = {"ice", N_("Ice")},
    [TWIST_TURBO] = {"turbo", N_("Turbo")},
    [TWIST_MOVING_TARGET] = {"moving_target", N_("Moving target")},
    [TWIST_LIGHTS_OUT] = {"lights_out", N_("Lights out")},
    [TWIST_FRENZY] = {"frenzy", N_("Frenzy")},
};

const char *const TWIST_ABOUTS[TWIST_COUNT] = {
    [TWIST_NONE] = N_("The game as it is"),
    [TWIST_MOON] = N_("Everything falls slowly"),
    [TWIST_GIANT_BALL] = N_("The ball is far larger"),
    [TWIST_MANY_BALLS] = N_("More balls are in play at once"),
    [TWIST_BOUNCY] = N_("The ball bounces wildly"),
    [TWIST_ICE] = N_("It is hard to start, and harder to stop"),
    [TWIST_TURBO] = N_("Everyone is much faster"),
    [TWIST_MOVING_TARGET] = N_("What you aim at will not keep still"),
    [TWIST_LIGHTS_OUT] = N_("Only the ball gives light"),
    [TWIST_FRENZY] = N_("Signature meters fill by themselves"),
};

bool game_has_twist(GameId game, Twist twist)
{
    const Rules *rules = game_rules(game);
    switch (twist) {
    case TWIST_NONE: return true;
    case TWIST_LIGHTS_OUT: return !rules->is_sandbox && !rules->ladder;
    case TWIST_FRENZY: return rules->has_athletes;
    default: return rules->twists & TWIST_BIT(twist);
    }
}

double twist_gravity_scale(Twist twist)
{
    return twist == TWIST_MOON ? 0.4 : 1;
}

double twist_speed_scale(Twist twist)
{
    return twist == TWIST_TURBO ? 1.45 : twist == TWIST_ICE ? 1.1 : 1;
}

double twist_grip_scale(Twist twist)
{
    return twist == TWIST_TURBO ? 1.8 : twist == TWIST_ICE ? 0.22 : 1;
}
