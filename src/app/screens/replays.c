/* The shelf of replays, with a card about the one in focus. */
#include "app/flow.h"
#include "app/storage/replay_ledger.h"
#include "sports/interim.h"

enum { ROW_PAGE = FIRST_OWN_ROW, ROW_BACK, ROW_REPLAY_ENTRY /* the first; the others follow */ };

enum { BUTTON_WATCH, BUTTON_KEEP, BUTTON_COUNT }; /* the prompts on the card */

static const double LINE = 36, BUTTON_INSET = 22, BUTTON_GAP = 20;

static void list_rows(const App *app, const Page *page, Menu *menu)
{
    (void)page;
    const ReplayLibrary *replay_library = &app->replay_library;
    for (int i = 0; i < replay_library->count; i++) {
        const ReplayEntry *replay_entry = &replay_library->entries[i];
        char date[32] = "?";
        const struct tm *saved = localtime(&replay_entry->saved);
        if (saved) strftime(date, sizeof date, "%d %b, %H:%M", saved);
        Row *row = menu_add_choice(
            menu, ROW_REPLAY_ENTRY + i,
            *replay_entry->fault.text ? "Will not open" : hud_game_name(replay_entry->match_info.game), "%s", date);
        row->accent = replay_entry->mark.kept ? COLOUR_GOLD : hud_mode_colour(game_mode(replay_entry->match_info.game));
        row->opens = true;
        row->has_badge = replay_entry->mark.kept;
        row->badge = BADGE_DIAMOND;
    }
    if (replay_library->pages > 1)
        menu_add_choice(menu, ROW_PAGE, "Page", "%d of %d", replay_library->page + 1, replay_library->pages);
    menu_add_button(menu, ROW_BACK, "Back");
}

static bool is_on_a_replay_entry(const App *app, const Page *page)
{
    return page->focus.row < app->replay_library.count;
}

static Prompt button_prompt(const App *app, const ReplayEntry *replay_entry, int button)
{
    if (button == BUTTON_WATCH) return (Prompt){screen_key_for(app, SIGNAL_ACCEPT), "Watch"};
    return replay_entry->mark.kept ? (Prompt){"←", "Stop keeping it"} : (Prompt){"→", "Keep it for good"};
}

/* Where a prompt is drawn, and takes a click. */
static Rect button_place(const App *app, const DrawList *list, const Menu *menu, const ReplayEntry *replay_entry,
                         int button)
{
    const Rect aside = screen_aside(list, menu);
    Rect place = {aside.x + BUTTON_INSET, aside.y + BUTTON_INSET + (replay_entry->match_info.seat_count + 1.5) * LINE,
                  0, LINE};
    for (int i = 0; i <= button; i++) {
        const Prompt prompt = button_prompt(app, replay_entry, i);
        if (i > 0) place.x += place.width + BUTTON_GAP;
        place.width = prompts_width(&prompt, 1);
    }
    return place;
}

static bool is_clicked(const App *app, const Menu *menu, const ReplayEntry *replay_entry, int button, Nav nav)
{
    return nav.kind == NAV_CLICK && !*replay_entry->fault.text &&
           rect_holds(button_place(app, &app->overlay, menu, replay_entry, button), nav.x, nav.y);
}

static void watch(App *app, ReplayEntry *replay_entry)
{
    Replay *replay = replay_load(replay_library_path(app->options->data_folder.text, &replay_entry->mark).text,
                                 &replay_entry->fault);
    if (replay) flow_watch(app, replay, NULL);
}

/* Right keeps and left lets go. A click on one of the card's prompts does what that says. */
static bool intercept(App *app, Page *page, Signal signal)
{
    if (!is_on_a_replay_entry(app, page)) return false;
    const Menu menu = screen_menu(app, page);
    const Nav nav = screen_nav(app, signal);
    ReplayEntry *replay_entry = &app->replay_library.entries[page->focus.row];
    if (is_clicked(app, &menu, replay_entry, BUTTON_WATCH, nav)) {
        audio_play_menu_sound(app->audio, MENU_SOUND_ACCEPT);
        watch(app, replay_entry);
        return true;
    }
    if (!is_clicked(app, &menu, replay_entry, BUTTON_KEEP, nav) &&
        nav.kind != (replay_entry->mark.kept ? NAV_LEFT : NAV_RIGHT))
        return false;

    Error error;
    audio_play_menu_sound(app->audio, MENU_SOUND_CHANGE);
    if (!replay_library_keep(app->options->data_folder.text, &replay_entry->mark, !replay_entry->mark.kept, &error))
        toast_show(&app->toast, phrase_as_sentence(error.text));
    return true;
}

static void act(App *app, Page *page, Outcome outcome)
{
    ReplayLibrary *replay_library = &app->replay_library;
    const char *folder = app->options->data_folder.text;
    if (outcome.kind == OUTCOME_MOVED) return;
    if (outcome.kind == OUTCOME_BACK || outcome.id == ROW_BACK) {
        flow_pop(app);
    } else if (outcome.id == ROW_PAGE) {
        replay_library_read(replay_library, folder,
                            screen_cycled(replay_library->page, outcome.step, 0, replay_library->pages - 1));
        page->focus.row = replay_library->count;
    } else {
        watch(app, &replay_library->entries[outcome.id - ROW_REPLAY_ENTRY]);
    }
}

static void draw_replay_entry(const App *app, DrawList *list, const Menu *menu, const ReplayEntry *replay_entry)
{
    const MatchInfo *match_info = &replay_entry->match_info;
    Rect line = screen_draw_card(list, menu, (match_info->seat_count + 2.6) * LINE);
    const double right = line.x + line.width;
    line.y += 10;
    draw_text(
        list, line.x, line.y,
        (TextStyle){22, hud_mode_colour(game_mode(match_info->game)), .italic = true, .max_width = line.width - 150},
        "%s", hud_game_name(match_info->game));
    draw_text(list, right, line.y, (TextStyle){12, COLOUR_MUTED, .align = ALIGN_RIGHT}, "%s%s",
              screen_duration(replay_entry->length).text, replay_entry->finished ? "" : ", unfinished");
    line.y += 8;
    for (int seat = 0; seat < match_info->seat_count; seat++) {
        line.y += LINE;
        draw_text(list, line.x, line.y, (TextStyle){15, COLOUR_WHITE, .max_width = line.width - 80}, "%s",
                  match_info->seats[seat].name);
        draw_text(list, right, line.y, (TextStyle){15, COLOUR_GOLD, .align = ALIGN_RIGHT}, "%d",
                  replay_entry->scores[seat]);
    }
    for (int button = 0; button < BUTTON_COUNT; button++) {
        const Prompt prompt = button_prompt(app, replay_entry, button);
        const Rect place = button_place(app, list, menu, replay_entry, button);
        prompts_draw(list, place.x, place.y + place.height / 2, &prompt, 1);
    }
}

static void draw(App *app, const Page *page, DrawList *list, const Menu *menu, double seconds)
{
    (void)seconds;
    screen_draw_heading(list, menu, "Replays");
    const ReplayEntry *replay_entry =
        is_on_a_replay_entry(app, page) ? &app->replay_library.entries[page->focus.row] : NULL;
    if (!replay_entry)
        screen_draw_note(
            list, menu, COLOUR_WHITE,
            phrase_format(
                "Every match is recorded. The last %d that were finished stay here, with any that you keep for good.",
                RECENT_REPLAYS)
                .text);
    else if (*replay_entry->fault.text)
        screen_draw_note(list, menu, COLOUR_BAD, replay_entry->fault.text);
    else
        draw_replay_entry(app, list, menu, replay_entry);
}

const Screen REPLAYS_SCREEN = {.top = 130, .list_rows = list_rows, .act = act, .draw = draw, .intercept = intercept};
