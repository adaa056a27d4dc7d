#include "sports/squash/rules/backswing.h"

static const double AIM_THRESHOLD = 0.45; /* how far the stick must lean to ask for something */

void backswing_press(Backswing *backswing, Controls controls, bool stepping_in)
{
    if (backswing->button) {
        backswing->ticks++;
        backswing->ticks_since_press++;
        backswing->held_ticks = controls.held & backswing->button ? backswing->held_ticks + 1 : 0;
    }
    const uint8_t button = controls.pressed & BUTTON_A   ? BUTTON_A
                           : controls.pressed & BUTTON_B ? BUTTON_B
                                                         : controls.pressed & BUTTON_C;
    if (!button) return;
    backswing->pressed_again |= stepping_in;
    backswing->ticks_since_press = 0;
    if (button != backswing->button) *backswing = (Backswing){.button = button};
}

static StrokeKind kind_for(uint8_t button, Vec3 aim)
{
    if (button == BUTTON_C) return STROKE_LOB;
    if (aim.z > AIM_THRESHOLD && fabs(aim.x) < AIM_THRESHOLD) return STROKE_BOAST;
    if (button == BUTTON_B) return STROKE_DROP;
    return aim.z < -AIM_THRESHOLD ? STROKE_KILL : STROKE_DRIVE;
}

void backswing_aim(Backswing *backswing, Vec3 aim, Vec3 ball)
{
    backswing->kind = kind_for(backswing->button, aim);
    const double side = backswing->kind == STROKE_BOAST ? -sign_of(ball.x)
                        : fabs(aim.x) > AIM_THRESHOLD   ? sign_of(aim.x)
                                                        : sign_of(ball.x);
    if (side != backswing->side) {
        backswing->showed_other_side = backswing->side_ticks >= SHOWN_TICKS;
        backswing->side = side;
        backswing->side_ticks = 0;
    }
    backswing->side_ticks++;
}

bool backswing_is_hidden(const Backswing *backswing)
{
    return backswing->held_ticks >= BACKSWING_TICKS || backswing->pressed_again;
}

Disguise backswing_disguise(const Backswing *backswing)
{
    if (backswing->showed_other_side && backswing->side_ticks <= SWITCH_TICKS) return DISGUISE_SWITCH;
    return backswing_is_hidden(backswing) ? DISGUISE_HOLD : DISGUISE_NONE;
}

void backswing_hash(Hash *hash, const Backswing *backswing)
{
    HASH_NUMBERS(hash, backswing->button, backswing->ticks, backswing->held_ticks, backswing->ticks_since_press,
                 backswing->pressed_again, backswing->kind, backswing->side, backswing->side_ticks,
                 backswing->showed_other_side);
}
