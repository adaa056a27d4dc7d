#include "sports/squash/rules/interference.h"

static const Ruling LET = {CALL_LET, NO_SEAT};

static Ruling hit_on_the_way_out(int striker, BodyHit hit)
{
    if (hit.side == striker || hit.line == LINE_NO_GOOD) return (Ruling){CALL_HIT_PLAYER, 1 - striker};
    if (hit.of_striker.turned) return (Ruling){CALL_STROKE, 1 - striker};
    return hit.line == LINE_DIRECT && !hit.of_striker.missed ? (Ruling){CALL_STROKE, striker} : LET;
}

Ruling interference_ball_hits(const Referee *referee, BodyHit hit)
{
    const int striker = referee->striker;
    if (!referee->reached_front) return hit_on_the_way_out(striker, hit);
    if (hit.side != striker || !hit.of_receiver.missed) return (Ruling){CALL_HIT_PLAYER, 1 - hit.side};
    return hit.could_return ? LET : (Ruling){CALL_NOT_UP, striker};
}

Ruling interference_blocks(Obstruction obstruction)
{
    if (!obstruction.blocked || !obstruction.could_return) return (Ruling){CALL_NOT_UP, 1 - obstruction.side};
    return obstruction.cleared && !obstruction.winning ? LET : (Ruling){CALL_STROKE, obstruction.side};
}

Ruling interference_holds(int side, Line line, Approach approach)
{
    return line == LINE_DIRECT && !approach.turned && !approach.missed ? (Ruling){CALL_STROKE, side} : LET;
}
