#include "app/play/instant_replay.h"

#include <string.h>

/* Ticks. */
static const int LEAD_IN = TICKS(2.2), SLOW_FROM = TICKS(0.8), TAIL = TICKS(0.45), SINKING_IN = TICKS(0.9);
static const int DECISIVE = TICKS(2.5); /* a score this near the end is the match point */
static const int REST = TICKS(45);      /* between two in the course of play */

static const double SLOW_MOTION = 0.4;
static const double LONG_SHOT = 8.5; /* m */

static int mark_of(int tick)
{
    return tick / TICKS_PER_SECOND % ENCORE_SECONDS;
}

void encore_reset(Encore *encore, const Play *play)
{
    encore->marks[0] = play->game;
    encore->moment = NO_MOMENT;
    encore->scored_at = encore->scored_before = encore->shown_at = -REST;
}

/* Only by a human's side, and where it breaks into nobody's shot: the other games have several balls in the air, or a
 * clock to beat. */
static bool is_great_basket(const Play *play, const Event *event)
{
    if (event->kind != EVENT_DUNK && event->kind != EVENT_BASKET) return false;
    const SeatView *seats = play->now.seats;
    const bool by_humans =
        seats[event->seat].human || (play->now.mode == MODE_CAVEMAN && seats[mate_of(event->seat)].human);
    if (!by_humans || (play->now.mode != MODE_CAVEMAN && play->now.game != GAME_HORSE)) return false;
    if (event->kind == EVENT_DUNK) return event->call == CALL_ALLEY_OOP || event->points == DUNK_SOMERSAULT;
    return v3_floor_distance(play->highlights.shot_from[event->ball], event->position) > LONG_SHOT;
}

void encore_note(Encore *encore, const Play *play)
{
    const int tick = play->game.match.tick;
    memcpy(encore->inputs[(tick - 1) % COUNT_OF(encore->inputs)], play->inputs, sizeof play->inputs);
    if (tick % TICKS_PER_SECOND == 0) encore->marks[mark_of(tick)] = play->game;
    for (const Event *event = play->events.items; event < play->events.items + play->events.count; event++) {
        if (event->kind == EVENT_POINT || event->kind == EVENT_BASKET) {
            encore->scored_before = encore->scored_at;
            encore->scored_at = tick;
        }
        if (is_great_basket(play, event) && tick - encore->shown_at >= REST) encore->moment = tick;
        if (event->kind == EVENT_FINISH && event->seat != NO_SEAT && play->now.seat_count > 1 &&
            tick - encore->scored_at < DECISIVE && encore->scored_at > encore->shown_at + SINKING_IN)
            encore->moment = encore->scored_at;
    }
}

bool encore_is_due(const Encore *encore, const Play *play)
{
    const int since = play->game.match.tick - encore->moment;
    return encore->moment != NO_MOMENT && since >= SINKING_IN && since < DECISIVE + SINKING_IN;
}

static void step(Encore *encore, Audio *audio)
{
    Frame frame;
    Events events;
    game_step(&encore->game, encore->inputs[encore->game.match.tick % COUNT_OF(encore->inputs)], &events);
    game_draw(&encore->game, &frame);
    while (events.count > 0 && events.items[events.count - 1].kind == EVENT_FINISH)
        events.count--; /* one fanfare is enough */
    for (int seat = 0; seat < MAX_SEATS; seat++)
        frame.seats[seat].human = false;
    viewer_take(&encore->viewer, &frame, &events, audio);
}

/* Squash has only the one view that shows a whole rally, and classic only its own. */
static Angle closest_angle(const Frame *frame)
{
    if (frame->mode == MODE_SQUASH || frame->game == GAME_CLASSIC) return ANGLE_MAIN;
    return frame->mode == MODE_PONG ? ANGLE_THIRD : ANGLE_SECOND;
}

void encore_begin(Encore *encore, const Play *play)
{
    const int lead_in = (int)clamp(encore->moment - encore->scored_before, SLOW_FROM, LEAD_IN);
    const int first = (int)greater(encore->moment - lead_in, 0);
    encore->shown_at = encore->moment;
    encore->moment = NO_MOMENT;
    encore->game = encore->marks[mark_of(first)];
    encore->viewer.stage.viewing = (Viewing){.angle = closest_angle(&play->now)};
    viewer_cut_to(&encore->viewer, &play->now);
    do
        step(encore, NULL);
    while (encore->game.match.tick <= first);
}

bool encore_advance(Encore *encore, double seconds, Audio *audio)
{
    const int *tick = &encore->game.match.tick, moment = encore->shown_at;
    pacer_add(&encore->viewer.pacer, seconds * lerp(1, SLOW_MOTION, ease(moment - *tick, 1.5 * SLOW_FROM, SLOW_FROM)));
    while (*tick < moment + TAIL && pacer_take_tick(&encore->viewer.pacer))
        step(encore, audio);
    return *tick < moment + TAIL;
}
