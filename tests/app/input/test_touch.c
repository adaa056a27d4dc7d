/* The game on a phone, worked by fingers alone. */
#include "app/rig.h"

#include "app/flow/cup.h"
#include "app/play/replay_player.h"
#include "engine/hud/parts.h"
#include "engine/render/layout.h"

#include <string.h>

enum { LEFT_THUMB = 1, RIGHT_THUMB = 2 };

static App *app;

/* Its first touch lands on nothing. */
static void open_phone(const char *size, const char *arguments)
{
    app = rig_open(phrase_format("--size %s --set game.instant_replays=false %s", size, arguments).text);
    rig_run(0.02);
    rig_touch(app->overlay.width - 1, 0.45 * app->overlay.height);
    rig_run(0.02);
}

static void tap_corner(void)
{
    rig_run(1.1); /* past any page's guard */
    rig_touch(30, 30);
}

/* The first text that reads so, since the controls are drawn before any hint that names them. */
static void hold(int finger, const char *label)
{
    const Draw *text = app->overlay.draws;
    while (strcmp(text->text, label) != 0)
        assert_true(++text < app->overlay.draws + app->overlay.count);
    rig_finger(SDL_FINGERDOWN, finger, text->rect.x + text->rect.width / 2, text->rect.y);
}

static void steer(double right, double down)
{
    rig_finger(SDL_FINGERDOWN, LEFT_THUMB, 200, 300);
    rig_finger(SDL_FINGERMOTION, LEFT_THUMB, 200 + right, 300 + down);
}

static Input input_of(int seat)
{
    rig_run(2 * TICK_SECONDS);
    return app->flow.live.play.inputs[seat];
}

static bool is_moving(Input input)
{
    return input.move[0] || input.move[1] || input.move[2] || input.has_target;
}

static const Menu *top_menu(void)
{
    static Menu menu;
    menu = ui_menu(&app->ui, ui_top(&app->ui));
    return &menu;
}

TEST(in_every_game_one_finger_moves_while_another_presses)
{
    open_phone("844x390", "");
    for (int index = 0; index < game_count(); index++) {
        const GameId game = game_at(index)->id;
        if (game_view(game)->controls->map != &DEFAULT_ACTIONS) continue;
        selection_choose(&app->flow.selection, game);
        flow_start_match(&app->flow);
        rig_run(0.1);
        assert_false(is_moving(input_of(0)));
        steer(60, 60);
        hold(RIGHT_THUMB, "A");
        const Input both = input_of(0);
        assert_true(is_moving(both));
        assert_int_equal(both.buttons & ~BUTTON_D, BUTTON_A);
        rig_finger(SDL_FINGERUP, LEFT_THUMB, 260, 360);
        assert_false(is_moving(input_of(0)));
        assert_int_equal(input_of(0).buttons & ~BUTTON_D, BUTTON_A);
        rig_finger(SDL_FINGERUP, RIGHT_THUMB, 0, 0);
        assert_int_equal(input_of(0).buttons & ~BUTTON_D, 0);
    }
}

TEST(the_stick_is_analogue_and_is_pulled_along_and_a_tap_within_a_frame_counts)
{
    open_phone("844x390", "shootout");
    rig_wait_for_play();
    steer(30, 0);
    const Input half = input_of(0);
    rig_finger(SDL_FINGERMOTION, LEFT_THUMB, 500, 300);
    const Input full = input_of(0);
    assert_between(hypot(half.move[0], half.move[2]), 20, 100);
    assert_between(hypot(full.move[0], full.move[2]), 125, 129);
    rig_finger(SDL_FINGERMOTION, LEFT_THUMB, 380, 300);
    const Input back = input_of(0);
    assert_true(back.move[0] * full.move[0] + back.move[2] * full.move[2] < -10000);

    hold(RIGHT_THUMB, "Block");
    rig_finger(SDL_FINGERUP, RIGHT_THUMB, 0, 0);
    rig_run(TICK_SECONDS);
    assert_int_equal(app->flow.live.play.inputs[0].buttons, BUTTON_B);
    assert_int_equal(input_of(0).buttons, 0);
}

TEST(a_thumb_that_rests_on_the_screen_before_play_starts_becomes_the_stick)
{
    open_phone("844x390", "shootout");
    rig_wait_for_play();
    tap_corner();
    rig_finger(SDL_FINGERDOWN, LEFT_THUMB, 200, 300);
    rig_run(0.02);
    flow_resume(&app->flow);
    for (int right = 10; right <= 60; right += 10) {
        rig_finger(SDL_FINGERMOTION, LEFT_THUMB, 200 + right, 300);
        rig_run(0.02);
    }
    assert_true(is_moving(input_of(0)));
}

TEST(the_controls_come_with_a_touch_and_go_with_a_key_or_a_pad)
{
    app = rig_open("squash --size 844x390");
    rig_run(0.1);
    assert_true(rig_find_text("Space") && app->overlay.target_count == 0);
    rig_touch(600, 300);
    assert_true(rig_find_text("Run, aim") && rig_find_text("Drop") && !rig_find_text("Space"));
    rig_tap_key(SDL_SCANCODE_W);
    assert_int_equal(app->overlay.target_count, 0);
    rig_touch(600, 300);
    assert_true(app->overlay.target_count > 0);
    rig_tap(rig_plug_pad(), SDL_CONTROLLER_BUTTON_X);
    assert_int_equal(app->overlay.target_count, 0);
}

TEST(buttons_say_what_they_would_do_and_a_signature_has_one_only_when_it_is_ready)
{
    open_phone("844x390", "squash");
    Frame *frame = &app->flow.live.viewer.now;
    frame->turn = 0, frame->phase = PHASE_PLAY;
    rig_compose(window_pixels(&app->window), 0);
    assert_true(rig_find_text("Drive") && !rig_find_text("D"));
    frame->phase = PHASE_SERVE, frame->seats[0].signature.stage = SIGNATURE_READY;
    rig_compose(window_pixels(&app->window), 0);
    assert_true(!rig_find_text("Drive") && rig_find_text("Lob serve"));
    hold(RIGHT_THUMB, signature_label(frame->game, frame->seats[0].look));
    assert_int_equal(input_of(0).buttons, BUTTON_D);
}

static Vec3 bat_on_page(void)
{
    const Viewer *viewer = &app->flow.live.viewer;
    Pane panes[MAX_PANES];
    layout_panes(&viewer->now, viewer->scene_state.viewing, viewer_aspect(viewer), panes);
    const Vec3 seen = pane_project(panes, viewer_aspect(viewer), viewer->now.seats[0].bat.position);
    return v3(seen.x * app->overlay.width, seen.y * app->overlay.height, 0);
}

TEST(a_paddle_follows_the_finger_that_drags_it)
{
    open_phone("844x390", "");
    for (int index = 0; index < game_count(); index++) {
        const GameId game = game_at(index)->id;
        if (!game_hud(game)->is_dragged) continue;
        selection_choose(&app->flow.selection, game);
        flow_start_match(&app->flow);
        rig_wait_for_play();
        const Vec3 from = bat_on_page();
        rig_finger(SDL_FINGERDOWN, LEFT_THUMB, from.x, from.y);
        rig_run(0.1);
        assert_between(v3_length(v3_sub(bat_on_page(), from)), 0, 6);

        /* Along its line, wherever that runs on the screen. */
        const Viewer *viewer = &app->flow.live.viewer;
        const Vec3 axis = game_hud(game)->move_axis ? game_hud(game)->move_axis(0) : V3_X;
        const Vec3 goal = v3_add_scaled(viewer->now.seats[0].bat.position, axis, 1.2);
        const Vec3 seen = pane_project(viewer->scene_state.panes, viewer_aspect(viewer), goal);
        const Vec3 to = {seen.x * app->overlay.width, seen.y * app->overlay.height, 0};
        rig_finger(SDL_FINGERMOTION, LEFT_THUMB, to.x, to.y);
        rig_run(0.5);
        assert_true(v3_length(v3_sub(to, from)) > 20);
        assert_between(v3_length(v3_sub(bat_on_page(), to)), 0, 10);
        rig_finger(SDL_FINGERUP, LEFT_THUMB, to.x, to.y);
    }
}

TEST(each_sandbox_has_controls_of_its_own)
{
    open_phone("844x390", "shootout --game classic");
    assert_null(rig_find_text("New Game"));
    hold(RIGHT_THUMB, "Turn, aim");
    rig_finger(SDL_FINGERMOTION, RIGHT_THUMB, app->overlay.width, 400);
    steer(0, -80);
    const Input input = input_of(0);
    assert_true(is_moving(input) && input.turn[1] > 100);
    rig_finger(SDL_FINGERUP, RIGHT_THUMB, 0, 0);
    rig_finger(SDL_FINGERUP, LEFT_THUMB, 0, 0);
    rig_touch_text("Shoot");
    rig_run(0.2);
    assert_int_not_equal(app->flow.live.play.now.phase, PHASE_SERVE);

    selection_choose(&app->flow.selection, GAME_PRACTICE);
    flow_start_match(&app->flow);
    rig_run(0.1);
    hold(RIGHT_THUMB, "Backspin");
    assert_int_equal(input_of(0).turn[1], -AXIS_FULL);
    rig_finger(SDL_FINGERUP, RIGHT_THUMB, 0, 0);
    hold(RIGHT_THUMB, "Aim");
    rig_finger(SDL_FINGERUP, RIGHT_THUMB, 0, 0);
    rig_run(0.1);
    assert_non_null(rig_find_text("Camera"));

    selection_choose(&app->flow.selection, GAME_OPEN);
    flow_start_match(&app->flow);
    rig_run(0.1);
    hold(RIGHT_THUMB, "Up");
    const double gently = input_of(0).move[1];
    rig_run(1);
    assert_between(gently, 20, 60);
    assert_int_equal(input_of(0).move[1], AXIS_FULL);
}

static void play_pause_and_leave(const char *size)
{
    open_phone(size, "");
    rig_touch_text("No thanks");
    rig_touch_text("Pong");
    rig_touch_text("Tunnel");
    rig_touch_text("Play");
    assert_int_equal(app->flow.live.play.line_up.game, GAME_TUNNEL);
    tap_corner();
    assert_true(flow_is_frozen(&app->flow));
    tap_corner();
    assert_int_equal(app->flow.state, STATE_PLAYING);
    rig_finish_match();
    tap_corner();
    assert_ptr_equal(ui_screen(&app->ui), &TITLE_SCREEN);
}

TEST(a_match_is_started_paused_and_left_either_way_up)
{
    play_pause_and_leave("844x390");
    assert_int_equal(rig_close(NULL), 0);
    play_pause_and_leave("390x844");
}

TEST(a_drag_scrolls_and_chooses_nothing_and_a_tap_chooses_as_it_lifts)
{
    open_phone("844x390", "");
    assert_null(rig_find_text("Options"));
    rig_swipe(200, 400, 10, -300);
    assert_int_equal(app->ui.depth, 1);
    hold(0, "Options");
    rig_run(0.5);
    assert_int_equal(app->ui.depth, 1);
    const Rect text = rig_find_text("Options")->rect;
    rig_finger(SDL_FINGERUP, 0, text.x + text.width / 2 + 4, text.y - 4);
    rig_run(0.02);
    assert_ptr_equal(ui_screen(&app->ui), &OPTIONS_SCREEN);
}

TEST(a_flick_glides_on_and_the_touch_that_stops_it_chooses_nothing)
{
    open_phone("844x390", "");
    const Scroll *scroll = &ui_push(&app->ui, &RECORDS_SCREEN)->focus.scroll;
    rig_run(0.3);
    rig_finger(SDL_FINGERDOWN, 0, 200, 400);
    for (int step = 1; step <= 4; step++) {
        rig_finger(SDL_FINGERMOTION, 0, 200, 400 - 20 * step);
        rig_run(0.02);
    }
    rig_finger(SDL_FINGERUP, 0, 200, 320);
    rig_run(0.1);
    assert_between(scroll->offset, 120, 200);
    rig_touch(200, 200);
    assert_true(ui_top(&app->ui)->focus.row == 0 && scroll->speed == 0);

    rig_touch(200, 200);
    assert_true(ui_top(&app->ui)->focus.row > 0 && ui_screen(&app->ui) == &RECORDS_SCREEN);
    rig_touch(200, 200);
    assert_ptr_equal(ui_screen(&app->ui), &SETUP_SCREEN);
}

TEST(a_thumb_steps_and_slides_a_setting_and_backs_out_of_a_binding)
{
    open_phone("390x844", "--set audio.volume=50");
    open_section(&app->ui, SECTION_SOUND);
    rig_run(0.3);
    int row = 0;
    while (top_menu()->rows[row].id != SETTING_VOLUME)
        row++;
    const Rect rect = menu_row_rect(top_menu(), row);
    const double right = rect.x + rect.width, y = rect.y + rect.height / 2,
                 *volume = &app->saves.settings.values[SETTING_VOLUME];
    rig_touch(right - 50, y);
    assert_between(*volume, 51, 60);
    rig_touch(right - 170, y);
    assert_between(*volume, 50, 50);
    rig_swipe(right - 100, y, -200, 0);
    assert_between(*volume, 0, 0);

    open_section(&app->ui, SECTION_KEYS);
    rig_touch_text("Up");
    assert_true(ui_top(&app->ui)->takes_every_key);
    tap_corner();
    assert_true(!ui_top(&app->ui)->takes_every_key && rig_find_text("W"));
}

TEST(a_replay_is_sought_by_its_time_line_and_an_instant_replay_is_skipped)
{
    open_phone("844x390", "");
    Error error;
    open_replay(&app->ui, replay_load(HARDWOOD_SAVED_FILES "/replays/pong-1.hwr", &error), false);
    const Replay *replay = ((const ReplayPlayer *)ui_top(&app->ui)->state)->replay;
    rig_touch_text("Pause");
    rig_swipe(300, rig_find_text(page_duration(replay->length).text)->rect.y, app->overlay.width / 2 - 300, 0);
    assert_between((double)replay->tick / replay->length, 0.48, 0.52);
    tap_corner();
    assert_int_equal(app->ui.depth, 1);

    app->saves.settings.values[SETTING_INSTANT_REPLAYS] = true;
    selection_choose(&app->flow.selection, GAME_VERSUS);
    flow_start_match(&app->flow);
    for (int tenths = 0; app->flow.state == STATE_PLAYING; tenths++) {
        assert_in_range(tenths, 0, 6000);
        flow_advance(&app->flow, 0.1, true);
    }
    rig_touch_text("Tap to skip");
    assert_int_not_equal(app->flow.state, STATE_INSTANT_REPLAY);
}

TEST(a_finger_joins_a_cup_beside_the_keys_and_plays_it_to_the_podium)
{
    app = rig_open("--size 1280x720 --set game.instant_replays=false");
    rig_choose(NULL, "Party Cup");
    rig_touch(640, 700);
    rig_touch_text("Tap to join");
    assert_int_equal(party_toucher(&app->flow.party, &app->devices), 1);
    assert_null(rig_find_text("Tap to join"));
    rig_touch_text("Start");
    rig_run(0.6);
    rig_tap_key(SDL_SCANCODE_SPACE);
    rig_touch_text("Tap when ready");
    rig_run(1);
    assert_int_equal(app->flow.state, STATE_PLAYING);
    const int seat = app->flow.live.play.line_up.players[0] == 1   ? 0
                     : app->flow.live.play.line_up.players[1] == 1 ? 1
                                                                   : 2;
    rig_key(SDL_SCANCODE_D, true);
    rig_finger(SDL_FINGERDOWN, RIGHT_THUMB, app->overlay.width - 60, app->overlay.height - 60);
    assert_int_equal(input_of(seat).buttons & BUTTON_A, BUTTON_A);
    assert_false(is_moving(input_of(seat)) || (input_of(seat == 0).buttons & BUTTON_A));
    rig_finger(SDL_FINGERUP, RIGHT_THUMB, 0, 0);

    cup_enter_places(&app->flow.cup, (const int[MAX_SEATS]){1, 0, 0, 0});
    flow_open_cup(&app->flow);
    rig_run(1.1);
    rig_touch_text("Next round");
    rig_run(0.6);
    rig_touch_text("No twist");
    assert_ptr_equal(ui_screen(&app->ui), &READY_SCREEN);
    while (!cup_is_over(&app->flow.cup))
        cup_enter_places(&app->flow.cup, (const int[MAX_SEATS]){1, 0, 0, 0});
    flow_open_cup(&app->flow);
    rig_run(2.1);
    rig_touch_text("Main menu");
    assert_ptr_equal(ui_screen(&app->ui), &TITLE_SCREEN);
}

TEST(the_first_player_keeps_the_screen_when_a_pad_joins_and_a_phone_shows_one_card)
{
    open_phone("390x844", "");
    rig_touch_text("Players");
    rig_tap(rig_plug_pad(), SDL_CONTROLLER_BUTTON_A);
    assert_true(party_humans(&app->flow.party) == 2 && party_toucher(&app->flow.party, &app->devices) == 0);
    assert_true(rig_find_text("Pad 1") && !rig_find_text("Touch screen"));
    rig_touch_text("1");
    assert_true(!rig_find_text("Pad 1") && rig_find_text("Touch screen"));
    rig_touch_text("Character");
    assert_int_equal(settings_look(&app->saves.settings, 0).character, 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_teardown(in_every_game_one_finger_moves_while_another_presses, rig_close),
        cmocka_unit_test_teardown(the_stick_is_analogue_and_is_pulled_along_and_a_tap_within_a_frame_counts, rig_close),
        cmocka_unit_test_teardown(a_thumb_that_rests_on_the_screen_before_play_starts_becomes_the_stick, rig_close),
        cmocka_unit_test_teardown(the_controls_come_with_a_touch_and_go_with_a_key_or_a_pad, rig_close),
        cmocka_unit_test_teardown(buttons_say_what_they_would_do_and_a_signature_has_one_only_when_it_is_ready,
                                  rig_close),
        cmocka_unit_test_teardown(a_paddle_follows_the_finger_that_drags_it, rig_close),
        cmocka_unit_test_teardown(each_sandbox_has_controls_of_its_own, rig_close),
        cmocka_unit_test_teardown(a_match_is_started_paused_and_left_either_way_up, rig_close),
        cmocka_unit_test_teardown(a_drag_scrolls_and_chooses_nothing_and_a_tap_chooses_as_it_lifts, rig_close),
        cmocka_unit_test_teardown(a_flick_glides_on_and_the_touch_that_stops_it_chooses_nothing, rig_close),
        cmocka_unit_test_teardown(a_thumb_steps_and_slides_a_setting_and_backs_out_of_a_binding, rig_close),
        cmocka_unit_test_teardown(a_replay_is_sought_by_its_time_line_and_an_instant_replay_is_skipped, rig_close),
        cmocka_unit_test_teardown(a_finger_joins_a_cup_beside_the_keys_and_plays_it_to_the_podium, rig_close),
        cmocka_unit_test_teardown(the_first_player_keeps_the_screen_when_a_pad_joins_and_a_phone_shows_one_card,
                                  rig_close),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
