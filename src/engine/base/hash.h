/* A running 64-bit FNV-1a hash. It takes values, never a struct's bytes, so padding and byte order cannot affect it. */
#pragma once

#include "engine/base/vec3.h"

#include <stddef.h>
#include <stdint.h>

typedef struct {
    uint64_t value;
} Hash;

Hash hash_start(void);
void hash_bits(Hash *hash, uint64_t bits);
void hash_int(Hash *hash, int64_t number);
void hash_real(Hash *hash, double number);
void hash_vec3(Hash *hash, Vec3 v);
void hash_reals(Hash *hash, const double numbers[], size_t count);
void hash_vec3s(Hash *hash, const Vec3 vectors[], size_t count);

/* Any mix of bools, enums, ints and reals, all of which a double holds exactly. */
#define HASH_NUMBERS(hash, ...) \
    hash_reals(hash, (const double[]){__VA_ARGS__}, sizeof((const double[]){__VA_ARGS__}) / sizeof(double))

#define HASH_VECTORS(hash, ...) \
    hash_vec3s(hash, (const Vec3[]){__VA_ARGS__}, sizeof((const Vec3[]){__VA_ARGS__}) / sizeof(Vec3))
