/* Private to the bot: its memory, and what its match play (bot.c) shares with its play in challenges
 * (bot_challenges.c). */
#pragma once

#include "sports/caveman/rules/handling.h"

typedef struct {
    int ticks_to_decide;
    Vec3 goal, goal_velocity; /* where it is running to, which may be moving */
    bool sprints;
    uint8_t tap;    /* the button to press on this tick */
    int jump_in;    /* ticks until a jump that it has timed, or 0 */
    int release_at; /* the tick of its jump on which it means to let go */
    int holder;     /* as last seen */
    int plan_ticks; /* until it chooses the two below again */
    bool cuts;      /* it drives to the hoop, instead of waiting beyond the three-point line */
    double wing;    /* the angle round the hoop at which it waits */

    /* What it has learned of its opponents. */
    int unshared_ticks; /* how long they have carried the ball since their last pass */
    double range_habit; /* from -1 for all close shots to 1 for all long ones; a shot off a pass fades it */
} CavemanBot;

/* All that one decision reads. */
typedef struct {
    CavemanBot *memory;
    Bot *bot;
    Skill skill;    /* the bot's */
    Random *random; /* the bot's */
    const Game *game;
    const Setup *setup;
    const CavemanState *state;
    const CavemanPlayer *self, *mate;
    int seat;
    Vec3 here, hoop;
    Temperament temperament;
    double expects_long_shot, expects_drive; /* from 0 to 1 */
} BotContext;

/* Sets where it runs to, with the error of its skill, and whether it sprints. */
void bot_head_for(const BotContext *context, Vec3 goal, Vec3 velocity);

/* Presses A, and plans when to let go. */
void bot_shoot(const BotContext *context);

/* Heads for a weapon that is this near, if it has none. */
bool bot_fetches_weapon(const BotContext *context, double within);

/* Plays its part in a challenge. Returns false if that is to play as in a match. */
bool bot_play_challenge(const BotContext *context);
