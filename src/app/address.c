#include "app/address.h"

#include "app/parse.h"

#include <string.h>

bool address_parse(const char *text, Address *address, Error *error)
{
    const char *host = text + strspn(text, " \t");
    const size_t length = strcspn(host, " \t"), name_length = strcspn(host, ": \t");
    const bool has_port = name_length < length;
    if (name_length == 0 || length >= sizeof address->host || host[length + strspn(host + length, " \t")] ||
        (has_port && strchr(host + name_length + 1, ':')))
        return error_set(error, "the address must be a name or an IPv4 address, with :PORT if need be, not '%.80s'",
                         text);
    const Phrase port =
        phrase_format("%.*s", has_port ? (int)(length - name_length - 1) : 0, host + name_length + has_port);
    if (has_port && !parse_count(port.text, "the port", 1, UINT16_MAX, &address->port, error)) return false;
    memcpy(address->host, host, name_length);
    address->host[name_length] = '\0';
    return true;
}
