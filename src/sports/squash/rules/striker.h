/* A squash player in a match. They run and choose a stroke early; near the ball an assist takes the last step for them,
 * the direction keys aim, and the swing is timed automatically. */
#pragma once

#include "sports/squash/rules/footwork.h"
#include "sports/squash/rules/stroke.h"

#define SWING_TICKS TICKS(0.14)

/* After this many metres in one rally a player is at their slowest, and begins to lose accuracy. */
#define EXHAUSTED_AT 24.0

typedef struct {
    Player player;
    bool flawless;      /* as in its SeatSetup */
    uint8_t button;     /* the stroke that is prepared, or 0 */
    int prepared_ticks; /* since it first was */
    bool stepping_in;   /* the last step has taken over, toward `intercept` */
    Intercept intercept;
    double fatigue; /* metres run in this rally */
    int ticks_since_stroke;
    Vec3 struck_at;
    int hits, winners;
} Striker;

/* What a striker whose turn it is knows of the ball. */
typedef struct {
    const Forecast *forecast;
    int now; /* the tick of the forecast that the ball is at */
    const Intercept *marker;
    Assist assist;
} Incoming;

/* They fall with fatigue, so it pays to move the opponent about. */
RunLimits striker_run_limits(const Striker *striker);

Striker striker_at(Vec3 position);

/* Remembers a press of drive, drop or lob. */
void striker_prepare(Striker *striker, Controls controls);
void striker_cancel_stroke(Striker *striker);

/* Decides whether to step in. Returns true if the swing meets the ball now. */
bool striker_track_ball(Striker *striker, RunLimits limits, Vec3 wish, Incoming incoming);

/* The stroke that the prepared button and the direction held ask for. */
Stroke striker_choose(const Striker *striker, Vec3 aim, const Body *ball);

void striker_follow_through(Striker *striker, Vec3 ball);

/* Runs for a tick, as wished unless stepping in. */
void striker_move(Striker *striker, int seat, RunLimits limits, Vec3 wish, StepContext step);

/* `ticks_to_contact` matters only while stepping in. */
PlayerView striker_view(const Striker *striker, Vec3 ball, int ticks_to_contact);
void striker_hash(Hash *hash, const Striker *striker);
