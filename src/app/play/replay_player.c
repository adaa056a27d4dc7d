#include "app/play/replay_player.h"

#include <string.h>

enum { SLOWEST_GEAR = -3, FASTEST_GEAR = 2 };

static const int SETTLING = TICKS(2.5); /* for a net to hang still, a trail to grow and the crowd to find its mood */

/* Nobody here is at the controls, so nobody is prompted. */
static Frame as_watched(const Replay *replay)
{
    Frame frame = replay->frame;
    for (int seat = 0; seat < MAX_SEATS; seat++)
        frame.seats[seat].human = false;
    return frame;
}

void replay_player_open(ReplayPlayer *replay_player, Replay *replay, const EventLog *log)
{
    replay_player_close(replay_player);
    replay_player->replay = replay;
    replay_player->gear = replay_player->logged = 0;
    replay_player->paused = replay_player->viewer.stage.settled = false;
    replay_player->log = log ? *log : (EventLog){0};
    event_log_start(&replay_player->log, &replay->match_info);
    const Frame frame = as_watched(replay);
    viewer_begin(&replay_player->viewer, &frame, ANGLE_MAIN);
}

void replay_player_log_end(const EventLog *log, const Replay *replay)
{
    event_log_end(log, &replay->frame, replay->tick,
                  replay->whole && replay->tick == replay->length ? &replay->hash : NULL);
}

static void end_log(ReplayPlayer *replay_player)
{
    replay_player_log_end(&replay_player->log, replay_player->replay);
    replay_player->log = (EventLog){0};
}

void replay_player_close(ReplayPlayer *replay_player)
{
    if (replay_player->replay) end_log(replay_player);
    replay_close(replay_player->replay);
    replay_player->replay = NULL;
}

static bool step(ReplayPlayer *replay_player, Audio *audio, Error *error)
{
    Replay *replay = replay_player->replay;
    if (!replay_step(replay, error)) return false;
    const Frame frame = as_watched(replay);
    viewer_take(&replay_player->viewer, &frame, &replay->events, audio);
    if (replay->tick > replay_player->logged) {
        event_log_tick(&replay_player->log, &replay->events, &replay->frame, replay->tick);
        replay_player->logged = replay->tick;
    }
    if (replay->tick == replay->length) end_log(replay_player);
    return true;
}

bool replay_player_advance(ReplayPlayer *replay_player, double seconds, int last_tick, Audio *audio, Error *error)
{
    const Replay *replay = replay_player->replay;
    const int end = min_int(last_tick, replay->length);
    Pacer *pacer = &replay_player->viewer.pacer;
    if (!replay_player->paused) pacer->owed += ldexp(seconds, replay_player->gear);
    while (replay->tick < end && pacer_take_tick(pacer))
        if (!step(replay_player, audio, error)) return false;
    replay_player->paused |= replay->tick >= end;
    return true;
}

bool replay_player_seek(ReplayPlayer *replay_player, int tick, Error *error)
{
    Replay *replay = replay_player->replay;
    tick = clamp_int(tick, 0, replay->length);
    if (!replay_rewind(replay, max_int(tick - SETTLING, 0), error)) return false;
    const Frame frame = as_watched(replay);
    viewer_cut_to(&replay_player->viewer, &frame);
    while (replay->tick < tick)
        if (!step(replay_player, NULL, error)) return false;
    return true;
}

void replay_player_change_gear(ReplayPlayer *replay_player, int step)
{
    replay_player->gear = clamp_int(replay_player->gear + step, SLOWEST_GEAR, FASTEST_GEAR);
}

void replay_player_list_labels(const ReplayPlayer *replay_player, SeatLabels labels[MAX_SEATS])
{
    _Static_assert(MAX_LABEL == LONGEST_SEAT_NAME + 1, "a billed name fits a label");
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        labels[seat] = (SeatLabels){.look = replay_player->viewer.now.seats[seat].look};
        memcpy(labels[seat].name, replay_player->replay->match_info.seats[seat].name, MAX_LABEL);
    }
}
