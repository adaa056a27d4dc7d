/* One player of caveman basketball: movement, the turbo meter, and a state machine of the current move. The match
 * decides when moves begin. */
#pragma once

#include "engine/entity/player.h"
#include "sports/basketball/rules/hoop.h"
#include "sports/caveman/rules/frame.h"

#define CAVEMAN_PLAYER_RADIUS 0.4
#define STANDING_REACH 2.4 /* m, to the middle of a ball in a raised hand */
#define TOP_OF_JUMP TICKS(0.42)
#define MOON_AIR_TIME 1.6 /* how much longer a jump or a dunk takes in moon gravity */

typedef enum { MOVE_RUN, MOVE_JUMP, MOVE_SHOOT, MOVE_DUNK, MOVE_PASS, MOVE_SWIPE, MOVE_ATTACK, MOVE_DOWN } Move;

typedef struct {
    Player player;
    int cut;
    CavemanCharacter character; /* for its stats; its Look decides how it is drawn */
    Twist twist;                /* the match's */
    bool benched;               /* left out of a challenge, and far from the court */
    double height;              /* of the feet */

    Move move;
    int move_ticks, move_length;
    Vec3 from, aim; /* where a dunk takes off and where it ends; or the way that an attack goes */
    Dunk dunk;
    double take_off_speed; /* of a jump shot */
    bool commanded;        /* a human team-mate asked for the shot, so it releases automatically */

    double turbo;
    bool sprinting, winded; /* winded: turbo ran out, and has not yet recovered enough to use */
    int immune_ticks;
    int catch_cooldown; /* ticks until the ball can be caught again */
    uint8_t buffered;   /* the input buffer: an early press, and how much longer it counts */
    int buffer_ticks;
    Weapon weapon;
    int uses_left; /* of a weapon that was picked up */
    int streak;
    BoxScore box;
} CavemanPlayer;

enum { FIRE_BASKETS = 3 };

static inline const CavemanStats *caveman_talents(const CavemanPlayer *caveman)
{
    return caveman_stats(caveman->character);
}

static inline bool caveman_is_on_fire(const CavemanPlayer *caveman)
{
    return caveman->streak >= FIRE_BASKETS;
}

/* The ticks in the air of what would take `ticks` in normal gravity. */
static inline int caveman_air_ticks(const CavemanPlayer *caveman, int ticks)
{
    return caveman->twist == TWIST_MOON ? (int)(MOON_AIR_TIME * ticks) : ticks;
}

static inline int caveman_top_of_jump(const CavemanPlayer *caveman)
{
    return caveman_air_ticks(caveman, TOP_OF_JUMP);
}

/* The middle of the ring that a seat shoots at. */
static inline Vec3 caveman_target_hoop(int seat)
{
    return v3(team_of(seat) == 0 ? RIM_X : -RIM_X, RIM_Y, 0);
}

/* From a player to that hoop, along the floor. */
static inline Vec3 caveman_to_hoop(const CavemanPlayer *caveman, int seat)
{
    return v3_flat(v3_sub(caveman_target_hoop(seat), caveman->player.position));
}

/* How far from the top of the jump a release is still perfect. */
static inline double caveman_perfect_window(Assist assist)
{
    return assist == ASSIST_HIGH ? 0.09 : assist == ASSIST_NORMAL ? 0.05 : 0.025;
}

/* Resets a player at a position, with full turbo and no weapon. Their box score and streak stay. */
void caveman_player_place(CavemanPlayer *caveman, Vec3 position);

void caveman_begin_move(CavemanPlayer *caveman, Move move, int length);
Weapon caveman_default_weapon(const CavemanPlayer *caveman);
RunLimits caveman_run_limits(const CavemanPlayer *caveman, Terrain terrain);

/* Takes off for the hoop, to be there with the ball after `ticks`. */
void caveman_begin_dunk(CavemanPlayer *caveman, int seat, Dunk dunk, int ticks);

/* The tick of a dunk on which the ball goes in. */
int caveman_slam_tick(const CavemanPlayer *caveman);

/* Runs, jumps or slides for a tick, and ends a move whose time is up. */
void caveman_player_move(CavemanPlayer *caveman, Controls controls, Terrain terrain, bool has_ball);

/* Where the ball belongs in this player's hands. */
Vec3 caveman_hold_position(const CavemanPlayer *caveman, int seat, int dribble_ticks);

/* How far a point is from the line between the feet and the raised hand. */
double caveman_reach_distance(const CavemanPlayer *caveman, Vec3 point);

void caveman_player_hash(Hash *hash, const CavemanPlayer *caveman);
