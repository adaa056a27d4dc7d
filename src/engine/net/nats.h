/* As much of the NATS protocol as a relay needs. A subject is "hw." and a name of RELAY_NAME_SIZE bytes in hex, and a
 * message's reply subject is its sender's. The server is not trusted: anyone there can listen, and send anything. */
#pragma once

#include "engine/net/datagram.h"

enum { LONGEST_NATS_LINE = 128 }; /* that is kept whole */

typedef enum { NATS_NOTHING, NATS_INFO, NATS_PING, NATS_ECHO, NATS_MESSAGE, NATS_FAULT } NatsEvent;

/* Starts as all zeros. */
typedef struct {
    char line[LONGEST_NATS_LINE + 1];
    size_t line_length;
    size_t payload_left; /* counting the line's end that follows it */
    bool is_wanted;      /* it has a sender, and fits a datagram */
    NetAddress sender;   /* these two are the NATS_MESSAGE */
    Datagram datagram;
} NatsReader;

/* Takes the stream's next byte. After NATS_FAULT, the stream is of no more use. */
NatsEvent nats_read(NatsReader *reader, uint8_t byte);

extern const char NATS_PING_LINE[], NATS_ECHO_LINE[];

/* Logs in, subscribes, and pings; the echo shows that both worked. */
Phrase nats_greeting(const NetAddress *own);

/* The line that goes before a payload. */
Phrase nats_publish_line(const NetAddress *from, const NetAddress *to, size_t size);
