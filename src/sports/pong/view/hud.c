/* The HUDs of the pong games. */
#include "engine/hud/parts.h"
#include "sports/pong/view/view.h"

#define OVER_PADDLE 0.9 /* m */

enum { MOST_PIPS = 5 };

static const double BRIEF =
    2.2; /* a call in a rally ages this much faster, so that it is gone before the ball is back */

static const char *const POWER_NAMES[POWER_COUNT] = {[POWER_WIDE] = N_("Wide paddle"),
                                                     [POWER_MULTI_BALL] = N_("Multi-ball"),
                                                     [POWER_SHIELD] = N_("Shield"),
                                                     [POWER_CURVE] = N_("Curve")};

static void draw_seat(DrawList *list, const Hud *hud, int seat)
{
    const Frame *frame = hud->frame;
    const SeatView *view = &frame->seats[seat];
    const Rect room = scoreboard_draw_seat(list, hud, seat, false);
    if (frame->challenge) return;
    if (frame->counts_lives && frame->target <= MOST_PIPS)
        scoreboard_draw_pips(list, room, view->look, view->score, frame->target);
    else if (frame->counts_lives)
        scoreboard_draw_detail(list, room, "%s", tr("Lives left"));
    else if (frame->target > 0)
        scoreboard_draw_detail(list, room, tr("First to %d"), frame->target);
    else if (!frame->ranked && frame->twist == TWIST_NONE)
        scoreboard_draw_detail(list, room, "%s", tr("Practice"));
    else if (hud->record == 0 || !frame->ranked)
        scoreboard_draw_detail(list, room, "%s", tr("Keep it up"));
    else if (view->score > hud->record)
        scoreboard_draw_detail(list, room, "%s", tr("New record!"));
    else
        scoreboard_draw_detail(list, room, tr("Record %d"), hud->record);
}

static void draw_call(DrawList *list, const Hud *hud, int seat)
{
    const Frame *frame = hud->frame;
    const Call *call = &frame->seats[seat].call;
    const Spot spot =
        hud_spot(list, hud, v3(0.85 * call->position.x, max(call->position.y, 1), 0.85 * call->position.z));
    switch (call->kind) {
    case CALL_POWER_UP:
        calls_draw_popup(list, spot, tr(POWER_NAMES[call->points]), 16, theme_kit_colour(frame_kit(frame, seat)),
                         call->age);
        break;
    case CALL_SMASH: calls_draw_popup(list, spot, tr("Smash"), 13, COLOUR_GOLD, call->age * BRIEF); break;
    case CALL_PADDLE_COUNTER: calls_draw_popup(list, spot, tr("Counter"), 13, COLOUR_GOLD, call->age * BRIEF); break;
    case CALL_PADDLE_EARLY: calls_draw_popup(list, spot, tr("Early"), 12, COLOUR_MUTED, call->age * BRIEF); break;
    case CALL_PADDLE_LATE: calls_draw_popup(list, spot, tr("Late"), 12, COLOUR_MUTED, call->age * BRIEF); break;
    case CALL_PADDLE_TIRED: calls_draw_popup(list, spot, tr("Too tired"), 12, COLOUR_MUTED, call->age * BRIEF); break;
    case CALL_GOAL:
        if (frame->game == GAME_WALL || frame->challenge)
            calls_draw_popup(list, spot, tr("Miss"), 18, COLOUR_WHITE, call->age);
        else if (frame->phase != PHASE_OVER)
            calls_draw_popup(list,
                             frame->phase == PHASE_BREAK ? (Spot){list->width / 2, 0.42 * list->height, true} : spot,
                             pong_frame(frame)->paddles[seat].bumper ? tr("Knocked out") : tr("GOAL!"),
                             frame->phase == PHASE_BREAK ? 44 : 22, COLOUR_GOLD, call->age);
        break;
    default: break;
    }
}

static void draw_team(DrawList *list, const Hud *hud, int team)
{
    Rect rooms[2];
    scoreboard_draw_team(list, hud, team, rooms);
    scoreboard_draw_detail(list, rooms[0], tr("First to %d"), hud->frame->target);
}

/* It is smaller than a banner, and placed where it hides no paddle. */
static void draw_countdown(DrawList *list, const Frame *frame)
{
    const Spot spot = {list->width / 2, list->height * (frame->game == GAME_TUNNEL ? 0.3 : 0.42), true};
    const int number = (int)ceil(frame->clock);
    if (frame->phase == PHASE_COUNTDOWN)
        calls_draw_popup(list, spot, phrase_format("%d", number).text, 40, COLOUR_WHITE, number - frame->clock);
    if (frame->phase == PHASE_SERVE && pong_frame(frame)->is_starting)
        calls_draw_popup(list, spot, tr("GO!"), 40, COLOUR_GOOD, frame->phase_seconds * BRIEF);
}

static void draw_hint(DrawList *list, const Hud *hud, int seat)
{
    const SeatView *view = &hud->frame->seats[seat];
    Prompt prompts[MAX_PROMPTS];
    const int count = min_int(legend_list(hud, seat, prompts), 2); /* moving and A */
    if (view->human && view->hits == 0)
        calls_draw_hint(list, hud, seat, hud_spot(list, hud, v3_at_height(view->bat.position, OVER_PADDLE)), prompts,
                        count, ramp(hud->frame->time, 3.6, 3.2));
}

static void draw(DrawList *list, const Hud *hud)
{
    const Frame *frame = hud->frame;
    for (int side = 0; side < frame_sides(frame); side++)
        (frame->game == GAME_TEAMS ? draw_team : draw_seat)(list, hud, side);
    scoreboard_draw_rally(list, frame);
    for (int seat = 0; seat < frame->seat_count; seat++)
        draw_call(list, hud, seat);
    draw_countdown(list, frame);
    for (const Marker *marker = frame->markers; marker < frame->markers + frame->marker_count; marker++) {
        if (marker->kind != MARKER_PICKUP) continue;
        const Spot spot = hud_spot(list, hud, v3_at_height(marker->position, 0.3));
        draw_text(list, spot.x, spot.y - 34,
                  (TextStyle){10, pong_power_colour(marker->variant), ALIGN_CENTRE, .shadowed = true}, "%s",
                  tr(POWER_NAMES[marker->variant]));
    }
    if (frame->game_point != NO_SEAT)
        scoreboard_draw_notice(list, tr("MATCH POINT"), theme_kit_colour(frame_kit(frame, frame->game_point)));
    if (frame->phase == PHASE_OVER)
        calls_draw_banner(list, tr("GAME!"),
                          frame->seat_count == 1 || frame->challenge || frame->winner == NO_SEAT ? ""
                          : frame->game == GAME_TEAMS ? theme_kit_name(frame_kit(frame, frame->winner))
                                                      : hud->labels[frame->winner].name,
                          theme_kit_colour(frame_kit(frame, frame->winner)), frame->phase_seconds, 1.4);
}

static int list_stats(const Frame *frame, int seat, Stat stats[MAX_STATS])
{
    const SeatView *view = &frame->seats[seat];
    stats[0] = stat_make(frame->counts_lives ? tr("Lives left") : tr("Points"), "%d", view->score);
    stats[1] = stat_make(tr("Returns"), "%d", view->hits);
    stats[2] = stat_make(tr("Winners"), "%d", view->winners);
    return 3;
}

static int list_wall_stats(const Frame *frame, int seat, Stat stats[MAX_STATS])
{
    stats[0] = stat_make(tr("Returns"), "%d", frame->seats[seat].score);
    stats[1] = stat_make(tr("Seconds"), "%.0f", frame->time - frame->phase_seconds);
    return 2;
}

static Vec3 team_slide(int seat)
{
    return table_slide(table_side_of(GAME_TEAMS, seat));
}

static void relabel(const Frame *frame, int seat, ActionLabels *actions)
{
    (void)seat;
    if (frame->phase == PHASE_SERVE) actions->a = N_("Serve");
}

#define TABLE_HUD                                                                                      \
    .draw = draw, .body = {.above = 1.4, .radius = 0.8}, .bat = {.above = OVER_PADDLE, .radius = 0.8}, \
    .draw_hint = draw_hint, .is_dragged = true, .relabel = relabel
#define STROKES .a = N_("Smash"), .b = N_("Dash")

const GameHud VERSUS_HUD = {TABLE_HUD, .actions = {.move = N_("Slide"), STROKES, .c = N_("Catch")},
                            .move_axis = table_slide, .list_stats = list_stats};
const GameHud TEAMS_HUD = {TABLE_HUD, .actions = {.move = N_("Slide"), STROKES, .c = N_("Catch")},
                           .move_axis = team_slide, .list_stats = list_stats};
const GameHud WALL_HUD = {TABLE_HUD, .actions = {.move = N_("Slide"), STROKES}, .move_axis = table_slide,
                          .list_stats = list_wall_stats};
const GameHud TUNNEL_HUD = {.draw = draw,
                            .list_stats = list_stats,
                            .is_dragged = true,
                            .relabel = relabel,
                            .actions = {.move = N_("Move"), STROKES, .c = N_("Catch")}};
