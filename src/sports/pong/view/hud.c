#include "engine/hud/parts.h"
#include "sports/interim.h"
#include "sports/pong/view/view.h"

static const char *const POWER_NAMES[POWER_COUNT] = {"Wide paddle", "Multi-ball", "Shield", "Curve"};

static int list_controls(const SeatLabels *labels, const char *steering, Prompt prompts[MAX_PROMPTS])
{
    prompts[0] = (Prompt){steering, "Slide"};
    prompts[1] = (Prompt){labels->a, "Smash"};
    return 2;
}

static int list_tunnel_controls(const SeatLabels *labels, const char *steering, Prompt prompts[MAX_PROMPTS])
{
    prompts[0] = (Prompt){steering, "Move"};
    prompts[1] = (Prompt){labels->a, "Serve"};
    return 2;
}

static void draw_seat(DrawList *list, const Hud *hud, int seat)
{
    const Frame *frame = hud->frame;
    const SeatView *view = &frame->seats[seat];
    const Rect room = scoreboard_draw_seat(list, hud, seat, false);
    if (frame->counts_lives)
        scoreboard_draw_pips(list, room, view->look, view->score, frame->target);
    else if (frame->game != GAME_WALL)
        scoreboard_draw_detail(list, room, "First to %d", frame->target);
    else if (!frame->ranked)
        scoreboard_draw_detail(list, room, "Practice");
    else if (hud->record == 0)
        scoreboard_draw_detail(list, room, "Keep it up");
    else if (view->score > hud->record)
        scoreboard_draw_detail(list, room, "New record!");
    else
        scoreboard_draw_detail(list, room, "Record %d", hud->record);

    const Vec3 place = view->call.position;
    const Spot spot = hud_spot(list, hud, v3(0.85 * place.x, max(place.y, 1), 0.85 * place.z));
    if (view->call.kind == CALL_POWER_UP)
        calls_draw_popup(list, spot, POWER_NAMES[view->call.points], 16, theme_kit_colour(frame_kit(hud->frame, seat)),
                         view->call.age);
    if (view->call.kind == CALL_SMASH) calls_draw_popup(list, spot, "Smash", 16, COLOUR_GOLD, view->call.age);
    if (view->call.kind == CALL_GOAL)
        calls_draw_popup(list, spot,
                         pong_frame(frame)->paddles[seat].bumper ? "Knocked out"
                         : frame->game == GAME_WALL              ? "Miss"
                                                                 : "Goal",
                         22, COLOUR_WHITE, view->call.age);
}

static void draw_hint(DrawList *list, const Hud *hud, int seat)
{
    const SeatView *view = &hud->frame->seats[seat];
    Prompt prompts[MAX_PROMPTS];
    const int count = list_controls(&hud->labels[seat], hud_steering(hud, seat), prompts);
    if (view->human && view->hits == 0)
        calls_draw_hint(list, hud, seat, hud_spot(list, hud, v3_at_height(view->bat.position, 0.9)), prompts, count,
                        ramp(hud->frame->time, 3.6, 3.2));
}

static void draw(DrawList *list, const Hud *hud)
{
    const Frame *frame = hud->frame;
    for (int seat = 0; seat < frame->seat_count; seat++)
        draw_seat(list, hud, seat);
    scoreboard_draw_rally(list, frame);
    for (const Marker *marker = frame->markers; marker < frame->markers + frame->marker_count; marker++) {
        if (marker->kind != MARKER_PICKUP) continue;
        const Spot spot = hud_spot(list, hud, v3_at_height(marker->position, 0.3));
        draw_text(list, spot.x, spot.y - 34,
                  (TextStyle){10, pong_power_colour((int)marker->variant), ALIGN_CENTRE, .shadowed = true}, "%s",
                  POWER_NAMES[marker->variant]);
    }
    if (frame->game_point != NO_SEAT)
        scoreboard_draw_notice(list, "MATCH POINT", theme_kit_colour(frame_kit(frame, frame->game_point)));
    if (frame->phase == PHASE_OVER)
        calls_draw_banner(list, "GAME!",
                          frame->seat_count > 1 && frame->winner != NO_SEAT ? hud->labels[frame->winner].name : "",
                          theme_kit_colour(frame_kit(frame, frame->winner)), frame->phase_seconds, 1.4);
}

static int list_figures(const Frame *frame, int seat, Figure figures[MAX_FIGURES])
{
    const SeatView *view = &frame->seats[seat];
    figures[0] = figure_make(frame->counts_lives ? "Lives left" : "Points", "%d", view->score);
    figures[1] = figure_make("Returns", "%d", view->hits);
    figures[2] = figure_make("Winners", "%d", view->winners);
    return 3;
}

static int list_wall_figures(const Frame *frame, int seat, Figure figures[MAX_FIGURES])
{
    figures[0] = figure_make("Returns", "%d", frame->seats[seat].score);
    figures[1] = figure_make("Seconds", "%.0f", frame->time - frame->phase_seconds);
    return 2;
}

const GameHud VERSUS_HUD = {
    draw,
    list_controls,
    list_figures,
    draw_hint,
};

const GameHud WALL_HUD = {
    draw,
    list_controls,
    list_wall_figures,
    draw_hint,
};

const GameHud TUNNEL_HUD = {
    draw,
    list_tunnel_controls,
    list_figures,
    NULL,
};
