/* The caveman basketball bot. It makes a decision once in each reaction time, and in between runs toward the goal that
 * it chose. */
#include "sports/caveman/rules/handling.h"

typedef struct {
    int ticks_to_decide;
    Vec3 goal, goal_velocity; /* where it is running to, which may be moving */
    bool sprints;
    uint8_t tap;    /* the button to press on this tick */
    int release_at; /* the tick of its jump on which it means to let go */
    int holder;     /* as last seen */
    int plan_ticks; /* until it chooses the two below again */
    bool cuts;      /* it drives to the hoop, instead of waiting beyond the three-point line */
    double wing;    /* the angle round the hoop at which it waits */
} CavemanBot;

static const double OPEN = 2.0, CROWDED = 1.5, GUARD_DISTANCE = 1.0; /* m from an opponent */

/* All that one decision reads. */
typedef struct {
    CavemanBot *memory;
    Bot *bot;
    const Game *game;
    const CavemanState *state;
    const CavemanPlayer *self, *mate;
    int seat;
    Vec3 here, hoop;
} BotContext;

/* True with a probability from `worst`, for a bot with no tactics, to `best`. */
static bool skill_chance(const BotContext *context, double worst, double best)
{
    return random_chance(&context->bot->random, lerp(worst, best, context->bot->skill.tactics));
}

static void head_for(const BotContext *context, Vec3 goal, Vec3 velocity)
{
    const double error = 0.5 * context->bot->skill.misjudgement;
    const Vec3 direction = v3_heading(random_between(&context->bot->random, 0, 2 * PI));
    context->memory->goal = v3_add_scaled(v3_flat(goal), direction, error);
    context->memory->goal_velocity = v3_scale(v3_flat(velocity), lerp(0.3, 1, context->bot->skill.tactics));
    context->memory->sprints =
        v3_floor_distance(goal, context->here) > 1.5 && context->self->turbo > 0.3 && skill_chance(context, 0.15, 1);
}

/* The standing opponent nearest to the line from one place to another, and how near. */
static double clearance(const BotContext *context, Vec3 from, Vec3 to, Vec3 *obstacle)
{
    const Vec3 way = v3_flat(v3_sub(to, from));
    double nearest = BASKETBALL_HALF_X;
    for (int other = 0; other < MAX_SEATS; other++) {
        const CavemanPlayer *caveman = &context->state->cavemen[other];
        const double share = v3_dot(v3_sub(caveman->player.position, from), way) / (v3_dot(way, way) + 1e-6);
        const double distance = v3_floor_distance(caveman->player.position, v3_add_scaled(from, way, min(share, 1)));
        if (team_of(other) == team_of(context->seat) || caveman->move == MOVE_DOWN || share < 0 || distance >= nearest)
            continue;
        nearest = distance;
        *obstacle = caveman->player.position;
    }
    return nearest;
}

static Vec3 on_the_wing(const BotContext *context)
{
    const Vec3 out = v3_heading(context->memory->wing);
    return v3_add_scaled(context->hoop, v3(-sign_of(context->hoop.x) * out.x, 0, out.z), THREE_POINT_RADIUS + 0.55);
}

static bool wants_to_pass(const BotContext *context)
{
    const Vec3 there = context->mate->player.position;
    Vec3 obstacle;
    if (context->mate->move != MOVE_RUN || context->state->ball_ticks < TICKS(0.3)) return false;
    if (caveman_can_alley_oop(context->state, context->seat)) return skill_chance(context, 0.3, 0.9);
    if (clearance(context, context->here, there, &obstacle) < 0.8 && skill_chance(context, 0.8, 1)) return false;

    const double own_space = caveman_guard_distance(context->state, context->seat),
                 mate_space = caveman_guard_distance(context->state, mate_of(context->seat));
    const double ahead = v3_distance(context->here, context->hoop) - v3_distance(there, context->hoop);
    if (context->game->match.setup.seats[mate_of(context->seat)].human && mate_space > CROWDED && ahead > -3)
        return skill_chance(context, 0.35, 0.2);
    return (ahead > 3 && mate_space > CROWDED && skill_chance(context, 0.4, 0.8)) ||
           (own_space < CROWDED && mate_space > OPEN && ahead > -4 && skill_chance(context, 0.25, 0.5));
}

static bool wants_to_shoot(const BotContext *context, bool lane_is_open)
{
    const CavemanState *state = context->state;
    const double distance = v3_distance(context->here, context->hoop);
    if (caveman_can_dunk(context->self, context->seat) || min(state->shot_clock_ticks, state->clock_ticks) < TICKS(1.1))
        return true;
    if (distance > 8.6 || (lane_is_open && context->memory->cuts)) return false;
    const double expected =
        caveman_shot_chance(context->game, context->seat, 0.9) * (hoop_is_three_from(context->here) ? 3 : 2);
    return expected > 1.27 || skill_chance(context, 0.12, 0.01);
}

static void play_with_ball(const BotContext *context)
{
    CavemanBot *memory = context->memory;
    Vec3 obstacle = V3_ZERO;
    const bool lane_is_open = clearance(context, context->here, context->hoop, &obstacle) > 1.2;
    const Vec3 rim = v3_add(context->hoop, v3(-sign_of(context->hoop.x) * 0.8, 0, 0));
    Vec3 goal =
        memory->cuts || v3_distance(context->here, context->hoop) < THREE_POINT_RADIUS + 1 ? rim : on_the_wing(context);
    if (clearance(context, context->here, goal, &obstacle) < 1.3 && v3_distance(obstacle, context->here) < 3.5) {
        const Vec3 forward = v3_unit_or(v3_sub(goal, context->here), V3_X), right = v3_cross(forward, V3_UP);
        const double side = fabs(context->here.z) > 5.5 ? -sign_of(context->here.z * right.z)
                                                        : sign_of(v3_dot(v3_sub(context->here, obstacle), right));
        goal = v3_add_scaled(v3_add_scaled(obstacle, right, 2.2 * side), forward, 2);
    }
    head_for(context, goal, V3_ZERO);

    if (!caveman_can_dunk(context->self, context->seat) && wants_to_pass(context)) {
        memory->tap = BUTTON_B;
    } else if (wants_to_shoot(context, lane_is_open)) {
        memory->tap = BUTTON_A;
        memory->release_at = TOP_OF_JUMP + (int)(1.4 * bot_mistime(context->bot));
    }
}

static bool fetches_weapon(const BotContext *context, double within)
{
    for (const Prop *prop = context->state->props; prop < context->state->props + MAX_PROPS; prop++)
        if (prop->kind == PROP_PICK_UP && context->self->uses_left == 0 &&
            v3_distance(prop->position, context->here) < within) {
            head_for(context, prop->position, V3_ZERO);
            return true;
        }
    return false;
}

static void play_off_ball(const BotContext *context)
{
    if (fetches_weapon(context, 3)) return;
    const bool too_soon = v3_distance(context->mate->player.position, context->hoop) > 13;
    head_for(context, context->memory->cuts && !too_soon ? v3_scale(context->hoop, 0.95) : on_the_wing(context),
             V3_ZERO);
}

/* Man-to-man defence: the nearer defender guards the ball. */
static int opponent_to_guard(const BotContext *context, int holder)
{
    const Vec3 ball = context->state->cavemen[holder].player.position;
    const double own = v3_distance(context->here, ball), mates = v3_distance(context->mate->player.position, ball);
    return context->mate->move == MOVE_DOWN || own < mates || (own == mates && context->seat % 2) ? holder
                                                                                                  : mate_of(holder);
}

static void defend(const BotContext *context, int holder)
{
    const int guarded = opponent_to_guard(context, holder);
    const CavemanPlayer *opponent = &context->state->cavemen[guarded];
    const Vec3 own_hoop = v3_scale(context->hoop, -1), there = opponent->player.position;
    const double distance = v3_distance(context->here, there), threat = v3_distance(there, own_hoop);
    if (threat > 13 && fetches_weapon(context, 4)) return;

    /* Far from the hoop it only falls back. */
    const double gap = min((guarded == holder ? GUARD_DISTANCE : 1.7) + 0.45 * max(threat - 9, 0), threat / 2);
    head_for(context, v3_add_scaled(there, v3_unit_or(v3_sub(own_hoop, there), V3_X), gap), opponent->player.velocity);
    if (guarded != context->state->holder) return;

    const WeaponStats *stats = weapon_stats_of(context->self->weapon);
    const double range = stats->speed > 0 ? 8 : stats->reach;
    if (opponent->move == MOVE_SHOOT || opponent->move == MOVE_DUNK) {
        if (distance < 2.2 && skill_chance(context, 0.25, 0.8)) context->memory->tap = BUTTON_A;
    } else if (opponent->immune_ticks == 0 && distance < range &&
               skill_chance(context, 0.12, context->self->uses_left > 0 ? 0.4 : 0.13)) {
        context->memory->tap = BUTTON_C;
    } else if (opponent->immune_ticks == 0 && distance < 1.4 && skill_chance(context, 0.15, 0.25)) {
        context->memory->tap = BUTTON_B;
    }
}

static void chase(const BotContext *context)
{
    const Body *ball = &context->state->ball.body;
    const Vec3 soon =
        v3_add_scaled(ball->position, v3_flat(ball->velocity), lerp(0.2, 0.6, ramp(ball->position.y, 2, 4.5)));
    const double distance = v3_floor_distance(context->here, soon);
    const bool mate_may_idle =
        context->state->ball_ticks > TICKS(context->state->inbound_ticks > 0 ? 3.5 : 2.5) ||
        (context->game->match.setup.seats[mate_of(context->seat)].human && context->state->inbound_ticks > 0);
    if (!mate_may_idle && context->mate->move != MOVE_DOWN &&
        v3_floor_distance(context->mate->player.position, soon) < distance) {
        const Vec3 up_court =
            v3(sign_of(context->hoop.x) * (context->state->inbound_ticks > 0 ? 9 : -3), 0, -sign_of(soon.z) * 3);
        head_for(context, v3_add(v3(soon.x, 0, 0), up_court), V3_ZERO);
        return;
    }
    head_for(context, soon, V3_ZERO);
    context->memory->goal = v3_lerp(context->memory->goal, v3_flat(soon), 0.6);
    context->memory->goal_velocity = v3_scale(v3_flat(ball->velocity), 0.5);
    context->memory->sprints |=
        distance > 3 && context->state->ball_ticks > TICKS(1.5) && context->state->terrain != TERRAIN_ICE;
    const bool in_reach = ball->position.y > 2.9 && ball->position.y + 0.3 * ball->velocity.y < 4.4 &&
                          ball->velocity.y < 1 && distance < 1.3;
    if (in_reach && context->state->inbound_ticks == 0 && skill_chance(context, 0.3, 1))
        context->memory->tap = BUTTON_A;
}

static void follow_ball(const BotContext *context)
{
    const CavemanState *state = context->state;
    const bool ours = team_of(state->thrower) == team_of(context->seat);
    if (state->flight == FLIGHT_SHOT) {
        const Vec3 ring = v3_flat(caveman_target_hoop(state->thrower));
        const bool nearer = v3_distance(context->here, ring) < v3_distance(context->mate->player.position, ring);
        const double back = nearer ? 1.4 : ours ? 10 : 4;
        head_for(context, v3(ring.x - sign_of(ring.x) * back, 0, 0.4 * context->here.z), V3_ZERO);
    } else if (state->flight == FLIGHT_PASS && !ours) {
        defend(context, mate_of(state->thrower));
    } else if (state->flight == FLIGHT_PASS && state->thrower == context->seat) {
        play_off_ball(context);
    } else if (state->flight == FLIGHT_PASS) {
        head_for(context, v3_add_scaled(context->here, context->self->player.velocity, 0.6), V3_ZERO);
        context->memory->sprints = context->self->sprinting;
    } else if (caveman_may_take(state, context->seat)) {
        chase(context);
    } else if (!fetches_weapon(context, 5)) {
        head_for(context, v3(-0.3 * context->hoop.x, 0, context->seat % 2 ? 2.5 : -2.5), V3_ZERO);
    }
}

/* It jumps over a club or a missile. */
static void dodge_weapons(const BotContext *context)
{
    bool threatened = false;
    for (int other = 0; other < MAX_SEATS; other++) {
        const CavemanPlayer *caveman = &context->state->cavemen[other];
        threatened |= team_of(other) != team_of(context->seat) && caveman->move == MOVE_ATTACK &&
                      caveman->weapon == WEAPON_CLUB && v3_distance(caveman->player.position, context->here) < 2.4;
    }
    for (const Prop *prop = context->state->props; prop < context->state->props + MAX_PROPS; prop++)
        threatened |= prop->kind == PROP_MISSILE && team_of(prop->seat) != team_of(context->seat) &&
                      v3_floor_distance(v3_add_scaled(prop->position, prop->velocity, 0.3), context->here) < 1.5;
    if (threatened && context->state->holder != context->seat && skill_chance(context, 0.1, 0.8))
        context->memory->tap = BUTTON_A;
}

static void decide(CavemanBot *memory, Bot *bot, const Game *game)
{
    const CavemanState *state = caveman_state(game);
    const int seat = bot->seat;
    const BotContext context = {.memory = memory,
                                .bot = bot,
                                .game = game,
                                .state = state,
                                .self = &state->cavemen[seat],
                                .mate = &state->cavemen[mate_of(seat)],
                                .seat = seat,
                                .here = state->cavemen[seat].player.position,
                                .hoop = v3_flat(caveman_target_hoop(seat))};
    if (memory->plan_ticks <= 0) {
        const CavemanStats *own = caveman_stats(context.self->character);
        memory->plan_ticks = TICKS(1.8);
        memory->cuts = random_chance(&bot->random, 0.45 + 0.08 * (own->jumping - own->shooting));
        memory->wing = -sign_of(context.mate->player.position.z) * random_between(&bot->random, 0.25, 0.95);
    }
    if (state->holder == seat)
        play_with_ball(&context);
    else if (state->holder == mate_of(seat))
        play_off_ball(&context);
    else if (state->holder != NO_SEAT)
        defend(&context, state->holder);
    else
        follow_ball(&context);
    dodge_weapons(&context);
}

/* Steers round tar pits, and away from a falling rock. */
static Vec3 avoid_hazards(const CavemanState *state, const Bot *bot, Vec3 here, Vec3 wish)
{
    for (int pit = 0; pit < TAR_PITS && state->terrain == TERRAIN_TAR; pit++) {
        const Vec3 offset = v3_sub(here, tar_pit(pit));
        if (v3_length(offset) < TAR_RADIUS + 1.2 && v3_dot(offset, wish) < 0 && v3_length(wish) > 0.9 &&
            state->holder != NO_SEAT)
            wish = v3_unit_or(v3_add_scaled(wish, v3_unit_or(v3_across(offset, v3_unit_or(wish, V3_X)), V3_Z),
                                            0.3 + bot->skill.tactics),
                              wish);
    }
    for (const Prop *prop = state->props; prop < state->props + MAX_PROPS; prop++) {
        const Vec3 offset = v3_sub(here, prop->position);
        if (prop->kind == PROP_ROCK && v3_length(offset) < ROCK_REACH + 0.4 &&
            prop->ticks_left < TICKS(0.5) - bot->skill.reaction_ticks)
            wish = v3_unit_or(offset, V3_X);
    }
    return wish;
}

Input caveman_think(Bot *bot, const Game *game)
{
    CavemanBot *memory = BOT_MEMORY(CavemanBot, bot);
    const CavemanState *state = caveman_state(game);
    const CavemanPlayer *self = &state->cavemen[bot->seat];
    if (game->match.phase != PHASE_PLAY) return (Input){0};

    /* It knows at once when the ball is in its own hands, and when it is close enough to dunk. */
    const bool has_ball = state->holder == bot->seat,
               arrived = has_ball && self->move == MOVE_RUN && caveman_can_dunk(self, bot->seat);
    if (has_ball && (memory->holder != bot->seat || arrived))
        memory->ticks_to_decide = min_int(memory->ticks_to_decide, TICKS(0.06));
    memory->holder = state->holder;
    memory->plan_ticks--;
    memory->tap = 0;
    if (--memory->ticks_to_decide <= 0) {
        memory->ticks_to_decide = bot->skill.reaction_ticks + TICKS(0.04) + random_below(&bot->random, 4);
        if (self->move != MOVE_SHOOT || !has_ball) decide(memory, bot, game);
    }

    memory->goal = v3_add_scaled(memory->goal, memory->goal_velocity, TICK_SECONDS);
    const RunLimits limits = caveman_run_limits(self, state->terrain);
    const Vec3 wish =
        avoid_hazards(state, bot, self->player.position, player_wish_to_reach(&self->player, limits, memory->goal));
    const bool rising = has_ball && self->move == MOVE_SHOOT && self->move_ticks < memory->release_at;
    return bot_steer(bot, wish, (uint8_t)(memory->tap | (rising ? BUTTON_A : 0) | (memory->sprints ? BUTTON_D : 0)));
}
