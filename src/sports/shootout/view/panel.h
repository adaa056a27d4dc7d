/* The clickable control panel of shootout `classic`. It keeps no state: the caller owns the pointer, and repeats
 * a press that is held. A pointer is from 0 to 1 across and down the whole picture. */
#pragma once

#include "engine/match/frame.h"
#include "engine/ui/draw_list.h"
#include "sports/shootout/rules/frame.h"

typedef struct {
    ShootoutCommand command;
    int value;
    bool repeats; /* while the mouse button is held */
} PanelPress;

/* Over the blank. */
void panel_draw(DrawList *list, const Frame *frame, double pointer_x, double pointer_y);
void panel_draw_blank(DrawList *list);

/* Its speed and angles alone, where the buttons would be too small for a finger. */
void panel_draw_readings(DrawList *list, const Frame *frame);

/* Its command is CMD_NONE if the pointer is on nothing. */
PanelPress panel_press_at(double pointer_x, double pointer_y);

/* The speed that the slider stands for at this distance across, in millimetres a second. */
int panel_speed_at(double pointer_x);
