/* Choosing and opening a file, and the page that exports and imports progress. */
#include "app/screens/files.h"

#include "app/play/progress_file.h"
#include "app/storage/downloads.h"
#include "app/storage/replay_ledger.h"
#include "engine/platform/browser.h"
#include "engine/replay/stamp.h"

#include <string.h>
#include <strings.h>

enum { MOST_LISTED = MAX_ROWS - 1 };
enum { ROW_EXPORT = MOST_LISTED, ROW_IMPORT, ROW_BACK };

typedef struct {
    bool has_imported;
    Gains gains;
} ProgressPage;

/* A file's name keeps its case. */
void show_error(Ui *ui, const Error *error)
{
    toast_show(ui->toast, "%s", error->text);
}

static bool is_in_offline_menus(const Ui *ui)
{
    return ui->flow->state == STATE_MENU && !ui->flow->online;
}

/* Closes the pages that a newly opened file makes out of date, and leaves room for two. */
static void make_way(Ui *ui)
{
    for (const Screen *top; (top = ui_screen(ui)) == &WATCH_SCREEN || top == &REPLAY_SCREEN || top == &REPLAYS_SCREEN ||
                            top == &PROGRESS_SCREEN || top == &DOWNLOADS_SCREEN || top->takes_text ||
                            ui->depth > MAX_PAGES - 2;)
        ui_pop(ui);
}

static bool import_replay(Ui *ui, const char *path, Error *error)
{
    const char *folder = ui->saves->folder;
    ReplayLocation location;
    bool is_new;
    if (!replay_library_import(folder, path, &location, &is_new, error)) return false;
    const Path stored = replay_library_path(folder, &location);
    uint64_t stamp;
    if (is_new && stamp_read(stored.text, &stamp)) ledger_add(folder, &location, stamp, &ui->saves->warnings);
    toast_show(ui->toast, tr("%s is now under Replays"), path_name(path));
    if (!is_in_offline_menus(ui)) return true;
    make_way(ui);
    ui_push(ui, &REPLAYS_SCREEN);
    Replay *replay = replay_load(stored.text, error);
    if (replay) open_replay(ui, replay, false);
    return replay;
}

static bool import_progress(Ui *ui, const char *path, Error *error)
{
    ProgressPage result = {.has_imported = true};
    cJSON *root = progress_file_read(path, error);
    const bool imported =
        root && (is_in_offline_menus(ui) || error_set(error, "%s can only be imported in the main menu", path)) &&
        progress_file_import(ui->saves, root, path, &result.gains, error);
    cJSON_Delete(root);
    if (!imported) return false;
    make_way(ui);
    *(ProgressPage *)ui_push(ui, &PROGRESS_SCREEN)->state = result;
    return true;
}

/* A file goes by how it begins. Its name only decides whose complaint is given, if it is neither kind. */
void open_file(Ui *ui, const char *path)
{
    char start[SIGNATURE_SIZE] = "";
    Error error;
    FILE *file = system_open(path, "rb");
    const bool was_read = file && fread(start, 1, sizeof start, file) > 0;
    if (file) fclose(file);
    const bool is_json = memchr(start, '{', sizeof start), is_replay = memcmp(start, REPLAY_SIGNATURE, 4) == 0;
    if (is_replay || (!is_json && strcasecmp(path_extension(path), ".hwr") == 0)) {
        if (import_replay(ui, path, &error)) return;
    } else if (is_json || !was_read || strcasecmp(path_extension(path), ".json") == 0) {
        if (import_progress(ui, path, &error)) return;
    } else {
        error_set(&error, "%s is neither a Hardwood replay nor exported progress", path);
    }
    show_error(ui, &error);
}

typedef struct {
    Path folder;
    const char *extension;
    struct {
        char name[256];
        time_t written;
    } files[MOST_LISTED + 1]; /* the newest first */
    int count;
} DownloadsPage;

static void add_download(void *context, const char *name, time_t written)
{
    DownloadsPage *state = context;
    if (strcasecmp(path_extension(name), state->extension) != 0) return;
    int place = state->count;
    for (; place > 0 && written > state->files[place - 1].written; place--)
        state->files[place] = state->files[place - 1];
    text_format(state->files[place].name, sizeof state->files[place].name, "%s", name);
    state->files[place].written = written;
    state->count = min_int(state->count + 1, MOST_LISTED);
}

void choose_file(Ui *ui, const char *extension)
{
    if (IN_BROWSER) {
        if (!browser_choose_file())
            toast_show(ui->toast, "%s", tr("The browser needs a key, a click or a tap for that"));
        return;
    }
    DownloadsPage *state = ui_push(ui, &DOWNLOADS_SCREEN)->state;
    state->folder = downloads_folder(ui->saves->folder);
    state->extension = extension;
    folder_list(state->folder.text, add_download, state);
}

static void list_downloads(const Ui *ui, const Page *page, Menu *menu)
{
    (void)ui;
    const DownloadsPage *state = page->state;
    for (int i = 0; i < state->count; i++) {
        Row *row = menu_add_button(menu, i, "");
        text_format(row->label, sizeof row->label, "%s", state->files[i].name);
    }
    menu_add_button(menu, ROW_BACK, tr("Back"));
}

static void act(Ui *ui, Page *page, Outcome outcome)
{
    Path saved;
    Error error;
    if (outcome.kind == OUTCOME_MOVED) return;
    if (outcome.kind == OUTCOME_BACK || outcome.id == ROW_BACK) {
        ui_pop(ui);
    } else if (outcome.id < MOST_LISTED) {
        const DownloadsPage *state = page->state;
        open_file(ui, path_format("%s/%s", state->folder.text, state->files[outcome.id].name).text);
    } else if (outcome.id == ROW_IMPORT) {
        choose_file(ui, ".json");
    } else if (progress_file_export(ui->saves, &saved, &error)) {
        toast_show(ui->toast, tr("Saved %s"), saved.text);
    } else {
        show_error(ui, &error);
    }
}

static void draw_downloads(const Ui *ui, const Page *page, DrawList *list, const Menu *menu)
{
    (void)ui;
    const DownloadsPage *state = page->state;
    page_draw_heading(list, menu, tr("Open a file"));
    page_draw_note(list, menu, COLOUR_WHITE,
                   phrase_format(tr("Put the file in %s, or drop it on this window."), state->folder.text).text);
}

static void list_progress(const Ui *ui, const Page *page, Menu *menu)
{
    (void)ui, (void)page;
    menu_add_button(menu, ROW_EXPORT, tr("Save to a file"));
    menu_add_button(menu, ROW_IMPORT, tr("Open a file"));
    menu_add_button(menu, ROW_BACK, tr("Back"));
}

static void draw_progress(const Ui *ui, const Page *page, DrawList *list, const Menu *menu)
{
    static const char *const LABELS[GAIN_COUNT] = {[GAIN_RECORDS] = N_("Records"),
                                                   [GAIN_STARS] = N_("Stars in the Tour"),
                                                   [GAIN_DAILY_STARS] = N_("Stars in daily challenges"),
                                                   [GAIN_TROPHIES] = N_("Party Cups won"),
                                                   [GAIN_OTHER_RESULTS] = N_("Other results"),
                                                   [GAIN_GHOSTS] = N_("Ghosts"),
                                                   [GAIN_RUNGS] = N_("Rungs of the ladder"),
                                                   [GAIN_NAMES] = N_("Players' names")};
    (void)ui;
    const ProgressPage *state = page->state;
    int lines = 0;
    for (Gain gain = 0; gain < GAIN_COUNT; gain++)
        lines += state->gains.counts[gain] > 0;
    /* Translators: a heading, for the player's records, stars and so on */
    page_draw_heading(list, menu, tr("Progress"));
    if (lines == 0) {
        page_draw_note(list, menu, COLOUR_WHITE,
                       state->has_imported ? tr("That file has nothing new or better.")
                                           : tr("One file takes your records, stars, profiles and ghosts to another "
                                                "device. Opening it there adds only what is new or better."));
        return;
    }
    Rect line = page_draw_card(list, menu, lines * FIGURE_LINE);
    for (Gain gain = 0; gain < GAIN_COUNT; gain++)
        if (state->gains.counts[gain] > 0)
            page_draw_figure(list, &line, tr(LABELS[gain]), phrase_format("+%d", state->gains.counts[gain]));
}

const Screen DOWNLOADS_SCREEN = {
    .top = 130, .state_size = sizeof(DownloadsPage), .list_rows = list_downloads, .act = act, .draw = draw_downloads};
const Screen PROGRESS_SCREEN = {
    .top = 130, .state_size = sizeof(ProgressPage), .list_rows = list_progress, .act = act, .draw = draw_progress};
