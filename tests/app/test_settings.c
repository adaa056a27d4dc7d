#include "app/shell.h"

#include "app/settings_file.h"

#include <SDL.h>
#include <string.h>

static int complaints;
static Error last_complaint;

static void note(const Error *error)
{
    complaints++;
    last_complaint = *error;
}

static Settings load(const char *printf_format)
{
    assert_int_equal(shell("rm -rf dätä; mkdir dätä; printf '%s' >dätä/settings.json", printf_format).status, 0);
    complaints = 0;
    return settings_file_load("dätä", note);
}

TEST(a_file_of_format_1_opens_whole)
{
    const Run run = shell("mkdir -p old; cp '" HARDWOOD_SAVED_FILES
                          "/settings-1.json' old/settings.json; hardwood --data-dir old --print-settings");
    assert_string_equal(run.err, "");
    cJSON *printed = cJSON_Parse(run.out), *saved = cJSON_Parse(shell("cat old/settings.json").out);
    const cJSON *group, *value;
    assert_int_equal(cJSON_GetArraySize(saved), 10);
    cJSON_ArrayForEach (group, saved)
        cJSON_ArrayForEach (value, group)
            assert_true(cJSON_Compare(
                value, cJSON_GetObjectItem(cJSON_GetObjectItem(printed, group->string), value->string), true));
    cJSON_Delete(printed);
    cJSON_Delete(saved);
}

TEST(every_setting_comes_back_as_it_was_saved)
{
    Settings changed = load("");
    Error error;
    for (SettingId id = 0; id < SETTING_COUNT; id++) {
        const double usual = changed.values[id];
        if (setting_info(id)->kind == SETTING_IS_KEY)
            changed.values[id] = SDL_SCANCODE_BACKSLASH;
        else
            changed.values[id] = setting_stepped(id, usual, setting_stepped(id, usual, -1) != usual ? -1 : 1);
        assert_true(changed.values[id] != usual);
        assert_true(settings_file_save("dätä", id, changed.values[id], note, &error));
    }
    const Settings loaded = settings_file_load("dätä", note);
    for (SettingId id = 0; id < SETTING_COUNT; id++)
        assert_near(loaded.values[id], changed.values[id], 0);
    assert_int_equal(complaints, 0);
}

TEST(a_mark_and_crlf_and_unknown_keys_do_no_harm)
{
    const Settings settings =
        load("\\357\\273\\277{\\r\\n\"mod\": [1],\\r\\n\"audio\": {\"volume\": 15.0, \"bass\": 3}}\\r\\n");
    assert_int_equal(settings.values[SETTING_VOLUME], 15);
    assert_int_equal(complaints, 0);
    Error error;
    assert_true(settings_file_save("dätä", SETTING_MUSIC_VOLUME, 5, note, &error));
    assert_int_equal(shell("grep mod dätä/settings.json && grep bass dätä/settings.json").status, 0);
}

TEST(a_bad_value_is_named_and_the_rest_load)
{
    const Settings settings = load("{\"audio\": {\"volume\": 900, \"music\": 10}}");
    assert_int_equal(complaints, 1);
    assert_non_null(strstr(last_complaint.text, "audio.volume"));
    assert_int_equal(settings.values[SETTING_VOLUME], 80);
    assert_int_equal(settings.values[SETTING_MUSIC_VOLUME], 10);
}

TEST(a_file_cut_short_is_set_aside_and_never_overwritten)
{
    load("{\\n\"audio\": {\\n\"vol");
    assert_non_null(strstr(last_complaint.text, "line 3"));
    Error error;
    assert_true(settings_file_save("dätä", SETTING_VOLUME, 5, note, &error));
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
        cmocka_unit_test(a_mark_and_crlf_and_unknown_keys_do_no_harm),
        cmocka_unit_test(a_bad_value_is_named_and_the_rest_load),
        cmocka_unit_test(a_file_cut_short_is_set_aside_and_never_overwritten),
        cmocka_unit_test(a_file_over_a_mebibyte_is_refused),
        cmocka_unit_test(the_command_line_overrides_the_file_and_leaves_it_alone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
