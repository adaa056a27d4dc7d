/* The input is a script for a host and a guest on a simulated network. Its first byte chooses the lock. Then each step
 * tampers with a datagram that one of them has sent, or makes one up, and delivers it from some address. If the step
 * says so, it is sealed with the link's real keys, as a guest or a host with a changed copy of the game could. */
#include "engine/net/discovery.h"
#include "engine/net/fake_network.h"

#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

enum { KEPT = 16 };

static Datagram sent[KEPT];
static int sent_count;

static void keep(int from, int to, const uint8_t *bytes, size_t size)
{
    (void)from, (void)to;
    if (size > LARGEST_DATAGRAM) abort();
    Datagram *place = &sent[sent_count < KEPT ? sent_count++ : KEPT - 1];
    place->size = size;
    memcpy(place->bytes, bytes, size);
}

static void deliver(Wire *script)
{
    const unsigned choice = (unsigned)wire_fixed(script, 0, 1), to = choice & 1;
    Datagram datagram = choice & 2 ? sent[wire_fixed(script, 0, 1) % KEPT] : (Datagram){.size = 0};
    size_t at = wire_fixed(script, 0, 1);
    for (uint64_t left = wire_fixed(script, 0, 1); left > 0; left--)
        datagram.bytes[at++] ^= (uint8_t)wire_fixed(script, 0, 1);
    if (choice & 4 || datagram.size == 0) datagram.size = at;

    Peer *peer = &machines[!to].endpoint.peers[to];
    if (choice & 8 && peer->state == PEER_OPEN)
        datagram = channel_seal(&peer->admitted.channel, (Content)(datagram.size % 5), datagram.bytes, datagram.size);
    const NetAddress others[] = {
        machines[!to].address, {NET_IPV4, {198, 51}, .port = 1}, {NET_IPV6, {1}, .port = 1}, {.family = NET_RELAY}};
    uint8_t *exact = malloc(datagram.size + !datagram.size); /* so that any read past its end is caught */
    memcpy(exact, datagram.bytes, datagram.size);
    endpoint_receive(&machines[to].endpoint, &others[choice >> 4 & 3], exact, datagram.size);
    discovery_answer(&(Name){"Name"}, exact, datagram.size, &datagram);
    free(exact);
    if (choice & 64) fake_run(choice & 128 ? 1 : 1.0 / 60);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Wire script = wire_reading(data, size);
    const uint64_t lock = wire_fixed(&script, 0, 1);
    fake_host(GOOD_NETWORK, game_at(0)->id, 2, LEVEL_HUMAN, lock == 0xff ? "slow to stretch" : "");
    machines[HOST].endpoint.acceptor.has_code = lock & 1;
    fake_listener = keep;
    sent_count = 0;
    fake_call(1, fake_hello(LEVEL_HUMAN), (Credentials){.secret = lock & 2 ? &(InviteSecret){{0}} : NULL});
    fake_run((double)(lock >> 2 & 15) / 60);
    while (wire_has_more(&script))
        deliver(&script);
    return 0;
}
