/* Adds tiered seating and its crowd to a venue. shaders/crowd.glsl animates the crowd, which has bodies in a
 * lavish venue and is flat cards in any other. */
#pragma once

#include "engine/render/venue/venue.h"

#define TIER_DEPTH 0.9
#define TIER_RISE 0.5

/* `front` is the middle of the first tier's front edge, at its height; `facing` is toward the court. Each tier is
 * longer than the last by `splay` at both ends, so that the stands round a hall meet at its corners. */
void stands_add(Venue *venue, Vec3 front, Vec3 facing, double half_length, double splay, int tiers);
