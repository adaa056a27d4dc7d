/* A guest that freezes, a host that crashes and one that is not there, in real time. They run side by side to save
 * waiting. */
#include "app/network.h"

#include "engine/base/parse.h"

#include <signal.h>
#include <string.h>

static int tear_down(void **state)
{
    return processes_end(state);
}

static double time_reached(void)
{
    const cJSON *samples = events_named(shell("cat host.out").out, "player");
    return samples->child ? number_in(samples->child->prev, "t") : 0;
}

static void run_until(double time)
{
    while (time_reached() < time)
        network_run(0.1);
}

static void freeze(pid_t process, double seconds)
{
    kill(process, SIGSTOP);
    network_run(seconds);
    kill(process, SIGCONT);
}

TEST(a_short_freeze_is_waited_out_a_long_one_is_rejoined_a_crashed_host_ends_cleanly_and_no_answer_names_the_port)
{
    const int port = free_port(), silent = bad_link_open(free_port());
    const pid_t caller = process_start("caller", "join 127.0.0.1:%d --headless", silent);
    const pid_t host = process_start(
        "host",
        "host pong --headless --bind 127.0.0.1 --port %d --seats hard,remote --seconds 8 --events - --sample 0.1",
        port);
    const pid_t guest = process_start("guest", "join 127.0.0.1:%d --headless --seats hard --events - --sample 0.1",
                                      bad_link_open(port));
    const int doomed_port = free_port();
    const pid_t doomed = process_start("doomed", "host pong --headless --bind 127.0.0.1 --port %d", doomed_port);
    const pid_t orphan = process_start("orphan", "join 127.0.0.1:%d --headless --events -", doomed_port);
    while (!*shell("cat orphan.out").out)
        network_run(0.05);
    kill(doomed, SIGKILL);

    run_until(0.5);
    freeze(guest, 3);
    assert_non_null(strstr(shell("cat host.err").out, "Waiting for player"));
    run_until(time_reached() + 1);
    assert_null(strstr(shell("cat host.err").out, "has gone"));

    kill(guest, SIGSTOP);
    while (!strstr(shell("cat host.err").out, "the computer plays on"))
        network_run(0.1);
    kill(guest, SIGCONT);
    assert_int_equal(process_finish(guest, "guest").status, 0);
    const Run run = process_finish(host, "host");
    assert_true(run.status == 0 && strstr(run.err, "is back"));
    assert_int_equal(shell("cmp host.out guest.out").status, 0);

    const Run orphaned = process_finish(orphan, "orphan");
    assert_true(orphaned.status == 1 && strstr(orphaned.err, "the connection to the host was lost"));
    assert_non_null(events_named(orphaned.out, "end")->child);
    assert_refused(process_finish(caller, "caller"), 1,
                   phrase_format("no answer from 127.0.0.1 on UDP port %d", silent).text);
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test_teardown(
        a_short_freeze_is_waited_out_a_long_one_is_rejoined_a_crashed_host_ends_cleanly_and_no_answer_names_the_port,
        tear_down)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
