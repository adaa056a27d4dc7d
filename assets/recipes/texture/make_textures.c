/* Writes the game's textures into the current folder. Each is a function from a place on the unit square to a texel. */
#include "noise.h"

#include "engine/base/vec3.h"

#include <stb_image_write.h>
#include <stdio.h>
#include <stdlib.h>

typedef struct {
    Vec3 colour;  /* sRGB, from 0 to 1 */
    double gloss; /* stored as alpha */
} Texel;

/* Planks run along u, each with its own tone, grain and butt joints. */
static Texel maple(double u, double v)
{
    enum { PLANKS = 32, LENGTHS = 3 };
    const int row = (int)(v * PLANKS);
    const double along = (u + noise_cell(row, 0, 1)) * LENGTHS, across = v * PLANKS - row;
    const int plank = row * LENGTHS + (int)along % LENGTHS;

    const double tone = noise_cell(plank, 0, 2), redness = noise_cell(plank, 0, 3);
    const double wander = noise_layered(u, v, 5, 24, 2, 100 + plank);
    const double rings = sine(2 * PI * (across * lerp(1.5, 4, redness) + 5 * wander));
    const double fibre = noise_layered(u, v, 12, 256, 2, 300 + plank) - 0.5;
    const double joint = min(ease(min(across, 1 - across), 0, 0.06), ease(fabs(along - round(along)), 0, 0.005));

    Vec3 colour = v3_lerp(v3(0.82, 0.635, 0.41), v3(0.93, 0.79, 0.575), tone);
    colour = v3_lerp(colour, v3(0.83, 0.6, 0.39), 0.35 * square(redness));
    colour = v3_lerp(colour, v3(0.66, 0.45, 0.26), 0.13 * ease(rings, 0.2, 1) + 0.22 * fibre + 0.05);
    return (Texel){v3_scale(colour, lerp(0.74, 1, joint)), 1};
}

static Texel plaster(double u, double v)
{
    const double shade = 0.955 + 0.04 * noise_layered(u, v, 4, 4, 4, 10) + 0.022 * noise_smooth(u, v, 128, 128, 20);
    return (Texel){v3_scale(v3(0.93, 0.925, 0.895), shade), 1};
}

/* Pale slabs, each the ground nearest to a scattered point, with cracks between them. The floor tints it. */
static Texel stone(double u, double v)
{
    enum { SLABS = 6 };
    const double x = u * SLABS + 0.25 * noise_layered(u, v, 12, 12, 2, 40),
                 y = v * SLABS + 0.25 * noise_layered(u, v, 12, 12, 2, 50);
    double nearest = SLABS, next = SLABS, tone = 0;
    for (int i = 0; i < 9; i++) {
        const int column = (int)x + i % 3 - 1, row = (int)y + i / 3 - 1, across = (column + SLABS) % SLABS,
                  down = (row + SLABS) % SLABS;
        const double distance =
            hypot(column + noise_cell(across, down, 60) - x, row + noise_cell(across, down, 61) - y);
        if (distance < nearest) tone = noise_cell(across, down, 62);
        next = min(next, max(distance, nearest));
        nearest = min(nearest, distance);
    }
    const double shade =
        (0.8 + 0.06 * tone + 0.14 * noise_layered(u, v, 16, 16, 4, 70)) * lerp(0.78, 1, ease(next - nearest, 0, 0.05));
    return (Texel){v3(shade, shade, shade), 1};
}

/* Ribbed acoustic panels, for halls' walls and ceilings. */
static Texel panels(double u, double v)
{
    const double rib = 0.86 + 0.14 * sine(2 * PI * 16 * u);
    const double seam = ease(min(fabs(2 * u - round(2 * u)), fabs(2 * v - round(2 * v))), 0.005, 0.025);
    const double shade = lerp(0.5, rib, seam) * lerp(0.85, 1, noise_cell((int)(2 * u), (int)(2 * v), 30));
    return (Texel){v3(shade, shade, shade), 1};
}

/* A ball's texture is a map of the globe. */
static Vec3 on_globe(double u, double v)
{
    return v3_at_height(v3_scale(v3_heading(2 * PI * u), sine(PI * v)), cosine(PI * v));
}

/* Eight panels: two great circles, and a loop at each side that pinches toward the poles. */
static Texel basketball(double u, double v)
{
    const Vec3 p = on_globe(u, v);
    const double loop = (fabs(p.x) - (0.72 - 0.4 * square(p.y))) * 0.9;
    const double leather = ease(min(min(fabs(p.x), fabs(p.z)), fabs(loop)), 0.026, 0.044);

    const double pebble = ease(sine(60 * p.x) + sine(60 * p.y + 1) + sine(60 * p.z + 2), -0.6, 1.2);
    const Vec3 orange = v3_scale(v3(0.91, 0.43, 0.14), 0.88 + 0.12 * pebble);
    return (Texel){v3_lerp(v3(0.1, 0.06, 0.05), orange, leather), lerp(0.3, lerp(0.45, 1, pebble), leather)};
}

static Texel squash_ball(double u, double v)
{
    const Vec3 p = on_globe(u, v);
    const double dot = ease(v3_distance(v3(p.x, fabs(p.y), p.z), v3(0.95, 0.3, 0)), 0.24, 0.18);
    return (Texel){v3_lerp(v3(0.07, 0.07, 0.08), v3(1, 0.85, 0.1), dot), 1};
}

/* Bright, with two darker meridians that show its spin. */
static Texel pong_ball(double u, double v)
{
    const Vec3 p = on_globe(u, v);
    const double shade = lerp(0.55, 1, ease(min(fabs(p.x), fabs(p.z)), 0.05, 0.14));
    return (Texel){v3(shade, shade, shade), 1};
}

static const struct {
    const char *file;
    int width, height;
    Texel (*paint)(double u, double v);
} TEXTURES[] = {
    {"maple.png", 512, 1024, maple},          {"plaster.png", 256, 256, plaster},
    {"stone.png", 512, 512, stone},           {"panels.png", 256, 256, panels},
    {"basketball.png", 512, 256, basketball}, {"squash_ball.png", 128, 64, squash_ball},
    {"pong_ball.png", 128, 64, pong_ball},
};

int main(void)
{
    static unsigned char pixels[4 * 1024 * 1024];
    for (int i = 0; i < COUNT_OF(TEXTURES); i++) {
        const int width = TEXTURES[i].width, height = TEXTURES[i].height;
        unsigned char *next = pixels;
        for (int y = 0; y < height; y++)
            for (int x = 0; x < width; x++) {
                const Texel texel = TEXTURES[i].paint((x + 0.5) / width, (y + 0.5) / height);
                const double channels[] = {texel.colour.x, texel.colour.y, texel.colour.z, texel.gloss};
                for (int channel = 0; channel < 4; channel++)
                    *next++ = (unsigned char)(clamp(channels[channel], 0, 1) * 255);
            }
        if (!stbi_write_png(TEXTURES[i].file, width, height, 4, pixels, 0)) {
            perror(TEXTURES[i].file);
            return EXIT_FAILURE;
        }
    }
    return EXIT_SUCCESS;
}
