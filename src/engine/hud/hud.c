#include "engine/hud/parts.h"

#include <assert.h>

void hud_draw_blank(DrawList *list, GameId game)
{
    if (game_hud(game)->draw_blank) game_hud(game)->draw_blank(list);
}

Stat stat_make(const char *name, const char *format, ...)
{
    Stat stat = {.name = name};
    va_list arguments;
    va_start(arguments, format);
    text_vformat(stat.value, sizeof stat.value, format, arguments);
    va_end(arguments);
    return stat;
}

Spot hud_spot(const DrawList *list, const Hud *hud, Vec3 point)
{
    const Vec3 seen = hud->project(hud->context, point);
    return (Spot){seen.x * list->width, seen.y * list->height, seen.z > 0};
}

void seat_labels_add(SeatLabels *labels, const char *key, const char *action)
{
    assert(labels->own_count < MAX_PROMPTS);
    text_format(labels->own[labels->own_count].key, MAX_LABEL, "%s", key);
    labels->own[labels->own_count++].action = action;
}

void hud_draw_basic(DrawList *list, const Hud *hud)
{
    const Frame *frame = hud->frame;
    for (int side = 0; side < frame_sides(frame); side++) {
        if (game_rules(frame->game)->has_teams)
            scoreboard_draw_team(list, hud, side, (Rect[2]){0});
        else
            scoreboard_draw_seat(list, hud, side, side == frame->turn);
    }
    if (frame->clock > 0)
        scoreboard_draw_clock(list, frame);
    else
        scoreboard_draw_middle(list, frame, tr("TIME"), theme_clock((int)frame->time).text, false);
    if (frame->phase != PHASE_OVER) calls_draw_countdown(list, frame);
}

int hud_list_points(const Frame *frame, int seat, Stat stats[MAX_STATS])
{
    stats[0] = stat_make(tr("Points"), "%d", frame->seats[seat].score);
    return 1;
}

/* Names a move as its wind-up begins, and tells a human of a full meter for a moment. */
static void draw_signature(DrawList *list, const Hud *hud, int seat)
{
    static const double PROMPT_SECONDS = 3;
    const Frame *frame = hud->frame;
    const SeatView *view = &frame->seats[seat];
    const Trait kind = frame_signature_kind(frame, seat);
    const char *label = tr(game_sport(frame->game)->signatures[kind].label);
    const Spot spot = hud_spot(list, hud, v3_add(seat_position(view), v3(0, view->bat.visible ? 1 : 2.3, 0)));
    const double age = view->signature.ticks * TICK_SECONDS;
    if (view->signature.stage >= SIGNATURE_WINDING_UP)
        calls_draw_popup(list, spot, label, 20, SIGNATURE_COLOUR(kind), age);
    if (view->signature.stage == SIGNATURE_READY && hud->labels[seat].human && frame->phase != PHASE_OVER)
        calls_draw_hint(list, hud, seat, spot, &(Prompt){hud->labels[seat].d, label}, 1,
                        ramp(age, PROMPT_SECONDS, PROMPT_SECONDS - 0.3));
}

/* Under the scoreboard's left end: the twist, and the time left unless the game shows a clock of its own. */
static void draw_conditions(DrawList *list, const Frame *frame)
{
    static const double SIZE = 14, HEIGHT = 30;
    const int left = (int)ceil(frame->time_limit - frame->time);
    const bool timed = frame->time_limit > 0 && (left <= 0 || frame->clock == 0);
    const Phrase texts[] = {phrase_format("%s", !timed     ? ""
                                                : left > 0 ? theme_clock(left).text
                                                           : tr("Next point wins")),
                            phrase_format("%s", frame->twist == TWIST_NONE ? "" : tr(TWIST_NAMES[frame->twist].label))};
    for (int i = 0; i < COUNT_OF(texts) && frame->phase != PHASE_OVER; i++) {
        if (!*texts[i].text) continue;
        const double size = i == 0 ? 1.4 * SIZE : SIZE, width = draw_text_width(list, texts[i].text, size) + 32;
        const Rect plate = placement_find(list, NULL, (Rect){16, 0, width, HEIGHT + size - SIZE});
        draw_plate(list, plate, i == 1 ? COLOUR_GOLD : left <= 10 ? COLOUR_BAD : COLOUR_WHITE);
        draw_text(list, plate.x + width / 2, plate.y + plate.height / 2,
                  (TextStyle){size, COLOUR_INK, ALIGN_CENTRE, .italic = true}, "%s", texts[i].text);
    }
}

/* Under the scoreboard's right end: the value so far, and what each star needs. */
static void draw_objective(DrawList *list, const Frame *frame)
{
    static const double VALUE_WIDTH = 70, PITCH = 46, HEIGHT = 54;
    if (frame->objective.measure == MEASURE_NONE) return;
    const double width = VALUE_WIDTH + MAX_STARS * PITCH;
    const Rect plate = placement_find(list, NULL, (Rect){list->width - width - 16, 0, width, HEIGHT});
    draw_plate(list, plate, colour_fade(COLOUR_INK, 0.88));
    draw_text(list, plate.x + VALUE_WIDTH / 2, plate.y + HEIGHT / 2,
              (TextStyle){26, COLOUR_WHITE, ALIGN_CENTRE, .italic = true, .max_width = VALUE_WIDTH - 14},
              frame->objective.measure == MEASURE_MARGIN ? "+%d" : "%d", frame->progress);
    for (int star = 0; star < MAX_STARS; star++) {
        const bool reached = frame->progress >= frame->objective.thresholds[star];
        const double x = plate.x + VALUE_WIDTH + (star + 0.4) * PITCH;
        const Colour colour = reached ? COLOUR_GOLD : COLOUR_MUTED;
        draw_text(list, x + 2, plate.y + 17, (TextStyle){17, colour, .align = ALIGN_CENTRE}, reached ? "★" : "☆");
        draw_text(list, x - 2, plate.y + 41, (TextStyle){11, colour, ALIGN_CENTRE, .max_width = PITCH}, "%d",
                  frame->objective.thresholds[star]);
    }
}

/* A badge over a player's head cannot be moved aside, so from `first` on it is hidden where it would cover text. */
static void hide_badges_over_text(DrawList *list, int first)
{
    static const double REACH = 12; /* the largest one's radius */
    for (Draw *badge = list->draws + first; badge < list->draws + list->count; badge++)
        for (const Draw *text = list->draws; text < list->draws + first && badge->kind == DRAW_BADGE; text++) {
            const Rect near = rect_centred(text->rect.x + text->rect.width / 2, text->rect.y,
                                           text->rect.width + 2 * REACH, text->rect.height + 2 * REACH);
            if (text->kind == DRAW_TEXT &&
                rect_holds(near, badge->rect.x + badge->rect.width / 2, badge->rect.y + badge->rect.height / 2))
                badge->left.a = badge->right.a = 0;
        }
}

void hud_draw(DrawList *list, const Hud *hud)
{
    const GameHud *layout = game_hud(hud->frame->game);
    assert(layout && layout->draw);
    layout->draw(list, hud);
    draw_conditions(list, hud->frame);
    draw_objective(list, hud->frame);
    if (hud->legend && hud->frame->phase != PHASE_OVER) legend_draw(list, hud);
    const int first_hint = list->count;
    for (int seat = 0; seat < hud->frame->seat_count && hud->frame->has_signatures; seat++)
        draw_signature(list, hud, seat);
    for (int seat = 0; seat < hud->frame->seat_count && layout->draw_hint; seat++)
        layout->draw_hint(list, hud, seat);
    hide_badges_over_text(list, first_hint);
}
