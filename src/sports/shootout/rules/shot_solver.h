/* Finds the launch velocity that puts a ball through a target at the rim's height: straight, off the board or off the
 * floor. */
#pragma once

#include "sports/shootout/rules/frame.h"
#include "sports/shootout/rules/moving_hoop.h"

/* Whether a shot of this kind can go in from this spot on the floor. */
bool shot_is_possible(ShotKind kind, Vec3 spot);

/* It comes down at about `fall` radians below the horizontal. */
Vec3 shot_solve_straight(const Match *match, Vec3 from, Vec3 target, Vec3 spin, double fall);

/* Where the hoop will be when such a shot reaches it. */
Vec3 shot_lead_hoop(const Match *match, Vec3 from, Vec3 spin, double fall);

Vec3 shot_solve_bank(Vec3 from, Vec3 target, Vec3 spin);
Vec3 shot_solve_bounce(Vec3 from, Vec3 target, Vec3 spin);
