/* Camera work on top of a game's own cameras. While the ball is live the director only pushes in, never turning, and
 * never so far that a ball or a human leaves the picture. When play stops it cuts to the shots of cameras.h. It reads
 * only frames and events, so a replay gets the same, and it never holds a match up. Controls follow the game's cameras,
 * and know nothing of it. */
#pragma once

#include "engine/render/actors/animator.h"
#include "engine/render/cameras.h"

enum { REPLAY_PATH_POINTS = 8 };

/* What an instant replay is about to show. */
typedef struct {
    int seat, ball;
    Vec3 path[REPLAY_PATH_POINTS]; /* of that ball, from the stroke to the score */
} ReplaySubject;

/* Starts as all zeros. */
typedef struct {
    /* Its owner sets these. */
    double strength; /* from 0 to 1, of pushes and of moves within a shot. At 0 there are no cuts either */
    bool may_cut;
    bool is_posed; /* the players have been stood facing some other camera, and are not turned */

    Cut cut; /* the shot that is on or is waiting for its delay */
    int seat;
    double caused_at; /* game time */
    double yaw;       /* of the side that it is taken from */
    int mirror;       /* 1, or -1 if it is mirrored; 0 until the side is chosen */
    ReplaySubject replay;

    double pulse, push; /* the push that the last event asked for, and the one on screen */
    Vec3 pulse_at, push_at;
} Director;

void director_tick(Director *director, const Frame *frame, const Events *events);

/* Ends a walk-on or a close-up of the scorer. */
void director_skip(Director *director, const Frame *frame);

/* Makes the rest of what it is shown an instant replay, which replaces the game's camera with this one. */
void director_begin_replay(Director *director, const Frame *frame, ReplaySubject subject);
Camera director_replay_camera(const Director *director, const Frame *frame, double aspect);

/* What the director makes of the game's panes. */
typedef struct {
    Camera camera; /* in place of the first pane's */
    Cut close_up;  /* the one that is on, which has the picture to itself */
} Direction;

/* Call once for each frame drawn, with the real time since the last. */
Direction director_advance(Director *director, const Frame *frame, Angle angle, const Pane panes[], int pane_count,
                           double aspect, double seconds);

Performance director_performance(const Director *director, Direction direction, const Frame *frame, int seat);
