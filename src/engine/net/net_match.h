/* This machine's part in one online match: it supplies the inputs of its own seats, a little ahead of time, runs the
 * prediction, and says what is to be seen. */
#pragma once

#include "engine/match/bot.h"
#include "engine/net/event_filter.h"
#include "engine/net/input_exchange.h"
#include "engine/net/smoothing.h"

enum { SHORTEST_DELAY = 2, LONGEST_DELAY = 8 }; /* ticks */

typedef struct {
    Room cast; /* as it was at the start */
    Rollback rollback;
    SeatSet own, bots; /* the second is part of the first */
    Bot players[MAX_SEATS];
    int delay; /* from reading an input to the tick that it is for */
    Echoes echoes;
    Events fresh; /* physical events that are yet to be shown */
    Outlook outlook;
} Tie;

void tie_start(Tie *tie, const Room *cast, int machine, const Setup *setup, Style style, int last_tick);

/* Has the computer play a seat from now on. */
void tie_take_over(Tie *tie, int seat);

/* Follows the longest round trip to another player, in ms, except during a rally. */
void tie_choose_delay(Tie *tie, int ping);

/* Runs the predicted game again, if an input has come that was not as guessed. */
void tie_correct(Tie *tie);

/* Plays one predicted tick, if rollback_may_predict() allows it. Reads the hands of this machine's humans alone. */
void tie_predict(Tie *tie, const Input hands[MAX_SEATS]);

/* Gives the frame to show after that tick. Only this machine's humans count as human in it. */
void tie_show(Tie *tie, const Frame *confirmed, Frame *frame);
