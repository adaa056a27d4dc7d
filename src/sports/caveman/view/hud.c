#include "sports/shootout/view/hud.h"
#include "sports/caveman/view/view.h"

#include <stdio.h>

static const double TOP = 14, HEIGHT = 54, TEAM_WIDTH = 372, SCORE_WIDTH = 76, MIDDLE_WIDTH = 116, GAP = 6;
static const double OVER_HEAD = 2.65; /* m */
static const char *const WEAPON_NAMES[WEAPON_COUNT] = {"Fists", "Claws", "Club", "Boulder", "Slingshot"};

static void draw_member(DrawList *list, const Hud *hud, int seat, Rect line)
{
    const SeatView *view = &hud->frame->seats[seat];
    const CavemanSeat *caveman = &caveman_frame(hud->frame)->cavemen[seat];
    const Rect bar = {line.x + line.width - 62, line.y - 4, 62, 8};
    draw_badge(list, (Badge)view->look.badge, line.x + 6, line.y, 5.5, 0, theme_kit_colour(view->look.kit));
    draw_text(list, line.x + 18, line.y,
              (TextStyle){12, view->human ? COLOUR_WHITE : COLOUR_MUTED, .italic = true, .max_width = 96}, "%s",
              hud->labels[seat].name);
    draw_text(list, bar.x - 6, line.y,
              (TextStyle){8, caveman->weapon > WEAPON_CLAWS ? COLOUR_GOLD : COLOUR_MUTED, .align = ALIGN_RIGHT}, "%s",
              WEAPON_NAMES[caveman->weapon]);
    draw_box(list, bar, 4, colour_fade(COLOUR_WHITE, 0.15));
    draw_box(list, (Rect){bar.x, bar.y, bar.width * caveman->turbo, bar.height}, 4,
             view->on_fire ? COLOUR_FIRE : COLOUR_GOLD);
}

static void draw_team(DrawList *list, const Hud *hud, int team)
{
    const double x = list->width / 2 + (team == 0 ? -MIDDLE_WIDTH / 2 - GAP - TEAM_WIDTH : MIDDLE_WIDTH / 2 + GAP);
    const Rect score = {team == 0 ? x + TEAM_WIDTH - SCORE_WIDTH : x, TOP, SCORE_WIDTH, HEIGHT};
    const int first = 2 * team;
    draw_plate(list, (Rect){x, TOP, TEAM_WIDTH, HEIGHT}, colour_fade(HEX(0x1c2340), 0.94));
    draw_plate(list, score, theme_kit_colour(team));
    draw_text(list, score.x + SCORE_WIDTH / 2, TOP + HEIGHT / 2,
              (TextStyle){28, COLOUR_INK, ALIGN_CENTRE, .italic = true, .max_width = SCORE_WIDTH - 12}, "%d",
              hud->frame->seats[first].score);
    for (int member = 0; member < 2; member++)
        draw_member(list, hud, first + member,
                    (Rect){x + 16 - 4 * member + (team == 0 ? 0 : SCORE_WIDTH), TOP + 16 + 22 * member,
                           TEAM_WIDTH - SCORE_WIDTH - 28, 0});
}

static const char *quarter_name(int quarter)
{
    static const char *const NAMES[QUARTERS + 1] = {"QUARTER 1", "QUARTER 2", "QUARTER 3", "QUARTER 4", "OVERTIME"};
    return NAMES[clamp_int(quarter - 1, 0, QUARTERS)];
}

static void draw_clocks(DrawList *list, const Frame *frame)
{
    const int seconds = (int)ceil(frame->clock);
    const double shot_clock = caveman_frame(frame)->shot_clock;
    scoreboard_draw_middle(list, TEAMS, quarter_name(caveman_frame(frame)->quarter), theme_clock(seconds).text,
                           seconds <= 5 ? HEX(0xd8281f) : COLOUR_INK);
    char text[16];
    snprintf(text, sizeof text, "%d", (int)ceil(shot_clock));
    if (frame->phase == PHASE_PLAY && shot_clock < min(frame->clock, 10))
        scoreboard_draw_notice(list, text, shot_clock < 4 ? COLOUR_BAD : COLOUR_GOLD);
}

static void draw_call(DrawList *list, const Hud *hud, int seat)
{
    static const char *const DUNKS[DUNK_COUNT] = {"Jam!", "Stone crusher!", "Windmill!", "Tornado!", "Meteor!"};
    static const char *const BLOWS[WEAPON_COUNT] = {"Pow!", "Slash!", "Bonk!", "Splat!", "Thwack!"};
    const SeatView *view = &hud->frame->seats[seat];
    const Call *call = &view->call;
    const Colour colour = theme_kit_colour(view->look.kit);
    Spot spot = hud_spot(list, hud, v3_at_height(call->position, min(max(call->position.y + 1, OVER_HEAD + 0.5), 4.4)));
    char text[MAX_LABEL];
    switch (call->kind) {
    case CALL_SWISH:
    case CALL_BASKET:
        snprintf(text, sizeof text, "%s+%d",
                 view->streak == 3   ? "On fire! "
                 : view->streak == 2 ? "Heating up "
                                     : "",
                 call->points);
        calls_draw_popup(list, spot, text, 19, colour, call->age);
        break;
    case CALL_DUNK:
        calls_draw_popup(list, spot, view->streak == 3 ? "On fire!" : DUNKS[call->points], 22, colour, call->age);
        break;
    case CALL_ALLEY_OOP: calls_draw_popup(list, spot, "Alley-oop!", 22, colour, call->age); break;
    case CALL_STEAL: calls_draw_popup(list, spot, "Steal", 15, colour, call->age); break;
    case CALL_BLOCK: calls_draw_popup(list, spot, "Blocked!", 19, colour, call->age); break;
    case CALL_GOALTEND: calls_draw_banner(list, "GOALTENDING", "The basket counts", COLOUR_GOLD, call->age, 1.2); break;
    case CALL_SHOT_CLOCK:
        calls_draw_banner(list, "SHOT CLOCK", "The other team's ball", COLOUR_GOLD, call->age, 1.2);
        break;
    case CALL_KNOCKED_DOWN: calls_draw_popup(list, spot, BLOWS[call->points], 15, COLOUR_GOLD, 1.5 * call->age); break;
    case CALL_ARMED:
        if (view->human) calls_draw_popup(list, spot, WEAPON_NAMES[call->points], 13, COLOUR_GOLD, call->age);
        break;
    case CALL_NONE: break;
    default:
        snprintf(text, sizeof text, "%s  %.0f%%",
                 call->kind == CALL_PERFECT ? "Perfect"
                 : call->kind == CALL_EARLY ? "Early"
                                            : "Late",
                 100 * caveman_frame(hud->frame)->chance);
        if (view->human)
            calls_draw_popup(list, spot, text, 13, call->kind == CALL_PERFECT ? COLOUR_GOOD : COLOUR_GOLD, call->age);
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
    if (frame->phase > PHASE_PLAY || !spot.visible || (!view->human && !outside)) return;

    const int holder = caveman_frame(frame)->holder;
    const bool learning = view->human && view->tried == 0 && frame->time < 25;
    if (view->human && frame->phase == PHASE_COUNTDOWN && any_caveman(frame)->quarter == 1 && seat % 2 == 0) {
        calls_draw_hint(list, hud, seat, spot, &(Prompt){labels->a, "Jump"}, 1, 1);
    } else if (learning && holder != NO_SEAT && team_of(holder) == team_of(seat)) {
        calls_draw_hint(list, hud, seat, spot,
                        (const Prompt[]){{labels->a, team_of(seat) == 0 ? "Shoot or dunk →" : "← Shoot or dunk"},
                                         {labels->b, holder == seat ? "Pass" : "Call for it"}},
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
        if (frame->seats[seat].human) shootout_draw_meter(list, hud, seat);
    for (int seat = 0; seat < MAX_SEATS; seat++)
        draw_call(list, hud, seat);
    for (int team = 0; team < TEAMS; team++)
        draw_team(list, hud, team);
    draw_clocks(list, frame);

    char detail[MAX_LABEL] = "";
    if (view->rung > 0)
        snprintf(detail, sizeof detail, "Tribe %d of %d: the %s", view->rung, RUNGS, tribe_on_rung(view->rung)->name);
    if (frame->phase == PHASE_COUNTDOWN)
        calls_draw_banner(list, quarter_name(view->quarter), detail, COLOUR_WHITE, frame->phase_seconds, 1.5);
    snprintf(detail, sizeof detail, "%d – %d", frame->seats[0].score, frame->seats[2].score);
    if (frame->phase >= PHASE_BREAK)
        calls_draw_banner(list, detail,
                          frame->phase == PHASE_OVER      ? "Full time"
                          : view->quarter == QUARTERS / 2 ? "Half time"
                                                          : "",
                          COLOUR_GOLD, frame->phase_seconds, 2.2);
}

static int list_controls(const SeatLabels *labels, const char *steering, Prompt prompts[MAX_PROMPTS])
{
    prompts[0] = (Prompt){steering, "Run"};
    prompts[1] = (Prompt){labels->a, "Shoot, block"};
    prompts[2] = (Prompt){labels->b, "Pass, steal"};
    prompts[3] = (Prompt){labels->c, "Attack"};
    prompts[4] = (Prompt){labels->d, "Turbo"};
    return 5;
}

static int list_figures(const Frame *frame, int seat, Figure figures[MAX_FIGURES])
{
    const BoxScore *box = &caveman_frame(frame)->cavemen[seat].box;
    figures[0] = figure_make("Points", "%d", box->points);
    figures[1] = figure_make("Shots", "%d/%d", box->made, box->tried);
    figures[2] = figure_make("Dunks, threes", "%d, %d", box->dunks, box->threes);
    figures[3] = figure_make("Rebounds", "%d", box->rebounds);
    figures[4] = figure_make("Assists", "%d", box->assists);
    figures[5] = figure_make("Steals", "%d", box->steals);
    figures[6] = figure_make("Blocks", "%d", box->blocks);
    figures[7] = figure_make("Knock-downs", "%d", box->knock_downs);
    return 8;
}

const GameHud CAVEMAN_HUD = {draw, list_controls, list_figures, draw_pointer};
