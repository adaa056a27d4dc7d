/* The HUDs of the games that use the timed jump shot: `arcade`, `contest` and `horse`. */
#include "sports/shootout/view/hud.h"

#include "sports/shootout/view/view.h"

static const double GO_SECONDS = 0.6; /* for which that banner leaves no room for four hints */

static void hint(DrawList *list, const Hud *hud, int seat, Prompt prompt)
{
    const Vec3 over_head = v3_at_height(hud->frame->seats[seat].player.position, OVER_HEAD);
    calls_draw_hint(list, hud, seat, hud_spot(list, hud, over_head), &prompt, 1, 1);
}

/* A human who has yet to shoot is told how. */
static bool hint_at_shooting(DrawList *list, const Hud *hud, int seat)
{
    const SeatView *view = &hud->frame->seats[seat];
    const SeatLabels *labels = &hud->labels[seat];
    const bool shows_go = hud->frame->phase == PHASE_PLAY && hud->frame->phase_seconds < GO_SECONDS;
    if (!view->human || view->tried > 0 || view->player.action != ACTION_CARRY || shows_go) return false;
    hint(list, hud, seat,
         (Prompt){labels->a, labels->taps ? tr("Tap, then tap in the box") : tr("Hold, let go in the box")});
    return true;
}

/* Early in a game, a human beside a rival who has the ball is told what they can do about it. */
static void draw_arcade_hint(DrawList *list, const Hud *hud, int seat)
{
    static const double BESIDE = 2, UNTIL_SECONDS = 20;
    const Frame *frame = hud->frame;
    const SeatView *view = &frame->seats[seat];
    if (frame->time > UNTIL_SECONDS || frame->challenge != SHOOTOUT_PLAIN || hint_at_shooting(list, hud, seat) ||
        !view->human || view->player.action != ACTION_READY)
        return;
    for (const SeatView *rival = frame->seats; rival < frame->seats + frame->seat_count; rival++) {
        const Action action = rival->player.action;
        if ((action != ACTION_CARRY && action != ACTION_WIND_UP) ||
            v3_floor_distance(rival->player.position, view->player.position) > BESIDE)
            continue;
        hint(list, hud, seat, (Prompt){hud->labels[seat].b, tr("Jump as they rise, to block")});
        return;
    }
}

static void draw_contest_hint(DrawList *list, const Hud *hud, int seat)
{
    static const double UNTIL_SECONDS = 20;
    const SeatView *view = &hud->frame->seats[seat];
    if (hud->frame->time > UNTIL_SECONDS || hint_at_shooting(list, hud, seat)) return;
    if (view->human && view->player.action == ACTION_READY && view->call.age > 1 && view->tried > 0)
        hint(list, hud, seat, (Prompt){hud->labels[seat].move, tr("Run to another rack")});
}

static void draw_horse_hint(DrawList *list, const Hud *hud, int seat)
{
    const ShootoutFrame *view = shootout_frame(hud->frame);
    const SeatLabels *labels = &hud->labels[seat];
    const PlayerView *player = &hud->frame->seats[seat].player;
    if (!hud->frame->seats[seat].human || seat != hud->frame->turn || player->action != ACTION_CARRY) return;
    if (view->bar == BAR_ALREADY_MADE)
        hint(list, hud, seat, (Prompt){labels->move, tr("Already made from here: move on")});
    else if (view->bar == BAR_OUT_OF_RANGE)
        hint(list, hud, seat, (Prompt){labels->move, tr("This shot cannot go in from here")});
    else if (view->called_shot == SHOT_BANK)
        hint(list, hud, seat, (Prompt){labels->across, tr("As you rise, steer the dot into the ring")});
    else
        hint_at_shooting(list, hud, seat);
}

static void draw_meters(DrawList *list, const Hud *hud)
{
    for (int seat = 0; seat < hud->frame->seat_count; seat++)
        if (hud->frame->seats[seat].human && hud->frame->seats[seat].player.style != SHOT_NO_METER)
            calls_draw_meter(list, hud, seat);
}

static void draw_timed(DrawList *list, const Hud *hud)
{
    const Frame *frame = hud->frame;
    const ShootoutFrame *view = shootout_frame(frame);
    scoreboard_draw_clock(list, frame);
    if (frame->phase != PHASE_OVER && (view->sudden_death || view->tie_breaks > 0))
        scoreboard_draw_notice(list, view->sudden_death ? tr("SUDDEN DEATH: NEXT BASKET WINS") : tr("TIE-BREAK"),
                               COLOUR_GOLD);
    else if (frame->phase != PHASE_OVER && frame->target > 0)
        scoreboard_draw_notice(list, phrase_format(tr("FIRST TO %d"), frame->target).text, COLOUR_WHITE);
    calls_draw_countdown(list, frame);
    draw_meters(list, hud);
    shootout_draw_seats(list, hud);
}

/* Under each plate, whose number counts them too. A challenge has none, and a phone spells them on the plate. */
static void draw_letters(DrawList *list, const Hud *hud)
{
    static const char *const LETTERS[HORSE_LETTERS] = {N_("H"), N_("O"), N_("R"), N_("S"), N_("E")};
    static const double TILE = 43, SIZE = 31, BELOW_ROOM = 60, TO_PLATE_MIDDLE = 36, PLATE_SLANT = 12;
    Frame frame = *hud->frame;
    Hud counting = *hud;
    counting.frame = &frame;
    for (int seat = 0; seat < frame.seat_count; seat++) {
        const SeatView *view = &frame.seats[seat];
        const int taken = frame.seats[seat].score = shootout_frame(&frame)->letters[seat];
        const Rect room = scoreboard_draw_seat(list, &counting, seat, seat == frame.turn);
        if (list->compact && taken > 0)
            draw_text(list, room.x, room.y + room.height / 2,
                      (TextStyle){14, COLOUR_GOLD, .italic = true, .max_width = room.width}, "%s",
                      shootout_spell(taken));
        else if (view->tried > 0)
            scoreboard_draw_detail(list, room, "%d/%d", view->made, view->tried);
        const double side = 2 * seat < frame.seat_count ? 1 : -1, y = room.y + BELOW_ROOM;
        for (int letter = 0; letter < HORSE_LETTERS && frame.challenge == SHOOTOUT_PLAIN && !list->compact; letter++) {
            const double x = room.x + room.width / 2 + side * TO_PLATE_MIDDLE - PLATE_SLANT + (letter - 2) * TILE;
            const bool lit = letter < taken;
            draw_plate(list, rect_centred(x, y, TILE - 3, 48),
                       lit ? theme_kit_colour(view->look.kit) : colour_fade(COLOUR_INK, 0.8));
            draw_text(list, x, y,
                      (TextStyle){SIZE, lit ? COLOUR_INK : colour_fade(COLOUR_MUTED, 0.4), ALIGN_CENTRE, .italic = true,
                                  .max_width = TILE - 6},
                      "%s", tr(LETTERS[letter]));
        }
    }
}

static void draw_horse(DrawList *list, const Hud *hud)
{
    static const char *const SHOT_NAMES[CALLED_SHOT_COUNT] = {[SHOT_JUMP] = N_IN("a kind of shot", "Any"),
                                                              [SHOT_BANK] = N_("Bank"),
                                                              [SHOT_SWISH] = N_("Swish"),
                                                              [SHOT_BOUNCE] = N_("Bounce"),
                                                              [SHOT_FADEAWAY] = N_("Fadeaway"),
                                                              [SHOT_NO_METER] = N_("No meter")};
    const Frame *frame = hud->frame;
    const ShootoutFrame *view = shootout_frame(frame);
    draw_letters(list, hud);
    scoreboard_draw_middle(list, frame,
                           !view->matching   ? tr("SET")
                           : view->stake > 1 ? tr("MATCH ×2")
                                             : tr("MATCH"),
                           tr(SHOT_NAMES[view->called_shot]), view->matching);
    draw_meters(list, hud);
    for (int seat = 0; seat < frame->seat_count; seat++) {
        const Call *call = &frame->seats[seat].call;
        shootout_draw_call(list, hud, seat);
        if (call->kind != CALL_LETTER) continue;
        const Phrase detail = phrase_format(
            call->points == HORSE_LETTERS ? tr("%s is out") : tr("%s failed to match it"), hud->labels[seat].name);
        calls_draw_banner(list, shootout_spell(call->points), detail.text, theme_kit_colour(frame_kit(frame, seat)),
                          call->age, 1.4);
    }
}

const GameHud ARCADE_HUD = {SHOOTOUT_HUD, .draw = draw_timed, .draw_hint = draw_arcade_hint,
                            .actions = {.move = N_("Run"), .a = N_("Shoot"), .b = N_("Block"), .c = N_("Shove")}};
const GameHud CONTEST_HUD = {SHOOTOUT_HUD, .draw = draw_timed, .draw_hint = draw_contest_hint,
                             .actions = {.move = N_("Run"), .a = N_("Shoot")}};
const GameHud HORSE_HUD = {SHOOTOUT_HUD, .draw = draw_horse, .draw_hint = draw_horse_hint,
                           .actions = {.move = N_("Run"), .a = N_("Shoot"), .b = N_("Call a trick")}};
