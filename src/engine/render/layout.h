/* Shares the picture among at most two cameras: one alone, one with an inset, or a split screen. It keeps no state. */
#pragma once

#include "engine/render/framing.h"

enum { MAX_PANES = 2, NO_INSET = 0 };

/* The player's choice of cameras. */
typedef struct {
    Angle angle;
    Orbit orbit;
    int inset; /* from NO_INSET to layout_inset_count() */
} Viewing;

/* `aspect` is that of the whole picture. Returns how many panes it wrote. */
int layout_panes(const Frame *frame, Viewing viewing, double aspect, Pane panes[MAX_PANES]);

/* The pane that a seat steers by. */
int layout_pane_of_seat(const Pane panes[], int count, int seat);

int layout_inset_count(GameId game);
int layout_default_inset(GameId game);

/* Translated. */
const char *layout_inset_name(GameId game, int number);
