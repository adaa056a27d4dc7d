/* A character controller for a player on foot: running, turning and keeping apart, on a flat floor. Jumps and what they
 * do with a ball are each game's own. */
#pragma once

#include "engine/entity/ball.h"

#define PLAYER_RADIUS 0.3
#define PLAYER_HEIGHT 1.75

typedef struct {
    double top_speed;    /* m/s */
    double acceleration; /* m/s^2 */
} RunLimits;

typedef struct {
    Vec3 position, velocity; /* on the floor */
    Vec3 facing;
    double stride; /* metres run so far */
    bool skidding;
} Player;

Player player_at(Vec3 position, Vec3 facing);

/* Runs for a tick. `wish` is a direction on the floor, of length 1 for top speed. Returns true as a skid begins. */
bool player_run(Player *player, RunLimits limits, Vec3 wish);

/* Arrival steering: the wish that gets a player to `spot` soonest, and stops them there. */
Vec3 player_wish_to_reach(const Player *player, RunLimits limits, Vec3 spot);

/* About how long it takes to cover a distance from a standing start. */
double run_seconds(RunLimits limits, double distance);

/* Turns a little toward a direction. */
void player_turn(Player *player, Vec3 direction);

/* From the player's feet to a place that is so many metres ahead, to the right, and up. */
Vec3 player_beside(const Player *player, double ahead, double right, double up);

/* Stops a player at the edges of a rectangle of floor. */
void player_confine(Player *player, Vec3 low, Vec3 high);

/* Slides a player out of a circle on the floor, by `share` of the overlap. */
void player_keep_clear(Player *player, Vec3 centre, double radius, double share);

/* The capsule that balls bounce off during the coming tick. */
Shape player_shape(const Player *player, int seat);

PlayerView player_view(const Player *player);
void player_hash(Hash *hash, const Player *player);
