/* What `arcade`, `contest` and `horse` share: shooters and up to MAX_BALLS balls at one hoop. The launcher passes out
 * fresh balls, and takes each back after it has bounced. */
#pragma once

#include "engine/entity/launcher.h"
#include "sports/basketball/rules/attempt.h"
#include "sports/shootout/rules/shooter.h"
#include "sports/shootout/rules/tally.h"

#define COUNTDOWN_TICKS TICKS(3)
#define UNDER_THE_HOOP ((Vec3){RIM_X, 0, 0})

typedef enum { BALL_QUEUED, BALL_PASSED, BALL_HELD, BALL_SHOT, BALL_DEAD } BallStage;

/* One ball's state machine: from the launcher, through a shooter's hands, and back. */
typedef struct {
    BallStage stage;
    int ticks; /* in this stage */
    int seat;
    Vec3 passed_from;
    int pass_ticks;
    Attempt attempt;
    ShotKind kind;
    int worth;  /* of a ball from a rack */
    int counts; /* toward a challenge, if it goes in */
    bool on_fire, from_bonus, money;
    bool signature, thunder; /* it was shot with any signature armed; with that of power */
    bool awaits_bounce;      /* it was thrown at the floor, and is judged from there on */
    bool missed;
} BallState;

typedef struct {
    Shooter shooters[MAX_SEATS];
    Tally tallies[MAX_SEATS];
    Ball balls[MAX_BALLS];
    BallState states[MAX_BALLS];
    Launcher launcher;
    int clock_ticks_left;
    bool sudden_death;
    bool shots_pass_through; /* each other */
} HalfCourt;

/* It comes first in the state of each of those games. */
#define half_court(game) GAME_STATE(HalfCourt, game)

/* The seat `first` starts at the first place, and the others follow in order. */
void half_court_start(HalfCourt *court, const Match *match, int first, const Vec3 places[MAX_SEATS]);

/* A place on the floor. `angle` is round the hoop, from straight in front of it. */
Vec3 half_court_spot(double angle, double distance);

/* The soonest that a seat's next ball follows a shot. */
int half_court_reload_ticks(const Match *match, int seat, int usual, int rapid);

/* A place beside the hoop, for a seat that is not playing. */
Vec3 half_court_waiting_place(int seat);

/* Replaces the movement in `controls` with a walk to a spot. The buttons stay. */
Controls half_court_auto_walk(const HalfCourt *court, const Match *match, int seat, Vec3 spot, Controls controls);

/* Steps a seat that is not playing: it drops any ball, and walks to a place. */
void half_court_stand_aside(HalfCourt *court, Match *match, int seat, Vec3 place, StepContext step);

/* How far a seat's score is below the best. */
int half_court_points_behind(const Match *match, int seat);

/* Fills a signature meter, and faster for a seat that is behind on points. */
void half_court_earn(Match *match, int seat, double share, StepContext step);

/* `seat` may be NO_SEAT for anyone. */
bool half_court_has_ball_in(const HalfCourt *court, BallStage stage, int seat);

/* Whether a ball is in a seat's hands, or on its way there. */
bool half_court_has_ball(const HalfCourt *court, int seat);

/* Passes the next ball to a seat. Returns its state, or NULL if the launcher is empty. */
BallState *half_court_pass(HalfCourt *court, int seat, Vec3 from, StepContext step);

/* Also starts a signature. Returns the state of a ball that has just been shot, or NULL. */
BallState *half_court_step_shooter(HalfCourt *court, Match *match, int seat, ShooterInput input, StepContext step);

/* Sends a ball at the hoop for the seat that has it, whose feet were at `spot`. */
void half_court_launch(HalfCourt *court, int ball, ShotKind kind, Vec3 spot, Release release, StepContext step);

/* Ends a shot as a miss. */
void half_court_miss(HalfCourt *court, int ball, StepContext step);

/* Adds the points of a ball that has gone in, and announces them. */
void half_court_score(Game *game, int ball, int points, StepContext step);

/* Call once every seat has stepped. Pushes the shooters apart and moves every ball. Then, unless the match is over, it
 * calls `judge` for each shot that was decided on this tick. */
typedef void ShotJudge(Game *game, int ball, bool made, StepContext step);
void half_court_finish_tick(Game *game, ShotJudge *judge, StepContext step);

void half_court_draw(const HalfCourt *court, const Match *match, Frame *frame);
void half_court_hash(Hash *hash, const HalfCourt *court);
