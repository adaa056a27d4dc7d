/* What the outside sees of a gym: its frame and its hash. */
#include "sports/shootout/rules/half_court.h"

static const int SHRINK_TICKS = TICKS(0.25);

static BallView draw_ball(const Ball *ball, const Trip *trip)
{
    BallView view = ball_view(ball, BASKETBALL_RADIUS);
    view.visible = trip->stage != TRIP_QUEUED;
    view.carried = trip->stage == TRIP_HELD;
    view.on_fire = trip->on_fire;
    view.money = trip->money;
    if (trip->stage == TRIP_SPENT)
        view.size = ease(trip->ticks, SPENT_TICKS, SPENT_TICKS - SHRINK_TICKS);
    else
        view.seat = trip->seat;
    return view;
}

void gym_draw(const Gym *gym, const Match *match, Frame *frame)
{
    frame->clock =
        (frame->phase == PHASE_COUNTDOWN ? COUNTDOWN_TICKS - match->phase_ticks : gym->clock_ticks_left) * TICK_SECONDS;
    for (int seat = 0; seat < frame->seat_count; seat++) {
        SeatView *view = &frame->seats[seat];
        tally_draw(&gym->tallies[seat], seat, frame);
        view->player = shooter_view(&gym->shooters[seat], match->setup.seats[seat].assist);
        match_show_result(match, seat, &view->player);
    }
    for (int ball = 0; ball < MAX_BALLS; ball++) {
        frame->balls[ball] = draw_ball(&gym->balls[ball], &gym->trips[ball]);
        if (frame->phase == PHASE_OVER && frame->balls[ball].carried) frame->balls[ball].visible = false;
    }
}

void gym_hash(Hash *hash, const Gym *gym)
{
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        shooter_hash(hash, &gym->shooters[seat]);
        tally_hash(hash, &gym->tallies[seat]);
    }
    for (int ball = 0; ball < MAX_BALLS; ball++) {
        const Trip *trip = &gym->trips[ball];
        ball_hash(hash, &gym->balls[ball]);
        attempt_hash(hash, &trip->attempt);
        HASH_NUMBERS(hash, trip->stage, trip->ticks, trip->seat, trip->pass_ticks, trip->worth, trip->on_fire,
                     trip->from_bonus, trip->money);
        hash_vec3(hash, trip->passed_from);
    }
    launcher_hash(hash, &gym->launcher);
    hash_int(hash, gym->clock_ticks_left);
}
