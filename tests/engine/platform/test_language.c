#include "support/test.h"

#include "engine/base/scalar.h"
#include "engine/platform/files.h"
#include "engine/platform/language.h"
#include "engine/ui/font.h"

#include <string.h>

static void speak(const char *code)
{
    int language = 0;
    while (strcmp(LANGUAGE_NAMES[language].name, code) != 0)
        language++;
    language_set(language);
}

static const char *points(int count)
{
    return tr_plural("%d point", "%d points", count);
}

TEST(each_count_takes_its_languages_form)
{
    static const int COUNTS[] = {0, 1, 2, 4, 5, 11, 12, 21, 22, 101, 112};
    static const struct {
        const char *code, *forms; /* the same letter stands for the same form */
    } EXPECTED[] = {{"en", "babbbbbbbbb"}, {"de", "babbbbbbbbb"}, {"es", "babbbbbbbbb"}, {"it", "babbbbbbbbb"},
                    {"fr", "aabbbbbbbbb"}, {"pt", "aabbbbbbbbb"}, {"pl", "cabbccccbcc"}, {"ru", "cabbcccabac"},
                    {"ja", "aaaaaaaaaaa"}, {"ko", "aaaaaaaaaaa"}, {"zh", "aaaaaaaaaaa"}};
    for (int row = 0; row < COUNT_OF(EXPECTED); row++) {
        speak(EXPECTED[row].code);
        for (int first = 0; first < COUNT_OF(COUNTS); first++)
            for (int second = 0; second < first; second++)
                assert_int_equal(strcmp(points(COUNTS[first]), points(COUNTS[second])) == 0,
                                 EXPECTED[row].forms[first] == EXPECTED[row].forms[second]);
    }
    speak("ru");
    assert_string_equal(phrase_fill(points(21), 21).text, "21 очко");
    assert_string_equal(phrase_fill(points(12), 12).text, "12 очков");
}

TEST(a_context_tells_two_texts_apart_and_an_unknown_text_stays_english)
{
    speak("de");
    assert_string_equal(tr("Back"), "Zurück");
    assert_string_not_equal(tr("Play"), tr_in("a replay", "Play"));
    assert_string_equal(tr("No such text"), "No such text");
    assert_string_equal(tr(""), "");
    speak("en");
    assert_string_equal(tr("Back"), "Back");
}

static const char *followed(const char *lang, const char *list)
{
    setenv("LANG", lang, true);
    setenv("LANGUAGE", list, true);
    speak("en");
    speak("auto");
    return LANGUAGE_NAMES[language_in_use()].name;
}

TEST(auto_is_the_first_of_the_systems_languages_that_the_game_has)
{
    assert_string_equal(followed("pt_BR.UTF-8", ""), "pt");
    assert_string_equal(followed("de_AT@euro", ""), "de");
    assert_string_equal(followed("zh_CN.UTF-8", "en"), "zh");
    assert_string_equal(followed("ca_ES.UTF-8", "ca:es:en"), "es");
    assert_string_equal(followed("nl_NL.UTF-8", ""), "en");
    assert_string_equal(followed("C", ""), "en");
}

/* Without the font for names, which a browser does not have at first. */
TEST(every_translation_and_every_languages_name_has_its_glyphs)
{
    const int names_face = font_glyph(0x9ad9).face; /* 髙 */
    for (int language = LANGUAGE_ENGLISH + 1; language < LANGUAGE_COUNT; language++) {
        language_set(language);
        const Path path = path_format("%s/po/%s.po", HARDWOOD_SOURCE, LANGUAGE_NAMES[language].name);
        char *file = file_read_text(path.text, 1 << 20, &(Error){0});
        assert_non_null(file);
        assert_non_null(strstr(file, LANGUAGE_NAMES[language].label));
        assert_non_null(strstr(file, "model-translated"));
        const char *text = file;
        for (uint32_t character; (character = text_next_character(&text));)
            if (character >= ' ' && (font_glyph(character).face == NO_FACE || font_glyph(character).face == names_face))
                fail_msg("%s: U+%04X has no glyph", path.text, (unsigned)character);
        free(file);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_count_takes_its_languages_form),
        cmocka_unit_test(a_context_tells_two_texts_apart_and_an_unknown_text_stays_english),
        cmocka_unit_test(auto_is_the_first_of_the_systems_languages_that_the_game_has),
        cmocka_unit_test(every_translation_and_every_languages_name_has_its_glyphs),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
