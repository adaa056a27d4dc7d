/* This machine's part in one online match: it supplies the inputs of its own seats, a little ahead of time, runs the
 * prediction, and says what is to be seen. */
#pragma once

#include "engine/match/bot.h"
#include "engine/net/event_filter.h"
#include "engine/net/input_exchange.h"
#include "engine/net/smoothing.h"

enum { SHORTEST_DELAY = 2, LONGEST_DELAY = 8 }; /* ticks */

typedef struct {
    Lobby cast; /* as it was at the start */
    Rollback rollback;
    SeatSet own, bots; /* the second is part of the first */
    Bot players[MAX_SEATS];
    int delay; /* from reading an input to the tick that it is for */
    EventFilter event_filter;
    Events fresh; /* physical events that are yet to be shown */
    Smoothing smoothing;
} NetMatch;

void net_match_start(NetMatch *net_match, const Lobby *cast, int machine, const Setup *setup, int style, int last_tick);

/* Has the computer play a seat from now on. */
void net_match_take_over(NetMatch *net_match, int seat);

/* Follows the longest round trip to another player, in ms, except during a rally. */
void net_match_choose_delay(NetMatch *net_match, int ping);

/* Runs the predicted game again, if an input has come that was not as guessed. */
void net_match_correct(NetMatch *net_match);

/* Plays one predicted tick, if rollback_may_predict() allows it. Reads the hands of this machine's humans alone. */
void net_match_predict(NetMatch *net_match, const Input hands[MAX_SEATS]);

/* Gives the frame to show after that tick. Only this machine's humans count as human in it. */
void net_match_show(NetMatch *net_match, const Frame *confirmed, Frame *frame);
