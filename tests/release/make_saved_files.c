/* Fills a data folder in tests/app/saved as a player of this version might have it, with the game's own code for
 * saving. The test storage.releases opens it in every later version. */
#include "app/shell.h"

#include "app/cup/cup_file.h"
#include "app/play/cup_match.h"
#include "app/play/ghost.h"

#include <SDL.h>

#define FOLDER HARDWOOD_SAVED_FILES "/" HARDWOOD_VERSION

static const char *const NAMES[MAX_SEATS] = {"Zoë", "語 \"q\"", "Ünal", "Ира"};

enum { REPLAY_SECONDS = 8, ROUNDS_PLAYED = 2 };

/* Gives each another value than its default, as the menus would. */
static void change_settings(SaveData *saves)
{
    for (SettingId id = 0; id < setting_count(); id++) {
        const double value = saves->settings.values[id];
        Settings changed = saves->settings;
        if (setting_info(id)->kind == SETTING_IS_KEY) {
            save_data_bind(saves, id, SDL_SCANCODE_A + id % (SDL_SCANCODE_0 - SDL_SCANCODE_A));
        } else if (setting_info(id)->kind == SETTING_IS_TEXT) {
            const char *text = id == SETTING_RELAY  ? "relay.example:4000"
                               : id == SETTING_PAGE ? "https://relay.example/"
                                                    : NAMES[setting_player(id)];
            assert_true(settings_parse(&changed, id, text, false, &(Error){0}));
            save_data_change(saves, &changed);
        } else {
            const double other = setting_stepped(id, value, setting_stepped(id, value, 1) != value ? 1 : -1);
            if (setting_section(id) == SECTION_PAD)
                save_data_bind(saves, id, (int)other);
            else
                save_data_set(saves, id, other);
        }
    }
}

static void set_records(SaveData *saves)
{
    int score = 0;
    for (int index = 0; index < game_count(); index++)
        for (int difficulty = 0; record_difficulties(game_at(index)->id)[difficulty]; difficulty++) {
            const RecordResult result = {game_at(index)->id, difficulty, ++score};
            assert_true(records_offer(saves->folder, result, NAMES[score % MAX_SEATS], &saves->warnings, &(Error){0}));
        }
}

static void make_progress(SaveData *saves)
{
    Progress *progress = &saves->progress;
    const Tour *tour = tour_get();
    const TourEvent *solo = NULL;
    for (int index = 0; index < tour->event_count; index++) {
        progress_note(progress, NAMES[0], GROUP_STARS, tour->events[index].id, 1 + index % MAX_STARS);
        if (!solo && tour_event_is_solo(&tour->events[index])) solo = &tour->events[index];
    }
    assert_non_null(solo);
    progress_note(progress, NAMES[0], GROUP_BEST, solo->id, 17);
    progress_note(progress, NAMES[0], GROUP_WINS, NAMES[1], 5);
    progress_note(progress, NAMES[1], GROUP_LOSSES, NAMES[0], 5);
    progress_note(progress, NAMES[1], GROUP_DAILY, "2027-02-28", 2);
    progress_note(progress, NAMES[1], GROUP_TROPHIES, "cup", 4);
    progress_note(progress, NAMES[1], GROUP_RATINGS, SPORTS[0]->name, 1234);
    const Run run = shell("hardwood tour %s --seats hard --seed 1 --seconds %d --headless --record ghost.hwr "
                          "--data-dir none",
                          solo->id, REPLAY_SECONDS);
    assert_int_equal(run.status, 0);
    ghost_keep(saves, NAMES[0], solo, "ghost.hwr");
}

static void leave_a_cup(SaveData *saves)
{
    static Play play;
    const Settings settings = settings_defaults();
    Cup cup = cup_start(UINT64_MAX - 7, (const Level[]){LEVEL_HUMAN, LEVEL_HARD, LEVEL_EASY}, 3, 5, true);
    while (cup.played < ROUNDS_PLAYED) {
        cup_match_start(&cup, &play, &settings, true, NULL);
        while (!play_is_over(&play))
            play_tick(&play, NULL);
        cup_match_finish(&cup, &play, NULL);
    }
    cup_file_save(saves, &cup);
}

static void record_each_game(const char *folder)
{
    for (int index = 0; index < game_count(); index++) {
        const Rules *rules = game_at(index);
        const char *mode = game_sport(rules->id)->name;
        const Run run =
            shell("file='%s/replays/%s-%s'; hardwood %s --game %s --seats hard%s --seed 1 --seconds %d "
                  "--headless --data-dir none --record \"$file.hwr\" && "
                  "hardwood replay \"$file.hwr\" --verify --sample 4 --events \"$file.jsonl\"",
                  folder, mode, rules->name, mode, rules->name, rules->max_seats > 1 ? ",normal" : "", REPLAY_SECONDS);
        assert_string_equal(run.err, "");
        assert_int_equal(run.status, 0);
    }
}

TEST(make_all)
{
    static SaveData saves = {.folder = FOLDER, .progress = {.folder = FOLDER, .warnings = &saves.warnings}};
    saves.settings = settings_defaults();
    assert_int_equal(shell("rm -rf '" FOLDER "' && mkdir -p '" FOLDER "/replays'").status, 0);
    change_settings(&saves);
    set_records(&saves);
    make_progress(&saves);
    leave_a_cup(&saves);
    record_each_game(saves.folder);
    assert_int_equal(saves.warnings.count, 0);
    progress_free(&saves.progress);
}

int main(void)
{
    const struct CMUnitTest steps[] = {cmocka_unit_test(make_all)};
    return cmocka_run_group_tests(steps, NULL, NULL);
}
