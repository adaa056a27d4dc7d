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
} BodyBuilder;

BodyBuilder body_builder_for(Mesh *mesh, const Character *character, int roundness, uint32_t skin, uint32_t hair);

static inline Vec3 body_builder_place(const BodyBuilder *body_builder, Vec3 in_pose)
{
    return v3_add(body_builder->character->position, in_pose);
}

static inline Vec3 body_builder_on_head(const BodyBuilder *body_builder, Vec3 place)
{
    return v3_add(body_builder->head, axes_apply(body_builder->face, place));
}

/* An ellipsoid along the axes of the head. */
void body_builder_add_to_head(const BodyBuilder *body_builder, Vec3 place, Vec3 radii, int sides, Paint paint);

/* Eyes and brows, this far above their usual place. */
void body_builder_add_eyes(const BodyBuilder *body_builder, double raised);

/* Those, with a human's ears, nose and mouth. */
void body_builder_add_face(const BodyBuilder *body_builder);

/* A cap of hair, tipped back off the face. */
void body_builder_add_scalp(const BodyBuilder *body_builder);

/* A limb's three joints. Out of reach, its bones stretch. Limb 0 is the right one. */
typedef struct {
    Vec3 root, joint, end;
} Limb;

/* Adds a bare arm, of a thickness over the usual, and returns it. */
Limb body_builder_add_arm(const BodyBuilder *body_builder, int limb, double thickness);

Limb body_builder_leg(const BodyBuilder *body_builder, int limb);

/* An ellipsoid along the axes of a foot. */
void body_builder_add_to_foot(const BodyBuilder *body_builder, int limb, Vec3 place, Vec3 radii, Paint paint);
