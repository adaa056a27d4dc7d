/* The library of replays, with a card about the one in focus. */
#include "app/screens/screens.h"
#include "app/storage/replay_ledger.h"
#include "engine/replay/replay.h"

#include <time.h>

enum { ROW_PAGE = FIRST_OWN_ROW, ROW_BACK, ROW_ENTRY /* the first; the others follow */ };

enum { BUTTON_WATCH, BUTTON_KEEP, BUTTON_RACE, BUTTON_COUNT }; /* the prompts on the card */

static const double LINE = 36, BUTTON_INSET = 22, BUTTON_GAP = 20;

static Phrase date_of(time_t time)
{
    static const char *const MONTHS[] = {N_("Jan"), N_("Feb"), N_("Mar"), N_("Apr"), N_("May"), N_("Jun"),
                                         N_("Jul"), N_("Aug"), N_("Sep"), N_("Oct"), N_("Nov"), N_("Dec")};
    const struct tm *local = localtime(&time);
    if (!local) return (Phrase){"?"};
    return phrase_format(tr_in("day, month, hour and minute", "%02d %s, %02d:%02d"), local->tm_mday,
                         tr(MONTHS[local->tm_mon]), local->tm_hour, local->tm_min);
}

static void list_rows(const Ui *ui, const Page *page, Menu *menu)
{
    (void)ui;
    const ReplayLibrary *library = page->state;
    for (int i = 0; i < library->count; i++) {
        const ReplayEntry *entry = &library->entries[i];

        Row *row = menu_add_choice(
            menu, ROW_ENTRY + i, *entry->fault.text ? tr("Will not open") : tr(game_view(entry->match_info.game)->name),
            "%s", date_of(entry->saved).text);
        row->accent = entry->location.kept ? COLOUR_GOLD
                                           : game_colour(*entry->fault.text ? game_at(0)->id : entry->match_info.game);
        row->opens = true;
        row->has_badge = entry->location.kept;
        row->badge = BADGE_DIAMOND;
    }
    if (library->pages > 1)
        menu_add_choice(menu, ROW_PAGE, tr("Page"), tr("%d of %d"), library->page + 1, library->pages);
    menu_add_button(menu, ROW_BACK, tr("Back"));
}

static void read_library(Ui *ui, Page *page)
{
    replay_library_read(page->state, ui->saves->folder, 0);
}

/* NULL if the focus is on another kind of row. */
static ReplayEntry *focused_entry(const Page *page)
{
    ReplayLibrary *library = page->state;
    return page->focus.row < library->count ? &library->entries[page->focus.row] : NULL;
}

/* The solo challenge that it could be a ghost in, or NULL. */
static const TourEvent *challenge_of(const ReplayEntry *entry)
{
    const TourEvent *event = tour_find_by_tag(entry->tag);
    return event && tour_event_is_solo(event) ? event : NULL;
}

static Prompt button_prompt(const Ui *ui, const ReplayEntry *entry, int button)
{
    if (button == BUTTON_RACE) return (Prompt){page_key_for(ui, SIGNAL_CAMERA), tr("Race it as a ghost")};
    if (button == BUTTON_WATCH) return (Prompt){page_key_for(ui, SIGNAL_ACCEPT), tr("Watch")};
    return entry->location.kept ? (Prompt){"←", tr("Stop keeping it")} : (Prompt){"→", tr("Keep it for good")};
}

/* Where a prompt is drawn, and takes a click. */
static Rect button_place(const Ui *ui, const DrawList *list, const Menu *menu, const ReplayEntry *entry, int button)
{
    const Rect aside = page_aside(list, menu);
    Rect place = {aside.x + BUTTON_INSET, aside.y + BUTTON_INSET + (entry->match_info.seat_count + 1.5) * LINE, 0,
                  LINE};
    place.y += button == BUTTON_RACE ? LINE : 0;
    for (int i = button == BUTTON_RACE ? button : 0; i <= button; i++) {
        const Prompt prompt = button_prompt(ui, entry, i);
        if (i == BUTTON_KEEP) place.x += place.width + BUTTON_GAP;
        place.width = prompts_width(&prompt, 1);
    }
    return place;
}

static bool is_clicked(const Ui *ui, const Menu *menu, const ReplayEntry *entry, int button, Nav nav)
{
    return nav.kind == NAV_CLICK && !*entry->fault.text &&
           rect_holds(button_place(ui, ui->canvas, menu, entry, button), nav.x, nav.y);
}

static void watch(Ui *ui, ReplayEntry *entry)
{
    Replay *replay = replay_load(replay_library_path(ui->saves->folder, &entry->location).text, &entry->fault);
    if (replay) open_replay(ui, replay, false);
}

/* Right keeps and left lets go. A click on one of the card's prompts does what that says. */
static bool intercept(Ui *ui, Page *page, Signal signal)
{
    if (!focused_entry(page)) return false;
    const Menu menu = ui_menu(ui, page);
    const Nav nav = ui_nav(ui, signal);
    ReplayEntry *entry = focused_entry(page);
    if (is_clicked(ui, &menu, entry, BUTTON_WATCH, nav)) {
        audio_play_menu_sound(ui->audio, MENU_SOUND_ACCEPT);
        watch(ui, entry);
        return true;
    }
    if (challenge_of(entry) && (signal.kind == SIGNAL_CAMERA || is_clicked(ui, &menu, entry, BUTTON_RACE, nav))) {
        open_event(ui, challenge_of(entry), replay_library_path(ui->saves->folder, &entry->location).text);
        return true;
    }
    if (!is_clicked(ui, &menu, entry, BUTTON_KEEP, nav) && nav.kind != (entry->location.kept ? NAV_LEFT : NAV_RIGHT))
        return false;

    Error error;
    audio_play_menu_sound(ui->audio, MENU_SOUND_CHANGE);
    if (!replay_library_keep(ui->saves->folder, &entry->location, !entry->location.kept, &error))
        toast_show(ui->toast, "%s", phrase_as_sentence(error.text).text);
    return true;
}

static void act(Ui *ui, Page *page, Outcome outcome)
{
    ReplayLibrary *library = page->state;
    const char *folder = ui->saves->folder;
    if (outcome.kind == OUTCOME_MOVED) return;
    if (outcome.kind == OUTCOME_BACK || outcome.id == ROW_BACK) {
        ui_pop(ui);
    } else if (outcome.id == ROW_PAGE) {
        replay_library_read(library, folder, cycled(library->page, outcome.step, 0, library->pages - 1));
        page->focus.row = library->count;
    } else {
        watch(ui, &library->entries[outcome.id - ROW_ENTRY]);
    }
}

static void draw_entry(const Ui *ui, DrawList *list, const Menu *menu, const ReplayEntry *entry)
{
    const MatchInfo *match_info = &entry->match_info;
    Rect line = page_draw_card(list, menu, (match_info->seat_count + (challenge_of(entry) ? 3.6 : 2.6)) * LINE);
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
    for (int button = 0; button < (challenge_of(entry) ? BUTTON_COUNT : BUTTON_RACE); button++) {
        const Prompt prompt = button_prompt(ui, entry, button);
        const Rect place = button_place(ui, list, menu, entry, button);
        prompts_draw(list, place.x, place.y + place.height / 2, INFINITY, &prompt, 1);
    }
}

static void draw(const Ui *ui, const Page *page, DrawList *list, const Menu *menu)
{
    page_draw_heading(list, menu, tr("Replays"));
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
        draw_entry(ui, list, menu, entry);
}

const Screen REPLAYS_SCREEN = {.top = 130,
                               .list_rows = list_rows,
                               .act = act,
                               .draw = draw,
                               .intercept = intercept,
                               .state_size = sizeof(ReplayLibrary),
                               .open = read_library};
