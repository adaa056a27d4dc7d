/* Matches over a bad network. The clock is simulated, so nothing here depends on the speed of the machine. */
#include "engine/net/fake_network.h"

static Session *const host = &machines[HOST].session;

TEST(every_game_ends_alike_on_a_bad_network_at_full_speed_and_within_the_bandwidth)
{
    const int seconds = test_number("HARDWOOD_SECONDS", 20);
    FOR_EACH_GAME (game) {
        const int seat_count = game_rules(game)->max_seats;
        if (seat_count == 1) continue;
        fake_play(BAD_NETWORK, game, seat_count, LEVEL_HARD, TICKS(seconds));
        const double taken = fake_finish(), played = host->net_match.rollback.confirmed.match.tick * TICK_SECONDS;
        print_message("%s: %.1f%% of full speed, %.1f KB/s, worst correction %.2f m\n", game_rules(game)->name,
                      100 * played / taken, machines[HOST].bytes_sent[1] / taken / 1000,
                      machines[1].session.net_match.smoothing.worst);
        assert_between(played / taken, 0.95, 1.01);
        for (int machine = 1; machine < seat_count; machine++) {
            assert_between(machines[HOST].bytes_sent[machine] / taken, 1000, 20000);
            assert_between(machines[machine].bytes_sent[HOST] / taken, 1000, 20000);
            assert_false(machines[machine].session.ended);
        }
    }
}

TEST(players_who_change_every_control_on_every_tick_stay_within_the_bandwidth)
{
    Random random = random_seeded(1, 1);
    fake_play(BAD_NETWORK, GAME_OPEN, 4, LEVEL_HUMAN, TICKS(10));
    const double start = fake_time;
    while (session_is_under_way(host)) {
        for (int seat = 0; seat < MAX_SEATS; seat++)
            machines[seat].local_inputs[seat] =
                input_pointing(input_moving(random_direction(&random), (uint8_t)random_below(&random, 16)),
                               random_between(&random, -9, 9), random_between(&random, -9, 9));
        fake_run(1.0 / 60);
    }
    assert_between(machines[HOST].bytes_sent[1] / (fake_time - start), 10000, 20000);
    fake_finish();
}

/* Each wrong guess is put right by a rollback of just that many ticks. */
TEST(running_1_to_24_ticks_again_gives_the_same_hash_in_every_game)
{
    static TestMatch sim;
    static NetMatch net_match;
    FOR_EACH_GAME (game) {
        const int seat_count = game_rules(game)->max_seats;
        test_match_start(
            &sim, (TestLineUp){game, seat_count, .levels = {LEVEL_HARD, LEVEL_NORMAL, LEVEL_EASY, LEVEL_HARD}}, 2);
        net_match_start(&net_match, &(Lobby){.game = game, .seat_count = seat_count}, 1, &sim.game.match.setup,
                        ANY_STYLE, MAX_TICKS);
        for (int round = 0; round < 6 * MAX_PREDICTION; round++) {
            const int ticks = 1 + round % MAX_PREDICTION;
            for (int tick = 0; tick < ticks; tick++)
                net_match_predict(&net_match, NULL);
            assert_int_equal(rollback_may_predict(&net_match.rollback), ticks < MAX_PREDICTION);
            for (int tick = 0; tick < ticks; tick++) {
                test_match_tick(&sim);
                for (int seat = 0; seat < seat_count; seat++)
                    rollback_add(&net_match.rollback, seat, sim.inputs[seat]);
            }
            net_match_correct(&net_match);
            assert_int_equal(game_hash(&net_match.rollback.predicted), game_hash(&sim.game));
            for (Input inputs[MAX_SEATS]; rollback_confirm(&net_match.rollback, inputs);)
                continue;
            assert_int_equal(rollback_hash(&net_match.rollback), game_hash(&sim.game));
        }
        assert_true(net_match.smoothing.corrections > 0);
    }
}

TEST(the_delay_follows_the_ping_from_2_to_8_ticks_but_not_during_a_rally)
{
    static const struct {
        double latency;
        int delay;
    } CASES[] = {{0.001, 2}, {0.045, 6}, {0.15, 8}};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        fake_play((Conditions){.latency = CASES[i].latency}, GAME_TUNNEL, 2, LEVEL_HARD, MAX_TICKS);
        while (host->net_match.rollback.predicted.match.phase != PHASE_PLAY)
            fake_run(0.1);
        assert_in_range(machines[1].session.net_match.delay, CASES[i].delay - 1, CASES[i].delay);
        const int delay = host->net_match.delay;
        net_match_choose_delay(&host->net_match, 50);
        assert_int_equal(host->net_match.delay, delay);
    }
}

TEST(a_guest_whose_clock_is_out_by_3_percent_keeps_with_the_host)
{
    for (int sign = -1; sign <= 1; sign += 2) {
        fake_play(BAD_NETWORK, GAME_VERSUS, 2, LEVEL_HUMAN, MAX_TICKS);
        machines[1].clock_rate = 1 + 0.03 * sign;
        fake_run(20);
        assert_near(fake_tick(1), fake_tick(HOST), 6);
        assert_near(fake_tick(HOST), TICKS(20), 20);
    }
}

TEST(a_freeze_of_3_seconds_is_waited_for_and_one_of_15_is_rejoined)
{
    fake_play(BAD_NETWORK, GAME_SQUASH_MATCH, 3, LEVEL_HARD, TICKS(40));
    fake_run(3);
    assert_int_equal(session_waiting_for(host), NO_SEAT);
    machines[1].frozen = true;
    fake_run(3);
    assert_int_equal(session_waiting_for(host), 1);
    assert_int_equal(session_waiting_for(&machines[2].session), 1);
    const int stalled_at = fake_tick(HOST);
    machines[1].frozen = false;
    fake_run(3);
    assert_between(fake_tick(HOST) - stalled_at, TICKS(2.4), TICKS(3.1));
    assert_int_equal(session_waiting_for(host), NO_SEAT);

    machines[1].frozen = true;
    fake_run(15);
    machines[1].frozen = false;
    fake_finish();
    assert_true(!machines[1].session.ended && !machines[2].session.ended);
}

TEST(the_computer_plays_on_for_a_human_who_drops_in_every_game)
{
    FOR_EACH_GAME (game) {
        if (game_rules(game)->max_seats == 1) continue;
        fake_host(GOOD_NETWORK, game, max_int(game_rules(game)->min_seats, 2), LEVEL_HARD, "");
        fake_join(1, fake_hello(LEVEL_HUMAN));
        fake_start(TICKS(game == GAME_CONTEST ? 100 : 45));
        fake_run(1);
        session_leave(&machines[1].session);
        fake_finish();
        Frame frame;
        game_draw(&host->net_match.rollback.confirmed, &frame);
        if (frame.seats[1].tried + frame.seats[1].hits == 0) fail_msg("idle in %s", game_rules(game)->name);
    }
}

TEST(losing_the_host_ends_the_session)
{
    fake_play(BAD_NETWORK, GAME_VERSUS, 3, LEVEL_HARD, MAX_TICKS);
    fake_run(2);
    machines[HOST].frozen = true;
    fake_run(2);
    assert_int_equal(session_waiting_for(&machines[2].session), 0);
    fake_run(PEER_TIMEOUT - 1);
    assert_true(session_is_rejoining(&machines[1].session));
    fake_run(REJOIN_TIME);
    assert_true(machines[1].session.ended && machines[2].session.ended);
}

TEST(a_desync_stops_the_match_for_everyone)
{
    fake_play(BAD_NETWORK, GAME_VERSUS, 3, LEVEL_HARD, MAX_TICKS);
    fake_run(2);
    machines[2].session.net_match.rollback.confirmed.match.score[0]++;
    fake_run(2);
    for (int machine = 0; machine < 3; machine++)
        assert_int_equal(disconnect_reason_of(machines[machine].session.disconnect_reason), DISCONNECT_REASON_DESYNC);
}

/* The countdown cannot be mispredicted, but is run again by every rollback. */
TEST(what_is_run_again_is_not_heard_again_and_no_score_is_predicted)
{
    fake_host(BAD_NETWORK, GAME_ARCADE, 2, LEVEL_HARD, "");
    fake_join(1, fake_hello(LEVEL_HUMAN));
    fake_start(TICKS(20));
    for (int frame = 0; session_is_under_way(host); frame++) {
        machines[1].local_inputs[1].move[0] = (int8_t)(frame % 2);
        fake_run(1.0 / 60);
    }
    Frame frame;
    game_draw(&host->net_match.rollback.confirmed, &frame);
    assert_true(host->net_match.smoothing.corrections > 300 && frame.seats[0].score > 0);
    assert_int_equal(machines[HOST].shown[EVENT_COUNTDOWN], 3);
    assert_int_equal(machines[HOST].shown[EVENT_GO], 1);
    assert_int_equal(machines[HOST].shown[EVENT_SHOT], frame.seats[0].tried);
    assert_int_equal(machines[HOST].shown[EVENT_SHOT_MADE], 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_game_ends_alike_on_a_bad_network_at_full_speed_and_within_the_bandwidth),
        cmocka_unit_test(players_who_change_every_control_on_every_tick_stay_within_the_bandwidth),
        cmocka_unit_test(running_1_to_24_ticks_again_gives_the_same_hash_in_every_game),
        cmocka_unit_test(the_delay_follows_the_ping_from_2_to_8_ticks_but_not_during_a_rally),
        cmocka_unit_test(a_guest_whose_clock_is_out_by_3_percent_keeps_with_the_host),
        cmocka_unit_test(a_freeze_of_3_seconds_is_waited_for_and_one_of_15_is_rejoined),
        cmocka_unit_test(the_computer_plays_on_for_a_human_who_drops_in_every_game),
        cmocka_unit_test(losing_the_host_ends_the_session),
        cmocka_unit_test(a_desync_stops_the_match_for_everyone),
        cmocka_unit_test(what_is_run_again_is_not_heard_again_and_no_score_is_predicted),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
