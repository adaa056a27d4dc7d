#include "render/actors/character.h"

#include "render/geometry/sprites.h"

static const double HEAD = 0.27;                     /* radius */
static const double ARM_BONE = 0.26, LEG_BONE = 0.3; /* each limb has two */
static const double RACKET_HALF_WIDTH = 0.125, RACKET_HALF_LENGTH = 0.18;
enum { LEAST_ROUNDNESS_FOR_A_FACE = 10 };

typedef enum { HAIR_QUIFF, HAIR_PONYTAIL, HAIR_AFRO, HAIR_BUNS, HAIR_CREST, HAIR_BOB } Hair;

static const struct {
    uint32_t skin, hair_colour;
    Hair hair;
} LOOKS[CHARACTER_COUNT] = {
    {0xeab68f, 0x4a2a16, HAIR_QUIFF}, {0xb5774e, 0x1c1420, HAIR_PONYTAIL}, {0x84553a, 0x17110f, HAIR_AFRO},
    {0xf6cfb2, 0xf2c24e, HAIR_BUNS},  {0xd9a070, 0xd8452a, HAIR_CREST},    {0xf0c8a0, 0x262a44, HAIR_BOB},
};

/* What every part of one character is built with. */
typedef struct {
    Mesh *mesh;
    const Character *character;
    int sides, thin_sides;
    bool detailed;
    Paint skin, kit, trim, hair;
} Sculptor;

static Vec3 in_world(const Sculptor *sculptor, Vec3 place)
{
    return v3_add(sculptor->character->position, place);
}

/* An ellipsoid, placed along the axes of a part of the body. Their x is to the character's left. */
static void blob(const Sculptor *sculptor, Vec3 origin, Axes axes, Vec3 place, Vec3 radii, int sides, Paint paint)
{
    solid_ellipsoid(sculptor->mesh, v3_add(origin, axes_apply(axes, place)), axes, radii, sides, paint);
}

static void add_face(const Sculptor *sculptor, Vec3 head, Axes axes)
{
    const double joy = sculptor->character->pose->joy;
    const double open = fmod(sculptor->character->time + 1.3 * sculptor->character->look.badge, 3.7) < 0.12 ? 0.15 : 1;
    const int sides = sculptor->thin_sides;
    for (int side = -1; side <= 1; side += 2) {
        blob(sculptor, head, axes, v3(side * 0.098, 0, 0.228), v3(0.058, 0.072 * open, 0.03), sides + 2,
             (Paint){COLOUR_WHITE, 0.5, 0.08});
        blob(sculptor, head, axes, v3(side * 0.092, -0.003, 0.25), v3(0.032, 0.044 * open, 0.018), sides,
             (Paint){HEX(0x16101c), 1, 0});
        blob(sculptor, head, axes, v3(side * 0.268, -0.025, 0), v3(0.03, 0.055, 0.04), sides, sculptor->skin);

        const Vec3 inner = {side * 0.05, 0.095 + 0.02 * fabs(joy), 0.245},
                   outer = {side * 0.145, 0.1 + 0.018 * joy, 0.205};
        solid_limb(sculptor->mesh, v3_add(head, axes_apply(axes, inner)), v3_add(head, axes_apply(axes, outer)), 0.013,
                   0.01, 4, sculptor->hair);

        const Vec3 middle = {0, -0.125 - 0.012 * joy, 0.232}, corner = {side * 0.07, -0.125 + 0.028 * joy, 0.226};
        solid_limb(sculptor->mesh, v3_add(head, axes_apply(axes, middle)), v3_add(head, axes_apply(axes, corner)),
                   0.012 + 0.02 * ramp(joy, 0.5, 1), 0.01, 4, (Paint){HEX(0x5a1a1a), 0.2, 0});
    }
    blob(sculptor, head, axes, v3(0, -0.055, 0.262), v3(0.034, 0.028, 0.03), sides, sculptor->skin);
}

static void add_hair(const Sculptor *sculptor, Vec3 head, Axes axes)
{
    /* A cap of hair, tipped back off the face, with a headband along its edge. */
    const Axes tipped = axes_from(axes_apply(axes, v3(0, 1, -0.62)), axes.z);
    const double shell = HEAD + 0.018;
    const int sides = sculptor->sides * 2 / 3;
    solid_band(sculptor->mesh, head, tipped, v3(shell, shell, shell), -0.08, PI / 2, sculptor->sides, sculptor->hair);
    const Axes level = axes_from(axes_apply(axes, v3(0, 1, -0.25)), axes.z);
    solid_band(sculptor->mesh, head, level, v3(shell + 0.012, shell + 0.012, shell + 0.012), 0.22, 0.46,
               sculptor->sides, sculptor->kit);

    const double sway = 0.04 * sin(sculptor->character->time * 7);
    switch (LOOKS[sculptor->character->look.character].hair) {
    case HAIR_QUIFF:
        blob(sculptor, head, axes, v3(0.02, 0.25, 0.11), v3(0.16, 0.1, 0.16), sides, sculptor->hair);
        blob(sculptor, head, axes, v3(-0.03, 0.27, -0.05), v3(0.13, 0.07, 0.15), sides, sculptor->hair);
        break;
    case HAIR_PONYTAIL:
        blob(sculptor, head, axes, v3(0, 0.22, -0.22), v3(0.06, 0.06, 0.06), sculptor->thin_sides, sculptor->kit);
        solid_limb(sculptor->mesh, v3_add(head, axes_apply(axes, v3(0, 0.24, -0.33))),
                   v3_add(head, axes_apply(axes, v3(sway, -0.08, -0.42))), 0.105, 0.04, sides, sculptor->hair);
        break;
    case HAIR_AFRO:
        blob(sculptor, head, axes, v3(0, 0.21, -0.07), v3(0.32, 0.24, 0.3), sculptor->sides, sculptor->hair);
        break;
    case HAIR_BUNS:
        for (int side = -1; side <= 1; side += 2)
            blob(sculptor, head, axes, v3(side * 0.21, 0.26, -0.06), v3(0.115, 0.115, 0.115), sides, sculptor->hair);
        break;
    case HAIR_CREST: blob(sculptor, head, axes, v3(0, 0.2, -0.05), v3(0.055, 0.25, 0.29), sides, sculptor->hair); break;
    case HAIR_BOB:
        for (int side = -1; side <= 1; side += 2)
            blob(sculptor, head, axes, v3(side * 0.15, -0.06, -0.09), v3(0.18, 0.22, 0.21), sides, sculptor->hair);
        break;
    }
}

/* Two bones from `root` to `end`, with the joint pushed out toward `bulge`. Out of reach, they stretch. */
static Vec3 joint_between(Vec3 root, Vec3 end, double bone, Vec3 bulge)
{
    const Vec3 span = v3_sub(end, root);
    const double slack = sqrt(greater(square(bone) - v3_dot(span, span) / 4, 0));
    return v3_add_scaled(v3_lerp(root, end, 0.5), v3_unit_or(v3_across(bulge, v3_unit_or(span, V3_UP)), V3_ZERO),
                         slack);
}

static void add_arm(const Sculptor *sculptor, Axes chest, int limb)
{
    const Pose *pose = sculptor->character->pose;
    const double left = limb == 0 ? -1 : 1;
    const Vec3 shoulder = v3_add(in_world(sculptor, pose->neck), axes_apply(chest, v3(left * 0.2, -0.09, 0)));
    const Vec3 hand = in_world(sculptor, pose->hands[limb]);
    const Vec3 elbow = joint_between(shoulder, hand, ARM_BONE, axes_apply(chest, v3(left, -0.6, -0.7)));
    solid_limb(sculptor->mesh, shoulder, elbow, 0.07, 0.055, sculptor->thin_sides, sculptor->skin);
    solid_limb(sculptor->mesh, elbow, hand, 0.055, 0.048, sculptor->thin_sides, sculptor->skin);
    solid_sphere(sculptor->mesh, hand, 0.078, sculptor->thin_sides + 2, sculptor->skin);
    if (sculptor->detailed)
        solid_limb(sculptor->mesh, v3_lerp(elbow, hand, 0.55), v3_lerp(elbow, hand, 0.68), 0.06, 0.06,
                   sculptor->thin_sides, sculptor->trim);
}

static void add_leg(const Sculptor *sculptor, Axes chest, int limb)
{
    const Pose *pose = sculptor->character->pose;
    const double left = limb == 0 ? -1 : 1;
    const Vec3 hip = v3_add_scaled(in_world(sculptor, pose->hips), chest.x, left * 0.095);
    const Vec3 foot = in_world(sculptor, pose->feet[limb]), ankle = v3_add(foot, v3(0, 0.11, 0));
    const Vec3 knee = joint_between(hip, ankle, LEG_BONE, v3_add_scaled(chest.z, chest.x, left * 0.25));
    const Paint shorts = {colour_light(sculptor->kit.colour, 0.45), 0.25, 0};
    solid_limb(sculptor->mesh, hip, v3_lerp(hip, knee, 0.68), 0.115, 0.102, sculptor->thin_sides + 2, shorts);
    solid_limb(sculptor->mesh, knee, ankle, 0.07, 0.052, sculptor->thin_sides, sculptor->skin);

    const Axes shoe = axes_from(v3_add_scaled(V3_UP, chest.z, 2 * pose->feet[limb].y), chest.z);
    blob(sculptor, foot, shoe, v3(0, 0.075, 0.05), v3(0.088, 0.078, 0.16), sculptor->thin_sides + 2, sculptor->trim);
    if (!sculptor->detailed) return;
    solid_limb(sculptor->mesh, v3_lerp(knee, ankle, 0.65), ankle, 0.064, 0.06, sculptor->thin_sides, sculptor->trim);
    blob(sculptor, foot, shoe, v3(0, 0.035, 0.05), v3(0.096, 0.036, 0.172), sculptor->thin_sides + 2, sculptor->kit);
}

static void add_torso(const Sculptor *sculptor, Axes chest)
{
    const Pose *pose = sculptor->character->pose;
    const Vec3 middle = in_world(sculptor, v3_lerp(pose->hips, pose->neck, 0.47)), radii = {0.225, 0.33, 0.18};
    solid_ellipsoid(sculptor->mesh, middle, chest, radii, sculptor->sides, sculptor->kit);
    if (sculptor->detailed)
        solid_band(sculptor->mesh, middle, chest, v3_scale(radii, 1.035), 0.06, 0.27, sculptor->sides, sculptor->trim);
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
    const Pose *pose = character->pose;
    const Sculptor sculptor = {
        .mesh = mesh,
        .character = character,
        .sides = roundness,
        .thin_sides = (roundness + 1) / 2,
        .detailed = roundness >= LEAST_ROUNDNESS_FOR_A_FACE,
        .skin = {HEX(LOOKS[character->look.character].skin), 0.15, 0.02},
        .kit = {theme_kit_colour(character->look.kit), 0.22, 0.02},
        .trim = {HEX(0xf4f4f8), 0.3, 0},
        .hair = {HEX(LOOKS[character->look.character].hair_colour), 0.3, 0},
    };
    const Axes chest = axes_from(v3_sub(pose->neck, pose->hips), pose->facing);
    const Vec3 gaze = v3_unit_or(pose->gaze, chest.z);
    const Axes face = axes_from(v3_across(v3_add(chest.y, V3_UP), gaze), gaze);
    const Vec3 head = v3_add_scaled(in_world(&sculptor, pose->neck), face.y, HEAD - 0.02);

    if (sculptor.detailed) add_face(&sculptor, head, face);
    add_hair(&sculptor, head, face);
    solid_ellipsoid(mesh, head, face, v3(HEAD, HEAD * 0.97, HEAD), roundness, sculptor.skin);
    add_torso(&sculptor, chest);
    for (int limb = 0; limb < 2; limb++) {
        add_arm(&sculptor, chest, limb);
        add_leg(&sculptor, chest, limb);
    }
    if (character->has_racket) add_racket(&sculptor);
}

void character_string_racket(Mesh *sprites, const Character *character, Vec3 eye)
{
    const Axes axes = racket_axes(character);
    sprite_strings(sprites, eye, racket_face(character), v3_scale(axes.x, RACKET_HALF_WIDTH),
                   v3_scale(axes.z, RACKET_HALF_LENGTH), HEX(0x4a4e60));
}
