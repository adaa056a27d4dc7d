#include "support/test.h"

#include "engine/ui/font.h"
#include "engine/ui/paragraph.h"

#include <string.h>

enum { SIDE = 64 };

typedef struct {
    uint8_t pixels[SIDE * SIDE];
} Picture;

static Picture picture_of(uint32_t character, int size)
{
    Picture picture = {{0}};
    const GlyphBox box = font_glyph_box(font_glyph(character), size);
    assert_in_range(box.width, 1, SIDE);
    assert_in_range(box.height, 1, SIDE);
    font_rasterise(font_glyph(character), size, picture.pixels, SIDE);
    return picture;
}

TEST(everyday_names_have_glyphs)
{
    const char *names = "太郎花子陽翔凜さくらユウキ髙橋山﨑齋藤渡邊佐々木𠮷田"
                        "王伟李娜张子涵欣怡浩宇梓萱瑄珺陳怡君張志豪"
                        "김민준이서연박지우최하윤ŻanetaДмитрийΣοφίαNguyễn";
    for (uint32_t character; (character = text_next_character(&names));)
        if (font_glyph(character).face == NO_FACE) fail_msg("U+%04X has no glyph", (unsigned)character);
}

TEST(characters_with_no_glyph_look_different_from_each_other)
{
    static const uint32_t MISSING[] = {0x0627, 0x0628, 0x0915, 0x0e01, 0x0e02, 0x3400, 0x1f600, 0x1f601, 0x2f600};
    for (int size = 7; size <= 28; size += 7)
        for (size_t first = 0; first < sizeof MISSING / sizeof *MISSING; first++) {
            assert_int_equal(font_glyph(MISSING[first]).face, NO_FACE);
            const Picture picture = picture_of(MISSING[first], size);
            for (size_t second = 0; second < first; second++)
                assert_memory_not_equal(picture.pixels, picture_of(MISSING[second], size).pixels, sizeof picture);
        }
}

TEST(a_character_that_two_languages_share_takes_the_preferred_shape)
{
    font_prefer("ja.otf");
    const Picture japanese = picture_of(0x76f4, 30); /* 直 */
    font_prefer("zh.otf");
    assert_memory_not_equal(japanese.pixels, picture_of(0x76f4, 30).pixels, sizeof japanese);
}

/* The lines, each ended by a bar. */
static Phrase wrapped(const char *text, const char *as_wide_as)
{
    static DrawList list;
    draw_list_begin(&list, 1280, 720);
    paragraph_draw(&list, 0, 0, (TextStyle){20, COLOUR_WHITE, .max_width = font_text_width(as_wide_as, 20) + 1}, text);
    Phrase lines = {""};
    for (int line = 0; line < list.count; line++)
        lines = phrase_format("%s%s|", lines.text, list.draws[line].text);
    return lines;
}

TEST(lines_break_where_each_script_allows)
{
    assert_string_equal(wrapped("one two three", "one two th").text, "one two|three|");
    assert_string_equal(wrapped("Dunking-Zone frei", "Dunking-Zo").text, "Dunking-|Zone frei|");
    assert_string_equal(wrapped("but go\u00a0!", "but go").text, "but|go\u00a0!|");
    assert_string_equal(wrapped("A あいうえお", "A あいう").text, "A あいう|えお|");
    assert_string_equal(wrapped("あいう。えお", "あいう").text, "あい|う。え|お|");
    assert_string_equal(wrapped("あい「う」", "あいう").text, "あい|「う」|");
    assert_string_equal(wrapped("가나 다라마", "가나 다라").text, "가나|다라마|");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(everyday_names_have_glyphs),
        cmocka_unit_test(characters_with_no_glyph_look_different_from_each_other),
        cmocka_unit_test(a_character_that_two_languages_share_takes_the_preferred_shape),
        cmocka_unit_test(lines_break_where_each_script_allows),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
