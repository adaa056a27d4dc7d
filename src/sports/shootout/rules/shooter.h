/* A shootout player's state machine: run with the ball, rise, release, and wait for the next ball. The HalfCourt owns
 * the ball. */
#pragma once

#include "engine/entity/player.h"
#include "sports/shootout/rules/jump_shot.h"

/* Where shooters may stand. */
#define SHOOTER_AREA_LOW ((Vec3){3.2, 0, -7.2})
#define SHOOTER_AREA_HIGH ((Vec3){12.2, 0, 7.2})
#define SHOOTER_CLEAR_OF_HOOP 1.6
#define SHOOTER_RUN_LIMITS ((RunLimits){.top_speed = 6.2, .acceleration = 30})

typedef enum { STANCE_EMPTY_HANDED, STANCE_CARRYING, STANCE_RISING } Stance;

typedef struct {
    Player player;
    Stance stance;
    int stance_ticks;
    int jump_ticks;      /* since the button went down, until landing; otherwise 0 */
    int ball;            /* the one in hand */
    Vec3 hold;           /* where it is held, from the feet */
    Vec3 released_from;  /* where the last one left the hand, from the feet */
    bool wants_to_shoot; /* the button went down in play, and is still down */
} Shooter;

Shooter shooter_at(Vec3 position);

void shooter_catch(Shooter *shooter, int ball);

/* Moves the shooter and any ball in hand. Returns true if they let go of the button, or must. */
bool shooter_step(Shooter *shooter, int seat, Controls controls, bool may_shoot, StepContext step);

void shooter_let_go(Shooter *shooter);

/* Where the ball is held, or will be caught. */
Vec3 shooter_hands(const Shooter *shooter);

PlayerView shooter_view(const Shooter *shooter, Assist assist);
void shooter_hash(Hash *hash, const Shooter *shooter);
