/* The HUD of both caveman games. */
#include "sports/basketball/view/hud.h"
#include "sports/caveman/view/view.h"

#define OVER_HEAD 2.65 /* m */

static const struct {
    const char *name, *blow;
} WEAPONS[WEAPON_COUNT] = {
    [WEAPON_FISTS] = {.name = N_("Fists"), .blow = N_("Pow!")},
    [WEAPON_CLAWS] = {.name = N_("Claws"), .blow = N_("Slash!")},
    [WEAPON_CLUB] = {.name = N_("Club"), .blow = N_("Bonk!")},
    [WEAPON_BOULDER] = {.name = N_("Boulder"), .blow = N_("Splat!")},
    [WEAPON_SLING] = {.name = N_("Slingshot"), .blow = N_("Thwack!")},
};

static const char *const DUNKS[DUNK_COUNT] = {
    [DUNK_JAM] = N_("Jam!"),      [DUNK_TWO_HANDS] = N_("Stone crusher!"), [DUNK_WINDMILL] = N_("Windmill!"),
    [DUNK_SPIN] = N_("Tornado!"), [DUNK_SOMERSAULT] = N_("Meteor!"),
};

/* Each member's weapon and turbo are beside their name. */
static void draw_team(DrawList *list, const Hud *hud, int team)
{
    Rect rooms[2];
    scoreboard_draw_team(list, hud, team, rooms);
    for (int member = 0; member < 2; member++) {
        const int seat = 2 * team + member;
        const CavemanSeat *caveman = &caveman_frame(hud->frame)->cavemen[seat];
        if (!hud->frame->seats[seat].player.visible) continue;
        const Rect room = rooms[member], bar = {room.x + room.width - 62, room.y + 3, 62, 8};
        draw_text(list, bar.x - 6, room.y + room.height / 2,
                  (TextStyle){8, caveman->weapon > WEAPON_CLAWS ? COLOUR_GOLD : COLOUR_MUTED, ALIGN_RIGHT,
                              .max_width = bar.x - 6 - room.x},
                  "%s", tr(WEAPONS[caveman->weapon].name));
        draw_box(list, bar, 4, colour_fade(COLOUR_WHITE, 0.15));
        draw_box(list, (Rect){bar.x, bar.y, bar.width * caveman->turbo, bar.height}, 4,
                 hud->frame->seats[seat].on_fire ? COLOUR_FIRE : COLOUR_GOLD);
    }
}

/* A match with a time limit has only one. */
static Phrase period_name(const Frame *frame)
{
    const int quarter = caveman_frame(frame)->quarter;
    if (frame->target > 0) return phrase_format(tr("FIRST TO %d"), frame->target);
    if (frame->time_limit > 0)
        return phrase_format("%s", frame->phase == PHASE_COUNTDOWN ? tr("GET READY") : tr("TIME"));
    return quarter > QUARTERS ? phrase_format("%s", tr("OVERTIME"))
                              : phrase_format(tr("QUARTER %d"), max_int(quarter, 1));
}

static void draw_clocks(DrawList *list, const Frame *frame)
{
    const int seconds = (int)ceil(frame->clock);
    const double shot_clock = caveman_frame(frame)->shot_clock;
    scoreboard_draw_middle(list, frame, period_name(frame).text, theme_clock(seconds).text, seconds <= 5);
    if (frame->phase == PHASE_PLAY && shot_clock < min(frame->clock, 10))
        scoreboard_draw_notice(list, phrase_format("%d", (int)ceil(shot_clock)).text,
                               shot_clock < 4 ? COLOUR_BAD : COLOUR_GOLD);
}

static void draw_call(DrawList *list, const Hud *hud, int seat)
{
    const SeatView *view = &hud->frame->seats[seat];
    const Call *call = &view->call;
    const Colour colour = theme_kit_colour(view->look.kit);
    const Spot spot =
        hud_spot(list, hud, v3_at_height(call->position, min(max(call->position.y + 1, OVER_HEAD + 0.5), 4.4)));
    Phrase text;
    switch (call->kind) {
    case CALL_SWISH:
    case CALL_BASKET:
        text = phrase_format(view->streak == 3   ? tr("On fire! +%d")
                             : view->streak == 2 ? tr("Heating up +%d")
                                                 : "+%d",
                             call->points);
        calls_draw_popup(list, spot, text.text, 19, colour, call->age);
        break;
    case CALL_DUNK:
        calls_draw_popup(list, spot, view->streak == 3 ? tr("On fire!") : tr(DUNKS[call->points]), 22, colour,
                         call->age);
        break;
    case CALL_ALLEY_OOP: calls_draw_popup(list, spot, tr("Alley-oop!"), 22, colour, call->age); break;
    case CALL_BOARD_BROKEN:
        calls_draw_banner(list, tr("BOARD BREAKER"),
                          view->on_fire       ? tr("On fire!")
                          : view->streak == 2 ? tr("Heating up")
                                              : "",
                          colour, call->age, 1.3);
        break;
    case CALL_DUNK_STOPPED: calls_draw_popup(list, spot, tr("Lane shut!"), 15, colour, call->age); break;
    case CALL_STEAL: calls_draw_popup(list, spot, tr("Steal"), 15, colour, call->age); break;
    case CALL_BLOCK: calls_draw_popup(list, spot, tr("Blocked!"), 19, colour, call->age); break;
    case CALL_GOALTEND:
        calls_draw_banner(list, tr("GOALTENDING"), tr("The basket counts"), COLOUR_GOLD, call->age, 1.2);
        break;
    case CALL_SHOT_CLOCK:
        calls_draw_banner(list, tr("SHOT CLOCK"), tr("The other team's ball"), COLOUR_GOLD, call->age, 1.2);
        break;
    case CALL_KNOCKED_DOWN:
        calls_draw_popup(list, spot, tr(WEAPONS[call->points].blow), 15, COLOUR_GOLD, 1.5 * call->age);
        break;
    case CALL_ARMED:
        if (view->human) calls_draw_popup(list, spot, tr(WEAPONS[call->points].name), 13, COLOUR_GOLD, call->age);
        break;
    case CALL_NONE: break;
    default:
        text = phrase_format(call->kind == CALL_PERFECT ? tr("Perfect  %.0f%%")
                             : call->kind == CALL_EARLY ? tr("Early  %.0f%%")
                                                        : tr("Late  %.0f%%"),
                             100 * caveman_frame(hud->frame)->chance);
        if (view->human)
            calls_draw_popup(list, spot, text.text, 13, call->kind == CALL_PERFECT ? COLOUR_GOOD : COLOUR_GOLD,
                             call->age);
        break;
    }
}

/* A human's badge floats over their head, and waits at the edge of the picture if they are out of it. */
static void draw_pointer(DrawList *list, const Hud *hud, int seat)
{
    const Frame *frame = hud->frame;
    const SeatView *view = &frame->seats[seat];
    const SeatLabels *labels = &hud->labels[seat];
    Spot spot = hud_spot(list, hud, v3_add(view->player.position, v3(0, OVER_HEAD, 0)));
    const bool outside = spot.x < 0 || spot.x > list->width;
    spot.x = clamp(spot.x, 20, list->width - 20);
    if (frame->phase > PHASE_PLAY || !spot.visible || !view->player.visible ||
        (outside ? frame->phase != PHASE_PLAY : !view->human))
        return;

    const int holder = caveman_frame(frame)->holder;
    const bool is_taught = view->human && frame->challenge == CHALLENGE_NONE; /* a challenge has a hint of its own */
    const bool learning = is_taught && view->tried == 0 && frame->time < 25;
    if (is_taught && frame->phase == PHASE_COUNTDOWN && caveman_frame(frame)->quarter == 1 && seat % 2 == 0) {
        calls_draw_hint(list, hud, seat, spot, &(Prompt){labels->a, tr("Jump")}, 1, 1);
    } else if (learning && holder != NO_SEAT && team_of(holder) == team_of(seat)) {
        calls_draw_hint(
            list, hud, seat, spot,
            (const Prompt[]){{labels->a, team_of(seat) == 0 ? tr("Shoot or dunk →") : tr("← Shoot or dunk")},
                             {labels->b, holder == seat ? tr("Pass") : tr("Call for it")}},
            2, 0.9);
    } else {
        draw_badge(list, (Badge)view->look.badge, spot.x, spot.y, 11, 0, view->human ? COLOUR_WHITE : COLOUR_INK);
        draw_badge(list, (Badge)view->look.badge, spot.x, spot.y, 8, 0, theme_kit_colour(view->look.kit));
    }
}

static void draw(DrawList *list, const Hud *hud)
{
    const Frame *frame = hud->frame;
    const CavemanFrame *view = caveman_frame(frame);
    for (int seat = 0; seat < MAX_SEATS && frame->phase <= PHASE_PLAY; seat++)
        if (frame->seats[seat].human) calls_draw_meter(list, hud, seat);
    for (int seat = 0; seat < MAX_SEATS; seat++)
        draw_call(list, hud, seat);
    for (int team = 0; team < TEAMS; team++)
        if (team == 0 || frame->seats[2].player.visible) draw_team(list, hud, team);
    draw_clocks(list, frame);

    if (frame->phase == PHASE_COUNTDOWN && frame->objective.measure == MEASURE_NONE) {
        const Phrase tribe = view->rung > 0 ? phrase_format(tr("Tribe %d of %d: the %s"), view->rung, RUNGS,
                                                            tr(tribe_on_rung(view->rung)->name))
                                            : (Phrase){""};
        calls_draw_banner(list, period_name(frame).text, tribe.text, COLOUR_WHITE, frame->phase_seconds, 1.5);
    }
    if (frame->phase >= PHASE_BREAK && frame->objective.measure != MEASURE_COUNT) {
        const char *interval = frame->phase == PHASE_OVER      ? tr("Full time")
                               : view->quarter == QUARTERS / 2 ? tr("Half time")
                                                               : "";
        calls_draw_banner(list, phrase_format("%d – %d", frame->seats[0].score, frame->seats[2].score).text, interval,
                          COLOUR_GOLD, frame->phase_seconds, 2.2);
    }
}

static int list_stats(const Frame *frame, int seat, Stat stats[MAX_STATS])
{
    const BoxScore *box = &caveman_frame(frame)->cavemen[seat].box;
    stats[0] = stat_make(tr("Points"), "%d", box->points);
    stats[1] = stat_make(tr("Shots"), "%d/%d", box->made, box->tried);
    stats[2] = stat_make(tr("Dunks, threes"), "%d, %d", box->dunks, box->threes);
    stats[3] = stat_make(tr("Rebounds"), "%d", box->rebounds);
    stats[4] = stat_make(tr("Assists"), "%d", box->assists);
    stats[5] = stat_make(tr("Steals"), "%d", box->steals);
    stats[6] = stat_make(tr("Blocks"), "%d", box->blocks);
    stats[7] = stat_make(tr("Knock-downs"), "%d", box->knock_downs);
    return 8;
}

static void relabel(const Frame *frame, int seat, ActionLabels *actions)
{
    const int holder = caveman_frame(frame)->holder;
    const bool attacks = holder != NO_SEAT && team_of(holder) == team_of(seat);
    actions->a = attacks ? N_("Shoot") : holder == NO_SEAT ? N_("Jump") : N_("Block");
    actions->b = !attacks ? N_("Steal") : holder == seat ? N_("Pass") : N_("Call for it");
}

const GameHud CAVEMAN_HUD = {
    .draw = draw,
    .list_stats = list_stats,
    .actions =
        {.move = N_("Run"), .a = N_("Shoot, block"), .b = N_("Pass, steal"), .c = N_("Attack"), .d = N_("Turbo")},
    .body = {.above = OVER_HEAD, .radius = 0.45},
    .relabel = relabel,
    .draw_hint = draw_pointer,
    .describe_highlights = basketball_describe_highlights,
};
