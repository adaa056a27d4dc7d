/* A jump, and the shot at its top: hold to rise, and release at the top of the meter. When the top comes and how wide
 * the perfect window is are fixed at take-off. The aim is solved; only the player's errors spoil it. */
#pragma once

#include "engine/entity/player.h"
#include "sports/shootout/rules/frame.h"
#include "sports/shootout/rules/moving_hoop.h"

#define SHOOTER_TOP_SPEED 6.2 /* m/s, of an average athlete */

typedef struct {
    ShotKind kind;
    Vec3 from;      /* the feet, when the button went down */
    int top_ticks;  /* from then to the top */
    int rise_ticks; /* from leaving the floor to the top, and again from there to landing */
    double height;  /* m */
    double window;  /* the whole width of the perfect window, in seconds */
    double off_aim; /* of a bank: how far along the board, in metres, the aim is from where it should be */
} Jump;

static inline bool shot_is_drive(ShotKind kind)
{
    return kind == SHOT_LAYUP || kind == SHOT_DUNK;
}

/* The perfect window of a shot by this seat, with its signature if that is armed. */
double jump_shot_window(const Match *match, int seat, ShotKind kind, Vec3 spot, Vec3 velocity);

/* Draws a random number: no two jumps take quite the same time. */
Jump jump_shot_begin(Match *match, int seat, ShotKind kind, const Player *player);

/* A jump to block or tip in. */
Jump jump_to_block(const Match *match);

/* How high the feet are, this long after the button went down. */
double jump_height(const Jump *jump, int ticks);

Meter jump_shot_meter(const Jump *jump, int held_ticks);
void jump_hash(Hash *hash, const Jump *jump);

typedef struct {
    Vec3 velocity, spin;
    CallKind timing; /* perfect, early, late, or for a bank wide left or right */
    double quality;  /* 1 if perfect, falling toward 0 */
} Release;

/* Shoots at the hoop from `hands`. */
Release jump_shot_release(Match *match, int seat, const Jump *jump, Vec3 hands, int held_ticks);

/* A soft shot from close in, which needs no timing: a lay-up or a tip-in. */
Release jump_shot_lob(const Match *match, Vec3 hands);

/* Whether a shot of this kind can go in from this spot on the floor. */
bool shot_is_possible(ShotKind kind, Vec3 spot);
