/* Turns what a player's hands are doing into an Input. Directions on the screen become directions on the court. */
#pragma once

#include "app/input/command_queue.h"
#include "app/input/seating.h"
#include "engine/render/layout.h"

/* What the players are steering by. */
typedef struct {
    const LineUp *line_up;
    const LocalPlayers *local_players;
    const Frame *frame;
    const Pane *panes;
    int pane_count;
    double aspect;

    PanelPress order; /* this tick's, from the desk */
} InputContext;

Input steering_input(const InputContext *input_context, int seat);
