/* An instant replay or the reel, between two black bars, until it ends or any button is pressed. */
#include "app/screens/screens.h"

static const double BAR_HEIGHT = 58;

static bool intercept(Ui *ui, Page *page, Signal signal)
{
    (void)page;
    const bool steers = signal.kind <= SIGNAL_RIGHT;
    if (signal.is_button || signal.kind == SIGNAL_CLICK || signal.kind == SIGNAL_ESCAPE ||
        (signal.key != KEY_NONE && !signal.repeated && !steers))
        ui_pop(ui);
    return true;
}

static void draw(const Ui *ui, const Page *page, DrawList *list, const Menu *menu)
{
    (void)page;
    const InstantReplay *replay = &ui->flow->live.instant_replay;
    const Phrase title = replay->clip_count > 1
                             ? phrase_format(tr("BEST MOMENTS: %d OF %d"), replay->playing + 1, replay->clip_count)
                             : phrase_format("%s", tr("INSTANT REPLAY"));
    SeatLabels labels[MAX_SEATS];
    live_match_list_labels(&ui->flow->live, labels);
    const SeatLabels *star = &labels[replay->clips[replay->playing].moment.seat];
    const double height = list->compact ? page_body(list).y : BAR_HEIGHT, y = list->height - height / 2;
    const double x = max(PAGE_LEFT, list->tap_size + 3 * PAGE_GAP), side = list->compact ? PAGE_MARGIN : PAGE_LEFT;
    draw_box(list, (Rect){0, 0, list->width, height}, 0, COLOUR_INK);
    draw_box(list, (Rect){0, list->height - height, list->width, height}, 0, COLOUR_INK);
    draw_plate(list, (Rect){x, height / 2 - 13, 8, 26}, menu->accent);
    draw_text(list, x + 22, height / 2,
              (TextStyle){20, COLOUR_WHITE, .italic = true, .max_width = list->width - x - 40}, "%s", title.text);
    TextStyle style = {16, theme_kit_colour(star->look.kit), .italic = true, .max_width = list->width / 2 - side - 22};
    draw_badge(list, (Badge)star->look.badge, side + 6, y, 7, 0, style.colour);
    draw_text(list, side + 22, y, style, "%s", star->name);
    style = (TextStyle){12, COLOUR_MUTED, ALIGN_RIGHT, .max_width = style.max_width, .wraps = true};
    draw_text(list, list->width - side, y, style, "%s",
              devices_on_touch(ui->devices) ? tr("Tap to skip") : tr("Any button skips"));
}

const Screen INSTANT_REPLAY_SCREEN = {
    .guard_seconds = 0.25, .takes_every_key = true, .draw = draw, .intercept = intercept};
