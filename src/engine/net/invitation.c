#include "engine/net/invitation.h"

#include <ctype.h>
#include <sodium.h>
#include <string.h>

enum { GROUP = 5, SYMBOL_BITS = 5, CHECK_SIZE = 4, LARGEST_INVITATION = 224 };
enum { CODE_LIKE_LENGTH = 24 }; /* a code has more symbols than this, and a name with no dot seldom does */

static const char PREFIX[] = "HW1", ALPHABET[] = "0123456789ABCDEFGHJKMNPQRSTVWXYZ", LINK_MARK[] = "JOIN=";

/* The usual port takes one byte, which also has the family. */
static void wire_way(Wire *wire, NetAddress *way)
{
    const int64_t both = wire_int(wire, 2 * (way->port - DEFAULT_PORT) + (way->family == NET_IPV6),
                                  (int64_t)2 * (1 - DEFAULT_PORT), (int64_t)2 * (UINT16_MAX - DEFAULT_PORT) + 1);
    way->family = both % 2 ? NET_IPV6 : NET_IPV4;
    way->port = (uint16_t)((both + (int64_t)2 * DEFAULT_PORT) / 2);
    wire_bytes(wire, way->bytes, net_address_size(way));
}

static void wire_invitation(Wire *wire, Invitation *invitation)
{
    wire_bytes(wire, invitation->secret.bytes, sizeof invitation->secret.bytes);
    WIRE_INT(wire, invitation->way_count, 0, MAX_INVITED_WAYS);
    for (int i = 0; i < invitation->way_count; i++)
        wire_way(wire, &invitation->ways[i]);
    wire_text(wire, invitation->relay.host, LONGEST_RELAY_NAME + 1);
    if (*invitation->relay.host) invitation->relay.port = (int)wire_fixed(wire, (uint64_t)invitation->relay.port, 2);

    uint8_t hash[crypto_hash_sha256_BYTES];
    crypto_hash_sha256(hash, wire->source ? wire->source : wire->target, wire->used);
    for (int i = 0; i < CHECK_SIZE; i++)
        wire_require(wire, wire_fixed(wire, hash[i], 1) == hash[i]);
}

Phrase invitation_code(const Invitation *invitation)
{
    uint8_t bytes[LARGEST_INVITATION + 1] = {0};
    Invitation copy = *invitation;
    Wire wire = wire_writing(bytes, LARGEST_INVITATION);
    wire_invitation(&wire, &copy);
    assert(!wire.failed);
    Phrase code = phrase_format("%s", PREFIX);
    char *end = code.text + strlen(PREFIX);
    for (size_t bit = 0; bit < 8 * wire.used; bit += SYMBOL_BITS) {
        if (bit / SYMBOL_BITS % GROUP == 0) *end++ = '-';
        *end++ = ALPHABET[(bytes[bit / 8] << 8 | bytes[bit / 8 + 1]) >> (16 - SYMBOL_BITS - bit % 8) & 31];
    }
    *end = '\0';
    return code;
}

/* The letters and digits, in capitals, of some text or of the part of a link that follows its mark. */
typedef struct {
    char text[sizeof(Phrase)];
    bool is_after_gap[sizeof(Phrase)]; /* anything else came before this one, so a code could end there */
    size_t length;
    bool is_link;
} Symbols;

/* An input method for Chinese, Japanese or Korean may type the full-width forms of ASCII. */
static char next_symbol(const char **text)
{
    enum { FIRST_WIDE = 0xff01, LAST_WIDE = 0xff5e };
    uint32_t character = text_next_character(text);
    if (character >= FIRST_WIDE && character <= LAST_WIDE) character -= FIRST_WIDE - '!';
    return (char)(character < 0x80 ? toupper((int)character) : ' ');
}

static Symbols symbols_of(const char *text)
{
    Symbols symbols = {.length = 0};
    while (*text && symbols.length + 1 < sizeof symbols.text) {
        const char symbol = next_symbol(&text);
        if (symbol == '%' && isxdigit((unsigned char)text[0]) && isxdigit((unsigned char)text[1]))
            text += 2; /* a space or a dash, as a link has it */
        if (symbol == '=' && symbols.length >= 4 && strncmp(symbols.text + symbols.length - 4, LINK_MARK, 4) == 0)
            symbols = (Symbols){.is_link = true};
        if (isalnum((unsigned char)symbol))
            symbols.text[symbols.length++] = symbol;
        else
            symbols.is_after_gap[symbols.length] = true;
    }
    for (char *symbol = symbols.text; *symbol; symbol++)
        *symbol = (char)(*symbol == 'O' ? '0' : *symbol == 'I' || *symbol == 'L' ? '1' : *symbol);
    return symbols;
}

/* Every symbol counts: those bits of the last one that are left over must be zeros. */
static bool decode(const char *symbols, const char *end, Invitation *invitation)
{
    uint8_t bytes[sizeof(Phrase)];
    size_t size = 0;
    unsigned held = 0, bits = 0;
    for (const char *symbol = symbols; symbol < end; symbol++) {
        const char *place = strchr(ALPHABET, *symbol);
        if (!place) return false;
        held = held << SYMBOL_BITS | (unsigned)(place - ALPHABET);
        bits += SYMBOL_BITS;
        if (bits < 8) continue;
        bits -= 8;
        bytes[size++] = (uint8_t)(held >> bits);
        held &= (1U << bits) - 1;
    }
    *invitation = (Invitation){.way_count = 0};
    Wire wire = wire_reading(bytes, size);
    wire_invitation(&wire, invitation);
    Address *relay = &invitation->relay;
    return !wire.failed && wire.used == size && held == 0 && bits < SYMBOL_BITS &&
           (!*relay->host || address_parse(address_text(relay, -1).text, relay, &(Error){0}));
}

/* Words may come before a code and after it, since only its true ends give the right checksum. */
static bool find_code(const Symbols *symbols, Invitation *invitation)
{
    for (const char *code = symbols->text; (code = strstr(code, PREFIX)); code++)
        for (size_t end = symbols->length; symbols->text + end > code; end--)
            if ((end == symbols->length || symbols->is_after_gap[end]) &&
                decode(code + strlen(PREFIX), symbols->text + end, invitation))
                return true;
    return false;
}

bool invitation_parse(const char *text, Invitation *invitation, Error *error)
{
    const Symbols symbols = symbols_of(text);
    return find_code(&symbols, invitation) ||
           error_set(error, "that code is mistyped or cut short; copy the whole of it again");
}

/* A code may end a sentence, or have one dot typed in it by mistake. */
static bool is_dotted_name(const char *text)
{
    const char *first = strchr(text, '.'), *last = strrchr(text, '.');
    return first != last && isalnum((unsigned char)last[1]) && !strchr(text, '/');
}

static bool looks_like_code(const char *text, const Symbols *symbols)
{
    const bool is_long = symbols->length >= CODE_LIKE_LENGTH;
    const char *prefix = strstr(symbols->text, PREFIX), *start = text + strspn(text, " \t\r\n");
    const bool begins_as_code =
        prefix == symbols->text && (start[strlen(PREFIX)] == '-' || start[strlen(PREFIX)] == ' ');
    return symbols->is_link || (is_long && prefix && !is_dotted_name(text)) ||
           ((is_long || begins_as_code) && !strpbrk(text, ".:"));
}

bool destination_parse(const char *text, int usual_port, Destination *destination, Error *error)
{
    const Symbols symbols = symbols_of(text);
    *destination = (Destination){.address.port = usual_port};
    destination->has_code = looks_like_code(text, &symbols) || find_code(&symbols, &(Invitation){.way_count = 0});
    if (destination->has_code) return invitation_parse(text, &destination->invitation, error);
    return address_parse(text, &destination->address, error);
}
