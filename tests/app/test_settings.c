#include "app/shell.h"

#include "app/settings_file.h"

#include <signal.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

static Complaints complaints;

static Settings load(const char *printf_format)
{
    assert_int_equal(shell("rm -rf dätä; mkdir dätä; printf '%s' >dätä/settings.json", printf_format).status, 0);
    complaints.count = 0;
    return settings_file_load("dätä", &complaints);
}

static bool save(SettingId id, double value)
{
    Error error;
    const Settings before = settings_usual();
    Settings after = before;
    after.values[id] = value;
    return settings_file_save("dätä", &before, &after, &complaints, &error);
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
    const Settings usual = load("");
    Settings changed = usual;
    for (SettingId id = 0; id < SETTING_COUNT; id++) {
        const double value = usual.values[id];
        if (setting_info(id)->kind == SETTING_IS_TEXT)
            assert_true(name_append(&changed.names[setting_player(id)], "\"語\\ %d"));
        else if (setting_info(id)->kind == SETTING_IS_KEY)
            changed.values[id] =
                id % 2 ? SDL_SCANCODE_NONUSBACKSLASH : SDL_SCANCODE_RETURN2; /* with no name of their own */
        else
            changed.values[id] = setting_stepped(id, value, setting_stepped(id, value, -1) != value ? -1 : 1);
        assert_false(settings_agree(&usual, &changed, id));
    }
    Error error;
    assert_true(settings_file_save("dätä", &usual, &changed, &complaints, &error));
    const Settings loaded = settings_file_load("dätä", &complaints);
    for (SettingId id = 0; id < SETTING_COUNT; id++)
        assert_true(settings_agree(&loaded, &changed, id));
    assert_int_equal(complaints.count, 0);
}

TEST(no_usual_keys_clash_and_two_on_a_laptop_need_no_keypad_or_modifier)
{
    int jobs[SECTION_COUNT][SDL_NUM_SCANCODES] = {{0}};
    for (SettingId id = 0; id < SETTING_COUNT; id++) {
        const Setting *setting = setting_info(id);
        const SDL_Scancode key = (SDL_Scancode)setting->usual;
        if (setting->kind != SETTING_IS_KEY || key == SDL_SCANCODE_UNKNOWN) continue;
        assert_int_equal(++jobs[setting->section][key], 1);
        assert_false(bindings_key_is_reserved(key));
        assert_true(setting_player(id) == 3 || key <= SDL_SCANCODE_UP); /* the keypad and the modifiers come after */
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
    }
}

TEST(a_file_that_is_a_link_is_saved_where_the_link_leads)
{
    load("{}");
    assert_int_equal(shell("mv dätä/settings.json kept.json && ln -s ../kept.json dätä/settings.json").status, 0);
    assert_true(save(SETTING_VOLUME, 15));
    assert_int_equal(shell("test -L dätä/settings.json && grep 15 kept.json").status, 0);
}

TEST(a_mark_and_crlf_and_unknown_keys_do_no_harm)
{
    const Settings settings =
        load("\\357\\273\\277{\\r\\n\"mod\": [1],\\r\\n\"audio\": {\"volume\": 15.0, \"bass\": 3}}\\r\\n");
    assert_int_equal(settings.values[SETTING_VOLUME], 15);
    assert_int_equal(complaints.count, 0);
    assert_true(save(SETTING_MUSIC_VOLUME, 5));
    assert_int_equal(shell("grep mod dätä/settings.json && grep bass dätä/settings.json").status, 0);
}

TEST(a_bad_value_is_named_and_the_rest_load)
{
    const Settings settings = load("{\"audio\": {\"volume\": 900, \"music\": 10}}");
    assert_int_equal(complaints.count, 1);
    assert_non_null(strstr(complaints.items[0].text, "audio.volume"));
    assert_int_equal(settings.values[SETTING_VOLUME], 80);
    assert_int_equal(settings.values[SETTING_MUSIC_VOLUME], 10);
}

TEST(a_file_cut_short_is_set_aside_and_never_overwritten)
{
    load("{\\n\"audio\": {\\n\"vol");
    assert_non_null(strstr(complaints.items[0].text, "line 3"));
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

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_file_of_format_1_opens_whole),
        cmocka_unit_test(every_setting_comes_back_as_it_was_saved),
        cmocka_unit_test(no_usual_keys_clash_and_two_on_a_laptop_need_no_keypad_or_modifier),
        cmocka_unit_test(a_full_disk_or_a_kill_during_a_save_leaves_the_old_file_whole),
        cmocka_unit_test(a_mark_and_crlf_and_unknown_keys_do_no_harm),
        cmocka_unit_test(a_file_that_is_a_link_is_saved_where_the_link_leads),
        cmocka_unit_test(a_bad_value_is_named_and_the_rest_load),
        cmocka_unit_test(a_file_cut_short_is_set_aside_and_never_overwritten),
        cmocka_unit_test(a_file_over_a_mebibyte_is_refused),
        cmocka_unit_test(the_command_line_overrides_the_file_and_leaves_it_alone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
