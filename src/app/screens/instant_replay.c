/* An instant replay or the reel, between two black bars, until it ends or any button is pressed. */
#include "app/screens/screens.h"

static const double BAR_HEIGHT = 58;

static bool intercept(Ui *ui, Page *page, Signal signal)
{
    (void)page;
    const bool steers = signal.kind <= SIGNAL_RIGHT;
    if (signal.is_button || signal.kind == SIGNAL_CLICK || (signal.key != KEY_NONE && !signal.repeated && !steers))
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
    const double y = list->height - BAR_HEIGHT / 2;
    draw_box(list, (Rect){0, 0, list->width, BAR_HEIGHT}, 0, COLOUR_INK);
    draw_box(list, (Rect){0, list->height - BAR_HEIGHT, list->width, BAR_HEIGHT}, 0, COLOUR_INK);
    draw_plate(list, (Rect){PAGE_LEFT, BAR_HEIGHT / 2 - 13, 8, 26}, menu->accent);
    draw_text(list, PAGE_LEFT + 22, BAR_HEIGHT / 2, (TextStyle){20, COLOUR_WHITE, .italic = true}, "%s", title.text);
    draw_badge(list, (Badge)star->look.badge, PAGE_LEFT + 6, y, 7, 0, theme_kit_colour(star->look.kit));
    draw_text(list, PAGE_LEFT + 22, y, (TextStyle){16, theme_kit_colour(star->look.kit), .italic = true}, "%s",
              star->name);
    draw_text(list, list->width - PAGE_LEFT, y, (TextStyle){12, COLOUR_MUTED, .align = ALIGN_RIGHT},
              tr("Any button skips"));
}

const Screen INSTANT_REPLAY_SCREEN = {
    .guard_seconds = 0.25, .takes_every_key = true, .draw = draw, .intercept = intercept};
