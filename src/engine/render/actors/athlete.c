/* The six athletes: rounded and big-headed, each with its own skin and hair. */
#include "engine/render/actors/body_builder.h"

typedef enum { HAIR_QUIFF, HAIR_PONYTAIL, HAIR_AFRO, HAIR_BUNS, HAIR_CREST, HAIR_BOB } Hair;

static const struct {
    uint32_t skin, hair_colour;
    Hair hair;
} LOOKS[CHARACTER_COUNT] = {
    {.skin = 0xeab68f, .hair_colour = 0x4a2a16, .hair = HAIR_QUIFF},
    {.skin = 0xb5774e, .hair_colour = 0x1c1420, .hair = HAIR_PONYTAIL},
    {.skin = 0x84553a, .hair_colour = 0x17110f, .hair = HAIR_AFRO},
    {.skin = 0xf6cfb2, .hair_colour = 0xf2c24e, .hair = HAIR_BUNS},
    {.skin = 0xd9a070, .hair_colour = 0xd8452a, .hair = HAIR_CREST},
    {.skin = 0xf0c8a0, .hair_colour = 0x262a44, .hair = HAIR_BOB},
};

static void add_hair(const BodyBuilder *body)
{
    const double band = HEAD_RADIUS + 0.03;
    const int sides = body->sides * 2 / 3;
    const Axes level = axes_from(axes_apply(body->face, v3(0, 1, -0.25)), body->face.z);
    body_add_scalp(body);
    solid_band(body->mesh, body->head, level, v3(band, band, band), 0.22, 0.46, body->sides, body->kit);

    const double sway = 0.04 * sin(body->character->frame->time * 7);
    switch (LOOKS[body->character->look.character].hair) {
    case HAIR_QUIFF:
        body_add_to_head(body, v3(0.02, 0.25, 0.11), v3(0.16, 0.1, 0.16), sides, body->hair);
        body_add_to_head(body, v3(-0.03, 0.27, -0.05), v3(0.13, 0.07, 0.15), sides, body->hair);
        break;
    case HAIR_PONYTAIL:
        body_add_to_head(body, v3(0, 0.22, -0.22), v3(0.06, 0.06, 0.06), body->thin_sides, body->kit);
        solid_limb(body->mesh, body_on_head(body, v3(0, 0.24, -0.33)), body_on_head(body, v3(sway, -0.08, -0.42)),
                   0.105, 0.04, sides, body->hair);
        break;
    case HAIR_AFRO: body_add_to_head(body, v3(0, 0.21, -0.07), v3(0.32, 0.24, 0.3), body->sides, body->hair); break;
    case HAIR_BUNS:
        for (int side = -1; side <= 1; side += 2)
            body_add_to_head(body, v3(side * 0.21, 0.26, -0.06), v3(0.115, 0.115, 0.115), sides, body->hair);
        break;
    case HAIR_CREST: body_add_to_head(body, v3(0, 0.2, -0.05), v3(0.055, 0.25, 0.29), sides, body->hair); break;
    case HAIR_BOB:
        for (int side = -1; side <= 1; side += 2)
            body_add_to_head(body, v3(side * 0.15, -0.06, -0.09), v3(0.18, 0.22, 0.21), sides, body->hair);
        break;
    }
}

static void add_limbs(const BodyBuilder *body, int limb)
{
    const Limb arm = body_add_arm(body, limb, 1), leg = body_leg(body, limb);
    const Paint shorts = {colour_light(body->kit.colour, 0.45), .gloss = 0.25};
    solid_limb(body->mesh, leg.root, v3_lerp(leg.root, leg.joint, 0.68), 0.115, 0.102, body->thin_sides + 2, shorts);
    solid_limb(body->mesh, leg.joint, leg.end, 0.07, 0.052, body->thin_sides, body->skin);
    body_add_to_foot(body, limb, v3(0, 0.075, 0.05), v3(0.088, 0.078, 0.16), body->trim);
    if (!body->detailed) return;
    solid_limb(body->mesh, v3_lerp(arm.joint, arm.end, 0.55), v3_lerp(arm.joint, arm.end, 0.68), 0.06, 0.06,
               body->thin_sides, body->trim);
    solid_limb(body->mesh, v3_lerp(leg.joint, leg.end, 0.65), leg.end, 0.064, 0.06, body->thin_sides, body->trim);
    body_add_to_foot(body, limb, v3(0, 0.035, 0.05), v3(0.096, 0.036, 0.172), body->kit);
}

static void add_torso(const BodyBuilder *body)
{
    const Pose *pose = body->character->pose;
    const Vec3 middle = body_place(body, v3_lerp(pose->hips, pose->neck, 0.47)), radii = {0.225, 0.33, 0.18};
    solid_ellipsoid(body->mesh, middle, body->chest, radii, body->sides, body->kit);
    if (body->detailed)
        solid_band(body->mesh, middle, body->chest, v3_scale(radii, 1.035), 0.06, 0.27, body->sides, body->trim);
}

void athlete_build(Mesh *mesh, const Character *character, int roundness)
{
    const int number = character->look.character;
    const BodyBuilder body = body_begin(mesh, character, roundness, LOOKS[number].skin, LOOKS[number].hair_colour);
    if (body.detailed) body_add_face(&body);
    add_hair(&body);
    body_add_to_head(&body, V3_ZERO, v3(HEAD_RADIUS, HEAD_RADIUS * 0.97, HEAD_RADIUS), roundness, body.skin);
    add_torso(&body);
    for (int limb = 0; limb < 2; limb++)
        add_limbs(&body, limb);
}
