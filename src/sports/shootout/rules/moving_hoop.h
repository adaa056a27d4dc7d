/* Where the half court's hoop is. With the twist `moving_target` it slides from side to side on a rail. */
#pragma once

#include "sports/basketball/rules/court.h"

#define HOOP_SLIDE_REACH 1.6           /* m to each side */
#define HOOP_SLIDE_RATE (2 * PI / 7.5) /* rad/s */

static inline bool hoop_slides(const Match *match)
{
    return match->setup.twist == TWIST_MOVING_TARGET;
}

/* The middle of the ring, this many seconds from now. */
static inline Vec3 hoop_position(const Match *match, double seconds)
{
    const double angle = HOOP_SLIDE_RATE * (match->tick * TICK_SECONDS + seconds);
    return v3(RIM_X, RIM_Y, hoop_slides(match) ? HOOP_SLIDE_REACH * sine(angle) : 0);
}

static inline Vec3 hoop_velocity(const Match *match)
{
    const double angle = HOOP_SLIDE_RATE * (match->tick * TICK_SECONDS);
    return v3(0, 0, hoop_slides(match) ? HOOP_SLIDE_REACH * HOOP_SLIDE_RATE * cosine(angle) : 0);
}

/* Along the floor. */
static inline Vec3 hoop_offset_from(const Match *match, Vec3 point)
{
    return v3_flat(v3_sub(hoop_position(match, 0), point));
}
