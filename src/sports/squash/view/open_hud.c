/* The HUD of squash `open`. */
#include "engine/hud/parts.h"
#include "sports/squash/view/view.h"

/* The launcher's queue, with the ball that leaves next on the left. */
static void draw_queue(DrawList *list, const SquashFrame *view)
{
    static const double SPACING = 24;
    enum { IN_A_ROW = 8 };
    if (view->queue_count == 0) return;
    const int rows = (view->queue_count + IN_A_ROW - 1) / IN_A_ROW;
    const Phrase wait = phrase_format(tr("Next ball in %.0f s"), ceil(view->seconds_to_launch));
    const double least_width = max(draw_text_width(list, wait.text, 10) + 11, 136);
    const double width = max(min(view->queue_count, IN_A_ROW) * SPACING + 18, least_width);
    Rect box = {14, 88, width, 36 + rows * SPACING};
    if (list->tap_size > 0) box = placement_find(list, NULL, box);
    draw_box(list, box, 9, colour_fade(COLOUR_INK, 0.75));
    draw_text(list, box.x + 11, box.y + 16, (TextStyle){.size = 10, .colour = COLOUR_MUTED}, "%s", wait.text);
    for (int place = 0; place < view->queue_count; place++) {
        const int row = place / IN_A_ROW;
        const double x = box.x + 21 + place % IN_A_ROW * SPACING, y = box.y + 41 + row * SPACING;
        draw_badge(list, BADGE_CIRCLE, x, y, 11.5, 0, place == 0 ? COLOUR_GOLD : HEX(0xd5dbee));
        draw_text(list, x, y, (TextStyle){8, COLOUR_INK, .align = ALIGN_CENTRE}, "%d", view->queue[place]);
    }
}

/* The time left and the best rally, where there are such. */
static Phrase notice_text(const Frame *frame)
{
    const ClockFace clock = theme_clock((int)ceil(frame->clock));
    const int best = frame->best_rally;
    if (frame->clock <= 0) return best > 0 ? phrase_format(tr("BEST RALLY %d"), best) : (Phrase){""};
    return best > 0 ? phrase_format(tr("%s LEFT   BEST RALLY %d"), clock.text, best)
                    : phrase_format(tr("%s LEFT"), clock.text);
}

static void draw(DrawList *list, const Hud *hud)
{
    const Frame *frame = hud->frame;
    for (int seat = 0; seat < frame->seat_count; seat++) {
        const SeatView *view = &frame->seats[seat];
        scoreboard_draw_detail(list, scoreboard_draw_seat(list, hud, seat, false),
                               tr_plural("%d hit", "%d hits", view->hits), view->hits);
        if (view->call.kind == CALL_FRONT_WALL)
            calls_draw_popup(list, hud_spot(list, hud, view->call.position), "+1", 16, theme_kit_colour(view->look.kit),
                             view->call.age);
    }
    scoreboard_draw_rally(list, frame);

    const Phrase notice = notice_text(frame);
    if (*notice.text) scoreboard_draw_notice(list, notice.text, HEX(sport_view(&SQUASH_SPORT)->accent));
    draw_queue(list, squash_frame(frame));
    if (frame->phase == PHASE_OVER) calls_draw_banner(list, tr("TIME!"), "", COLOUR_GOLD, frame->phase_seconds, 1.4);
}

static int list_stats(const Frame *frame, int seat, Stat stats[MAX_STATS])
{
    stats[0] = stat_make(tr("Points"), "%d", frame->seats[seat].score);
    stats[1] = stat_make(tr("Hits"), "%d", frame->seats[seat].hits);
    stats[2] = stat_make(tr("Best rally"), "%d", frame->best_rally);
    return 3;
}

const GameHud OPEN_HUD = {.draw = draw, .list_stats = list_stats, .bat = {.above = 0.4, .below = 0.4, .radius = 0.4}};
