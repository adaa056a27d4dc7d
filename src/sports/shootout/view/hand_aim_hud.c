/* The HUDs of shootout `classic` and `practice`. */
#include "sports/shootout/view/hud.h"
#include "sports/shootout/view/panel.h"
#include "sports/shootout/view/view.h"

static void draw_classic(DrawList *list, const Hud *hud)
{
    const Frame *frame = hud->frame;
    const int credits = shootout_frame(frame)->credits[frame->turn];
    shootout_draw_seats(list, hud);
    scoreboard_draw_middle(list, frame, tr("CREDITS"), phrase_format("%d", credits).text, credits <= 2);
    if (!frame->ranked) scoreboard_draw_notice(list, tr("NO RECORD THIS GAME"), COLOUR_MUTED);
    bool on_touch = false;
    for (int seat = 0; seat < frame->seat_count; seat++)
        on_touch |= hud->labels[seat].on_touch;
    if (!on_touch) panel_draw_blank(list);
    if (on_touch || draw_list_is_upright(list))
        panel_draw_readings(list, frame);
    else
        panel_draw(list, frame, hud->pointer_x, hud->pointer_y);
    if (frame->phase == PHASE_OVER)
        calls_draw_banner(list, tr("GAME OVER"), "", COLOUR_GOLD, frame->phase_seconds, 1.4);
}

static void draw_power(DrawList *list, const ShootoutFrame *view)
{
    const double share = view->power_share;
    const double top = draw_list_is_upright(list) ? 190 : 48;
    const Rect bar = list->compact ? (Rect){draw_list_is_upright(list) ? 36 : 108, top, 26, 170}
                                   : (Rect){36, list->height / 2 - 170, 26, 300};
    const Colour colour = share < 0.5 ? colour_mix(COLOUR_GOOD, COLOUR_GOLD, 2 * share)
                                      : colour_mix(COLOUR_GOLD, COLOUR_BAD, 2 * share - 1);
    draw_box(list, (Rect){bar.x - 22, bar.y - 32, bar.width + 44, bar.height + 70}, 12, colour_fade(COLOUR_INK, 0.8));
    draw_box(list, bar, 6, HEX(0x2c3556));
    draw_box(list, (Rect){bar.x, bar.y + bar.height * (1 - share), bar.width, bar.height * share}, 6, colour);
    draw_text(list, bar.x + bar.width / 2, bar.y - 15,
              (TextStyle){9, COLOUR_MUTED, ALIGN_CENTRE, .max_width = bar.width + 44}, "%s", tr("POWER"));
    draw_text(list, bar.x + bar.width / 2, bar.y + bar.height + 19, (TextStyle){13, colour, .align = ALIGN_CENTRE},
              "%.2f", view->power);
}

/* The court from above, with a dot for each make and a hollow diamond for each miss. */
static void draw_chart(DrawList *list, Rect court, const Frame *frame)
{
    const ShootoutFrame *view = shootout_frame(frame);
    const double scale = court.width / (2 * BASKETBALL_HALF_X), x = court.x + court.width / 2,
                 y = court.y + court.height / 2;
    const Colour line = colour_fade(COLOUR_MUTED, 0.6);
    draw_outline(list, court, 2, 1, line);
    draw_box(list, rect_centred(x, y, 1, court.height), 0, line);
    draw_badge(list, BADGE_CIRCLE, x, y, 1.8 * scale, 1, line);
    for (int end = -1; end <= 1; end += 2) {
        draw_outline(list, rect_centred(x + end * 11.1 * scale, y, 5.8 * scale, 4.9 * scale), 0, 1, line);
        draw_badge(list, BADGE_CIRCLE, x + end * RIM_X * scale, y, 3, 1, COLOUR_FIRE);
    }
    for (const ChartedShot *shot = view->chart; shot < view->chart + view->charted; shot++)
        draw_badge(list, shot->made ? BADGE_CIRCLE : BADGE_DIAMOND, x + shot->x * scale, y + shot->z * scale, 3.2,
                   shot->made ? 0 : 1.3, shot->made ? COLOUR_GOOD : COLOUR_BAD);
    draw_badge(list, BADGE_CIRCLE, x + frame->balls[0].position.x * scale, y + frame->balls[0].position.z * scale, 2.2,
               0, COLOUR_WHITE);
}

static void draw_readings(DrawList *list, const Frame *frame)
{
    static const double WIDTH = 224, ROW = 22;
    const ShootoutFrame *view = shootout_frame(frame);
    const double entry = atan2(-view->entry.y, v3_length(v3_flat(view->entry))) / DEGREES;
    const Stat stats[] = {
        stat_make(tr("Aim"), "%s", view->along_camera ? tr("Camera") : tr("Nearest hoop")),
        stat_make(tr("Backspin"), tr("%.1f Hz"), view->backspin),
        view->release_speed > 0 ? stat_make(tr("Release speed"), tr("%.2f m/s"), view->release_speed)
                                : stat_make(tr("Release speed"), "–"),
        view->entry.y < 0 ? stat_make(tr("Entry angle"), "%.1f°", entry) : stat_make(tr("Entry angle"), "–"),
    };
    const double top = draw_list_is_upright(list) ? 168
                       : list->compact            ? 16
                                                  : 26; /* over the stands, where the ball never rests */
    const Rect court = {list->width - WIDTH - 28, top + COUNT_OF(stats) * ROW + 8, WIDTH,
                        WIDTH * BASKETBALL_HALF_Z / BASKETBALL_HALF_X};
    draw_box(list, (Rect){court.x - 14, top - 10, WIDTH + 28, court.y + court.height - top + 24}, 12,
             colour_fade(COLOUR_INK, 0.8));
    for (int i = 0; i < COUNT_OF(stats); i++) {
        const double y = top + (i + 0.5) * ROW;
        const double taken = draw_text(list, court.x + WIDTH, y, (TextStyle){11, COLOUR_WHITE, .align = ALIGN_RIGHT},
                                       "%s", stats[i].value);
        draw_text(list, court.x, y, (TextStyle){10, COLOUR_MUTED, .max_width = WIDTH - taken - 4}, "%s", stats[i].name);
    }
    draw_chart(list, court, frame);
}

static void draw_practice(DrawList *list, const Hud *hud)
{
    shootout_draw_seats(list, hud);
    scoreboard_draw_middle(list, hud->frame, tr("IN A ROW"), phrase_format("%d", hud->frame->seats[0].streak).text,
                           false);
    draw_power(list, shootout_frame(hud->frame));
    draw_readings(list, hud->frame);
}

const GameHud CLASSIC_HUD = {
    SHOOTOUT_HUD,
    .draw = draw_classic,
    .hot_seat = true,
    .legend_right = 0.36,
    .legend_bottom = CLASSIC_VIEW_HEIGHT,
    .draw_blank = panel_draw_blank,
};

const GameHud PRACTICE_HUD = {SHOOTOUT_HUD, .draw = draw_practice};
