/* A row of "press this to do that" hints, with the player's own keys or buttons. */
#pragma once

#include "ui/draw_list.h"

typedef struct {
    const char *key, *action;
} Prompt;

double prompts_width(const Prompt prompts[], int count);

/* `x` is the row's left end and `y` its middle. */
void prompts_draw(DrawList *list, double x, double y, const Prompt prompts[], int count);
