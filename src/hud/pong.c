#include "hud/parts.h"

static int list_controls(const SeatLabels *labels, const char *steering, Prompt prompts[MAX_PROMPTS])
{
    prompts[0] = (Prompt){steering, "Slide"};
    prompts[1] = (Prompt){labels->a, "Smash"};
    return 2;
}

static void draw_seat(DrawList *list, const Hud *hud, int seat)
{
    const Frame *frame = hud->frame;
    const SeatView *view = &frame->seats[seat];
    const Rect room = scoreboard_draw_seat(list, hud, seat, false);
    if (frame->counts_lives)
        scoreboard_draw_pips(list, room, seat, view->score, frame->target);
    else
        draw_text(list, room.x, room.y + room.height / 2, (TextStyle){.size = 10, .colour = COLOUR_MUTED},
                  "First to %d", frame->target);

    Prompt prompts[MAX_PROMPTS];
    const int count = list_controls(&hud->labels[seat], hud_steering(hud, seat), prompts);
    if (view->human && view->hits == 0)
        calls_draw_hint(list, hud_spot(list, hud, v3_at_height(view->paddle.position, 0.9)), seat, prompts, count,
                        ramp(frame->time, 2.4, 2));

    const Spot spot = hud_spot(list, hud, v3_at_height(v3_scale(view->call.position, 0.85), 1));
    if (view->call.kind == CALL_SMASH) calls_draw_popup(list, spot, "Smash", 16, COLOUR_GOLD, view->call.age);
    if (view->call.kind == CALL_GOAL)
        calls_draw_popup(list, spot, view->paddle.bumper ? "Knocked out" : "Goal", 22, COLOUR_WHITE, view->call.age);
}

static void draw(DrawList *list, const Hud *hud)
{
    const Frame *frame = hud->frame;
    for (int seat = 0; seat < frame->seat_count; seat++)
        draw_seat(list, hud, seat);
    scoreboard_draw_rally(list, frame);
    if (frame->game_point != NO_SEAT) scoreboard_draw_notice(list, "MATCH POINT", theme_seat_colour(frame->game_point));
    if (frame->phase == PHASE_OVER)
        calls_draw_banner(list, "GAME!", hud->labels[frame->winner].name, theme_seat_colour(frame->winner),
                          frame->phase_seconds, 1.4);
}

static int list_figures(const Frame *frame, int seat, Figure figures[MAX_FIGURES])
{
    const SeatView *view = &frame->seats[seat];
    figures[0] = figure_make(frame->counts_lives ? "Lives left" : "Points", "%d", view->score);
    figures[1] = figure_make("Returns", "%d", view->hits);
    figures[2] = figure_make("Winners", "%d", view->winners);
    return 3;
}

const ModeHud PONG_HUD = {
    0xc49bff,
    {"Pong",
     "Neon paddles on a giant cube. 1 to 4 players",
     "Two play to 11. Three or four have five lives",
     {"The end of the paddle sends the ball wide", "A moving paddle curves it",
      "Press just before it arrives to smash"}},
    draw,
    list_controls,
    list_figures,
};
