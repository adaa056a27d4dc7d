/* What the shootout's bots share: finding a spot, running to it, and timing a release. */
#pragma once

#include "sports/shootout/rules/half_court.h"

#define BOT_NEAR_ENOUGH 0.3 /* m from a spot */

static inline const Shooter *bot_self(const Bot *bot, const Game *game)
{
    return &half_court(game)->shooters[bot->seat];
}

/* Somewhere sensible to shoot from. */
Vec3 bot_random_spot(Random *random);

/* Whether it looks for the best shot this time. Even a weak player often sees that some are worth more. */
bool bot_takes_care(Bot *bot);

double bot_distance_to(const Bot *bot, const Game *game, Vec3 spot);
Input bot_run_to(const Bot *bot, const Game *game, Vec3 spot);

/* Holds A until the top of the jump, or so many ticks later. */
Input bot_hold_shot(const Shooter *shooter, int late_by);

/* Whether it has the ball, has had time to see that, and is steady on its feet. */
bool bot_is_set(const Bot *bot, const Game *game);

bool bot_has_signature(const Bot *bot, const Game *game);

/* A fresh press of a button: it comes up first if it is still down. */
Input bot_press(const Bot *bot, const Game *game, Button button);

/* About how often it releases within a perfect window of this many seconds. */
double bot_chance_within(const Bot *bot, double window);
