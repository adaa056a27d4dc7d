/* Serialisation for files and packets, over a buffer that the caller owns. A Wire either writes or reads, through the
 * same calls, so each format is described once. Every value has a range. A value outside it, or the end of the buffer,
 * sets `failed` for good; what is read after that is still within its range, so a caller need check only at the end.
 *
 * Fixed-width numbers are little-endian. Others are varints (LEB128), and a signed one is first zigzag coded: 0, -1, 1,
 * -2, ... */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct {
    const uint8_t *source; /* NULL when writing */
    uint8_t *target;       /* NULL when reading */
    size_t size, used;
    bool failed;
} Wire;

Wire wire_reading(const uint8_t *bytes, size_t size);
Wire wire_writing(uint8_t *bytes, size_t capacity);

/* Fails the wire unless the condition holds. */
void wire_require(Wire *wire, bool condition);

static inline bool wire_has_more(const Wire *wire)
{
    return !wire->failed && wire->used < wire->size;
}

/* Each returns the value that was written or read. */
uint64_t wire_fixed(Wire *wire, uint64_t value, int bytes);
uint64_t wire_unsigned(Wire *wire, uint64_t value);
int64_t wire_int(Wire *wire, int64_t value, int64_t low, int64_t high);

/* A double, bit for bit. */
double wire_real(Wire *wire, double value, double low, double high);

void wire_bytes(Wire *wire, uint8_t bytes[], size_t size);

/* Its length in bytes, then printable UTF-8. `size` counts the terminator. */
void wire_text(Wire *wire, char *text, size_t size);

/* For a field of any integer, enum or bool type. */
#define WIRE_INT(wire, field, low, high) ((field) = (__typeof__(field))wire_int(wire, field, low, high))
#define WIRE_BOOL(wire, field) WIRE_INT(wire, field, 0, 1)
#define WIRE_ENUM(wire, field, count) WIRE_INT(wire, field, 0, (count)-1)
#define WIRE_REAL(wire, field, low, high) ((field) = wire_real(wire, field, low, high))

static inline uint64_t zigzag_encode(int64_t number)
{
    return number < 0 ? ~((uint64_t)number << 1) : (uint64_t)number << 1;
}

static inline int64_t zigzag_decode(uint64_t bits)
{
    return bits & 1 ? -(int64_t)(bits >> 1) - 1 : (int64_t)(bits >> 1);
}
