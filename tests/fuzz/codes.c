/* The input is text that a player might paste. It is also made into an invitation with a right checksum, which chance
 * would never find, and whatever is read must be written and read back the same. */
#include "engine/net/invitation.h"

#include <sodium.h>
#include <stdlib.h>
#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static void read_text(const char *text)
{
    Destination read, again;
    Error error;
    if (!destination_parse(text, DEFAULT_PORT, &read, &error)) return;
    const Phrase written = read.has_code ? invitation_code(&read.invitation) : address_text(&read.address, 0);
    if (!text_is_printable(written.text)) abort();
    if (read.has_code && (!destination_parse(written.text, 1, &again, &error) ||
                          strcmp(invitation_code(&again.invitation).text, written.text) != 0))
        abort();
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    char *text = calloc(size + 1, 1);
    memcpy(text, data, size);
    read_text(text);
    free(text);

    uint8_t bytes[256 + crypto_hash_sha256_BYTES] = {0};
    size = size < 256 ? size : 256;
    memcpy(bytes, data, size);
    crypto_hash_sha256(bytes + size, bytes, size);
    bytes[size + 4] = 0;
    Phrase code = {"HW1"};
    for (size_t bit = 0; bit < 8 * (size + 4); bit += 5)
        code.text[3 + bit / 5] =
            "0123456789ABCDEFGHJKMNPQRSTVWXYZ"[(bytes[bit / 8] << 8 | bytes[bit / 8 + 1]) >> (11 - bit % 8) & 31];
    read_text(code.text);
    return 0;
}
