/* The clickable control panel of shootout `classic`. */
#pragma once

#include "engine/match/frame.h"
#include "engine/ui/draw_list.h"
#include "sports/interim.h"

typedef struct {
    Order order;
    int value;
    bool repeats; /* while the mouse button is held */
} PanelPress;

/* A pointer is from 0 to 1 across and down the whole picture. */
void panel_draw(DrawList *list, const Frame *frame, double pointer_x, double pointer_y);

/* Its order is ORDER_NONE if the pointer is on nothing. */
PanelPress panel_press_at(double pointer_x, double pointer_y);

/* The speed that the slider stands for at this distance across, in millimetres a second. */
int panel_speed_at(double pointer_x);
void panel_draw_blank(DrawList *list);
