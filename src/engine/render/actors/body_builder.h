/* Private to the builders of characters: what all of them are made with, and the parts that they share. */
#pragma once

#include "engine/render/actors/character.h"

#define HEAD_RADIUS 0.27

typedef struct {
    Mesh *mesh;
    const Character *character;
    int sides, thin_sides;
    bool detailed;
    Paint skin, kit, trim, hair;

    /* In the world. The axes' x is to the character's left. */
    Axes chest, face;
    Vec3 head;
} Sculptor;

Sculptor sculptor_for(Mesh *mesh, const Character *character, int roundness, uint32_t skin, uint32_t hair);

static inline Vec3 sculptor_place(const Sculptor *sculptor, Vec3 in_pose)
{
    return v3_add(sculptor->character->position, in_pose);
}

static inline Vec3 sculptor_on_head(const Sculptor *sculptor, Vec3 place)
{
    return v3_add(sculptor->head, axes_apply(sculptor->face, place));
}

/* An ellipsoid along the axes of the head. */
void sculptor_add_to_head(const Sculptor *sculptor, Vec3 place, Vec3 radii, int sides, Paint paint);

/* Eyes and brows, this far above their usual place. */
void sculptor_add_eyes(const Sculptor *sculptor, double raised);

/* Those, with a human's ears, nose and mouth. */
void sculptor_add_face(const Sculptor *sculptor);

/* A cap of hair, tipped back off the face. */
void sculptor_add_scalp(const Sculptor *sculptor);

/* A limb's three joints. Out of reach, its bones stretch. Limb 0 is the right one. */
typedef struct {
    Vec3 root, joint, end;
} Limb;

/* Adds a bare arm, of a thickness over the usual, and returns it. */
Limb sculptor_add_arm(const Sculptor *sculptor, int limb, double thickness);

Limb sculptor_leg(const Sculptor *sculptor, int limb);

/* An ellipsoid along the axes of a foot. */
void sculptor_add_to_foot(const Sculptor *sculptor, int limb, Vec3 place, Vec3 radii, Paint paint);
