#include "engine/net/smoothing.h"

#include "engine/match/sport.h"

static const double DECAY_PER_TICK = 0.88; /* of a correction, so half of it is gone in 45 ms */
static const double FASTEST_SLIDE = 0.2;   /* m a tick: a ball never jumps, however far it has to go */
static const double SNAP_DISTANCE = 4;     /* m: a player does, beyond this */
static const double BIN = 0.01, UNMOVED = 0.001;

static Vec3 add_error(Vec3 offset, Vec3 before, Vec3 after, bool continuous)
{
    offset = v3_add(offset, v3_sub(before, after));
    return continuous && v3_length(offset) < SNAP_DISTANCE ? offset : V3_ZERO;
}

void smoothing_correct(Smoothing *smoothing, const Frame *before, const Frame *after)
{
    double furthest = 0;
    for (int number = 0; number < MAX_BALLS; number++) {
        const BallView *old = &before->balls[number], *ball = &after->balls[number];
        const bool seen = old->visible && ball->visible;
        smoothing->balls[number] =
            seen ? v3_add(smoothing->balls[number], v3_sub(old->position, ball->position)) : V3_ZERO;
        if (seen) furthest = max(furthest, v3_distance(old->position, ball->position));
    }
    for (int seat = 0; seat < after->seat_count; seat++)
        smoothing->seats[seat] =
            add_error(smoothing->seats[seat], seat_position(&before->seats[seat]), seat_position(&after->seats[seat]),
                      before->seats[seat].player.cut == after->seats[seat].player.cut);

    smoothing->corrections++;
    if (furthest >= UNMOVED) smoothing->bins[(int)min(furthest / BIN, CORRECTION_BINS - 1)]++;
    smoothing->worst = max(smoothing->worst, furthest);
}

static void shift_ball(BallView *ball, Vec3 offset)
{
    offset.y = max(offset.y, min(ball->radius - ball->position.y, 0));
    ball->position = v3_add(ball->position, offset);
    for (int i = 0; i < ball->waypoint_count; i++)
        ball->waypoints[i].position = v3_add(ball->waypoints[i].position, offset);
}

static bool is_reacting(const PlayerView *player)
{
    return player->action == ACTION_CELEBRATE || player->action == ACTION_SULK;
}

static void show_seat(SeatView *seat, const SeatView *confirmed, Vec3 offset)
{
    const SeatView predicted = *seat;
    *seat = *confirmed;
    seat->player = predicted.player;
    seat->bat = predicted.bat;
    if (is_reacting(&seat->player) && !is_reacting(&confirmed->player)) seat->player.action = ACTION_READY;

    offset.y = max(offset.y, min(predicted.player.ground - seat_position(&predicted).y, 0));
    Vec3 *const positions[] = {&seat->player.position, &seat->player.focus, &seat->bat.position};
    for (int i = 0; i < COUNT_OF(positions); i++)
        *positions[i] = v3_add(*positions[i], offset);
}

static void show_confirmed_result(Frame *frame, const Frame *confirmed)
{
    if (frame->phase != confirmed->phase && (frame->phase == PHASE_BREAK || frame->phase == PHASE_OVER)) {
        frame->phase = confirmed->phase;
        frame->phase_seconds = confirmed->phase_seconds;
        frame->turn = confirmed->turn;
    }
    frame->winner = confirmed->winner;
    frame->game_point = confirmed->game_point;
    const Sport *sport = game_sport(frame->game);
    if (sport->show_confirmed) sport->show_confirmed(frame, confirmed);
}

void smoothing_show(Smoothing *smoothing, Frame *frame, const Frame *confirmed)
{
    for (int ball = 0; ball < MAX_BALLS; ball++) {
        const double distance = v3_length(smoothing->balls[ball]);
        const double slide = min(distance * (1 - DECAY_PER_TICK), FASTEST_SLIDE);
        if (distance > 0) smoothing->balls[ball] = v3_scale(smoothing->balls[ball], 1 - slide / distance);
        smoothing->worst_jump = max(smoothing->worst_jump, slide + smoothing->slides[ball]);
        smoothing->slides[ball] = slide;
        shift_ball(&frame->balls[ball], smoothing->balls[ball]);
    }
    for (int seat = 0; seat < frame->seat_count; seat++) {
        smoothing->seats[seat] = v3_scale(smoothing->seats[seat], DECAY_PER_TICK);
        show_seat(&frame->seats[seat], &confirmed->seats[seat], smoothing->seats[seat]);
    }
    show_confirmed_result(frame, confirmed);
}

int smoothing_ball_corrections(const Smoothing *smoothing)
{
    int count = 0;
    for (int bin = 0; bin < CORRECTION_BINS; bin++)
        count += smoothing->bins[bin];
    return count;
}

double smoothing_median_correction(const Smoothing *smoothing)
{
    const int count = smoothing_ball_corrections(smoothing);
    int bin = 0;
    for (int below = 0; 2 * below < count; bin++)
        below += smoothing->bins[bin];
    return min(bin * BIN, smoothing->worst);
}
