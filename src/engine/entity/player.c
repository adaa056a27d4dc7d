#include "engine/entity/player.h"

#include "engine/base/tick.h"

/* Stopping and turning back are this much quicker than speeding up, which makes the controls feel tight. */
static const double BRAKING = 1.8;
static const double SKID_SPEED = 2.5;  /* m/s */
static const double TURN_SHARE = 0.14; /* of the angle that is left, each tick */

Player player_at(Vec3 position, Vec3 facing)
{
    return (Player){.position = position, .facing = facing};
}

bool player_run(Player *player, RunLimits limits, Vec3 wish)
{
    assert(limits.top_speed > 0 && limits.acceleration > 0);
    const Vec3 change = v3_sub(v3_scale(v3_limit(v3_flat(wish), 1), limits.top_speed), player->velocity);
    const Vec3 heading = v3_unit_or(player->velocity, V3_ZERO);
    const double against = max(-v3_dot(v3_unit_or(change, V3_ZERO), heading), 0);
    const double acceleration = limits.acceleration * lerp(1, BRAKING, against);
    player->velocity = v3_add(player->velocity, v3_limit(change, acceleration * TICK_SECONDS));
    player->position = v3_add_scaled(player->position, player->velocity, TICK_SECONDS);

    const double speed = v3_length(player->velocity);
    player->stride += speed * TICK_SECONDS;

    const bool was_skidding = player->skidding;
    player->skidding = speed > SKID_SPEED && v3_dot(wish, heading) < -0.2;
    return player->skidding && !was_skidding;
}

Vec3 player_wish_to_reach(const Player *player, RunLimits limits, Vec3 spot)
{
    const Vec3 offset = v3_flat(v3_sub(spot, player->position));
    const double distance = v3_length(offset);
    const double can_stop_from = min(sqrt(2 * limits.acceleration * distance), distance * TICKS_PER_SECOND / 8);
    return v3_scale(v3_unit_or(offset, V3_ZERO), min(can_stop_from / limits.top_speed, 1));
}

double run_seconds(RunLimits limits, double distance)
{
    const double run_up = square(limits.top_speed) / (2 * limits.acceleration);
    if (distance < run_up) return sqrt(2 * max(distance, 0) / limits.acceleration);
    return (distance + run_up) / limits.top_speed;
}

void player_turn(Player *player, Vec3 direction)
{
    Vec3 goal = v3_unit_or(v3_flat(direction), player->facing);
    if (v3_dot(goal, player->facing) < 0) {
        /* Blending toward a direction behind would barely turn, so head for the side that it lies on. */
        const Vec3 side = v3_cross(player->facing, V3_UP);
        goal = v3_scale(side, sign_of(v3_dot(goal, side)));
    }
    player->facing = v3_unit_or(v3_lerp(player->facing, goal, TURN_SHARE), goal);
}

Vec3 player_beside(const Player *player, double ahead, double right, double up)
{
    return v3_at_height(v3_add_scaled(v3_scale(player->facing, ahead), v3_cross(player->facing, V3_UP), right), up);
}

void player_confine(Player *player, Vec3 low, Vec3 high)
{
    assert(low.x <= high.x && low.z <= high.z);
    const Vec3 inside = v3(clamp(player->position.x, low.x, high.x), 0, clamp(player->position.z, low.z, high.z));
    if (inside.x != player->position.x) player->velocity.x = 0;
    if (inside.z != player->position.z) player->velocity.z = 0;
    player->position = inside;
}

void player_keep_clear(Player *player, Vec3 centre, double radius, double share)
{
    const Vec3 offset = v3_flat(v3_sub(player->position, centre));
    const double overlap = radius - v3_length(offset);
    if (overlap > 0) player->position = v3_add_scaled(player->position, v3_unit_or(offset, V3_Z), overlap * share);
}

Shape player_shape(const Player *player, int seat)
{
    assert(seat_is_valid(seat));
    const Finish finish = {.material = {.restitution = 0.35, .friction = 0.5}, .tag = SURFACE_PLAYER, .owner = seat};
    const Shape standing =
        shape_capsule(v3_at_height(player->position, 0), v3_at_height(player->position, PLAYER_HEIGHT - PLAYER_RADIUS),
                      PLAYER_RADIUS, finish);
    return shape_moving(standing, QUAT_IDENTITY, player->velocity, V3_ZERO);
}

PlayerView player_view(const Player *player)
{
    return (PlayerView){
        .visible = true,
        .position = player->position,
        .velocity = player->velocity,
        .facing = player->facing,
        .stride = player->stride,
    };
}

void player_hash(Hash *hash, const Player *player)
{
    HASH_VECTORS(hash, player->position, player->velocity, player->facing);
    HASH_NUMBERS(hash, player->stride, player->skidding);
}
