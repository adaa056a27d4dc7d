/* A match that is being played, in real time: it reads the players' hands, issues the ticks, and gives hit-stop and
 * rumble. */
#pragma once

#include "app/input/steering.h"
#include "app/online/online.h"
#include "app/play/instant_replay.h"

typedef struct {
    Play play;
    Viewer viewer;
    InstantReplay instant_replay;
    CommandQueue command_queue;
    LocalPlayers local_players;
    double speed;     /* of game time, as a share of real time */
    bool interrupted; /* by a pause since the last tick */
    int record;       /* the score to beat */
} LiveMatch;

/* Takes over the Play that has just been started in it, which may have run for a while. The couch must outlive it. */
void live_match_begin(LiveMatch *live, LocalPlayers local_players, Angle angle);

/* Starts a computer match, already `head_start` seconds old. */
void live_match_start_display(LiveMatch *live, GameId game, LocalPlayers local_players, uint64_t seed, Angle angle,
                              double head_start);

/* Runs the ticks that are due, up to a limit, and returns how many. `devices` and `audio` may be NULL. */
int live_match_advance(LiveMatch *live, double seconds, int max_ticks, Devices *devices, Audio *audio);

/* The same, for a match that is played online. */
void live_match_advance_online(LiveMatch *live, Online *online, double seconds, Devices *devices, Audio *audio);

void live_match_list_labels(const LiveMatch *live, SeatLabels labels[MAX_SEATS]);
void live_match_draw_hud(const LiveMatch *live, bool legend, DrawList *list);
