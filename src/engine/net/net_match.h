/* This machine's part in one online match: it supplies its own seats' inputs with an input delay, runs the prediction
 * and its rollbacks, and gives the frame to draw. The Session owns it. */
#pragma once

#include "engine/net/event_filter.h"
#include "engine/net/input_exchange.h"
#include "engine/net/smoothing.h"

enum { SHORTEST_DELAY = 2, LONGEST_DELAY = 8, LONGEST_BOT_DELAY = 32 }; /* ticks */

typedef struct {
    Lobby lobby; /* as it was at the start */
    Rollback rollback;
    SeatSet own, bots; /* the seats that this machine plays, and those of them that are bots */
    Bot bot_players[MAX_SEATS];
    int style;
    int delay, bot_delay; /* the input delay of humans and of bots, in ticks */
    EventFilter event_filter;
    Events fresh; /* physical events that are yet to be shown */
    Smoothing smoothing;
} NetMatch;

void net_match_start(NetMatch *match, const Lobby *lobby, int machine, const Setup *setup, int style, int last_tick);

/* Has a bot play a seat from now on. */
void net_match_take_over(NetMatch *match, int seat);

/* Takes the bots off these seats. Returns the first tick for which they have no input. */
int net_match_hand_back(NetMatch *match, SeatSet seats);

/* For a guest that has been away: forgets all that was not confirmed. */
void net_match_rewind(NetMatch *match);

/* After that, plays a tick for which the host has sent every input, with nothing shown. */
void net_match_catch_up(NetMatch *match, const Input inputs[MAX_SEATS]);

/* Sets the input delay from the longest round trip to another player, in ms. It does not change during a rally. */
void net_match_choose_delay(NetMatch *match, int ping);

/* Rolls back and resimulates, if an input was mispredicted. */
void net_match_correct(NetMatch *match);

/* Plays one predicted tick; ask rollback_may_predict first. It reads only the inputs of this machine's humans. */
void net_match_predict(NetMatch *match, const Input local_inputs[MAX_SEATS]);

/* Gives the frame to show after that tick. Only this machine's humans count as human in it. */
void net_match_show(NetMatch *match, const Frame *confirmed, Frame *frame);
