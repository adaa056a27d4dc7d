/* Sparks, embers, confetti and the ripples where a ball lands, in a fixed pool. When it is full, the oldest is
 * replaced. */
#pragma once

#include "engine/base/random.h"
#include "engine/render/geometry/sprites.h"

typedef enum { PARTICLE_SPARK, PARTICLE_EMBER, PARTICLE_CONFETTI, PARTICLE_RIPPLE } ParticleKind;

typedef struct {
    ParticleKind kind;
    Vec3 position, velocity;
    Vec3 normal; /* of the surface that a ripple lies on */
    Colour colour;
    double radius;
    double age, lifetime;
} Particle;

enum { MAX_PARTICLES = 512 };

/* Starts as all zeros. */
typedef struct {
    Particle items[MAX_PARTICLES];
    int next;
    Random random;
} Particles;

/* Adds copies of `model`, each with up to `scatter` m/s more in some direction, and a size and life of its own. */
void particles_burst(Particles *particles, Particle model, int count, double scatter);

void particles_tick(Particles *particles);
void particles_draw(const Particles *particles, Mesh *sprites, Vec3 eye);
