#include "engine/net/net_address.h"

#include "engine/base/scalar.h"

#include <string.h>

typedef struct {
    NetFamily family;
    int bits;
    uint8_t bytes[16];
} Prefix;

static const Prefix LOOPBACK[] = {{NET_IPV4, 8, {127}}, {NET_IPV6, 128, {[15] = 1}}};
static const Prefix LINK_LOCAL[] = {{NET_IPV4, 16, {169, 254}}, {NET_IPV6, 10, {0xfe, 0x80}}};
static const Prefix PRIVATE[] = {{NET_IPV4, 8, {10}},
                                 {NET_IPV4, 12, {172, 16}},
                                 {NET_IPV4, 16, {192, 168}},
                                 {NET_IPV4, 10, {100, 64}},
                                 {NET_IPV6, 7, {0xfc}}};

size_t net_address_size(const NetAddress *address)
{
    static const size_t SIZES[] = {[NET_IPV4] = 4, [NET_IPV6] = 16, [NET_RELAY] = RELAY_NAME_SIZE};
    return SIZES[address->family];
}

bool net_address_same_machine(const NetAddress *a, const NetAddress *b)
{
    return a->family == b->family && memcmp(a->bytes, b->bytes, sizeof a->bytes) == 0;
}

bool net_address_equal(const NetAddress *a, const NetAddress *b)
{
    return net_address_same_machine(a, b) && a->port == b->port;
}

static bool begins_with(const NetAddress *address, NetFamily family, const uint8_t bytes[], int bits)
{
    for (int bit = 0; bit < bits; bit++)
        if ((address->bytes[bit / 8] ^ bytes[bit / 8]) & 0x80 >> bit % 8) return false;
    return address->family == family;
}

static bool is_among(const NetAddress *address, const Prefix prefixes[], int count)
{
    for (const Prefix *prefix = prefixes; prefix < prefixes + count; prefix++)
        if (begins_with(address, prefix->family, prefix->bytes, prefix->bits)) return true;
    return false;
}

bool net_address_is_loopback(const NetAddress *address)
{
    return is_among(address, LOOPBACK, COUNT_OF(LOOPBACK));
}

bool net_address_is_link_local(const NetAddress *address)
{
    return is_among(address, LINK_LOCAL, COUNT_OF(LINK_LOCAL));
}

Route net_address_route(const NetAddress *address, const Interfaces *own)
{
    if (net_address_is_loopback(address) || net_address_is_link_local(address) ||
        is_among(address, PRIVATE, COUNT_OF(PRIVATE)))
        return ROUTE_LOCAL;
    for (const NetAddress *mine = own->addresses; mine < own->addresses + own->count; mine++)
        if (mine->family == NET_IPV6 && begins_with(address, NET_IPV6, mine->bytes, 64)) return ROUTE_LOCAL;
    return address->family == NET_IPV4 ? ROUTE_IPV4 : address->family == NET_IPV6 ? ROUTE_IPV6 : ROUTE_RELAY;
}
