/* A replay, with its time line along the bottom. */
#include "app/flow.h"
#include "app/input/signals.h"
#include "sports/interim.h"

static const int LEAP = TICKS(5), NUDGE = TICKS(0.1); /* a seek while it plays, and while it is paused */
static const double BAR_HEIGHT = 84;

static Viewer *viewer(App *app)
{
    return &app->replay_player.viewer;
}

/* The one that the command line named is the run's to fail or end with. */
static bool is_the_command(const App *app)
{
    return app->options->command == COMMAND_REPLAY && app->depth == 2;
}

static void leave(App *app)
{
    replay_player_close(&app->replay_player);
    flow_pop(app);
    app->curtain = 1;
}

static void give_up(App *app, const Error *error)
{
    if (is_the_command(app)) app_fail(app, error);
    toast_show(&app->toast, phrase_format("%s", error->text));
    leave(app);
}

static void advance(App *app, double seconds)
{
    const Options *options = app->options;
    const Replay *replay = app->replay_player.replay;
    const int last_tick = is_the_command(app) ? options->last_tick : NO_LAST_TICK;
    Error error;
    if (!replay_player_advance(&app->replay_player, seconds, last_tick, app->audio, &error))
        give_up(app, &error);
    else if (replay->tick >= min(replay->length, last_tick) && (options->headless || last_tick != NO_LAST_TICK))
        app->running = false;
}

static Rect time_line(const DrawList *list)
{
    return (Rect){SCREEN_LEFT + 70, list->height - BAR_HEIGHT + 18, list->width - 2 * SCREEN_LEFT - 140, 8};
}

/* The prompts on the bar, and what a click on each does. */
static const SignalKind CLICKS[] = {SIGNAL_ACCEPT, SIGNAL_LEFT,   SIGNAL_RIGHT, SIGNAL_DOWN,
                                    SIGNAL_UP,     SIGNAL_CAMERA, SIGNAL_BACK};

static void list_prompts(const App *app, Prompt prompts[COUNT_OF(CLICKS)])
{
    const ReplayPlayer *replay_player = &app->replay_player;
    const bool at_end = replay_player->replay->tick == replay_player->replay->length;
    const Prompt all[COUNT_OF(CLICKS)] = {
        {screen_key_for(app, SIGNAL_ACCEPT), !replay_player->paused ? "Pause"
                                             : at_end               ? "Again"
                                                                    : "Play"},
        {"←", "Rewind"},
        {"→", "Skip"},
        {"↓", "Slower"},
        {"↑", "Faster"},
        {screen_key_for(app, SIGNAL_CAMERA), "Camera"},
        {screen_key_for(app, SIGNAL_BACK), "Leave"},
    };
    SDL_memcpy(prompts, all, sizeof all);
}

static bool shows_bar(const App *app)
{
    return app->legend || devices_show_pointer(&app->devices);
}

static bool intercept(App *app, Page *page, Signal signal)
{
    (void)page;
    Prompt prompts[COUNT_OF(CLICKS)];
    list_prompts(app, prompts);
    const int clicked = screen_footer_clicked(&app->overlay, prompts, COUNT_OF(CLICKS), screen_nav(app, signal));
    if (clicked < COUNT_OF(CLICKS)) signal.kind = CLICKS[clicked];

    ReplayPlayer *replay_player = &app->replay_player;
    const Replay *replay = replay_player->replay;
    const Nav nav = screen_nav(app, signal);
    const Rect line = time_line(&app->overlay);
    const bool scrubs = fabs(nav.y - line.y) < 22 && (nav.kind == NAV_CLICK || nav.kind == NAV_DRAG);
    int goal = replay->tick;
    if (signals_work_camera(app, signal)) return true;
    if (nav.kind == NAV_BACK) {
        leave(app);
        return true;
    }
    if (scrubs) {
        goal = (int)(ramp(nav.x, line.x, line.x + line.width) * replay->length);
    } else if (nav.kind == NAV_ACCEPT || nav.kind == NAV_CLICK) {
        replay_player->paused = !replay_player->paused;
        if (replay->tick == replay->length) goal = 0;
    } else if (nav.kind == NAV_LEFT || nav.kind == NAV_RIGHT) {
        const bool at_end = replay->tick == replay->length;
        goal += (nav.kind == NAV_LEFT ? -1 : 1) * (replay_player->paused && !at_end ? NUDGE : LEAP);
        replay_player->paused &= !at_end;
    } else if (nav.kind == NAV_UP || nav.kind == NAV_DOWN) {
        replay_player_change_gear(replay_player, nav.kind == NAV_UP ? 1 : -1);
    }
    Error error;
    if (goal != replay->tick && !replay_player_seek(replay_player, goal, &error)) give_up(app, &error);
    return true;
}

static void draw_bar(const App *app, DrawList *list, Colour accent)
{
    const ReplayPlayer *replay_player = &app->replay_player;
    const Replay *replay = replay_player->replay;
    const Rect line = time_line(list);
    const double middle = line.y + line.height / 2, played = line.width * replay->tick / max(replay->length, 1);
    draw_box(list, (Rect){0, list->height - BAR_HEIGHT, list->width, BAR_HEIGHT}, 0, colour_fade(COLOUR_INK, 0.84));
    draw_box(list, line, 4, colour_fade(COLOUR_WHITE, 0.2));
    draw_box(list, (Rect){line.x, line.y, played, line.height}, 4, accent);
    draw_badge(list, BADGE_CIRCLE, line.x + played, middle, 9, 0, COLOUR_WHITE);
    draw_text(list, SCREEN_LEFT, middle, (TextStyle){13, COLOUR_WHITE, .max_width = 56}, "%s",
              screen_duration(replay->tick).text);
    draw_text(list, list->width - SCREEN_LEFT, middle, (TextStyle){13, COLOUR_MUTED, ALIGN_RIGHT, .max_width = 56},
              "%s", screen_duration(replay->length).text);

    Prompt prompts[COUNT_OF(CLICKS)];
    list_prompts(app, prompts);
    screen_draw_footer(list, prompts, COUNT_OF(prompts));
    const Phrase pace = replay_player->paused     ? (Phrase){"Paused"}
                        : replay_player->gear < 0 ? phrase_format("1/%d speed", 1 << -replay_player->gear)
                        : replay_player->gear > 0 ? phrase_format("%d× speed", 1 << replay_player->gear)
                                                  : (Phrase){"Replay"};
    draw_text(list, list->width - SCREEN_LEFT, list->height - 32, (TextStyle){16, accent, ALIGN_RIGHT, .italic = true},
              "%s", pace.text);
}

static void draw(App *app, const Page *page, DrawList *list, const Menu *menu, double seconds)
{
    (void)page, (void)menu, (void)seconds;
    SeatLabels labels[MAX_SEATS];
    replay_player_list_labels(&app->replay_player, labels);
    list->opacity = 1;
    viewer_draw_pane_edges(viewer(app), list);
    viewer_draw_hud(viewer(app), (Hud){.labels = labels}, list);
    if (shows_bar(app)) draw_bar(app, list, hud_mode_colour(game_mode(viewer(app)->now.game)));
}

const Screen WATCH_SCREEN = {
    .wants_every_key = true, .draw = draw, .intercept = intercept, .viewer = viewer, .advance = advance};
