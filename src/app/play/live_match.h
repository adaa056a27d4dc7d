/* A match that is being played, in real time: it reads the players' hands, issues the ticks, and gives hit-stop and
 * rumble. */
#pragma once

#include "app/input/steering.h"
#include "app/online/online.h"
#include "app/play/instant_replay.h"

typedef struct {
    Play play;
    Viewer viewer;
    Encore encore;
    Desk desk;
    Couch couch;
    double speed;     /* of game time, as a share of real time */
    bool interrupted; /* by a pause since the last tick */
    int record;       /* the score to beat */
} Show;

/* Takes over the Play that has just been started in it, which may have run for a while. The couch must outlive it. */
void show_begin(Show *show, Couch couch, Angle angle);

/* Starts a computer match, already `head_start` seconds old. */
void show_start_display(Show *show, GameKind game, Couch couch, uint64_t seed, Angle angle, double head_start);

/* Runs the ticks that are due, up to a limit, and returns how many. `devices` and `audio` may be NULL. */
int show_advance(Show *show, double seconds, int max_ticks, Devices *devices, Audio *audio);

/* The same, for a match that is played online. */
void show_advance_online(Show *show, Online *online, double seconds, Devices *devices, Audio *audio);

void show_list_labels(const Show *show, SeatLabels labels[MAX_SEATS]);
void show_draw_hud(const Show *show, bool legend, DrawList *list);
