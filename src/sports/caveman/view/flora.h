/* Chunky plants and rocks with few triangles, added to the caller's mesh, for scenery whose light is baked. */
#pragma once

#include "engine/base/random.h"
#include "engine/render/venue/venue.h"

void flora_add_fern(Mesh *mesh, Vec3 root, double size, Colour colour, Random *random);
void flora_add_palm(Mesh *mesh, Vec3 root, double height, Colour colour, Random *random);
void flora_add_crystals(Mesh *mesh, Vec3 root, double size, Colour colour, Random *random);
void flora_add_rock(Mesh *mesh, Vec3 centre, Vec3 radii, Colour colour, Random *random);

/* `size` is its half width, height and half depth, and `top` the share of that width that its summit has. */
void flora_add_peak(Mesh *mesh, Vec3 foot, Vec3 size, double top, Colour colour, Random *random);
