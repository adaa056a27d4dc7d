/* Replays and progress, saved to files and opened from them. */
#include "app/rig.h"

#include "app/play/ghost.h"
#include "app/play/progress_file.h"
#include "app/screens/files.h"
#include "app/storage/downloads.h"
#include "engine/platform/browser.h"
#include "engine/platform/system.h"

#include <string.h>

#define EXPORTED "data/downloads/hardwood-progress.json"
#define PONG_REPLAY HARDWOOD_SAVED_FILES "/replays/pong-1.hwr"
#define CHALLENGE "beat-the-buzzer"

static App *app;

static void drop(const char *path)
{
    browser_drop_file(path); /* which sends the same event as a desktop does */
    rig_run(0.1);
}

static void assert_told(const char *words)
{
    if (!strstr(app->toast.phrase.text, words)) fail_msg("'%s' lacks '%s'", app->toast.phrase.text, words);
}

static Phrase checksum_of_saves(void)
{
    return phrase_format("%s", shell("find data -type f | sort | xargs -r cksum | cksum").out);
}

static int count_kept(void)
{
    return (int)strtol(shell("ls data/replays/kept | wc -l").out, NULL, 10);
}

static void open_with(const char *records, const char *profiles, const char *settings)
{
    rig_open("");
    shell("mkdir -p data; echo '%s' >data/records.json; echo '{\"profiles\": %s}' >data/progress.json", records,
          profiles);
    shell("echo '%s' >data/settings.json", settings);
    app = rig_reopen("");
}

/* Closes the App. */
static void export_as(const char *name)
{
    Path saved;
    assert_true(progress_file_export(&app->saves, &saved, &(Error){0}));
    assert_int_equal(rename(saved.text, name), 0);
    assert_int_equal(rig_close(NULL), 0);
}

static void export_zoe(void)
{
    open_with("{\"pong.wall\": {\"any\": {\"Zoë\": 30, \"zoë\": 4, \"Ann\": 5, \"Bad\": \"x\"}}, \"junk\": [1]}",
              "{\"Zoë\": {\"stars\": {\"a\": 3, \"b\": 1, \"c\": 2}, \"daily\": {\"2026-01-02\": 2}, \"trophies\": "
              "{\"cup\": 4},"
              "\"ratings\": {\"pong\": 900, \"squash\": 1200}, \"wins\": {\"Ann\": 7}, \"ghosts\": {\"a\": 77}, "
              "\"note\": 1}}",
              "{\"player0\": {\"name\": \"Zoë\"}, \"caveman\": {\"rung\": 4}, \"audio\": {\"volume\": 5}}");
    export_as("zoe.json");
}

static Gains import(const char *path)
{
    Error error;
    Gains gains = {0};
    cJSON *root = progress_file_read(path, &error);
    if (!root || !progress_file_import(&app->saves, root, path, &gains, &error)) fail_msg("%s", error.text);
    cJSON_Delete(root);
    return gains;
}

static int zoe(Group group, const char *key)
{
    return progress_get(&app->saves.progress, "Zoë", group, key);
}

static int wall_record(const char *name)
{
    return records_read("data", name, NULL).records[GAME_WALL][0].score;
}

TEST(an_import_keeps_the_better_of_each_says_what_it_gained_and_can_be_repeated)
{
    export_zoe();
    open_with("{\"pong\": {\"wall\": {\"any\": {\"Ann\": 40, \"Zoë\": 10}}}}",
              "{\"Zoë\": {\"stars\": {\"a\": 1, \"b\": 3, \"d\": 1}, \"trophies\": {\"cup\": 1}, \"ratings\": "
              "{\"pong\": 1100},"
              "\"wins\": {\"Ann\": 9}}}",
              "{\"caveman\": {\"rung\": 2}}");
    const Gains gains = import("zoe.json"), none = {{0}};
    const Gains expected = {{[GAIN_RECORDS] = 2,
                             [GAIN_STARS] = 4,
                             [GAIN_DAILY_STARS] = 2,
                             [GAIN_TROPHIES] = 3,
                             [GAIN_OTHER_RESULTS] = 1,
                             [GAIN_RUNGS] = 2,
                             [GAIN_NAMES] = 1}};
    assert_memory_equal(&gains, &expected, sizeof gains);
    assert_string_equal(app->saves.settings.names[0].text, "Zoë");
    assert_int_equal(app->saves.records.records[GAME_WALL][0].score, 40);

    app = rig_reopen("");
    assert_true(zoe(GROUP_STARS, "a") == 3 && zoe(GROUP_STARS, "b") == 3 && zoe(GROUP_STARS, "d") == 1);
    assert_true(zoe(GROUP_RATINGS, "pong") == 1100 && zoe(GROUP_RATINGS, "squash") == 1200);
    assert_true(zoe(GROUP_WINS, "Ann") == 9 && zoe(GROUP_TROPHIES, "cup") == 4 && zoe(GROUP_GHOSTS, "a") == 0);
    assert_true(wall_record("Zoë") == 30 && wall_record("zoë") == 4 && wall_record("Ann") == 40);
    assert_int_equal(settings_whole(&app->saves.settings, rig_setting("caveman.rung")), 4);
    assert_int_not_equal(settings_whole(&app->saves.settings, SETTING_VOLUME), 5);

    const Phrase before = checksum_of_saves();
    const Gains again = import("zoe.json");
    assert_memory_equal(&again, &none, sizeof again);
    assert_string_equal(checksum_of_saves().text, before.text);
}

TEST(a_name_and_a_higher_rung_here_are_left_alone)
{
    export_zoe();
    open_with("{}", "{\"Player 1\": {\"stars\": {\"a\": 1}}}", "{\"caveman\": {\"rung\": 5}}");
    assert_int_equal(import("zoe.json").counts[GAIN_NAMES], 0);
    assert_int_equal(settings_whole(&app->saves.settings, rig_setting("caveman.rung")), 5);
    rig_close(NULL);
    open_with("{}", "{}", "{\"player1\": {\"name\": \"Zoë\"}}");
    assert_int_equal(import("zoe.json").counts[GAIN_NAMES], 0);
    assert_string_equal(app->saves.settings.names[0].text, "");
}

static int ghost_score(void)
{
    Replay *ghost = replay_load(ghost_path(&app->saves, "Player 1", tour_find(CHALLENGE)).text, &(Error){0});
    assert_non_null(ghost);
    const int score = ghost->last.progress;
    replay_close(ghost);
    return score;
}

TEST(the_better_ghost_stays_and_a_damaged_one_spoils_the_whole_file)
{
    int scores[2] = {0};
    for (int seed = 1, run = 0; run < 2; seed++) {
        assert_in_range(seed, 1, 10);
        app = rig_open(phrase_format("tour " CHALLENGE " --seed %d", seed).text);
        rig_finish_match();
        scores[run] = ghost_score();
        export_as(run == 0 ? "0.json" : "1.json");
        run += run == 0 || scores[1] != scores[0];
    }
    const char *better = scores[1] > scores[0] ? "1.json" : "0.json",
               *worse = scores[1] > scores[0] ? "0.json" : "1.json";
    app = rig_open("");
    shell("sed -E 's/(.{5000}).{4}/\\1AAAA/' 0.json >damaged.json");
    const Phrase before = checksum_of_saves();
    drop("damaged.json");
    assert_told("damaged.json is damaged at '" CHALLENGE "'");
    assert_string_equal(checksum_of_saves().text, before.text);

    assert_int_equal(import(worse).counts[GAIN_GHOSTS], 1);
    assert_int_equal(ghost_score(), min_int(scores[0], scores[1]));
    assert_int_equal(import(better).counts[GAIN_GHOSTS], 1);
    assert_int_equal(import(worse).counts[GAIN_GHOSTS] + import(better).counts[GAIN_GHOSTS], 0);
    assert_int_equal(ghost_score(), max_int(scores[0], scores[1]));
    assert_string_equal(shell("ls data/ghosts data/*.new | grep -c 'hwr'").out, "1\n");
}

TEST(a_wrong_file_is_refused_by_name_and_changes_nothing)
{
    static const struct {
        const char *name, *making, *cause;
    } FILES[] = {
        {"notes.txt", "echo hello", "neither a Hardwood replay nor exported progress"},
        {"icon.png", "cat '" HARDWOOD_SOURCE "/assets/icon/hardwood.png'", "neither"},
        {"records.json", "cat data/records.json", "neither"},
        {"empty.json", "true", "neither"},
        {"cut.json", "head -c 200 zoe.json", "is not JSON"},
        {"wide.json", "iconv -f UTF-8 -t UTF-16 zoe.json", "not UTF-8"},
        {"newer.json", "sed '/version/s/1/2/' zoe.json", "newer Hardwood"},
        {"minus.json", "sed '/\"cup\"/s/4/-4/' zoe.json", "damaged at 'cup'"},
        {"shape.json", "sed 's/\"stars\":/\"stars\": 5, \"x\":/' zoe.json", "damaged at 'stars'"},
        {"rung.json", "sed '/rung/s/4/400/' zoe.json", "damaged at 'caveman.rung'"},
        {"part.json", "sed 's/\"records\"/\"recrods\"/' zoe.json", "damaged at 'records'"},
        {"many.json", "sed '/\"daily\"/q' zoe.json; seq -f '\"%g\": 1,' 50000; sed '1,/\"daily\"/d' zoe.json",
         "more than 50000"},
        {"huge.json", "cat zoe.json; head -c 67108864 /dev/zero", "over the limit"},
        {"huge.hwr", "cat '" PONG_REPLAY "'; head -c 67108864 /dev/zero", "over the limit"},
        {"text.hwr", "echo hello", "not a Hardwood replay"},
        {"mangled.hwr", "head -c 3000 '" PONG_REPLAY "'; tail -c 3000 '" PONG_REPLAY "'", "damaged"},
    };
    export_zoe();
    open_with("{\"pong\": {\"wall\": {\"any\": {\"Ann\": 1}}}}", "{\"Zoë\": {\"stars\": {\"a\": 1}}}", "{}");
    const Phrase before = checksum_of_saves();
    for (int i = 0; i < COUNT_OF(FILES); i++) {
        shell("{ %s; } >%s", FILES[i].making, FILES[i].name);
        drop(FILES[i].name);
        remove(FILES[i].name);
        assert_told(FILES[i].name);
        assert_told(FILES[i].cause);
    }
    drop("absent.json");
    assert_told("cannot read absent.json");
    drop("data");
    assert_told("cannot read data");
    assert_int_equal(app->ui.depth, 1);
    assert_string_equal(checksum_of_saves().text, before.text);
}

TEST(a_file_as_people_save_it_reads_like_a_clean_one)
{
    export_zoe();
    app = rig_open("");
    drop("zoe.json");
    const Phrase clean = checksum_of_saves();
    assert_non_null(rig_find_text("+6"));
    rig_close(NULL);
    app = rig_open("");
    shell("{ printf '\\357\\273\\277\\r\\n'; sed 's/$/\\r/' zoe.json; } >'Zoë (1).json.TXT'");
    drop("Zoë (1).json.TXT");
    assert_string_equal(checksum_of_saves().text, clean.text);
}

TEST(progress_is_saved_and_opened_by_buttons)
{
    open_with("{}", "{\"Zoë\": {\"stars\": {\"a\": 2}}}", "{}");
    rig_choose(NULL, "Options");
    rig_choose(NULL, "Progress");
    rig_choose(NULL, "Save to a file");
    assert_told("Saved " EXPORTED);
    rig_choose(NULL, "Save to a file");
    assert_told("hardwood-progress (2).json");
    shell("rm data/progress.json");
    rig_choose(NULL, "Open a file");
    rig_choose(NULL, "hardwood-progress (2).json");
    assert_true(rig_find_text("Stars in the Tour") && rig_find_text("+2"));
    assert_int_equal(zoe(GROUP_STARS, "a"), 2);
    assert_int_equal(app->ui.depth, 3);
}

TEST(a_replay_is_saved_and_opened_by_buttons_and_is_never_stored_twice)
{
    app = rig_open("");
    shell("mkdir -p data/replays; cp '" PONG_REPLAY "' data/replays/a.hwr");
    SDL_Joystick *pad = rig_plug_pad();
    rig_choose(pad, "Replays");
    rig_script(pad, ">A");
    rig_choose(pad, "Save to a file");
    assert_int_equal(shell("cmp data/downloads/a.hwr '" PONG_REPLAY "' && rm data/replays/a.hwr").status, 0);
    rig_script(pad, "BvA");
    assert_ptr_equal(ui_screen(&app->ui), &DOWNLOADS_SCREEN);
    rig_choose(pad, "a.hwr");
    assert_ptr_equal(ui_screen(&app->ui), &WATCH_SCREEN);
    shell("cp '" PONG_REPLAY "' 'renamed (1)'");
    for (int drops = 0; drops < 2 * MAX_PAGES; drops++)
        drop("renamed (1)");
    assert_true(ui_screen(&app->ui) == &WATCH_SCREEN && app->ui.depth == 3);
    assert_int_equal(count_kept(), 1);
    assert_int_equal(shell("cmp data/replays/kept/* '" PONG_REPLAY "'").status, 0);
}

TEST(a_drop_leaves_a_match_and_a_session_alone)
{
    export_zoe();
    app = rig_open("pong");
    rig_wait_for_play();
    const int changes = app->flow.state_changes, tick = app->flow.live.play.game.match.tick;
    drop(PONG_REPLAY);
    assert_told("pong-1.hwr is now under Replays");
    drop("zoe.json");
    assert_told("zoe.json can only be imported in the main menu");
    assert_true(app->flow.state_changes == changes && app->ui.depth == 0 && app->flow.live.play.game.match.tick > tick);
    assert_true(count_kept() == 1 && zoe(GROUP_STARS, "a") == 0);

    app = rig_reopen("host pong --bind 127.0.0.1 --port 27463");
    rig_run(0.1);
    drop(HARDWOOD_SAVED_FILES "/replays/squash-1.hwr");
    assert_true(app->flow.online && ui_screen(&app->ui) == &LOBBY_SCREEN && count_kept() == 2);
}

TEST(downloads_are_where_the_desktop_says)
{
    setenv("HOME", "house", true);
    unsetenv("XDG_CONFIG_HOME");
    shell("rm -rf house");
    assert_string_equal(downloads_folder(system_user_folder().text).text, "house/Downloads");
    shell("mkdir -p house/.config; printf '# note\\nXDG_DOWNLOAD_DIR=\"$HOME/Mes téléchargements\"\\n' "
          ">house/.config/user-dirs.dirs");
    assert_string_equal(downloads_folder(system_user_folder().text).text, "house/Mes téléchargements");
    assert_string_equal(downloads_folder("elsewhere").text, "elsewhere/downloads");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_teardown(an_import_keeps_the_better_of_each_says_what_it_gained_and_can_be_repeated,
                                  rig_close),
        cmocka_unit_test_teardown(a_name_and_a_higher_rung_here_are_left_alone, rig_close),
        cmocka_unit_test_teardown(the_better_ghost_stays_and_a_damaged_one_spoils_the_whole_file, rig_close),
        cmocka_unit_test_teardown(a_wrong_file_is_refused_by_name_and_changes_nothing, rig_close),
        cmocka_unit_test_teardown(a_file_as_people_save_it_reads_like_a_clean_one, rig_close),
        cmocka_unit_test_teardown(progress_is_saved_and_opened_by_buttons, rig_close),
        cmocka_unit_test_teardown(a_replay_is_saved_and_opened_by_buttons_and_is_never_stored_twice, rig_close),
        cmocka_unit_test_teardown(a_drop_leaves_a_match_and_a_session_alone, rig_close),
        cmocka_unit_test(downloads_are_where_the_desktop_says),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
