/* A match being played: the game, its computer players, its last two frames and its log. It knows nothing of real time,
 * so a window and a headless run get the same match from it. */
#pragma once

#include "app/event_log.h"
#include "bot/bot.h"
#include "frame/highlights.h"

typedef struct {
    LineUp line_up;
    Game game;
    Bot bots[MAX_SEATS];
    Frame before, now;
    Input inputs[MAX_SEATS]; /* of the last tick */
    Events events;           /* the same */
    Highlights highlights;
    EventLog log; /* borrowed, and let go once the end has been written */
} Play;

/* `log` may be NULL. */
void play_start(Play *play, const LineUp *line_up, const Settings *settings, uint64_t seed, const EventLog *log);

/* Reads the inputs of the human seats alone; with NULL they stand still. Ticks go on after the end, for the
 * celebrations. */
void play_tick(Play *play, const Input inputs[]);

/* Logs the end of a match that is cut short. It does nothing a second time. */
void play_stop(Play *play);

static inline bool play_is_over(const Play *play)
{
    return play->now.phase == PHASE_OVER;
}
