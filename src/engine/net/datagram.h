/* What crosses the network. A datagram is a kind (1 byte), the random id of its call (4), and a body:
 *
 *     CALL     whether the guest has a code (1), then the handshake's first message, padded
 *     REPLY    its second message, whose payload is the Lock that the guest must prove
 *     PROOF    its third message
 *     REFUSAL  a DisconnectReason (1), in the clear, so a guest believes it only after several
 *     SEALED   a counter (4), which is the nonce, then the sealed Content (1) and its bytes
 *
 * These stay the same in every version, so that two versions can tell each other that they differ. Nothing that answers
 * a stranger is larger than what the stranger sent. A Channel seals and opens the datagrams of one link. */
#pragma once

#include "engine/net/message.h"
#include "engine/net/noise.h"

/* The last two are discovery's. */
typedef enum {
    DATAGRAM_CALL = 0xa1,
    DATAGRAM_REPLY,
    DATAGRAM_PROOF,
    DATAGRAM_REFUSAL,
    DATAGRAM_SEALED,
    DATAGRAM_NAME_QUERY,
    DATAGRAM_NAME_REPLY,
} DatagramKind;

enum {
    DATAGRAM_HEADER = 5,
    SEALED_HEADER = DATAGRAM_HEADER + 4,
    SEALED_OVERHEAD = SEALED_HEADER + 1 + NOISE_TAG_SIZE,
    LARGEST_DATAGRAM = 1200, /* small enough to cross a VPN without fragmenting */
};

_Static_assert(LARGEST_MESSAGE + SEALED_OVERHEAD <= LARGEST_DATAGRAM, "a message fits one datagram");

typedef struct {
    size_t size;
    uint8_t bytes[LARGEST_DATAGRAM];
} Datagram;

/* One with a header, and a body of zeros. */
Datagram datagram_begin(DatagramKind kind, uint32_t id, size_t body_size);

/* Of bytes that are at least a header long. */
uint32_t datagram_id(const uint8_t *bytes);

/* All but a message have a 32-bit number for their bytes: a time in ms, or a disconnect reason's code. */
typedef enum { CONTENT_MESSAGE, CONTENT_PING, CONTENT_ECHO, CONTENT_FAREWELL } Content;

typedef struct {
    uint32_t id;
    NoiseKey sending_key, receiving_key;
    uint32_t sent, newest; /* the last counter used, and the highest received */
    uint64_t window;       /* bit N is set if `newest` - N has been received */
} Channel;

Channel channel_from(const Handshake *finished, uint32_t id);
Datagram channel_seal(Channel *channel, Content content, const uint8_t *bytes, size_t size);

/* Gives the Content and its bytes. Fails, and changes nothing, for what is altered, repeated, foreign or very late. */
bool channel_open(Channel *channel, const uint8_t *bytes, size_t size, Datagram *opened);
