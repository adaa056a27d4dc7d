/* Online play through the menus, against headless copies of the program. */
#include "app/network.h"
#include "app/rig.h"

#include "app/screens/screens.h"

#include <signal.h>
#include <string.h>

static App *app;
static SDL_Joystick *pad;
static int port;

static int set_up(void **state)
{
    (void)state;
    port = free_port();
    app = rig_open(phrase_format("--bind 127.0.0.1 --port %d", port).text);
    pad = rig_plug_pad();
    rig_choose(pad, "Online");
    return 0;
}

static int tear_down(void **state)
{
    processes_end(state);
    return rig_close(state);
}

static void wait_a_moment(void)
{
    network_run(0.02);
    app_advance(app, 0.02);
}

static bool is_on(const Screen *screen)
{
    return app->ui.depth > 0 && ui_top(&app->ui)->screen == screen;
}

static void dial(int number)
{
    rig_choose(pad, "Join a friend");
    rig_type(phrase_format(" 127.0.0.1:%d", number).text);
    rig_tap_key(SDL_SCANCODE_RETURN);
    rig_script(pad, "A");
    assert_non_null(app->flow.online);
}

TEST(a_host_chooses_the_game_plays_it_and_is_not_stopped_by_the_pause_page_or_a_guest_who_leaves)
{
    app->saves.settings.values[SETTING_MENU_SPORT] = sport_index(&PONG_SPORT);
    rig_choose(pad, "Host a game");
    const Session *session = &app->flow.online->session;
    const pid_t guest = process_start("guest", "join 127.0.0.1:%d --headless --seats hard", port);
    while (!lobby_is_ready(&session->lobby))
        wait_a_moment();
    rig_choose(pad, "Game");
    assert_int_equal(session->lobby.game, GAME_TUNNEL); /* past `wall`, which has no seat for the guest */
    rig_choose(pad, "Ready?");
    while (app->ui.depth > 0)
        wait_a_moment();

    rig_tilt(pad, 1, 0);
    while (app->flow.live.play.now.time < 1)
        wait_a_moment();
    assert_true(app->flow.live.play.now.seats[0].bat.position.x > 1);
    assert_true(app->flow.live.viewer.now.seats[0].human && !app->flow.live.viewer.now.seats[1].human);
    rig_tilt(pad, 0, 0);
    rig_script(pad, "S");
    kill(guest, SIGTERM);
    while (app->flow.live.play.now.time < 2 || !app->flow.connection.gone)
        wait_a_moment();
    assert_true(is_on(&PAUSE_SCREEN));
    while (!is_on(&RESULT_SCREEN))
        app_advance(app, LONGEST_FRAME);
    rig_run(0.6);
    rig_choose(pad, "Back to the lobby");
    assert_true(is_on(&LOBBY_SCREEN) && lobby_vacancies(&session->lobby) == 1);
    assert_int_equal(shell("hardwood replay data/replays/000001-pong-tunnel.hwr --verify").status, 0);
}

TEST(two_players_here_join_together_and_a_mismatch_keeps_the_replay)
{
    const pid_t host =
        process_start("host", "host pong --headless --bind 127.0.0.1 --port %d --seats hard,remote,remote", port);
    app->flow.party = party_of((const Level[MAX_SEATS]){LEVEL_HUMAN, LEVEL_EASY, LEVEL_HUMAN}, 3);
    app->flow.party.members[0] = (Member){LEVEL_HUMAN, .uses_pad = true, .pad = KEY_SETS};
    dial(port);
    while (app->ui.depth > 0)
        wait_a_moment();
    assert_true(app->flow.live.play.line_up.players[2] == 2 &&
                line_up_count(&app->flow.live.play.line_up, LEVEL_HUMAN) == 2);

    app->flow.online->session.net_match.rollback.confirmed.match.random.state++;
    while (app->flow.online)
        wait_a_moment();
    assert_true(is_on(&ONLINE_SCREEN));
    assert_non_null(strstr(app->flow.connection.error.text, "no longer agree; the replay is data/replays/kept/"));
    assert_int_equal(shell("hardwood replay data/replays/kept/* --verify").status, 0);
    const Run run = process_finish(host, "host");
    assert_true(run.status == 1 && strstr(run.err, "no longer agree"));
}

static void wait_for_guests(int count)
{
    const Lobby *lobby = &app->flow.online->session.lobby;
    while (lobby->seat_count - lobby_seats_of(lobby, HOST) != count)
        wait_a_moment();
}

/* A host that is bound to loopback asks no router. */
TEST(a_host_invites_removes_a_guest_who_stays_out_and_starts_without_one_who_is_not_ready)
{
    app->saves.settings.values[SETTING_MENU_SPORT] = sport_index(&PONG_SPORT);
    rig_choose(pad, "Host a game");
    rig_choose(pad, "Invite");
    while (strncmp(app->toast.phrase.text, "Copied", 6) != 0)
        wait_a_moment();
    char *code = devices_read_clipboard();
    rig_choose(pad, "Back");

    const Phrase rude = phrase_format("join %s --headless --set player0.name=Rude", code);
    const pid_t guest = process_start("rude", "%s", rude.text);
    wait_for_guests(1);
    rig_choose(pad, "Remove");
    rig_run(0.4);
    rig_choose(pad, "Remove");
    assert_refused(process_finish(guest, "rude"), 1, "the host has removed you");
    Run run;
    for (const pid_t again = process_start("rude", "%s", rude.text); !process_has_ended(again, "rude", &run);)
        wait_a_moment();
    assert_refused(run, 1, "the host has removed you");

    process_start("idle", "join %s --size 320x180 --quality low --data-dir idle", code);
    free(code);
    wait_for_guests(1);
    rig_choose(pad, "Ready?");
    assert_true(is_on(&LOBBY_SCREEN));
    rig_choose(pad, "Start without them");
    while (app->ui.depth > 0)
        wait_a_moment();
    assert_false(app->flow.live.play.game.match.setup.seats[1].human);
    assert_int_equal(lobby_vacancies(&app->flow.online->session.lobby), 0);
}

static void assert_masked(void)
{
    rig_run(0.1);
    rig_compose((Size){1280, 720}, 1);
    assert_true(rig_find_text("••••••") && !rig_find_text("sesame"));
}

TEST(the_password_is_masked_and_the_host_is_remembered_without_it)
{
    process_start("host",
                  "host pong --headless --bind 127.0.0.1 --port %d --password sesame --seats human,remote,remote --set "
                  "player0.name=Zoë",
                  port);
    rig_choose(pad, "Password");
    rig_type("sesame");
    assert_masked();
    rig_tap_key(SDL_SCANCODE_RETURN);
    assert_masked();
    dial(port);
    while (!app->flow.online->was_seated)
        wait_a_moment();
    rig_run(0.1);
    assert_int_equal(ui_top(&app->ui)->focus.row, 0); /* on Ready, and not on Leave */
    const NoiseKey key = app->flow.online->transport.endpoint.caller.identity.public_key;
    rig_choose(pad, "Leave");
    assert_int_equal(shell("grep -r sesame data").status, 1);

    rig_choose(pad, "Zoë");
    assert_memory_equal(&key, &app->flow.online->transport.endpoint.caller.identity.public_key, sizeof key);
    while (!app->flow.online->session.seated)
        wait_a_moment();
}

TEST(a_mistyped_code_or_relay_is_named_as_soon_as_it_is_entered)
{
    rig_choose(pad, "Code or address");
    rig_type("hw1 4k7q2");
    rig_tap_key(SDL_SCANCODE_RETURN);
    assert_non_null(strstr(app->flow.connection.error.text, "mistyped"));
    rig_choose(pad, "Relay");
    rig_type("a:b");
    rig_tap_key(SDL_SCANCODE_RETURN);
    assert_true(strstr(app->flow.connection.error.text, "HOST[:PORT]") && !*app->saves.settings.relay);
    rig_choose(pad, "Relay");
    rig_type("a:1");
    rig_tap_key(SDL_SCANCODE_RETURN);
    assert_int_equal(shell("grep a:1 data/settings.json").status, 0);
}

TEST(a_call_that_is_not_answered_can_be_cancelled)
{
    dial(bad_link_open(port));
    wait_a_moment();
    rig_choose(pad, "Cancel");
    assert_true(is_on(&ONLINE_SCREEN) && !app->flow.online);
}

/* The host's settings cross the network, so no value that they allow may be refused there. */
TEST(every_rule_at_either_end_of_its_range_can_be_sent)
{
    for (SettingId id = 0; id < setting_count(); id++)
        for (int end = 0; end < 2 && (setting_info(id)->games || id == rig_setting("caveman.rung")); end++) {
            const Setting *setting = setting_info(id);
            Settings settings = settings_defaults();
            if (setting->choices || setting->kind == SETTING_IS_FLAG)
                settings.values[id] = setting_stepped(id, setting->initial, end ? 1 : -1);
            else
                settings.values[id] = end                        ? setting->range.high
                                      : setting->range.above_low ? 1e-300
                                                                 : setting->range.low;
            uint8_t bytes[LARGEST_MESSAGE];
            GameId game = GAME_LADDER;
            while (setting->games && !(setting->games & GAME_BIT(game)))
                game--;
            const LineUp line_up = line_up_of_humans(game, 1);
            Setup setup = line_up_setup(&line_up, &settings, 1);
            Wire wire = wire_writing(bytes, sizeof bytes);
            wire_setup(&wire, &setup);
            if (wire.failed) fail_msg("%s", setting_key(id).text);
        }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(
            a_host_chooses_the_game_plays_it_and_is_not_stopped_by_the_pause_page_or_a_guest_who_leaves, set_up,
            tear_down),
        cmocka_unit_test_setup_teardown(two_players_here_join_together_and_a_mismatch_keeps_the_replay, set_up,
                                        tear_down),
        cmocka_unit_test_setup_teardown(
            a_host_invites_removes_a_guest_who_stays_out_and_starts_without_one_who_is_not_ready, set_up, tear_down),
        cmocka_unit_test_setup_teardown(the_password_is_masked_and_the_host_is_remembered_without_it, set_up,
                                        tear_down),
        cmocka_unit_test_setup_teardown(a_mistyped_code_or_relay_is_named_as_soon_as_it_is_entered, set_up, tear_down),
        cmocka_unit_test_setup_teardown(a_call_that_is_not_answered_can_be_cancelled, set_up, tear_down),
        cmocka_unit_test_setup_teardown(every_rule_at_either_end_of_its_range_can_be_sent, set_up, tear_down),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
