/* One profile at a time: its stars, trophies and ratings, and its tallies against other names. */
#include "app/play/ghost.h"
#include "app/play/ratings.h"
#include "app/screens/screens.h"

enum { ROW_PROFILE, ROW_DELETE, ROW_BACK };
enum { MOST_TALLIES = 5 };

/* The page's `player` counts through the profiles. Returns NULL if there are none. */
static const char *chosen_name(const Ui *ui, const Page *page)
{
    const cJSON *profile = cJSON_GetArrayItem(progress_profiles(&ui->saves->progress), page->player);
    return profile ? profile->string : NULL;
}

static void open_first(Ui *ui, Page *page)
{
    progress_load(&ui->saves->progress);
    page->player = 0;
}

static void list_rows(const Ui *ui, const Page *page, Menu *menu)
{
    menu->accent = COLOUR_GOLD;
    if (chosen_name(ui, page)) {
        menu_add_choice(menu, ROW_PROFILE, "", "%s ", profile_label(chosen_name(ui, page)).text);
        menu_add_button(menu, ROW_DELETE, tr("Delete this profile"));
    }
    menu_add_button(menu, ROW_BACK, tr("Back"));
}

static void delete_profile(Ui *ui)
{
    const Phrase name = phrase_format("%s", chosen_name(ui, ui_top(ui)));
    ghosts_delete(ui->saves, name.text);
    save_data_rename(ui->saves, name.text, NULL, NULL);
    ui_top(ui)->player = ui_top(ui)->focus.row = 0;
}

static void act(Ui *ui, Page *page, Outcome outcome)
{
    static const Question DELETING = {.heading = N_("Delete this profile?"),
                                      .loss = N_("Its stars, trophies, ratings and ghosts will be lost."),
                                      .yes = N_("Delete"),
                                      .proceed = delete_profile};
    if (outcome.kind == OUTCOME_CHANGED)
        page->player =
            cycled(page->player, outcome.step, 0, cJSON_GetArraySize(progress_profiles(&ui->saves->progress)) - 1);
    else if (outcome.kind == OUTCOME_CHOSEN && outcome.id == ROW_DELETE)
        open_question(ui, &DELETING);
    else if (outcome.kind != OUTCOME_MOVED)
        ui_pop(ui);
}

static int count_matches(const Progress *progress, const char *name, const char *other)
{
    return progress_get(progress, name, GROUP_WINS, other) / 2 + progress_get(progress, name, GROUP_LOSSES, other) / 2;
}

/* Those whom it has played most. Returns how many. */
static int list_rivals(const Progress *progress, const char *name, const char *rivals[MOST_TALLIES + 1])
{
    int count = 0;
    for (Group group = GROUP_WINS; group <= GROUP_LOSSES; group++) {
        const cJSON *item, *items = progress_group(progress, name, group);
        cJSON_ArrayForEach (item, items) {
            if (group == GROUP_LOSSES && progress_get(progress, name, GROUP_WINS, item->string) > 0) continue;
            int place = count;
            for (; place > 0 &&
                   count_matches(progress, name, item->string) > count_matches(progress, name, rivals[place - 1]);
                 place--)
                rivals[place] = rivals[place - 1];
            rivals[place] = item->string;
            count = min_int(count + 1, MOST_TALLIES);
        }
    }
    return count;
}

static void draw(const Ui *ui, const Page *page, DrawList *list, const Menu *menu)
{
    const Progress *progress = &ui->saves->progress;
    const char *name = chosen_name(ui, page), *rivals[MOST_TALLIES + 1];
    page_draw_heading(list, menu, tr("Profiles"));
    if (!name) {
        page_draw_note(list, menu, COLOUR_WHITE, tr("Each name gets a profile when it first earns something."));
        return;
    }
    const int count = list_rivals(progress, name, rivals);
    Rect line = page_draw_card(list, menu, (3 + sport_count() + count) * FIGURE_LINE);
    page_draw_figure(list, &line, tr("Stars in the Tour"),
                     phrase_format("%d", progress_sum(progress, name, GROUP_STARS)));
    page_draw_figure(list, &line, tr("Stars in daily challenges"),
                     phrase_format("%d", progress_sum(progress, name, GROUP_DAILY)));
    page_draw_figure(list, &line, tr("Party Cups won"),
                     phrase_format("%d", progress_sum(progress, name, GROUP_TROPHIES)));
    for (const Sport *const *sport = SPORTS; *sport; sport++)
        page_draw_figure(list, &line, phrase_format(tr("Rating: %s"), tr(sport_view(*sport)->title)).text,
                         phrase_format("%d", rating_of(progress, name, *sport)));
    for (const char **rival = rivals; rival < rivals + count; rival++)
        page_draw_figure(list, &line, phrase_format(tr("Against %s"), profile_label(*rival).text).text,
                         phrase_format("%d – %d", progress_get(progress, name, GROUP_WINS, *rival),
                                       progress_get(progress, name, GROUP_LOSSES, *rival)));
}

const Screen PROFILES_SCREEN = {.top = 130, .open = open_first, .list_rows = list_rows, .act = act, .draw = draw};
