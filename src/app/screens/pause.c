/* Holds the match still, unless it is online. */
#include "app/flow.h"
#include "app/online/flow_online.h"

enum { ROW_RESUME, ROW_RESTART, ROW_HOW_TO, ROW_OPTIONS, ROW_MENU };

static void list_rows(const App *app, const Page *page, Menu *menu)
{
    (void)page;
    menu_add_button(menu, ROW_RESUME, "Resume");
    if (!flow_is_online(app)) menu_add_button(menu, ROW_RESTART, "Restart");
    menu_add_button(menu, ROW_HOW_TO, "How to play");
    menu_add_button(menu, ROW_OPTIONS, "Options");
    menu_add_button(menu, ROW_MENU, "Main menu")->about =
        app->online
            ? (app->online->session.hosting ? "This ends the match for everyone" : "The computer will take your place")
        : app->in_cup ? "The cup will wait, from before this match"
                      : "This match will be given up";
}

/* What paused also resumes. Back takes two presses to give the match up. */
static bool intercept(App *app, Page *page, Signal signal)
{
    const bool resumes = signal.kind == SIGNAL_START || signal.kind == SIGNAL_ESCAPE;
    const int last = screen_menu(app, page).count - 1;
    if (resumes) flow_pop(app);
    if (resumes || signal.kind != SIGNAL_BACK || page->focus.row == last) return resumes;
    page->focus.row = last;
    return true;
}

static void act(App *app, Page *page, Outcome outcome)
{
    (void)page;
    if (outcome.kind == OUTCOME_MOVED) return;
    switch (outcome.id) {
    case ROW_RESTART: flow_start_match(app); break;
    case ROW_HOW_TO: flow_push(app, &HOW_TO_SCREEN); break;
    case ROW_OPTIONS: flow_push(app, &OPTIONS_SCREEN); break;
    case ROW_MENU: flow_open_menu(app); break;
    default: flow_pop(app); break;
    }
}

static void draw(App *app, const Page *page, DrawList *list, const Menu *menu, double seconds)
{
    (void)page, (void)seconds;
    screen_draw_heading(list, menu, flow_is_online(app) ? "Play goes on" : "Paused");
    double y = menu->y - 104;
    for (int player = 0; player < MAX_SEATS; player++) {
        if (!(app->unplugged >> player & 1)) continue;
        const Colour colour = theme_kit_colour(settings_look(&app->settings, player).kit);
        draw_text(list, menu->x + 8, y, (TextStyle){14, colour, .shadowed = true, .max_width = menu->width},
                  "Plug %s's pad back in to go on", settings_name(&app->settings, player));
        y -= 28;
    }
    SeatLabels labels[MAX_SEATS];
    live_match_list_labels(&app->live, labels);
    hud_draw_briefing(list, app->live.play.line_up.game, labels, screen_aside(list, menu).width);
}

const Screen PAUSE_SCREEN = {.top = 270, .list_rows = list_rows, .act = act, .draw = draw, .intercept = intercept};
