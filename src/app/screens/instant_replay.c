/* The encore, between two black bars, until it ends or any button is pressed. */
#include "app/flow.h"

static const double BAR_HEIGHT = 58;
static const double GETTING_READY = 0.5; /* seconds that the match is shown still before it goes on */

static Viewer *viewer(App *app)
{
    return &app->live.instant_replay.viewer;
}

static void leave(App *app)
{
    flow_pop(app);
    if (!play_is_over(&app->live.play)) pacer_hold(&app->live.viewer.pacer, GETTING_READY);
}

static void advance(App *app, double seconds)
{
    if (!instant_replay_advance(&app->live.instant_replay, seconds, app->audio)) leave(app);
}

static bool intercept(App *app, Page *page, Signal signal)
{
    (void)page;
    const bool steers = signal.kind <= SIGNAL_RIGHT;
    if (signal.is_button || signal.kind == SIGNAL_CLICK ||
        (signal.key != SDL_SCANCODE_UNKNOWN && !signal.repeated && !steers))
        leave(app);
    return true;
}

static void draw(App *app, const Page *page, DrawList *list, const Menu *menu, double seconds)
{
    (void)page, (void)seconds;
    const double y = list->height - BAR_HEIGHT / 2;
    if (viewer(app)->stage.panes[0].first_person) panel_draw_blank(list);
    draw_box(list, (Rect){0, 0, list->width, BAR_HEIGHT}, 0, COLOUR_INK);
    draw_box(list, (Rect){0, list->height - BAR_HEIGHT, list->width, BAR_HEIGHT}, 0, COLOUR_INK);
    draw_plate(list, (Rect){SCREEN_LEFT, BAR_HEIGHT / 2 - 13, 8, 26}, menu->accent);
    draw_text(list, SCREEN_LEFT + 22, BAR_HEIGHT / 2, (TextStyle){20, COLOUR_WHITE, .italic = true}, "INSTANT REPLAY");
    draw_text(list, list->width - SCREEN_LEFT, y, (TextStyle){12, COLOUR_MUTED, .align = ALIGN_RIGHT},
              "Any button skips");
}

const Screen INSTANT_REPLAY_SCREEN = {.guard_seconds = 0.25,
                                      .wants_every_key = true,
                                      .draw = draw,
                                      .intercept = intercept,
                                      .viewer = viewer,
                                      .advance = advance};
