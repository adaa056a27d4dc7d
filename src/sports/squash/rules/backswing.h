/* The stroke that a player is preparing: which it is, how ready, and how much of it the opponent can see. */
#pragma once

#include "sports/squash/rules/stroke.h"

/* A stroke is fully ready after this long, and hidden if its button has been held for as long. */
#define BACKSWING_TICKS TICKS(0.35)

/* It is a switch if one side was shown for SHOWN_TICKS, and the other chosen within SWITCH_TICKS of the contact. */
#define SHOWN_TICKS TICKS(0.2)
#define SWITCH_TICKS TICKS(0.25)

/* All zeros for none. */
typedef struct {
    uint8_t button;
    int ticks, held_ticks, ticks_since_press;
    bool pressed_again; /* during the last step; that hides it too, for a player who cannot hold a button */

    StrokeKind kind; /* as it is aimed now */
    double side;     /* 0 until it is first aimed */
    int side_ticks;  /* since that changed */
    bool showed_other_side;
} Backswing;

/* Remembers a press of drive, drop or lob. A change of stroke starts the backswing again. */
void backswing_press(Backswing *backswing, Controls controls, bool stepping_in);

/* Call each tick of the last step. `ball` is where the ball will be struck. */
void backswing_aim(Backswing *backswing, Vec3 aim, Vec3 ball);

bool backswing_is_hidden(const Backswing *backswing);

/* Of a stroke that is made now. */
Disguise backswing_disguise(const Backswing *backswing);

void backswing_hash(Hash *hash, const Backswing *backswing);
