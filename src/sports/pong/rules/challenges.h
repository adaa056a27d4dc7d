/* The Tour's drills and challenges on the table: in `wall` for one, and in `versus` for partners or with a sparring
 * opponent. The launcher feeds the players in turn, a goal costs only time, and the score is what has been counted. */
#pragma once

#include "sports/pong/rules/table.h"

typedef struct {
    int balls, feed_ticks;
    double speed, speed_gain; /* of a feed, in m/s; and more for each second played */
    double nearest, furthest; /* m from the paddle's middle to where a feed arrives */
    PongShot shot;            /* of a feed */
    bool is_one_shot;         /* a ball is taken back once it has been returned to the far end */
    uint8_t button;           /* that a computer player goes for */
    bool needs_aim;
} ChallengeRules;

/* From PONG_RETURNS on, ending in NULL. */
extern const char *const PONG_CHALLENGE_NAMES[PONG_CHALLENGE_COUNT];

/* All zeros where there is no challenge. */
const ChallengeRules *challenge_rules(const Setup *setup);

/* They have the first seats. */
static inline int challenge_players(const Setup *setup)
{
    return max_int(setup->objective.players, 1);
}

void challenge_start(Game *game);

/* The velocity of a ball from the launcher to a seat. */
Vec3 challenge_feed(Game *game, int seat);

/* Call once the balls have flown. */
void challenge_judge(Game *game, StepContext step);

#define TARGET_RADIUS 0.75

typedef struct {
    Vec3 centre, half_size;
} Brick;

/* A lone player's bricks stand across the far end, and two players' along the side walls. Row 0 is the innermost. */
Brick props_brick(int seat_count, int index);

static inline bool props_has_brick(const Props *props, int index)
{
    return props->bricks >> index & 1;
}

static inline int props_brick_row(int index)
{
    return index / BRICK_COLUMNS;
}

/* Adds those that the first ball could meet in this tick. A smash goes through them, so it meets none. */
void props_add_bricks(World *world, const Game *game);

/* The target, or else the first brick that stands. */
Vec3 props_next_aim(const Game *game);
