/* Writes the icons into the current folder: a basketball over four floorboards. */
#include "engine/base/quat.h"
#include "engine/base/wire.h"

#include <stb_image_write.h>
#include <stdio.h>
#include <stdlib.h>

enum { LARGEST = 512, SAMPLES = 4 };

typedef struct {
    const char *name;
    int size;
    bool is_maskable; /* a phone cuts its own shape from it, and may keep only the middle 80% */
} Icon;

static const Icon ICONS[] = {{"hardwood.png", 256, false},
                             {"icon-192.png", 192, false},
                             {"icon-512.png", LARGEST, false},
                             {"icon-maskable.png", LARGEST, true}};

static Vec3 ball(double x, double y)
{
    const Vec3 normal = {x, y, sqrt(1 - square(x) - square(y))};
    const Vec3 p = quat_rotate(quat_turn(QUAT_IDENTITY, v3(0.3, -0.35, 0.45)), normal);
    const double seam = min(min(fabs(p.x), fabs(p.y)), fabs(fabs(p.x) - 0.56 - 0.3 * square(p.y)));
    const double light = ramp(v3_dot(normal, v3(-0.45, 0.6, 0.66)), -0.1, 1);
    const Vec3 leather = v3_lerp(v3(0.66, 0.24, 0.04), v3(1, 0.62, 0.2), light);
    return seam < 0.04 ? v3(0.14, 0.07, 0.05) : leather;
}

/* From -1 to 1 across and up. */
static Vec3 colour_at(double x, double y)
{
    static const Vec3 MODES[] = {{1, 0.65, 0.23}, {0.22, 0.88, 0.78}, {0.77, 0.61, 1}, {0.65, 0.88, 0.29}};
    const double across = x / 0.62, up = (y - 0.14) / 0.62, board = (x - 0.18 * (y + 0.68) + 0.68) / 0.35;
    if (hypot(across, up) < 1) return ball(across, up);
    if (fabs(y + 0.68) < 0.06 && board > 0 && board < 4 && board - floor(board) < 0.86) return MODES[(int)board];
    return v3_lerp(v3(0.04, 0.055, 0.1), v3(0.11, 0.15, 0.3), ramp(y, -1, 1));
}

static void paint(const Icon *icon, uint8_t pixel[4], int column, int row)
{
    Vec3 sum = V3_ZERO;
    const double zoom = icon->is_maskable ? 1 / 0.8 : 1;
    int covered = 0;
    for (int down = 0; down < SAMPLES; down++)
        for (int across = 0; across < SAMPLES; across++) {
            const double x = 2 * (column + (across + 0.5) / SAMPLES) / icon->size - 1,
                         y = 1 - 2 * (row + (down + 0.5) / SAMPLES) / icon->size;
            covered += icon->is_maskable || hypot(max(fabs(x) - 0.6, 0), max(fabs(y) - 0.6, 0)) < 0.36;
            sum = v3_add(sum, colour_at(zoom * x, zoom * y));
        }
    const double channels[] = {sum.x, sum.y, sum.z, covered};
    for (int channel = 0; channel < 4; channel++)
        pixel[channel] = (uint8_t)(255 * channels[channel] / (SAMPLES * SAMPLES));
}

/* An ICO file may be a list of one picture, followed by that as PNG. */
static void write_ico(void *file, void *png, int size)
{
    uint8_t header[22] = {[2] = 1, [4] = 1, [10] = 1, [12] = 32, [18] = sizeof header};
    Wire length = wire_writing(header + 14, 4);
    wire_fixed(&length, (uint64_t)size, 4);
    fwrite(header, sizeof header, 1, file);
    fwrite(png, (size_t)size, 1, file);
}

/* The first is also written as ICO. */
static bool write_icon(const Icon *icon)
{
    static uint8_t pixels[LARGEST * LARGEST][4];
    const int size = icon->size;
    for (int pixel = 0; pixel < size * size; pixel++)
        paint(icon, pixels[pixel], pixel % size, pixel / size);
    if (!stbi_write_png(icon->name, size, size, 4, pixels, 0)) return false;
    if (icon != ICONS) return true;
    FILE *file = fopen("hardwood.ico", "wb");
    return file && stbi_write_png_to_func(write_ico, file, size, size, 4, pixels, 0) && fclose(file) == 0;
}

int main(void)
{
    for (const Icon *icon = ICONS; icon < ICONS + COUNT_OF(ICONS); icon++) {
        if (write_icon(icon)) continue;
        perror(icon->name);
        return EXIT_FAILURE;
    }
    return EXIT_SUCCESS;
}
