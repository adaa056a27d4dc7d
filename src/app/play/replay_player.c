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

void cinema_open(Cinema *cinema, Replay *replay, const EventLog *log)
{
    cinema_close(cinema);
    cinema->replay = replay;
    cinema->gear = cinema->logged = 0;
    cinema->paused = cinema->viewer.stage.settled = false;
    cinema->log = log ? *log : (EventLog){0};
    event_log_start(&cinema->log, &replay->billing);
    const Frame frame = as_watched(replay);
    viewer_begin(&cinema->viewer, &frame, ANGLE_MAIN);
}

void cinema_log_end(const EventLog *log, const Replay *replay)
{
    event_log_end(log, &replay->frame, replay->tick,
                  replay->whole && replay->tick == replay->length ? &replay->hash : NULL);
}

static void end_log(Cinema *cinema)
{
    cinema_log_end(&cinema->log, cinema->replay);
    cinema->log = (EventLog){0};
}

void cinema_close(Cinema *cinema)
{
    if (cinema->replay) end_log(cinema);
    replay_close(cinema->replay);
    cinema->replay = NULL;
}

static bool step(Cinema *cinema, Audio *audio, Error *error)
{
    Replay *replay = cinema->replay;
    if (!replay_step(replay, error)) return false;
    const Frame frame = as_watched(replay);
    viewer_take(&cinema->viewer, &frame, &replay->events, audio);
    if (replay->tick > cinema->logged) {
        event_log_tick(&cinema->log, &replay->events, &replay->frame, replay->tick);
        cinema->logged = replay->tick;
    }
    if (replay->tick == replay->length) end_log(cinema);
    return true;
}

bool cinema_advance(Cinema *cinema, double seconds, int last_tick, Audio *audio, Error *error)
{
    const Replay *replay = cinema->replay;
    const int end = (int)lesser(last_tick, replay->length);
    Pacer *pacer = &cinema->viewer.pacer;
    if (!cinema->paused) pacer->owed += ldexp(seconds, cinema->gear);
    while (replay->tick < end && pacer_take_tick(pacer))
        if (!step(cinema, audio, error)) return false;
    cinema->paused |= replay->tick >= end;
    return true;
}

bool cinema_seek(Cinema *cinema, int tick, Error *error)
{
    Replay *replay = cinema->replay;
    tick = (int)clamp(tick, 0, replay->length);
    if (!replay_rewind(replay, (int)greater(tick - SETTLING, 0), error)) return false;
    const Frame frame = as_watched(replay);
    viewer_cut_to(&cinema->viewer, &frame);
    while (replay->tick < tick)
        if (!step(cinema, NULL, error)) return false;
    return true;
}

void cinema_change_gear(Cinema *cinema, int step)
{
    cinema->gear = (int)clamp(cinema->gear + step, SLOWEST_GEAR, FASTEST_GEAR);
}

void cinema_list_labels(const Cinema *cinema, SeatLabels labels[MAX_SEATS])
{
    _Static_assert(MAX_LABEL == LONGEST_BILLED_NAME + 1, "a billed name fits a label");
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        labels[seat] = (SeatLabels){.look = cinema->viewer.now.seats[seat].look};
        memcpy(labels[seat].name, cinema->replay->billing.seats[seat].name, MAX_LABEL);
    }
}
