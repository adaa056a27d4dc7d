#include "engine/render/effects/particles.h"

#include "engine/base/tick.h"
#include "engine/render/geometry/solids.h"

static const struct {
    double gravity, drag; /* m/s^2 and 1/s */
} MOTIONS[] = {
    [PARTICLE_SPARK] = {.gravity = 6, .drag = 3},
    [PARTICLE_EMBER] = {.gravity = -5, .drag = 3},
    [PARTICLE_CONFETTI] = {.gravity = 4.5, .drag = 2.4},
    [PARTICLE_RIPPLE] = {.gravity = 0, .drag = 0},
};

void particles_burst(Particles *particles, Particle model, int count, double scatter)
{
    Random *random = &particles->random;
    for (int i = 0; i < count; i++) {
        Particle *particle = &particles->items[particles->next];
        particles->next = (particles->next + 1) % MAX_PARTICLES;
        *particle = model;
        if (scatter == 0) continue;
        particle->normal = random_direction(random);
        particle->velocity = v3_add_scaled(model.velocity, particle->normal, scatter * random_between(random, 0.3, 1));
        particle->radius *= random_between(random, 0.6, 1.2);
        particle->lifetime *= random_between(random, 0.6, 1.2);
    }
}

void particles_tick(Particles *particles)
{
    for (Particle *particle = particles->items; particle < particles->items + MAX_PARTICLES; particle++) {
        if (particle->age >= particle->lifetime) continue;
        particle->age += TICK_SECONDS;
        particle->velocity = v3_scale(particle->velocity, 1 - MOTIONS[particle->kind].drag * TICK_SECONDS);
        particle->velocity.y -= MOTIONS[particle->kind].gravity * TICK_SECONDS;
        particle->position = v3_add_scaled(particle->position, particle->velocity, TICK_SECONDS);
        if (particle->position.y < 0) particle->velocity.y = 0.4 * fabs(particle->velocity.y);
    }
}

static void draw_one(const Particle *particle, Mesh *sprites, Vec3 eye)
{
    const double progress = particle->age / particle->lifetime, radius = particle->radius;
    const Vec3 position = particle->position;
    switch (particle->kind) {
    case PARTICLE_SPARK: {
        const RibbonPoint streak[] = {
            {v3_add_scaled(position, particle->velocity, -0.04), .radius = radius / 4, .opacity = 0},
            {position, radius, 1 - progress * progress}};
        sprite_ribbon(sprites, eye, streak, 2, (SpriteStyle){particle->colour, .glow = 0.5});
        break;
    }
    case PARTICLE_EMBER:
        sprite_facing(sprites, eye, position, radius * (1 - 0.6 * progress),
                      (SpriteStyle){colour_fade(colour_mix(particle->colour, HEX(0xe02808), progress), 1 - progress),
                                    .glow = 0.6, .softness = 0.8});
        break;
    case PARTICLE_CONFETTI: {
        const Axes axes = axes_from(particle->normal, v3_heading(particle->age * 11));
        const double size = radius * ramp(progress, 1, 0.8);
        sprite_flat(sprites, position, v3_scale(axes.x, size), v3_scale(axes.y, 0.6 * size),
                    (SpriteStyle){particle->colour, .badge = BADGE_SQUARE});
        break;
    }
    case PARTICLE_RIPPLE: {
        const Axes axes = axes_from(particle->normal, v3(1, 1, 1));
        const double size = radius * (1 - 0.8 * square(1 - progress));
        sprite_flat(sprites, position, v3_scale(axes.x, size), v3_scale(axes.z, size),
                    (SpriteStyle){colour_fade(particle->colour, 1 - progress), .outline = lerp(0.4, 0.06, progress)});
        break;
    }
    }
}

void particles_draw(const Particles *particles, Mesh *sprites, Vec3 eye)
{
    for (const Particle *particle = particles->items; particle < particles->items + MAX_PARTICLES; particle++)
        if (particle->age < particle->lifetime) draw_one(particle, sprites, eye);
}
