/* A running 64-bit FNV-1a hash. It takes values, never a struct's bytes, so padding and byte order cannot affect it. */
#pragma once

#include "base/vec3.h"

#include <stdint.h>

typedef struct {
    uint64_t value;
} Hash;

Hash hash_start(void);
void hash_bits(Hash *hash, uint64_t bits);
void hash_int(Hash *hash, int64_t number);
void hash_real(Hash *hash, double number);
void hash_vec3(Hash *hash, Vec3 v);
