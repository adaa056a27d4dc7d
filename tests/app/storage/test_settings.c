#include "app/shell.h"

#include "app/storage/settings_file.h"

#include <SDL.h>

#include <signal.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

static Warnings warnings;
static Error refusal;

static Settings load(const char *printf_format)
{
    assert_int_equal(shell("rm -rf dätä; mkdir dätä; printf '%s' >dätä/settings.json", printf_format).status, 0);
    warnings.count = 0;
    return settings_file_load("dätä", &warnings);
}

static bool save(SettingId id, double value)
{
    const Settings before = settings_defaults();
    Settings after = before;
    after.values[id] = value;
    return settings_file_save("dätä", &before, &after, &warnings, &refusal);
}

TEST(a_file_of_format_1_opens_whole)
{
    const Run run = shell("mkdir -p old; cp '" HARDWOOD_SAVED_FILES
                          "/settings-1.json' old/settings.json; hardwood --data-dir old --print-settings");
    assert_string_equal(run.err, "");
    cJSON *printed = cJSON_Parse(run.out), *saved = cJSON_Parse(shell("cat old/settings.json").out);
    const cJSON *group, *value;
    assert_true(cJSON_GetArraySize(saved) > 20);
    cJSON_ArrayForEach (group, saved)
        cJSON_ArrayForEach (value, group)
            assert_true(cJSON_Compare(
                value, cJSON_GetObjectItem(cJSON_GetObjectItem(printed, group->string), value->string), true));
    cJSON_Delete(printed);
    cJSON_Delete(saved);
}

TEST(every_setting_comes_back_as_it_was_saved)
{
    const Settings defaults = load("");
    Settings changed = defaults;
    for (SettingId id = 0; id < setting_count(); id++) {
        const double value = defaults.values[id];
        if (setting_section(id) == SECTION_ONLINE)
            assert_true(settings_parse(&changed, id, id == SETTING_RELAY ? "[::1]:4000" : "https://a.example/", false,
                                       &(Error){0}));
        else if (setting_info(id)->kind == SETTING_IS_TEXT)
            assert_true(name_append(&changed.names[setting_player(id)], "\"語\\ %d"));
        else if (setting_info(id)->kind == SETTING_IS_KEY)
            changed.values[id] =
                id % 2 ? SDL_SCANCODE_NONUSBACKSLASH : SDL_SCANCODE_RETURN2; /* with no name of their own */
        else
            changed.values[id] = setting_stepped(id, value, setting_stepped(id, value, -1) != value ? -1 : 1);
        assert_false(settings_agree(&defaults, &changed, id));
    }
    Error error;
    assert_true(settings_file_save("dätä", &defaults, &changed, &warnings, &error));
    const Settings loaded = settings_file_load("dätä", &warnings);
    for (SettingId id = 0; id < setting_count(); id++)
        assert_true(settings_agree(&loaded, &changed, id));
    assert_int_equal(warnings.count, 0);
}

TEST(no_default_keys_clash_and_two_on_a_laptop_need_no_keypad_or_modifier)
{
    int jobs[SECTION_PAD + MAX_GAMES][KEY_COUNT] = {{0}};
    for (SettingId id = 0; id < setting_count(); id++) {
        const Setting *setting = setting_info(id);
        const Key key = (Key)setting->initial;
        if (setting->kind != SETTING_IS_KEY || key == KEY_NONE) continue;
        assert_int_equal(++jobs[setting_section(id)][key], 1);
        assert_false(key_is_reserved(key));
        assert_true(setting_player(id) == 3 || key <= KEY_UP); /* the keypad and the modifiers come after */
    }
}

TEST(a_full_disk_or_a_kill_during_a_save_leaves_the_old_file_whole)
{
    for (int killed = 0; killed < 2; killed++) {
        load("{\"audio\":{\"volume\":15}}");
        const pid_t child = fork();
        if (child == 0) {
            signal(SIGXFSZ, killed ? SIG_DFL : SIG_IGN);
            setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
            setrlimit(RLIMIT_FSIZE, &(struct rlimit){20, 20});
            _exit(save(SETTING_MUSIC_VOLUME, 5));
        }
        int status;
        waitpid(child, &status, 0);
        assert_true(killed ? WIFSIGNALED(status) : status == 0);
        assert_string_equal(shell("cat dätä/settings.json").out, "{\"audio\":{\"volume\":15}}");
        assert_int_equal(shell("ls dätä/*.new").status == 0, killed);
        assert_true(save(SETTING_MUSIC_VOLUME, 5));
        assert_string_equal(shell("ls dätä").out, "settings.json\n");
    }
}

TEST(a_file_that_is_a_link_is_saved_where_the_link_leads)
{
    load("{}");
    assert_int_equal(shell("mv dätä/settings.json kept.json && ln -s ../kept.json dätä/settings.json").status, 0);
    assert_true(save(SETTING_VOLUME, 15));
    assert_int_equal(shell("test -L dätä/settings.json && grep 15 kept.json && rm kept.json").status, 0);
    assert_true(save(SETTING_VOLUME, 25));
    assert_int_equal(shell("test -L dätä/settings.json && grep 25 kept.json").status, 0);
}

TEST(a_mark_and_crlf_and_unknown_keys_do_no_harm)
{
    const Settings settings =
        load("\\357\\273\\277{\\r\\n\"mod\": [1],\\r\\n\"audio\": {\"volume\": 15.0, \"bass\": 3}}\\r\\n");
    assert_int_equal(settings.values[SETTING_VOLUME], 15);
    assert_int_equal(warnings.count, 1);
    assert_non_null(strstr(warnings.items[0].text, "'mod', 'audio.bass'"));
    assert_true(save(SETTING_MUSIC_VOLUME, 5));
    assert_int_equal(shell("grep mod dätä/settings.json && grep bass dätä/settings.json").status, 0);
}

TEST(a_bad_value_is_named_and_the_rest_load)
{
    const Settings settings = load("{\"audio\": {\"volume\": 900, \"music\": 10}}");
    assert_int_equal(warnings.count, 1);
    assert_non_null(strstr(warnings.items[0].text, "audio.volume"));
    assert_int_equal(settings.values[SETTING_VOLUME], 80);
    assert_int_equal(settings.values[SETTING_MUSIC_VOLUME], 10);
}

TEST(a_file_cut_short_is_set_aside_and_never_overwritten)
{
    load("{\\n\"audio\": {\\n\"vol");
    assert_non_null(strstr(warnings.items[0].text, "line 3"));
    assert_true(save(SETTING_VOLUME, 5));
    assert_string_equal(shell("cat dätä/settings.json.bad").out, "{\n\"audio\": {\n\"vol");
}

TEST(a_file_over_a_mebibyte_is_refused)
{
    assert_refused(
        shell("mkdir -p big; yes ' ' | head -c 1048577 >big/settings.json; hardwood --data-dir big --print-settings"),
        0, "over the limit");
}

TEST(the_command_line_overrides_the_file_and_leaves_it_alone)
{
    load("{\"audio\":{\"volume\":15}}");
    const Run run =
        shell("export SDL_VIDEODRIVER=offscreen; set -- --data-dir dätä --set audio.volume=70 --size 320x180; "
              "hardwood pong --seconds 0.1 $* && hardwood --print-settings $* | grep volume | tr -dc 0-9; cat "
              "dätä/settings.json");
    assert_string_equal(run.out, "70{\"audio\":{\"volume\":15}}");
}

static const char *saved_text(void)
{
    return shell("tr -d ' \\t\\n' <dätä/settings.json").out;
}

TEST(a_key_is_read_and_saved_where_and_as_it_was_typed)
{
    static const char *const CASES[][2] = {
        {"{\"audio.volume\":5}", "{\"audio.volume\":9,\"version\":1}"},
        {"{\"audio\":{\"Volume\":5}}", "{\"audio\":{\"Volume\":9},\"version\":1}"},
        {"{\"Version\":\"1\",\"AUDIO\":{\"volume\":\"5\"}}", "{\"Version\":\"1\",\"AUDIO\":{\"volume\":9}}"},
        {"{\"audio\":{},\"audio\":{\"volume\":5}}", "{\"audio\":{},\"audio\":{\"volume\":9},\"version\":1}"},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        assert_int_equal(load(CASES[i][0]).values[SETTING_VOLUME], 5);
        assert_true(save(SETTING_VOLUME, 9));
        assert_string_equal(saved_text(), CASES[i][1]);
        assert_int_equal(warnings.count, 0);
    }
}

TEST(a_choice_may_be_in_any_case_and_only_a_name_keeps_its_spaces)
{
    const Settings settings =
        load("{\"video\":{\"quality\":\" MEDIUM \",\"shadows\":\"False\"},\"player0\":{\"name\":\" Jo\"}}");
    assert_int_equal(warnings.count, 0);
    assert_int_equal(settings.values[SETTING_QUALITY], QUALITY_MEDIUM);
    assert_int_equal(settings.values[SETTING_SHADOWS], false);
    assert_string_equal(settings.names[0].text, " Jo");
}

TEST(what_is_not_understood_is_named_and_outlives_a_save)
{
    static const char *const CASES[][3] = {
        {"{\"audio\":{\"volum\":5}}", "'audio.volum'", "{\"volum\":5,\"volume\":9}"},
        {"{\"volume\":5}", "'volume'", "{\"volume\":5,"},
        {"{\"audio\":[5]}", "'audio'", "\"audio.bad\":[5]"},
        {"{\"audio\":5,\"audio.bad\":6}", "'audio'", "\"audio.bad\":6,\"version\":1,\"audio.bad2\":5"},
        {"{\"audio\":{\"volume\":{\"left\":5}}}", "audio.volume must be", "\"volume.bad\":{\"left\":5}"},
        {"{\"audio\":{\"volume\":900}}", "audio.volume must be", "\"volume.bad\":900"},
        {"{\"audio\":{\"volume\":5,\"volume\":6}}", "using the last, '6'", "{\"volume\":5,\"volume\":9}"},
        {"{\"a\\\\\"1\":[9007199254740993,1e999,-0.10,\"\\\\u0000b\"]}", "not understood",
         "\"a\\\"1\":[9007199254740993,1e999,-0.10,\"\\u0000b\"]"},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        load(CASES[i][0]);
        assert_int_equal(warnings.count, 1);
        assert_non_null(strstr(warnings.items[0].text, CASES[i][1]));
        assert_true(save(SETTING_VOLUME, 9));
        assert_non_null(strstr(saved_text(), CASES[i][2]));
        assert_int_equal(settings_file_load("dätä", NULL).values[SETTING_VOLUME], 9);
    }
}

TEST(a_file_of_a_newer_or_strange_version_is_told_of_and_never_written)
{
    static const char *const CASES[][2] = {
        {"{\"version\":2,\"audio\":{\"volume\":5}}", "newer Hardwood"},
        {"{\"version\":1,\"audio\":{\"volume\":5},\"version\":\"2\"}", "newer Hardwood"},
        {"{\"version\":\"2.0.1\",\"audio\":{\"volume\":5}}", "not a whole number"},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        assert_int_equal(load(CASES[i][0]).values[SETTING_VOLUME], 5);
        assert_non_null(strstr(warnings.items[0].text, CASES[i][1]));
        assert_false(save(SETTING_VOLUME, 9));
        assert_non_null(strstr(refusal.text, CASES[i][1]));
        assert_string_equal(shell("cat dätä/*").out, CASES[i][0]);
    }
}

TEST(a_read_only_file_is_left_alone_and_any_other_keeps_its_mode)
{
    static const char *const TEXTS[] = {"{}", "{"};
    for (int i = 0; i < COUNT_OF(TEXTS); i++) {
        load(TEXTS[i]);
        shell("chmod 400 dätä/settings.json");
        assert_false(save(SETTING_VOLUME, 9));
        assert_non_null(strstr(refusal.text, "is read-only"));
        assert_string_equal(shell("cat dätä/*").out, TEXTS[i]);
        shell("chmod 660 dätä/settings.json");
        assert_true(save(SETTING_VOLUME, 9));
        assert_string_equal(shell("stat -c %%a dätä/settings.json").out, "660\n");
    }
}

TEST(a_folder_that_cannot_be_made_is_reported_with_the_first_cause)
{
    shell("rm -rf home; mkdir -m 555 home");
    const bool is_root = geteuid() == 0; /* whom no mode stops */
    assert_true(!is_root || seteuid(65534) == 0);
    const bool made = folder_make("home/.local/share/hardwood", &refusal);
    assert_true(!is_root || seteuid(0) == 0);
    assert_false(made);
    assert_string_equal(refusal.text, "cannot make home/.local/share/hardwood: Permission denied");
}

TEST(a_launch_clears_the_drafts_that_a_crash_left_and_nothing_else)
{
    const Run run = shell("rm -rf left; mkdir left; cd left; touch records.json.41.new settings.json.7.new "
                          "records.json.new records.json.mine.new notes.3.new; SDL_VIDEODRIVER=offscreen hardwood "
                          "--seconds 0.01 --size 320x180 --quality low --data-dir . && ls *.new");
    assert_string_equal(run.out, "notes.3.new\nrecords.json.mine.new\nrecords.json.new\n");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_file_of_format_1_opens_whole),
        cmocka_unit_test(every_setting_comes_back_as_it_was_saved),
        cmocka_unit_test(no_default_keys_clash_and_two_on_a_laptop_need_no_keypad_or_modifier),
        cmocka_unit_test(a_full_disk_or_a_kill_during_a_save_leaves_the_old_file_whole),
        cmocka_unit_test(a_mark_and_crlf_and_unknown_keys_do_no_harm),
        cmocka_unit_test(a_file_that_is_a_link_is_saved_where_the_link_leads),
        cmocka_unit_test(a_bad_value_is_named_and_the_rest_load),
        cmocka_unit_test(a_file_cut_short_is_set_aside_and_never_overwritten),
        cmocka_unit_test(a_file_over_a_mebibyte_is_refused),
        cmocka_unit_test(the_command_line_overrides_the_file_and_leaves_it_alone),
        cmocka_unit_test(a_key_is_read_and_saved_where_and_as_it_was_typed),
        cmocka_unit_test(a_choice_may_be_in_any_case_and_only_a_name_keeps_its_spaces),
        cmocka_unit_test(what_is_not_understood_is_named_and_outlives_a_save),
        cmocka_unit_test(a_file_of_a_newer_or_strange_version_is_told_of_and_never_written),
        cmocka_unit_test(a_read_only_file_is_left_alone_and_any_other_keeps_its_mode),
        cmocka_unit_test(a_folder_that_cannot_be_made_is_reported_with_the_first_cause),
        cmocka_unit_test(a_launch_clears_the_drafts_that_a_crash_left_and_nothing_else),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
