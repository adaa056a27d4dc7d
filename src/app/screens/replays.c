/* The library of replays, with a card about the one in focus; and the page of what can be done with that one. */
#include "app/screens/files.h"
#include "app/storage/downloads.h"
#include "app/storage/replay_ledger.h"

#include <time.h>

enum { ROW_PAGE, ROW_OPEN, ROW_BACK, ROW_WATCH, ROW_MORE, ROW_KEEP, ROW_SAVE, ROW_RACE };
enum { ROWS_AN_ENTRY = 2 };

_Static_assert(ROWS_AN_ENTRY *REPLAY_LIBRARY_PAGE + 3 <= MAX_ROWS, "a page of replays fits in a menu");

static const double LINE = 36;

static Phrase date_of(time_t time)
{
    static const char *const MONTHS[] = {N_("Jan"), N_("Feb"), N_("Mar"), N_("Apr"), N_("May"), N_("Jun"),
                                         N_("Jul"), N_("Aug"), N_("Sep"), N_("Oct"), N_("Nov"), N_("Dec")};
    const struct tm *local = localtime(&time);
    if (!local) return (Phrase){"?"};
    return phrase_format(tr_in("day, month, hour and minute", "%02d %s, %02d:%02d"), local->tm_mday,
                         tr(MONTHS[local->tm_mon]), local->tm_hour, local->tm_min);
}

static void list_library(const Ui *ui, const Page *page, Menu *menu)
{
    (void)ui;
    const ReplayLibrary *library = page->state;
    for (const ReplayEntry *entry = library->entries; entry < library->entries + library->count; entry++) {
        const GameId game = *entry->fault.text ? game_at(0)->id : entry->match_info.game;
        Row *row =
            menu_add_button(menu, ROW_WATCH, *entry->fault.text ? tr("Will not open") : tr(game_view(game)->name));
        row->accent = entry->location.kept ? COLOUR_GOLD : game_colour(game);
        row->has_badge = entry->location.kept;
        row->badge = BADGE_DIAMOND;
        row->about = tr("Watch");
        Row *more = menu_add_button(menu, ROW_MORE, phrase_format("%s  …", date_of(entry->saved).text).text);
        more->accent = row->accent;
        more->beside = true;
        more->about = tr("Keep it, or save it to a file");
    }
    if (library->pages > 1)
        menu_add_choice(menu, ROW_PAGE, tr("Page"), tr("%d of %d"), library->page + 1, library->pages);
    menu_add_button(menu, ROW_BACK, tr("Back"));
    menu_add_button(menu, ROW_OPEN, tr("Open a file"))->beside = true;
}

static void read_library(Ui *ui, Page *page)
{
    replay_library_read(page->state, ui->saves->folder, 0);
}

/* For either page. NULL if the library's focus is on another kind of row. */
static ReplayEntry *focused_entry(const Page *page)
{
    if (page->screen == &REPLAY_SCREEN) page--;
    ReplayLibrary *library = page->state;
    const int index = page->focus.row / ROWS_AN_ENTRY;
    return index < library->count ? &library->entries[index] : NULL;
}

/* The solo challenge that it could be a ghost in, or NULL. */
static const TourEvent *challenge_of(const ReplayEntry *entry)
{
    const TourEvent *event = tour_find_by_tag(entry->tag);
    return event && tour_event_is_solo(event) ? event : NULL;
}

static void list_actions(const Ui *ui, const Page *page, Menu *menu)
{
    (void)ui;
    const ReplayEntry *entry = focused_entry(page);
    menu_add_button(menu, ROW_KEEP, entry->location.kept ? tr("Stop keeping it") : tr("Keep it for good"));
    menu_add_button(menu, ROW_SAVE, tr("Save to a file"));
    if (challenge_of(entry)) menu_add_button(menu, ROW_RACE, tr("Race it as a ghost"));
    menu_add_button(menu, ROW_BACK, tr("Back"));
}

static bool save_copy(Ui *ui, const char *path, Error *error)
{
    Path saved;
    size_t size;
    void *bytes = file_read(path, LARGEST_IMPORT, &size, error);
    const bool copied = bytes && downloads_save(ui->saves->folder, path_name(path), bytes, size, &saved, error);
    free(bytes);
    if (copied) toast_show(ui->toast, tr("Saved %s"), saved.text);
    return copied;
}

static void act_on_entry(Ui *ui, ReplayEntry *entry, int id)
{
    const char *folder = ui->saves->folder;
    const Path path = replay_library_path(folder, &entry->location);
    Error error;
    if (id == ROW_WATCH) {
        Replay *replay = replay_load(path.text, &entry->fault);
        if (replay) open_replay(ui, replay, false);
    } else if (id == ROW_MORE) {
        ui_push(ui, &REPLAY_SCREEN);
    } else if (id == ROW_RACE) {
        open_event(ui, challenge_of(entry), path.text);
    } else if (!(id == ROW_SAVE ? save_copy(ui, path.text, &error)
                                : replay_library_keep(folder, &entry->location, !entry->location.kept, &error))) {
        show_error(ui, &error);
    }
}

static void act(Ui *ui, Page *page, Outcome outcome)
{
    ReplayLibrary *library = page->state;
    if (outcome.kind == OUTCOME_MOVED) return;
    if (outcome.kind == OUTCOME_BACK || outcome.id == ROW_BACK) {
        ui_pop(ui);
    } else if (outcome.id == ROW_PAGE) {
        replay_library_read(library, ui->saves->folder, cycled(library->page, outcome.step, 0, library->pages - 1));
        page->focus.row = ROWS_AN_ENTRY * library->count;
    } else if (outcome.id == ROW_OPEN) {
        choose_file(ui, ".hwr");
    } else {
        act_on_entry(ui, focused_entry(page), outcome.id);
    }
}

static void draw_entry(DrawList *list, const Menu *menu, const ReplayEntry *entry)
{
    const MatchInfo *match_info = &entry->match_info;
    Rect line = page_draw_card(list, menu, (match_info->seat_count + 0.9) * LINE);
    const double right = line.x + line.width;
    line.y += 10;
    const double taken = draw_text(list, right, line.y, (TextStyle){12, COLOUR_MUTED, .align = ALIGN_RIGHT},
                                   entry->finished ? "%s" : tr("%s, unfinished"), page_duration(entry->length).text);
    draw_text(list, line.x, line.y,
              (TextStyle){22, game_colour(match_info->game), .italic = true, .max_width = line.width - taken - 16},
              "%s", tr(game_view(match_info->game)->name));
    line.y += 8;
    for (int seat = 0; seat < match_info->seat_count; seat++) {
        line.y += LINE;
        draw_text(list, line.x, line.y, (TextStyle){15, COLOUR_WHITE, .max_width = line.width - 80}, "%s",
                  match_info->seats[seat].name);
        draw_text(list, right, line.y, (TextStyle){15, COLOUR_GOLD, .align = ALIGN_RIGHT}, "%d", entry->scores[seat]);
    }
}

static void draw(const Ui *ui, const Page *page, DrawList *list, const Menu *menu)
{
    (void)ui;
    page_draw_heading(list, menu, page->screen == &REPLAY_SCREEN ? tr("Replay") : tr("Replays"));
    const ReplayEntry *entry = focused_entry(page);
    if (!entry)
        page_draw_note(list, menu, COLOUR_WHITE,
                       phrase_format(tr("Every match is recorded. The last %d that were finished stay here, with any "
                                        "that you keep for good."),
                                     RECENT_REPLAYS)
                           .text);
    else if (*entry->fault.text)
        page_draw_note(list, menu, COLOUR_BAD, entry->fault.text);
    else
        draw_entry(list, menu, entry);
}

const Screen REPLAY_SCREEN = {.top = 130, .list_rows = list_actions, .act = act, .draw = draw};
const Screen REPLAYS_SCREEN = {.top = 130,
                               .list_rows = list_library,
                               .act = act,
                               .draw = draw,
                               .state_size = sizeof(ReplayLibrary),
                               .open = read_library};
