#include "sports/caveman/rules/weapons.h"

#include "sports/caveman/rules/handling.h"

static const Armament ARMAMENTS[WEAPON_COUNT] = {
    [WEAPON_FISTS] = {1.35, 0.3, 0.9, TICKS(0.16), TICKS(0.34), 0, 0},
    [WEAPON_CLAWS] = {1.5, 0.82, 0.9, TICKS(0.25), TICKS(0.36), 4, 0},
    [WEAPON_CLUB] = {2.2, -1, 0.25, TICKS(0.4), TICKS(0.3), 3, 0},
    [WEAPON_BOULDER] = {13, 0, 0.4, TICKS(0.48), TICKS(0.25), 1, 11},
    [WEAPON_SLING] = {14, 0, 1.6, TICKS(0.34), TICKS(0.25), 3, 26},
};

static const int IMMUNE_TICKS = TICKS(1.5), PICK_UP_INTERVAL = TICKS(8), PICK_UP_LIFE = TICKS(15),
                 ROCK_INTERVAL = TICKS(5);
static const double PICK_UP_REACH = 0.9, PEBBLE_RADIUS = 0.08;

const Armament *weapon_armament(Weapon weapon)
{
    return &ARMAMENTS[weapon];
}

void weapons_begin_attack(Brawl *brawl, int seat)
{
    Caver *caver = &brawl->cavers[seat];
    const Armament *armament = &ARMAMENTS[caver->weapon];
    caver_begin(caver, MOVE_ATTACK, armament->wind_up + armament->recovery);
    caver->turbo -= ATTACK_COST;
    caver->aim = caver->player.facing;
    double best = armament->reach + 2;
    for (int other = 0; other < MAX_SEATS; other++) {
        const Player *player = &brawl->cavers[other].player;
        const double distance = v3_distance(player->position, caver->player.position),
                     cost = other == brawl->holder ? distance / 2 : distance;
        if (team_of(other) == team_of(seat) || cost >= best) continue;
        const double seconds =
            armament->wind_up * TICK_SECONDS + (armament->speed > 0 ? distance / armament->speed : 0);
        best = cost;
        caver->aim =
            v3_unit_or(v3_sub(v3_add_scaled(player->position, player->velocity, 0.7 * seconds), caver->player.position),
                       caver->aim);
    }
}

static bool can_be_hit(const Caver *caver, double below)
{
    return caver->immune_ticks == 0 && caver->height <= below;
}

/* `seat` is NO_SEAT for a falling rock. */
static void knock_down(Game *game, int seat, int victim, Weapon weapon, Vec3 way, Moment moment)
{
    Brawl *brawl = &game->brawl;
    Caver *caver = &brawl->cavers[victim];
    const int power = seat == NO_SEAT ? 3 : folk_talents(brawl->cavers[seat].folk)->power;
    caver_begin(caver, MOVE_DOWN, TICKS(0.95 - 0.05 * folk_talents(caver->folk)->power));
    caver->immune_ticks = caver->move_length + IMMUNE_TICKS;
    caver->aim = v3_scale(way, -1);
    caver->player.velocity = v3_scale(way, 3.5 + 0.6 * power);
    if (brawl->holder == victim) {
        const Vec3 astray = v3_heading(random_between(&game->match.random, 0, 2 * PI));
        handling_spill(brawl, v3_at_height(v3_scale(astray, 3.2), 4));
    }
    if (seat != NO_SEAT) brawl->cavers[seat].box.knock_downs++;
    moment_report(moment, (Event){EVENT_KNOCK_DOWN, .seat = seat, .against = victim, .position = caver->player.position,
                                  .power = 0.9, .points = (int)weapon});
    match_call(&game->match, victim, CALL_KNOCKED_DOWN, (int)weapon, caver->player.position);
}

/* A full list drops it. */
static void add_prop(Brawl *brawl, Prop prop)
{
    for (Prop *place = brawl->props; place < brawl->props + MAX_PROPS; place++)
        if (place->kind == PROP_NONE) {
            *place = prop;
            return;
        }
}

/* The strong can shrug off a bare hand. */
static void land_blow(Game *game, int seat, Moment moment)
{
    const Caver *caver = &game->brawl.cavers[seat];
    const Armament *armament = &ARMAMENTS[caver->weapon];
    for (int victim = 0; victim < MAX_SEATS; victim++) {
        const Caver *other = &game->brawl.cavers[victim];
        const Vec3 offset = v3_sub(other->player.position, caver->player.position),
                   way = v3_unit_or(offset, caver->aim);
        if (team_of(victim) == team_of(seat) || !can_be_hit(other, armament->height) ||
            v3_length(offset) > armament->reach || v3_dot(way, caver->aim) < armament->cone)
            continue;
        const double shrug = 0.07 * (folk_talents(other->folk)->power - folk_talents(caver->folk)->power + 3);
        if (caver->uses_left > 0 || !random_chance(&game->match.random, shrug))
            knock_down(game, seat, victim, caver->weapon, way, moment);
    }
}

static void follow_attack(Game *game, int seat, Moment moment)
{
    Caver *caver = &game->brawl.cavers[seat];
    const Armament *armament = &ARMAMENTS[caver->weapon];
    if (caver->move != MOVE_ATTACK && caver->uses_left == 0) caver->weapon = caver_own_weapon(caver);
    if (caver->move != MOVE_ATTACK || caver->move_ticks != armament->wind_up) return;
    match_cue(moment, EVENT_SWING, seat, caver->player.position);
    if (armament->speed == 0)
        land_blow(game, seat, moment);
    else
        add_prop(&game->brawl,
                 (Prop){PROP_MISSILE, caver->weapon, seat,
                        v3_at_height(caver->player.position, caver->weapon == WEAPON_BOULDER ? BOULDER_RADIUS : 1.5),
                        v3_scale(caver->aim, armament->speed), TICKS(armament->reach / armament->speed)});
    if (caver->uses_left > 0) caver->uses_left--;
}

static void touch_with(Game *game, Prop *prop, int seat, Moment moment)
{
    Caver *caver = &game->brawl.cavers[seat];
    const Vec3 offset = v3_flat(v3_sub(caver->player.position, prop->position));
    const double distance = v3_length(offset);
    if (prop->kind == PROP_PICK_UP && distance < PICK_UP_REACH && caver->move == MOVE_RUN) {
        caver->weapon = prop->weapon;
        caver->uses_left = ARMAMENTS[prop->weapon].uses;
        prop->kind = PROP_NONE;
        moment_report(moment,
                      (Event){EVENT_PICK_UP, .seat = seat, .position = prop->position, .points = (int)prop->weapon});
        match_call(&game->match, seat, CALL_ARMED, (int)prop->weapon, prop->position);
    } else if (prop->kind == PROP_ROCK && prop->ticks_left == 0 && distance < ROCK_REACH && caver->move != MOVE_DUNK &&
               caver->immune_ticks == 0) {
        knock_down(game, NO_SEAT, seat, WEAPON_BOULDER, v3_unit_or(offset, V3_X), moment);
    } else if (prop->kind == PROP_MISSILE && team_of(seat) != team_of(prop->seat) &&
               can_be_hit(caver, ARMAMENTS[prop->weapon].height) &&
               distance < CAVER_RADIUS + (prop->weapon == WEAPON_BOULDER ? BOULDER_RADIUS : PEBBLE_RADIUS)) {
        knock_down(game, prop->seat, seat, prop->weapon, v3_unit_or(prop->velocity, V3_X), moment);
        if (prop->weapon == WEAPON_SLING) prop->kind = PROP_NONE;
    }
}

static Vec3 somewhere_near(Random *random, Vec3 middle, double half_x, double half_z)
{
    const double x = middle.x + random_between(random, -half_x, half_x);
    const double z = middle.z + random_between(random, -half_z, half_z);
    return v3(clamp(x, -11.5, 11.5), 0, clamp(z, -6.5, 6.5));
}

static void scatter(Game *game)
{
    Brawl *brawl = &game->brawl;
    Random *random = &game->match.random;
    if (game->match.phase_ticks % PICK_UP_INTERVAL == PICK_UP_INTERVAL / 2) {
        const Weapon weapon = (Weapon)(WEAPON_CLAWS + random_below(random, WEAPON_COUNT - WEAPON_CLAWS));
        add_prop(brawl,
                 (Prop){PROP_PICK_UP, weapon, NO_SEAT, somewhere_near(random, V3_ZERO, 9, 5), V3_ZERO, PICK_UP_LIFE});
    }
    if (brawl->terrain == TERRAIN_VOLCANO && game->match.phase_ticks % ROCK_INTERVAL == 0) {
        const Vec3 ahead = v3_add_scaled(brawl->ball.body.position, v3_limit(brawl->ball.body.velocity, 5), 1);
        add_prop(brawl, (Prop){PROP_ROCK, WEAPON_BOULDER, NO_SEAT, somewhere_near(random, ahead, 2.5, 2.5), V3_ZERO,
                               TICKS(ROCK_WARNING)});
    }
}

void weapons_step(Game *game, Moment moment)
{
    Brawl *brawl = &game->brawl;
    for (int turn = 0; turn < MAX_SEATS; turn++)
        follow_attack(game, (turn + game->match.tick) % MAX_SEATS, moment);
    for (Prop *prop = brawl->props; prop < brawl->props + MAX_PROPS; prop++) {
        if (prop->kind == PROP_NONE) continue;
        prop->position = v3_add_scaled(prop->position, prop->velocity, TICK_SECONDS);
        prop->ticks_left--;
        for (int seat = 0; seat < MAX_SEATS; seat++)
            touch_with(game, prop, seat, moment);
        const bool off_court = fabs(prop->position.x) > BASKETBALL_HALF_X || fabs(prop->position.z) > BASKETBALL_HALF_Z;
        if (prop->ticks_left > 0 && !off_court) continue;
        if (prop->kind != PROP_PICK_UP && prop->weapon == WEAPON_BOULDER)
            match_cue(moment, EVENT_CRASH, NO_SEAT, v3_flat(prop->position));
        prop->kind = PROP_NONE;
    }
    scatter(game);
}
