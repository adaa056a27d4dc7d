/* The HUDs of the games that use the timed jump shot: `arcade`, `contest` and `horse`. */
#include "sports/shootout/view/hud.h"

#include "engine/hud/placement.h"
#include "sports/shootout/view/view.h"

#include <stdio.h>

static void draw_clock(DrawList *list, const Frame *frame)
{
    const int seconds = (int)ceil(frame->clock);
    const bool hurry = frame->phase != PHASE_COUNTDOWN && seconds <= 10;
    scoreboard_draw_middle(list, frame->seat_count, frame->phase == PHASE_COUNTDOWN ? "STARTS IN" : "TIME",
                           theme_clock(seconds).text, hurry ? HEX(0xd8281f) : COLOUR_INK);
}

void shootout_draw_meter(DrawList *list, const Hud *hud, int seat)
{
    static const double WIDTH = 10, WINDOW_WIDTH = 32, HEIGHT = 92, EDGE = 3;
    const PlayerView *player = &hud->frame->seats[seat].player;
    const Spot spot = hud_spot(list, hud, v3_at_height(player->position, 1.3));
    if (!player->meter.visible || !spot.visible) return;

    /* The scale opens out toward the top, so that a window of a few hundredths of a second can be seen. */
    const double fill = pow(max(player->meter.fill, 0), 2.5), sweet_from = pow(player->meter.sweet_from, 2.5);
    const Rect place =
        placement_find(list, NULL, rect_centred(spot.x + 50, spot.y - 12, WINDOW_WIDTH + 10, HEIGHT + 10));
    const double x = place.x + place.width / 2, top = place.y + 5, window = HEIGHT * (1 - sweet_from);
    const bool sweet = fill >= sweet_from;
    const Colour backing = colour_fade(COLOUR_INK, 0.85);

    /* The window is a white box, three times as wide as the bar, which lights up when the bar is in it. */
    const Rect box = rect_centred(x, top + window / 2, WINDOW_WIDTH + 2 * EDGE, window + 2 * EDGE);
    draw_box(list, rect_centred(x, top + HEIGHT / 2, WIDTH + 2 * EDGE, HEIGHT + 2 * EDGE), 6, backing);
    draw_box(list, rect_centred(x, top + window / 2, box.width + 4, box.height + 4), 5, backing);
    draw_outline(list, box, 3, sweet ? 0 : EDGE, COLOUR_WHITE);
    draw_box(list, (Rect){x - WIDTH / 2, top + HEIGHT * (1 - fill), WIDTH, HEIGHT * fill}, 3,
             theme_kit_colour(frame_kit(hud->frame, seat)));
    draw_box(list, rect_centred(x, top + HEIGHT * (1 - fill), WIDTH + 10, 4), 2, sweet ? COLOUR_INK : COLOUR_WHITE);
}

static void draw_clock_calls(DrawList *list, const Frame *frame)
{
    draw_clock(list, frame);
    if (frame->phase == PHASE_COUNTDOWN) {
        char number[16];
        snprintf(number, sizeof number, "%d", (int)ceil(frame->clock));
        calls_draw_banner(list, number, "", COLOUR_WHITE, ceil(frame->clock) - frame->clock, 1);
    }
    if (frame->phase == PHASE_PLAY) calls_draw_banner(list, "GO!", "", COLOUR_GOOD, frame->phase_seconds, 0.6);
    if (frame->phase == PHASE_OVER && frame->clock == 0)
        calls_draw_banner(list, "TIME!", "", COLOUR_GOLD, frame->phase_seconds, 1.4);
}

static int list_controls(const SeatLabels *labels, const char *steering, Prompt prompts[MAX_PROMPTS])
{
    prompts[0] = (Prompt){steering, "Run"};
    prompts[1] = (Prompt){labels->a, "Shoot"};
    return 2;
}

static int list_horse_controls(const SeatLabels *labels, const char *steering, Prompt prompts[MAX_PROMPTS])
{
    const int count = list_controls(labels, steering, prompts);
    prompts[count] = (Prompt){labels->b, "Call bank or swish"};
    return count + 1;
}

/* A human who has yet to shoot is told how. */
static void draw_hint(DrawList *list, const Hud *hud, int seat)
{
    const Frame *frame = hud->frame;
    const SeatView *view = &frame->seats[seat];
    const SeatLabels *labels = &hud->labels[seat];
    if (!view->human) return;
    if (view->tried == 0 && view->player.action == ACTION_CARRY)
        calls_draw_hint(list, hud, seat, hud_spot(list, hud, v3_at_height(view->player.position, HEAD_ROOM)),
                        &(Prompt){labels->a, labels->taps ? "Tap, then tap in the box" : "Hold, let go in the box"}, 1,
                        ramp(frame->phase_seconds, 10, 9));
    if (frame->game == GAME_CONTEST && frame->phase == PHASE_SERVE && seat == frame->turn)
        calls_draw_hint(list, hud, seat,
                        hud_spot(list, hud, any_shootout(frame)->racks[any_shootout(frame)->money_rack].position),
                        (const Prompt[]){{labels->across, "Choose the money rack"}, {labels->a, "Start"}}, 2, 1);
}

static void draw_shooters(DrawList *list, const Hud *hud)
{
    for (int seat = 0; seat < hud->frame->seat_count; seat++)
        if (hud->frame->seats[seat].human) shootout_draw_meter(list, hud, seat);
    shootout_draw_seats(list, hud);
}

static void draw_arcade(DrawList *list, const Hud *hud)
{
    draw_clock_calls(list, hud->frame);
    draw_shooters(list, hud);
}

static void draw_contest(DrawList *list, const Hud *hud)
{
    const Frame *frame = hud->frame;
    const ShootoutFrame *view = shootout_frame(frame);
    draw_arcade(list, hud);
    if (view->tie_breaks > 0 && frame->phase != PHASE_OVER) scoreboard_draw_notice(list, "TIE-BREAK", COLOUR_GOLD);
    if (frame->phase != PHASE_SERVE || frame->turn == NO_SEAT) return;

    const SeatLabels *labels = &hud->labels[frame->turn];
    calls_draw_banner(list, labels->name, "to shoot", theme_kit_colour(frame_kit(frame, frame->turn)),
                      frame->phase_seconds, 1.3);
}

static void draw_horse(DrawList *list, const Hud *hud)
{
    static const char *const DARES[CALLED_SHOT_COUNT] = {"Any", "Bank", "Swish"};
    const Frame *frame = hud->frame;
    draw_shooters(list, hud);
    scoreboard_draw_middle(list, frame->seat_count, "CALL", DARES[shootout_frame(frame)->called_shot], COLOUR_INK);
    if (frame->turn != NO_SEAT)
        scoreboard_draw_notice(list, shootout_frame(frame)->matching ? "MATCH THE SHOT" : "SET A SHOT",
                               theme_kit_colour(frame_kit(frame, frame->turn)));
    for (int seat = 0; seat < frame->seat_count; seat++) {
        const Call *call = &frame->seats[seat].call;
        if (call->kind != CALL_LETTER) continue;
        char letters[16], detail[2 * MAX_LABEL];
        snprintf(letters, sizeof letters, "%.*s", 2 * call->points - 1, "H-O-R-S-E");
        snprintf(detail, sizeof detail, "%s %s", hud->labels[seat].name,
                 call->points == HORSE_LETTERS ? "is out" : "takes a letter");
        calls_draw_banner(list, letters, detail, theme_kit_colour(frame_kit(hud->frame, seat)), call->age, 1.4);
    }
}

const GameHud ARCADE_HUD = {
    draw_arcade,
    list_controls,
    shootout_list_figures,
    draw_hint,
};

const GameHud CONTEST_HUD = {
    draw_contest,
    list_controls,
    shootout_list_figures,
    draw_hint,
};

const GameHud HORSE_HUD = {
    draw_horse,
    list_horse_controls,
    shootout_list_figures,
    draw_hint,
};
