/* Attacks, and the props that knock players down or arm them. */
#include "sports/caveman/rules/handling.h"

/* clang-format off */
static const WeaponStats WEAPON_STATS[WEAPON_COUNT] = {
    [WEAPON_FISTS] = {.reach = 1.35, .cone = 0.3, .height = 0.9, .wind_up = TICKS(0.16), .recovery = TICKS(0.34)},
    [WEAPON_CLAWS] = {.reach = 1.5, .cone = 0.82, .height = 0.9, .wind_up = TICKS(0.25), .recovery = TICKS(0.36),
        .uses = 4},
    [WEAPON_CLUB] = {.reach = 2.2, .cone = -1, .height = 0.25, .wind_up = TICKS(0.4), .recovery = TICKS(0.3),
        .uses = 3},
    [WEAPON_BOULDER] = {.reach = 13, .height = 0.4, .wind_up = TICKS(0.48), .recovery = TICKS(0.25), .uses = 1,
        .speed = 11},
    [WEAPON_SLING] = {.reach = 14, .height = 1.6, .wind_up = TICKS(0.34), .recovery = TICKS(0.25), .uses = 3,
        .speed = 26},
};
/* clang-format on */

static const int IMMUNE_TICKS = TICKS(1.5), PICK_UP_INTERVAL = TICKS(8), PICK_UP_LIFE = TICKS(15),
                 ROCK_INTERVAL = TICKS(5);
static const double PICK_UP_REACH = 0.9, PEBBLE_RADIUS = 0.08;

const WeaponStats *weapon_stats(Weapon weapon)
{
    assert(weapon < WEAPON_COUNT);
    return &WEAPON_STATS[weapon];
}

void weapons_begin_attack(CavemanState *state, int seat)
{
    assert(state->cavemen[seat].move == MOVE_RUN);
    CavemanPlayer *caveman = &state->cavemen[seat];
    const WeaponStats *stats = &WEAPON_STATS[caveman->weapon];
    caveman_begin_move(caveman, MOVE_ATTACK, stats->wind_up + stats->recovery);
    caveman->turbo -= ATTACK_COST;
    caveman->aim = caveman->player.facing;
    double best = stats->reach + 2;
    for (int other = 0; other < MAX_SEATS; other++) {
        const Player *player = &state->cavemen[other].player;
        const double distance = v3_distance(player->position, caveman->player.position),
                     cost = other == state->holder ? distance / 2 : distance;
        if (team_of(other) == team_of(seat) || cost >= best) continue;
        const double seconds = stats->wind_up * TICK_SECONDS + (stats->speed > 0 ? distance / stats->speed : 0);
        best = cost;
        caveman->aim = v3_unit_or(
            v3_sub(v3_add_scaled(player->position, player->velocity, 0.7 * seconds), caveman->player.position),
            caveman->aim);
    }
}

static bool can_be_hit(const CavemanPlayer *caveman, double below)
{
    return caveman->immune_ticks == 0 && caveman->height <= below;
}

/* `seat` is NO_SEAT for a falling rock. */
static void knock_down(Game *game, int seat, int victim, Weapon weapon, Vec3 way, StepContext step)
{
    assert(seat_is_valid(victim) && seat != victim);
    CavemanState *state = caveman_state(game);
    CavemanPlayer *caveman = &state->cavemen[victim];
    const int power = seat == NO_SEAT ? 3 : caveman_stats(state->cavemen[seat].character)->power;
    caveman_begin_move(caveman, MOVE_DOWN, TICKS(0.95 - 0.05 * caveman_talents(caveman)->power));
    caveman->immune_ticks = caveman->move_length + IMMUNE_TICKS;
    caveman->aim = v3_scale(way, -1);
    caveman->player.velocity = v3_scale(way, 3.5 + 0.6 * power);
    if (state->holder == victim) {
        const Vec3 astray = v3_heading(random_between(&game->match.random, 0, 2 * PI));
        handling_drop_loose(state, v3_at_height(v3_add_scaled(v3_scale(astray, 2.4), way, -1.5), 4));
    }
    if (seat != NO_SEAT) state->cavemen[seat].box.knock_downs++;
    ADD_EVENT(step, .kind = EVENT_KNOCK_DOWN, .seat = seat, .against = victim, .position = caveman->player.position,
              .power = 0.9, .points = (int)weapon);
    match_call(&game->match, victim, CALL_KNOCKED_DOWN, (int)weapon, caveman->player.position);
}

void weapons_add_prop(CavemanState *state, Prop prop)
{
    for (Prop *slot = state->props; slot < state->props + MAX_PROPS; slot++)
        if (slot->kind == PROP_NONE) {
            *slot = prop;
            return;
        }
}

/* The strong can shrug off a bare hand. */
static void land_blow(Game *game, int seat, StepContext step)
{
    const CavemanPlayer *caveman = &caveman_state(game)->cavemen[seat];
    const WeaponStats *stats = &WEAPON_STATS[caveman->weapon];
    for (int victim = 0; victim < MAX_SEATS; victim++) {
        const CavemanPlayer *other = &caveman_state(game)->cavemen[victim];
        const Vec3 offset = v3_sub(other->player.position, caveman->player.position),
                   way = v3_unit_or(offset, caveman->aim);
        if (team_of(victim) == team_of(seat) || !can_be_hit(other, stats->height) || v3_length(offset) > stats->reach ||
            v3_dot(way, caveman->aim) < stats->cone)
            continue;
        const double shrug = 0.2 + 0.04 * (caveman_talents(other)->power - caveman_talents(caveman)->power);
        if (caveman->uses_left > 0 || !random_chance(&game->match.random, shrug))
            knock_down(game, seat, victim, caveman->weapon, way, step);
    }
}

static void step_attack(Game *game, int seat, StepContext step)
{
    CavemanPlayer *caveman = &caveman_state(game)->cavemen[seat];
    const WeaponStats *stats = &WEAPON_STATS[caveman->weapon];
    if (caveman->move != MOVE_ATTACK && caveman->uses_left == 0) caveman->weapon = caveman_default_weapon(caveman);
    if (caveman->move != MOVE_ATTACK || caveman->move_ticks != stats->wind_up) return;
    match_cue(step, EVENT_SWING, seat, caveman->player.position);
    const double height = caveman->weapon == WEAPON_BOULDER ? BOULDER_RADIUS : 1.5;
    if (stats->speed == 0)
        land_blow(game, seat, step);
    else
        weapons_add_prop(caveman_state(game),
                         (Prop){PROP_MISSILE, caveman->weapon, seat, v3_at_height(caveman->player.position, height),
                                v3_scale(caveman->aim, stats->speed),
                                .ticks_left = TICKS(stats->reach / stats->speed)});
    if (caveman->uses_left > 0) caveman->uses_left--;
}

static void collide_prop(Game *game, Prop *prop, int seat, StepContext step)
{
    CavemanPlayer *caveman = &caveman_state(game)->cavemen[seat];
    const Vec3 offset = v3_flat(v3_sub(caveman->player.position, prop->position));
    const double distance = v3_length(offset);
    if (prop->kind == PROP_PICK_UP && distance < PICK_UP_REACH && caveman->move == MOVE_RUN) {
        caveman->weapon = prop->weapon;
        caveman->uses_left = WEAPON_STATS[prop->weapon].uses;
        prop->kind = PROP_NONE;
        ADD_EVENT(step, .kind = EVENT_PICK_UP, .seat = seat, .position = prop->position, .points = (int)prop->weapon);
        match_call(&game->match, seat, CALL_ARMED, (int)prop->weapon, prop->position);
    } else if (prop->kind == PROP_ROCK && prop->ticks_left == 0 && distance < ROCK_REACH &&
               caveman->move != MOVE_DUNK && caveman->immune_ticks == 0) {
        knock_down(game, NO_SEAT, seat, WEAPON_BOULDER, v3_unit_or(offset, V3_X), step);
    } else if (prop->kind == PROP_MISSILE && team_of(seat) != team_of(prop->seat) &&
               can_be_hit(caveman, WEAPON_STATS[prop->weapon].height) &&
               distance < CAVEMAN_PLAYER_RADIUS + (prop->weapon == WEAPON_BOULDER ? BOULDER_RADIUS : PEBBLE_RADIUS)) {
        knock_down(game, prop->seat, seat, prop->weapon, v3_unit_or(prop->velocity, V3_X), step);
        if (prop->weapon == WEAPON_SLING) prop->kind = PROP_NONE;
    }
}

static Vec3 somewhere_near(Random *random, Vec3 middle, double half_x, double half_z)
{
    const double x = middle.x + random_between(random, -half_x, half_x);
    const double z = middle.z + random_between(random, -half_z, half_z);
    return v3(clamp(x, -11.5, 11.5), 0, clamp(z, -6.5, 6.5));
}

void weapons_add_pick_up(Game *game, Weapon weakest)
{
    const Weapon weapon = weakest + (Weapon)random_below(&game->match.random, WEAPON_COUNT - (int)weakest);
    const Vec3 position = somewhere_near(&game->match.random, V3_ZERO, 9, 5);
    weapons_add_prop(caveman_state(game), (Prop){PROP_PICK_UP, weapon, NO_SEAT, position, .ticks_left = PICK_UP_LIFE});
}

void weapons_add_rock(Game *game, Vec3 place)
{
    const Vec3 position = somewhere_near(&game->match.random, place, 2.5, 2.5);
    const Prop rock = {PROP_ROCK, WEAPON_BOULDER, NO_SEAT, position, .ticks_left = TICKS(ROCK_WARNING)};
    weapons_add_prop(caveman_state(game), rock);
}

static void spawn_props(Game *game)
{
    const Body *ball = &caveman_state(game)->ball.body;
    if (game->match.phase_ticks % PICK_UP_INTERVAL == PICK_UP_INTERVAL / 2) weapons_add_pick_up(game, WEAPON_CLAWS);
    if (caveman_state(game)->terrain == TERRAIN_VOLCANO && game->match.phase_ticks % ROCK_INTERVAL == 0)
        weapons_add_rock(game, v3_add_scaled(ball->position, v3_limit(ball->velocity, 5), 1));
}

void weapons_step(Game *game, StepContext step)
{
    CavemanState *state = caveman_state(game);
    for (int turn = 0; turn < MAX_SEATS; turn++)
        step_attack(game, (turn + game->match.tick) % MAX_SEATS, step);
    for (Prop *prop = state->props; prop < state->props + MAX_PROPS; prop++) {
        if (prop->kind == PROP_NONE) continue;
        prop->position = v3_add_scaled(prop->position, prop->velocity, TICK_SECONDS);
        prop->ticks_left--;
        for (int seat = 0; seat < MAX_SEATS; seat++)
            collide_prop(game, prop, seat, step);
        const bool off_court = fabs(prop->position.x) > BASKETBALL_HALF_X || fabs(prop->position.z) > BASKETBALL_HALF_Z;
        if (prop->ticks_left > 0 && !off_court) continue;
        if (prop->kind != PROP_PICK_UP && prop->weapon == WEAPON_BOULDER)
            match_cue(step, EVENT_CRASH, NO_SEAT, v3_flat(prop->position));
        prop->kind = PROP_NONE;
    }
    if (game->match.setup.challenge == CHALLENGE_NONE) spawn_props(game);
}
