/* A shootout player's state machine: run, rise and release, fake, jump to block, shoulder, and stagger. The HalfCourt
 * owns the ball, and contact.h decides what one shooter's move does to another. */
#pragma once

#include "sports/shootout/rules/jump_shot.h"

/* Where shooters may stand. */
#define SHOOTER_AREA_LOW ((Vec3){3.2, 0, -7.2})
#define SHOOTER_AREA_HIGH ((Vec3){12.2, 0, 7.2})
#define SHOOTER_CLEAR_OF_HOOP 1.6

#define SHOOTER_OVERHEAD 1.82 /* m up to a ball in a raised hand */

/* A run at the hoop from within this many metres is a lay-up or a dunk. */
#define DRIVE_RANGE 3.6

/* A release before the first is a fake, which lasts until the second. */
#define FAKE_HOLD_TICKS TICKS(0.17)
#define FAKE_TICKS TICKS(0.4)

/* A shoulder charge hits between these two times. */
#define LUNGE_FROM_TICKS TICKS(0.3)
#define LUNGE_UNTIL_TICKS TICKS(0.49)

typedef enum {
    STANCE_FREE,
    STANCE_RISING, /* to shoot */
    STANCE_LANDING,
    STANCE_FAKING,
    STANCE_BLOCKING,
    STANCE_SHOULDERING,
    STANCE_STAGGERED,
} Stance;

typedef struct {
    Player player;
    Stance stance;
    int stance_ticks; /* a landing and a fake count on from the rise */
    Jump jump;        /* the last one */
    int ball;         /* the one in hand */
    int ball_ticks;   /* since it was caught, or since the last one left */
    Vec3 hold;        /* where it is held, from the feet */
    Vec3 touched_at;  /* where the last one left the hand, or was blocked or tipped, from the feet */
    int safe_ticks;   /* left, in which nobody can block or shoulder them */
    int times_hit;    /* by those */
    uint8_t wanted;   /* buttons that are down, and have not yet been acted on */
} Shooter;

/* What a seat does and may do on this tick. */
typedef struct {
    Controls controls;
    bool may_shoot, may_drive;
    ShotKind called; /* the jump shot that A takes */
} ShooterInput;

static inline double shooter_distance(const Shooter *a, const Shooter *b)
{
    return v3_distance(a->player.position, b->player.position);
}

/* A shot and a fake look the same. */
static inline bool shooter_is_winding_up(const Shooter *shooter)
{
    return shooter->stance == STANCE_RISING || shooter->stance == STANCE_FAKING;
}

static inline bool shooter_is_lunging(const Shooter *shooter)
{
    return shooter->stance == STANCE_SHOULDERING && shooter->stance_ticks >= LUNGE_FROM_TICKS &&
           shooter->stance_ticks < LUNGE_UNTIL_TICKS;
}

Shooter shooter_at(Vec3 position);
RunLimits shooter_limits(const Match *match, int seat);

void shooter_catch(Shooter *shooter, int ball);
void shooter_let_go(Shooter *shooter);

/* Moves the shooter and any ball in hand. Returns true if a shot leaves now. */
bool shooter_step(Shooter *shooter, Match *match, int seat, ShooterInput input, StepContext step);

/* Whether a free shooter has a press of this button waiting, which is then used up. */
bool shooter_take_press(Shooter *shooter, Button button);

void shooter_enter(Shooter *shooter, Stance stance);

/* Stops a shooter at the edges of the area. */
void shooter_confine(Shooter *shooter);

Vec3 shooter_feet(const Shooter *shooter);

/* Where the ball is held, or will be caught. */
Vec3 shooter_hands(const Shooter *shooter);

PlayerView shooter_view(const Shooter *shooter);
void shooter_hash(Hash *hash, const Shooter *shooter);
