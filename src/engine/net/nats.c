#include "engine/net/nats.h"

#include "engine/base/parse.h"

#include <sodium.h>
#include <string.h>

enum { LARGEST_PAYLOAD = 64 << 20, LINE_END = 2 }; /* the first is the most that any server allows */

const char NATS_PING_LINE[] = "PING\r\n", NATS_ECHO_LINE[] = "PONG\r\n";

static const char PREFIX[] = "hw.";

static Phrase subject_of(const NetAddress *address)
{
    char hex[2 * RELAY_NAME_SIZE + 1];
    return phrase_format("%s%s", PREFIX, sodium_bin2hex(hex, sizeof hex, address->bytes, RELAY_NAME_SIZE));
}

static bool read_subject(const char *subject, NetAddress *address)
{
    const size_t prefix = strlen(PREFIX), digits = 2 * (size_t)RELAY_NAME_SIZE;
    *address = (NetAddress){.family = NET_RELAY};
    return strlen(subject) == prefix + digits && strncmp(subject, PREFIX, prefix) == 0 &&
           sodium_hex2bin(address->bytes, RELAY_NAME_SIZE, subject + prefix, digits, NULL, NULL, NULL) == 0;
}

Phrase nats_greeting(const NetAddress *own)
{
    return phrase_format("CONNECT {\"verbose\":false}\r\nSUB %s 1\r\nPING\r\n", subject_of(own).text);
}

Phrase nats_publish_line(const NetAddress *from, const NetAddress *to, size_t size)
{
    return phrase_format("PUB %s %s %zu\r\n", subject_of(to).text, subject_of(from).text, size);
}

/* MSG SUBJECT ID [REPLY] SIZE */
static NatsEvent begin_message(NatsReader *reader)
{
    char *last = strrchr(reader->line, ' ');
    uint64_t size;
    if (!parse_digits(last + 1, &size) || size > LARGEST_PAYLOAD) return NATS_FAULT;
    *last = '\0';
    const char *reply = strrchr(reader->line, ' ');
    reader->is_wanted = size <= LARGEST_DATAGRAM && reply && read_subject(reply + 1, &reader->sender);
    reader->payload_left = (size_t)size + LINE_END;
    reader->datagram.size = 0;
    return NATS_NOTHING;
}

static NatsEvent end_line(NatsReader *reader)
{
    static const struct {
        const char *start;
        NatsEvent event;
    } LINES[] = {{"INFO ", NATS_INFO}, {"PING", NATS_PING}, {"PONG", NATS_ECHO}, {"+OK", NATS_NOTHING}};
    reader->line[reader->line_length] = '\0';
    reader->line_length = 0;
    if (strncmp(reader->line, "MSG ", 4) == 0) return begin_message(reader);
    for (int i = 0; i < COUNT_OF(LINES); i++)
        if (strncmp(reader->line, LINES[i].start, strlen(LINES[i].start)) == 0) return LINES[i].event;
    return NATS_FAULT;
}

/* A stranger chooses how long a reply subject is, so it is the middle of a long line that goes, and not the size. */
static void add_to_line(NatsReader *reader, char character)
{
    enum { KEPT = LONGEST_NATS_LINE / 4 };
    if (reader->line_length == LONGEST_NATS_LINE) {
        memcpy(reader->line + KEPT, reader->line + LONGEST_NATS_LINE - KEPT, KEPT);
        reader->line_length = 2 * (size_t)KEPT;
    }
    reader->line[reader->line_length++] = (char)(character ? character : '?');
}

NatsEvent nats_read(NatsReader *reader, uint8_t byte)
{
    if (reader->payload_left > 0) {
        if (reader->is_wanted && reader->payload_left > LINE_END)
            reader->datagram.bytes[reader->datagram.size++] = byte;
        return --reader->payload_left == 0 && reader->is_wanted ? NATS_MESSAGE : NATS_NOTHING;
    }
    if (byte == '\n') return end_line(reader);
    if (byte != '\r') add_to_line(reader, (char)byte);
    return NATS_NOTHING;
}
