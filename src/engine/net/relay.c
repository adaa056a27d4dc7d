#include "engine/net/relay.h"

#include <string.h>

/* Seconds. The wait before another attempt grows by the first each time, up to the second. */
static const double RETRY_STEP = 0.2, LONGEST_RETRY = 3;
static const double PING_INTERVAL = 1, SILENCE_TIMEOUT = 4;

enum { ATTEMPTS_BEFORE_UNREACHABLE = 2 }; /* since a name may have an address of each family */

void relay_open(Relay *relay, const Address *server, NetAddress own, Receiver receiver)
{
    *relay = (Relay){.status = RELAY_CONNECTING, .server = *server, .own = own, .receiver = receiver};
}

void relay_close(Relay *relay)
{
    stream_close(relay->stream);
    relay->stream = NULL;
    relay->status = RELAY_UNUSED;
}

static void send_text(Relay *relay, const char *text)
{
    stream_write(relay->stream, (const uint8_t *)text, strlen(text));
}

static void take_bytes(void *context, const NetAddress *from, const uint8_t *bytes, size_t size)
{
    (void)from;
    Relay *relay = context;
    NatsReader *reader = &relay->reader;
    relay->was_heard = true;
    for (size_t i = 0; i < size && !relay->is_faulty; i++) {
        switch (nats_read(reader, bytes[i])) {
        case NATS_NOTHING: break;
        case NATS_INFO:
            if (!relay->is_greeted) send_text(relay, nats_greeting(&relay->own).text);
            relay->is_greeted = true;
            break;
        case NATS_PING: send_text(relay, NATS_ECHO_LINE); break;
        case NATS_ECHO:
            relay->status = RELAY_READY;
            relay->attempts = 0;
            break;
        case NATS_MESSAGE:
            relay->receiver.receive(relay->receiver.context, &reader->sender, reader->datagram.bytes,
                                    reader->datagram.size);
            break;
        case NATS_FAULT: relay->is_faulty = true; break;
        }
    }
}

void relay_update(Relay *relay, double now)
{
    if (relay->status == RELAY_UNUSED || (!relay->stream && now < relay->retry_at)) return;
    if (!relay->stream) {
        relay->reader = (NatsReader){.line_length = 0};
        relay->is_greeted = relay->is_faulty = false;
        relay->heard_at = now;
        relay->stream = stream_open(&relay->server, relay->attempts++, (Receiver){take_bytes, relay});
    }
    if (relay->was_heard && relay->status == RELAY_READY) relay->heard_at = now;
    relay->was_heard = false;
    if (relay->is_faulty || stream_has_failed(relay->stream) || now - relay->heard_at > SILENCE_TIMEOUT) {
        relay_close(relay);
        relay->status = relay->attempts < ATTEMPTS_BEFORE_UNREACHABLE ? RELAY_CONNECTING : RELAY_UNREACHABLE;
        relay->retry_at = now + min(RETRY_STEP * relay->attempts, LONGEST_RETRY);
    } else if (relay->status == RELAY_READY && now >= relay->ping_at) {
        send_text(relay, NATS_PING_LINE);
        relay->ping_at = now + PING_INTERVAL;
    }
}

void relay_send(Relay *relay, const NetAddress *to, const uint8_t *bytes, size_t size)
{
    if (relay->status != RELAY_READY) return;
    uint8_t message[LONGEST_NATS_LINE + LARGEST_DATAGRAM];
    const Phrase line = nats_publish_line(&relay->own, to, size);
    size_t used = strlen(line.text);
    memcpy(message, line.text, used);
    memcpy(message + used, bytes, size);
    used += size;
    message[used++] = '\r';
    message[used++] = '\n';
    stream_write(relay->stream, message, used);
}
