#include "ui/theme.h"

#include "base/scalar.h"

static const struct {
    uint32_t rgb;
    const char *name;
} KITS[] = {{0x2f9bff, "Blue"}, {0xff8324, "Orange"}, {0x2fdca0, "Mint"},
            {0xf65ad0, "Pink"}, {0xf5d327, "Yellow"}, {0xa98bff, "Violet"}};

Colour theme_kit_colour(int kit)
{
    return HEX(KITS[kit].rgb);
}

const char *theme_kit_name(int kit)
{
    return KITS[kit].name;
}

Colour theme_seat_colour(int seat)
{
    return theme_kit_colour(seat);
}

Badge theme_seat_badge(int seat)
{
    return (Badge)seat;
}

Colour theme_power_colour(int power_up)
{
    static const uint32_t COLOURS[] = {0x5cf29b, 0xffd23f, 0x7fe6ff, 0xff6ad5};
    return HEX(COLOURS[power_up]);
}

Colour colour_mix(Colour from, Colour to, double share)
{
    return (Colour){(float)lerp(from.r, to.r, share), (float)lerp(from.g, to.g, share),
                    (float)lerp(from.b, to.b, share), (float)lerp(from.a, to.a, share)};
}

Colour colour_fade(Colour colour, double opacity)
{
    colour.a *= (float)opacity;
    return colour;
}

Colour colour_light(Colour colour, double gain)
{
    const float scale = (float)sqrt(gain); /* like the shaders, this takes sRGB for the square root of light */
    return (Colour){colour.r * scale, colour.g * scale, colour.b * scale, colour.a};
}

void colour_pack(Colour colour, uint8_t bytes[4])
{
    const float channels[4] = {colour.r, colour.g, colour.b, colour.a};
    for (int i = 0; i < 4; i++)
        bytes[i] = (uint8_t)(clamp(channels[i], 0, 1) * 255 + 0.5);
}
