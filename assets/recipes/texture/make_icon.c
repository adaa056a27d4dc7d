/* Writes the icon into the current folder, as PNG and as ICO: a basketball over four floorboards. */
#include "engine/base/quat.h"
#include "engine/base/wire.h"

#include <stb_image_write.h>
#include <stdio.h>
#include <stdlib.h>

enum { SIZE = 256, SAMPLES = 4 };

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

static void paint(uint8_t pixel[4], int column, int row)
{
    Vec3 sum = V3_ZERO;
    int covered = 0;
    for (int down = 0; down < SAMPLES; down++)
        for (int across = 0; across < SAMPLES; across++) {
            const double x = 2 * (column + (across + 0.5) / SAMPLES) / SIZE - 1,
                         y = 1 - 2 * (row + (down + 0.5) / SAMPLES) / SIZE;
            covered += hypot(max(fabs(x) - 0.6, 0), max(fabs(y) - 0.6, 0)) < 0.36;
            sum = v3_add(sum, colour_at(x, y));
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

int main(void)
{
    static uint8_t pixels[SIZE][SIZE][4];
    for (int row = 0; row < SIZE; row++)
        for (int column = 0; column < SIZE; column++)
            paint(pixels[row][column], column, row);
    FILE *file = fopen("hardwood.ico", "wb");
    if (file && stbi_write_png_to_func(write_ico, file, SIZE, SIZE, 4, pixels, 0) && fclose(file) == 0 &&
        stbi_write_png("hardwood.png", SIZE, SIZE, 4, pixels, 0))
        return EXIT_SUCCESS;
    perror("the icon");
    return EXIT_FAILURE;
}
