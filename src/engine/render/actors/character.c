#include "engine/render/actors/body_builder.h"

#include "engine/render/geometry/sprites.h"

static const double RACKET_HALF_WIDTH = 0.125, RACKET_HALF_LENGTH = 0.18;

typedef enum { HAIR_QUIFF, HAIR_PONYTAIL, HAIR_AFRO, HAIR_BUNS, HAIR_CREST, HAIR_BOB } Hair;

static const struct {
    uint32_t skin, hair_colour;
    Hair hair;
} LOOKS[CHARACTER_COUNT] = {
    {0xeab68f, 0x4a2a16, HAIR_QUIFF}, {0xb5774e, 0x1c1420, HAIR_PONYTAIL}, {0x84553a, 0x17110f, HAIR_AFRO},
    {0xf6cfb2, 0xf2c24e, HAIR_BUNS},  {0xd9a070, 0xd8452a, HAIR_CREST},    {0xf0c8a0, 0x262a44, HAIR_BOB},
};

static void add_hair(const BodyBuilder *body_builder)
{
    const double band = HEAD_RADIUS + 0.03;
    const int sides = body_builder->sides * 2 / 3;
    const Axes level = axes_from(axes_apply(body_builder->face, v3(0, 1, -0.25)), body_builder->face.z);
    body_builder_add_scalp(body_builder);
    solid_band(body_builder->mesh, body_builder->head, level, v3(band, band, band), 0.22, 0.46, body_builder->sides,
               body_builder->kit);

    const double sway = 0.04 * sin(body_builder->character->time * 7);
    switch (LOOKS[body_builder->character->look.character].hair) {
    case HAIR_QUIFF:
        body_builder_add_to_head(body_builder, v3(0.02, 0.25, 0.11), v3(0.16, 0.1, 0.16), sides, body_builder->hair);
        body_builder_add_to_head(body_builder, v3(-0.03, 0.27, -0.05), v3(0.13, 0.07, 0.15), sides, body_builder->hair);
        break;
    case HAIR_PONYTAIL:
        body_builder_add_to_head(body_builder, v3(0, 0.22, -0.22), v3(0.06, 0.06, 0.06), body_builder->thin_sides,
                                 body_builder->kit);
        solid_limb(body_builder->mesh, body_builder_on_head(body_builder, v3(0, 0.24, -0.33)),
                   body_builder_on_head(body_builder, v3(sway, -0.08, -0.42)), 0.105, 0.04, sides, body_builder->hair);
        break;
    case HAIR_AFRO:
        body_builder_add_to_head(body_builder, v3(0, 0.21, -0.07), v3(0.32, 0.24, 0.3), body_builder->sides,
                                 body_builder->hair);
        break;
    case HAIR_BUNS:
        for (int side = -1; side <= 1; side += 2)
            body_builder_add_to_head(body_builder, v3(side * 0.21, 0.26, -0.06), v3(0.115, 0.115, 0.115), sides,
                                     body_builder->hair);
        break;
    case HAIR_CREST:
        body_builder_add_to_head(body_builder, v3(0, 0.2, -0.05), v3(0.055, 0.25, 0.29), sides, body_builder->hair);
        break;
    case HAIR_BOB:
        for (int side = -1; side <= 1; side += 2)
            body_builder_add_to_head(body_builder, v3(side * 0.15, -0.06, -0.09), v3(0.18, 0.22, 0.21), sides,
                                     body_builder->hair);
        break;
    }
}

static void add_limbs(const BodyBuilder *body_builder, int limb)
{
    const Limb arm = body_builder_add_arm(body_builder, limb, 1), leg = body_builder_leg(body_builder, limb);
    const Paint shorts = {colour_light(body_builder->kit.colour, 0.45), 0.25, 0};
    solid_limb(body_builder->mesh, leg.root, v3_lerp(leg.root, leg.joint, 0.68), 0.115, 0.102,
               body_builder->thin_sides + 2, shorts);
    solid_limb(body_builder->mesh, leg.joint, leg.end, 0.07, 0.052, body_builder->thin_sides, body_builder->skin);
    body_builder_add_to_foot(body_builder, limb, v3(0, 0.075, 0.05), v3(0.088, 0.078, 0.16), body_builder->trim);
    if (!body_builder->detailed) return;
    solid_limb(body_builder->mesh, v3_lerp(arm.joint, arm.end, 0.55), v3_lerp(arm.joint, arm.end, 0.68), 0.06, 0.06,
               body_builder->thin_sides, body_builder->trim);
    solid_limb(body_builder->mesh, v3_lerp(leg.joint, leg.end, 0.65), leg.end, 0.064, 0.06, body_builder->thin_sides,
               body_builder->trim);
    body_builder_add_to_foot(body_builder, limb, v3(0, 0.035, 0.05), v3(0.096, 0.036, 0.172), body_builder->kit);
}

static void add_torso(const BodyBuilder *body_builder)
{
    const Pose *pose = body_builder->character->pose;
    const Vec3 middle = body_builder_place(body_builder, v3_lerp(pose->hips, pose->neck, 0.47)),
               radii = {0.225, 0.33, 0.18};
    solid_ellipsoid(body_builder->mesh, middle, body_builder->chest, radii, body_builder->sides, body_builder->kit);
    if (body_builder->detailed)
        solid_band(body_builder->mesh, middle, body_builder->chest, v3_scale(radii, 1.035), 0.06, 0.27,
                   body_builder->sides, body_builder->trim);
}

/* y is square to the strings, and z runs up the handle. */
static Axes racket_axes(const Character *character)
{
    const Vec3 along = v3_unit_or(character->pose->racket, V3_UP);
    return axes_from(v3_unit_or(v3_cross(along, V3_UP), V3_Z), along);
}

static Vec3 racket_face(const Character *character)
{
    return v3_add_scaled(v3_add(character->position, character->pose->hands[0]), racket_axes(character).z,
                         RACKET_LENGTH);
}

static void add_racket(const BodyBuilder *body_builder)
{
    const Axes axes = racket_axes(body_builder->character);
    const Vec3 face = racket_face(body_builder->character);
    const Paint frame = {body_builder->kit.colour, 0.9, 0.03};
    solid_ring(body_builder->mesh, face, axes, RACKET_HALF_WIDTH, RACKET_HALF_LENGTH, 0.015, body_builder->sides,
               frame);
    solid_limb(body_builder->mesh, v3_add_scaled(face, axes.z, -RACKET_LENGTH - 0.1),
               v3_add_scaled(face, axes.z, -RACKET_HALF_LENGTH), 0.022, 0.014, body_builder->thin_sides,
               (Paint){HEX(0x20222e), 0.6, 0});
}

void character_build(Mesh *mesh, const Character *character, int roundness)
{
    const int number = character->look.character;
    const BodyBuilder body_builder =
        body_builder_for(mesh, character, roundness, LOOKS[number].skin, LOOKS[number].hair_colour);
    if (body_builder.detailed) body_builder_add_face(&body_builder);
    add_hair(&body_builder);
    body_builder_add_to_head(&body_builder, V3_ZERO, v3(HEAD_RADIUS, HEAD_RADIUS * 0.97, HEAD_RADIUS), roundness,
                             body_builder.skin);
    add_torso(&body_builder);
    for (int limb = 0; limb < 2; limb++)
        add_limbs(&body_builder, limb);
    if (character->has_racket) add_racket(&body_builder);
}

void character_string_racket(Mesh *sprites, const Character *character, Vec3 eye)
{
    const Axes axes = racket_axes(character);
    sprite_strings(sprites, eye, racket_face(character), v3_scale(axes.x, RACKET_HALF_WIDTH),
                   v3_scale(axes.z, RACKET_HALF_LENGTH), HEX(0x4a4e60));
}
