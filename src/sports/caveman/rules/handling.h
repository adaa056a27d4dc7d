/* Private to caveman/rules/: what players do with the ball (handling.c), what it then does (live_ball.c), dunks
 * (dunks.c) and weapons (weapons.c). All of it acts on the CavemanState. */
#pragma once

#include "sports/caveman/rules/match.h"

/* Makes it a loose ball, from wherever it is. */
void handling_drop_loose(CavemanState *state, Vec3 velocity);

/* Starts a jump shot or a dunk. */
void handling_begin_shot(Game *game, int seat, StepContext step);
void handling_pass(Game *game, int seat, StepContext step);

/* Releases a shot or a dunk when it is time. `letting_go` is whether the holder's button is up. */
void handling_follow_shot(Game *game, bool letting_go, StepContext step);

/* Call on the tick that a swipe lands. */
void handling_try_steal(Game *game, int seat, StepContext step);

/* Carries or flies the ball, and deals with baskets, blocks and catches. */
void handling_step_ball(Game *game, StepContext step);

/* Starts a dunk, and returns true, if the holder is in range and the lane is open. */
bool dunks_try(Game *game, int seat, StepContext step);

/* Call as the ball is slammed. The showiest dunk breaks the board. */
void dunks_announce(Game *game, int seat, bool is_alley_oop, StepContext step);
void dunks_mend_boards(CavemanState *state, StepContext step);

/* Adds an event by one seat, perhaps against another. */
static inline void report_play(const Game *game, StepContext step, EventKind kind, int seat, int against)
{
    const Vec3 place = against != NO_SEAT ? caveman_state(game)->cavemen[against].player.position
                                          : caveman_state(game)->ball.body.position;
    match_report_score(&game->match, (Event){.kind = kind, .seat = seat, .against = against, .position = place}, step);
}

/* All that can knock a player down: attacks, weapon pick-ups, missiles and the volcano's rocks. Up to MAX_PROPS of them
 * are in the CavemanState at once. */

typedef struct {
    double reach;          /* m */
    double cone;           /* the least cosine from the aim at which a blow lands */
    double height;         /* feet higher than this are clear of it */
    int wind_up, recovery; /* ticks */
    int uses;              /* of one that is picked up */
    double speed;          /* of a missile; 0 for a blow */
} WeaponStats;

const WeaponStats *weapon_stats_of(Weapon weapon);

#define ATTACK_COST 0.3 /* of the turbo meter */

/* The aim is fixed now, at the likeliest opponent, so there is time to get out of the way. */
void weapons_begin_attack(CavemanState *state, int seat);

/* Resolves blows, moves missiles and rocks, and spawns and collects pick-ups. */
void weapons_step(Game *game, StepContext step);
