#include "engine/net/datagram.h"

#include <string.h>

enum { WINDOW = 64 };

Datagram datagram_begin(DatagramKind kind, uint32_t id, size_t body_size)
{
    assert(DATAGRAM_HEADER + body_size <= LARGEST_DATAGRAM);
    Datagram datagram = {.size = DATAGRAM_HEADER + body_size, .bytes = {(uint8_t)kind}};
    Wire wire = wire_writing(datagram.bytes + 1, sizeof id);
    wire_fixed(&wire, id, sizeof id);
    return datagram;
}

static uint32_t number_at(const uint8_t *bytes)
{
    Wire wire = wire_reading(bytes, sizeof(uint32_t));
    return (uint32_t)wire_fixed(&wire, 0, sizeof(uint32_t));
}

uint32_t datagram_id(const uint8_t *bytes)
{
    return number_at(bytes + 1);
}

Channel channel_from(const Handshake *finished, uint32_t id)
{
    Channel channel = {.id = id};
    noise_split(finished, &channel.sending_key, &channel.receiving_key);
    return channel;
}

/* A nonce is never used twice: a channel that has run out, after a year of play, sends only empty datagrams. */
Datagram channel_seal(Channel *channel, Content content, const uint8_t *bytes, size_t size)
{
    if (channel->sent == UINT32_MAX) return (Datagram){.size = 0};
    Datagram datagram = datagram_begin(DATAGRAM_SEALED, channel->id, SEALED_OVERHEAD - DATAGRAM_HEADER + size);
    Wire wire = wire_writing(datagram.bytes + DATAGRAM_HEADER, sizeof channel->sent);
    wire_fixed(&wire, ++channel->sent, sizeof channel->sent);
    uint8_t *body = datagram.bytes + SEALED_HEADER;
    body[0] = (uint8_t)content;
    memcpy(body + 1, bytes, size);
    noise_seal((Sealing){&channel->sending_key, channel->sent, datagram.bytes, SEALED_HEADER}, body, 1 + size, body);
    return datagram;
}

bool channel_open(Channel *channel, const uint8_t *bytes, size_t size, Datagram *opened)
{
    if (size < SEALED_OVERHEAD || size > LARGEST_DATAGRAM || datagram_id(bytes) != channel->id) return false;
    const uint32_t counter = number_at(bytes + DATAGRAM_HEADER), age = channel->newest - counter;
    if (counter <= channel->newest && (age >= WINDOW || channel->window >> age & 1)) return false;
    opened->size = size - SEALED_HEADER - NOISE_TAG_SIZE;
    if (!noise_open((Sealing){&channel->receiving_key, counter, bytes, SEALED_HEADER}, bytes + SEALED_HEADER,
                    opened->size, opened->bytes))
        return false;
    if (counter > channel->newest) {
        channel->window = counter - channel->newest < WINDOW ? channel->window << (counter - channel->newest) : 0;
        channel->newest = counter;
    }
    channel->window |= (uint64_t)1 << (channel->newest - counter);
    return true;
}
