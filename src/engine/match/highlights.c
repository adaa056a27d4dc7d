#include "engine/match/highlights.h"

static void count_event(Highlights *highlights, const Event *event)
{
    const int seat = event->seat;
    if ((event_is_hit(event) || event->kind == EVENT_SHOT) && ball_is_valid(event->ball))
        highlights->last_played[event->ball] = *event;
    switch (event->kind) {
    case EVENT_CONTACT:
        if (event_is_hit(event))
            highlights->fastest_stroke = max(highlights->fastest_stroke, v3_length(event->velocity));
        break;
    case EVENT_SHOT: highlights->shot_from[event->ball] = event->position; break;
    case EVENT_SHOT_MADE:
        highlights->longest_shot =
            max(highlights->longest_shot, v3_floor_distance(highlights->shot_from[event->ball], event->position));
        if (++highlights->streaks[seat] > highlights->best_streaks[seat]) highlights->best_streaks[seat]++;
        break;
    case EVENT_SIGNATURE: highlights->signature_at[seat] = event->time; break;
    case EVENT_SHOT_MISSED: highlights->streaks[seat] = 0; break;
    case EVENT_POINT:
        highlights->rallies++;
        if (seat != NO_SEAT) highlights->rallies_won[seat]++;
        break;
    default: break;
    }
}

void highlights_tick(Highlights *highlights, const Frame *frame, const Events *events)
{
    highlights->seconds = frame->time;
    if (frame->phase == PHASE_PLAY) highlights->last_rally = frame->rally;
    highlights->longest_rally = max_int(highlights->longest_rally, max_int(frame->rally, frame->best_rally));
    for (int seat = 0; seat < frame->seat_count; seat++)
        if (frame->seats[seat].score > 0) highlights->lasted[seat] = frame->time;
    for (int i = 0; i < events->count; i++)
        count_event(highlights, &events->items[i]);
}

int highlights_ball_at(const Frame *frame, Vec3 point)
{
    int nearest = 0;
    for (int ball = 1; ball < MAX_BALLS; ball++)
        if (frame->balls[ball].visible &&
            (!frame->balls[nearest].visible ||
             v3_distance(frame->balls[ball].position, point) < v3_distance(frame->balls[nearest].position, point)))
            nearest = ball;
    return nearest;
}

double highlights_rate(const Frame *frame, const Highlights *highlights, const Event *event)
{
    static const double SIGNATURE_SECONDS = 5;
    if (!event_is_score(event) || event->seat == NO_SEAT) return 0;
    const double signature_at = highlights->signature_at[event->seat];
    const double flair = signature_at > 0 && event->time - signature_at < SIGNATURE_SECONDS ? 0.4 : 0;
    if (event->kind == EVENT_POINT) {
        const bool is_winner = highlights->last_played[highlights_ball_at(frame, event->position)].seat == event->seat;
        return (is_winner ? 0.35 : 0.1) + 0.6 * ramp(max_int(frame->rally, highlights->last_rally), 1, 30) + flair;
    }
    const double distance = v3_floor_distance(highlights->shot_from[event->ball], event->position);
    return 0.1 + 0.4 * ramp(event->points, 0, 8) + 0.3 * ramp(distance, 4, 12) + flair;
}
