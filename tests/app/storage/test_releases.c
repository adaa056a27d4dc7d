/* The data folder of each release from 0.2.0 on opens whole. The target `saved_files` makes one. Once that version is
 * out, never make it again: mend the reader instead. */
#include "app/shell.h"

#include "app/cup/cup_file.h"
#include "app/play/ghost.h"

#include <glob.h>
#include <string.h>

static const struct {
    const char *version;
    size_t game_count;
} RELEASES[] = {{"0.2.0", 14}};

static SaveData saves;

static cJSON *read_json(const char *path)
{
    cJSON *json = cJSON_Parse(shell("cat '%s'", path).out);
    assert_non_null(json);
    return json;
}

/* An object may have gained members, and nothing else may differ. Returns how many values were compared. */
/* NOLINTNEXTLINE(misc-no-recursion): no deeper than the saved files */
static int assert_holds(const cJSON *now, const cJSON *saved)
{
    if (!saved->child) {
        if (!cJSON_Compare(now, saved, true)) fail_msg("%s: %s was lost", saved->string, cJSON_Print(saved));
        return 1;
    }
    if (cJSON_IsArray(saved)) assert_int_equal(cJSON_GetArraySize(now), cJSON_GetArraySize(saved));
    int compared = 0, index = 0;
    const cJSON *part;
    cJSON_ArrayForEach (part, saved)
        compared += assert_holds(part->string ? cJSON_GetObjectItemCaseSensitive(now, part->string)
                                              : cJSON_GetArrayItem(now, index++),
                                 part);
    return compared;
}

/* Compares a saved file with what the last run printed, without their formats' versions. */
static int assert_printed(Run run, const char *path)
{
    assert_string_equal(run.err, "");
    cJSON *now = cJSON_Parse(run.out), *saved = read_json(path);
    cJSON_DeleteItemFromObject(saved, "version");
    const int compared = assert_holds(now, saved);
    cJSON_Delete(now);
    cJSON_Delete(saved);
    return compared;
}

static void check_settings(void)
{
    assert_true(assert_printed(shell("hardwood --data-dir old --print-settings"), "old/settings.json") > 250);
}

/* Each table has one holder, so all that was read can be saved again elsewhere. */
static void check_records(void)
{
    const RecordBook book = records_read("old", NULL, &saves.warnings);
    for (int index = 0; index < game_count(); index++)
        for (int difficulty = 0; difficulty < MAX_DIFFICULTIES; difficulty++) {
            const GameId game = game_at(index)->id;
            const Record *best = &book.records[game][difficulty];
            if (best->score > 0)
                assert_true(records_offer("new", (RecordResult){game, difficulty, best->score}, best->holder.text,
                                          &saves.warnings, &(Error){0}));
        }
    assert_true(assert_printed(shell("cat new/records.json"), "old/records.json") > 30);
}

static void check_group(const char *name, Group group, const cJSON *items)
{
    const cJSON *item;
    cJSON_ArrayForEach (item, items) {
        assert_int_equal(progress_get(&saves.progress, name, group, item->string), item->valueint);
        if (group != GROUP_STARS && group != GROUP_GHOSTS) continue;
        const TourEvent *event = tour_find(item->string);
        if (!event) fail_msg("the Tour has lost the event %s", item->string);
        if (group != GROUP_GHOSTS) continue;
        Replay *ghost = ghost_load(ghost_path(&saves, name, event).text, event, &(Error){0});
        assert_non_null(ghost);
        replay_close(ghost);
    }
}

static void check_progress(void)
{
    static const struct {
        const char *key;
        Group group;
    } GROUPS[] = {{"stars", GROUP_STARS},   {"daily", GROUP_DAILY},       {"best", GROUP_BEST},
                  {"ghosts", GROUP_GHOSTS}, {"trophies", GROUP_TROPHIES}, {"ratings", GROUP_RATINGS},
                  {"wins", GROUP_WINS},     {"losses", GROUP_LOSSES}};
    progress_load(&saves.progress);
    cJSON *saved = read_json("old/progress.json");
    for (int i = 0; i < COUNT_OF(GROUPS); i++) {
        int count = 0;
        const cJSON *profile, *profiles = cJSON_GetObjectItem(saved, "profiles");
        cJSON_ArrayForEach (profile, profiles) {
            const cJSON *items = cJSON_GetObjectItem(profile, GROUPS[i].key);
            check_group(profile->string, GROUPS[i].group, items);
            count += cJSON_GetArraySize(items);
        }
        assert_int_not_equal(count, 0);
    }
    cJSON_Delete(saved);
    progress_free(&saves.progress);
}

static void check_cup(void)
{
    static SaveData elsewhere = {.folder = "new"};
    const Cup cup = cup_file_load(&saves);
    assert_true(cup.played > 0 && !cup_is_over(&cup));
    cup_file_save(&elsewhere, &cup);
    assert_true(assert_printed(shell("cat new/cups.json"), "old/cups.json") > 40);
}

/* Beside each is its log, as its own version printed it. */
static void check_replay(const char *path)
{
    const char *as_array = "sed '1s/^/[/; $!s/$/,/; $s/$/]/'";
    shell("path='%s'; %s \"${path%%.hwr}.jsonl\" >log.json", path, as_array);
    assert_printed(shell("hardwood replay '%s' --headless --sample 4 --events - | %s", path, as_array), "log.json");

    Replay *replay = replay_load(path, &(Error){0});
    assert_non_null(replay);
    const Run verdict = shell("hardwood replay '%s' --verify", path);
    if (replay->match_info.rules_version == RULES_VERSION)
        assert_string_equal(verdict.err, "");
    else
        assert_refused(verdict, 1, "rules");
    replay_close(replay);
}

TEST(every_saved_value_and_replay_of_each_release_opens_whole)
{
    for (int i = 0; i < COUNT_OF(RELEASES); i++) {
        saves = (SaveData){.folder = "old", .progress = {.folder = "old", .warnings = &saves.warnings}};
        assert_int_equal(shell("rm -rf old new; cp -R '" HARDWOOD_SAVED_FILES "/%s' old", RELEASES[i].version).status,
                         0);
        check_settings();
        check_records();
        check_progress();
        check_cup();
        glob_t replays;
        assert_int_equal(glob("old/replays/*.hwr", 0, NULL, &replays), 0);
        assert_int_equal(replays.gl_pathc, RELEASES[i].game_count);
        for (size_t index = 0; index < replays.gl_pathc; index++)
            check_replay(replays.gl_pathv[index]);
        globfree(&replays);
        assert_int_equal(saves.warnings.count, 0);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(every_saved_value_and_replay_of_each_release_opens_whole)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
