#include "app/play/instant_replay.h"

#include <string.h>

/* Ticks. */
static const int LEAD_IN = TICKS(2.2), SLOW_FROM = TICKS(0.8), TAIL = TICKS(0.45), DELAY = TICKS(0.9);
static const int DECISIVE = TICKS(2.5); /* a score this near the end is the match point */
static const int COOLDOWN = TICKS(45);  /* between two in the course of play */

static const double SLOW_MOTION = 0.4;

static int snapshot_of(int tick)
{
    return tick / TICKS_PER_SECOND % INSTANT_REPLAY_SECONDS;
}

void instant_replay_reset(InstantReplay *replay, const Play *play)
{
    replay->snapshots[0] = play->game;
    replay->moment = NO_MOMENT;
    replay->scored_at = replay->scored_before = replay->shown_at = -COOLDOWN;
}

/* Only what a human's side has done. */
static bool is_highlight(const Play *play, const Event *event)
{
    const Frame *frame = &play->now;
    const GameView *view = game_view(frame->game);
    if (!view->is_highlight || !view->is_highlight(frame, &play->highlights, event)) return false;
    return frame->seats[event->seat].human ||
           (game_rules(frame->game)->has_teams && frame->seats[mate_of(event->seat)].human);
}

void instant_replay_note(InstantReplay *replay, const Play *play)
{
    const int tick = play->game.match.tick;
    memcpy(replay->inputs[(tick - 1) % COUNT_OF(replay->inputs)], play->inputs, sizeof play->inputs);
    if (tick % TICKS_PER_SECOND == 0) replay->snapshots[snapshot_of(tick)] = play->game;
    for (const Event *event = play->events.items; event < play->events.items + play->events.count; event++) {
        if (event->kind == EVENT_POINT || event->kind == EVENT_SHOT_MADE) {
            replay->scored_before = replay->scored_at;
            replay->scored_at = tick;
        }
        if (is_highlight(play, event) && tick - replay->shown_at >= COOLDOWN) replay->moment = tick;
        if (event->kind == EVENT_FINISH && event->seat != NO_SEAT && play->now.seat_count > 1 &&
            tick - replay->scored_at < DECISIVE && replay->scored_at > replay->shown_at + DELAY)
            replay->moment = replay->scored_at;
    }
}

bool instant_replay_is_due(const InstantReplay *replay, const Play *play)
{
    const int since = play->game.match.tick - replay->moment;
    return replay->moment != NO_MOMENT && since >= DELAY && since < DECISIVE + DELAY;
}

static void step(InstantReplay *replay, Audio *audio)
{
    Frame frame;
    Events events;
    game_step(&replay->game, replay->inputs[replay->game.match.tick % COUNT_OF(replay->inputs)], &events);
    game_draw(&replay->game, &frame);
    while (events.count > 0 && events.items[events.count - 1].kind == EVENT_FINISH)
        events.count--; /* one fanfare is enough */
    for (int seat = 0; seat < MAX_SEATS; seat++)
        frame.seats[seat].human = false;
    viewer_take(&replay->viewer, &frame, &events, audio);
}

void instant_replay_begin(InstantReplay *replay, const Play *play)
{
    const int lead_in = clamp_int(replay->moment - replay->scored_before, SLOW_FROM, LEAD_IN);
    const int first = max_int(replay->moment - lead_in, 0);
    replay->shown_at = replay->moment;
    replay->moment = NO_MOMENT;
    replay->game = replay->snapshots[snapshot_of(first)];
    replay->viewer.scene_state.viewing = (Viewing){.angle = framing_replay_angle(play->now.game)};
    viewer_cut_to(&replay->viewer, &play->now);
    do
        step(replay, NULL);
    while (replay->game.match.tick <= first);
}

bool instant_replay_advance(InstantReplay *replay, double seconds, Audio *audio)
{
    const int *tick = &replay->game.match.tick, moment = replay->shown_at;
    pacer_add(&replay->viewer.pacer, seconds * lerp(1, SLOW_MOTION, ease(moment - *tick, 1.5 * SLOW_FROM, SLOW_FROM)));
    while (*tick < moment + TAIL && pacer_take_tick(&replay->viewer.pacer))
        step(replay, audio);
    return *tick < moment + TAIL;
}
