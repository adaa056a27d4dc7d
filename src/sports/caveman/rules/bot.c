#include "sports/caveman/rules/bot.h"

#include "sports/caveman/rules/match.h"
#include "sports/caveman/rules/weapons.h"

static const double OPEN = 2.0, CROWDED = 1.5, MARKING = 1.0; /* m from an opponent */

/* What one look at the court gives. */
typedef struct {
    CavemanBot *memory;
    Bot *bot;
    const Game *game;
    const CavemanState *state;
    const CavemanPlayer *self, *mate;
    int seat;
    Vec3 here, hoop;
} Glance;

static bool by_chance(const Glance *glance, double clumsy, double cunning)
{
    return random_chance(&glance->bot->random, lerp(clumsy, cunning, glance->bot->skill.tactics));
}

static void head_for(const Glance *glance, Vec3 goal, Vec3 velocity)
{
    const double blur = 0.5 * glance->bot->skill.misjudgement;
    const Vec3 astray = v3_heading(random_between(&glance->bot->random, 0, 2 * PI));
    glance->memory->goal = v3_add_scaled(v3_flat(goal), astray, blur);
    glance->memory->goal_velocity = v3_scale(v3_flat(velocity), lerp(0.3, 1, glance->bot->skill.tactics));
    glance->memory->hurries =
        v3_floor_distance(goal, glance->here) > 1.5 && glance->self->turbo > 0.3 && by_chance(glance, 0.15, 1);
}

/* The standing opponent nearest to the line from one place to another, and how near. */
static double clearance(const Glance *glance, Vec3 from, Vec3 to, Vec3 *obstacle)
{
    const Vec3 way = v3_flat(v3_sub(to, from));
    double nearest = BASKETBALL_HALF_X;
    for (int other = 0; other < MAX_SEATS; other++) {
        const CavemanPlayer *caveman = &glance->state->cavemen[other];
        const double share = v3_dot(v3_sub(caveman->player.position, from), way) / (v3_dot(way, way) + 1e-6);
        const double distance = v3_floor_distance(caveman->player.position, v3_add_scaled(from, way, min(share, 1)));
        if (team_of(other) == team_of(glance->seat) || caveman->move == MOVE_DOWN || share < 0 || distance >= nearest)
            continue;
        nearest = distance;
        *obstacle = caveman->player.position;
    }
    return nearest;
}

static Vec3 on_the_wing(const Glance *glance)
{
    const Vec3 out = v3_heading(glance->memory->wing);
    return v3_add_scaled(glance->hoop, v3(-sign_of(glance->hoop.x) * out.x, 0, out.z), THREE_POINT_RADIUS + 0.55);
}

static bool wants_to_pass(const Glance *glance)
{
    const Vec3 there = glance->mate->player.position;
    Vec3 obstacle;
    if (glance->mate->move != MOVE_RUN || glance->state->ball_ticks < TICKS(0.3)) return false;
    if (caveman_oop_is_on(glance->state, glance->seat)) return by_chance(glance, 0.3, 0.9);
    if (clearance(glance, glance->here, there, &obstacle) < 0.8 && by_chance(glance, 0.8, 1)) return false;

    const double own_room = caveman_guard_distance(glance->state, glance->seat),
                 room = caveman_guard_distance(glance->state, mate_of(glance->seat));
    const double ahead = v3_distance(glance->here, glance->hoop) - v3_distance(there, glance->hoop);
    if (glance->game->match.setup.seats[mate_of(glance->seat)].human && room > CROWDED && ahead > -3)
        return by_chance(glance, 0.35, 0.2);
    return (ahead > 3 && room > CROWDED && by_chance(glance, 0.4, 0.8)) ||
           (own_room < CROWDED && room > OPEN && ahead > -4 && by_chance(glance, 0.25, 0.5));
}

static bool wants_to_shoot(const Glance *glance, bool lane_is_open)
{
    const CavemanState *state = glance->state;
    const double distance = v3_distance(glance->here, glance->hoop);
    if (caveman_player_can_dunk(glance->self, glance->seat) ||
        min(state->shot_clock_ticks, state->clock_ticks) < TICKS(1.1))
        return true;
    if (distance > 8.6 || (lane_is_open && glance->memory->cuts)) return false;
    const double expected =
        caveman_chance(glance->game, glance->seat, 0.9) * (hoop_is_three_from(glance->here) ? 3 : 2);
    return expected > 1.27 || by_chance(glance, 0.12, 0.01);
}

static void play_with_ball(const Glance *glance)
{
    CavemanBot *memory = glance->memory;
    Vec3 obstacle = V3_ZERO;
    const bool lane_is_open = clearance(glance, glance->here, glance->hoop, &obstacle) > 1.2;
    const Vec3 rim = v3_add(glance->hoop, v3(-sign_of(glance->hoop.x) * 0.8, 0, 0));
    Vec3 goal =
        memory->cuts || v3_distance(glance->here, glance->hoop) < THREE_POINT_RADIUS + 1 ? rim : on_the_wing(glance);
    if (clearance(glance, glance->here, goal, &obstacle) < 1.3 && v3_distance(obstacle, glance->here) < 3.5) {
        const Vec3 forward = v3_unit_or(v3_sub(goal, glance->here), V3_X), right = v3_cross(forward, V3_UP);
        const double side = fabs(glance->here.z) > 5.5 ? -sign_of(glance->here.z * right.z)
                                                       : sign_of(v3_dot(v3_sub(glance->here, obstacle), right));
        goal = v3_add_scaled(v3_add_scaled(obstacle, right, 2.2 * side), forward, 2);
    }
    head_for(glance, goal, V3_ZERO);

    if (!caveman_player_can_dunk(glance->self, glance->seat) && wants_to_pass(glance)) {
        memory->tap = BUTTON_B;
    } else if (wants_to_shoot(glance, lane_is_open)) {
        memory->tap = BUTTON_A;
        memory->release_at = TOP_OF_JUMP + (int)(1.4 * bot_mistime(glance->bot));
    }
}

static bool fetches_weapon(const Glance *glance, double within)
{
    for (const Prop *prop = glance->state->props; prop < glance->state->props + MAX_PROPS; prop++)
        if (prop->kind == PROP_PICK_UP && glance->self->uses_left == 0 &&
            v3_distance(prop->position, glance->here) < within) {
            head_for(glance, prop->position, V3_ZERO);
            return true;
        }
    return false;
}

static void play_off_ball(const Glance *glance)
{
    if (fetches_weapon(glance, 3)) return;
    const bool too_soon = v3_distance(glance->mate->player.position, glance->hoop) > 13;
    head_for(glance, glance->memory->cuts && !too_soon ? v3_scale(glance->hoop, 0.95) : on_the_wing(glance), V3_ZERO);
}

/* Of the two ways to pair off, the one with the nearer defender on the ball. */
static int man_to_mark(const Glance *glance, int holder)
{
    const Vec3 ball = glance->state->cavemen[holder].player.position;
    const double own = v3_distance(glance->here, ball), mates = v3_distance(glance->mate->player.position, ball);
    return glance->mate->move == MOVE_DOWN || own < mates || (own == mates && glance->seat % 2) ? holder
                                                                                                : mate_of(holder);
}

static void defend(const Glance *glance, int holder)
{
    const int man = man_to_mark(glance, holder);
    const CavemanPlayer *opponent = &glance->state->cavemen[man];
    const Vec3 own_hoop = v3_scale(glance->hoop, -1), there = opponent->player.position;
    const double distance = v3_distance(glance->here, there), threat = v3_distance(there, own_hoop);
    if (threat > 13 && fetches_weapon(glance, 4)) return;

    /* Far from the hoop it only falls back. */
    const double gap = min((man == holder ? MARKING : 1.7) + 0.45 * max(threat - 9, 0), threat / 2);
    head_for(glance, v3_add_scaled(there, v3_unit_or(v3_sub(own_hoop, there), V3_X), gap), opponent->player.velocity);
    if (man != glance->state->holder) return;

    const WeaponStats *weapon_stats = weapon_weapon_stats(glance->self->weapon);
    const double range = weapon_stats->speed > 0 ? 8 : weapon_stats->reach;
    if (opponent->move == MOVE_SHOOT || opponent->move == MOVE_DUNK) {
        if (distance < 2.2 && by_chance(glance, 0.25, 0.8)) glance->memory->tap = BUTTON_A;
    } else if (opponent->immune_ticks == 0 && distance < range &&
               by_chance(glance, 0.12, glance->self->uses_left > 0 ? 0.4 : 0.13)) {
        glance->memory->tap = BUTTON_C;
    } else if (opponent->immune_ticks == 0 && distance < 1.4 && by_chance(glance, 0.15, 0.25)) {
        glance->memory->tap = BUTTON_B;
    }
}

static void chase(const Glance *glance)
{
    const Body *ball = &glance->state->ball.body;
    const Vec3 soon =
        v3_add_scaled(ball->position, v3_flat(ball->velocity), lerp(0.2, 0.6, ramp(ball->position.y, 2, 4.5)));
    const double distance = v3_floor_distance(glance->here, soon);
    const bool mate_may_idle =
        glance->state->ball_ticks > TICKS(glance->state->owed_ticks > 0 ? 3.5 : 2.5) ||
        (glance->game->match.setup.seats[mate_of(glance->seat)].human && glance->state->owed_ticks > 0);
    if (!mate_may_idle && glance->mate->move != MOVE_DOWN &&
        v3_floor_distance(glance->mate->player.position, soon) < distance) {
        const Vec3 up_court =
            v3(sign_of(glance->hoop.x) * (glance->state->owed_ticks > 0 ? 9 : -3), 0, -sign_of(soon.z) * 3);
        head_for(glance, v3_add(v3(soon.x, 0, 0), up_court), V3_ZERO);
        return;
    }
    head_for(glance, soon, V3_ZERO);
    glance->memory->goal = v3_lerp(glance->memory->goal, v3_flat(soon), 0.6);
    glance->memory->goal_velocity = v3_scale(v3_flat(ball->velocity), 0.5);
    glance->memory->hurries |=
        distance > 3 && glance->state->ball_ticks > TICKS(1.5) && glance->state->terrain != TERRAIN_ICE;
    const bool in_reach = ball->position.y > 2.9 && ball->position.y + 0.3 * ball->velocity.y < 4.4 &&
                          ball->velocity.y < 1 && distance < 1.3;
    if (in_reach && glance->state->owed_ticks == 0 && by_chance(glance, 0.3, 1)) glance->memory->tap = BUTTON_A;
}

static void follow_ball(const Glance *glance)
{
    const CavemanState *state = glance->state;
    const bool ours = team_of(state->thrower) == team_of(glance->seat);
    if (state->flight == FLIGHT_SHOT) {
        const Vec3 ring = v3_flat(caveman_player_target(state->thrower));
        const bool nearer = v3_distance(glance->here, ring) < v3_distance(glance->mate->player.position, ring);
        const double back = nearer ? 1.4 : ours ? 10 : 4;
        head_for(glance, v3(ring.x - sign_of(ring.x) * back, 0, 0.4 * glance->here.z), V3_ZERO);
    } else if (state->flight == FLIGHT_PASS && !ours) {
        defend(glance, mate_of(state->thrower));
    } else if (state->flight == FLIGHT_PASS && state->thrower == glance->seat) {
        play_off_ball(glance);
    } else if (state->flight == FLIGHT_PASS) {
        head_for(glance, v3_add_scaled(glance->here, glance->self->player.velocity, 0.6), V3_ZERO);
        glance->memory->hurries = glance->self->sprinting;
    } else if (caveman_may_take(state, glance->seat)) {
        chase(glance);
    } else if (!fetches_weapon(glance, 5)) {
        head_for(glance, v3(-0.3 * glance->hoop.x, 0, glance->seat % 2 ? 2.5 : -2.5), V3_ZERO);
    }
}

/* A club or a boulder is jumped. */
static void mind_weapons(const Glance *glance)
{
    bool threatened = false;
    for (int other = 0; other < MAX_SEATS; other++) {
        const CavemanPlayer *caveman = &glance->state->cavemen[other];
        threatened |= team_of(other) != team_of(glance->seat) && caveman->move == MOVE_ATTACK &&
                      caveman->weapon == WEAPON_CLUB && v3_distance(caveman->player.position, glance->here) < 2.4;
    }
    for (const Prop *prop = glance->state->props; prop < glance->state->props + MAX_PROPS; prop++)
        threatened |= prop->kind == PROP_MISSILE && team_of(prop->seat) != team_of(glance->seat) &&
                      v3_floor_distance(v3_add_scaled(prop->position, prop->velocity, 0.3), glance->here) < 1.5;
    if (threatened && glance->state->holder != glance->seat && by_chance(glance, 0.1, 0.8))
        glance->memory->tap = BUTTON_A;
}

static void look(CavemanBot *memory, Bot *bot, const Game *game)
{
    const CavemanState *state = caveman_state(game);
    const int seat = bot->seat;
    const Glance glance = {memory,
                           bot,
                           game,
                           state,
                           &state->cavemen[seat],
                           &state->cavemen[mate_of(seat)],
                           seat,
                           state->cavemen[seat].player.position,
                           v3_flat(caveman_player_target(seat))};
    if (memory->plan_ticks <= 0) {
        const Talents *talents = caveman_talents(glance.self->folk);
        memory->plan_ticks = TICKS(1.8);
        memory->cuts = random_chance(&bot->random, 0.45 + 0.08 * (talents->jumping - talents->shooting));
        memory->wing = -sign_of(glance.mate->player.position.z) * random_between(&bot->random, 0.25, 0.95);
    }
    if (state->holder == seat)
        play_with_ball(&glance);
    else if (state->holder == mate_of(seat))
        play_off_ball(&glance);
    else if (state->holder != NO_SEAT)
        defend(&glance, state->holder);
    else
        follow_ball(&glance);
    mind_weapons(&glance);
}

/* Round the tar, and out from under a rock. */
static Vec3 round_hazards(const CavemanState *state, const Bot *bot, Vec3 here, Vec3 wish)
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
               arrived = has_ball && self->move == MOVE_RUN && caveman_player_can_dunk(self, bot->seat);
    if (has_ball && (memory->holder != bot->seat || arrived))
        memory->ticks_to_look = min_int(memory->ticks_to_look, TICKS(0.06));
    memory->holder = state->holder;
    memory->plan_ticks--;
    memory->tap = 0;
    if (--memory->ticks_to_look <= 0) {
        memory->ticks_to_look = bot->skill.reaction_ticks + TICKS(0.04) + random_below(&bot->random, 4);
        if (self->move != MOVE_SHOOT || !has_ball) look(memory, bot, game);
    }

    memory->goal = v3_add_scaled(memory->goal, memory->goal_velocity, TICK_SECONDS);
    const Legs legs = caveman_player_legs(self, state->terrain);
    const Vec3 wish =
        round_hazards(state, bot, self->player.position, player_wish_to_reach(&self->player, legs, memory->goal));
    const bool rising = has_ball && self->move == MOVE_SHOOT && self->move_ticks < memory->release_at;
    return bot_steer(bot, wish, (uint8_t)(memory->tap | (rising ? BUTTON_A : 0) | (memory->hurries ? BUTTON_D : 0)));
}
