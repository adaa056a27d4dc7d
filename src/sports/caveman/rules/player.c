#include "sports/caveman/rules/player.h"

static const double SLOWEST = 5.35, SPEED_PER_POINT = 0.15;                                     /* m/s */
static const double TURBO_GAIN = 1.36, DRIBBLE_SPEED = 0.94, TAR_SPEED = 0.42, MOON_JUMP = 2.2; /* factors */
static const double GRIP = 34, GRIP_ON_ICE = 9.5, GRIP_IN_AIR = 4;                              /* m/s^2 */
static const double LEAST_GRIP = 5; /* of the ice twist in the ice cave */
static const double TURBO_SECONDS = 2.8, RECOVERY_SECONDS = 3.6, TURBO_TO_RESUME = 0.35;
static const double ARMS_LENGTH = 0.62;    /* m from the ring */
static const int FALL_TICKS = TICKS(0.42); /* from the slam to the floor */
static const Vec3 CORNER = {BASKETBALL_HALF_X - 0.4, 0, BASKETBALL_HALF_Z - 0.35};

Weapon caveman_default_weapon(const CavemanPlayer *caveman)
{
    return caveman_talents(caveman)->has_claws ? WEAPON_CLAWS : WEAPON_FISTS;
}

void caveman_player_place(CavemanPlayer *caveman, Vec3 position)
{
    *caveman = (CavemanPlayer){.player = player_at(position, v3(-sign_of(position.x), 0, 0)),
                               .cut = caveman->cut + 1,
                               .character = caveman->character,
                               .twist = caveman->twist,
                               .benched = caveman->benched,
                               .turbo = 1,
                               .weapon = caveman_default_weapon(caveman),
                               .streak = caveman->streak,
                               .box = caveman->box};
}

void caveman_begin_move(CavemanPlayer *caveman, Move move, int length)
{
    assert(length > 0);
    caveman->move = move;
    caveman->move_ticks = 0;
    caveman->move_length = length;
    caveman->commanded = false;
    caveman->buffered = 0;
}

static bool is_in_tar(const CavemanPlayer *caveman)
{
    for (int pit = 0; pit < TAR_PITS; pit++)
        if (v3_distance(caveman->player.position, tar_pit(pit)) < TAR_RADIUS) return true;
    return false;
}

RunLimits caveman_run_limits(const CavemanPlayer *caveman, Terrain terrain)
{
    const double speed = (SLOWEST + SPEED_PER_POINT * caveman_talents(caveman)->speed) *
                         (caveman->sprinting ? TURBO_GAIN : 1) * twist_speed_scale(caveman->twist);
    const double grip = (terrain == TERRAIN_ICE ? GRIP_ON_ICE : GRIP) * twist_grip_scale(caveman->twist);
    if (caveman->height > 0) return (RunLimits){.top_speed = speed, .acceleration = GRIP_IN_AIR};
    return (RunLimits){.top_speed = terrain == TERRAIN_TAR && is_in_tar(caveman) ? TAR_SPEED * speed : speed,
                       .acceleration = max(grip, LEAST_GRIP)};
}

void caveman_begin_dunk(CavemanPlayer *caveman, int seat, Dunk dunk, int ticks)
{
    assert(dunk < DUNK_COUNT && ticks > 0);
    const Vec3 hoop = v3_flat(caveman_target_hoop(seat)), court = v3(-sign_of(hoop.x), 0, 0);
    const Vec3 from = v3_unit_or(v3_sub(caveman->player.position, hoop), court);
    /* It always ends in front of the board. */
    const Vec3 side = v3_unit_or(v3(court.x * (max(from.x * court.x, 0) + 0.5), 0, from.z), court);
    caveman_begin_move(caveman, MOVE_DUNK, ticks + FALL_TICKS);
    caveman->dunk = dunk;
    caveman->from = caveman->player.position;
    caveman->aim = v3_add_scaled(hoop, side, ARMS_LENGTH);
}

int caveman_slam_tick(const CavemanPlayer *caveman)
{
    assert(caveman->move == MOVE_DUNK);
    return caveman->move_length - FALL_TICKS;
}

static void step_dunk(CavemanPlayer *caveman)
{
    static const double AT_THE_RING = 1.45; /* the height of the feet */
    const double share = ramp(caveman->move_ticks, 0, caveman_slam_tick(caveman)),
                 fall = ramp(caveman->move_ticks, caveman_slam_tick(caveman), caveman->move_length);
    const Vec3 position = v3_lerp(caveman->from, caveman->aim, share * (1.5 - 0.5 * share));
    const double arch = (0.55 + 0.2 * (int)caveman->dunk) * 4 * share * (1 - share);
    caveman->height = (AT_THE_RING * share + arch) * (1 - square(fall));
    caveman->player.velocity = v3_scale(v3_sub(position, caveman->player.position), TICKS_PER_SECOND);
    caveman->player.position = position;
    player_turn(&caveman->player, v3_sub(hoop_nearest(caveman->aim), caveman->aim));
}

static void step_turbo(CavemanPlayer *caveman, Controls controls)
{
    const bool running = caveman->move == MOVE_RUN && v3_length(controls.move) > 0.5;
    caveman->winded = caveman->turbo <= 0 || (caveman->winded && caveman->turbo < TURBO_TO_RESUME);
    caveman->sprinting = running && (controls.held & BUTTON_D) && !caveman->winded;
    const bool tiring = caveman->sprinting && !caveman_is_on_fire(caveman);
    caveman->turbo = clamp(caveman->turbo + TICK_SECONDS * (tiring ? -1 / TURBO_SECONDS : 1 / RECOVERY_SECONDS), 0, 1);
}

static Vec3 wish_during(const CavemanPlayer *caveman, Vec3 wish)
{
    switch (caveman->move) {
    case MOVE_DOWN:
    case MOVE_SHOOT: return V3_ZERO;
    case MOVE_SWIPE: return v3_scale(wish, 0.55);
    case MOVE_ATTACK:
        return caveman->weapon == WEAPON_CLAWS && 2 * caveman->move_ticks < caveman->move_length
                   ? v3_scale(caveman->aim, 0.8)
                   : v3_scale(wish, 0.45);
    default: return wish;
    }
}

void caveman_player_move(CavemanPlayer *caveman, Controls controls, Terrain terrain, bool has_ball)
{
    Player *player = &caveman->player;
    if (caveman->benched) return;
    step_turbo(caveman, controls);
    if (caveman->immune_ticks > 0) caveman->immune_ticks--;
    if (caveman->catch_cooldown > 0) caveman->catch_cooldown--;
    if (caveman->move != MOVE_RUN && ++caveman->move_ticks >= caveman->move_length) caveman->move = MOVE_RUN;
    if (caveman->move == MOVE_DUNK) {
        step_dunk(caveman);
        return;
    }

    const double top =
        (0.62 + 0.09 * caveman_talents(caveman)->jumping) * (caveman->twist == TWIST_MOON ? MOON_JUMP : 1);
    if (caveman->move == MOVE_JUMP || caveman->move == MOVE_SHOOT)
        caveman->height = top * (1 - square((double)caveman->move_ticks / caveman_top_of_jump(caveman) - 1));
    else
        caveman->height = approach(caveman->height, 0, 6 * TICK_SECONDS);

    RunLimits limits = caveman_run_limits(caveman, terrain);
    if (has_ball) limits.top_speed *= DRIBBLE_SPEED;
    if (caveman->move == MOVE_DOWN) limits.acceleration = min(limits.acceleration, 12) / 2;
    const Vec3 wish = wish_during(caveman, controls.move);
    player_run(player, limits, wish);
    player_confine(player, v3_scale(CORNER, -1), CORNER);
    if (caveman->move != MOVE_RUN && caveman->move != MOVE_JUMP)
        player_turn(player, caveman->aim);
    else if (v3_length(wish) > 0.1)
        player_turn(player, wish);
}

static Vec3 beside(const CavemanPlayer *caveman, double ahead, double right, double up)
{
    return v3_at_height(v3_add(caveman->player.position, player_beside(&caveman->player, ahead, right, 0)),
                        caveman->height + up);
}

static Vec3 dunk_hold_position(const CavemanPlayer *caveman, int seat)
{
    const double share = ramp(caveman->move_ticks, 0, caveman_slam_tick(caveman)),
                 wheel = 2 * PI * ease(share, 0.1, 0.8);
    const Vec3 raised =
        caveman->dunk == DUNK_WINDMILL    ? beside(caveman, -0.7 * sine(wheel), 0.42, 1.6 + 0.7 * cosine(wheel))
        : caveman->dunk == DUNK_JAM       ? beside(caveman, lerp(0.3, -0.45, ease(share, 0, 0.6)), 0.36, 2.25)
        : caveman->dunk == DUNK_TWO_HANDS ? beside(caveman, lerp(0.4, -0.3, ease(share, 0, 0.6)), 0, STANDING_REACH)
        : caveman->dunk == DUNK_SPIN      ? beside(caveman, 0, 0, STANDING_REACH)
                                          : beside(caveman, 1.3 * sine(wheel), 0, 1 + 1.3 * cosine(wheel));
    return v3_lerp(raised, v3_at_height(caveman_target_hoop(seat), RIM_TOP + 0.32), ease(share, 0.72, 0.92));
}

Vec3 caveman_hold_position(const CavemanPlayer *caveman, int seat, int dribble_ticks)
{
    if (caveman->move == MOVE_DUNK) return dunk_hold_position(caveman, seat);
    if (caveman->move == MOVE_SHOOT)
        return beside(caveman, 0.45, 0.12, lerp(1.2, STANDING_REACH, ease(caveman->move_ticks, 0, TICKS(0.22))));
    if (caveman->height > 0) return beside(caveman, 0.5, 0, 1.3);

    /* The dribble crosses over to the hand on the side of +z, where the cameras are. */
    const double right = lerp(-0.5, 0.5, ramp(caveman->player.facing.x, -0.55, -0.15));
    const double top = caveman->twist == TWIST_BOUNCY ? 1.9 : 1.15;
    return beside(caveman, 0.45, right, basketball_dribble_height(dribble_ticks, top));
}

double caveman_reach_distance(const CavemanPlayer *caveman, Vec3 point)
{
    return v3_distance(point, v3_at_height(caveman->player.position,
                                           clamp(point.y, caveman->height, caveman->height + STANDING_REACH)));
}

void caveman_player_hash(Hash *hash, const CavemanPlayer *caveman)
{
    const BoxScore *box = &caveman->box;
    player_hash(hash, &caveman->player);
    HASH_VECTORS(hash, caveman->from, caveman->aim);
    HASH_NUMBERS(hash, caveman->cut, caveman->character, caveman->twist, caveman->benched, caveman->height,
                 caveman->move, caveman->move_ticks, caveman->move_length, caveman->dunk, caveman->take_off_speed,
                 caveman->commanded, caveman->turbo, caveman->sprinting, caveman->winded, caveman->immune_ticks,
                 caveman->catch_cooldown, caveman->buffered, caveman->buffer_ticks, caveman->weapon, caveman->uses_left,
                 caveman->streak);
    HASH_NUMBERS(hash, box->points, box->made, box->tried, box->threes, box->dunks, box->rebounds, box->assists,
                 box->steals, box->blocks, box->knock_downs);
}
