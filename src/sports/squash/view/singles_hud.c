#include "engine/hud/parts.h"
#include "sports/interim.h"
#include "sports/squash/view/view.h"

#include <stdio.h>

static const double HEAD_ROOM = 1.85; /* m */
enum { HITS_TO_LEARN = 3 };

static const char *call_text(CallKind kind)
{
    switch (kind) {
    case CALL_FAULT: return "Fault";
    case CALL_TIN: return "Tin";
    case CALL_DOWN: return "Short";
    case CALL_OUT: return "Out";
    case CALL_HIT_PLAYER: return "Hit by the ball";
    case CALL_STROKE: return "Stroke";
    case CALL_LET: return "Let";
    default: return "Two bounces";
    }
}

static void draw_verdict(DrawList *list, const Hud *hud)
{
    const Frame *frame = hud->frame;
    const int winner = squash_frame(frame)->call_winner;
    const char *won = frame->phase == PHASE_OVER ? "Match" : frame->winner != NO_SEAT ? "Game" : "Rally";
    char detail[2 * MAX_LABEL] = "Play it again";
    if (winner != NO_SEAT) snprintf(detail, sizeof detail, "%s to %s", won, hud->labels[winner].name);
    calls_draw_banner(list, call_text(squash_frame(frame)->call), detail,
                      winner == NO_SEAT ? COLOUR_WHITE : theme_kit_colour(frame_kit(hud->frame, winner)),
                      frame->phase_seconds, frame->winner != NO_SEAT ? 2.8 : 1.35);
}

static void draw_turn(DrawList *list, const Hud *hud, int seat)
{
    const Frame *frame = hud->frame;
    if (seat != frame->turn) return;
    const SeatView *view = &frame->seats[frame->turn];
    const SeatLabels *labels = &hud->labels[frame->turn];
    const Spot spot = hud_spot(list, hud, v3_at_height(view->player.position, HEAD_ROOM));
    const bool serving = frame->phase == PHASE_SERVE;

    if (view->human && any_squash(frame)->setting) {
        calls_draw_hint(list, hud, seat, spot,
                        (const Prompt[]){{labels->a, "Set one: play to 9"}, {labels->c, "Set two: play to 10"}}, 2, 1);
    } else if (view->human && serving && view->player.action == ACTION_CARRY &&
               (view->hits == 0 || frame->phase_seconds > 2.5)) {
        const Prompt prompts[] = {{labels->a, "Serve"}, {labels->c, "Lob serve"}, {labels->across, "Choose a box"}};
        calls_draw_hint(list, hud, seat, spot, prompts, 2 + any_squash(frame)->may_choose_box, 1);
    } else if (view->human && !serving && view->hits < HITS_TO_LEARN && view->player.action == ACTION_READY) {
        calls_draw_hint(list, hud, seat, spot, (const Prompt[]){{labels->a, "Press now, run to the mark"}}, 1, 1);
    } else if (spot.visible) {
        draw_badge(list, (Badge)frame_badge(frame, frame->turn), spot.x, spot.y - 10, 10, 0, COLOUR_WHITE);
        draw_badge(list, (Badge)frame_badge(frame, frame->turn), spot.x, spot.y - 10, 7.5, 0,
                   theme_kit_colour(frame_kit(frame, frame->turn)));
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
        scoreboard_draw_notice(list, for_match ? "MATCH BALL" : "GAME BALL",
                               theme_kit_colour(frame_kit(frame, frame->game_point)));
    }
}

static int list_controls(const SeatLabels *labels, const char *steering, Prompt prompts[MAX_PROMPTS])
{
    prompts[0] = (Prompt){steering, "Run, aim"};
    prompts[1] = (Prompt){labels->a, "Drive"};
    prompts[2] = (Prompt){labels->b, "Drop"};
    prompts[3] = (Prompt){labels->c, "Lob"};
    return 4;
}

static int list_figures(const Frame *frame, int seat, Figure figures[MAX_FIGURES])
{
    const SeatView *view = &frame->seats[seat];
    figures[0] = figure_make("Games", "%d", view->games);
    figures[1] = figure_make("Strokes", "%d", view->hits);
    figures[2] = figure_make("Winners", "%d", view->winners);
    return 3;
}

const GameHud SQUASH_MATCH_HUD = {
    draw,
    list_controls,
    list_figures,
    draw_turn,
};
