#include "app/play/instant_replay.h"

#include "sports/interim.h"

#include <string.h>

/* Ticks. */
static const int LEAD_IN = TICKS(2.2), SLOW_FROM = TICKS(0.8), TAIL = TICKS(0.45), SINKING_IN = TICKS(0.9);
static const int DECISIVE = TICKS(2.5); /* a score this near the end is the match point */
static const int REST = TICKS(45);      /* between two in the course of play */

static const double SLOW_MOTION = 0.4;
static const double LONG_SHOT = 8.5; /* m */

static int mark_of(int tick)
{
    return tick / TICKS_PER_SECOND % INSTANT_REPLAY_SECONDS;
}

void instant_replay_reset(InstantReplay *instant_replay, const Play *play)
{
    instant_replay->marks[0] = play->game;
    instant_replay->moment = NO_MOMENT;
    instant_replay->scored_at = instant_replay->scored_before = instant_replay->shown_at = -REST;
}

/* Only by a human's side, and where it breaks into nobody's shot: the other games have several balls in the air, or a
 * clock to beat. */
static bool is_great_basket(const Play *play, const Event *event)
{
    if (event->kind != EVENT_DUNK && event->kind != EVENT_SHOT_MADE) return false;
    const SeatView *seats = play->now.seats;
    const bool by_humans =
        seats[event->seat].human || (game_mode(play->now.game) == MODE_CAVEMAN && seats[mate_of(event->seat)].human);
    if (!by_humans || (game_mode(play->now.game) != MODE_CAVEMAN && play->now.game != GAME_HORSE)) return false;
    if (event->kind == EVENT_DUNK) return event->call == CALL_ALLEY_OOP || event->points == DUNK_SOMERSAULT;
    return v3_floor_distance(play->highlights.shot_from[event->ball], event->position) > LONG_SHOT;
}

void instant_replay_note(InstantReplay *instant_replay, const Play *play)
{
    const int tick = play->game.match.tick;
    memcpy(instant_replay->inputs[(tick - 1) % COUNT_OF(instant_replay->inputs)], play->inputs, sizeof play->inputs);
    if (tick % TICKS_PER_SECOND == 0) instant_replay->marks[mark_of(tick)] = play->game;
    for (const Event *event = play->events.items; event < play->events.items + play->events.count; event++) {
        if (event->kind == EVENT_POINT || event->kind == EVENT_SHOT_MADE) {
            instant_replay->scored_before = instant_replay->scored_at;
            instant_replay->scored_at = tick;
        }
        if (is_great_basket(play, event) && tick - instant_replay->shown_at >= REST) instant_replay->moment = tick;
        if (event->kind == EVENT_FINISH && event->seat != NO_SEAT && play->now.seat_count > 1 &&
            tick - instant_replay->scored_at < DECISIVE &&
            instant_replay->scored_at > instant_replay->shown_at + SINKING_IN)
            instant_replay->moment = instant_replay->scored_at;
    }
}

bool instant_replay_is_due(const InstantReplay *instant_replay, const Play *play)
{
    const int since = play->game.match.tick - instant_replay->moment;
    return instant_replay->moment != NO_MOMENT && since >= SINKING_IN && since < DECISIVE + SINKING_IN;
}

static void step(InstantReplay *instant_replay, Audio *audio)
{
    Frame frame;
    Events events;
    game_step(&instant_replay->game,
              instant_replay->inputs[instant_replay->game.match.tick % COUNT_OF(instant_replay->inputs)], &events);
    game_draw(&instant_replay->game, &frame);
    while (events.count > 0 && events.items[events.count - 1].kind == EVENT_FINISH)
        events.count--; /* one fanfare is enough */
    for (int seat = 0; seat < MAX_SEATS; seat++)
        frame.seats[seat].human = false;
    viewer_take(&instant_replay->viewer, &frame, &events, audio);
}

void instant_replay_begin(InstantReplay *instant_replay, const Play *play)
{
    const int lead_in = clamp_int(instant_replay->moment - instant_replay->scored_before, SLOW_FROM, LEAD_IN);
    const int first = max_int(instant_replay->moment - lead_in, 0);
    instant_replay->shown_at = instant_replay->moment;
    instant_replay->moment = NO_MOMENT;
    instant_replay->game = instant_replay->marks[mark_of(first)];
    instant_replay->viewer.stage.viewing = (Viewing){.angle = framing_replay_angle(play->now.game)};
    viewer_cut_to(&instant_replay->viewer, &play->now);
    do
        step(instant_replay, NULL);
    while (instant_replay->game.match.tick <= first);
}

bool instant_replay_advance(InstantReplay *instant_replay, double seconds, Audio *audio)
{
    const int *tick = &instant_replay->game.match.tick, moment = instant_replay->shown_at;
    pacer_add(&instant_replay->viewer.pacer,
              seconds * lerp(1, SLOW_MOTION, ease(moment - *tick, 1.5 * SLOW_FROM, SLOW_FROM)));
    while (*tick < moment + TAIL && pacer_take_tick(&instant_replay->viewer.pacer))
        step(instant_replay, audio);
    return *tick < moment + TAIL;
}
