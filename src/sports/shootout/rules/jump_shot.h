/* The timed jump shot: hold to rise, and release at the top of the meter. The aim is solved, straight in or off the
 * board; only timing and distance add error. */
#pragma once

#include "sports/shootout/rules/frame.h"

#define METER_TICKS TICKS(0.65)

/* A shooter who is still holding after this long is about to land, and has to let go. */
#define HOLD_LIMIT_TICKS TICKS(0.95)

typedef struct {
    Vec3 velocity, spin;
    CallKind timing; /* perfect, early or late */
    double quality;  /* 1 if perfect, falling toward 0 */
} Release;

/* How high the feet are, this long after the button went down. */
double jump_shot_height(int ticks);

Meter jump_shot_meter(int held_ticks, Assist assist);

typedef struct {
    Vec3 from;
    int held_ticks;
    Assist assist;
    bool banks;
} JumpShot;

/* Shoots at the nearer hoop. */
Release jump_shot_release(JumpShot shot, Random *random);

/* Whether a bank shot can go in from this spot on the floor. */
bool bank_is_open(Vec3 spot);
