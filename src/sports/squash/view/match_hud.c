/* The HUD of squash `match` and `doubles`. */
#include "engine/hud/parts.h"
#include "sports/squash/view/view.h"

#define OVER_HEAD 1.85 /* m */
#define OVER_BADGE 2.5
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

/* Of a seat, or in doubles its team. */
static const char *side_name(const Hud *hud, int seat)
{
    return hud->frame->game == GAME_DOUBLES ? theme_kit_name(team_of(seat)) : hud->labels[seat].name;
}

static void draw_verdict(DrawList *list, const Hud *hud)
{
    const Frame *frame = hud->frame;
    const bool stopped = frame->phase == PHASE_OVER && squash_frame(frame)->call == CALL_NONE; /* by a limit */
    if (stopped && frame->objective.measure == MEASURE_COUNT) return;
    const int winner = stopped ? frame->winner : squash_frame(frame)->call_winner;
    const Phrase detail = winner == NO_SEAT ? phrase_format("%s", tr("Play it again"))
                                            : phrase_format(frame->phase == PHASE_OVER ? tr("Match to %s")
                                                            : frame->winner != NO_SEAT ? tr("Game to %s")
                                                                                       : tr("Rally to %s"),
                                                            side_name(hud, winner));
    const bool nicked = squash_frame(frame)->nicked && squash_frame(frame)->call == CALL_NOT_UP;
    calls_draw_banner(list,
                      stopped  ? tr("TIME!")
                      : nicked ? tr_in("a squash call", "Nick!")
                               : call_text(squash_frame(frame)->call),
                      detail.text, winner == NO_SEAT ? COLOUR_WHITE : theme_kit_colour(frame_kit(hud->frame, winner)),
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
    } else if (view->human && squash_frame(frame)->must_dive) {
        calls_draw_hint(list, hud, seat, spot, (const Prompt[]){{labels->a, tr("Dive!")}}, 1, 1);
    } else if (view->human && !serving && view->hits < HITS_TO_LEARN && view->player.action == ACTION_READY) {
        calls_draw_hint(list, hud, seat, spot, (const Prompt[]){{labels->a, tr("Press now, run to the mark")}}, 1, 1);
    } else if (spot.visible) {
        draw_badge(list, (Badge)frame_badge(frame, seat), spot.x, spot.y - 10, 10, 0, COLOUR_WHITE);
        draw_badge(list, (Badge)frame_badge(frame, seat), spot.x, spot.y - 10, 7.5, 0,
                   theme_kit_colour(frame_kit(frame, seat)));
    }
}

static const char *remark_text(CallKind kind)
{
    switch (kind) {
    case CALL_WRONG_FOOTED: return tr("Wrong-footed!");
    case CALL_KNOCKED_BACK: return tr("Knocked back!");
    case CALL_LATE_SWING: return tr("Late swing");
    case CALL_STRETCHED: return tr("Stretched");
    case CALL_FORCED: return tr("Too many attacks");
    default: return NULL;
    }
}

/* Only a human is told what spoilt a stroke. */
static void draw_remark(DrawList *list, const Hud *hud, int seat)
{
    const SeatView *view = &hud->frame->seats[seat];
    const bool is_flaw = view->call.kind != CALL_WRONG_FOOTED && view->call.kind != CALL_KNOCKED_BACK;
    if (!remark_text(view->call.kind) || (is_flaw && !view->human)) return;
    calls_draw_popup(list, hud_spot(list, hud, v3_at_height(view->call.position, OVER_BADGE)),
                     remark_text(view->call.kind), is_flaw ? 13 : 18, is_flaw ? COLOUR_WHITE : HEX(0xffd23e),
                     view->call.age);
}

/* The games won, if more than one is needed, and in the room that is left a bar of stamina. */
static void draw_details(DrawList *list, const Frame *frame, int seat, Rect room)
{
    static const double PIP_WIDTH = 17, BAR_HEIGHT = 6;
    const int pips = frame->target > 1 ? frame->target : 0;
    scoreboard_draw_pips(list, room, frame->seats[seat].look, frame->seats[seat].games, pips);
    const double stamina = 1 - squash_frame(frame)->tiredness[seat], indent = 2 + pips * PIP_WIDTH;
    Rect bar = {room.x + indent, room.y + (room.height - BAR_HEIGHT) / 2, room.width - indent - 4, BAR_HEIGHT};
    draw_box(list, bar, BAR_HEIGHT / 2, colour_fade(COLOUR_MUTED, 0.25));
    bar.width = lerp(BAR_HEIGHT, bar.width, stamina);
    draw_box(list, bar, BAR_HEIGHT / 2, colour_mix(HEX(0xff5040), HEX(0x5ee08a), stamina));
}

static void draw(DrawList *list, const Hud *hud)
{
    const Frame *frame = hud->frame;
    Rect rooms[MAX_SEATS];
    for (int seat = 0; seat < frame->seat_count; seat++) {
        if (frame->game != GAME_DOUBLES)
            rooms[seat] = scoreboard_draw_seat(list, hud, seat, seat == frame->turn);
        else if (seat < mate_of(seat))
            scoreboard_draw_team(list, hud, team_of(seat), &rooms[seat]);
        draw_details(list, frame, seat, rooms[seat]);
        draw_remark(list, hud, seat);
    }
    scoreboard_draw_rally(list, frame);

    if (frame->phase == PHASE_BREAK || frame->phase == PHASE_OVER) draw_verdict(list, hud);
    if (frame->game_point != NO_SEAT) {
        const bool for_match = frame->seats[frame->game_point].games == frame->target - 1;
        scoreboard_draw_notice(list, for_match ? tr("MATCH BALL") : tr("GAME BALL"),
                               theme_kit_colour(frame_kit(frame, frame->game_point)));
    } else if (squash_frame(frame)->goal > 0 && frame->phase == PHASE_SERVE) {
        scoreboard_draw_notice(list, phrase_format(tr("FIRST TO %d"), squash_frame(frame)->goal).text, COLOUR_WHITE);
    }
}

static int list_stats(const Frame *frame, int seat, Stat stats[MAX_STATS])
{
    const SeatView *view = &frame->seats[seat];
    int count = 0;
    if (frame->game != GAME_DOUBLES) stats[count++] = stat_make(tr("Games"), "%d", view->games);
    stats[count++] = stat_make(tr_in("with a racket", "Hits"), "%d", view->hits);
    stats[count++] = stat_make(tr("Winners"), "%d", view->winners);
    return count;
}

static void relabel(const Frame *frame, int seat, ActionLabels *actions)
{
    if (seat != frame->turn || squash_frame(frame)->setting) return;
    if (squash_frame(frame)->must_dive) actions->a = N_("Dive!");
    if (frame->phase != PHASE_SERVE) return;
    actions->a = N_("Serve");
    actions->c = N_("Lob serve");
}

const GameHud SQUASH_MATCH_HUD = {
    .draw = draw,
    .list_stats = list_stats,
    .actions = {.move = N_("Run, aim"), .a = N_("Drive"), .b = N_("Drop"), .c = N_("Lob")},
    .body = {.above = OVER_HEAD, .radius = 0.45},
    .relabel = relabel,
    .draw_hint = draw_turn,
};
