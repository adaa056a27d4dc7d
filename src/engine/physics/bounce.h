/* Collision response for a ball's velocity and spin: an impulse with restitution and Coulomb friction for a bounce, and
 * a resting contact solver for a ball that lies or rolls. Surfaces have infinite mass. */
#pragma once

#include "engine/physics/body.h"
#include "engine/physics/shape.h"

/* A surface where the ball touches it. */
typedef struct {
    Vec3 normal;   /* toward the ball */
    Vec3 velocity; /* of the surface there */
    Material material;
} Contact;

enum { MAX_SUPPORTS = 4 };

/* How fast the ball is moving into the surface; negative if it is leaving. */
static inline double contact_closing_speed(const Contact *contact, const Body *body)
{
    return v3_dot(v3_sub(contact->velocity, body->velocity), contact->normal);
}

void bounce_off_surface(const BallSpec *spec, Body *body, const Contact *contact);

/* Two balls of one kind. `normal` points from the second to the first. */
void bounce_off_ball(const BallSpec *spec, Body *first, Body *second, Vec3 normal, Material material);

/* Takes out any motion into the supports, and applies their friction and rolling resistance. */
void bounce_rest_on(const BallSpec *spec, Body *body, const Contact supports[], int count);
