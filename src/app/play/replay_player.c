#include "app/play/replay_player.h"

#include <string.h>

enum { SLOWEST_SPEED = -3, FASTEST_SPEED = 2 };

static const int SETTLING = TICKS(2.5); /* played before a seek's goal, so that effects have settled */

/* Nobody here is at the controls, so nobody is prompted. */
static Frame as_watched(const Replay *replay)
{
    Frame frame = replay->frame;
    for (int seat = 0; seat < MAX_SEATS; seat++)
        frame.seats[seat].human = false;
    return frame;
}

void replay_player_open(ReplayPlayer *player, Replay *replay, const EventLog *log)
{
    replay_player_close(player);
    player->replay = replay;
    player->speed = player->logged = 0;
    player->viewer.paused = player->viewer.scene_state.settled = false;
    player->log = log ? *log : (EventLog){0};
    event_log_start(&player->log, &replay->match_info);
    const Frame frame = as_watched(replay);
    viewer_begin(&player->viewer, &frame, ANGLE_MAIN);
}

void replay_player_log_end(const EventLog *log, const Replay *replay)
{
    event_log_end(log, &replay->frame, replay->tick,
                  replay->whole && replay->tick == replay->length ? &replay->hash : NULL);
}

static void end_log(ReplayPlayer *player)
{
    replay_player_log_end(&player->log, player->replay);
    player->log = (EventLog){0};
}

void replay_player_close(ReplayPlayer *player)
{
    if (player->replay) end_log(player);
    replay_close(player->replay);
    player->replay = NULL;
}

static bool step(ReplayPlayer *player, Audio *audio, Error *error)
{
    Replay *replay = player->replay;
    if (!replay_step(replay, error)) return false;
    const Frame frame = as_watched(replay);
    viewer_take(&player->viewer, &frame, &replay->events, audio);
    if (replay->tick > player->logged) {
        event_log_tick(&player->log, &replay->events, &replay->frame, replay->tick);
        player->logged = replay->tick;
    }
    if (replay->tick == replay->length) end_log(player);
    return true;
}

bool replay_player_advance(ReplayPlayer *player, double seconds, int last_tick, Audio *audio, Error *error)
{
    const Replay *replay = player->replay;
    const int end = min_int(last_tick, replay->length);
    Pacer *pacer = &player->viewer.pacer;
    if (!player->viewer.paused) pacer->owed += ldexp(seconds, player->speed);
    while (replay->tick < end && pacer_take_tick(pacer))
        if (!step(player, audio, error)) return false;
    player->viewer.paused |= replay->tick >= end;
    return true;
}

bool replay_player_seek(ReplayPlayer *player, int tick, Error *error)
{
    Replay *replay = player->replay;
    tick = clamp_int(tick, 0, replay->length);
    if (!replay_rewind(replay, max_int(tick - SETTLING, 0), error)) return false;
    const Frame frame = as_watched(replay);
    viewer_cut_to(&player->viewer, &frame);
    while (replay->tick < tick)
        if (!step(player, NULL, error)) return false;
    return true;
}

void replay_player_change_speed(ReplayPlayer *player, int step)
{
    player->speed = clamp_int(player->speed + step, SLOWEST_SPEED, FASTEST_SPEED);
}

void replay_player_list_labels(const ReplayPlayer *player, SeatLabels labels[MAX_SEATS])
{
    _Static_assert(MAX_LABEL == LONGEST_SEAT_NAME + 1, "a seat's name fits a label");
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        labels[seat] = (SeatLabels){.look = player->viewer.now.seats[seat].look};
        memcpy(labels[seat].name, player->replay->match_info.seats[seat].name, MAX_LABEL);
    }
}
