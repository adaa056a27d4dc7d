#include "noise.h"

#include "engine/base/random.h"

double noise_cell(int x, int y, int seed)
{
    Random random = random_seeded((uint64_t)seed, (uint64_t)(uint32_t)x << 32 | (uint32_t)y);
    return random_between(&random, 0, 1);
}

double noise_smooth(double u, double v, int across, int down, int seed)
{
    const double x = (u - floor(u)) * across, y = (v - floor(v)) * down;
    const int left = (int)x % across, right = (left + 1) % across, top = (int)y % down, bottom = (top + 1) % down;
    const double share = ease(x - floor(x), 0, 1);
    return lerp(lerp(noise_cell(left, top, seed), noise_cell(right, top, seed), share),
                lerp(noise_cell(left, bottom, seed), noise_cell(right, bottom, seed), share), ease(y - floor(y), 0, 1));
}

double noise_layered(double u, double v, int across, int down, int layers, int seed)
{
    double sum = 0, total = 0;
    for (int layer = 0; layer < layers; layer++) {
        const double weight = 1.0 / (layer + 1);
        sum += weight * noise_smooth(u, v, across << layer, down << layer, seed + layer);
        total += weight;
    }
    return sum / total;
}
