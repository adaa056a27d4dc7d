#include "engine/net/smoothing.h"

#include "engine/match/sport.h"

static const double KEPT_A_TICK = 0.88; /* of a correction, so half of it is gone in 45 ms */
static const double LONGEST_SLIDE = 4;  /* m */
static const double BIN = 0.01, UNMOVED = 0.001;

static Vec3 slide(Vec3 offset, Vec3 was, Vec3 is, bool continuous)
{
    offset = v3_add(offset, v3_sub(was, is));
    return continuous && v3_length(offset) < LONGEST_SLIDE ? offset : V3_ZERO;
}

void smoothing_correct(Smoothing *smoothing, const Frame *was, const Frame *is)
{
    double furthest = 0;
    for (int number = 0; number < MAX_BALLS; number++) {
        const BallView *old = &was->balls[number], *ball = &is->balls[number];
        const bool seen = old->visible && ball->visible;
        smoothing->balls[number] = slide(smoothing->balls[number], old->position, ball->position, seen);
        if (seen) furthest = max(furthest, v3_distance(old->position, ball->position));
    }
    for (int seat = 0; seat < is->seat_count; seat++)
        smoothing->seats[seat] =
            slide(smoothing->seats[seat], seat_position(&was->seats[seat]), seat_position(&is->seats[seat]),
                  was->seats[seat].player.cut == is->seats[seat].player.cut);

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
    Vec3 *const places[] = {&seat->player.position, &seat->player.focus, &seat->bat.position};
    for (int i = 0; i < COUNT_OF(places); i++)
        *places[i] = v3_add(*places[i], offset);
}

static void show_verdicts(Frame *frame, const Frame *confirmed)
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
        smoothing->balls[ball] = v3_scale(smoothing->balls[ball], KEPT_A_TICK);
        shift_ball(&frame->balls[ball], smoothing->balls[ball]);
    }
    for (int seat = 0; seat < frame->seat_count; seat++) {
        smoothing->seats[seat] = v3_scale(smoothing->seats[seat], KEPT_A_TICK);
        show_seat(&frame->seats[seat], &confirmed->seats[seat], smoothing->seats[seat]);
    }
    show_verdicts(frame, confirmed);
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
