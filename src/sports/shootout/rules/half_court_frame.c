/* What the outside sees of a gym: its frame and its hash. */
#include "sports/shootout/rules/half_court.h"

static const int SHRINK_TICKS = TICKS(0.25);

static BallView draw_ball(const Ball *ball, const BallState *state)
{
    BallView view = ball_view(ball, BASKETBALL_RADIUS);
    view.visible = state->stage != BALL_QUEUED;
    view.carried = state->stage == BALL_HELD;
    view.on_fire = state->on_fire;
    view.money = state->money;
    if (state->stage == BALL_SPENT)
        view.size = ease(state->ticks, SPENT_TICKS, SPENT_TICKS - SHRINK_TICKS);
    else
        view.seat = state->seat;
    return view;
}

void half_court_draw(const HalfCourt *court, const Match *match, Frame *frame)
{
    frame->clock = (frame->phase == PHASE_COUNTDOWN ? COUNTDOWN_TICKS - match->phase_ticks : court->clock_ticks_left) *
                   TICK_SECONDS;
    for (int seat = 0; seat < frame->seat_count; seat++) {
        SeatView *view = &frame->seats[seat];
        tally_draw(&court->tallies[seat], seat, frame);
        view->player = shooter_view(&court->shooters[seat], match->setup.seats[seat].assist);
        match_show_result(match, seat, &view->player);
    }
    for (int ball = 0; ball < MAX_BALLS; ball++) {
        frame->balls[ball] = draw_ball(&court->balls[ball], &court->states[ball]);
        if (frame->phase == PHASE_OVER && frame->balls[ball].carried) frame->balls[ball].visible = false;
    }
}

void half_court_hash(Hash *hash, const HalfCourt *court)
{
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        shooter_hash(hash, &court->shooters[seat]);
        tally_hash(hash, &court->tallies[seat]);
    }
    for (int ball = 0; ball < MAX_BALLS; ball++) {
        const BallState *state = &court->states[ball];
        ball_hash(hash, &court->balls[ball]);
        attempt_hash(hash, &state->attempt);
        HASH_NUMBERS(hash, state->stage, state->ticks, state->seat, state->pass_ticks, state->worth, state->on_fire,
                     state->from_bonus, state->money);
        hash_vec3(hash, state->passed_from);
    }
    launcher_hash(hash, &court->launcher);
    hash_int(hash, court->clock_ticks_left);
}
