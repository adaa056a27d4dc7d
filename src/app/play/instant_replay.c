#include "app/play/instant_replay.h"

#include <stdlib.h>
#include <string.h>

/* Ticks. */
static const int LEAD_IN = TICKS(0.9), TAIL = TICKS(0.4);             /* before the stroke, and after the moment */
static const int LONGEST_FLIGHT = TICKS(2.4), NO_FLIGHT = TICKS(0.5); /* from that stroke, or if there was none */
static const int SLOW_ROUND = TICKS(0.2);                     /* each side of the stroke, and before the moment */
static const int DELAY = TICKS(0.9), REEL_DELAY = TICKS(1.5); /* after a highlight, and after the match */
static const int DECISIVE = TICKS(2.5);                       /* a score this near the end is the match point */
static const int COOLDOWN = TICKS(45);                        /* between two in the course of play */

static const double SLOW_MOTION = 0.4;

/* Added to a moment's rating. */
static const double HUMAN_BONUS = 0.35, HIGHLIGHT_BONUS = 0.5;
static const double MATCH_POINT_RATING = INFINITY;

static int snapshot_of(int tick)
{
    return tick / TICKS_PER_SECOND % INSTANT_REPLAY_SECONDS;
}

void instant_replay_reset(InstantReplay *replay, const Play *play)
{
    replay->snapshots[snapshot_of(play->game.match.tick)] = play->game;
    replay->last_score = replay->unsaved = replay->due = (Moment){0};
    replay->shown_at = -COOLDOWN;
    replay->finished_at = 0;
    for (int i = 0; i < REEL_CLIPS; i++)
        replay->best[i].moment = (Moment){0};
}

static void save_clip(const InstantReplay *replay, Moment moment, Clip *clip)
{
    clip->moment = moment;
    clip->start = replay->snapshots[snapshot_of(moment.first)];
    for (int i = 0; i < COUNT_OF(clip->inputs); i++)
        memcpy(clip->inputs[i], replay->inputs[(clip->start.match.tick + i) % COUNT_OF(replay->inputs)],
               sizeof clip->inputs[i]);
}

/* A moment competes with one that its clip would overlap, or else with the worst. */
static void offer_to_reel(InstantReplay *replay, Moment moment)
{
    Clip *rival = replay->best;
    for (Clip *clip = replay->best; clip < replay->best + REEL_CLIPS; clip++)
        if (clip->moment.rating < rival->moment.rating) rival = clip;
    for (Clip *clip = replay->best; clip < replay->best + REEL_CLIPS; clip++)
        if (clip->moment.rating > 0 && abs(clip->moment.tick - moment.tick) < LEAD_IN + NO_FLIGHT) rival = clip;
    if (moment.rating > rival->moment.rating) save_clip(replay, moment, rival);
}

static void note_event(InstantReplay *replay, const Play *play, const Event *event)
{
    const Frame *frame = &play->now;
    const GameView *view = game_view(frame->game);
    const int tick = play->game.match.tick;
    const bool is_highlight = view->is_highlight && view->is_highlight(frame, &play->highlights, event);
    const double rating = (view->rate_moment ? view->rate_moment : highlights_rate)(frame, &play->highlights, event) +
                          (is_highlight ? HIGHLIGHT_BONUS : 0);
    if (rating <= 0 && !event_is_score(event)) return;

    const bool by_human =
        event->seat != NO_SEAT && (frame->seats[event->seat].human ||
                                   (game_rules(frame->game)->has_teams && frame->seats[mate_of(event->seat)].human));
    const int ball = highlights_ball_at(frame, event->position),
              played = TICKS(play->highlights.last_played[ball].time);
    const bool was_played =
        tick - played <= LONGEST_FLIGHT && (ball != replay->last_score.ball || played > replay->last_score.tick);
    const int struck = max_int(min_int(was_played ? played : tick, tick - NO_FLIGHT), 0);
    const Moment moment = {.rating = rating + (by_human ? HUMAN_BONUS : 0),
                           .first = max_int(struck - LEAD_IN, min_int(replay->last_score.tick, struck)),
                           .struck = struck,
                           .tick = tick,
                           .seat = event->seat,
                           .ball = ball};
    if (event_is_score(event)) replay->last_score = moment;
    if (rating > 0 && event->seat != NO_SEAT && moment.rating > replay->unsaved.rating) replay->unsaved = moment;
    if (is_highlight && by_human && tick - replay->shown_at >= COOLDOWN) replay->due = moment;
}

static void note_finish(InstantReplay *replay, const Play *play)
{
    const int tick = replay->finished_at = play->game.match.tick;
    const Moment last = replay->last_score;
    const bool decided = play->now.winner != NO_SEAT && play->now.seat_count > 1 && tick - last.tick < DECISIVE;
    replay->due = last;
    replay->due.rating = decided && last.tick > 0 ? MATCH_POINT_RATING : 0;
    if (last.seat == NO_SEAT) replay->due.seat = play->now.winner;
}

void instant_replay_note(InstantReplay *replay, const Play *play)
{
    const int tick = play->game.match.tick;
    memcpy(replay->inputs[(tick - 1) % COUNT_OF(replay->inputs)], play->inputs, sizeof play->inputs);
    if (tick % TICKS_PER_SECOND == 0) replay->snapshots[snapshot_of(tick)] = play->game;
    if (game_rules(play->now.game)->is_sandbox) return;
    for (const Event *event = play->events.items; event < play->events.items + play->events.count; event++) {
        if (event->kind == EVENT_FINISH)
            note_finish(replay, play);
        else if (replay->finished_at == 0)
            note_event(replay, play, event);
    }
    if (replay->unsaved.rating > 0 && tick >= replay->unsaved.tick + TAIL) {
        offer_to_reel(replay, replay->unsaved);
        replay->unsaved = (Moment){0};
    }
}

static void step(Game *game, const Clip *clip, Frame *frame, Events *events)
{
    game_step(game, clip->inputs[game->match.tick - clip->start.match.tick], events);
    game_draw(game, frame);
    while (events->count > 0 && events->items[events->count - 1].kind == EVENT_FINISH)
        events->count--; /* one fanfare is enough */
    for (int seat = 0; seat < MAX_SEATS; seat++)
        frame->seats[seat].human = false;
}

/* Plays the clip unseen, to tell the director where the ball will go. */
static ReplaySubject find_subject(Game *game, const Clip *clip)
{
    const Moment *moment = &clip->moment;
    ReplaySubject subject = {.seat = moment->seat, .ball = moment->ball};
    Frame frame;
    Events events;
    *game = clip->start;
    for (int i = 0; i < REPLAY_PATH_POINTS; i++) {
        do
            step(game, clip, &frame, &events);
        while (game->match.tick < lerp(moment->struck, moment->tick - 1, i / (REPLAY_PATH_POINTS - 1.0)));
        const BallView *ball = &frame.balls[moment->ball];
        subject.path[i] = ball->visible ? ball->position : seat_position(&frame.seats[moment->seat]);
    }
    return subject;
}

static void begin_clip(InstantReplay *replay, int number)
{
    const Clip *clip = &replay->clips[number];
    const ReplaySubject subject = find_subject(&replay->game, clip);
    Frame frame;
    Events events;
    replay->playing = number;
    replay->game = clip->start;
    game_draw(&replay->game, &frame);
    replay->viewer.scene_state.viewing = (Viewing){.angle = framing_replay_angle(frame.game)};
    viewer_cut_to(&replay->viewer, &frame);
    do {
        step(&replay->game, clip, &frame, &events);
        viewer_take(&replay->viewer, &frame, &events, NULL);
    } while (replay->game.match.tick <= clip->moment.first);
    director_begin_replay(&replay->viewer.scene_state.director, &frame, subject);
}

static int by_time(const void *a, const void *b)
{
    return ((const Clip *)a)->moment.tick - ((const Clip *)b)->moment.tick;
}

bool instant_replay_begin(InstantReplay *replay, const Play *play, bool with_reel)
{
    const bool is_over = replay->finished_at > 0;
    const int delay = is_over ? REEL_DELAY : DELAY;
    const int since = play->game.match.tick - (is_over ? replay->finished_at : replay->due.tick);
    if (since < delay || since > delay + TICKS_PER_SECOND) return false;

    replay->clip_count = 0;
    if (is_over && with_reel) {
        offer_to_reel(replay, replay->due);
        for (const Clip *clip = replay->best; clip < replay->best + REEL_CLIPS; clip++)
            if (clip->moment.rating > 0) replay->clips[replay->clip_count++] = *clip;
        qsort(replay->clips, (size_t)replay->clip_count, sizeof(Clip), by_time);
    } else if (replay->due.rating > 0) {
        save_clip(replay, replay->due, &replay->clips[replay->clip_count++]);
        replay->shown_at = replay->due.tick;
    }
    replay->due = (Moment){0};
    replay->finished_at = 0;
    if (replay->clip_count > 0) begin_clip(replay, 0);
    return replay->clip_count > 0;
}

bool instant_replay_advance(InstantReplay *replay, double seconds, Audio *audio)
{
    const Clip *clip = &replay->clips[replay->playing];
    const int *tick = &replay->game.match.tick, moment = clip->moment.tick;
    const int to_key = min_int(abs(*tick - clip->moment.struck), max_int(moment - *tick, 0));
    pacer_add(&replay->viewer.pacer, seconds * lerp(1, SLOW_MOTION, ease(to_key, 2 * SLOW_ROUND, SLOW_ROUND)));
    while (*tick < moment + TAIL && pacer_take_tick(&replay->viewer.pacer)) {
        Frame frame;
        Events events;
        step(&replay->game, clip, &frame, &events);
        viewer_take(&replay->viewer, &frame, &events, audio);
    }
    if (*tick < moment + TAIL) return true;
    if (replay->playing + 1 == replay->clip_count) return false;
    begin_clip(replay, replay->playing + 1);
    return true;
}
