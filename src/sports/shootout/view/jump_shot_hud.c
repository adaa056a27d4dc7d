/* The HUDs of the games that use the timed jump shot: `arcade`, `contest` and `horse`. */
#include "sports/shootout/view/hud.h"

#include "sports/shootout/view/view.h"

/* A human who has yet to shoot is told how. */
static void draw_hint(DrawList *list, const Hud *hud, int seat)
{
    const Frame *frame = hud->frame;
    const SeatView *view = &frame->seats[seat];
    const SeatLabels *labels = &hud->labels[seat];
    if (!view->human) return;
    if (view->tried == 0 && view->player.action == ACTION_CARRY)
        calls_draw_hint(
            list, hud, seat, hud_spot(list, hud, v3_at_height(view->player.position, OVER_HEAD)),
            &(Prompt){labels->a, labels->taps ? tr("Tap, then tap in the box") : tr("Hold, let go in the box")}, 1,
            ramp(frame->phase_seconds, 10, 9));
    if (frame->game == GAME_CONTEST && frame->phase == PHASE_SERVE && seat == frame->turn)
        calls_draw_hint(list, hud, seat,
                        hud_spot(list, hud, shootout_frame(frame)->racks[shootout_frame(frame)->money_rack].position),
                        (const Prompt[]){{labels->across, tr("Choose the money rack")}, {labels->a, tr("Start")}}, 2,
                        1);
}

static void draw_shooters(DrawList *list, const Hud *hud)
{
    for (int seat = 0; seat < hud->frame->seat_count; seat++)
        if (hud->frame->seats[seat].human) calls_draw_meter(list, hud, seat);
    shootout_draw_seats(list, hud);
}

static void draw_arcade(DrawList *list, const Hud *hud)
{
    scoreboard_draw_clock(list, hud->frame);
    calls_draw_countdown(list, hud->frame);
    draw_shooters(list, hud);
}

static void draw_contest(DrawList *list, const Hud *hud)
{
    const Frame *frame = hud->frame;
    const ShootoutFrame *view = shootout_frame(frame);
    draw_arcade(list, hud);
    if (view->tie_breaks > 0 && frame->phase != PHASE_OVER) scoreboard_draw_notice(list, tr("TIE-BREAK"), COLOUR_GOLD);
    if (frame->phase != PHASE_SERVE || frame->turn == NO_SEAT) return;

    const SeatLabels *labels = &hud->labels[frame->turn];
    calls_draw_banner(list, labels->name, tr_in("under a player's name", "to shoot"),
                      theme_kit_colour(frame_kit(frame, frame->turn)), frame->phase_seconds, 1.3);
}

static void draw_horse(DrawList *list, const Hud *hud)
{
    static const char *const SHOT_NAMES[CALLED_SHOT_COUNT] = {
        [SHOT_JUMP] = N_("Any"), [SHOT_BANK] = N_("Bank"), [SHOT_SWISH] = N_("Swish")};
    static const char *const SPELLED[HORSE_LETTERS] = {N_("H"), N_("H-O"), N_("H-O-R"), N_("H-O-R-S"), N_("H-O-R-S-E")};
    const Frame *frame = hud->frame;
    draw_shooters(list, hud);
    scoreboard_draw_middle(list, frame, tr("CALL"), tr(SHOT_NAMES[shootout_frame(frame)->called_shot]), false);
    if (frame->turn != NO_SEAT)
        scoreboard_draw_notice(list, shootout_frame(frame)->matching ? tr("MATCH THE SHOT") : tr("SET A SHOT"),
                               theme_kit_colour(frame_kit(frame, frame->turn)));
    for (int seat = 0; seat < frame->seat_count; seat++) {
        const Call *call = &frame->seats[seat].call;
        if (call->kind != CALL_LETTER) continue;
        const int letters = clamp_int(call->points, 1, HORSE_LETTERS);
        const Phrase detail =
            phrase_format(letters == HORSE_LETTERS ? tr("%s is out") : tr("%s takes a letter"), hud->labels[seat].name);
        calls_draw_banner(list, tr(SPELLED[letters - 1]), detail.text, theme_kit_colour(frame_kit(frame, seat)),
                          call->age, 1.4);
    }
}

#define JUMP_SHOT_HUD SHOOTOUT_HUD, .actions.move = N_("Run"), .actions.a = N_("Shoot"), .draw_hint = draw_hint

const GameHud ARCADE_HUD = {JUMP_SHOT_HUD, .draw = draw_arcade};
const GameHud CONTEST_HUD = {JUMP_SHOT_HUD, .draw = draw_contest};
const GameHud HORSE_HUD = {JUMP_SHOT_HUD, .draw = draw_horse, .actions.b = N_("Call bank or swish")};
