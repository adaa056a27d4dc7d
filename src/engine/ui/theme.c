#include "engine/ui/theme.h"

#include "engine/base/scalar.h"
#include "engine/base/translate.h"

#include <stdio.h>

static const struct {
    uint32_t rgb;
    const char *name;
} KITS[] = {{.rgb = 0x3a8ffe, .name = N_("Blue")},   {.rgb = 0xf3752c, .name = N_("Orange")},
            {.rgb = 0x52fa9f, .name = N_("Mint")},   {.rgb = 0xcd70ae, .name = N_("Pink")},
            {.rgb = 0xffe600, .name = N_("Yellow")}, {.rgb = 0xe2fcff, .name = N_("White")}};

Colour theme_kit_colour(int kit)
{
    return HEX(KITS[kit].rgb);
}

const char *theme_kit_english(int kit)
{
    return KITS[kit].name;
}

const char *theme_kit_name(int kit)
{
    return tr(KITS[kit].name);
}

ClockFace theme_clock(int seconds)
{
    ClockFace face;
    snprintf(face.text, sizeof face.text, "%d:%02d", seconds / 60, seconds % 60);
    return face;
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
