/* The game worked by the mouse alone, and the questions that guard against a stray click. */
#include "app/rig.h"

#include "app/flow/cup.h"
#include "app/play/replay_player.h"
#include "app/screens/screens.h"

static void nudge_mouse(void)
{
    rig_point(0.5, 0.5, 0);
    rig_run(0.02);
}

TEST(the_mouse_plays_pauses_watches_a_replay_and_leaves_it)
{
    App *app = rig_open("--set menu.pong=tunnel");
    rig_click_text("Pong");
    rig_click_text("Play");
    rig_point(0.5, 0.5, SDL_BUTTON_LEFT);
    rig_run(TICK_SECONDS);
    assert_int_equal(app->flow.live.play.inputs[0].buttons, BUTTON_A);
    rig_click_text("Pause");
    assert_true(flow_is_frozen(&app->flow));
    rig_click_text("Resume");
    rig_finish_match();
    rig_click_text("Main menu");
    rig_click_text("Replays");
    rig_point(0.15, 0.23, SDL_BUTTON_LEFT);
    rig_click_text("Faster");
    assert_int_equal(((const ReplayPlayer *)ui_top(&app->ui)->state)->speed, 1);
    rig_click_text("Leave");
    assert_ptr_equal(ui_top(&app->ui)->screen, &REPLAYS_SCREEN);
    rig_click_text("Back");
    assert_int_equal(app->ui.depth, 1);
}

TEST(back_is_in_view_on_every_page_of_settings)
{
    App *app = rig_open("--set video.large_text=true");
    for (Section section = 0; section < section_count(); section++) {
        if ((section >= SECTION_PLAYER && section <= SECTION_REMEMBERED)) continue;
        open_section(&app->ui, section);
        ui_top(&app->ui)->game = GAME_OPEN;
        rig_click_text("Back");
        assert_int_equal(app->ui.depth, 1);
    }
}

TEST(the_pointer_and_its_buttons_hide_when_it_is_idle)
{
    rig_open("pong");
    nudge_mouse();
    assert_true(SDL_ShowCursor(SDL_QUERY) && rig_find_text("Pause"));
    rig_run(3);
    assert_false(SDL_ShowCursor(SDL_QUERY) || rig_find_text("Camera"));
}

TEST(classics_new_game_and_quit_ask_first_while_the_game_waits)
{
    App *app = rig_open("shootout --game classic");
    const int begun = app->flow.matches_begun;
    rig_click_text("New Game");
    assert_true(flow_is_frozen(&app->flow));
    rig_click_text("Cancel");
    assert_int_equal(app->flow.matches_begun, begun);
    rig_click_text("New Game");
    rig_click_text("New game");
    assert_int_equal(app->flow.matches_begun, begun + 1);
    rig_click_text("Quit");
    assert_false(flow_is_in_menus(&app->flow));
    rig_click_text("Quit");
    assert_true(flow_is_in_menus(&app->flow));
}

TEST(restoring_defaults_and_giving_up_a_cup_ask_first)
{
    App *app = rig_open("--set audio.volume=10");
    open_section(&app->ui, SECTION_SOUND);
    rig_click_text("Restore defaults");
    rig_run(0.4);
    rig_tap_key(SDL_SCANCODE_RETURN);
    assert_int_equal(settings_whole(&app->saves.settings, SETTING_VOLUME), 10);

    flow_start_cup(&app->flow, 1);
    cup_enter_places(&app->flow.cup, (const int[MAX_SEATS]){0, 1, 1, 1});
    flow_open_cup(&app->flow);
    rig_run(1.1);
    rig_click_text("Start a new cup");
    rig_click_text("Cancel");
    assert_int_equal(app->flow.cup.played, 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_teardown(the_mouse_plays_pauses_watches_a_replay_and_leaves_it, rig_close),
        cmocka_unit_test_teardown(back_is_in_view_on_every_page_of_settings, rig_close),
        cmocka_unit_test_teardown(the_pointer_and_its_buttons_hide_when_it_is_idle, rig_close),
        cmocka_unit_test_teardown(classics_new_game_and_quit_ask_first_while_the_game_waits, rig_close),
        cmocka_unit_test_teardown(restoring_defaults_and_giving_up_a_cup_ask_first, rig_close),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
