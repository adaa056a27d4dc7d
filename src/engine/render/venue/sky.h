/* Adds the distance to a venue out of doors: a sky, with stars or a low sun, and a city's skyline. All of it is baked
 * into vertices, so it costs no more than plain colour. */
#pragma once

#include "engine/render/venue/venue.h"

enum { SKY_COLOURS = 5 };

/* A dome about the origin. It has no ground, which venue_add_bands can give. */
typedef struct {
    double radius;                 /* m, up to 150 */
    double horizon;                /* its height, which is below 0 to bring it into view of cameras that look down */
    uint32_t colours[SKY_COLOURS]; /* at 0, 4, 11, 30 and 90 degrees above the horizon */
    int stars;
    Vec3 sun;          /* toward the sun or moon, from the middle of the horizon */
    double sun_radius; /* in radians; 0 is none */
    Colour sun_colour; /* its alpha is the strength of the glow in the sky round it */
} Sky;

void sky_add(Venue *venue, const Sky *sky);

/* A ring of flat towers about the origin, seen from inside. The venue's haze fades it, so two rings give depth. */
typedef struct {
    double radius, foot; /* m */
    double lowest, tallest;
    int towers;
    Colour wall, window;
    double lit; /* the share of windows that are */
} Skyline;

void skyline_add(Venue *venue, const Skyline *skyline);
