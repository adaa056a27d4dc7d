#include "engine/base/random.h"

Random random_seeded(uint64_t seed, uint64_t stream)
{
    Random mixer = {seed};
    mixer.state = random_bits(&mixer) + stream;
    return (Random){random_bits(&mixer)};
}

uint64_t random_bits(Random *random)
{
    random->state += UINT64_C(0x9e3779b97f4a7c15);
    uint64_t bits = random->state;
    bits = (bits ^ (bits >> 30)) * UINT64_C(0xbf58476d1ce4e5b9);
    bits = (bits ^ (bits >> 27)) * UINT64_C(0x94d049bb133111eb);
    return bits ^ (bits >> 31);
}

int random_below(Random *random, int count)
{
    assert(count > 0);
    return (int)(random_bits(random) % (uint64_t)count);
}

double random_between(Random *random, double low, double high)
{
    return lerp(low, high, (double)(random_bits(random) >> 11) * 0x1p-53);
}

bool random_chance(Random *random, double probability)
{
    return random_between(random, 0, 1) < probability;
}

double random_spread(Random *random, double deviation)
{
    /* Four uniform draws from -1 to 1 add up to a variance of 4/3. */
    double sum = 0;
    for (int i = 0; i < 4; i++)
        sum += random_between(random, -1, 1);
    return sum * deviation * sqrt(0.75);
}

/* By Archimedes' hat-box theorem, a uniform height gives a uniform point on the sphere. */
Vec3 random_direction(Random *random)
{
    const double height = random_between(random, -1, 1);
    const Vec3 heading = v3_heading(random_between(random, 0, 2 * PI));
    return v3_at_height(v3_scale(heading, sqrt(1 - height * height)), height);
}
