/* Shootout `practice`: one ball, rolled about the court and shot from the floor, with no clock. The direction is
 * automatic and the power is the player's. The Input's `turn` changes power and backspin, and its target is the
 * camera's heading. */
#pragma once

#include "sports/shootout/rules/hand_aim.h"

#define LEAST_POWER 4.0
#define MOST_POWER 24.0

/* The ball can be rolled and shot in PHASE_SERVE, and is undecided in PHASE_PLAY. */
typedef struct {
    Ball ball;
    Attempt attempt;
    Tally tally;
    double power, backspin; /* backspin in turns a second */
    int power_ticks;        /* for which a change has been held */
    double centre_end;      /* the sign of the hoop that is aimed at from dead centre */
    Vec3 camera_heading;
    bool along_camera, hides_arc;
    bool wants_to_shoot; /* the button was pressed while the ball was still bouncing */
    Vec3 shot_at;        /* the hoop of the last shot */
    double release_speed;
    ChartedShot chart[MAX_CHARTED];
} Practice;

#define practice_state(game) GAME_STATE(Practice, game)

void practice_start(Game *game);
void practice_step(Game *game, const Controls controls[], StepContext step);
void practice_draw(const Game *game, Frame *frame);
void practice_hash(Hash *hash, const Game *game);
Input practice_think(Bot *bot, const Game *game);

/* The ball as it would leave now with this power. */
Body practice_shot(const Practice *practice, double power);

/* The middle of the ring that is being aimed at. */
Vec3 practice_hoop(const Practice *practice);
