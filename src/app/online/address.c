#include "app/online/address.h"

#include "engine/base/parse.h"

#include <string.h>

bool address_parse(const char *text, Address *address, Error *error)
{
    text += strspn(text, " \t");
    const size_t length = strcspn(text, " \t");
    const Phrase word = phrase_format("%.*s", (int)length, text);
    Phrase host;
    const char *port = parse_split(word.text, ':', &host);
    if (!*host.text || length >= sizeof address->host || text[length + strspn(text + length, " \t")] ||
        (port && strchr(port, ':')))
        return error_set(error, "the address must be a name or an IPv4 address, with :PORT if need be, not '%.80s'",
                         text);
    memcpy(address->host, host.text, strlen(host.text) + 1);
    return !port || parse_count(port, "the port", 1, UINT16_MAX, &address->port, error);
}
