/* Shooters and their balls at one hoop: what the games that use the timed jump shot have in common. The launcher passes
 * out fresh balls, and takes each back after it has bounced. */
#pragma once

#include "engine/entity/launcher.h"
#include "sports/basketball/rules/attempt.h"
#include "sports/shootout/rules/shooter.h"
#include "sports/shootout/rules/tally.h"

#define SPENT_TICKS TICKS(1.5)
#define COUNTDOWN_TICKS TICKS(3)

typedef enum { TRIP_QUEUED, TRIP_PASSED, TRIP_HELD, TRIP_SHOT, TRIP_SPENT } TripStage;

/* One ball's way from the launcher, through a shooter's hands, and back. */
typedef struct {
    TripStage stage;
    int ticks; /* in this stage */
    int seat;
    Vec3 passed_from;
    int pass_ticks;
    Attempt attempt;
    int worth;
    bool on_fire, from_bonus, money;
} Trip;

typedef struct {
    Shooter shooters[MAX_SEATS];
    Tally tallies[MAX_SEATS];
    Ball balls[MAX_BALLS];
    Trip trips[MAX_BALLS];
    Launcher launcher;
    int clock_ticks_left;
} Gym;

/* Each seat starts where `place` puts it. */
void gym_start(Gym *gym, int seats, Vec3 (*place)(int seat, int seats));

/* A place beside the hoop, for a seat whose turn it is not. */
Vec3 gym_waiting_place(int seat, int seats);

/* The controls of a player who is being led to a spot. They keep their buttons. */
Controls gym_lead_to(const Gym *gym, int seat, Vec3 spot, Controls controls);

/* `seat` may be NO_SEAT for anyone. */
bool gym_has_trip(const Gym *gym, TripStage stage, int seat);

/* Whether a ball is in a seat's hands, or on its way there. */
bool gym_has_ball(const Gym *gym, int seat);

/* Returns the new trip, or NULL if the launcher is empty. */
Trip *gym_pass(Gym *gym, int seat, Vec3 from, Moment moment);

/* Lets any ball that a seat holds fall to the floor. */
void gym_drop_ball(Gym *gym, int seat);

/* What a seat may do on this tick. */
typedef struct {
    Controls controls;
    bool may_shoot, banks;
} Licence;

/* Returns the trip of a ball that has just been shot, or NULL. */
Trip *gym_step_shooter(Gym *gym, Match *match, int seat, Licence licence, Moment moment);

/* Moves every ball, and gives the fate of each: FATE_FLYING for all but those decided on this tick. */
void gym_step_balls(Gym *gym, int seats, Fate fates[MAX_BALLS], Moment moment);

/* Runs the countdown and then the clock, and enters a break at the buzzer. */
void gym_run_clock(Gym *gym, Match *match, Moment moment);

void gym_draw(const Gym *gym, const Match *match, Frame *frame);
void gym_hash(Hash *hash, const Gym *gym);
