/* Settings and records that follow what happens while the game runs. */
#include "app/rig.h"

#include "app/screens/screens.h"

TEST(fullscreen_that_the_system_ends_does_not_come_back)
{
    App *app = rig_open("");
    rig_tap_key(SDL_SCANCODE_F11);
    assert_true(app->was_fullscreen);
    SDL_SetWindowFullscreen(app->window.handle, 0);
    rig_run(0.02);
    save_data_set(&app->saves, SETTING_VOLUME, 10);
    assert_false(SDL_GetWindowFlags(app->window.handle) & SDL_WINDOW_FULLSCREEN);
    assert_false(settings_whole(&rig_reopen("")->saves.settings, SETTING_FULLSCREEN));
}

TEST(choosing_auto_quality_starts_a_new_trial)
{
    App *app = rig_open("");
    app->trial.settled = true;
    open_section(&app->ui, SECTION_PICTURE);
    rig_tap_key(SDL_SCANCODE_LEFT);
    assert_int_equal(settings_whole(&app->saves.settings, SETTING_QUALITY), QUALITY_AUTO);
    assert_false(app->trial.settled);
}

TEST(a_record_is_saved_when_it_is_set_and_still_told_of_on_leaving)
{
    App *app = rig_open("shootout --game practice");
    for (int streak = 1; streak <= 2; streak++) {
        app->flow.live.play.highlights.best_streaks[0] = streak;
        rig_run(0.02);
        assert_int_equal(records_read("data", NULL, &app->saves.warnings).records[GAME_PRACTICE][0].score, streak);
    }
    flow_open_menu(&app->flow, MENU_AT_TITLE);
    assert_non_null(strstr(app->toast.phrase.text, "A new record: 2 in a row"));
}

TEST(classic_takes_its_characters_with_no_input_method)
{
    const App *app = rig_open("shootout --game classic");
    const SDL_Keysym pluses[] = {{SDL_SCANCODE_EQUALS, '=', .mod = KMOD_LSHIFT},
                                 {SDL_SCANCODE_RIGHTBRACKET, .sym = '+'},
                                 {SDL_SCANCODE_KP_PLUS, .sym = SDLK_KP_PLUS}};
    for (int i = 0; i < COUNT_OF(pluses); i++) {
        const int credits = shootout_frame(&app->flow.live.play.now)->credits[0];
        SDL_PushEvent(&(SDL_Event){.key = {SDL_KEYDOWN, .state = true, .keysym = pluses[i]}});
        rig_run(0.02);
        assert_int_equal(shootout_frame(&app->flow.live.play.now)->credits[0], credits + 1);
    }
    assert_false(SDL_IsTextInputActive());
}

TEST(the_language_changes_at_once_is_named_in_itself_and_is_kept)
{
    App *app = rig_open("");
    ui_push(&app->ui, &OPTIONS_SCREEN);
    rig_choose(NULL, "Language");
    rig_tap_key(SDL_SCANCODE_RIGHT);
    assert_non_null(rig_find_text("Español"));
    assert_non_null(rig_find_text("Volver"));
    rig_reopen("");
    assert_non_null(rig_find_text("Opciones"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_teardown(fullscreen_that_the_system_ends_does_not_come_back, rig_close),
        cmocka_unit_test_teardown(choosing_auto_quality_starts_a_new_trial, rig_close),
        cmocka_unit_test_teardown(a_record_is_saved_when_it_is_set_and_still_told_of_on_leaving, rig_close),
        cmocka_unit_test_teardown(classic_takes_its_characters_with_no_input_method, rig_close),
        cmocka_unit_test_teardown(the_language_changes_at_once_is_named_in_itself_and_is_kept, rig_close),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
