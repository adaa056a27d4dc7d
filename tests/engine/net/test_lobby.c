/* Who gets in, and what a machine may say. */
#include "engine/net/fake_network.h"

static Session *const host = &machines[HOST].session;

static void assert_disconnected(int machine, DisconnectReason reason)
{
    fake_run(1);
    assert_true(machines[machine].session.ended);
    assert_int_equal(disconnect_reason_of(machines[machine].session.disconnect_reason), reason);
    assert_int_equal(
        machines[machine].session.seated ? lobby_seats_of(&host->lobby, machines[machine].session.machine) : 0, 0);
}

TEST(other_rules_and_a_full_game_are_each_refused_by_name)
{
    fake_host(BAD_NETWORK, GAME_TUNNEL, 2, LEVEL_HUMAN, "");
    Hello hello = fake_hello(LEVEL_HUMAN);
    hello.rules++;
    fake_join(1, hello);
    assert_disconnected(1, DISCONNECT_REASON_OTHER_VERSION);
    assert_int_equal(machines[1].session.disconnect_reason >> 8, RULES_VERSION);

    hello.rules--;
    hello.count = 2;
    fake_join(1, hello);
    assert_disconnected(1, DISCONNECT_REASON_FULL);

    hello.count = 1;
    fake_join(1, hello);
    fake_join(2, hello);
    assert_true(machines[1].session.seated);
    assert_disconnected(2, DISCONNECT_REASON_FULL);
}

TEST(a_free_seat_cannot_be_taken_until_the_match_is_over)
{
    fake_host(GOOD_NETWORK, GAME_ARCADE, 3, LEVEL_EASY, "");
    fake_join(1, fake_hello(LEVEL_EASY));
    fake_start(TICKS(5));
    fake_join(2, fake_hello(LEVEL_EASY));
    assert_disconnected(2, DISCONNECT_REASON_UNDER_WAY);
    fake_finish();
    fake_join(2, fake_hello(LEVEL_EASY));
    assert_int_equal(lobby_seats_of(&host->lobby, machines[2].session.machine), 1);
}

TEST(a_machine_may_bring_two_players_and_no_two_have_one_colour)
{
    fake_host(GOOD_NETWORK, GAME_VERSUS, 4, LEVEL_HUMAN, "");
    Hello hello = fake_hello(LEVEL_HUMAN);
    hello.count = 2;
    hello.players[1].name = (Name){"Żaneta"};
    fake_join(1, hello);
    const Lobby *lobby = &machines[1].session.lobby;
    assert_string_equal(lobby->seats[2].occupant.name.text, "Żaneta");
    assert_in_range(lobby->seats[2].ping, 20, 50);
    assert_int_equal(lobby->seats[2].route, ROUTE_LOCAL);
    for (int seat = 0; seat < 3; seat++)
        assert_int_equal(lobby_look(lobby, seat).kit, seat);

    fake_start(TICKS(3));
    machines[1].local_inputs[2].move[2] = machines[1].local_inputs[0].move[0] = AXIS_FULL;
    fake_finish();
    assert_int_equal(rollback_input(&host->net_match.rollback, 2, TICKS(2)).move[2], AXIS_FULL);
    assert_int_equal(rollback_input(&host->net_match.rollback, 0, TICKS(2)).move[0], 0);
}

TEST(ready_marks_reach_everyone_and_a_change_of_game_clears_them)
{
    fake_host(BAD_NETWORK, GAME_VERSUS, 3, LEVEL_HUMAN, "");
    assert_false(lobby_is_ready(&host->lobby));
    for (int machine = 1; machine < 3; machine++) {
        fake_join(machine, fake_hello(LEVEL_HUMAN));
        assert_false(lobby_is_ready(&host->lobby));
        session_set_ready(&machines[machine].session, true);
    }
    fake_run(2);
    assert_true(lobby_is_ready(&host->lobby) && machines[1].session.lobby.seats[2].ready);

    Lobby offer = {
        .game = GAME_TUNNEL, .seat_count = 2, .seats = {host->lobby.seats[0], lobby_vacancy(1), lobby_vacancy(2)}};
    assert_false(session_offer(host, &offer));
    offer.game = GAME_HORSE;
    offer.seat_count = 3;
    assert_true(session_offer(host, &offer));
    fake_run(2);
    assert_false(host->lobby.seats[1].ready || machines[1].session.ready);
    assert_int_equal(machines[2].session.lobby.game, GAME_HORSE);
}

TEST(a_removed_guest_stays_out_by_its_key_or_by_its_address_and_players_and_others_get_in)
{
    fake_host(BAD_NETWORK, GAME_VERSUS, 3, LEVEL_HUMAN, "");
    Hello hello = fake_hello(LEVEL_HUMAN), renamed = hello;
    renamed.players[0].name = (Name){"Other"};
    fake_join(1, hello);
    session_remove(host, 1);
    assert_disconnected(1, DISCONNECT_REASON_REMOVED);
    fake_join_as(2, renamed, (Credentials){.key = 1});
    assert_disconnected(2, DISCONNECT_REASON_REMOVED);
    fake_join_as(1, hello, (Credentials){.key = 9});
    assert_disconnected(1, DISCONNECT_REASON_REMOVED);

    fake_join_as(1, renamed, (Credentials){.key = 9});
    fake_join(2, hello);
    assert_int_equal(lobby_vacancies(&host->lobby), 0);
}

TEST(a_guest_who_is_not_ready_can_be_left_out_and_plays_the_next_match)
{
    fake_host(BAD_NETWORK, GAME_VERSUS, 3, LEVEL_HUMAN, "");
    fake_join(1, fake_hello(LEVEL_HUMAN));
    fake_join(2, fake_hello(LEVEL_HUMAN));
    session_set_ready(&machines[2].session, true);
    fake_run(1);
    session_start(host, test_match_setup((TestLineUp){GAME_VERSUS, .seat_count = 3}, 1), TICKS(3), START_WITH_READY);
    fake_run(2);
    const Setup *setup = &machines[2].session.net_match.rollback.confirmed.match.setup;
    assert_true(!setup->seats[1].human && setup->seats[2].human);
    assert_true(machines[1].session.lobby.under_way && machines[1].session.matches == 0);
    fake_run(3);
    assert_true(session_is_settled(host) && !machines[1].session.lobby.under_way);

    fake_start(TICKS(2));
    fake_run(1);
    fake_finish();
    assert_true(machines[1].session.matches == 1 && setup->seats[1].human);
}

/* With the longest names, so that this also shows that every game's start fits a datagram. */
TEST(a_series_of_every_game_for_four_needs_only_an_offer_and_a_start_for_each)
{
    Hello hello = fake_hello(LEVEL_HUMAN);
    for (int i = 0; i < LONGEST_NAME; i++)
        assert_true(name_append(&hello.players[0].name, "\xf0\x9f\x8f\x80"));
    fake_host(BAD_NETWORK, GAME_VERSUS, 4, LEVEL_HUMAN, "");
    for (int machine = 1; machine < 4; machine++)
        fake_join(machine, hello);
    FOR_EACH_GAME (game) {
        if (game_rules(game)->max_seats < 4) continue;
        const LobbySeat own = {.occupant = hello.players[0]};
        assert_true(session_offer(
            host, &(Lobby){game, 4, .seats = {own, lobby_vacancy(1), lobby_vacancy(2), lobby_vacancy(3)}}));
        fake_start(TICKS(1));
        fake_run(1);
        fake_finish();
        assert_int_equal(machines[3].session.net_match.lobby.game, game);
        assert_int_equal(machines[3].session.matches, host->matches);
    }
}

TEST(a_rematch_needs_no_new_connection)
{
    fake_play(BAD_NETWORK, GAME_TUNNEL, 2, LEVEL_NOVICE, MAX_TICKS);
    fake_finish();
    assert_int_equal(host->net_match.rollback.confirmed.match.phase, PHASE_OVER);
    fake_start(TICKS(4));
    fake_run(1);
    fake_finish();
    assert_int_equal(machines[1].session.matches, 2);
    assert_int_equal(fake_tick(1), TICKS(4));
}

static Message input_packet_for(int seat, int first)
{
    Message message = {.kind = MESSAGE_INPUTS,
                       .input_packet = {.round = host->net_match.lobby.round, .confirmed = MAX_TICKS}};
    message.input_packet.runs[seat] = (InputRun){first, 1, {{.buttons = BUTTON_D}}};
    return message;
}

TEST(a_guest_who_acts_for_another_seat_or_skips_a_tick_is_disconnected)
{
    for (int seat = 0; seat < 3; seat++) {
        fake_play(GOOD_NETWORK, GAME_ARCADE, 3, LEVEL_HUMAN, TICKS(4));
        fake_run(1);
        const int tick = host->net_match.rollback.known[seat];
        Message forgery = input_packet_for(seat, tick + (seat == 1));
        fake_forge(1, HOST, &forgery);
        assert_disconnected(1, DISCONNECT_REASON_PROTOCOL_ERROR);
        assert_int_equal(rollback_input(&host->net_match.rollback, seat, tick).buttons, 0);
        fake_finish();
    }
}

TEST(the_host_cannot_act_for_a_guest_or_change_who_they_are)
{
    fake_play(GOOD_NETWORK, GAME_TUNNEL, 2, LEVEL_HUMAN, TICKS(4));
    fake_run(1);
    Message forgery = input_packet_for(1, machines[1].session.net_match.rollback.known[1]);
    fake_forge(HOST, 1, &forgery);
    assert_disconnected(1, DISCONNECT_REASON_PROTOCOL_ERROR);

    fake_host(GOOD_NETWORK, GAME_TUNNEL, 2, LEVEL_HUMAN, "");
    fake_join(1, fake_hello(LEVEL_HUMAN));
    host->lobby.seats[1].occupant.level = LEVEL_NOVICE;
    assert_disconnected(1, DISCONNECT_REASON_PROTOCOL_ERROR);
}

TEST(a_guest_cannot_start_the_match)
{
    fake_host(GOOD_NETWORK, GAME_TUNNEL, 2, LEVEL_HUMAN, "");
    fake_join(1, fake_hello(LEVEL_HUMAN));
    Message start = {.kind = MESSAGE_START,
                     .lobby = host->lobby,
                     .machine = 1,
                     .setup = test_match_setup((TestLineUp){GAME_TUNNEL, .seat_count = 2}, 1),
                     .last_tick = 100};
    fake_forge(1, HOST, &start);
    assert_disconnected(1, DISCONNECT_REASON_PROTOCOL_ERROR);
    assert_int_equal(host->matches, 0);
}

TEST(settings_out_of_range_from_the_host_are_refused)
{
    for (int fault = 0; fault < 5; fault++) {
        fake_host(GOOD_NETWORK, GAME_OPEN, 2, LEVEL_HUMAN, "");
        fake_join(1, fake_hello(LEVEL_HUMAN));
        Message start = {.kind = MESSAGE_START,
                         .lobby = host->lobby,
                         .machine = 1,
                         .setup = test_match_setup((TestLineUp){GAME_OPEN, .seat_count = 2}, 1),
                         .last_tick = 100};
        if (fault == 1) start.setup.ball_count = MAX_BALLS + 1;
        if (fault == 2) start.setup.options[OPEN_GRAVITY] = NAN;
        if (fault == 3) start.setup.options[OPEN_LAUNCHER_X] = 9;
        if (fault == 4) start.setup.seat_count = 3;
        fake_forge(HOST, 1, &start);
        assert_int_equal(machines[1].session.matches, fault == 0);
        assert_int_equal(machines[1].session.ended, fault != 0);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(other_rules_and_a_full_game_are_each_refused_by_name),
        cmocka_unit_test(a_free_seat_cannot_be_taken_until_the_match_is_over),
        cmocka_unit_test(a_machine_may_bring_two_players_and_no_two_have_one_colour),
        cmocka_unit_test(ready_marks_reach_everyone_and_a_change_of_game_clears_them),
        cmocka_unit_test(a_removed_guest_stays_out_by_its_key_or_by_its_address_and_players_and_others_get_in),
        cmocka_unit_test(a_guest_who_is_not_ready_can_be_left_out_and_plays_the_next_match),
        cmocka_unit_test(a_series_of_every_game_for_four_needs_only_an_offer_and_a_start_for_each),
        cmocka_unit_test(a_rematch_needs_no_new_connection),
        cmocka_unit_test(a_guest_who_acts_for_another_seat_or_skips_a_tick_is_disconnected),
        cmocka_unit_test(the_host_cannot_act_for_a_guest_or_change_who_they_are),
        cmocka_unit_test(a_guest_cannot_start_the_match),
        cmocka_unit_test(settings_out_of_range_from_the_host_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
