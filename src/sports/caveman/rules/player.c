#include "sports/caveman/rules/player.h"

static const double SLOWEST = 5.35, SPEED_A_TALENT = 0.15, TURBO_GAIN = 1.36, DRIBBLING = 0.94; /* m/s, and shares */
static const double GRIP = 34, GRIP_ON_ICE = 9.5, GRIP_IN_AIR = 4;                              /* m/s^2 */
static const double TAR_SPEED = 0.42;
static const double TURBO_SECONDS = 2.8, RECOVERY_SECONDS = 3.6, SECOND_WIND = 0.35;
static const double SURE_DUNK = 1.9, ARMS_LENGTH = 0.62; /* m from the ring */
static const int FALL_TICKS = TICKS(0.42);               /* from the slam to the floor */
static const Vec3 CORNER = {BASKETBALL_HALF_X - 0.4, 0, BASKETBALL_HALF_Z - 0.35};

static const Talents *talents_of(const Caver *caver)
{
    return folk_talents(caver->folk);
}

Weapon caver_own_weapon(const Caver *caver)
{
    return talents_of(caver)->has_claws ? WEAPON_CLAWS : WEAPON_FISTS;
}

void caver_place(Caver *caver, Vec3 position)
{
    *caver = (Caver){player_at(position, v3(-sign_of(position.x), 0, 0)),
                     caver->cut + 1,
                     caver->folk,
                     .turbo = 1,
                     .weapon = caver_own_weapon(caver),
                     .streak = caver->streak,
                     .box = caver->box};
}

void caver_begin(Caver *caver, Move move, int length)
{
    caver->move = move;
    caver->move_ticks = 0;
    caver->move_length = length;
    caver->commanded = caver->contested = false;
    caver->wanted = 0;
}

static bool is_in_tar(const Caver *caver)
{
    for (int pit = 0; pit < TAR_PITS; pit++)
        if (v3_distance(caver->player.position, tar_pit(pit)) < TAR_RADIUS) return true;
    return false;
}

Legs caver_legs(const Caver *caver, Terrain terrain)
{
    const double speed = (SLOWEST + SPEED_A_TALENT * talents_of(caver)->speed) * (caver->sprinting ? TURBO_GAIN : 1);
    if (caver->height > 0) return (Legs){speed, GRIP_IN_AIR};
    return (Legs){terrain == TERRAIN_TAR && is_in_tar(caver) ? TAR_SPEED * speed : speed,
                  terrain == TERRAIN_ICE ? GRIP_ON_ICE : GRIP};
}

/* From how far a run at the hoop ends in a dunk. */
static double dunk_range(const Caver *caver)
{
    return 2.2 + 0.2 * talents_of(caver)->jumping + (caver->sprinting ? 0.9 : 0) + (caver_is_on_fire(caver) ? 0.8 : 0);
}

bool caver_can_dunk(const Caver *caver, int seat)
{
    const Vec3 way = v3_flat(v3_sub(caver_target(seat), caver->player.position));
    const double distance = v3_length(way);

    return distance < SURE_DUNK || (distance < dunk_range(caver) && v3_dot(caver->player.velocity, way) > 2 * distance);
}

void caver_begin_dunk(Caver *caver, int seat, Dunk dunk, int ticks)
{
    const Vec3 hoop = v3_flat(caver_target(seat)), court = v3(-sign_of(hoop.x), 0, 0);
    const Vec3 from = v3_unit_or(v3_sub(caver->player.position, hoop), court);
    const Vec3 side = v3_unit_or(v3(court.x * (greater(from.x * court.x, 0) + 0.5), 0, from.z),
                                 court); /* always in front of the board */
    caver_begin(caver, MOVE_DUNK, ticks + FALL_TICKS);
    caver->dunk = dunk;
    caver->from = caver->player.position;
    caver->aim = v3_add_scaled(hoop, side, ARMS_LENGTH);
}

int caver_slam_tick(const Caver *caver)
{
    return caver->move_length - FALL_TICKS;
}

static void soar(Caver *caver)
{
    static const double AT_THE_RING = 1.45; /* the height of the feet */
    const double share = ramp(caver->move_ticks, 0, caver_slam_tick(caver)),
                 fall = ramp(caver->move_ticks, caver_slam_tick(caver), caver->move_length);
    const Vec3 position = v3_lerp(caver->from, caver->aim, share * (1.5 - 0.5 * share));
    const double arch = (0.55 + 0.2 * (int)caver->dunk) * 4 * share * (1 - share);
    caver->height = (AT_THE_RING * share + arch) * (1 - square(fall));
    caver->player.velocity = v3_scale(v3_sub(position, caver->player.position), TICKS_PER_SECOND);
    caver->player.position = position;
    player_turn(&caver->player, v3_sub(hoop_nearest(caver->aim), caver->aim));
}

static void breathe(Caver *caver, Controls controls)
{
    const bool running = caver->move == MOVE_RUN && v3_length(controls.move) > 0.5;
    caver->winded = caver->turbo <= 0 || (caver->winded && caver->turbo < SECOND_WIND);
    caver->sprinting = running && (controls.held & BUTTON_D) && !caver->winded;
    const bool tiring = caver->sprinting && !caver_is_on_fire(caver);
    caver->turbo = clamp(caver->turbo + TICK_SECONDS * (tiring ? -1 / TURBO_SECONDS : 1 / RECOVERY_SECONDS), 0, 1);
}

static Vec3 wish_during(const Caver *caver, Vec3 wish)
{
    switch (caver->move) {
    case MOVE_DOWN:
    case MOVE_SHOOT: return V3_ZERO;
    case MOVE_SWIPE: return v3_scale(wish, 0.55);
    case MOVE_ATTACK:
        return caver->weapon == WEAPON_CLAWS && 2 * caver->move_ticks < caver->move_length ? v3_scale(caver->aim, 0.8)
                                                                                           : v3_scale(wish, 0.45);
    default: return wish;
    }
}

void caver_move(Caver *caver, Controls controls, Terrain terrain, bool has_ball)
{
    Player *player = &caver->player;
    breathe(caver, controls);
    if (caver->immune_ticks > 0) caver->immune_ticks--;
    if (caver->empty_handed_ticks > 0) caver->empty_handed_ticks--;
    if (caver->move != MOVE_RUN && ++caver->move_ticks >= caver->move_length) caver->move = MOVE_RUN;
    if (caver->move == MOVE_DUNK) {
        soar(caver);
        return;
    }

    const double top = 0.62 + 0.09 * talents_of(caver)->jumping;
    if (caver->move == MOVE_JUMP || caver->move == MOVE_SHOOT)
        caver->height = top * (1 - square((double)caver->move_ticks / TOP_OF_JUMP - 1));
    else
        caver->height = approach(caver->height, 0, 6 * TICK_SECONDS);

    Legs legs = caver_legs(caver, terrain);
    if (has_ball) legs.top_speed *= DRIBBLING;
    if (caver->move == MOVE_DOWN) legs.acceleration = lesser(legs.acceleration, 12) / 2;
    const Vec3 wish = wish_during(caver, controls.move);
    player_run(player, legs, wish);
    player_confine(player, v3_scale(CORNER, -1), CORNER);
    if (caver->move == MOVE_RUN || caver->move == MOVE_JUMP) {
        if (v3_length(wish) > 0.1) player_turn(player, wish);
    } else {
        player_turn(player, caver->aim);
    }
}

static Vec3 beside(const Caver *caver, double ahead, double right, double up)
{
    return v3_at_height(v3_add(caver->player.position, player_beside(&caver->player, ahead, right, 0)),
                        caver->height + up);
}

static Vec3 dunking_grip(const Caver *caver, int seat)
{
    const double share = ramp(caver->move_ticks, 0, caver_slam_tick(caver)), wheel = 2 * PI * ease(share, 0.1, 0.8);
    const Vec3 raised =
        caver->dunk == DUNK_WINDMILL    ? beside(caver, -0.7 * sine(wheel), 0.42, 1.6 + 0.7 * cosine(wheel))
        : caver->dunk == DUNK_JAM       ? beside(caver, lerp(0.3, -0.45, ease(share, 0, 0.6)), 0.36, 2.25)
        : caver->dunk == DUNK_TWO_HANDS ? beside(caver, lerp(0.4, -0.3, ease(share, 0, 0.6)), 0, STANDING_REACH)
        : caver->dunk == DUNK_SPIN      ? beside(caver, 0, 0, STANDING_REACH)
                                        : beside(caver, 1.3 * sine(wheel), 0, 1 + 1.3 * cosine(wheel));
    return v3_lerp(raised, v3_at_height(caver_target(seat), RIM_TOP + 0.32), ease(share, 0.72, 0.92));
}

Vec3 caver_grip(const Caver *caver, int seat, int dribble_ticks)
{
    if (caver->move == MOVE_DUNK) return dunking_grip(caver, seat);
    if (caver->move == MOVE_SHOOT)
        return beside(caver, 0.45, 0.12, lerp(1.2, STANDING_REACH, ease(caver->move_ticks, 0, TICKS(0.22))));
    if (caver->height > 0) return beside(caver, 0.5, 0, 1.3);
    const double from_floor = fabs(2.0 * (dribble_ticks % DRIBBLE_BEAT) / DRIBBLE_BEAT - 1);
    return beside(caver, 0.45, 0.42, lerp(BASKETBALL_RADIUS, 1.15, from_floor * (2 - from_floor)));
}

double caver_distance_to(const Caver *caver, Vec3 point)
{
    return v3_distance(
        point, v3_at_height(caver->player.position, clamp(point.y, caver->height, caver->height + STANDING_REACH)));
}

void caver_hash(Hash *hash, const Caver *caver)
{
    const BoxScore *box = &caver->box;
    player_hash(hash, &caver->player);
    HASH_VECTORS(hash, caver->from, caver->aim);
    HASH_NUMBERS(hash, caver->cut, caver->folk, caver->height, caver->move, caver->move_ticks, caver->move_length,
                 caver->dunk, caver->commanded, caver->contested, caver->turbo, caver->sprinting, caver->winded,
                 caver->immune_ticks, caver->empty_handed_ticks, caver->wanted, caver->wanted_ticks, caver->weapon,
                 caver->uses_left, caver->streak);
    HASH_NUMBERS(hash, box->points, box->made, box->tried, box->threes, box->dunks, box->rebounds, box->assists,
                 box->steals, box->blocks, box->knock_downs);
}
