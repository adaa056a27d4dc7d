/* Caveman basketball's part of a Frame, and the constant data that its rules and view share: characters, courts,
 * weapons and tribes. */
#pragma once

#include "sports/basketball/rules/court.h"
#include "sports/caveman/rules/sport.h"

enum { QUARTERS = 4, RUNGS = 5, MAX_PROPS = 10, TAR_PITS = 4 };

/* Everyone here is this much larger than the players of the other sports. */
#define CAVEMAN_PLAYER_SCALE 1.25

typedef enum {
    CAVEMAN_GRUG,
    CAVEMAN_ULA,
    CAVEMAN_REX,
    CAVEMAN_TRIXIE,
    CAVEMAN_ZIP,
    CAVEMAN_MOG,
    CAVEMAN_COUNT,
    CAVEMAN_AVERAGE = CAVEMAN_COUNT /* whose stats everyone has in a pure match */
} CavemanCharacter;

_Static_assert((int)CAVEMAN_COUNT == (int)CHARACTER_COUNT, "a Look's character is a CavemanCharacter in this sport");

typedef struct {
    const char *name;
    int speed, shooting, power, jumping; /* from 1 to 5 */
    bool has_claws;
    Temperament temperament; /* boldness is for long shots, aggression for attacks and steals, and guile for passes */
} CavemanStats;

const CavemanStats *caveman_stats(CavemanCharacter character);

typedef enum { TERRAIN_VOLCANO, TERRAIN_ICE, TERRAIN_TAR, TERRAIN_COUNT } Terrain;

#define TAR_RADIUS 1.6
#define ROCK_REACH 1.15 /* from where a falling rock lands */

Vec3 tar_pit(int number);

typedef enum { WEAPON_FISTS, WEAPON_CLAWS, WEAPON_CLUB, WEAPON_BOULDER, WEAPON_SLING, WEAPON_COUNT } Weapon;

/* From the plainest to the showiest. */
typedef enum { DUNK_JAM, DUNK_TWO_HANDS, DUNK_WINDMILL, DUNK_SPIN, DUNK_SOMERSAULT, DUNK_COUNT } Dunk;

typedef enum { PROP_NONE, PROP_PICK_UP, PROP_MISSILE, PROP_ROCK, PROP_EGG, PROP_HOT_SPOT, PROP_KINDS } PropKind;

/* A weapon that lies on the court or flies across it, a rock that is about to land on it, or a challenge's goal. */
typedef struct {
    PropKind kind;
    Weapon weapon;
    int seat; /* who threw it */
    Vec3 position, velocity;
    int ticks_left;
    bool was_jumped; /* a challenge has counted this boulder */
} Prop;

#define BOULDER_RADIUS 0.45
#define HOT_SPOT_RADIUS 1.2
#define ROCK_WARNING 1.3 /* seconds */
#define EGG_SECONDS 4.5  /* until it hatches */

/* A Setup's `challenge`. Replays store these numbers. */
typedef enum {
    CHALLENGE_NONE,
    CHALLENGE_FAST_BREAK,
    CHALLENGE_JUMP_SHOTS,
    CHALLENGE_DRIBBLER,
    CHALLENGE_ALLEY_OOPS,
    CHALLENGE_ON_FIRE,
    CHALLENGE_SHOOTER,
    CHALLENGE_DRIVER,
    CHALLENGE_REBOUNDS,
    CHALLENGE_EGGS,
    CHALLENGE_BOULDERS,
    CHALLENGE_HOT_SPOTS,
    CHALLENGE_ARMOURY,
    CHALLENGE_COUNT
} Challenge;

static inline bool challenge_has_ball(int challenge)
{
    return challenge != CHALLENGE_EGGS && challenge != CHALLENGE_BOULDERS;
}

/* The way from the ball's carrier to the hoop, once they are near it. Replays store these numbers. */
typedef enum { LANE_FAR, LANE_OPEN, LANE_SHUT, LANE_COUNT } Lane;

/* A whole board is all zeros. */
typedef struct {
    int broken_ticks;  /* since it broke */
    int mending_ticks; /* up to MENDING_TICKS */
} Board;

#define MENDING_TICKS TICKS(0.7)

typedef struct {
    int points, made, tried, threes, dunks, rebounds, assists, steals, blocks, knock_downs;
} BoxScore;

typedef struct {
    double turbo; /* from 0 to 1 */
    bool sprinting, immune;
    Weapon weapon;
    BoxScore box;
} CavemanSeat;

typedef struct {
    Terrain terrain;
    int rung;    /* of the ladder, from 1; otherwise 0 */
    int quarter; /* from 1; overtime follows QUARTERS */
    double shot_clock;
    int holder;
    double chance; /* of the last shot */
    Lane lane;
    int lane_guard;      /* who shuts it, or NO_SEAT */
    Board boards[TEAMS]; /* the one that each team shoots at */
    CavemanSeat cavemen[MAX_SEATS];
    Prop props[MAX_PROPS];
} CavemanFrame;

#define caveman_frame(frame) STORAGE_AS(CavemanFrame, (frame)->sport)

/* The opponents on a rung of the ladder, from 1 to RUNGS. Names here are English, for tr(). */
typedef struct {
    const char *name;
    CavemanCharacter members[2];
    Terrain terrain;
} Tribe;

const Tribe *tribe_on_rung(int rung);
