/* The game's colours, the shape that goes with each seat's so that colour is never the only signal, and its clocks. */
#pragma once

#include <stdint.h>

/* sRGB from 0 to 1, with straight alpha. */
typedef struct {
    float r, g, b, a;
} Colour;

#define HEX(rgb) \
    ((Colour){(float)((rgb) >> 16 & 255) / 255, (float)((rgb) >> 8 & 255) / 255, (float)((rgb)&255) / 255, 1})

#define COLOUR_WHITE HEX(0xffffff)
#define COLOUR_BLACK HEX(0x000000)
#define COLOUR_INK HEX(0x0b0e1a)
#define COLOUR_PANEL HEX(0x171c30)
#define COLOUR_MUTED HEX(0xa3adc8)
#define COLOUR_GOLD HEX(0xffd23f)
#define COLOUR_GOOD HEX(0x5cf29b)
#define COLOUR_BAD HEX(0xff5d5d)
#define COLOUR_FIRE HEX(0xff7a1a)
#define COLOUR_ICE HEX(0xbfeaff)

/* Of the signature moves of speed, power and touch, by their Trait. */
#define SIGNATURE_COLOUR(trait) HEX(((const uint32_t[]){0x5ce1ff, 0xff7a1a, 0xd98cff})[trait])

/* The shaders know these by number. */
typedef enum { BADGE_CIRCLE, BADGE_DIAMOND, BADGE_SQUARE, BADGE_TRIANGLE } Badge;

/* Any two stay apart for each kind of colour blindness, which a test checks. */
Colour theme_kit_colour(int kit);
const char *theme_kit_name(int kit);
const char *theme_kit_english(int kit); /* for what is saved */

typedef struct {
    char text[16];
} ClockFace;

/* Minutes and seconds, such as 1:05. */
ClockFace theme_clock(int seconds);

Colour colour_mix(Colour from, Colour to, double share);

/* Multiplies its opacity. */
Colour colour_fade(Colour colour, double opacity);

/* Multiplies the light that it stands for. */
Colour colour_light(Colour colour, double gain);

void colour_pack(Colour colour, uint8_t bytes[4]);
