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

static void add_hair(const Sculptor *sculptor)
{
    const double band = HEAD_RADIUS + 0.03;
    const int sides = sculptor->sides * 2 / 3;
    const Axes level = axes_from(axes_apply(sculptor->face, v3(0, 1, -0.25)), sculptor->face.z);
    sculptor_add_scalp(sculptor);
    solid_band(sculptor->mesh, sculptor->head, level, v3(band, band, band), 0.22, 0.46, sculptor->sides, sculptor->kit);

    const double sway = 0.04 * sin(sculptor->character->time * 7);
    switch (LOOKS[sculptor->character->look.character].hair) {
    case HAIR_QUIFF:
        sculptor_add_to_head(sculptor, v3(0.02, 0.25, 0.11), v3(0.16, 0.1, 0.16), sides, sculptor->hair);
        sculptor_add_to_head(sculptor, v3(-0.03, 0.27, -0.05), v3(0.13, 0.07, 0.15), sides, sculptor->hair);
        break;
    case HAIR_PONYTAIL:
        sculptor_add_to_head(sculptor, v3(0, 0.22, -0.22), v3(0.06, 0.06, 0.06), sculptor->thin_sides, sculptor->kit);
        solid_limb(sculptor->mesh, sculptor_on_head(sculptor, v3(0, 0.24, -0.33)),
                   sculptor_on_head(sculptor, v3(sway, -0.08, -0.42)), 0.105, 0.04, sides, sculptor->hair);
        break;
    case HAIR_AFRO:
        sculptor_add_to_head(sculptor, v3(0, 0.21, -0.07), v3(0.32, 0.24, 0.3), sculptor->sides, sculptor->hair);
        break;
    case HAIR_BUNS:
        for (int side = -1; side <= 1; side += 2)
            sculptor_add_to_head(sculptor, v3(side * 0.21, 0.26, -0.06), v3(0.115, 0.115, 0.115), sides,
                                 sculptor->hair);
        break;
    case HAIR_CREST:
        sculptor_add_to_head(sculptor, v3(0, 0.2, -0.05), v3(0.055, 0.25, 0.29), sides, sculptor->hair);
        break;
    case HAIR_BOB:
        for (int side = -1; side <= 1; side += 2)
            sculptor_add_to_head(sculptor, v3(side * 0.15, -0.06, -0.09), v3(0.18, 0.22, 0.21), sides, sculptor->hair);
        break;
    }
}

static void add_limbs(const Sculptor *sculptor, int limb)
{
    const Limb arm = sculptor_add_arm(sculptor, limb, 1), leg = sculptor_leg(sculptor, limb);
    const Paint shorts = {colour_light(sculptor->kit.colour, 0.45), 0.25, 0};
    solid_limb(sculptor->mesh, leg.root, v3_lerp(leg.root, leg.joint, 0.68), 0.115, 0.102, sculptor->thin_sides + 2,
               shorts);
    solid_limb(sculptor->mesh, leg.joint, leg.end, 0.07, 0.052, sculptor->thin_sides, sculptor->skin);
    sculptor_add_to_foot(sculptor, limb, v3(0, 0.075, 0.05), v3(0.088, 0.078, 0.16), sculptor->trim);
    if (!sculptor->detailed) return;
    solid_limb(sculptor->mesh, v3_lerp(arm.joint, arm.end, 0.55), v3_lerp(arm.joint, arm.end, 0.68), 0.06, 0.06,
               sculptor->thin_sides, sculptor->trim);
    solid_limb(sculptor->mesh, v3_lerp(leg.joint, leg.end, 0.65), leg.end, 0.064, 0.06, sculptor->thin_sides,
               sculptor->trim);
    sculptor_add_to_foot(sculptor, limb, v3(0, 0.035, 0.05), v3(0.096, 0.036, 0.172), sculptor->kit);
}

static void add_torso(const Sculptor *sculptor)
{
    const Pose *pose = sculptor->character->pose;
    const Vec3 middle = sculptor_place(sculptor, v3_lerp(pose->hips, pose->neck, 0.47)), radii = {0.225, 0.33, 0.18};
    solid_ellipsoid(sculptor->mesh, middle, sculptor->chest, radii, sculptor->sides, sculptor->kit);
    if (sculptor->detailed)
        solid_band(sculptor->mesh, middle, sculptor->chest, v3_scale(radii, 1.035), 0.06, 0.27, sculptor->sides,
                   sculptor->trim);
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

static void add_racket(const Sculptor *sculptor)
{
    const Axes axes = racket_axes(sculptor->character);
    const Vec3 face = racket_face(sculptor->character);
    const Paint frame = {sculptor->kit.colour, 0.9, 0.03};
    solid_ring(sculptor->mesh, face, axes, RACKET_HALF_WIDTH, RACKET_HALF_LENGTH, 0.015, sculptor->sides, frame);
    solid_limb(sculptor->mesh, v3_add_scaled(face, axes.z, -RACKET_LENGTH - 0.1),
               v3_add_scaled(face, axes.z, -RACKET_HALF_LENGTH), 0.022, 0.014, sculptor->thin_sides,
               (Paint){HEX(0x20222e), 0.6, 0});
}

void character_build(Mesh *mesh, const Character *character, int roundness)
{
    const int number = character->look.character;
    const Sculptor sculptor = sculptor_for(mesh, character, roundness, LOOKS[number].skin, LOOKS[number].hair_colour);
    if (sculptor.detailed) sculptor_add_face(&sculptor);
    add_hair(&sculptor);
    sculptor_add_to_head(&sculptor, V3_ZERO, v3(HEAD_RADIUS, HEAD_RADIUS * 0.97, HEAD_RADIUS), roundness,
                         sculptor.skin);
    add_torso(&sculptor);
    for (int limb = 0; limb < 2; limb++)
        add_limbs(&sculptor, limb);
    if (character->has_racket) add_racket(&sculptor);
}

void character_string_racket(Mesh *sprites, const Character *character, Vec3 eye)
{
    const Axes axes = racket_axes(character);
    sprite_strings(sprites, eye, racket_face(character), v3_scale(axes.x, RACKET_HALF_WIDTH),
                   v3_scale(axes.z, RACKET_HALF_LENGTH), HEX(0x4a4e60));
}
