/* Detects baskets at both hoops, and models the net as drag. The caller keeps a HoopState for each ball. A basket is a
 * whole downward pass: the centre goes down through the ring, and then the top of the ball drops below the rim. */
#pragma once

#include "sports/basketball/rules/court.h"

typedef enum {
    HOOP_CLEAR,
    HOOP_ENTERED,    /* on its way down through the ring */
    HOOP_IN_NET,     /* counted, and still in the net */
    HOOP_FROM_BELOW, /* it came up through the ring, and cannot score until it has fallen well clear */
} HoopState;

/* The middle of the ring that is nearer to a point. */
Vec3 hoop_nearest(Vec3 point);

/* Whether a shot from this spot at the nearer hoop is beyond the three-point line. On the line is a two. */
bool hoop_is_three_from(Vec3 spot);

/* Call after each step of the ball. Slows it if it is in a net. Returns true, with the seconds into the tick, when it
 * completes a basket. */
bool hoop_follow(HoopState *hoop_state, Ball *ball, double *seconds);
