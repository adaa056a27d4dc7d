/* Private to caveman/rules/: what players do with the ball (handling.c), what it then does (live_ball.c), dunks
 * (dunks.c), weapons (weapons.c) and the Tour's challenges (challenges.c). All of it acts on the CavemanState. */
#pragma once

#include "sports/caveman/rules/match.h"

/* The fenced court, as the twist has it. */
void handling_build_world(const Game *game, World *world);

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

/* Whether a time limit has run out. Play then goes on only while the scores are level. */
static inline bool is_sudden_death(const Match *match)
{
    return match->setup.time_limit > 0 && match->tick >= TICKS_PER_SECOND * match->setup.time_limit;
}

/* Adds an event by one seat, perhaps against another. */
static inline void report_play(const Game *game, StepContext step, EventKind kind, int seat, int against)
{
    const Vec3 place =
        against != NO_SEAT ? caveman_position(caveman_state(game), against) : caveman_state(game)->ball.body.position;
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

const WeaponStats *weapon_stats(Weapon weapon);

#define ATTACK_COST 0.3 /* of the turbo meter */

/* The aim is fixed now, at the likeliest opponent, so there is time to get out of the way. */
void weapons_begin_attack(CavemanState *state, int seat);

/* A full list drops it. */
void weapons_add_prop(CavemanState *state, Prop prop);

/* Adds a weapon to pick up, which is this one or any after it; or a rock that is about to land near a place. */
void weapons_add_pick_up(Game *game, Weapon weakest);
void weapons_add_rock(Game *game, Vec3 place);

/* Resolves blows, moves missiles and rocks, and spawns and collects pick-ups. */
void weapons_step(Game *game, StepContext step);

/* Whether the match is a challenge that sets up one play after another, with no tip-off, shot clock or usual props. */
bool challenge_is_staged(const Setup *setup);

/* Puts the players, the ball and the props in place for the next play of such a challenge. */
void challenge_stage(Game *game);

/* Call after all else in a tick of play. It counts toward the objective, adds props, and stages the next play. */
void challenge_step(Game *game, StepContext step);

/* Which of the players' seats has the leading part in this play. Two partners take turns. */
int challenge_lead_seat(const Game *game);
