/* The HUD of squash `match`. */
#include "engine/hud/parts.h"
#include "sports/squash/view/view.h"

#define OVER_HEAD 1.85 /* m */
enum { HITS_TO_LEARN = 3 };

static const char *call_text(CallKind kind)
{
    switch (kind) {
    case CALL_FAULT: return tr_in("a squash call", "Fault");
    case CALL_TIN: return tr_in("a squash call", "Tin");
    case CALL_DOWN: return tr_in("a squash call", "Short");
    case CALL_OUT: return tr_in("a squash call", "Out");
    case CALL_HIT_PLAYER: return tr("Hit by the ball");
    case CALL_STROKE: return tr_in("a squash call", "Stroke");
    case CALL_LET: return tr_in("a squash call", "Let");
    default: return tr("Two bounces");
    }
}

static void draw_verdict(DrawList *list, const Hud *hud)
{
    const Frame *frame = hud->frame;
    const int winner = squash_frame(frame)->call_winner;
    const Phrase detail = winner == NO_SEAT ? phrase_format("%s", tr("Play it again"))
                                            : phrase_format(frame->phase == PHASE_OVER ? tr("Match to %s")
                                                            : frame->winner != NO_SEAT ? tr("Game to %s")
                                                                                       : tr("Rally to %s"),
                                                            hud->labels[winner].name);
    calls_draw_banner(list, call_text(squash_frame(frame)->call), detail.text,
                      winner == NO_SEAT ? COLOUR_WHITE : theme_kit_colour(frame_kit(hud->frame, winner)),
                      frame->phase_seconds, frame->winner != NO_SEAT ? 2.8 : 1.35);
}

/* A badge, or a hint for a human who needs one, over whoever must hit next. */
static void draw_turn(DrawList *list, const Hud *hud, int seat)
{
    const Frame *frame = hud->frame;
    if (seat != frame->turn) return;
    const SeatView *view = &frame->seats[seat];
    const SeatLabels *labels = &hud->labels[seat];
    const Spot spot = hud_spot(list, hud, v3_at_height(view->player.position, OVER_HEAD));
    const bool serving = frame->phase == PHASE_SERVE;

    if (view->human && squash_frame(frame)->setting) {
        calls_draw_hint(list, hud, seat, spot,
                        (const Prompt[]){{labels->a, tr("Set one: play to 9")}, {labels->c, tr("Set two: play to 10")}},
                        2, 1);
    } else if (view->human && serving && view->player.action == ACTION_CARRY &&
               (view->hits == 0 || frame->phase_seconds > 2.5)) {
        const Prompt prompts[] = {
            {labels->a, tr("Serve")}, {labels->c, tr("Lob serve")}, {labels->across, tr("Choose a box")}};
        calls_draw_hint(list, hud, seat, spot, prompts, 2 + squash_frame(frame)->may_choose_box, 1);
    } else if (view->human && !serving && view->hits < HITS_TO_LEARN && view->player.action == ACTION_READY) {
        calls_draw_hint(list, hud, seat, spot, (const Prompt[]){{labels->a, tr("Press now, run to the mark")}}, 1, 1);
    } else if (spot.visible) {
        draw_badge(list, (Badge)frame_badge(frame, seat), spot.x, spot.y - 10, 10, 0, COLOUR_WHITE);
        draw_badge(list, (Badge)frame_badge(frame, seat), spot.x, spot.y - 10, 7.5, 0,
                   theme_kit_colour(frame_kit(frame, seat)));
    }
}

static void draw(DrawList *list, const Hud *hud)
{
    const Frame *frame = hud->frame;
    for (int seat = 0; seat < frame->seat_count; seat++)
        scoreboard_draw_pips(list, scoreboard_draw_seat(list, hud, seat, seat == frame->turn), frame->seats[seat].look,
                             frame->seats[seat].games, frame->target);
    scoreboard_draw_rally(list, frame);

    if (frame->phase == PHASE_BREAK || frame->phase == PHASE_OVER) draw_verdict(list, hud);
    if (frame->game_point != NO_SEAT) {
        const bool for_match = frame->seats[frame->game_point].games == frame->target - 1;
        scoreboard_draw_notice(list, for_match ? tr("MATCH BALL") : tr("GAME BALL"),
                               theme_kit_colour(frame_kit(frame, frame->game_point)));
    }
}

static int list_stats(const Frame *frame, int seat, Stat stats[MAX_STATS])
{
    const SeatView *view = &frame->seats[seat];
    stats[0] = stat_make(tr("Games"), "%d", view->games);
    stats[1] = stat_make(tr("Strokes"), "%d", view->hits);
    stats[2] = stat_make(tr("Winners"), "%d", view->winners);
    return 3;
}

const GameHud SQUASH_MATCH_HUD = {
    .draw = draw,
    .list_stats = list_stats,
    .actions = {.move = N_("Run, aim"), .a = N_("Drive"), .b = N_("Drop"), .c = N_("Lob")},
    .body = {.above = OVER_HEAD, .radius = 0.45},
    .draw_hint = draw_turn,
};
