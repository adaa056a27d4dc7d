/* How a bot plays the Tour's challenges: as a player, it goes for what is counted; otherwise it sets that up. */
#include "sports/caveman/rules/bot.h"

static const Vec3 OWN_HOOP = {-RIM_X, 0, 0}; /* the players' */
static const double RIM_STAND_OFF = 0.8;     /* m */

static void stand(const BotContext *context)
{
    context->memory->goal = context->here;
    context->memory->goal_velocity = V3_ZERO;
    context->memory->sprints = false;
}

static void run_at_hoop(const BotContext *context, bool sprints)
{
    stand(context);
    context->memory->goal = v3(context->hoop.x - sign_of(context->hoop.x) * RIM_STAND_OFF, 0, 0);
    context->memory->sprints = sprints;
}

static bool can_play_ball(const BotContext *context)
{
    return context->state->holder == context->seat && context->self->move == MOVE_RUN &&
           context->state->over_ticks == 0;
}

/* Whether its cue has come, which is at another moment of each play. */
static bool has_waited(const BotContext *context, double seconds)
{
    return context->state->play_ticks > TICKS(seconds + 0.2 * (context->state->plays * 3 % 5));
}

/* The nearest prop of a kind that is not moving away, or NULL. */
static const Prop *nearest_prop(const BotContext *context, PropKind kind)
{
    const Prop *nearest = NULL;
    for (const Prop *prop = context->state->props; prop < context->state->props + MAX_PROPS; prop++)
        if (prop->kind == kind && v3_dot(v3_sub(context->here, prop->position), prop->velocity) >= 0 &&
            (!nearest || v3_distance(prop->position, context->here) < v3_distance(nearest->position, context->here)))
            nearest = prop;
    return nearest;
}

static void chase_and_press(const BotContext *context, int victim, Button button, double reach)
{
    const CavemanPlayer *other = &context->state->cavemen[victim];
    bot_head_for(context, other->player.position, other->player.velocity);
    if (other->immune_ticks == 0 && v3_distance(other->player.position, context->here) < reach)
        context->memory->tap = (uint8_t)button;
}

/* Between the opponent and the hoop, this far from them. */
static void guard(const BotContext *context, double gap)
{
    const Vec3 there = caveman_position(context->state, 2), way = v3_sub(OWN_HOOP, there);
    bot_head_for(context, v3_add(there, v3_limit(way, gap)), V3_ZERO);
}

static void time_jump(const BotContext *context)
{
    const Prop *boulder = nearest_prop(context, PROP_MISSILE);
    if (!boulder || context->memory->jump_in > 0 || context->self->move != MOVE_RUN) return;
    const double error = random_spread(context->random, context->skill.misjudgement);
    const double seconds = (v3_floor_distance(boulder->position, context->here) + error) / v3_length(boulder->velocity);
    context->memory->jump_in =
        max_int(TICKS(seconds) - caveman_top_of_jump(context->self) + bot_mistime(context->bot), 1);
}

/* A good bot slows down first, and does not jump with a rock about to land on it. */
static void shoot_from_hot_spot(const BotContext *context)
{
    const Prop *spot = nearest_prop(context, PROP_HOT_SPOT);
    const Prop *rock = nearest_prop(context, PROP_ROCK);
    const bool is_rash =
        v3_length(context->self->player.velocity) > 4 ||
        (rock && rock->ticks_left < TOP_OF_JUMP && v3_distance(rock->position, context->here) < ROCK_REACH);
    bot_head_for(context, spot->position, V3_ZERO);
    if (is_rash && random_chance(context->random, context->skill.tactics)) return;
    if (context->state->holder == context->seat && context->self->move == MOVE_RUN &&
        v3_distance(spot->position, context->here) < HOT_SPOT_RADIUS)
        bot_shoot(context);
}

static bool fight_with_weapons(const BotContext *context)
{
    const CavemanPlayer *opponents = &context->state->cavemen[2];
    if (context->seat >= context->setup->objective.players || context->state->holder == context->seat) return false;
    if (context->self->uses_left == 0)
        return bot_fetches_weapon(context, 7) || bot_fetches_weapon(context, 2 * BASKETBALL_HALF_X);
    const WeaponStats *stats = weapon_stats(context->self->weapon);
    double costs[2];
    for (int i = 0; i < 2; i++)
        costs[i] =
            v3_distance(opponents[i].player.position, context->here) + 5 * TICK_SECONDS * opponents[i].immune_ticks;
    chase_and_press(context, costs[0] < costs[1] ? 2 : 3, BUTTON_C,
                    stats->speed > 0 ? lerp(8, 3, context->skill.tactics) : 0.8 * stats->reach);
    return true;
}

static bool play_players_part(const BotContext *context)
{
    const CavemanState *state = context->state;
    const CavemanPlayer *opponent = &state->cavemen[2];
    const Prop *egg = nearest_prop(context, PROP_EGG);
    stand(context);
    switch (context->setup->challenge) {
    case CHALLENGE_FAST_BREAK:
    case CHALLENGE_ON_FIRE:
        if (can_play_ball(context)) run_at_hoop(context, context->setup->challenge == CHALLENGE_ON_FIRE);
        if (can_play_ball(context) && caveman_can_dunk(state, context->seat)) bot_shoot(context);
        break;
    case CHALLENGE_JUMP_SHOTS:
        if (can_play_ball(context) && state->play_ticks > 2 * context->skill.reaction_ticks) bot_shoot(context);
        break;
    case CHALLENGE_ALLEY_OOPS:
        if (context->seat != challenge_lead_seat(context->game) && has_waited(context, 0.3))
            run_at_hoop(context, false);
        if (can_play_ball(context) && caveman_can_alley_oop(state, context->seat)) context->memory->tap = BUTTON_B;
        break;
    case CHALLENGE_DRIBBLER:
        chase_and_press(context, 2, context->setup->objective.counted == EVENT_STEAL ? BUTTON_B : BUTTON_C, 1.4);
        break;
    case CHALLENGE_SHOOTER:
        guard(context, 1);
        if (opponent->move == MOVE_SHOOT && state->holder == 2) context->memory->tap = BUTTON_A;
        break;
    case CHALLENGE_DRIVER: guard(context, 0.85 * v3_distance(opponent->player.position, OWN_HOOP)); break;
    case CHALLENGE_REBOUNDS:
        if (state->holder == NO_SEAT) return false;
        bot_head_for(context, v3_scale(OWN_HOOP, 0.85), V3_ZERO);
        break;
    case CHALLENGE_EGGS:
        if (egg) bot_head_for(context, egg->position, V3_ZERO);
        break;
    case CHALLENGE_BOULDERS: time_jump(context); break;
    case CHALLENGE_HOT_SPOTS: shoot_from_hot_spot(context); break;
    default: break;
    }
    return true;
}

static bool play_opponents_part(const BotContext *context)
{
    const CavemanState *state = context->state;
    stand(context);
    switch (context->setup->challenge) {
    case CHALLENGE_DRIBBLER: {
        /* It follows a point round a figure of eight, which moves faster for a better bot. */
        const double angle = state->play_ticks * TICK_SECONDS * lerp(0.4, 1.1, context->skill.value);
        if (can_play_ball(context)) context->memory->goal = v3(5 * sine(angle), 0, 2 * sine(2 * angle));
        return true;
    }
    case CHALLENGE_SHOOTER:
        if (can_play_ball(context) && has_waited(context, 1.3)) bot_shoot(context);
        return true;
    case CHALLENGE_DRIVER:
        if (can_play_ball(context) && has_waited(context, 0)) run_at_hoop(context, true);
        if (can_play_ball(context) && caveman_is_in_dunk_range(context->self, context->seat)) bot_shoot(context);
        return true;
    case CHALLENGE_REBOUNDS:
        if (can_play_ball(context) && has_waited(context, 0.2)) bot_shoot(context);
        return state->holder != NO_SEAT || (context->seat == 2 && state->ball_ticks < TICKS(3));
    default: return false;
    }
}

bool bot_play_challenge(const BotContext *context)
{
    const Challenge challenge = (Challenge)context->setup->challenge;
    if (challenge == CHALLENGE_NONE) return false;
    if (challenge == CHALLENGE_ARMOURY) return fight_with_weapons(context);
    return team_of(context->seat) == 0 ? play_players_part(context) : play_opponents_part(context);
}
