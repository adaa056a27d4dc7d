/* The list in docs/settings.md is written from the table of settings. The target `settings_page` writes it again. */
#include "app/shell.h"

#include "app/storage/settings.h"
#include "engine/platform/files.h"

#include <stdio.h>
#include <string.h>

#define PAGE HARDWOOD_SOURCE "/docs/settings.md"

static const char MARK[] = "<!-- The rest is written by: cmake --build build-test --target settings_page -->\n";

static Phrase default_values(SettingId id)
{
    const Settings defaults = settings_defaults();
    if (setting_info(id)->kind == SETTING_IS_TEXT) return (Phrase){""};
    if (setting_player(id) == NO_SEAT) return phrase_format("`%s`", settings_text(&defaults, id).text);
    Phrase list = {""};
    bool differ = false;
    for (SettingId each = id; each < id + MAX_SEATS; each++) {
        list = phrase_format("%s%s`%s`", list.text, each == id ? "" : " ", settings_text(&defaults, each).text);
        differ |= defaults.values[each] != defaults.values[id];
    }
    return differ ? list : phrase_format("`%s`", settings_text(&defaults, id).text);
}

static void write_row(FILE *file, SettingId id)
{
    static const char *const UNITS[] = {"", "%", " cm", " m", " s", " m/s²"};
    const Setting *setting = setting_info(id);
    Phrase key = setting_key(id);
    if (setting_player(id) != NO_SEAT) *strchr(key.text, '0') = 'N';
    const Phrase accepts = setting->kind == SETTING_IS_KEY      ? (Phrase){"a key"}
                           : setting->kind == SETTING_IS_BUTTON ? (Phrase){"a button"}
                                                                : setting_accepts(id);
    fprintf(file, "| `%s` | %s | %s%s | %s%s%s |\n", key.text, default_values(id).text, accepts.text,
            UNITS[setting->range.unit], setting->label ? setting->label : "",
            setting->label && setting->about ? ". " : "", setting->about ? setting->about : "");
}

/* The caller frees it. */
static char *page_as_it_should_be(const char *page)
{
    char *text;
    size_t size;
    FILE *file = open_memstream(&text, &size);
    const char *mark = strstr(page, MARK);
    fprintf(file, "%.*s%s", mark ? (int)(mark - page) : (int)strlen(page), page, MARK);
    for (Section section = 0; section < section_count(); section++) {
        fprintf(file, "\n### %s\n\n| Key | Default | May be | Meaning |\n|---|---|---|---|\n", section_title(section));
        for (SettingId id = 0; id < setting_count(); id++)
            if (setting_section(id) == section && setting_player(id) <= 0) write_row(file, id);
    }
    fclose(file);
    return text;
}

TEST(the_page_is_up_to_date)
{
    Error error;
    char *page = file_read_text(PAGE, 1 << 20, &error);
    assert_non_null(page);
    char *wanted = page_as_it_should_be(page);
    const bool same = strcmp(page, wanted) == 0;
    wanted[strlen(wanted) - 1] = '\0';
    assert_true(getenv("HARDWOOD_REWRITE") ? file_replace(PAGE, wanted, &error) : same);
    free(page);
    free(wanted);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_page_is_up_to_date),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
