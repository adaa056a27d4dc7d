#include "engine/base/wire.h"

#include "engine/base/text.h"

#include <assert.h>
#include <string.h>

Wire wire_reading(const uint8_t *bytes, size_t size)
{
    return (Wire){.source = bytes, .size = size};
}

Wire wire_writing(uint8_t *bytes, size_t capacity)
{
    return (Wire){.target = bytes, .size = capacity};
}

void wire_require(Wire *wire, bool condition)
{
    wire->failed |= !condition;
}

static uint64_t wire_byte(Wire *wire, uint64_t value)
{
    wire_require(wire, wire_has_more(wire));
    if (wire->failed) return 0;
    return wire->target ? (wire->target[wire->used++] = (uint8_t)value) : wire->source[wire->used++];
}

uint64_t wire_fixed(Wire *wire, uint64_t value, int bytes)
{
    assert(bytes >= 1 && bytes <= 8);
    uint64_t result = 0;
    for (int shift = 0; shift < 8 * bytes; shift += 8)
        result |= wire_byte(wire, value >> shift) << shift;
    return result;
}

uint64_t wire_unsigned(Wire *wire, uint64_t value)
{
    uint64_t result = 0;
    for (int shift = 0; shift < 64; shift += 7) {
        const uint64_t rest = value >> shift, byte = wire_byte(wire, rest < 0x80 ? rest : rest | 0x80);
        result |= (byte & 0x7f) << shift;
        if (byte < 0x80) return result;
    }
    wire->failed = true;
    return 0;
}

int64_t wire_int(Wire *wire, int64_t value, int64_t low, int64_t high)
{
    assert(low <= high);
    value = zigzag_decode(wire_unsigned(wire, zigzag_encode(value)));
    wire_require(wire, value >= low && value <= high);
    return wire->failed ? low : value;
}

double wire_real(Wire *wire, double value, double low, double high)
{
    uint64_t bits;
    memcpy(&bits, &value, sizeof bits);
    bits = wire_fixed(wire, bits, sizeof bits);
    memcpy(&value, &bits, sizeof bits);
    wire_require(wire, value >= low && value <= high);
    return wire->failed ? low : value;
}

void wire_bytes(Wire *wire, uint8_t bytes[], size_t size)
{
    for (size_t i = 0; i < size; i++)
        bytes[i] = (uint8_t)wire_byte(wire, bytes[i]);
}

void wire_text(Wire *wire, char *text, size_t size)
{
    assert(size > 0);
    const size_t length = (size_t)wire_int(wire, wire->target ? (int64_t)strlen(text) : 0, 0, (int64_t)size - 1);
    wire_bytes(wire, (uint8_t *)text, length);
    text[length] = '\0';
    wire_require(wire, strlen(text) == length && text_is_printable(text));
    if (wire->failed) *text = '\0';
}
