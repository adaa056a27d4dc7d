/* Who gets through the handshake, and what a listener or a forger on the path can do. */
#include "engine/net/fake_network.h"

#include <string.h>

enum { MAX_CAPTURED = 2000 };

static Session *const host = &machines[HOST].session;
static const NetAddress FAR_AWAY = {NET_IPV4, {198, 51, 100, 7}, .port = 9};
static const NetAddress INBOX = {NET_RELAY, {7}, .port = 0};
static const InviteSecret SECRET = {{1, 2, 3}}, OTHER_SECRET = {{1, 2, 4}};

static struct {
    int from, to;
    Datagram datagram;
} captured[MAX_CAPTURED];
static int captured_count;

static void capture(int from, int to, const uint8_t *bytes, size_t size)
{
    if (captured_count == MAX_CAPTURED) return;
    captured[captured_count].from = from;
    captured[captured_count].to = to;
    captured[captured_count].datagram.size = size;
    memcpy(captured[captured_count++].datagram.bytes, bytes, size);
}

static void begin(Conditions conditions, const char *password, bool invites)
{
    fake_host(conditions, GAME_VERSUS, 2, LEVEL_HARD, password);
    machines[HOST].endpoint.acceptor.has_code = invites;
    machines[HOST].endpoint.acceptor.secret = SECRET;
    captured_count = 0;
    fake_listener = capture;
}

static bool was_sent(const void *text, size_t length)
{
    for (int i = 0; i < captured_count; i++)
        for (size_t at = 0; at + length <= captured[i].datagram.size; at++)
            if (memcmp(captured[i].datagram.bytes + at, text, length) == 0) return true;
    return false;
}

TEST(each_lock_admits_whom_it_should_and_the_rest_are_told_why)
{
    enum { ADMITTED = -1 };
    const struct {
        const char *password;
        bool invites;
        Credentials guest;
        int outcome;
    } CASES[] = {
        {"", false, {.key = 0}, ADMITTED},
        {"", false, {.password = {"not needed"}}, ADMITTED},
        {"", false, {.address = FAR_AWAY}, DISCONNECT_REASON_PRIVATE},
        {"", true, {.address = FAR_AWAY}, DISCONNECT_REASON_PRIVATE},
        {"", true, {.address = INBOX}, DISCONNECT_REASON_LOST},
        {"", true, {.secret = &SECRET, .address = FAR_AWAY}, ADMITTED},
        {"", true, {.secret = &SECRET, .address = INBOX}, ADMITTED},
        {"", true, {.secret = &OTHER_SECRET}, DISCONNECT_REASON_OLD_CODE},
        {"", false, {.secret = &SECRET}, DISCONNECT_REASON_OLD_CODE},
        {"sésame", false, {.password = {"sésame"}, .address = FAR_AWAY}, ADMITTED},
        {"sésame", false, {.password = {"sesame"}}, DISCONNECT_REASON_WRONG_PASSWORD},
        {"sésame", false, {.key = 0}, DISCONNECT_REASON_WRONG_PASSWORD},
        {"sésame", true, {.secret = &SECRET, .address = FAR_AWAY}, ADMITTED},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        begin(BAD_NETWORK, CASES[i].password, CASES[i].invites);
        fake_join_as(1, fake_hello(LEVEL_HARD), CASES[i].guest);
        const Session *guest = &machines[1].session;
        const int outcome = guest->ended ? (int)disconnect_reason_of(guest->disconnect_reason) : ADMITTED;
        if (outcome != CASES[i].outcome) fail_msg("case %d ended with %d", i, outcome);
        assert_int_equal(lobby_vacancies(&host->lobby), outcome != ADMITTED);
    }
}

TEST(a_guest_with_a_password_does_not_join_a_far_host_that_cannot_prove_it)
{
    begin(GOOD_NETWORK, "", false);
    machines[HOST].address = FAR_AWAY;
    fake_join_as(1, fake_hello(LEVEL_HARD), (Credentials){.password = {"sésame"}});
    assert_true(machines[1].session.ended && host->links[1].state == LINK_CLOSED);
}

TEST(own_networks_are_these_and_no_others)
{
    const Interfaces own = {{{NET_IPV6, {0x20, 0x01, 0x0d, 0xb8, 0, 0, 0, 1, [15] = 5}, .port = 0}, FAR_AWAY}, 2};
    static const struct {
        NetFamily family;
        uint8_t bytes[16];
        bool is_own;
    } CASES[] = {{NET_IPV4, {127, 9}, true},
                 {NET_IPV4, {10, 200}, true},
                 {NET_IPV4, {11}, false},
                 {NET_IPV4, {172, 31}, true},
                 {NET_IPV4, {172, 32}, false},
                 {NET_IPV4, {172, 15}, false},
                 {NET_IPV4, {192, 168}, true},
                 {NET_IPV4, {192, 169}, false},
                 {NET_IPV4, {169, 254}, true},
                 {NET_IPV4, {100, 127}, true},
                 {NET_IPV4, {100, 128}, false},
                 {NET_IPV4, {100, 63}, false},
                 {NET_IPV4, {198, 51, 100, 8}, false},
                 {NET_IPV6, {[15] = 1}, true},
                 {NET_IPV6, {0xfe, 0x80}, true},
                 {NET_IPV6, {0xfd, 1}, true},
                 {NET_IPV6, {10}, false},
                 {NET_RELAY, {10}, false},
                 {NET_IPV6, {0x20, 0x01, 0x0d, 0xb8, 0, 0, 0, 1, 9}, true},
                 {NET_IPV6, {0x20, 0x01, 0x0d, 0xb8, 0, 0, 0, 2}, false}};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        NetAddress address = {.family = CASES[i].family};
        memcpy(address.bytes, CASES[i].bytes, sizeof address.bytes);
        if ((net_address_route(&address, &own) == ROUTE_LOCAL) != CASES[i].is_own) fail_msg("case %d", i);
    }
}

TEST(nothing_of_the_players_the_game_or_the_secrets_is_on_the_path)
{
    const Credentials guests[] = {{.key = 0}, {.password = {"open sésame"}}, {.secret = &SECRET}};
    for (int i = 0; i < COUNT_OF(guests); i++) {
        begin(GOOD_NETWORK, guests[i].password.text, true);
        Hello hello = fake_hello(LEVEL_HARD);
        hello.players[0].name = (Name){"Żaneta"};
        fake_join_as(1, hello, guests[i]);
        fake_start(TICKS(1));
        fake_finish();
        assert_string_equal(host->lobby.seats[1].occupant.name.text, "Żaneta");
        assert_true(was_sent(captured[0].datagram.bytes + 8, 6));
        assert_false(was_sent("Żaneta", 6) || was_sent("open s", 6) || was_sent("versus", 6));
        assert_false(was_sent(SECRET.bytes, sizeof SECRET) ||
                     was_sent(machines[1].endpoint.caller.identity.public_key.bytes, 8));
    }
}

static int delivered;
static Random luck;

/* Each datagram is overtaken by one that is altered and one that is cut short, from its own sender's address. */
static void forge_ahead(int from, int to, const uint8_t *bytes, size_t size)
{
    Datagram forged = {.size = size};
    memcpy(forged.bytes, bytes, size);
    forged.bytes[random_below(&luck, (int)size)] ^= (uint8_t)(1 << random_below(&luck, 8));
    fake_listener = NULL;
    endpoint_receive(&machines[to].endpoint, &machines[from].address, forged.bytes, size);
    endpoint_receive(&machines[to].endpoint, &machines[from].address, bytes, (size_t)random_below(&luck, (int)size));
    fake_listener = forge_ahead;
    delivered++;
}

TEST(altered_datagrams_are_dropped_in_the_handshake_and_in_the_match)
{
    luck = random_seeded(1, 1);
    begin(GOOD_NETWORK, "sésame", false);
    fake_listener = forge_ahead;
    fake_join_as(1, fake_hello(LEVEL_HARD), (Credentials){.password = {"sésame"}});
    fake_start(TICKS(5));
    fake_finish();
    assert_true(delivered > 500 && !machines[1].session.ended && host->net_match.own == 1);
}

TEST(a_whole_visit_that_is_played_back_gets_nobody_in_and_no_answer_is_larger_than_its_cause)
{
    begin(GOOD_NETWORK, "", true);
    fake_join_as(1, fake_hello(LEVEL_HARD), (Credentials){.secret = &SECRET});
    session_leave(&machines[1].session);
    fake_run(1);
    const int count = captured_count;
    for (int pass = 0; pass < 2; pass++) {
        for (int i = 0; i < count; i++) {
            const int before = captured_count;
            if (captured[i].to != HOST) continue;
            endpoint_receive(&machines[HOST].endpoint, &FAR_AWAY, captured[i].datagram.bytes,
                             captured[i].datagram.size);
            assert_in_range(captured_count - before, 0, 1);
            if (captured_count > before) assert_in_range(captured[before].datagram.size, 1, captured[i].datagram.size);
        }
        for (int machine = 0; machine < MAX_MACHINES; machine++)
            assert_int_equal(host->links[machine].state, LINK_CLOSED);
        memset(machines[HOST].endpoint.peers, 0,
               sizeof machines[HOST].endpoint.peers); /* as when others have come since */
    }
    assert_true(captured_count > count);
}

TEST(a_channel_opens_each_datagram_once_in_any_order_within_its_window_and_not_its_own)
{
    Channel sender = {.id = 5, .sending_key = {{1}}, .receiving_key = {{2}}};
    Channel receiver = {.id = 5, .sending_key = {{2}}, .receiving_key = {{1}}};
    static Datagram sealed[100];
    Datagram opened;
    for (int i = 0; i < COUNT_OF(sealed); i++)
        sealed[i] = channel_seal(&sender, CONTENT_MESSAGE, &(uint8_t){(uint8_t)i}, 1);
    assert_false(channel_open(&sender, sealed[0].bytes, sealed[0].size, &opened));
    static const struct {
        int index;
        bool opens;
    } ARRIVALS[] = {{1, true},  {0, true},   {1, false},  {0, false}, {99, true},
                    {36, true}, {35, false}, {36, false}, {99, false}};
    for (int i = 0; i < COUNT_OF(ARRIVALS); i++) {
        const Datagram *datagram = &sealed[ARRIVALS[i].index];
        assert_int_equal(channel_open(&receiver, datagram->bytes, datagram->size, &opened), ARRIVALS[i].opens);
        if (ARRIVALS[i].opens) assert_int_equal(opened.bytes[1], ARRIVALS[i].index);
    }
}

TEST(a_guest_whose_router_gives_it_another_port_plays_on)
{
    fake_play(BAD_NETWORK, GAME_VERSUS, 2, LEVEL_HARD, TICKS(4));
    fake_run(1);
    machines[1].address.port++;
    assert_between(fake_finish(), 2.5, 4);
}

TEST(a_flood_of_calls_gets_few_key_exchanges)
{
    begin(GOOD_NETWORK, "sésame", false);
    for (int i = 0; i < 300; i++) {
        Caller stranger = {.has_code = false};
        caller_begin(&stranger);
        endpoint_receive(&machines[HOST].endpoint, &FAR_AWAY, stranger.next.bytes, stranger.next.size);
    }
    assert_in_range(captured_count, 1, 25);
    fake_join_as(1, fake_hello(LEVEL_HARD), (Credentials){.password = {"sésame"}});
    assert_true(machines[1].session.seated);
}

TEST(none_of_32_joins_fails_at_400_ms_and_30_percent_loss)
{
    double longest = 0;
    begin((Conditions){.latency = 0.2, .jitter = 0.03, .loss = 0.3}, "", true);
    for (int i = 0; i < test_number("HARDWOOD_JOINS", 32); i++) {
        const double start = fake_time;
        fake_join_as(1, fake_hello(LEVEL_HARD), (Credentials){.secret = &SECRET});
        assert_true(machines[1].session.seated && !machines[1].session.ended);
        longest = max(longest, fake_time - start - 1);
        session_leave(&machines[1].session);
        while (lobby_vacancies(&host->lobby) == 0)
            fake_run(0.1);
    }
    print_message("the slowest took %.1f s\n", longest);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_lock_admits_whom_it_should_and_the_rest_are_told_why),
        cmocka_unit_test(a_guest_with_a_password_does_not_join_a_far_host_that_cannot_prove_it),
        cmocka_unit_test(own_networks_are_these_and_no_others),
        cmocka_unit_test(nothing_of_the_players_the_game_or_the_secrets_is_on_the_path),
        cmocka_unit_test(altered_datagrams_are_dropped_in_the_handshake_and_in_the_match),
        cmocka_unit_test(a_whole_visit_that_is_played_back_gets_nobody_in_and_no_answer_is_larger_than_its_cause),
        cmocka_unit_test(a_channel_opens_each_datagram_once_in_any_order_within_its_window_and_not_its_own),
        cmocka_unit_test(a_guest_whose_router_gives_it_another_port_plays_on),
        cmocka_unit_test(a_flood_of_calls_gets_few_key_exchanges),
        cmocka_unit_test(none_of_32_joins_fails_at_400_ms_and_30_percent_loss),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
