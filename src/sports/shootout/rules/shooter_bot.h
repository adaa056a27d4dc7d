/* What the shootout's bots share: finding a spot, running to it, and timing a release. */
#pragma once

#include "sports/shootout/rules/half_court.h"

#define BOT_NEAR_ENOUGH 0.3 /* m from a spot */

/* Somewhere sensible to shoot from. */
Vec3 bot_random_spot(Random *random);

/* Whether it looks for the best shot this time. Even a weak player often sees that some are worth more. */
bool bot_takes_care(Bot *bot);

Input bot_run_to(const Bot *bot, const Match *match, const Shooter *shooter, Vec3 spot);

/* Holds A until the top of the jump, or so many ticks later. */
Input bot_hold_shot(const Shooter *shooter, int late_by);

/* Whether it has the ball, has had time to see that, and is steady on its feet. */
bool bot_is_set(const Bot *bot, const Shooter *shooter);

bool bot_has_signature(const Bot *bot, const Match *match);

/* A fresh press of a button: it comes up first if it is still down. */
Input bot_press(const Bot *bot, const Match *match, Button button);

/* About how often a release with this standard deviation, in seconds, is within a window. */
double bot_chance_within(double window, double mistiming);
