/* How a pong bot plays a ball, on the table or in the tunnel. Its game's bot reads where the ball will arrive and where
 * the opponent is open; this chooses the move, adds the errors and presses the buttons. */
#pragma once

#include "sports/pong/rules/moves.h"

/* Where a bot and its rival stand. Places count only along the axes that its paddle moves on. */
typedef struct {
    const Moves *moves;
    Vec3 position, middle;
    Vec3 reach; /* from the paddle's centre to the furthest ball that it meets; 0 along any other axis */
    double top_speed;

    int rival; /* or NO_SEAT */
    const Moves *rival_moves;
    Vec3 facing_paddle; /* from the middle to the paddle at the other end */
    Vec3 open_aim;      /* as in Moves, to send a ball from where it will arrive to where the rival is not */

    /* In a challenge: the button to go for, and whether `open_aim` is at something that must be hit. */
    uint8_t drill_button;
    bool must_aim;
} Stance;

/* A ball that is coming. */
typedef struct {
    int ticks;
    Vec3 position, velocity; /* as it arrives */
    double spin;             /* rad/s, now */
    PongShot shot;
    int hitter; /* of a fast shot, or NO_SEAT for the launcher's */
} Sighting;

/* What a bot means to do about one ball. */
typedef struct {
    bool coming;
    int arrival_tick;
    Vec3 arrival; /* as it is judged */

    /* These are chosen once for each approach. */
    Vec3 error;
    double aim_share; /* how far off centre it dares to take the ball, from 0 to 1 */
    bool brushes, dashes;
    uint8_t button; /* A, C or none */
    int lead;       /* ticks before the arrival to press it */
} Plan;

/* What a bot keeps from tick to tick. Starts as all zeros. */
typedef struct {
    Plan plan;
    double habit; /* 1 if the other end returns the ball straight, and -1 if to the opposite corner */
    Vec3 struck_at;

    /* Of each seat's fast shots: the slant of the last, and how often of late one has repeated the one before. */
    double last_slant[MAX_SEATS], sameness[MAX_SEATS];
} Tactics;

/* How long after a ball is hit a bot knows where it is going. */
int tactics_reading_ticks(const Tactics *tactics, const Bot *bot, PongShot shot, int hitter);

/* Makes a plan, or if the ball was already coming, corrects it. */
void tactics_plan(Tactics *tactics, Bot *bot, const Match *match, const Stance *stance, Sighting ball);

Input tactics_play(Tactics *tactics, Bot *bot, const Match *match, const Stance *stance);
