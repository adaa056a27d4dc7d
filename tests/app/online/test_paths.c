/* Codes, the real relay, IPv6 and callers from outside, as real processes. CTest gives it a network of its own. */
#include "app/network.h"

#include "engine/net/invitation.h"

#include <signal.h>
#include <string.h>

static const char HOST_ARGUMENTS[] = "host pong --headless --seed 4 --events - --record host.hwr";
static const char GUEST_ARGUMENTS[] = "--headless --seats hard --events -";

static int tear_down(void **state)
{
    shell("rm -f code");
    return processes_end(state);
}

static Invitation wait_for_code(void)
{
    while (shell("test -e code").status != 0)
        network_run(0.05);
    Invitation invitation;
    assert_true(invitation_parse(shell("cat code").out, &invitation, &(Error){0}));
    return invitation;
}

static void assert_played(pid_t guest, const char *name, const char *path)
{
    assert_int_equal(process_finish(guest, name).status, 0);
    assert_int_equal(shell("grep '\"path\":\"%s\"' %s.json", path, name).status, 0);
}

TEST(one_match_by_code_by_relay_and_by_ipv6_has_one_log_and_no_secret_in_it)
{
    const pid_t relay = relay_start(4222);
    const pid_t host = process_start("host",
                                     "%s --seats hard,remote,remote,remote --seconds 2 --invite code --password sesame "
                                     "--set online.relay=localhost",
                                     HOST_ARGUMENTS);
    Invitation far_away = wait_for_code();
    assert_string_equal(shell("stat -c %%a code; wc -l <code").out, "600\n1\n");
    far_away.ways[0].port++;

    kill(relay, SIGKILL); /* the host must come back to it by itself */
    process_finish(relay, "relay");
    relay_start(4222);
    const pid_t direct =
        process_start("direct", "join $(tr 'A-Z-' 'a-z ' <code) %s --stats direct.json", GUEST_ARGUMENTS);
    const pid_t relayed =
        process_start("relayed", "join %s %s --stats relayed.json", invitation_code(&far_away).text, GUEST_ARGUMENTS);
    const pid_t six = process_start("six", "join '[::1]:27420' --password sesame %s --stats six.json", GUEST_ARGUMENTS);
    assert_played(direct, "direct", "local");
    assert_played(relayed, "relayed", "relay");
    assert_played(six, "six", "local");
    assert_int_equal(process_finish(host, "host").status, 0);
    assert_int_equal(
        shell("grep -q end host.out && for g in direct relayed six; do cmp host.out $g.out || exit 1; done").status, 0);
    assert_int_equal(shell("grep -aiF -e sesame -e \"$(cut -c5-15 code)\" *.out *.err *.json host.hwr").status, 1);
}

TEST(an_outsider_needs_a_password_or_a_code_and_failures_say_what_to_try)
{
    assert_int_equal(shell("ip address add 198.51.100.7 dev lo").status, 0);
    const pid_t host = process_start("host",
                                     "%s --bind 198.51.100.7 --seats hard,remote --seconds 1 --invite code "
                                     "--set online.relay=127.0.0.1:9",
                                     HOST_ARGUMENTS);
    Invitation old = wait_for_code();
    old.secret.bytes[0]++;
    assert_non_null(strstr(shell("cat host.err").out, "The relay 127.0.0.1:9 cannot be reached"));
    const pid_t late = process_start("late", "join %s --headless", invitation_code(&old).text);
    assert_refused(shell("hardwood join 198.51.100.7 --headless"), 1, "only the host's own network");
    assert_refused(process_finish(late, "late"), 1, "a game that has closed");
    assert_played(process_start("guest", "join $(cat code) %s --stats guest.json", GUEST_ARGUMENTS), "guest", "ipv4");
    assert_int_equal(process_finish(host, "host").status, 0);

    assert_refused(shell("hardwood %s --invite missing/code", HOST_ARGUMENTS), 1, "cannot write missing/code");
    assert_refused(shell("hardwood join nowhere.invalid --headless"), 1,
                   "cannot find an address for 'nowhere.invalid'");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_teardown(one_match_by_code_by_relay_and_by_ipv6_has_one_log_and_no_secret_in_it, tear_down),
        cmocka_unit_test_teardown(an_outsider_needs_a_password_or_a_code_and_failures_say_what_to_try, tear_down),
    };
    return cmocka_run_group_tests(tests, network_must_be_private, NULL);
}
