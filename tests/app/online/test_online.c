/* `host` and `join` as real processes. With HARDWOOD_SECONDS=S, the first test is the benchmark: it plays every mode
 * for S seconds and prints how each went. */
#include "app/network.h"

#include "engine/base/parse.h"
#include "engine/match/game.h"

#include <signal.h>
#include <string.h>

static const char HOST[] = "--headless --bind 127.0.0.1 --seed 4 --events - --port";

static int tear_down(void **state)
{
    return processes_end(state);
}

static void play(const char *mode, int count, int seconds)
{
    static const char *const NAMES[] = {"host", "first", "second", "third"};
    const int port = free_port();
    pid_t processes[MAX_SEATS] = {
        process_start("host", "host %s %s %d --seats hard%.*s --seconds %d --stats host.json --record host.hwr", mode,
                      HOST, port, 7 * (count - 1), ",remote,remote,remote", seconds)};
    for (int guest = 1; guest < count; guest++)
        processes[guest] = process_start(
            NAMES[guest], "join 127.0.0.1:%d --headless --seats hard --events - --stats %s.json --record %s.hwr",
            bad_link_open(port), NAMES[guest], NAMES[guest]);
    for (int machine = 0; machine < count; machine++)
        assert_int_equal(process_finish(processes[machine], NAMES[machine]).status, 0);

    const cJSON *end = events_named(shell("cat host.out").out, "end")->child;
    assert_true(number_in(end, "ticks") == TICKS(seconds) || cJSON_IsTrue(cJSON_GetObjectItem(end, "finished")));
    print_message("%s for %d: at most %.1f KB/s\n", mode, count,
                  network_traffic().most_bytes / number_in(end, "t") / 1000);
    assert_in_range(network_traffic().largest_datagram, 1, 1250);
    for (int machine = 0; machine < count; machine++) {
        const char *name = NAMES[machine];
        const Run run =
            shell("cmp host.out %s.out && hardwood replay %s.hwr --verify >&2 && cat %s.json", name, name, name);
        assert_int_equal(run.status, 0);
        print_message("    %s", run.out);
    }
    processes_end(NULL);
}

TEST(two_and_four_processes_write_the_same_events_through_a_bad_network)
{
    const int seconds = test_number("HARDWOOD_SECONDS", 0);
    for (int mode = 0; mode < sport_count() && seconds > 0; mode++)
        for (int count = 2; count <= MAX_SEATS; count += 2)
            play(SPORTS[mode]->name, count, seconds);
    if (seconds > 0) return;
    play("squash", 2, 5);
    play("caveman", 4, 6);
}

static Run visit(int port, const char *options)
{
    return process_finish(process_start("visitor", "join 127.0.0.1:%d --headless %s", port, options), "visitor");
}

TEST(refusals_are_named_and_a_guest_who_loses_the_host_ends_its_log)
{
    const int port = free_port();
    const pid_t host = process_start("host", "host pong %s %d --password 'open sésame'", HOST, port);
    assert_refused(visit(port, "--password nope"), 1, "wrong password");
    assert_refused(shell("hardwood host pong %s %d", HOST, port), 1,
                   phrase_format("cannot listen on UDP port %d", port).text);

    const pid_t guest =
        process_start("guest", "join 127.0.0.1 --port %d --headless --events - --password 'open sésame'", port);
    while (!strstr(shell("cat guest.out").out, "start"))
        network_run(0.1);
    assert_refused(visit(port, "--password 'open sésame'"), 1, "is full");

    kill(host, SIGTERM);
    const Run run = process_finish(guest, "guest");
    assert_true(run.status == 1 && strstr(run.err, "the host has left"));
    assert_true(cJSON_IsFalse(cJSON_GetObjectItem(events_named(run.out, "end")->child, "finished")));
}

TEST(wrong_usage_names_what_is_accepted)
{
    static const char *const CASES[][2] = {
        {"host", "shootout, squash, pong or caveman"},
        {"host pong --game wall", "has one seat"},
        {"host pong --seats human,hard", "must be remote"},
        {"host cup --seats human,hard", "must be remote"},
        {"host cup --seats remote", "2 to 4 seats"},
        {"host pong --port 70000", "1 to 65535"},
        {"host squash --game open --headless", "--seconds"},
        {"pong --seats human,remote", "not 'remote'"},
        {"pong --password x", "does not take --password"},
        {"join HW1 ABCDE FGHJK MNPQR STVWX YZ012 34567", "mistyped"},
        {"join 127.0.0.1 --invite x", "does not take --invite"},
        {"host pong --invite x --events x", "the same file"},
        {"join", "IPv6 address"},
        {"join [::1", "IPv6 address"},
        {"host pong --set online.relay=nats://a", "HOST[:PORT]"},
        {"join 127.0.0.1:abc", "1 to 65535"},
        {"join 127.0.0.1 --seats hard,hard", "the one seat"},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++)
        assert_refused(shell("hardwood %s", CASES[i][0]), 2, CASES[i][1]);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_teardown(two_and_four_processes_write_the_same_events_through_a_bad_network, tear_down),
        cmocka_unit_test_teardown(refusals_are_named_and_a_guest_who_loses_the_host_ends_its_log, tear_down),
        cmocka_unit_test_teardown(wrong_usage_names_what_is_accepted, tear_down),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
