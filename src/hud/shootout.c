#include "hud/parts.h"

#include <stdio.h>

static const double HEAD_ROOM = 2.05; /* m */

static int percentage(const SeatView *view)
{
    return view->tried > 0 ? (int)round(100.0 * view->made / view->tried) : 0;
}

static void draw_scores(DrawList *list, const Hud *hud)
{
    const Frame *frame = hud->frame;
    for (int seat = 0; seat < frame->seat_count; seat++) {
        const SeatView *view = &frame->seats[seat];
        const Rect room = scoreboard_draw_seat(list, hud, seat, false);
        const double y = room.y + room.height / 2;
        scoreboard_draw_detail(list, room, "%d/%d  %d%%", view->made,
                  view->tried, percentage(view));
        if (view->on_fire)
            draw_text(list, room.x + room.width + 4, y, (TextStyle){11, COLOUR_GOLD, ALIGN_RIGHT, .italic = true},
                      "×2");
    }

    const int seconds = (int)ceil(frame->clock);
    char clock[16];
    snprintf(clock, sizeof clock, "%d:%02d", seconds / 60, seconds % 60);
    const bool hurry = frame->phase != PHASE_COUNTDOWN && seconds <= 10;
    scoreboard_draw_middle(list, frame->seat_count, frame->phase == PHASE_COUNTDOWN ? "STARTS IN" : "TIME", clock,
                           hurry ? HEX(0xd8281f) : COLOUR_INK);
}

static void draw_meter(DrawList *list, const Hud *hud, int seat)
{
    static const double WIDTH = 14, HEIGHT = 92;
    const PlayerView *player = &hud->frame->seats[seat].player;
    const Spot spot = hud_spot(list, hud, v3_at_height(player->position, 1.3));
    if (!player->meter.visible || !spot.visible) return;

    /* The scale opens out toward the top, so that a window of a few hundredths of a second can be seen. */
    const double fill = pow(greater(player->meter.fill, 0), 2.5), sweet_from = pow(player->meter.sweet_from, 2.5);
    const Rect bar = rect_centred(spot.x + 46, spot.y - 12, WIDTH, HEIGHT);
    const bool sweet = fill >= sweet_from;
    draw_box(list, rect_centred(bar.x + WIDTH / 2, bar.y + HEIGHT / 2, WIDTH + 6, HEIGHT + 6), 7,
             sweet ? COLOUR_WHITE : colour_fade(COLOUR_INK, 0.85));
    draw_box(list, (Rect){bar.x, bar.y, WIDTH, HEIGHT * (1 - sweet_from)}, 4, COLOUR_GOOD);
    draw_box(list, (Rect){bar.x, bar.y + HEIGHT * (1 - fill), WIDTH, HEIGHT * fill}, 4,
             sweet ? COLOUR_GOOD : theme_seat_colour(seat));
    draw_box(list, rect_centred(bar.x + WIDTH / 2, bar.y + HEIGHT * (1 - fill), WIDTH + 12, 4), 2, COLOUR_WHITE);
}

static void draw_call(DrawList *list, const Hud *hud, int seat)
{
    const SeatView *view = &hud->frame->seats[seat];
    const Call *call = &view->call;
    const Spot over_player = hud_spot(list, hud, v3_at_height(view->player.position, HEAD_ROOM + 0.3));

    /* Each seat's points float up from a place of its own beside the hoop. */
    Spot by_hoop = hud_spot(list, hud, call->position);
    by_hoop.x += seat % 2 ? 125 : -125;
    by_hoop.y += seat < 2 ? 10 : 56;

    char points[32];
    snprintf(points, sizeof points, "%s+%d", call->kind == CALL_SWISH ? "Swish " : "", call->points);
    switch (call->kind) {
    case CALL_SWISH:
    case CALL_BASKET: calls_draw_popup(list, by_hoop, points, 19, theme_seat_colour(seat), call->age); break;
    case CALL_FROZEN: calls_draw_popup(list, over_player, "Frozen spot: move on", 13, COLOUR_ICE, call->age); break;
    case CALL_PERFECT:
        if (view->human) calls_draw_popup(list, over_player, "Perfect", 15, COLOUR_GOOD, call->age);
        break;
    case CALL_EARLY:
    case CALL_LATE:
        if (view->human)
            calls_draw_popup(list, over_player, call->kind == CALL_EARLY ? "Early" : "Late", 13, COLOUR_GOLD,
                             call->age);
        break;
    default: break;
    }
}

static void draw_clock_calls(DrawList *list, const Frame *frame)
{
    if (frame->phase == PHASE_COUNTDOWN) {
        char number[16];
        snprintf(number, sizeof number, "%d", (int)ceil(frame->clock));
        calls_draw_banner(list, number, "", COLOUR_WHITE, ceil(frame->clock) - frame->clock, 0.95);
    }
    if (frame->phase == PHASE_PLAY) calls_draw_banner(list, "GO!", "", COLOUR_GOOD, frame->phase_seconds, 0.6);
    if (frame->phase == PHASE_OVER) calls_draw_banner(list, "TIME!", "", COLOUR_GOLD, frame->phase_seconds, 1.4);
}

static int list_controls(const SeatLabels *labels, const char *steering, Prompt prompts[MAX_PROMPTS])
{
    prompts[0] = (Prompt){steering, "Run"};
    prompts[1] = (Prompt){labels->a, "Shoot"};
    return 2;
}

static void draw(DrawList *list, const Hud *hud)
{
    const Frame *frame = hud->frame;
    draw_scores(list, hud);
    for (int seat = 0; seat < frame->seat_count; seat++) {
        const SeatView *view = &frame->seats[seat];
        const Prompt shoot[] = {{hud->labels[seat].a, "Hold, let go on green"}};
        if (view->human && view->tried == 0 && !view->player.meter.visible)
            calls_draw_hint(list, hud_spot(list, hud, v3_at_height(view->player.position, HEAD_ROOM)), seat, shoot, 1,
                            ramp(frame->time, 12, 11));
        if (view->human) draw_meter(list, hud, seat);
        draw_call(list, hud, seat);
    }
    draw_clock_calls(list, frame);
}

static int list_figures(const Frame *frame, int seat, Figure figures[MAX_FIGURES])
{
    const SeatView *view = &frame->seats[seat];
    figures[0] = figure_make("Points", "%d", view->score);
    figures[1] = figure_make("Shots made", "%d", view->made);
    figures[2] = figure_make("Shots tried", "%d", view->tried);
    figures[3] = figure_make("Accuracy", "%d%%", percentage(view));
    return 4;
}

const GameHud ARCADE_HUD = {
{"Arcade",
     "Score the most in 60 seconds",
     {"Hold to rise, and let go while the meter is green", "A basket frosts the spot that it came from, so keep moving",
      "Three in a row sets the ball on fire, for double points"}},
    draw,
    list_controls,
    list_figures,
};
