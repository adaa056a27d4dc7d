/* A replay, with its time line along the bottom. */
#include "app/play/replay_player.h"
#include "app/screens/files.h"

#include <string.h>

static const int LEAP = TICKS(5), NUDGE = TICKS(0.1); /* a seek while it plays, and while it is paused */
static const double BAR_HEIGHT = 84;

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

static Rect time_line(const DrawList *list)
{
    return (Rect){PAGE_LEFT + 70, list->height - BAR_HEIGHT + 18, list->width - 2 * PAGE_LEFT - 140, 8};
}

/* The prompts on the bar, and what a click on each does. */
static const SignalKind CLICKS[] = {SIGNAL_ACCEPT, SIGNAL_LEFT,   SIGNAL_RIGHT, SIGNAL_DOWN,
                                    SIGNAL_UP,     SIGNAL_CAMERA, SIGNAL_BACK};

static void list_prompts(const Ui *ui, const ReplayPlayer *player, Prompt prompts[COUNT_OF(CLICKS)])
{
    const bool at_end = player->replay->tick == player->replay->length;
    const Prompt all[COUNT_OF(CLICKS)] = {
        {page_key_for(ui, SIGNAL_ACCEPT), !player->viewer.paused ? tr("Pause")
                                          : at_end               ? tr("Again")
                                                                 : tr_in("a replay", "Play")},
        {"←", tr("Rewind")},
        {"→", tr("Skip")},
        {"↓", tr("Slower")},
        {"↑", tr("Faster")},
        {page_key_for(ui, SIGNAL_CAMERA), tr("Camera")},
        {page_key_for(ui, SIGNAL_BACK), tr("Leave")},
    };
    memcpy(prompts, all, sizeof all);
}

static bool shows_bar(const Ui *ui)
{
    return !ui->hides_legend || devices_show_pointer(ui->devices);
}

static bool intercept(Ui *ui, Page *page, Signal signal)
{
    ReplayPlayer *player = player_of(page);
    Prompt prompts[COUNT_OF(CLICKS)];
    list_prompts(ui, player, prompts);
    const int clicked = page_footer_clicked(ui->canvas, prompts, COUNT_OF(CLICKS), ui_nav(ui, signal));
    if (clicked < COUNT_OF(CLICKS)) signal.kind = CLICKS[clicked];

    const Replay *replay = player->replay;
    const Nav nav = ui_nav(ui, signal);
    const Rect line = time_line(ui->canvas);
    const bool scrubs = fabs(nav.y - line.y) < 22 && (nav.kind == NAV_CLICK || nav.kind == NAV_DRAG);
    int goal = replay->tick;
    if (ui_work_camera(ui, signal)) return true;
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
    const Rect line = time_line(list);
    const double middle = line.y + line.height / 2, played = line.width * replay->tick / max(replay->length, 1);
    draw_box(list, (Rect){0, list->height - BAR_HEIGHT, list->width, BAR_HEIGHT}, 0, colour_fade(COLOUR_INK, 0.84));
    draw_box(list, line, 4, colour_fade(COLOUR_WHITE, 0.2));
    draw_box(list, (Rect){line.x, line.y, played, line.height}, 4, accent);
    draw_badge(list, BADGE_CIRCLE, line.x + played, middle, 9, 0, COLOUR_WHITE);
    draw_text(list, PAGE_LEFT, middle, (TextStyle){13, COLOUR_WHITE, .max_width = 56}, "%s",
              page_duration(replay->tick).text);
    draw_text(list, list->width - PAGE_LEFT, middle, (TextStyle){13, COLOUR_MUTED, ALIGN_RIGHT, .max_width = 56}, "%s",
              page_duration(replay->length).text);

    Prompt prompts[COUNT_OF(CLICKS)];
    list_prompts(ui, player, prompts);
    page_draw_footer(list, prompts, COUNT_OF(prompts));
    const Phrase pace = player->viewer.paused ? phrase_format("%s", tr("Paused"))
                        : player->speed < 0   ? phrase_format(tr("1/%d speed"), 1 << -player->speed)
                        : player->speed > 0   ? phrase_format(tr("%d× speed"), 1 << player->speed)
                                              : phrase_format("%s", tr("Replay"));
    draw_text(list, list->width - PAGE_LEFT, list->height - 32,
              (TextStyle){16, accent, ALIGN_RIGHT, .italic = true, .max_width = 120}, "%s", pace.text);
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
