/* The computer at caveman basketball. It looks up only once in each reaction time, and between looks runs on what it
 * saw. */
#pragma once

#include "engine/match/bot.h"
#include "sports/caveman/rules/frame.h"

typedef struct {
    int ticks_to_look;
    Vec3 goal, goal_velocity; /* where it is running to, which may be moving */
    bool hurries;
    uint8_t tap;    /* the button to press on this tick */
    int release_at; /* the tick of its jump on which it means to let go */
    int holder;     /* as last seen */
    int plan_ticks; /* until it thinks again about the two below */
    bool cuts;      /* to the hoop, or else it looks for room beyond the line */
    double wing;    /* the angle round the hoop at which it wants that room */
} CavemanBot;

Input caveman_think(Bot *bot, const Game *game);
