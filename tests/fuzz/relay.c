/* The input is what a relay sends. Some byte values stand for whole words of the protocol, so no corpus is needed. */
#include "engine/net/nats.h"

#include <stdlib.h>
#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static const char *const WORDS[] = {"MSG hw.0011223344556677 1 ",
                                    "hw.8899aabbccddeeff ",
                                    "\r\n",
                                    "PING",
                                    "PONG",
                                    "INFO ",
                                    "1200",
                                    "0123456789012345678901234567890123456789012345678901234567890123456789"};

static bool take(NatsReader *reader, uint8_t byte)
{
    const NatsEvent event = nats_read(reader, byte);
    if (reader->line_length > LONGEST_NATS_LINE || reader->datagram.size > LARGEST_DATAGRAM) abort();
    if (event == NATS_MESSAGE && reader->sender.family != NET_RELAY) abort();
    return event != NATS_FAULT;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    NatsReader reader = {.line_length = 0};
    for (const uint8_t *byte = data; byte < data + size; byte++) {
        const bool is_word = *byte >= 256 - COUNT_OF(WORDS);
        const char *word = is_word ? WORDS[255 - *byte] : (const char *)byte;
        for (size_t i = 0; i < (is_word ? strlen(word) : 1); i++)
            if (!take(&reader, (uint8_t)word[i])) return 0;
    }
    return 0;
}
