#include "engine/base/address.h"

#include "engine/base/parse.h"

#include <string.h>

static const char BLANKS[] = " \t\r\n";
static const char HOST_CHARACTERS[] = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-_.:%";

bool address_parse(const char *text, Address *address, Error *error)
{
    text += strspn(text, BLANKS);
    const size_t length = strcspn(text, BLANKS);
    const Phrase word = phrase_format("%.*s", (int)length, text);
    Phrase host = word;
    const char *port = NULL;
    bool valid = !text[length + strspn(text + length, BLANKS)];
    if (*word.text == '[') {
        const char *rest = parse_split(word.text + 1, ']', &host);
        valid &= rest && (!*rest || *rest == ':');
        if (valid && *rest) port = rest + 1;
    } else if (strchr(word.text, ':') == strrchr(word.text, ':')) {
        port = parse_split(word.text, ':', &host);
    }
    const size_t host_length = strlen(host.text);
    if (!valid || host_length == 0 || host_length >= sizeof address->host || strchr(word.text, '/') ||
        strspn(host.text, HOST_CHARACTERS) < host_length) {
        char quoted[81]; /* cut between two characters, as printf would not */
        text_format(quoted, sizeof quoted, "%s", text);
        return error_set(
            error, "the address must be a name or an IPv4 or IPv6 address, with :PORT if need be, not '%.80s'", quoted);
    }
    memcpy(address->host, host.text, host_length + 1);
    return !port || parse_count(port, "the port", 1, UINT16_MAX, &address->port, error);
}

Phrase address_text(const Address *address, int usual_port)
{
    if (address->port == usual_port) return phrase_format("%s", address->host);
    return phrase_format(strchr(address->host, ':') ? "[%s]:%d" : "%s:%d", address->host, address->port);
}
