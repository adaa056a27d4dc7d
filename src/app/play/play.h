/* A match being played: the game, its computer players, its last frame, its log and its recording. It knows nothing of
 * real time, so a window and a headless run get the same match from it. */
#pragma once

#include "app/play/event_log.h"
#include "app/play/line_up.h"
#include "app/play/script_seats.h"
#include "engine/match/bot.h"
#include "engine/match/highlights.h"
#include "engine/replay/recorder.h"

typedef struct {
    LineUp line_up;
    MatchInfo match_info;
    Game game;
    Bot bots[MAX_SEATS];
    ScriptSeats scripts;
    Frame now;
    Input inputs[MAX_SEATS]; /* of the last tick */
    Events events;           /* the same */
    Highlights highlights;
    int signatures_played[MAX_SEATS];
    EventLog log;       /* borrowed, and let go once the end has been written */
    Recorder *recorder; /* may be NULL */
    bool was_recorded;  /* stays set once the recorder has closed */

    Error fault;      /* empty, unless the recording could not be written */
    Error bad_script; /* empty, unless a script seat was given a bad line; the match must then end */
} Play;

/* The Play before it must have been stopped. `log` may be NULL. */
void play_start(Play *play, const LineUp *given, const Settings *settings, uint64_t seed, const EventLog *log);

/* The same for a match that was set up elsewhere, and has no bots here. */
void play_begin(Play *play, const LineUp *line_up, const Setup *setup, const MatchInfo *match_info,
                const EventLog *log);

/* Takes over the file. Call before the first tick. */
void play_record(Play *play, FILE *file, const char *path);

/* Reads the inputs of the human seats alone; with NULL they stand still. Ticks go on after the end, for the
 * celebrations. */
void play_tick(Play *play, const Input human_inputs[]);

/* A tick with every seat's input given. */
void play_step(Play *play, const Input inputs[MAX_SEATS]);

/* Ends the recording alone. It does nothing a second time. */
void play_stop_recording(Play *play);

/* Ends the log and the recording of a match that is cut short. It does nothing a second time. */
void play_stop(Play *play);

static inline bool play_is_over(const Play *play)
{
    return play->now.phase == PHASE_OVER;
}
