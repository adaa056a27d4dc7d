#include "sports/squash/rules/referee.h"

Referee referee_after_serve(int server, ServiceBox box, double half_x)
{
    assert(server == 0 || server == 1);
    return (Referee){.striker = server, .box = box, .half_x = half_x};
}

Referee referee_after_stroke(int striker)
{
    return referee_after_serve(striker, BOX_NONE, 0);
}

bool referee_allows_return(const Referee *referee)
{
    return referee->reached_front;
}

/* Whatever goes wrong with a serve is a fault. */
static Ruling against_striker(const Referee *referee, CallKind call)
{
    return (Ruling){referee->box != BOX_NONE ? CALL_FAULT : call, 1 - referee->striker};
}

static bool lands_in_far_quarter(ServiceBox box, Vec3 position)
{
    const double across = box == BOX_RIGHT ? -position.x : position.x;
    return across > SQUASH_LINE_WIDTH / 2 && position.z > SHORT_LINE_Z + SQUASH_LINE_WIDTH;
}

static Ruling rule_on_floor(Referee *referee, Vec3 position)
{
    if (!referee->reached_front) return against_striker(referee, CALL_DOWN);
    if (referee->box != BOX_NONE && !lands_in_far_quarter(referee->box, position))
        return against_striker(referee, CALL_FAULT);
    referee->box = BOX_NONE;
    return ++referee->bounces == 2 ? (Ruling){CALL_NOT_UP, referee->striker} : PLAY_ON;
}

static Ruling rule_on_wall(Referee *referee, Surface wall, Vec3 position)
{
    const double line_z = wall == SURFACE_FRONT ? -SQUASH_HALF_Z : wall == SURFACE_BACK ? SQUASH_HALF_Z : position.z;
    if (wall == SURFACE_CEILING || position.y >= squash_out_height(line_z)) return against_striker(referee, CALL_OUT);
    if (referee->reached_front) return PLAY_ON;

    if (referee->box != BOX_NONE) {
        const bool in_corner = fabs(position.x) >= referee->half_x - SQUASH_BALL_RADIUS - 1e-6;
        if (wall != SURFACE_FRONT || in_corner || position.y <= SERVICE_LINE + SQUASH_LINE_WIDTH)
            return against_striker(referee, CALL_FAULT);
    }
    if (wall == SURFACE_FRONT && position.y <= TIN_TOP) return against_striker(referee, CALL_TIN);
    referee->reached_front = wall == SURFACE_FRONT;
    return PLAY_ON;
}

Ruling referee_contact(Referee *referee, Surface surface, Vec3 position)
{
    return surface == SURFACE_FLOOR ? rule_on_floor(referee, position) : rule_on_wall(referee, surface, position);
}

Ruling referee_racket(Referee *referee, int side)
{
    assert(side == 0 || side == 1);
    if (side == referee->striker) return (Ruling){referee->reached_front ? CALL_HIT_PLAYER : CALL_NOT_UP, 1 - side};
    *referee = referee_after_stroke(side);
    return PLAY_ON;
}

Ruling referee_dead_ball(const Referee *referee)
{
    if (!referee->reached_front || referee->box != BOX_NONE) return against_striker(referee, CALL_DOWN);
    return (Ruling){CALL_NOT_UP, referee->striker};
}
