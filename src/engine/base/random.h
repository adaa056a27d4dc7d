/* A seeded random number generator: SplitMix64 (Steele, Lea and Flood, 2014). Its state is copied by assignment.
 *
 * C leaves the order of a call's arguments and of a struct's initialisers to the compiler, so deterministic code draws
 * at most one number in a statement. */
#pragma once

#include "engine/base/vec3.h"

#include <stdbool.h>
#include <stdint.h>

typedef struct {
    uint64_t state;
} Random;

/* Generators with one seed and different streams are unrelated. */
Random random_seeded(uint64_t seed, uint64_t stream);

uint64_t random_bits(Random *random);

/* From 0 to count - 1. */
int random_below(Random *random, int count);

/* From `low` up to, but not including, `high`. */
double random_between(Random *random, double low, double high);

bool random_chance(Random *random, double probability);

/* Roughly normal about zero (Irwin-Hall, n = 4), and never beyond 3.5 standard deviations. */
double random_spread(Random *random, double deviation);

/* A unit vector, with every direction equally likely. */
Vec3 random_direction(Random *random);
