/* A match's statistics, for its summary, records and instant replays. They are gathered from frames and events alone,
 * so a replay gives the same. */
#pragma once

#include "engine/match/frame.h"

/* Starts as all zeros. */
typedef struct {
    double seconds;
    double fastest_stroke; /* m/s */
    double longest_shot;   /* m */
    int rallies, longest_rally, last_rally;
    int rallies_won[MAX_SEATS];
    int streaks[MAX_SEATS], best_streaks[MAX_SEATS]; /* of shots made */
    double lasted[MAX_SEATS];                        /* seconds, for as long as the seat had a life left */
    double signature_at[MAX_SEATS];                  /* seconds, when its last signature began, or 0 */
    Event last_played[MAX_BALLS];                    /* each ball's last hit or shot */
    Vec3 shot_from[MAX_BALLS];
} Highlights;

/* Call after each tick of the match. */
void highlights_tick(Highlights *highlights, const Frame *frame, const Events *events);

/* The ball that is nearest to where something happened. */
int highlights_ball_at(const Frame *frame, Vec3 point);

/* How much an event of the last tick is worth seeing again: 0 for not at all, about 0.2 for a plain score, and 1 for a
 * great one. It counts the rally's length, a winner above an error, a shot's points and distance, and a signature just
 * before. */
double highlights_rate(const Frame *frame, const Highlights *highlights, const Event *event);
