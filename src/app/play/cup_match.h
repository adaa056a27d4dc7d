/* A round of the Party Cup as a match: its line-up, its lines in the event log, and its result. */
#pragma once

#include "app/play/play.h"

int cup_match_round_count(const Settings *settings);

/* A new cup, of the length and order in the settings. */
Cup cup_match_plan(const Settings *settings, uint64_t seed, const Level levels[], int player_count);

/* Of the next round. A computer partner has the colour and character of a player who is not in it. */
LineUp cup_match_line_up(const Cup *cup);

uint64_t cup_match_seed(const Cup *cup);

/* A pick that is still awaited is made by chance. `log` may be NULL. */
void cup_match_start(Cup *cup, Play *play, const Settings *settings, bool unattended, const EventLog *log);

/* Enters the result of that match, which must be over. */
void cup_match_finish(Cup *cup, const Play *play, const EventLog *log);
