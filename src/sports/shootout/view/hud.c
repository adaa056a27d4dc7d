#include "sports/shootout/view/hud.h"

#include "sports/shootout/view/view.h"

static int percentage(const SeatView *view)
{
    return view->tried > 0 ? (int)round(100.0 * view->made / view->tried) : 0;
}

const char *shootout_spell(int letters)
{
    static const char *const SPELLED[] = {N_("H"), N_("HO"), N_("HOR"), N_("HORS"), N_("HORSE")};
    _Static_assert(COUNT_OF(SPELLED) == HORSE_LETTERS, "one for each letter");
    return letters > 0 ? tr(SPELLED[min_int(letters, HORSE_LETTERS) - 1]) : "–";
}

static const char *mistake_text(CallKind kind)
{
    switch (kind) {
    case CALL_EARLY: return tr("Early");
    case CALL_LATE: return tr("Late");
    case CALL_SHORT: return tr_in("a missed shot", "Short");
    case CALL_LONG: return tr_in("a missed shot", "Long");
    case CALL_LEFT: return tr("Wide left");
    case CALL_RIGHT: return tr("Wide right");
    default: return tr("Not as called");
    }
}

static Phrase describe_basket(const Frame *frame, const Call *call)
{
    if (frame->game == GAME_HORSE) return phrase_format("%s", tr("Made it"));
    switch (call->kind) {
    case CALL_SWISH: return phrase_format(tr("Swish +%d"), call->points);
    case CALL_LAID_UP: return phrase_format(tr("Lay-up +%d"), call->points);
    case CALL_DUNKED: return phrase_format(tr("Dunk +%d"), call->points);
    case CALL_TIPPED_IN: return phrase_format(tr("Tip-in +%d"), call->points);
    default: return phrase_format("+%d", call->points);
    }
}

void shootout_draw_call(DrawList *list, const Hud *hud, int seat)
{
    const SeatView *view = &hud->frame->seats[seat];
    const Call *call = &view->call;

    /* Each seat's points float up from a place of its own beside the hoop. */
    Spot by_hoop = hud_spot(list, hud, call->position);
    by_hoop.x += seat % 2 ? 125 : -125;
    by_hoop.y += seat < 2 ? 10 : 56;
    const Spot over_player = hud->frame->game == GAME_CLASSIC
                                 ? by_hoop
                                 : hud_spot(list, hud, v3_add_scaled(view->player.position, V3_UP, OVER_HEAD + 0.3));

    const Colour colour = theme_kit_colour(frame_kit(hud->frame, seat));
    switch (call->kind) {
    case CALL_NONE:
    case CALL_LETTER: break;
    case CALL_SWISH:
    case CALL_BASKET:
    case CALL_LAID_UP:
    case CALL_DUNKED:
    case CALL_TIPPED_IN:
        calls_draw_popup(list, by_hoop, describe_basket(hud->frame, call).text, 19, colour, call->age);
        break;
    case CALL_FROZEN:
        calls_draw_popup(list, over_player,
                         call->points > 0 ? tr("Frozen spot: only +1. Move on") : tr("Frozen spot: move on"), 13,
                         COLOUR_ICE, call->age);
        break;
    case CALL_BLOCKED: calls_draw_popup(list, over_player, tr("Block!"), 19, colour, call->age); break;
    case CALL_SHOULDER: calls_draw_popup(list, over_player, tr("Shove!"), 15, colour, call->age); break;
    case CALL_FAKED_OUT: calls_draw_popup(list, over_player, tr("Faked them out!"), 15, colour, call->age); break;
    case CALL_SOAKED:
        calls_draw_popup(list, over_player,
                         call->points > 0 ? phrase_format(tr("Soaked! -%d"), call->points).text : tr("Soaked!"), 15,
                         COLOUR_BAD, call->age);
        break;
    case CALL_PERFECT:
        if (view->human) calls_draw_popup(list, over_player, tr("Perfect"), 15, COLOUR_GOOD, call->age);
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
        const int credits = shootout_frame(frame)->credits[seat];
        if (view->tried > 0 && waiting)
            scoreboard_draw_detail(list, room, "%d/%d", view->made, view->tried);
        else if (view->tried > 0)
            scoreboard_draw_detail(list, room, "%d/%d  %d%%", view->made, view->tried, percentage(view));
        const TextStyle aside = {11, COLOUR_GOLD, ALIGN_RIGHT, .italic = true};
        const double x = room.x + room.width + 4, y = room.y + room.height / 2;
        if (view->on_fire) draw_text(list, x, y, aside, "×2");
        if (waiting) draw_text(list, x, y, aside, tr_plural("%d left", "%d left", credits), credits);
        shootout_draw_call(list, hud, seat);
    }
}

int shootout_list_stats(const Frame *frame, int seat, Stat stats[MAX_STATS])
{
    const SeatView *view = &frame->seats[seat];
    stats[0] = frame->game == GAME_HORSE
                   ? stat_make(tr("Letters"), "%s", shootout_spell(shootout_frame(frame)->letters[seat]))
                   : stat_make(tr("Points"), "%d", view->score);
    stats[1] = stat_make(tr("Shots made"), "%d", view->made);
    stats[2] = stat_make(tr("Shots tried"), "%d", view->tried);
    stats[3] = stat_make(tr("Accuracy"), "%d%%", percentage(view));
    return 4;
}
