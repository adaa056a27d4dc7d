/* Who holds which keys or pad, and what is remembered of that. */
#include "app/rig.h"

#include "app/screens/screens.h"

#define KEY(name) SDL_SCANCODE_##name

/* Which seats of the match answer this key, one bit each. */
static unsigned seats_worked_by(const App *app, SDL_Scancode key)
{
    rig_key(key, true);
    rig_run(0.03);
    unsigned seats = 0;
    for (int seat = 0; seat < app->flow.live.play.line_up.seat_count; seat++) {
        const Input *input = &app->flow.live.play.inputs[seat];
        if (app->flow.live.play.line_up.seats[seat] == LEVEL_HUMAN &&
            (input->move[0] || input->move[2] || input->buttons & BUTTON_A))
            seats |= 1U << seat;
    }
    rig_key(key, false);
    rig_run(0.03);
    return seats;
}

TEST(typing_changes_only_the_name)
{
    App *app = rig_open("");
    rig_click_text("Players");
    rig_click_text("Name");
    for (SDL_Scancode key = KEY(A); key <= KEY(Z); key++)
        rig_tap_key(key);
    rig_type("Zoë");
    rig_tap_key(KEY(RETURN));
    rig_tap_key(KEY(UP));
    rig_tap_key(KEY(UP));
    rig_tap_key(KEY(UP));
    rig_tap_key(KEY(RETURN));
    assert_ptr_equal(ui_top(&app->ui)->screen, &TITLE_SCREEN);
    assert_string_equal(app->saves.settings.names[0].text, "Zoë");
    assert_int_equal(party_humans(&app->flow.party), 1);
    assert_int_equal(party_devices(&app->flow.party, &app->devices, 0) & devices_of_kind(&app->devices, DEVICE_KEYS),
                     1 << 0 | 1 << 1);
}

TEST(a_rebound_key_works_and_is_hinted_after_starting_with_enter)
{
    App *app = rig_open("");
    open_section(&app->ui, SECTION_KEYS);
    rig_click_text("Space");
    assert_non_null(rig_find_text("Delete clears it, and Esc keeps it"));
    assert_true(app->toast.seconds_left <= 0);
    rig_tap_key(KEY(X));
    rig_click_text("Back");
    rig_tap_key(KEY(RETURN));
    rig_tap_key(KEY(RETURN));
    SeatLabels labels[MAX_SEATS];
    live_match_list_labels(&app->flow.live, labels);
    assert_string_equal(labels[0].a, "X");
    assert_int_equal(seats_worked_by(app, KEY(X)), 1 << 0);
}

TEST(nobody_joins_away_from_the_players_page)
{
    App *app = rig_open("--set menu.mode=pong");
    save_data_set(&app->saves, SETTING_OFFERS_DRILL, false); /* which the button that joins would take */
    SDL_Joystick *pads[] = {rig_plug_pad(), rig_plug_pad()};
    for (int page = 0; page < 3; page++) {
        if (page == 2) rig_finish_match();
        const int depth = app->ui.depth;
        for (int set = 0; set < KEY_SETS; set++)
            for (DefaultAction control = INPUT_B; control < INPUT_COUNT; control++)
                rig_tap_key((SDL_Scancode)app->devices.all[set].keys[control]);
        rig_script(pads[0], "X");
        rig_script(pads[1], "X");
        assert_int_equal(party_humans(&app->flow.party), 1);
        assert_int_equal(app->ui.depth, depth);
        rig_tap_key(KEY(RETURN));
    }
}

TEST(whoever_joins_first_the_left_keys_have_the_left_paddle)
{
    static const SDL_Scancode JOINS[] = {KEY(F), KEY(SLASH)};
    App *app = rig_open("");
    for (int i = 0; i < COUNT_OF(JOINS); i++) {
        app->flow.party = party_of((const Level[MAX_SEATS]){LEVEL_HUMAN, LEVEL_EASY}, 2);
        selection_choose(&app->flow.selection, GAME_VERSUS);
        flow_open_menu(&app->flow, MENU_AT_TITLE);
        rig_tap_key(KEY(RETURN));
        rig_choose(NULL, "Players");
        rig_tap_key(JOINS[i]);
        rig_tap_key(KEY(F));
        rig_tap_key(KEY(ESCAPE));
        rig_choose(NULL, "Play");
        assert_int_equal(party_humans(&app->flow.party), 2);
        assert_int_equal(seats_worked_by(app, KEY(W)), 1 << 0);
        assert_int_equal(seats_worked_by(app, KEY(UP)), 1 << 1);
    }
}

TEST(a_game_for_two_takes_the_humans_in_the_order_of_their_keys)
{
    rig_open("");
    const Party party = party_of((const Level[]){LEVEL_EASY, LEVEL_HUMAN, LEVEL_HUMAN, LEVEL_EASY}, MAX_SEATS);
    for (int first = 0; first < MAX_SEATS; first++) {
        const LineUp line_up = line_up_of_party(&party, GAME_TUNNEL, first, 1);
        assert_true(line_up.players[0] == 2 && line_up.players[1] == 1);
    }
}

TEST(only_cavemans_own_page_picks_cavemen)
{
    App *app = rig_open("");
    SDL_Joystick *pad = rig_plug_pad();
    rig_choose(pad, "Players");
    assert_non_null(rig_find_text("Colour"));
    rig_script(pad, "S");
    assert_int_equal(settings_whole(&app->saves.settings, SETTING_MENU_SPORT), sport_index(&SHOOTOUT_SPORT));
    rig_choose(pad, "Caveman");
    rig_choose(pad, "Characters and teams");
    assert_non_null(rig_find_text("Team"));
    assert_null(rig_find_text("Colour"));
}

TEST(a_level_is_remembered_without_play_and_outlasts_a_solo_command_line)
{
    rig_open("");
    rig_click_text("Pong");
    rig_click_text("Easy CPU");
    App *app = rig_reopen("pong --game wall");
    flow_open_menu(&app->flow, MENU_AT_TITLE);
    rig_click_text("Pong");
    rig_click_text("Play");
    app = rig_reopen("");
    assert_int_equal(app->flow.party.count, 2);
    assert_int_equal(party_level(&app->flow.party, 1), LEVEL_NORMAL);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_teardown(typing_changes_only_the_name, rig_close),
        cmocka_unit_test_teardown(a_rebound_key_works_and_is_hinted_after_starting_with_enter, rig_close),
        cmocka_unit_test_teardown(nobody_joins_away_from_the_players_page, rig_close),
        cmocka_unit_test_teardown(whoever_joins_first_the_left_keys_have_the_left_paddle, rig_close),
        cmocka_unit_test_teardown(a_game_for_two_takes_the_humans_in_the_order_of_their_keys, rig_close),
        cmocka_unit_test_teardown(only_cavemans_own_page_picks_cavemen, rig_close),
        cmocka_unit_test_teardown(a_level_is_remembered_without_play_and_outlasts_a_solo_command_line, rig_close),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
