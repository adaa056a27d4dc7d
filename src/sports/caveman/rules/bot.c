/* The caveman basketball bot. It makes a decision once in each reaction time, and in between runs toward the goal that
 * it chose. */
#include "sports/caveman/rules/bot.h"

static const double OPEN = 2.0, CROWDED = 1.5, GUARD_DISTANCE = 1.0; /* m from an opponent */
static const double SLOWEST_JOG = 0.76;                              /* of top speed, for a novice without the ball */
static const double LONG_SHOT = 5;                                   /* m from the ring */
static const double HABIT = 2;                                       /* a liking above this is a rival's */
static const int DOUBLE_TEAM_AFTER = TICKS(15);

/* True with a probability from `worst`, for a bot with no tactics, to `best`. */
static bool skill_chance(const BotContext *context, double worst, double best)
{
    return random_chance(context->random, lerp(worst, best, context->skill.tactics));
}

/* The same, for a play that needs a button, and that its temperament has this liking for. */
static bool chooses_play(const BotContext *context, Button button, double liking, double worst, double best)
{
    return bot_may_use(context->bot, button) && skill_chance(context, liking * worst, liking * best);
}

void bot_head_for(const BotContext *context, Vec3 goal, Vec3 velocity)
{
    const double error = 0.5 * context->skill.misjudgement;
    const Vec3 direction = v3_heading(random_between(context->random, 0, 2 * PI));
    context->memory->goal = v3_add_scaled(v3_flat(goal), direction, error);
    context->memory->goal_velocity = v3_scale(v3_flat(velocity), lerp(0.3, 1, context->skill.tactics));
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

/* The points that a jump shot from where a seat stands would bring, on average. */
static double shot_value(const BotContext *context, int seat)
{
    const int points = hoop_is_three_from(caveman_position(context->state, seat)) ? 3 : 2;
    return caveman_shot_chance(context->game, seat, 0.9) * points;
}

/* Whether it makes up a lone player's team in the Tour. */
static bool is_partner(const BotContext *context)
{
    return context->seat == 1 && context->setup->objective.players == 1;
}

static bool wants_to_pass(const BotContext *context)
{
    const Vec3 there = context->mate->player.position;
    const double guile = context->temperament.guile;
    const int mate = mate_of(context->seat);
    Vec3 obstacle;
    if (context->mate->move != MOVE_RUN || context->state->ball_ticks < TICKS(0.3)) return false;
    if (caveman_can_alley_oop(context->state, context->seat)) return chooses_play(context, BUTTON_B, guile, 0.2, 0.8);
    if (clearance(context, context->here, there, &obstacle) < 0.8 && skill_chance(context, 0.8, 1)) return false;

    const double own_space = caveman_guard_distance(context->state, context->seat),
                 mate_space = caveman_guard_distance(context->state, mate);
    const double ahead = v3_distance(context->here, context->hoop) - v3_distance(there, context->hoop);
    if (mate_space < CROWDED) return false;
    if ((context->setup->seats[mate].human || is_partner(context)) && ahead > -3)
        return chooses_play(context, BUTTON_B, 1, 0.35, 0.3);
    const bool is_better_placed = ahead > 3 || shot_value(context, mate) > max(shot_value(context, context->seat), 0.9);
    const bool is_pressed = own_space < OPEN && mate_space > OPEN && ahead > -4;
    return (is_better_placed || is_pressed) && chooses_play(context, BUTTON_B, guile, 0.3, 0.8);
}

/* It asks less of a shot as the clocks run down. */
static bool wants_to_shoot(const BotContext *context)
{
    const CavemanState *state = context->state;
    const double distance = v3_distance(context->here, context->hoop),
                 seconds_left = min(state->shot_clock_ticks, state->clock_ticks) * TICK_SECONDS;
    if (caveman_can_dunk(state, context->seat) || seconds_left < 1.1) return true;
    const bool drives = context->memory->cuts && caveman_lane_guard(state, context->seat) == NO_SEAT;
    if (distance > 8.8 || drives) return false;
    const double tactics = context->skill.tactics;
    const double enough = lerp(0.7, lerp(0.9, 1.3, tactics), ramp(seconds_left, 2, 8));
    return shot_value(context, context->seat) > enough ||
           chooses_play(context, BUTTON_A, context->temperament.boldness * ramp(tactics, 0.8, 0), 0.35, 0.1) ||
           (distance < 2.5 && skill_chance(context, 0.8, 0.3));
}

void bot_shoot(const BotContext *context)
{
    context->memory->tap = BUTTON_A;
    context->memory->release_at = caveman_top_of_jump(context->self) + (int)(1.4 * bot_mistime(context->bot));
}

static void play_with_ball(const BotContext *context)
{
    CavemanBot *memory = context->memory;
    Vec3 obstacle = V3_ZERO;
    const Vec3 rim = v3_add(context->hoop, v3(-sign_of(context->hoop.x) * 0.8, 0, 0));
    Vec3 goal =
        memory->cuts || v3_distance(context->here, context->hoop) < THREE_POINT_RADIUS + 1 ? rim : on_the_wing(context);
    if (clearance(context, context->here, goal, &obstacle) < 1.3 && v3_distance(obstacle, context->here) < 3.5) {
        const Vec3 forward = v3_unit_or(v3_sub(goal, context->here), V3_X), right = v3_cross(forward, V3_UP);
        const double side = fabs(context->here.z) > 5.5 ? -sign_of(context->here.z * right.z)
                                                        : sign_of(v3_dot(v3_sub(context->here, obstacle), right));
        goal = v3_add_scaled(v3_add_scaled(obstacle, right, 2.2 * side), forward, 2);
    }
    bot_head_for(context, goal, V3_ZERO);

    /* A partner in the Tour wins nothing for a player who is not playing. */
    const bool only_passes = is_partner(context) && context->state->active_ticks == 0;
    if (only_passes || (!caveman_can_dunk(context->state, context->seat) && wants_to_pass(context)))
        memory->tap = BUTTON_B;
    else if (wants_to_shoot(context))
        bot_shoot(context);
}

/* In the air, it passes rather than shoot into a defender's hands. One with great guile fakes any shot that is not
 * straight off a pass. */
static void pass_out_of_block(const BotContext *context)
{
    const bool fakes = context->temperament.guile > HABIT && context->state->assister == NO_SEAT;
    if (min(context->state->shot_clock_ticks, context->state->clock_ticks) > TICKS(2) &&
        context->mate->move == MOVE_RUN && (fakes || caveman_guard_distance(context->state, context->seat) < CROWDED) &&
        chooses_play(context, BUTTON_B, context->temperament.guile, 0, 1))
        context->memory->tap = BUTTON_B;
}

bool bot_fetches_weapon(const BotContext *context, double within)
{
    for (const Prop *prop = context->state->props; prop < context->state->props + MAX_PROPS; prop++)
        if (prop->kind == PROP_PICK_UP && context->self->uses_left == 0 &&
            v3_distance(prop->position, context->here) < within) {
            bot_head_for(context, prop->position, V3_ZERO);
            return true;
        }
    return false;
}

static void play_off_ball(const BotContext *context)
{
    if (bot_fetches_weapon(context, 3)) return;
    const bool too_soon = v3_distance(context->mate->player.position, context->hoop) > 13;
    bot_head_for(context, context->memory->cuts && !too_soon ? v3_scale(context->hoop, 0.95) : on_the_wing(context),
                 V3_ZERO);
}

/* These are from 0 to 1. Only a good defender learns that its opponents always attack in one way. */
static double expects_long_shot(const CavemanBot *memory, const Bot *bot)
{
    return ramp(bot->skill.value, 0.35, 0.7) * ramp(memory->range_habit, 0.2, 0.55);
}

static double expects_drive(const CavemanBot *memory, const Bot *bot)
{
    return ramp(bot->skill.value, 0.35, 0.7) * ramp(memory->range_habit, -0.6, -0.9);
}

/* Man-to-man defence: the nearer defender guards the ball. */
static int opponent_to_guard(const BotContext *context, int holder)
{
    const Vec3 ball = caveman_position(context->state, holder);
    const double own = v3_distance(context->here, ball), mates = v3_distance(context->mate->player.position, ball);
    return context->mate->move == MOVE_DOWN || own < mates || (own == mates && context->seat % 2) ? holder
                                                                                                  : mate_of(holder);
}

/* Jumping, attacking and swiping all open the lane, so a good defender does not gamble while they shut it. */
static void contest_ball(const BotContext *context, int holder)
{
    const CavemanPlayer *opponent = &context->state->cavemen[holder];
    const WeaponStats *stats = weapon_stats(context->self->weapon);
    const double distance = v3_distance(context->here, opponent->player.position),
                 threat = v3_length(caveman_to_hoop(opponent, holder)), range = stats->speed > 0 ? 8 : stats->reach;
    const bool is_needed =
        threat < lerp(4.5, 9, context->expects_drive) && caveman_lane_guard(context->state, holder) == context->seat;
    const double liking = context->temperament.aggression * (is_needed ? 0.3 : 1 + context->expects_long_shot);
    if (opponent->move == MOVE_DUNK) {
        if (v3_distance(context->here, opponent->aim) < 2.2 &&
            skill_chance(context, 0.3, 0.55 + context->expects_drive))
            context->memory->tap = BUTTON_A;
    } else if (opponent->move == MOVE_SHOOT) {
        if (distance < 2.2 && skill_chance(context, 0.25, 0.25 + 1.4 * context->expects_long_shot))
            context->memory->tap = BUTTON_A;
    } else if (opponent->immune_ticks > 0) {
        return;
    } else if (distance < range && context->self->turbo >= ATTACK_COST &&
               chooses_play(context, BUTTON_C, liking, 0.15, context->self->uses_left > 0 ? 0.3 : 0.09)) {
        context->memory->tap = BUTTON_C;
    } else if (distance < 1.4 && chooses_play(context, BUTTON_B, liking, 0.17, 0.14)) {
        context->memory->tap = BUTTON_B;
    }
}

/* How much room it leaves an opponent: more for one who is far out or coming fast, and less for a habitual long
 * shooter. A poor defender always hangs back. */
static double cushion_for(const BotContext *context, int guarded, double threat, double closing_speed)
{
    const double skill = context->skill.value, pressing = context->expects_long_shot;
    const bool has_ball = guarded == context->state->holder;
    if (has_ball && context->state->cavemen[guarded].move == MOVE_SHOOT) return GUARD_DISTANCE - 0.2;
    return (has_ball ? GUARD_DISTANCE - 0.35 * pressing : 1.7) + 1.5 * ramp(skill, 0.7, 0.35) +
           0.45 * max(threat - lerp(9, 12, pressing), 0) + 0.12 * (1 - pressing) * max(closing_speed, 0);
}

/* It stands between its opponent and the hoop. Both defenders go to a carrier who has an open lane, or never passes,
 * and the very aggressive always do. */
static void defend(const BotContext *context, int holder)
{
    const CavemanState *state = context->state;
    const Vec3 own_hoop = v3_scale(context->hoop, -1);
    const bool is_beaten = v3_distance(caveman_position(state, holder), own_hoop) < 7 &&
                           caveman_lane_guard(state, holder) != mate_of(context->seat) && skill_chance(context, 0.5, 1);
    const bool doubles = (context->memory->unshared_ticks > DOUBLE_TEAM_AFTER && context->skill.tactics > 0.5) ||
                         context->temperament.aggression > HABIT;
    const int guarded = is_beaten || doubles ? holder : opponent_to_guard(context, holder);
    const Player *opponent = &state->cavemen[guarded].player;
    const double threat = v3_distance(opponent->position, own_hoop);
    if (threat > 13 && bot_fetches_weapon(context, 4)) return;

    const Vec3 inward = v3_unit_or(v3_sub(own_hoop, opponent->position), V3_X);
    const double gap = min(cushion_for(context, guarded, threat, v3_dot(opponent->velocity, inward)), 0.7 * threat);
    const bool holds_ground = threat > LONG_SHOT && threat < 10 && guarded == state->holder &&
                              random_chance(context->random, context->expects_long_shot);
    bot_head_for(context, v3_add_scaled(opponent->position, inward, gap),
                 holds_ground ? v3_across(opponent->velocity, inward)
                              : v3_scale(opponent->velocity, 1 - gap / (threat + 0.1)));
    if (guarded == state->holder) contest_ball(context, guarded);
}

static void chase(const BotContext *context)
{
    const CavemanState *state = context->state;
    const Body *ball = &state->ball.body;
    const Vec3 soon =
        v3_add_scaled(ball->position, v3_flat(ball->velocity), lerp(0.2, 0.6, ramp(ball->position.y, 2, 4.5)));
    const double distance = v3_floor_distance(context->here, soon);
    const bool mate_may_idle = state->ball_ticks > TICKS(state->inbound_ticks > 0 ? 3.5 : 2.5) ||
                               (context->setup->seats[mate_of(context->seat)].human && state->inbound_ticks > 0);
    if (!mate_may_idle && context->mate->move != MOVE_DOWN &&
        v3_floor_distance(context->mate->player.position, soon) < distance) {
        const Vec3 up_court =
            v3(sign_of(context->hoop.x) * (state->inbound_ticks > 0 ? 9 : -3), 0, -sign_of(soon.z) * 3);
        bot_head_for(context, v3_add(v3(soon.x, 0, 0), up_court), V3_ZERO);
        return;
    }
    bot_head_for(context, soon, V3_ZERO);
    context->memory->goal = v3_lerp(context->memory->goal, v3_flat(soon), 0.6);
    context->memory->goal_velocity = v3_scale(v3_flat(ball->velocity), 0.5);
    context->memory->sprints |= distance > 3 && state->ball_ticks > TICKS(1.5) && state->terrain != TERRAIN_ICE;
    const bool in_reach = ball->position.y > 2.9 && ball->position.y + 0.3 * ball->velocity.y < 4.4 &&
                          ball->velocity.y < 1 && distance < 1.3;
    if (in_reach && state->inbound_ticks == 0 && skill_chance(context, 0.3, 1)) context->memory->tap = BUTTON_A;
}

static void follow_ball(const BotContext *context)
{
    const CavemanState *state = context->state;
    const bool ours = team_of(state->thrower) == team_of(context->seat);
    if (state->flight == FLIGHT_SHOT) {
        const Vec3 ring = v3_flat(caveman_target_hoop(state->thrower));
        const bool nearer = v3_distance(context->here, ring) < v3_distance(context->mate->player.position, ring);
        const double back = nearer ? 1.4 : ours ? 10 : 2.8;
        bot_head_for(context, v3(ring.x - sign_of(ring.x) * back, 0, 0.4 * context->here.z), V3_ZERO);
    } else if (state->flight == FLIGHT_PASS && !ours) {
        defend(context, mate_of(state->thrower));
    } else if (state->flight == FLIGHT_PASS && state->thrower == context->seat) {
        play_off_ball(context);
    } else if (state->flight == FLIGHT_PASS) {
        bot_head_for(context, v3_add_scaled(context->here, context->self->player.velocity, 0.6), V3_ZERO);
        context->memory->sprints = context->self->sprinting;
    } else if (caveman_may_take(state, context->seat)) {
        chase(context);
    } else if (!bot_fetches_weapon(context, 5)) {
        bot_head_for(context, v3(-0.3 * context->hoop.x, 0, context->seat % 2 ? 2.5 : -2.5), V3_ZERO);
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
    const bool is_plain = bot->skill.uses_keys || game->match.setup.seats[seat].flawless;
    const Temperament own = caveman_stats(is_plain ? CAVEMAN_AVERAGE : state->cavemen[seat].character)->temperament;
    const BotContext context = {.memory = memory,
                                .bot = bot,
                                .skill = bot->skill,
                                .random = &bot->random,
                                .game = game,
                                .setup = &game->match.setup,
                                .expects_long_shot = expects_long_shot(memory, bot),
                                .expects_drive = expects_drive(memory, bot),
                                .state = state,
                                .self = &state->cavemen[seat],
                                .mate = &state->cavemen[mate_of(seat)],
                                .seat = seat,
                                .here = caveman_position(state, seat),
                                .hoop = v3_flat(caveman_target_hoop(seat)),
                                .temperament = {.boldness = own.boldness * bot->temperament.boldness,
                                                .aggression = own.aggression * bot->temperament.aggression,
                                                .guile = own.guile * bot->temperament.guile}};
    if (bot_play_challenge(&context)) return;
    if (memory->plan_ticks <= 0) {
        memory->plan_ticks = TICKS(1.8);
        memory->cuts = random_chance(&bot->random,
                                     lerp(0.22, 0.4, ramp(bot->skill.value, 0, 0.35)) / context.temperament.boldness);
        memory->wing = -sign_of(context.mate->player.position.z) * random_between(&bot->random, 0.25, 0.95);
    }
    if (state->holder == seat && context.self->move == MOVE_SHOOT)
        pass_out_of_block(&context);
    else if (state->holder == seat)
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

static void watch_opponents(CavemanBot *memory, const CavemanState *state, int seat)
{
    if (state->holder != NO_SEAT) memory->unshared_ticks += team_of(state->holder) != team_of(seat);
    if (state->holder != NO_SEAT || team_of(state->thrower) == team_of(seat) || state->ball_ticks != 1) return;
    if (state->flight == FLIGHT_PASS) memory->unshared_ticks = 0;
    if (state->flight != FLIGHT_SHOT) return;
    const bool is_long = v3_floor_distance(state->attempt.spot, caveman_target_hoop(state->thrower)) > LONG_SHOT;
    memory->range_habit =
        state->assister != NO_SEAT ? 0.7 * memory->range_habit : lerp(memory->range_habit, is_long ? 1 : -1, 0.15);
}

Input caveman_think(Bot *bot, const Game *game)
{
    CavemanBot *memory = BOT_MEMORY(CavemanBot, bot);
    const CavemanState *state = caveman_state(game);
    const CavemanPlayer *self = &state->cavemen[bot->seat];
    if (game->match.phase != PHASE_PLAY || self->benched) return (Input){0};

    /* It knows at once when the ball is in its own hands, and when it is close enough to dunk. */
    const bool has_ball = state->holder == bot->seat,
               arrived = has_ball && self->move == MOVE_RUN && caveman_can_dunk(state, bot->seat);
    if (has_ball && (memory->holder != bot->seat || arrived))
        memory->ticks_to_decide = min_int(memory->ticks_to_decide, TICKS(0.06));
    memory->holder = state->holder;
    watch_opponents(memory, state, bot->seat);
    memory->plan_ticks--;
    memory->tap = memory->jump_in > 0 && --memory->jump_in == 0 ? BUTTON_A : 0;
    if (--memory->ticks_to_decide <= 0) {
        /* It is twice as quick to answer what it expects. */
        const bool defends = state->holder != NO_SEAT && team_of(state->holder) != team_of(bot->seat);
        const double alertness = defends ? 1 + max(expects_long_shot(memory, bot), expects_drive(memory, bot)) : 1;
        memory->ticks_to_decide =
            (int)(bot->skill.reaction_ticks / alertness) + TICKS(0.04) + random_below(&bot->random, 4);
        decide(memory, bot, game);
    }

    memory->goal = v3_add_scaled(memory->goal, memory->goal_velocity, TICK_SECONDS);
    const RunLimits limits = caveman_run_limits(self, state->terrain);
    const Vec3 wish =
        avoid_hazards(state, bot, self->player.position, player_wish_to_reach(&self->player, limits, memory->goal));
    const bool rising = has_ball && self->move == MOVE_SHOOT && self->move_ticks < memory->release_at;
    const double effort = bot->skill.uses_keys || has_ball ? 1 : lerp(SLOWEST_JOG, 1, ramp(bot->skill.value, 0.1, 0.7));
    return bot_steer(bot, v3_limit(wish, effort),
                     (uint8_t)(memory->tap | (rising ? BUTTON_A : 0) | (memory->sprints ? BUTTON_D : 0)));
}
