#include "support/test.h"

#include "engine/ui/font.h"
#include "engine/ui/menu.h"

#include <string.h>

enum { PLAY = 10, VOLUME, QUIT };

static Menu sample(void)
{
    Menu menu = {.x = 50, .y = 100, .width = 400, .row_height = 40, .height = 500};
    menu_add_button(&menu, PLAY, "Play");
    menu_add_choice(&menu, VOLUME, "Volume", "%d%%", 80);
    menu_add_button(&menu, QUIT, "Quit");
    return menu;
}

TEST(the_focus_wraps_and_only_a_choice_answers_left_and_right)
{
    const Menu menu = sample();
    Focus focus = {0};
    assert_int_equal(menu_navigate(&menu, &focus, (Nav){.kind = NAV_LEFT}).kind, OUTCOME_NONE);
    assert_int_equal(menu_navigate(&menu, &focus, (Nav){.kind = NAV_UP}).id, QUIT);
    assert_int_equal(menu_navigate(&menu, &focus, (Nav){.kind = NAV_UP}).id, VOLUME);
    assert_int_equal(menu_navigate(&menu, &focus, (Nav){.kind = NAV_LEFT}).step, -1);
}

TEST(a_click_chooses_a_button_or_steps_toward_the_arrow_under_it)
{
    const Menu menu = sample();
    Focus focus = {0};
    assert_int_equal(menu_navigate(&menu, &focus, (Nav){NAV_CLICK, .x = 60, .y = 210}).id, QUIT);
    assert_int_equal(menu_navigate(&menu, &focus, (Nav){NAV_CLICK, .x = 252, .y = 160}).step, -1);
    assert_int_equal(menu_navigate(&menu, &focus, (Nav){NAV_CLICK, .x = 424, .y = 160}).step, 1);
    assert_int_equal(menu_navigate(&menu, &focus, (Nav){NAV_CLICK, .x = 600, .y = 160}).kind, OUTCOME_NONE);
}

TEST(rows_that_do_not_fit_scroll_with_the_focus_or_the_bar_and_the_last_stays_in_view)
{
    Menu menu = sample();
    menu.height = 80;
    Focus focus = {.row = 1};
    assert_int_equal(menu_navigate(&menu, &focus, (Nav){NAV_CLICK, .x = 60, .y = 110}).id, VOLUME);
    assert_int_equal(menu_navigate(&menu, &focus, (Nav){NAV_CLICK, .x = 60, .y = 190}).kind, OUTCOME_NONE);
    assert_int_equal(menu_navigate(&menu, &focus, (Nav){NAV_CLICK, .x = 34, .y = 105}).id, PLAY);
    assert_int_equal(menu_navigate(&menu, &focus, (Nav){NAV_CLICK, .x = 60, .y = 170}).id, QUIT);
}

TEST(a_slider_goes_to_a_click_and_follows_a_drag)
{
    Menu menu = sample();
    Row *row = &menu.rows[1];
    row->has_slider = true;
    row->slider = 0.8;
    row->slider_step = 0.1;
    Focus focus = {0};
    assert_int_equal(menu_navigate(&menu, &focus, (Nav){NAV_CLICK, .x = 80, .y = 160}).kind, OUTCOME_MOVED);
    assert_int_equal(menu_navigate(&menu, &focus, (Nav){NAV_CLICK, .x = 270, .y = 160}).step, -1);
    assert_int_equal(menu_navigate(&menu, &focus, (Nav){NAV_CLICK, .x = 442, .y = 160}).step, 1);
    assert_int_equal(menu_navigate(&menu, &focus, (Nav){NAV_DRAG, .x = 356, .y = 160}).kind, OUTCOME_NONE);
    assert_int_equal(menu_navigate(&menu, &focus, (Nav){NAV_CLICK, .x = 356, .y = 160}).step, -3);
    assert_int_equal(menu_navigate(&menu, &focus, (Nav){NAV_DRAG, .x = 0, .y = 400}).step, -8);
}

TEST(the_focus_stays_on_its_row_when_one_above_it_goes)
{
    Menu menu = sample();
    menu_add_button(&menu, QUIT + 1, "Back");
    Focus focus = {.row = 2};
    menu_update(&menu, &focus, 0);
    memmove(&menu.rows[1], &menu.rows[2], 2 * sizeof(Row));
    menu.count--;
    assert_int_equal(menu_navigate(&menu, &focus, (Nav){.kind = NAV_ACCEPT}).id, QUIT);
}

TEST(text_is_read_as_utf8_and_a_broken_byte_takes_nothing_with_it)
{
    const char *text = "é→\xe2z";
    assert_int_equal(text_next_character(&text), 0xe9);
    assert_int_equal(text_next_character(&text), 0x2192);
    assert_int_equal(text_next_character(&text), 0xfffd);
    assert_int_equal(text_next_character(&text), 'z');
    assert_int_equal(text_next_character(&text), 0);
}

TEST(long_text_is_set_smaller_to_fit)
{
    static DrawList list;
    draw_list_begin(&list, 1920, 1080);
    const TextStyle style = {20, COLOUR_WHITE, .max_width = 200};
    assert_between(draw_text(&list, 0, 0, style, "%s", "A very long name for a player"), 170, 200);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_focus_wraps_and_only_a_choice_answers_left_and_right),
        cmocka_unit_test(a_click_chooses_a_button_or_steps_toward_the_arrow_under_it),
        cmocka_unit_test(rows_that_do_not_fit_scroll_with_the_focus_or_the_bar_and_the_last_stays_in_view),
        cmocka_unit_test(a_slider_goes_to_a_click_and_follows_a_drag),
        cmocka_unit_test(the_focus_stays_on_its_row_when_one_above_it_goes),
        cmocka_unit_test(text_is_read_as_utf8_and_a_broken_byte_takes_nothing_with_it),
        cmocka_unit_test(long_text_is_set_smaller_to_fit),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
