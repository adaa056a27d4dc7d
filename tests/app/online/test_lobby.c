/* Online play through the menus, against headless copies of the program. */
#include "app/relay.h"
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
    relay_run(0.02);
    app_advance(app, 0.02);
}

static bool is_on(const Screen *screen)
{
    return app->ui.depth > 0 && ui_top(&app->ui)->screen == screen;
}

static void dial(int number)
{
    rig_choose(pad, "Join by address");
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

TEST(a_call_that_is_not_answered_can_be_cancelled)
{
    dial(relay_open(port));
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
        cmocka_unit_test_setup_teardown(a_call_that_is_not_answered_can_be_cancelled, set_up, tear_down),
        cmocka_unit_test_setup_teardown(every_rule_at_either_end_of_its_range_can_be_sent, set_up, tear_down),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
