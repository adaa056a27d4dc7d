/* Finding games on the local network. CTest runs this in a network namespace of its own, where it makes one interface,
 * with a cable that leads nowhere, so no broadcast can leave. */
#include "app/network.h"
#include "app/rig.h"

#include "app/screens/screens.h"
#include "engine/net/discovery.h"

#include <signal.h>

static int tear_down(void **state)
{
    processes_end(state);
    return rig_close(state);
}

static int sockets_open(void)
{
    return (int)strtol(shell("tail -n +2 /proc/net/udp | wc -l").out, NULL, 10);
}

static int packets_on_the_cable(void)
{
    return (int)strtol(shell("awk '/cable:/ {print $11}' /proc/net/dev").out, NULL, 10);
}

static const LanBrowser *finder_of(App *app)
{
    assert_ptr_equal(ui_top(&app->ui)->screen, &FINDER_SCREEN);
    return ui_top(&app->ui)->state;
}

static void run_until_listed(App *app, int count)
{
    while (finder_of(app)->count != count) {
        network_run(0.05);
        app_advance(app, 0.05);
    }
}

TEST(games_are_listed_nothing_listens_unasked_and_a_bound_host_keeps_to_its_address)
{
    assert_int_equal(shell(" ip link add cable type veth peer name loose && "
                           "ip link set cable addrgenmode none up && ip link set loose addrgenmode none up && "
                           "ip address add 10.9.9.1/24 dev cable && ip route add default dev cable")
                         .status,
                     0);
    App *app = rig_open("");
    SDL_Joystick *pad = rig_plug_pad();

    rig_choose(pad, "Online");
    assert_int_equal(sockets_open(), 0);
    rig_choose(pad, "Find a game");
    assert_int_equal(sockets_open(), 2);

    const pid_t bound = process_start("bound", "host squash --headless --bind 127.0.0.1 --port 4000 --password x");
    run_until_listed(app, 1);
    assert_true(finder_of(app)->listings[0].notice.locked && finder_of(app)->listings[0].address.port == 4000);
    assert_int_equal(packets_on_the_cable(), 0);

    process_start("open", "host caveman --headless --set player0.name=Żaneta");
    run_until_listed(app, 2);
    kill(bound, SIGTERM);
    run_until_listed(app, 1);
    assert_true(packets_on_the_cable() > 0);
    assert_string_equal(finder_of(app)->listings[0].address.host, "10.9.9.1");
    assert_int_equal(finder_of(app)->listings[0].notice.vacancies, 3);

    while (!*finder_of(app)->listings[0].host.text)
        app_advance(app, 0.01);
    rig_choose(pad, "Żaneta");
    while (!app->flow.online->session.seated)
        app_advance(app, 0.01);
    assert_int_equal(app->flow.online->session.lobby.game, GAME_CAVEMAN);
    rig_choose(pad, "Leave");
    assert_int_equal(sockets_open(), 1); /* the host's */

    processes_end(NULL);
    rig_choose(pad, "Host a game");
    assert_string_equal(transport_own_address(&app->flow.online->transport).host, "10.9.9.1");
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test_teardown(
        games_are_listed_nothing_listens_unasked_and_a_bound_host_keeps_to_its_address, tear_down)};
    return cmocka_run_group_tests(tests, network_must_be_private, NULL);
}
