#include "sports/shootout/rules/hand_aim.h"

ShotResult hand_aim_judge(Attempt *attempt, Ball *ball, Tally *tally, Match *match, int seat, StepContext step)
{
    if (match->phase != PHASE_PLAY) {
        attempt_follow_net(attempt, ball);
        return SHOT_RESULT_FLYING;
    }
    const ShotResult result = attempt_follow(attempt, ball, 0, step.events);
    if (result == SHOT_RESULT_MISSED) {
        tally_miss(tally);
        match_call(match, seat, attempt_explain_miss(attempt), 0, hoop_nearest(ball->body.position));
        match_cue(step, EVENT_SHOT_MISSED, seat, ball->body.position);
    }
    return result;
}

void hand_aim_draw_arc(const World *world, Body body, double seconds, ShootoutFrame *view)
{
    enum { TICKS_AN_ARC_POINT = 6 };
    Impacts impacts;
    impacts.count = 0;
    for (int tick = 1; tick <= TICKS(seconds) && view->arc_count < MAX_ARC_POINTS; tick++) {
        world_step_ball(world, &body, &impacts);
        const bool last = impacts.count > 0 || (body.velocity.y < 0 && body.position.y < RIM_TOP);
        if (last || tick % TICKS_AN_ARC_POINT == 0) view->arc[view->arc_count++] = body.position;
        if (last) return;
    }
}
