/* The shelf of replays, with a card about the one in focus. */
#include "app/flow.h"
#include "app/storage/replay_ledger.h"

enum { ROW_PAGE = FIRST_OWN_ROW, ROW_BACK, ROW_REEL /* the first; the others follow */ };

enum { BUTTON_WATCH, BUTTON_KEEP, BUTTON_COUNT }; /* the prompts on the card */

static const double LINE = 36, BUTTON_INSET = 22, BUTTON_GAP = 20;

static void list_rows(const App *app, const Page *page, Menu *menu)
{
    (void)page;
    const Shelf *shelf = &app->shelf;
    for (int i = 0; i < shelf->count; i++) {
        const Reel *reel = &shelf->reels[i];
        char date[32] = "?";
        const struct tm *saved = localtime(&reel->saved);
        if (saved) strftime(date, sizeof date, "%d %b, %H:%M", saved);
        Row *row = menu_add_choice(menu, ROW_REEL + i,
                                   *reel->fault.text ? "Will not open" : hud_game_name(reel->billing.game), "%s", date);
        row->accent = reel->mark.kept ? COLOUR_GOLD : hud_mode_colour(game_rules(reel->billing.game)->mode);
        row->opens = true;
        row->has_badge = reel->mark.kept;
        row->badge = BADGE_DIAMOND;
    }
    if (shelf->pages > 1) menu_add_choice(menu, ROW_PAGE, "Page", "%d of %d", shelf->page + 1, shelf->pages);
    menu_add_button(menu, ROW_BACK, "Back");
}

static bool is_on_a_reel(const App *app, const Page *page)
{
    return page->focus.row < app->shelf.count;
}

static Prompt button_prompt(const App *app, const Reel *reel, int button)
{
    if (button == BUTTON_WATCH) return (Prompt){screen_key_for(app, SIGNAL_ACCEPT), "Watch"};
    return reel->mark.kept ? (Prompt){"←", "Stop keeping it"} : (Prompt){"→", "Keep it for good"};
}

/* Where a prompt is drawn, and takes a click. */
static Rect button_place(const App *app, const DrawList *list, const Menu *menu, const Reel *reel, int button)
{
    const Rect aside = screen_aside(list, menu);
    Rect place = {aside.x + BUTTON_INSET, aside.y + BUTTON_INSET + (reel->billing.seat_count + 1.5) * LINE, 0, LINE};
    for (int i = 0; i <= button; i++) {
        const Prompt prompt = button_prompt(app, reel, i);
        if (i > 0) place.x += place.width + BUTTON_GAP;
        place.width = prompts_width(&prompt, 1);
    }
    return place;
}

static bool is_clicked(const App *app, const Menu *menu, const Reel *reel, int button, Nav nav)
{
    return nav.kind == NAV_CLICK && !*reel->fault.text &&
           rect_holds(button_place(app, &app->overlay, menu, reel, button), nav.x, nav.y);
}

static void watch(App *app, Reel *reel)
{
    Replay *replay = replay_load(shelf_path(app->options->data_folder.text, &reel->mark).text, &reel->fault);
    if (replay) flow_watch(app, replay, NULL);
}

/* Right keeps and left lets go. A click on one of the card's prompts does what that says. */
static bool intercept(App *app, Page *page, Signal signal)
{
    if (!is_on_a_reel(app, page)) return false;
    const Menu menu = screen_menu(app, page);
    const Nav nav = screen_nav(app, signal);
    Reel *reel = &app->shelf.reels[page->focus.row];
    if (is_clicked(app, &menu, reel, BUTTON_WATCH, nav)) {
        audio_play_menu_sound(app->audio, MENU_SOUND_ACCEPT);
        watch(app, reel);
        return true;
    }
    if (!is_clicked(app, &menu, reel, BUTTON_KEEP, nav) && nav.kind != (reel->mark.kept ? NAV_LEFT : NAV_RIGHT))
        return false;

    Error error;
    audio_play_menu_sound(app->audio, MENU_SOUND_CHANGE);
    if (!shelf_keep(app->options->data_folder.text, &reel->mark, !reel->mark.kept, &error))
        toast_show(&app->toast, phrase_as_sentence(error.text));
    return true;
}

static void act(App *app, Page *page, Outcome outcome)
{
    Shelf *shelf = &app->shelf;
    const char *folder = app->options->data_folder.text;
    if (outcome.kind == OUTCOME_MOVED) return;
    if (outcome.kind == OUTCOME_BACK || outcome.id == ROW_BACK) {
        flow_pop(app);
    } else if (outcome.id == ROW_PAGE) {
        shelf_read(shelf, folder, screen_cycled(shelf->page, outcome.step, 0, shelf->pages - 1));
        page->focus.row = shelf->count;
    } else {
        watch(app, &shelf->reels[outcome.id - ROW_REEL]);
    }
}

static void draw_reel(const App *app, DrawList *list, const Menu *menu, const Reel *reel)
{
    const Billing *billing = &reel->billing;
    Rect line = screen_draw_card(list, menu, (billing->seat_count + 2.6) * LINE);
    const double right = line.x + line.width;
    line.y += 10;
    draw_text(list, line.x, line.y,
              (TextStyle){22, hud_mode_colour(game_rules(billing->game)->mode), .italic = true,
                          .max_width = line.width - 150},
              "%s", hud_game_name(billing->game));
    draw_text(list, right, line.y, (TextStyle){12, COLOUR_MUTED, .align = ALIGN_RIGHT}, "%s%s",
              screen_duration(reel->length).text, reel->finished ? "" : ", unfinished");
    line.y += 8;
    for (int seat = 0; seat < billing->seat_count; seat++) {
        line.y += LINE;
        draw_text(list, line.x, line.y, (TextStyle){15, COLOUR_WHITE, .max_width = line.width - 80}, "%s",
                  billing->seats[seat].name);
        draw_text(list, right, line.y, (TextStyle){15, COLOUR_GOLD, .align = ALIGN_RIGHT}, "%d", reel->scores[seat]);
    }
    for (int button = 0; button < BUTTON_COUNT; button++) {
        const Prompt prompt = button_prompt(app, reel, button);
        const Rect place = button_place(app, list, menu, reel, button);
        prompts_draw(list, place.x, place.y + place.height / 2, &prompt, 1);
    }
}

static void draw(App *app, const Page *page, DrawList *list, const Menu *menu, double seconds)
{
    (void)seconds;
    screen_draw_heading(list, menu, "Replays");
    const Reel *reel = is_on_a_reel(app, page) ? &app->shelf.reels[page->focus.row] : NULL;
    if (!reel)
        screen_draw_note(
            list, menu, COLOUR_WHITE,
            phrase_format(
                "Every match is recorded. The last %d that were finished stay here, with any that you keep for good.",
                RECENT_REPLAYS)
                .text);
    else if (*reel->fault.text)
        screen_draw_note(list, menu, COLOUR_BAD, reel->fault.text);
    else
        draw_reel(app, list, menu, reel);
}

const Screen REPLAYS_SCREEN = {.top = 130, .list_rows = list_rows, .act = act, .draw = draw, .intercept = intercept};
