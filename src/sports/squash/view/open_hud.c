/* The HUD of squash `open`. */
#include "engine/hud/parts.h"
#include "sports/interim.h"
#include "sports/squash/view/view.h"

#include <stdio.h>

/* The launcher's queue, with the ball that leaves next on the left. */
static void draw_queue(DrawList *list, const SquashFrame *view)
{
    static const double LEFT = 14, TOP = 88, SPACING = 24;
    enum { IN_A_ROW = 8 };
    if (view->queue_count == 0) return;
    const int rows = (view->queue_count + IN_A_ROW - 1) / IN_A_ROW;
    const double width = max(min(view->queue_count, IN_A_ROW) * SPACING + 18, 136);
    draw_box(list, (Rect){LEFT, TOP, width, 36 + rows * SPACING}, 9, colour_fade(COLOUR_INK, 0.75));
    draw_text(list, LEFT + 11, TOP + 16, (TextStyle){.size = 10, .colour = COLOUR_MUTED}, "Next ball in %.0f s",
              ceil(view->seconds_to_launch));
    for (int place = 0; place < view->queue_count; place++) {
        const int row = place / IN_A_ROW;
        const double x = LEFT + 21 + place % IN_A_ROW * SPACING, y = TOP + 41 + row * SPACING;
        draw_badge(list, BADGE_CIRCLE, x, y, 11.5, 0, place == 0 ? COLOUR_GOLD : HEX(0xd5dbee));
        draw_text(list, x, y, (TextStyle){8, COLOUR_INK, .align = ALIGN_CENTRE}, "%d", view->queue[place]);
    }
}

static void draw(DrawList *list, const Hud *hud)
{
    const Frame *frame = hud->frame;
    for (int seat = 0; seat < frame->seat_count; seat++) {
        const SeatView *view = &frame->seats[seat];
        scoreboard_draw_detail(list, scoreboard_draw_seat(list, hud, seat, false), "%d hit%s", view->hits,
                               view->hits == 1 ? "" : "s");
        if (view->call.kind == CALL_FRONT_WALL)
            calls_draw_popup(list, hud_spot(list, hud, view->call.position), "+1", 16, theme_kit_colour(view->look.kit),
                             view->call.age);
    }
    scoreboard_draw_rally(list, frame);

    const int seconds = (int)ceil(frame->clock);
    char clock[32] = "", best[32] = "", notice[80];
    if (seconds > 0) snprintf(clock, sizeof clock, "%s LEFT", theme_clock(seconds).text);
    if (frame->best_rally > 0) snprintf(best, sizeof best, "BEST RALLY %d", frame->best_rally);
    snprintf(notice, sizeof notice, "%s%s%s", clock, *clock && *best ? "   " : "", best);
    if (*notice) scoreboard_draw_notice(list, notice, hud_mode_colour(MODE_SQUASH));
    draw_queue(list, squash_frame(frame));
    if (frame->phase == PHASE_OVER) calls_draw_banner(list, "TIME!", "", COLOUR_GOLD, frame->phase_seconds, 1.4);
}

static int list_figures(const Frame *frame, int seat, Figure figures[MAX_FIGURES])
{
    figures[0] = figure_make("Points", "%d", frame->seats[seat].score);
    figures[1] = figure_make("Hits", "%d", frame->seats[seat].hits);
    figures[2] = figure_make("Best rally", "%d", frame->best_rally);
    return 3;
}

const GameHud OPEN_HUD = {
    draw,
    NULL,
    list_figures,
    NULL,
};
