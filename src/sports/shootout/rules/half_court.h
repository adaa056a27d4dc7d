/* What `arcade`, `contest` and `horse` share: shooters and up to MAX_BALLS balls at one hoop. Each game's state holds a
 * HalfCourt. The launcher passes out fresh balls, and takes each back after it has bounced. */
#pragma once

#include "engine/entity/launcher.h"
#include "sports/basketball/rules/attempt.h"
#include "sports/shootout/rules/shooter.h"
#include "sports/shootout/rules/tally.h"

#define DEAD_BALL_TICKS TICKS(1.5)
#define COUNTDOWN_TICKS TICKS(3)

typedef enum { BALL_QUEUED, BALL_PASSED, BALL_HELD, BALL_SHOT, BALL_DEAD } BallStage;

/* One ball's state machine: from the launcher, through a shooter's hands, and back. */
typedef struct {
    BallStage stage;
    int ticks; /* in this stage */
    int seat;
    Vec3 passed_from;
    int pass_ticks;
    Attempt attempt;
    int worth;
    bool on_fire, from_bonus, money;
} BallState;

typedef struct {
    Shooter shooters[MAX_SEATS];
    Tally tallies[MAX_SEATS];
    Ball balls[MAX_BALLS];
    BallState states[MAX_BALLS];
    Launcher launcher;
    int clock_ticks_left;
} HalfCourt;

/* Each seat starts where `place` puts it. */
void half_court_start(HalfCourt *court, int seats, Vec3 (*place)(int seat, int seats));

/* A place beside the hoop, for a seat whose turn it is not. */
Vec3 half_court_waiting_place(int seat, int seats);

/* Replaces the movement in `controls` with a walk to a spot. The buttons stay. */
Controls half_court_auto_walk(const HalfCourt *court, int seat, Vec3 spot, Controls controls);

/* `seat` may be NO_SEAT for anyone. */
bool half_court_has_ball_in(const HalfCourt *court, BallStage stage, int seat);

/* Whether a ball is in a seat's hands, or on its way there. */
bool half_court_has_ball(const HalfCourt *court, int seat);

/* Passes the next ball to a seat. Returns its state, or NULL if the launcher is empty. */
BallState *half_court_pass(HalfCourt *court, int seat, Vec3 from, StepContext step);

/* Lets any ball that a seat holds fall to the floor. */
void half_court_drop_ball(HalfCourt *court, int seat);

/* What a seat may do on this tick. */
typedef struct {
    Controls controls;
    bool may_shoot, banks;
} ShooterInput;

/* Returns the state of a ball that has just been shot, or NULL. */
BallState *half_court_step_shooter(HalfCourt *court, Match *match, int seat, ShooterInput input, StepContext step);

/* Moves every ball, and gives each one's result: SHOT_RESULT_FLYING for all but those decided on this tick. */
void half_court_step_balls(HalfCourt *court, int seats, ShotResult results[MAX_BALLS], StepContext step);

/* Runs the countdown and then the clock, and enters a break at the buzzer. */
void half_court_run_clock(HalfCourt *court, Match *match, StepContext step);

void half_court_draw(const HalfCourt *court, const Match *match, Frame *frame);
void half_court_hash(Hash *hash, const HalfCourt *court);
