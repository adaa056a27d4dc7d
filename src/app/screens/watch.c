/* A replay, with its time line along the bottom. */
#include "app/play/replay_player.h"
#include "app/screens/files.h"

#include <string.h>

static const int LEAP = TICKS(5), NUDGE = TICKS(0.1); /* a seek while it plays, and while it is paused */

enum { BUTTON_COUNT = 7 };

typedef struct {
    ReplayPlayer player;
    bool is_the_command;
} WatchPage;

static ReplayPlayer *player_of(const Page *page)
{
    return &((WatchPage *)page->state)->player;
}

static Viewer *viewer_of(const Page *page)
{
    return &player_of(page)->viewer;
}

void open_replay(Ui *ui, Replay *replay, bool is_the_command)
{
    WatchPage *state = ui_push(ui, &WATCH_SCREEN)->state;
    state->is_the_command = is_the_command;
    replay_player_open(&state->player, replay, is_the_command ? ui->flow->log : NULL);
}

static void close_replay(Page *page)
{
    replay_player_close(player_of(page));
}

static void give_up(Ui *ui, const WatchPage *state, const Error *error)
{
    if (state->is_the_command) flow_fail(ui->flow, error);
    show_error(ui, error);
    ui_pop(ui);
}

static void advance(Ui *ui, Page *page, double seconds)
{
    WatchPage *state = page->state;
    const Options *options = ui->flow->options;
    const Replay *replay = state->player.replay;
    const int last_tick = state->is_the_command ? options->last_tick : NO_LAST_TICK;
    Error error;
    if (!replay_player_advance(&state->player, seconds, last_tick, ui->audio, &error))
        give_up(ui, state, &error);
    else if (replay->tick >= min_int(replay->length, last_tick) && (options->headless || last_tick != NO_LAST_TICK))
        ui->flow->running = false;
}

/* Returns how many. A finger has the back button to leave by. */
static int list_buttons(const Ui *ui, const ReplayPlayer *player, PageButton buttons[BUTTON_COUNT])
{
    const bool at_end = player->replay->tick == player->replay->length;
    const PageButton all[BUTTON_COUNT] = {
        {SIGNAL_ACCEPT, .label = !player->viewer.paused ? tr("Pause")
                                 : at_end               ? tr("Again")
                                                        : tr_in("a replay", "Play")},
        {SIGNAL_LEFT, tr("Rewind"), .key = "←"},
        {SIGNAL_RIGHT, tr("Skip"), .key = "→"},
        {SIGNAL_DOWN, tr("Slower"), .key = "↓"},
        {SIGNAL_UP, tr("Faster"), .key = "↑"},
        {SIGNAL_CAMERA, .label = tr("Camera")},
        {SIGNAL_BACK, .label = tr("Leave")},
    };
    memcpy(buttons, all, sizeof all);
    return BUTTON_COUNT - page_has_buttons(ui);
}

/* The part of the page that takes a click on it, above the buttons. */
static Rect time_line(const Ui *ui, const ReplayPlayer *player)
{
    PageButton buttons[BUTTON_COUNT];
    const DrawList *list = ui->canvas;
    const double top = page_bar_top(ui, buttons, list_buttons(ui, player, buttons));
    const double side = (list->compact ? PAGE_MARGIN : PAGE_LEFT) + 70, height = max(list->tap_size, 36);
    return (Rect){side, top - height, list->width - 2 * side, height};
}

static bool shows_bar(const Ui *ui)
{
    return !ui->hides_legend || devices_show_pointer(ui->devices) || devices_on_touch(ui->devices);
}

static bool intercept(Ui *ui, Page *page, Signal signal)
{
    ReplayPlayer *player = player_of(page);
    const Replay *replay = player->replay;
    const Nav nav = ui_nav(ui, signal);
    const Rect line = time_line(ui, player);
    const bool scrubs =
        nav.y >= line.y && nav.y < line.y + line.height && (nav.kind == NAV_CLICK || nav.kind == NAV_DRAG);
    int goal = replay->tick;
    if (!scrubs && ui_work_camera(ui, signal)) return true;
    if (nav.kind == NAV_BACK) {
        ui_pop(ui);
        return true;
    }
    if (scrubs) {
        goal = (int)(ramp(nav.x, line.x, line.x + line.width) * replay->length);
    } else if (nav.kind == NAV_ACCEPT || nav.kind == NAV_CLICK) {
        player->viewer.paused = !player->viewer.paused;
        if (replay->tick == replay->length) goal = 0;
    } else if (nav.kind == NAV_LEFT || nav.kind == NAV_RIGHT) {
        const bool at_end = replay->tick == replay->length;
        goal += (nav.kind == NAV_LEFT ? -1 : 1) * (player->viewer.paused && !at_end ? NUDGE : LEAP);
        player->viewer.paused &= !at_end;
    } else if (nav.kind == NAV_UP || nav.kind == NAV_DOWN) {
        replay_player_change_speed(player, nav.kind == NAV_UP ? 1 : -1);
    }
    Error error;
    if (goal != replay->tick && !replay_player_seek(player, goal, &error)) give_up(ui, page->state, &error);
    return true;
}

static void draw_bar(const Ui *ui, const ReplayPlayer *player, DrawList *list, Colour accent)
{
    const Replay *replay = player->replay;
    const Rect line = time_line(ui, player);
    const double middle = line.y + line.height / 2, played = line.width * replay->tick / max(replay->length, 1);
    const double side = line.x - 70;
    draw_box(list, (Rect){0, line.y, list->width, line.height}, 0, colour_fade(COLOUR_INK, 0.84));
    draw_box(list, (Rect){line.x, middle - 4, line.width, 8}, 4, colour_fade(COLOUR_WHITE, 0.2));
    draw_box(list, (Rect){line.x, middle - 4, played, 8}, 4, accent);
    draw_badge(list, BADGE_CIRCLE, line.x + played, middle, line.height / 4, 0, COLOUR_WHITE);
    draw_target(list, line, NO_COMMAND, 0);
    draw_text(list, side, middle, (TextStyle){13, COLOUR_WHITE, .max_width = 56}, "%s",
              page_duration(replay->tick).text);
    draw_text(list, list->width - side, middle, (TextStyle){13, COLOUR_MUTED, ALIGN_RIGHT, .max_width = 56}, "%s",
              page_duration(replay->length).text);

    PageButton buttons[BUTTON_COUNT];
    page_draw_bar(ui, list, buttons, list_buttons(ui, player, buttons));
    const Phrase pace = player->viewer.paused ? phrase_format("%s", tr("Paused"))
                        : player->speed < 0   ? phrase_format(tr("1/%d speed"), 1 << -player->speed)
                        : player->speed > 0   ? phrase_format(tr("%d× speed"), 1 << player->speed)
                                              : phrase_format("%s", tr("Replay"));
    draw_text(list, list->width - side, page_has_buttons(ui) ? line.y - 20 : list->height - 32,
              (TextStyle){16, accent, ALIGN_RIGHT, .italic = true, .shadowed = true,
                          .max_width = page_has_buttons(ui) ? 0 : 120},
              "%s", pace.text);
}

static void draw(const Ui *ui, const Page *page, DrawList *list, const Menu *menu)
{
    (void)menu;
    SeatLabels labels[MAX_SEATS];
    replay_player_list_labels(player_of(page), labels);
    list->opacity = 1;
    viewer_draw_pane_edges(viewer_of(page), list);
    viewer_draw_hud(viewer_of(page), (Hud){.labels = labels}, list);
    if (shows_bar(ui)) draw_bar(ui, player_of(page), list, game_colour(viewer_of(page)->now.game));
}

const Screen WATCH_SCREEN = {.takes_every_key = true,
                             .draw = draw,
                             .intercept = intercept,
                             .state_size = sizeof(WatchPage),
                             .close = close_replay,
                             .viewer = viewer_of,
                             .advance = advance};
