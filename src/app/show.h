/* A match as it is watched: played in real time, with its cameras, effects, hit-stop, sound and rumble. */
#pragma once

#include "app/pacer.h"
#include "app/play.h"
#include "app/steering.h"
#include "platform/window.h"
#include "render/renderer.h"

/* Hit-stop for one player, while the game goes on for the others. */
typedef struct {
    double until; /* game time */
    PlayerView player;
} HeldPose;

typedef struct {
    Play play;
    Pacer pacer;
    Stage stage;
    Desk desk;
    Couch couch;
    double speed;     /* of game time, as a share of real time */
    bool interrupted; /* by a pause since the last tick */
    HeldPose held_poses[MAX_SEATS];

    Frame frame;           /* blended, for this instant */
    Pane panes[MAX_PANES]; /* the stage's, shaken */
    Size size;
    int record; /* the score to beat */
} Show;

/* Takes over the Play that has just been started in it, which may have run for a while. The couch must outlive it.
 */
void show_begin(Show *show, Couch couch, Angle angle);

/* Starts a computer match, already `head_start` seconds old. */
void show_start_display(Show *show, GameKind game, Couch couch, uint64_t seed, Angle angle, double head_start);

/* Runs the ticks that are due, up to a limit, and returns how many. `devices` and `audio` may be NULL. */
int show_advance(Show *show, double seconds, int max_ticks, Devices *devices, Audio *audio);

/* Moves the cameras and the players' poses. Call once before each picture. */
void show_compose(Show *show, Size size, double shake, double seconds);

void show_next_angle(Show *show);
void show_next_inset(Show *show);

/* Turns the orbit camera, if it is the one in use. */
void show_turn_orbit(Show *show, double yaw, double pitch);

void show_list_labels(const Show *show, SeatLabels labels[MAX_SEATS]);
void show_draw_pane_edges(const Show *show, DrawList *list);
void show_draw_hud(const Show *show, bool legend, DrawList *list);

/* The shot points into the show and the overlay. */
Shot show_shot(const Show *show, Picture picture, const DrawList *overlay);
