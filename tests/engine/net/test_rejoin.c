/* A guest that drops out of a match, and comes back. */
#include "engine/net/fake_network.h"

static Session *const host = &machines[HOST].session;

static void cut_off(int machine, double seconds)
{
    machines[machine].is_cut_off = true;
    fake_run(seconds);
    machines[machine].is_cut_off = false;
}

/* Its next press must reach the host. Returns how long it took to get the seat back. */
static double assert_plays_again(int machine, int seat)
{
    const double start = fake_time;
    while (host->net_match.bots >> seat & 1 || session_is_rejoining(&machines[machine].session)) {
        assert_between(fake_time - start, 0, 10);
        fake_run(0.1);
    }
    const double taken = fake_time - start;
    machines[machine].local_inputs[seat] = (Input){.move = {77}};
    fake_run(2);
    assert_int_equal(rollback_input(&host->net_match.rollback, seat, fake_tick(HOST)).move[0], 77);
    return taken;
}

/* The open court never ends by itself. */
static void play(int seat_count, double seconds)
{
    fake_play(BAD_NETWORK, GAME_OPEN, seat_count, LEVEL_HUMAN, TICKS(seconds));
    fake_run(2);
}

TEST(a_guest_that_is_cut_off_for_most_of_a_minute_takes_its_seat_back_by_itself)
{
    play(3, 65);
    for (int frame = 0; frame < 30; frame++) {
        machines[1].is_cut_off = frame > 20; /* so that the host never has its last inputs */
        machines[1].local_inputs[1].move[0] = (int8_t)(4 * frame);
        fake_run(1.0 / 60);
    }
    cut_off(1, 58);
    assert_int_equal(host->net_match.bots, 1 << 1);
    print_message("back after %.1f s\n", assert_plays_again(1, 1));
    fake_finish();
    assert_true(machines[1].session.matches == 1 && !machines[1].session.ended);
}

TEST(a_guest_that_crashes_and_starts_again_at_once_plays_the_match_from_its_start)
{
    play(2, 50);
    fake_run(35);
    fake_join_as(1, fake_hello(LEVEL_HUMAN), (Credentials){.key = 9});
    assert_plays_again(1, 1);
    fake_finish();
    assert_false(machines[1].session.ended);
}

TEST(two_guests_come_back_to_their_own_seats_whatever_their_new_numbers)
{
    play(4, 30);
    for (int round = 0; round < 4; round++) {
        session_leave(&machines[1].session);
        session_leave(&machines[2].session);
        fake_run(1);
        fake_join(2, fake_hello(LEVEL_HUMAN));
        fake_join(1, fake_hello(LEVEL_HUMAN));
    }
    assert_plays_again(1, 1);
    assert_plays_again(2, 2);
    fake_finish();
}

TEST(a_stranger_cannot_take_the_seat_and_nor_can_its_owner_after_a_minute)
{
    play(2, 200);
    machines[1].frozen = true;
    fake_run(PEER_TIMEOUT + 1);
    fake_join(2, fake_hello(LEVEL_HUMAN));
    assert_int_equal(disconnect_reason_of(machines[2].session.disconnect_reason), DISCONNECT_REASON_UNDER_WAY);
    fake_run(REJOIN_TIME);
    machines[1].frozen = false;
    fake_run(3);
    assert_int_equal(disconnect_reason_of(machines[1].session.disconnect_reason), DISCONNECT_REASON_TOO_LATE);
}

TEST(a_guest_that_comes_back_after_the_end_still_sees_the_whole_match)
{
    play(2, 6);
    cut_off(1, 20);
    assert_false(session_is_under_way(host));
    fake_finish();
    assert_int_equal(machines[1].session.net_match.rollback.confirmed.match.tick, TICKS(6));

    fake_start(TICKS(2));
    fake_run(1);
    fake_finish();
    assert_int_equal(machines[1].session.matches, 2);
}

TEST(everyone_rejoins_a_host_that_was_frozen)
{
    play(3, 12);
    machines[HOST].frozen = true;
    fake_run(15);
    machines[HOST].frozen = false;
    fake_run(0.1);
    assert_plays_again(1, 1);
    assert_plays_again(2, 2);
    fake_finish();
}

TEST(between_the_matches_of_a_series_a_guest_can_start_again_at_once_but_no_stranger_takes_a_place)
{
    fake_host(GOOD_NETWORK, GAME_OPEN, 2, LEVEL_HUMAN, "");
    fake_join(1, fake_hello(LEVEL_HUMAN));
    host->lobby.series = (Series){.length = 3, .size = 1};
    fake_join(1, fake_hello(LEVEL_HUMAN));
    assert_true(machines[1].session.seated && !machines[1].session.ended);

    session_leave(&machines[1].session);
    fake_run(1);
    fake_join(2, fake_hello(LEVEL_HUMAN));
    assert_false(machines[2].session.seated);
    assert_int_equal(disconnect_reason_of(machines[2].session.disconnect_reason), DISCONNECT_REASON_UNDER_WAY);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_guest_that_is_cut_off_for_most_of_a_minute_takes_its_seat_back_by_itself),
        cmocka_unit_test(a_guest_that_crashes_and_starts_again_at_once_plays_the_match_from_its_start),
        cmocka_unit_test(two_guests_come_back_to_their_own_seats_whatever_their_new_numbers),
        cmocka_unit_test(a_stranger_cannot_take_the_seat_and_nor_can_its_owner_after_a_minute),
        cmocka_unit_test(a_guest_that_comes_back_after_the_end_still_sees_the_whole_match),
        cmocka_unit_test(everyone_rejoins_a_host_that_was_frozen),
        cmocka_unit_test(between_the_matches_of_a_series_a_guest_can_start_again_at_once_but_no_stranger_takes_a_place),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
