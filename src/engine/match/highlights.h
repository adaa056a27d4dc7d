/* A match's statistics, for its summary, records and instant replays. They are gathered from frames and events alone,
 * so a replay gives the same. */
#pragma once

#include "engine/match/frame.h"

/* Starts as all zeros. */
typedef struct {
    double seconds;
    double fastest_stroke; /* m/s */
    double longest_shot;   /* m */
    int rallies, longest_rally;
    int rallies_won[MAX_SEATS];
    int streaks[MAX_SEATS], best_streaks[MAX_SEATS]; /* of shots made */
    double lasted[MAX_SEATS];                        /* seconds, for as long as the seat had a life left */
    Vec3 shot_from[MAX_BALLS];
} Highlights;

/* Call after each tick of the match. */
void highlights_tick(Highlights *highlights, const Frame *frame, const Events *events);
