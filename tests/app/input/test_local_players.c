/* Pads that come and go, seats, names and bindings, through the real screens. */
#include "app/rig.h"

#include "app/screens/screens.h"
#include "engine/platform/labels.h"

#define BUTTON(name) SDL_CONTROLLER_BUTTON_##name

static int tear_down(void **state)
{
    return rig_close(state);
}

static bool toast_says(const App *app, const char *words)
{
    return app->toast.seconds_left > 0 && strstr(app->toast.phrase.text, words);
}

/* Which seats of a match move when this pad's stick does, one bit each. */
static unsigned seats_moved_by(const App *app, SDL_Joystick *pad)
{
    rig_tilt(pad, 0.7, 0.7);
    rig_run(0.05);
    unsigned seats = 0;
    for (int seat = 0; seat < app->flow.live.viewer.frame.seat_count; seat++)
        if (app->flow.live.viewer.frame.seats[seat].human &&
            app->flow.live.play.inputs[seat].move[0] + 1000 * app->flow.live.play.inputs[seat].move[2] != 0)
            seats |= 1U << seat;
    rig_tilt(pad, 0, 0);
    rig_run(0.02);
    return seats;
}

static SDL_Joystick *plug_and_press(void)
{
    SDL_Joystick *pad = rig_plug_pad();
    rig_tap(pad, BUTTON(X));
    return pad;
}

TEST(a_pad_pulled_out_in_mid_shot_pauses_names_its_seat_and_resumes_when_it_is_back)
{
    const App *app = rig_open("shootout 2 --set player1.name=Zoë");
    plug_and_press();
    SDL_Joystick *pad = plug_and_press();
    rig_wait_for_play();
    SDL_JoystickSetVirtualButton(pad, BUTTON(A), SDL_PRESSED);
    rig_run(0.6); /* a tap would be a fake */
    SDL_JoystickSetVirtualButton(pad, BUTTON(A), SDL_RELEASED);
    rig_run(0.1);
    assert_true(rig_rumble() > 0);
    while (app->flow.live.viewer.frame.seats[1].player.action != ACTION_CARRY)
        rig_run(0.1);
    SDL_JoystickSetVirtualButton(pad, BUTTON(A), SDL_PRESSED);
    rig_run(0.3);
    assert_true(app->flow.live.viewer.frame.seats[1].player.meter.visible);

    rig_unplug_pad(pad);
    assert_true(flow_is_frozen(&app->flow) && toast_says(app, "Zoë's pad"));
    pad = rig_plug_pad();
    assert_int_equal(app->ui.depth, 0);
    rig_run(1);
    assert_int_equal(seats_moved_by(app, pad), 1 << 1);
    assert_int_equal(app->flow.live.viewer.frame.seats[1].tried, 1);
}

TEST(identical_pads_keep_their_seats_as_others_come_and_go)
{
    const App *app = rig_open("pong 3");
    SDL_Joystick *a = plug_and_press(), *b = plug_and_press(), *c = plug_and_press();
    rig_unplug_pad(a);
    SDL_Joystick *d = plug_and_press();
    rig_run(1);
    assert_int_equal(seats_moved_by(app, d), 1 << 0);
    assert_int_equal(seats_moved_by(app, b), 1 << 1);
    assert_int_equal(seats_moved_by(app, c), 1 << 2);
}

TEST(a_stick_counts_only_once_a_button_is_pressed_and_only_outside_the_dead_zone)
{
    App *app = rig_open("pong");
    SDL_Joystick *pad = rig_plug_pad();
    assert_int_equal(seats_moved_by(app, pad), 0);
    rig_tap(pad, BUTTON(X));
    for (int jitter = -2; jitter <= 2; jitter++) {
        rig_tilt(pad, 0.17 + 0.015 * jitter, 0.03 * jitter);
        rig_run(0.1);
    }
    assert_near(watcher_read(RIG_LOG).travelled[0], 0, 0);
    save_data_set(&app->saves, SETTING_DEAD_ZONE, 8);
    rig_run(0.3);
    assert_true(watcher_read(RIG_LOG).travelled[0] > 0);
}

static int attach_unknown(int buttons)
{
    const int index = SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_FLIGHT_STICK, 2, buttons, 0);
    rig_run(0.02);
    return index;
}

TEST(a_pad_with_no_mapping_is_explained_and_works_once_it_has_a_line)
{
    const App *app = rig_open("");
    SDL_JoystickDetachVirtual(attach_unknown(0));
    assert_int_equal(app->saves.warnings.count, 0);
    char guid[40];
    SDL_JoystickGetGUIDString(SDL_JoystickGetDeviceGUID(attach_unknown(4)), guid, sizeof guid);
    memset(guid + 4, '0', 4); /* the database leaves out this checksum of the name */
    assert_true(toast_says(app, "data/gamecontrollerdb.txt"));

    shell("mkdir -p data; printf '\\357\\273\\277%s,Odd,a:b3,leftx:a0,lefty:a1,platform:Linux,\\r\\n' "
          ">data/gamecontrollerdb.txt",
          guid);
    app = rig_reopen("");
    SDL_Joystick *pad = SDL_JoystickOpen(attach_unknown(4));
    rig_tap(pad, 3);
    assert_int_equal(app->ui.depth, 2);
    assert_int_equal(app->saves.warnings.count, 0);
}

TEST(one_pad_names_its_player_plays_has_a_rematch_and_quits)
{
    App *app = rig_open("");
    SDL_Joystick *pad = rig_plug_pad();
    rig_choose(pad, "Players");
    rig_script(pad, "vvA"
                    "A>A^AvA"
                    "X"
                    "A"
                    "S"
                    "B");
    assert_string_equal(app->saves.settings.names[0].text, "ABb");
    rig_choose(pad, "Pong");
    rig_choose(pad, "Play");
    rig_finish_match();
    rig_choose(pad, "Rematch");
    rig_script(pad, "SBB");
    assert_true(flow_is_in_menus(&app->flow));
    rig_script(pad, "B");
    SDL_JoystickSetVirtualButton(pad, BUTTON(A), SDL_PRESSED);
    assert_false(app_frame(app, 0.02));
    assert_int_equal(cJSON_GetArraySize(events_named(shell("cat " RIG_LOG).out, "start")), 2);
}

TEST(four_join_on_any_mix_and_are_remembered_so_that_play_is_one_press)
{
    App *app = rig_open("");
    rig_tap_key(SDL_SCANCODE_RETURN);
    SDL_Joystick *pad = rig_plug_pad();
    open_players(&app->ui);
    rig_script(pad, "X");
    rig_tap_key(SDL_SCANCODE_KP_7);
    rig_tap_key(SDL_SCANCODE_U);
    rig_script(pad, "vvvv>");
    rig_tap_key(SDL_SCANCODE_ESCAPE);

    app = rig_reopen("");
    pad = rig_plug_pad();
    rig_script(pad, "AA");
    assert_int_equal(line_up_count(&app->flow.live.play.line_up, LEVEL_HUMAN), 4);
    assert_int_equal(seats_moved_by(app, pad), 1 << 1);
    assert_int_equal(app->flow.live.viewer.frame.seats[1].look.kit, 4); /* past the two that are taken */
    static const SDL_Scancode UP[MAX_SEATS] = {SDL_SCANCODE_W, SDL_SCANCODE_UP, SDL_SCANCODE_I, SDL_SCANCODE_KP_8};
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        assert_int_equal(app->flow.live.play.inputs[seat].move[0], 0);
        rig_key(UP[seat], true);
        rig_run(0.02);
        assert_true(app->flow.live.play.inputs[seat].move[0] > 100);
    }
}

TEST(a_name_stays_text)
{
    App *app = rig_open("");
    ui_push(&app->ui, &NAME_SCREEN);
    static const char *const TYPED[] = {"%s%n", "\n", "\"/..", "\xc3", "語", "\xe0\x80\x80", "12345", "6"};
    for (int i = 0; i < COUNT_OF(TYPED); i++)
        rig_type(TYPED[i]);
    rig_run(0.02);
    app = rig_reopen("pong");
    SeatLabels labels[MAX_SEATS];
    live_match_list_labels(&app->flow.live, labels);
    assert_string_equal(labels[0].name, "%s%n\"/..語12345");
    assert_string_equal(shell("ls data").out, "replays\nreplays.json\nsettings.json\n");
}

static void compose(const char *text)
{
    SDL_Event event = {.edit = {.type = SDL_TEXTEDITING}};
    SDL_strlcpy(event.edit.text, text, sizeof event.edit.text);
    SDL_PushEvent(&event);
    rig_run(0.02);
}

TEST(an_input_method_keeps_enter_and_backspace_until_it_has_entered_its_text)
{
    App *app = rig_open("--set player0.name=山田");
    ui_push(&app->ui, &NAME_SCREEN);
    compose("たろう");
    assert_non_null(rig_find_text("山田たろう"));
    rig_tap_key(SDL_SCANCODE_BACKSPACE);
    rig_tap_key(SDL_SCANCODE_RETURN);
    assert_ptr_equal(ui_screen(&app->ui), &NAME_SCREEN);
    assert_string_equal(app->saves.settings.names[0].text, "山田");
    rig_type("太郎");
    rig_tap_key(SDL_SCANCODE_RETURN);
    assert_ptr_equal(ui_screen(&app->ui), &TITLE_SCREEN);
    assert_string_equal(app->saves.settings.names[0].text, "山田太郎");
}

static void paste(const char *text)
{
    SDL_SetClipboardText(text);
    SDL_PushEvent(&(SDL_Event){.key = {SDL_KEYDOWN, .state = true, .keysym = {SDL_SCANCODE_V, .mod = KMOD_LCTRL}}});
    rig_run(0.02);
}

TEST(a_pasted_address_is_trimmed_and_one_of_two_lines_is_refused)
{
    App *app = rig_open("");
    ui_push(&app->ui, &ADDRESS_SCREEN);
    paste("one\ntwo");
    assert_string_equal(app->flow.connection.address, "");
    assert_non_null(strstr(app->toast.phrase.text, "one line"));
    paste(" 127.0.0.1:4000 \r\n");
    assert_string_equal(app->flow.connection.address, "127.0.0.1:4000");
}

TEST(a_key_bound_twice_is_swapped_with_a_notice_and_the_defaults_come_back)
{
    App *app = rig_open("pong 2");
    SDL_Joystick *pad = rig_plug_pad();
    rig_script(pad, "S");
    rig_choose(pad, "Options");
    rig_choose(pad, "Controls");
    rig_choose(pad, "Keys");
    rig_choose(pad, "Up");
    rig_tap_key(SDL_SCANCODE_SLASH);
    assert_true(toast_says(app, "Swapped with “Block, drop, dash, pass” of set 2"));
    assert_string_equal(device_action_label(&app->devices.all[0], INPUT_UP).text, "/");
    assert_string_equal(device_action_label(&app->devices.all[1], INPUT_B).text, "W");
    rig_choose(pad, "Restore defaults");
    rig_click_text("Restore");
    assert_string_equal(device_action_label(&app->devices.all[0], INPUT_UP).text, "W");
    assert_string_equal(device_action_label(&app->devices.all[1], INPUT_B).text, "/");
}

TEST(a_pads_buttons_are_rebound_for_its_seat_alone)
{
    App *app = rig_open("pong 2");
    SDL_Joystick *pads[2] = {plug_and_press(), NULL};
    pads[1] = plug_and_press();
    rig_script(pads[0], "S");
    open_section(&app->ui, SECTION_PAD);
    rig_choose(pads[0], "Shoot, drive, smash");
    rig_tap(pads[0], BUTTON(RIGHTSHOULDER));
    rig_script(pads[0], "BS");
    for (int seat = 0; seat < 2; seat++)
        SDL_JoystickSetVirtualButton(pads[seat], BUTTON(RIGHTSHOULDER), SDL_PRESSED);
    rig_run(0.05);
    assert_int_equal(app->flow.live.play.inputs[0].buttons, BUTTON_A);
    assert_int_equal(app->flow.live.play.inputs[1].buttons, 0);
    SeatLabels labels[MAX_SEATS];
    live_match_list_labels(&app->flow.live, labels);
    assert_string_equal(labels[0].a, "RB");
}

TEST(the_keys_of_classic_and_practice_follow_their_bindings)
{
    App *app = rig_open("shootout --game classic --set classic.shoot=Z --set classic.speed1=X");
    rig_tap_key(SDL_SCANCODE_SPACE);
    rig_tap_key(SDL_SCANCODE_X);
    assert_int_equal(app->flow.live.viewer.frame.seats[0].tried, 0);
    assert_near(shootout_frame(&app->flow.live.viewer.frame)->speed, 5, 1e-9);
    rig_tap_key(SDL_SCANCODE_Z);
    assert_int_equal(app->flow.live.viewer.frame.seats[0].tried, 1);

    app = rig_reopen("shootout --game practice --set practice.right=Z");
    rig_key(SDL_SCANCODE_Z, true);
    rig_run(0.5);
    assert_true(app->flow.live.viewer.frame.balls[0].position.x > 1);
}

TEST(losing_focus_pauses_lets_go_of_every_key_and_fires_no_shot)
{
    const App *app = rig_open("shootout");
    rig_run(3.2);
    rig_key(SDL_SCANCODE_SPACE, true);
    rig_key(SDL_SCANCODE_A, true);
    rig_run(0.3);
    assert_true(app->flow.live.viewer.frame.seats[0].player.meter.visible);
    rig_window_event(SDL_WINDOWEVENT_FOCUS_LOST);
    rig_run(0.1);
    assert_true(flow_is_frozen(&app->flow));
    rig_tap_key(SDL_SCANCODE_ESCAPE);
    rig_run(1.5);
    assert_int_equal(app->flow.live.viewer.frame.seats[0].tried, 0);
    assert_int_equal(app->flow.live.viewer.frame.seats[0].player.action, ACTION_CARRY);
    assert_int_equal(app->flow.live.play.inputs[0].move[2], 0);
}

TEST(with_no_sound_card_or_no_folder_to_write_to_it_plays_on_and_says_so_once)
{
    setenv("SDL_AUDIODRIVER", "none", 1);
    shell("touch not_a_folder");
    App *app = rig_open("pong --data-dir not_a_folder/data");
    setenv("SDL_AUDIODRIVER", "dummy", 1);
    for (int volume = 0; volume < 3; volume++)
        save_data_set(&app->saves, SETTING_VOLUME, volume);
    rig_run(1);
    assert_true(toast_says(app, "playing on without saving"));
    rig_run(7);
    assert_true(toast_says(app, "sound card"));
    assert_int_equal(app->saves.warnings.count, 2);
    assert_near(app->flow.live.viewer.frame.time, 8, 0.5);

    Error error;
    assert_false(records_offer("", (RecordResult){GAME_WALL, 0, 1}, "Blue", NULL, &error));
    assert_non_null(strstr(error.text, "no home folder"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(a_pad_pulled_out_in_mid_shot_pauses_names_its_seat_and_resumes_when_it_is_back,
                                        NULL, tear_down),
        cmocka_unit_test_setup_teardown(identical_pads_keep_their_seats_as_others_come_and_go, NULL, tear_down),
        cmocka_unit_test_setup_teardown(a_stick_counts_only_once_a_button_is_pressed_and_only_outside_the_dead_zone,
                                        NULL, tear_down),
        cmocka_unit_test_setup_teardown(a_pad_with_no_mapping_is_explained_and_works_once_it_has_a_line, NULL,
                                        tear_down),
        cmocka_unit_test_setup_teardown(one_pad_names_its_player_plays_has_a_rematch_and_quits, NULL, tear_down),
        cmocka_unit_test_setup_teardown(four_join_on_any_mix_and_are_remembered_so_that_play_is_one_press, NULL,
                                        tear_down),
        cmocka_unit_test_setup_teardown(a_name_stays_text, NULL, tear_down),
        cmocka_unit_test_teardown(an_input_method_keeps_enter_and_backspace_until_it_has_entered_its_text, tear_down),
        cmocka_unit_test_setup_teardown(a_pasted_address_is_trimmed_and_one_of_two_lines_is_refused, NULL, tear_down),
        cmocka_unit_test_setup_teardown(a_key_bound_twice_is_swapped_with_a_notice_and_the_defaults_come_back, NULL,
                                        tear_down),
        cmocka_unit_test_setup_teardown(a_pads_buttons_are_rebound_for_its_seat_alone, NULL, tear_down),
        cmocka_unit_test_setup_teardown(the_keys_of_classic_and_practice_follow_their_bindings, NULL, tear_down),
        cmocka_unit_test_setup_teardown(losing_focus_pauses_lets_go_of_every_key_and_fires_no_shot, NULL, tear_down),
        cmocka_unit_test_setup_teardown(with_no_sound_card_or_no_folder_to_write_to_it_plays_on_and_says_so_once, NULL,
                                        tear_down),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
