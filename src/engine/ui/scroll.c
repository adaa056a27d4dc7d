#include "engine/ui/scroll.h"

#include "engine/base/scalar.h"

static const double SMOOTHING = 0.04, GLIDING = 0.25; /* time constants of the speed, in seconds */
static const double SLOWEST_CATCH = 200;              /* units a second */

void scroll_follow(Scroll *scroll, Nav nav)
{
    if (nav.gesture == GESTURE_NONE) return;
    scroll->held = nav.gesture == GESTURE_SCROLL;
    scroll->offset -= nav.pull;
    scroll->pulled -= nav.pull;
    if (nav.gesture != GESTURE_TOUCH) return;
    scroll->caught = fabs(scroll->speed) > SLOWEST_CATCH;
    scroll->speed = 0;
}

void scroll_update(Scroll *scroll, double overflow, double seconds)
{
    if (scroll->held && seconds > 0) {
        scroll->speed = lerp(scroll->pulled / seconds, scroll->speed, exp(-seconds / SMOOTHING));
    } else if (!scroll->held) {
        const double kept = exp(-seconds / GLIDING);
        scroll->offset += scroll->speed * GLIDING * (1 - kept);
        scroll->speed *= kept;
    }
    scroll->pulled = 0;
    if (scroll->offset <= 0 || scroll->offset >= overflow) scroll->speed = 0;
    scroll->offset = clamp(scroll->offset, 0, max(overflow, 0));
}

void scroll_draw_bar(DrawList *list, const Scroll *scroll, Rect track, double overflow, Colour colour)
{
    if (overflow < 0.5) return;
    const double share = track.height / (track.height + overflow);
    draw_box(list, track, 2, colour_fade(COLOUR_WHITE, 0.15));
    draw_box(list, (Rect){track.x, track.y + scroll->offset * share, track.width, track.height * share}, 2, colour);
}
