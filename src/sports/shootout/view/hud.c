#include "sports/shootout/view/hud.h"

#include "sports/interim.h"
#include "sports/shootout/view/view.h"

#include <stdio.h>

static int percentage(const SeatView *view)
{
    return view->tried > 0 ? (int)round(100.0 * view->made / view->tried) : 0;
}

static const char *mistake_text(CallKind kind)
{
    switch (kind) {
    case CALL_EARLY: return "Early";
    case CALL_LATE: return "Late";
    case CALL_SHORT: return "Short";
    case CALL_LONG: return "Long";
    case CALL_LEFT: return "Wide left";
    case CALL_RIGHT: return "Wide right";
    default: return "Not as called";
    }
}

static void draw_call(DrawList *list, const Hud *hud, int seat)
{
    const SeatView *view = &hud->frame->seats[seat];
    const Call *call = &view->call;

    /* Each seat's points float up from a place of its own beside the hoop. */
    Spot by_hoop = hud_spot(list, hud, call->position);
    by_hoop.x += seat % 2 ? 125 : -125;
    by_hoop.y += seat < 2 ? 10 : 56;
    const Spot over_player = hud->frame->game == GAME_CLASSIC
                                 ? by_hoop
                                 : hud_spot(list, hud, v3_at_height(view->player.position, HEAD_ROOM + 0.3));

    char points[32];
    snprintf(points, sizeof points, "%s+%d", call->kind == CALL_SWISH ? "Swish " : "", call->points);
    switch (call->kind) {
    case CALL_NONE:
    case CALL_LETTER: break;
    case CALL_SWISH:
    case CALL_BASKET:
        calls_draw_popup(list, by_hoop, points, 19, theme_kit_colour(frame_kit(hud->frame, seat)), call->age);
        break;
    case CALL_FROZEN: calls_draw_popup(list, over_player, "Frozen spot: move on", 13, COLOUR_ICE, call->age); break;
    case CALL_PERFECT:
        if (view->human) calls_draw_popup(list, over_player, "Perfect", 15, COLOUR_GOOD, call->age);
        break;
    case CALL_EARLY:
    case CALL_LATE:
        if (view->human) calls_draw_popup(list, over_player, mistake_text(call->kind), 13, COLOUR_GOLD, call->age);
        break;
    default: calls_draw_popup(list, by_hoop, mistake_text(call->kind), 16, COLOUR_GOLD, call->age / 1.5); break;
    }
}

void shootout_draw_seats(DrawList *list, const Hud *hud)
{
    const Frame *frame = hud->frame;
    for (int seat = 0; seat < frame->seat_count; seat++) {
        const SeatView *view = &frame->seats[seat];
        const Rect room = scoreboard_draw_seat(list, hud, seat, seat == frame->turn && frame->seat_count > 1);
        const bool waiting = frame->game == GAME_CLASSIC && seat != frame->turn;
        if (view->tried > 0 && (waiting || shootout_frame(frame)->letters[seat] > 0))
            scoreboard_draw_detail(list, room, "%d/%d", view->made, view->tried);
        else if (view->tried > 0)
            scoreboard_draw_detail(list, room, "%d/%d  %d%%", view->made, view->tried, percentage(view));
        const TextStyle aside = {11, COLOUR_GOLD, ALIGN_RIGHT, .italic = true};
        const double x = room.x + room.width + 4, y = room.y + room.height / 2;
        if (view->on_fire) draw_text(list, x, y, aside, "×2");
        if (shootout_frame(frame)->letters[seat] > 0)
            draw_text(list, x, y, aside, "%.*s", shootout_frame(frame)->letters[seat], "HORSE");
        if (waiting) draw_text(list, x, y, aside, "%d left", shootout_frame(frame)->credits[seat]);
        draw_call(list, hud, seat);
    }
}

int shootout_list_figures(const Frame *frame, int seat, Figure figures[MAX_FIGURES])
{
    const SeatView *view = &frame->seats[seat];
    figures[0] = frame->game != GAME_HORSE ? figure_make("Points", "%d", view->score)
                 : shootout_frame(frame)->letters[seat] > 0
                     ? figure_make("Letters", "%.*s", shootout_frame(frame)->letters[seat], "HORSE")
                     : figure_make("Letters", "–");
    figures[1] = figure_make("Shots made", "%d", view->made);
    figures[2] = figure_make("Shots tried", "%d", view->tried);
    figures[3] = figure_make("Accuracy", "%d%%", percentage(view));
    return 4;
}
