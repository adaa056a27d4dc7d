/* records.json: the best score that a human has made in each game that keeps one, as {MODE: {GAME: {"best": N}}}. */
#pragma once

#include "app/json_file.h"
#include "frame/frame.h"

enum { RECORDS_FORMAT = 1 };

/* 0 if there is none. */
int records_best(const char *folder, GameKind game, Complaint *complain);

/* Keeps the score if it is higher than the one in the file. */
bool records_offer(const char *folder, GameKind game, int score, Complaint *complain, Error *error);

/* The best human score in a finished match that may set a record, or else 0. */
int records_score_of(const Frame *frame);
