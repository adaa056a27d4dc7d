#include "sports/squash/rules/twists.h"

TwistScales squash_twist_scales(Twist twist)
{
    TwistScales scales = {.gravity = twist_gravity_scale(twist),
                          .ball_size = 1,
                          .bounce = 1,
                          .pace = 1,
                          .legs = twist_speed_scale(twist),
                          .grip = 1};
    switch (twist) {
    case TWIST_MOON:
        scales.pace = 0.66;
        scales.legs = scales.grip = 0.54; /* or so slow a ball could never win a rally */
        break;
    case TWIST_GIANT_BALL: scales.ball_size = 11; break;
    case TWIST_BOUNCY:
        scales.bounce = 1.18;
        scales.pace = 0.9;
        scales.legs = 0.78;
        break;
    case TWIST_ICE: scales.grip = 0.4; break; /* with the usual share, nobody would get off the T in time */
    case TWIST_TURBO:
        scales.gravity = 1.7;
        scales.pace = 1.32;
        scales.grip = 1.2;
        break;
    default: break;
    }
    return scales;
}
