/* Whole matches and cups between the rig's window and headless machines in this process, with each match cut short. */
#include "app/network.h"
#include "app/rig.h"

#include "app/cup/cup_file.h"
#include "app/flow/online.h"
#include "app/play/cup_match.h"
#include "engine/platform/clock.h"

#include <string.h>

enum { SHORT_MATCH = 1, LONGEST_TEST = 120 }; /* seconds */

typedef struct {
    Phrase line;
    Options options;
    EventLog log;
    App *app;
} Other;

static Other others[2];
static App *app;
static int port;
static double deadline, frame_seconds;

static void open_other(Other *other, const char *log, const char *command)
{
    other->line =
        phrase_format("hardwood %s --port %d --headless --seed 2 --data-dir other --events %s", command, port, log);
    char *words[32];
    int count = 0;
    for (char *word = strtok(other->line.text, " "); word; word = strtok(NULL, " "))
        words[count++] = word;
    Error error;
    assert_true(options_parse(&other->options, count, words, &error));
    assert_true(event_log_open(&other->log, other->options.events, 0, true, &error));
    other->app = app_open(&other->options, &other->log, &error);
    assert_non_null(other->app);
}

static void close_other(Other *other)
{
    Error error;
    if (other->app && !(app_close(other->app, &error) && event_log_close(&other->log, &error)))
        fail_msg("%s", error.text);
    other->app = NULL;
}

static int set_up(void **state)
{
    (void)state;
    port = free_port();
    frame_seconds = 0.05;
    deadline = clock_seconds() + LONGEST_TEST;
    return 0;
}

static int tear_down(void **state)
{
    for (int i = 0; i < COUNT_OF(others); i++)
        close_other(&others[i]);
    return rig_close(state);
}

/* A match that the host has just begun gets a short time limit and a lead for the first side, before guests hear of it.
 */
static void receive(Flow *flow)
{
    const int begun = flow->matches_begun;
    flow_receive(flow);
    if (flow->matches_begun == begun || !flow->online->session.hosting) return;
    Rollback *rollback = &flow->online->session.net_match.rollback;
    Setup setup = rollback->confirmed.match.setup;
    setup.time_limit = SHORT_MATCH;
    setup.start_scores[0] = 9;
    rollback_start(rollback, &setup, rollback->last_tick);
    flow->live.play.game = rollback->confirmed;
}

static void run_frame(void)
{
    assert_true(clock_seconds() < deadline);
    for (Other *other = others; other < others + COUNT_OF(others); other++) {
        if (!other->app) continue;
        receive(&other->app->flow);
        flow_advance(&other->app->flow, frame_seconds, false);
        flow_send(&other->app->flow);
        if (!other->app->flow.running) close_other(other);
    }
    receive(&app->flow);
    app_advance(app, frame_seconds);
    rig_compose((Size){1280, 720}, 0.05);
    assert_true(app->flow.running);
}

static bool is_on(const Screen *screen)
{
    return app->ui.depth > 0 && ui_top(&app->ui)->screen == screen;
}

/* Until the page takes presses. */
static void wait_for(const Screen *screen)
{
    while (!is_on(screen) || ui_top(&app->ui)->age < screen->guard_seconds + 0.5)
        run_frame();
}

static bool shows(const char *text)
{
    rig_compose((Size){1280, 720}, 1);
    return rig_find_text(text);
}

static int count_of(Group group, const char *key)
{
    return progress_get(&app->saves.progress, "Ann", group, key);
}

TEST(a_twist_and_looks_travel_and_a_win_counts_once_against_named_humans_who_stayed)
{
    app = rig_open(phrase_format("host shootout --bind 127.0.0.1 --port %d --set player0.name=Ann", port).text);
    SDL_Joystick *pad = rig_plug_pad();
    rig_choose(pad, "Seats");
    open_other(&others[0], "bob.jsonl", "join 127.0.0.1 --set player0.name=Bob");
    open_other(&others[1], "cy.jsonl", "join 127.0.0.1 --set player0.name=Cy");
    const Session *bob = &others[0].app->flow.online->session;
    others[0].app->flow.online->session.hello.players[0].outfit = OUTFIT_COUNT - 1;
    others[0].app->flow.online->session.hello.players[0].celebration = 1;
    rig_choose(pad, "Twist");
    const Lobby *lobby = &app->flow.online->session.lobby;
    while (lobby_vacancies(lobby) > 0 || !lobby_is_ready(lobby))
        run_frame();
    const Twist twist = bob->lobby.twist;
    assert_int_not_equal(twist, TWIST_NONE);
    assert_true(shows(phrase_format("%s: %s", game_view(lobby->game)->name, TWIST_NAMES[twist].label).text));

    session_set_ready(&app->flow.online->session, true);
    while (app->flow.state != STATE_PLAYING || app->flow.live.play.game.match.tick == 0)
        run_frame();
    const Frame *frame = &app->flow.live.play.now;
    const Look look = frame->seats[bob->lobby.seats[1].machine == bob->machine ? 1 : 2].look;
    assert_true(frame->twist == twist && look.outfit == OUTFIT_COUNT - 1 && look.celebration == 1);
    close_other(&others[1]);
    wait_for(&RESULT_SCREEN);
    rig_choose(pad, "Back to the lobby");
    assert_int_equal(count_of(GROUP_WINS, "Bob"), 1);
    assert_int_equal(progress_sum(&app->saves.progress, "Ann", GROUP_WINS), 1);
    assert_int_equal(progress_sum(&app->saves.progress, "Ann", GROUP_RATINGS), 0);
}

/* From the ready card to the standings or the podium, for a window whose one human has the pad. */
static void play_round(SDL_Joystick *pad)
{
    wait_for(&READY_SCREEN);
    while (app->flow.cup.awaits_pick)
        run_frame();
    for (int frame = 0; frame < 40; frame++)
        run_frame();
    assert_true(is_on(&READY_SCREEN)); /* the others are ready, and wait */
    rig_script(pad, "A");
    wait_for(&RESULT_SCREEN);
    rig_script(pad, "A");
    wait_for(cup_is_over(&app->flow.cup) ? &PODIUM_SCREEN : &STANDINGS_SCREEN);
}

/* Returns the twist that was picked here, if any was. */
static Twist go_to_next_round(SDL_Joystick *pad)
{
    rig_script(pad, "A");
    if (!is_on(&PICK_SCREEN)) return TWIST_NONE;
    Twist twists[TWIST_OFFERS];
    assert_true(cup_offer_twists(&app->flow.cup, twists) > 1);
    wait_for(&PICK_SCREEN);
    rig_choose(pad, TWIST_NAMES[twists[1]].label);
    return twists[1];
}

static void assert_same_cup_in(const char *log)
{
    const Run run =
        shell("for f in " RIG_LOG " %s; do grep -E '\"event\":\"(round|standings|champion|end)\"' $f > $f.cup; done; "
              "cmp " RIG_LOG ".cup %s.cup && wc -l < %s.cup",
              log, log, log);
    assert_string_equal(run.out, "10\n");
}

TEST(a_host_chooses_a_cup_that_goes_on_without_one_who_leaves_and_ends_with_a_trophy)
{
    app = rig_open(
        phrase_format("host pong --bind 127.0.0.1 --port %d --set player0.name=Ann --set cup.rounds=3", port).text);
    SDL_Joystick *pad = rig_plug_pad();
    rig_choose(pad, "Party Cup");
    const Lobby *lobby = &app->flow.online->session.lobby;
    for (int guest = 0; guest < 2; guest++) {
        open_other(&others[guest], guest ? "cy.jsonl" : "bob.jsonl",
                   guest ? "join 127.0.0.1 --set player0.name=Cy" : "join 127.0.0.1 --set player0.name=Bob");
        while (lobby_vacancies(lobby) > 2 - guest || !lobby_is_ready(lobby))
            run_frame();
    }
    assert_true(shows("Party Cup, 3 rounds"));
    rig_choose(pad, "Ready?");
    play_round(pad);
    assert_int_equal(app->flow.cup.player_count, 3);

    close_other(&others[1]);
    while (!shows("Cy (left)"))
        run_frame();
    for (int round = 1; round < 3; round++) {
        go_to_next_round(pad);
        play_round(pad);
        assert_int_not_equal(app->flow.cup.rounds[round].twist, TWIST_NONE);
        assert_int_equal(app->flow.cup.rounds[round].points[2], 0);
    }
    assert_true(shows("Ann wins the cup") && count_of(GROUP_TROPHIES, "cup") == 1);
    assert_null(others[0].app);
    assert_same_cup_in("bob.jsonl");
    rig_script(pad, "A");
    assert_true(is_on(&LOBBY_SCREEN) && app->flow.cup.played == 0 && lobby->seat_count == MAX_SEATS);
    assert_int_not_equal(shell("grep -q rounds data/cups.json").status, 0);
}

TEST(a_guest_who_is_last_picks_the_twist_and_sees_the_podium_after_the_host_has_gone)
{
    open_other(&others[0], "host.jsonl", "host cup --rounds 3 --seats hard,remote --bind 127.0.0.1");
    app = rig_open(phrase_format("join 127.0.0.1 --port %d --set player0.name=Ann", port).text);
    SDL_Joystick *pad = rig_plug_pad();
    play_round(pad);
    for (int round = 1; round < 3; round++) {
        const Twist picked = go_to_next_round(pad);
        assert_int_not_equal(picked, TWIST_NONE);
        play_round(pad);
        assert_int_equal(app->flow.cup.rounds[round].twist, picked);
    }
    assert_true(!app->flow.online && is_on(&PODIUM_SCREEN) && shows("Ann") && count_of(GROUP_TROPHIES, "cup") == 0);
    assert_same_cup_in("host.jsonl");
}

static SDL_Joystick *host_cup_for_bob(void)
{
    app =
        rig_open(phrase_format(
                     "host cup --rounds 3 --seats human,remote --bind 127.0.0.1 --port %d --set player0.name=Ann", port)
                     .text);
    open_other(&others[0], "bob.jsonl", "join 127.0.0.1 --set player0.name=Bob");
    SDL_Joystick *pad = rig_plug_pad();
    wait_for(&READY_SCREEN);
    return pad;
}

static void wait_for_play(void)
{
    while (app->flow.state != STATE_PLAYING || app->flow.live.play.game.match.tick == 0)
        run_frame();
}

TEST(the_computer_plays_the_whole_cup_for_an_only_guest_who_leaves_before_its_first_round)
{
    SDL_Joystick *pad = host_cup_for_bob();
    close_other(&others[0]);
    for (int round = 0; round < 3; round++) {
        if (round > 0) go_to_next_round(pad);
        play_round(pad);
    }
    assert_true(is_on(&PODIUM_SCREEN) && !shows("Bob") && cup_points(&app->flow.cup, 1) > 0);
}

TEST(two_who_have_no_names_are_different_athletes_in_a_cup)
{
    app = rig_open(phrase_format("host cup --seed 1 --seats human,remote --bind 127.0.0.1 --port %d", port).text);
    open_other(&others[0], "bob.jsonl", "join 127.0.0.1");
    SDL_Joystick *pad = rig_plug_pad();
    wait_for(&READY_SCREEN);
    assert_true(shows("Ace") && shows("Pip"));
    rig_script(pad, "A");
    wait_for_play();
    assert_true(game_rules(app->flow.live.play.now.game)->has_athletes);
    for (int seat = 0; seat < app->flow.live.play.now.seat_count; seat++)
        if (app->flow.online->session.lobby.seats[seat].machine != HOST)
            assert_int_equal(app->flow.live.play.now.seats[seat].look.character, 1);
}

TEST(a_host_can_remove_a_guest_who_never_readies_and_the_cup_goes_on)
{
    SDL_Joystick *pad = host_cup_for_bob();
    others[0].options.headless = false; /* which is always ready */
    session_set_ready(&others[0].app->flow.online->session, false);
    for (int frame = 0; frame < 40; frame++)
        run_frame();
    rig_script(pad, "A");
    assert_false(shows("Remove: Bob"));
    while (!shows("Remove: Bob") && is_on(&READY_SCREEN))
        run_frame();
    rig_tap(pad, SDL_CONTROLLER_BUTTON_BACK);
    wait_for(&QUESTION_SCREEN);
    rig_choose(pad, "Remove");
    wait_for_play();
    assert_int_equal(app->flow.cup.players[1].level, LEVEL_NORMAL);
}

TEST(a_guest_who_starts_the_game_again_during_a_round_is_still_in_the_cup)
{
    SDL_Joystick *pad = host_cup_for_bob();
    play_round(pad);
    go_to_next_round(pad);
    wait_for(&READY_SCREEN);
    rig_script(pad, "A");
    wait_for_play();
    close_other(&others[0]);
    open_other(&others[0], "bob.jsonl", "join 127.0.0.1 --set player0.name=Bob");
    const Flow *bob = &others[0].app->flow;
    for (frame_seconds = 0; bob->state != STATE_PLAYING;)
        run_frame();
    frame_seconds = 0.05;
    wait_for(&RESULT_SCREEN);
    rig_script(pad, "A");
    wait_for(&STANDINGS_SCREEN);
    assert_true(shows("Bob") && bob->cup.played == 2 && cup_points(&bob->cup, 1) == cup_points(&app->flow.cup, 1));
    go_to_next_round(pad);
    play_round(pad);
    assert_true(shows("Bob"));
}

TEST(whenever_the_host_leaves_a_cup_a_guest_is_told_and_has_its_own_waiting_cup_back)
{
    enum { AT_CARD, IN_ROUND, AT_RESULT, AT_STANDINGS, AT_PICK, MOMENTS };
    app = rig_open("");
    SDL_Joystick *pad = rig_plug_pad();
    Cup waiting = cup_start(77, (const Level[MAX_SEATS]){LEVEL_HUMAN}, 2, 3, false);
    cup_enter_places(&waiting, (const int[MAX_SEATS]){0, 1, 1, 1});
    cup_file_save(&app->saves, &waiting);
    for (int moment = 0; moment < MOMENTS; moment++) {
        port = free_port();
        open_other(&others[0], "host.jsonl", "host cup --rounds 3 --seats hard,remote --bind 127.0.0.1");
        const LineUp players = line_up_for_joining(&app->flow.party);
        assert_true(flow_join(&app->flow, (Destination){.address = {"127.0.0.1", port}}, &players, &(Error){0}));
        while (!app->flow.online->session.seated)
            run_frame();
        if (!app->flow.in_cup) session_set_ready(&app->flow.online->session, true);
        wait_for(&READY_SCREEN);
        if (moment >= IN_ROUND) rig_script(pad, "A"), wait_for_play();
        if (moment >= AT_RESULT) wait_for(&RESULT_SCREEN);
        if (moment >= AT_STANDINGS) rig_script(pad, "A"), wait_for(&STANDINGS_SCREEN);
        if (moment >= AT_PICK) rig_script(pad, "A"), wait_for(&PICK_SCREEN);
        close_other(&others[0]);
        wait_for(&ONLINE_SCREEN);
        assert_true(shows("The host has left.") && !app->flow.in_cup && app->flow.cup.seed == waiting.seed);
    }
}

TEST(the_largest_cup_fits_in_a_message_and_one_that_is_altered_or_a_pick_that_was_not_offered_is_refused)
{
    const Settings settings = settings_defaults();
    LobbySeat places[MAX_SEATS] = {{0}}, read[MAX_SEATS];
    for (int i = 0; i < MAX_SEATS * LONGEST_NAME; i++)
        assert_true(name_append(&places[i % MAX_SEATS].occupant.name, "𝐀"));
    for (int i = 0; i < 3 * PARTY_ROUND_COUNT; i++) {
        Cup cup = cup_start(UINT64_MAX, (const Level[MAX_SEATS]){0}, MAX_SEATS, MAX_CUP_ROUNDS, false), copy;
        cup.played = MAX_CUP_ROUNDS - 1;
        cup.rounds[cup.played].kind = &PARTY_ROUNDS[i / 3];
        for (int player = 0; player < MAX_SEATS; player++) {
            cup.players[player].has_left = player < i % 3;
            for (Feat feat = 0; feat < FEAT_COUNT; feat++)
                cup.players[player].feats[feat] = LARGEST_FEAT;
        }
        const LineUp line_up = cup_match_line_up(&cup);
        Message message = {MESSAGE_START, .lobby = online_cup_lobby(cup, places), .machine = 1,
                           .setup = line_up_setup(&line_up, &settings, UINT64_MAX), .last_tick = MAX_TICKS};
        uint8_t bytes[LARGEST_MESSAGE];
        Wire wire = wire_writing(bytes, sizeof bytes);
        wire_message(&wire, &message);
        assert_false(wire.failed);
        assert_true(online_cup_read(&message.lobby, &copy, read) &&
                    copy.rounds[cup.played].kind == &PARTY_ROUNDS[i / 3]);
        message.lobby.seat_count--;
        assert_false(online_cup_read(&message.lobby, &copy, read));

        Twist twists[TWIST_OFFERS];
        int accepted = 0;
        cup.awaits_pick = true;
        for (Twist twist = 0; twist < TWIST_COUNT; twist++) {
            copy = cup;
            online_cup_pick(&copy, online_cup_choice(&cup, twist));
            accepted += !copy.awaits_pick;
        }
        assert_int_equal(accepted, cup_offer_twists(&cup, twists) + 1);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(a_twist_and_looks_travel_and_a_win_counts_once_against_named_humans_who_stayed,
                                        set_up, tear_down),
        cmocka_unit_test_setup_teardown(a_host_chooses_a_cup_that_goes_on_without_one_who_leaves_and_ends_with_a_trophy,
                                        set_up, tear_down),
        cmocka_unit_test_setup_teardown(a_guest_who_is_last_picks_the_twist_and_sees_the_podium_after_the_host_has_gone,
                                        set_up, tear_down),
        cmocka_unit_test_setup_teardown(
            the_computer_plays_the_whole_cup_for_an_only_guest_who_leaves_before_its_first_round, set_up, tear_down),
        cmocka_unit_test_setup_teardown(two_who_have_no_names_are_different_athletes_in_a_cup, set_up, tear_down),
        cmocka_unit_test_setup_teardown(a_host_can_remove_a_guest_who_never_readies_and_the_cup_goes_on, set_up,
                                        tear_down),
        cmocka_unit_test_setup_teardown(a_guest_who_starts_the_game_again_during_a_round_is_still_in_the_cup, set_up,
                                        tear_down),
        cmocka_unit_test_setup_teardown(whenever_the_host_leaves_a_cup_a_guest_is_told_and_has_its_own_waiting_cup_back,
                                        set_up, tear_down),
        cmocka_unit_test(
            the_largest_cup_fits_in_a_message_and_one_that_is_altered_or_a_pick_that_was_not_offered_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
