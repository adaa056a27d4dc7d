/* A row of "press this to do that" hints, with the player's own keys or buttons. */
#pragma once

#include "engine/ui/draw_list.h"

typedef struct {
    const char *key, *action;
} Prompt;

double prompts_width(const Prompt prompts[], int count);

/* `x` is the row's left end and `y` its middle. The text shrinks if the row is wider than `room`. */
void prompts_draw(DrawList *list, double x, double y, double room, const Prompt prompts[], int count);

/* How far from the left end of such a row one of its prompts begins. */
double prompts_offset(const Prompt prompts[], int count, double room, int index);

#define PROMPT_LINE 30.0

/* The size that prompts take when they are wrapped into lines no wider than `room`. */
Rect prompts_measure(const Prompt prompts[], int count, double room);

/* Wraps them to the block's width. */
void prompts_draw_block(DrawList *list, Rect block, const Prompt prompts[], int count);
