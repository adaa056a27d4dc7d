/* Shootout `horse`. The leader shoots from anywhere, and may call a trick shot. If it goes in as called, the others
 * must match it or take a letter; five letters and they are out. The lead passes when nobody fails. A call that was
 * made cannot be set again from the same place. With a time limit, a score is the letters that are left. In a
 * challenge, only the Tour's players shoot, and always as the leader. */
#pragma once

#include "sports/shootout/rules/half_court.h"

#define USED_RADIUS 1.8

/* For each call. One more frees the oldest, so the floor never runs out. */
enum { MAX_USED_SPOTS = 12 };

typedef struct {
    Vec3 spots[MAX_USED_SPOTS];
    int count; /* ever */
} UsedSpots;

typedef struct {
    HalfCourt court;
    int letters[MAX_SEATS];
    int leader, seat; /* who sets the shot, and who is shooting */
    Vec3 spot;
    ShotKind called_shot;
    UsedSpots used[CALLED_SHOT_COUNT];
    int stake;           /* the letters that failing to match it costs */
    int tries;           /* at this turn, so far */
    int failed_sets;     /* in a row */
    bool succeeded;      /* the last shot did what it had to */
    bool someone_failed; /* to match this shot */
} Horse;

#define horse_state(game) GAME_STATE(Horse, game)

void horse_start(Game *game);
void horse_step(Game *game, const Controls controls[], StepContext step);
void horse_draw(const Game *game, Frame *frame);
void horse_hash(Hash *hash, const Game *game);
Input horse_think(Bot *bot, const Game *game);

/* Whether a call may be set from a spot, and if not, why. */
CallBar horse_call_bar(const Horse *horse, ShotKind call, Vec3 spot);
