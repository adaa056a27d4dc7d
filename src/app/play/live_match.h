/* A match that is being played, in real time: it reads the players' controls, issues the ticks, and gives hit-stop and
 * rumble. */
#pragma once

#include "app/input/command_queue.h"
#include "app/play/instant_replay.h"
#include "app/play/seat_names.h"

typedef struct {
    Play play;
    Viewer viewer;
    InstantReplay instant_replay;
    CommandQueue commands;
    LocalPlayers players;
    double speed;            /* of game time, as a share of real time */
    bool interrupted;        /* by a pause since the last tick */
    uint8_t held[MAX_SEATS]; /* each seat's buttons at the last tick, with STEERING */
    int record;              /* the score to beat */
} LiveMatch;

/* Takes over the Play that has just been started in it, which may have run for a while. What `players` points to must
 * outlive it. */
void live_match_begin(LiveMatch *live, LocalPlayers players, Angle angle);

/* Starts a computer match, already `head_start` seconds old. */
void live_match_start_display(LiveMatch *live, GameId game, LocalPlayers players, uint64_t seed, Angle angle,
                              double head_start);

/* Runs the ticks that are due, up to a limit, and returns how many. `devices` and `audio` may be NULL. */
int live_match_advance(LiveMatch *live, double seconds, int max_ticks, Devices *devices, Audio *audio);

/* For a match whose ticks come from elsewhere: the human seats' inputs for one, and what is to be seen of it. */
void live_match_read_inputs(LiveMatch *live, Devices *devices, Input inputs[MAX_SEATS]);
void live_match_present(LiveMatch *live, const Frame *frame, const Events *events, const Devices *devices,
                        Audio *audio);

void live_match_list_labels(const LiveMatch *live, SeatLabels labels[MAX_SEATS]);
void live_match_draw_hud(const LiveMatch *live, bool legend, DrawList *list);
