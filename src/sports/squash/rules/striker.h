/* A squash player in a match. They run and choose a stroke early; near the ball an assist takes the last step for them,
 * the direction keys aim, and the swing is timed automatically. */
#pragma once

#include "sports/squash/rules/backswing.h"
#include "sports/squash/rules/footwork.h"

#define SWING_TICKS TICKS(0.14)

/* A dive begins no earlier than this before its contact. */
#define DIVE_TICKS TICKS(0.3)

typedef enum { FOOTING_STEADY, FOOTING_STUMBLING, FOOTING_DIVING, FOOTING_RISING } Footing;

typedef struct {
    Player player;
    double half_x;             /* of the court */
    double edges[TRAIT_COUNT]; /* from athlete_edge */
    double legs, grip, tiring; /* factors on the speed of running, on its acceleration, and on its fatigue */
    double haste;  /* a factor on the pace of a flawless player and of a second wind, which no twist slows */
    bool flawless; /* as in its SeatSetup, or a coach */
    bool stuck;    /* by a challenge, so that it must dive */

    Backswing backswing;
    bool stepping_in; /* the last step has taken over, toward `intercept` */
    bool must_dive;   /* the ball is out of reach on foot, but not of a dive */
    Intercept intercept;

    Footing footing;
    int footing_ticks; /* left until it is steady again */
    double fatigue;    /* metres run in this rally, less the rest taken on the T */
    bool was_set;      /* on the T, when the opponent last struck */
    bool shaken;       /* by a dive or a cannonball, which spoils the next stroke */
    bool second_wind;

    int attacks_in_a_row; /* drops and kills; from the third they lose quality, since an attack needs setting up */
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

Striker striker_make(const Setup *setup, int seat, double half_x);

/* From 0 to 1. It slows the legs and spoils the aim, so it pays to move the opponent about. */
double striker_tiredness(const Striker *striker);

Runner striker_runner(const Striker *striker);

/* Whether they are standing on the T, or all but. */
bool striker_is_set(const Striker *striker);

void striker_cancel_stroke(Striker *striker);
void striker_stumble(Striker *striker, int ticks);

/* Stops them dead, or frees them. */
void striker_stick(Striker *striker, bool stuck);

/* Decides whether to step in or dive, and aims. Returns true if the swing meets the ball now. */
bool striker_track_ball(Striker *striker, int seat, Vec3 wish, Incoming incoming, StepContext step);

/* The stroke that is prepared, as well as it can be played now. `flaw` receives what spoilt it, or CALL_NONE. */
Stroke striker_choose(const Striker *striker, const Body *ball, CallKind *flaw);

void striker_follow_through(Striker *striker, Vec3 ball);

/* Runs for a tick, as wished unless stepping in or off their feet. */
void striker_move(Striker *striker, int seat, Vec3 wish, StepContext step);

/* `ticks_to_contact` matters only while stepping in. */
PlayerView striker_view(const Striker *striker, Vec3 ball, int ticks_to_contact);
void striker_hash(Hash *hash, const Striker *striker);
