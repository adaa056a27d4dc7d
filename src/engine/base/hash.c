#include "engine/base/hash.h"

#include <string.h>

Hash hash_start(void)
{
    return (Hash){UINT64_C(0xcbf29ce484222325)};
}

void hash_bits(Hash *hash, uint64_t bits)
{
    for (int shift = 0; shift < 64; shift += 8)
        hash->value = (hash->value ^ ((bits >> shift) & 0xff)) * UINT64_C(0x100000001b3);
}

void hash_int(Hash *hash, int64_t number)
{
    hash_bits(hash, (uint64_t)number);
}

void hash_real(Hash *hash, double number)
{
    const double unsigned_zero = number + 0.0; /* turns -0 into +0, as they behave alike */
    uint64_t bits;
    memcpy(&bits, &unsigned_zero, sizeof bits);
    hash_bits(hash, bits);
}

void hash_vec3(Hash *hash, Vec3 v)
{
    hash_real(hash, v.x);
    hash_real(hash, v.y);
    hash_real(hash, v.z);
}

void hash_reals(Hash *hash, const double numbers[], size_t count)
{
    for (size_t i = 0; i < count; i++)
        hash_real(hash, numbers[i]);
}

void hash_vec3s(Hash *hash, const Vec3 vectors[], size_t count)
{
    for (size_t i = 0; i < count; i++)
        hash_vec3(hash, vectors[i]);
}
