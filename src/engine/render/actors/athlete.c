/* The six athletes' bodies: rounded and big-headed, each with proportions, hair and clothes of its own. */
#include "engine/render/actors/body_builder.h"

/* A lump of hair, at {left, up, ahead} from the middle of the head. With a `tip` it is a tapered lock instead, whose
 * radii at the two ends are x and y. */
typedef struct {
    Vec3 place, radii, tip;
    bool paired;    /* with its mirror image */
    bool is_ribbon; /* it has the kit's colour */
} HairPart;

enum { MAX_HAIR_PARTS = 3 };

typedef struct {
    uint32_t skin, hair_colour;
    Physique physique;
    double hem, flare; /* m: how far the shirt hangs below the waist, and how far it stands out there */
    double hat;        /* m that its hair raises one by */
    HairPart hair[MAX_HAIR_PARTS];
} AthleteBody;

/* clang-format off */
static const AthleteBody BODIES[CHARACTER_COUNT] = {
    { /* Ace: broad, with a quiff and a knotted headband */
        0xeab68f, 0x4a2a16, {.legs = 0.04, .spine = 0.04, .shoulders = 0.15, .girth = 0.05, .limbs = 0.1}, .hem = 0.17, .flare = 0.01, .hat = 0.06,
        .hair = {{{0, 0.23, 0.06}, .radii = {0.24, 0.11, 0.23}},
                 {{-0.08, 0.25, 0.17}, {0.1, 0.02, 0}, {0.27, 0.35, 0.2}, .paired = false},
                 {{0.02, 0.03, -0.28}, {0.025, 0.04, 0}, {0.12, -0.2, -0.44}, .paired = true, .is_ribbon = true}}},
    { /* Pip: tiny, with a ponytail as long as she is */
        0xb5774e, 0x1c1420, {.legs = -0.22, .spine = -0.24, .shoulders = -0.18, .girth = -0.18, .limbs = -0.15}, .hem = 0.13, .flare = 0.02,
        .hair = {{{0, 0.24, -0.15}, .radii = {0.09, 0.09, 0.09}, .is_ribbon = true},
                 {{0, 0.3, -0.29}, {0.125, 0.035, 0}, {0, -0.14, -0.52}, .paired = false}}},
    { /* Moss: tall and thin, under an afro */
        0x84553a, 0x17110f, {.legs = 0.24, .spine = 0.12, .shoulders = -0.08, .girth = -0.2, .limbs = -0.12}, .hem = 0.24, .flare = 0.03, .hat = 0.24,
        .hair = {{{0, 0.25, -0.08}, .radii = {0.37, 0.28, 0.33}}}},
    { /* Bea: short and sturdy, with bunches and a skirt */
        0xf6cfb2, 0xf2c24e, {.legs = -0.06, .spine = -0.1, .girth = 0.1}, .hem = 0.22, .flare = 0.14,
        .hair = {{{0.3, 0.22, -0.08}, {0.125, 0.045, 0}, {0.46, -0.06, -0.14}, .paired = true}}},
    { /* Rook: all chest and arms, with a crest */
        0xd9a070, 0xd8452a, {.legs = -0.04, .spine = 0.34, .shoulders = 0.7, .girth = 0.62, .limbs = 0.65}, .hem = 0.2,
        .hair = {{{0, 0.22, -0.05}, .radii = {0.06, 0.27, 0.3}}}},
    { /* Juno: long in the leg, with long hair and a tunic */
        0xf0c8a0, 0x262a44, {.legs = 0.16, .spine = -0.04, .shoulders = -0.12, .girth = -0.14, .limbs = -0.15}, .hem = 0.32, .flare = 0.09,
        .hair = {{{0.13, 0.02, -0.1}, {0.19, 0.08, 0}, {0.19, -0.46, -0.2}, .paired = true}}},
};
/* clang-format on */

Physique athlete_physique(int character)
{
    return BODIES[character].physique;
}

static void add_hair_part(const BodyBuilder *body, HairPart part, int side)
{
    if (part.is_ribbon && !body->detailed) return;
    if (part.place.z > 0 && body->character->look.outfit == OUTFIT_CAP) return; /* it would poke through the peak */
    const Paint paint = part.is_ribbon ? body->kit : body->hair;
    int sides = body->detailed ? body->sides * 2 / 3 : 3;
    if (part.is_ribbon) sides = body->sides / 3 + 1;
    if (part.radii.x > HEAD_RADIUS) sides = body->sides;
    part.place.x *= side;
    part.tip.x *= side;
    if (v3_length(part.tip) > 0)
        solid_limb(
            body->mesh, v3_add(body->head, axes_apply(body->face, part.place)),
            v3_add_scaled(body_on_head(body, part.tip), body->character->pose->trail, part.tip.z < 0 ? 0.6 : 0.25),
            part.radii.x, part.radii.y, sides, paint);
    else
        body_add_to_head(body, part.place, part.radii, sides, paint);
}

static void add_hair(const BodyBuilder *body, const HairPart parts[MAX_HAIR_PARTS])
{
    const double band = HEAD_RADIUS + 0.03;
    const Axes level = axes_from(axes_apply(body->face, v3(0, 1, -0.35)), body->face.z);
    body_add_scalp(body);
    if (body->detailed)
        solid_band(body->mesh, body->head, level, v3(band, band, band), 0.22, 0.46, body->sides, body->kit);
    for (const HairPart *part = parts; part < parts + MAX_HAIR_PARTS && part->radii.x > 0; part++)
        for (int side = part->paired ? -1 : 1; side <= 1; side += 2)
            add_hair_part(body, *part, side);
}

/* An open tube round part of a bone, which costs a fifth of a capsule's triangles. */
static void add_cuff(const BodyBuilder *body, Vec3 from, Vec3 to, double radius)
{
    static const double LATITUDE = 0.2;
    const Vec3 radii = {radius, v3_distance(from, to) / 2 / LATITUDE, radius};
    solid_band(body->mesh, v3_lerp(from, to, 0.5), axes_from(v3_sub(to, from), V3_Z), radii, -LATITUDE, LATITUDE,
               body->thin_sides, body->trim);
}

static void add_limbs(const BodyBuilder *body, int limb)
{
    const Physique physique = body->character->pose->physique;
    const double arms = 1 + physique.limbs, legs = 1 + physique.limbs / 2;
    const Limb arm = body_add_arm(body, limb, 1), leg = body_leg(body, limb);
    const Paint shorts = {colour_light(body->kit.colour, 0.45), .gloss = 0.25};
    solid_limb(body->mesh, leg.root, v3_lerp(leg.root, leg.joint, 0.78), 0.11 * legs, 0.098 * legs,
               body->thin_sides + 2, shorts);
    solid_limb(body->mesh, leg.joint, leg.end, 0.07 * legs, 0.052 * legs, body->thin_sides, body->skin);
    body_add_to_foot(body, limb, v3(0, 0.075, 0.05), v3(0.088 * legs, 0.078, 0.16 * legs), body->trim);
    if (!body->detailed) return;
    add_cuff(body, v3_lerp(arm.joint, arm.end, 0.45), v3_lerp(arm.joint, arm.end, 0.72), 0.062 * arms);
    add_cuff(body, v3_lerp(leg.joint, leg.end, 0.5), leg.end, 0.068 * legs);
    body_add_to_foot(body, limb, v3(0, 0.035, 0.05), v3(0.096 * legs, 0.036, 0.172 * legs), body->kit);
}

/* The shirt's hem is the top half of an ellipsoid, which swings from the waist. */
static void add_torso(const BodyBuilder *body, const AthleteBody *look)
{
    const Pose *pose = body->character->pose;
    const double girth = 1 + pose->physique.girth, length = 0.33 * (1 + pose->physique.spine);
    const Vec3 middle = body_place(body, v3_lerp(pose->hips, pose->neck, 0.5));
    const Vec3 radii = {0.225 * girth, length, 0.18 * girth};
    solid_band(body->mesh, middle, body->chest, radii, body->detailed ? -PI / 6 : -PI / 2, PI / 2, body->sides,
               body->kit);
    if (!body->detailed) return;
    solid_band(body->mesh, middle, body->chest, v3_scale(radii, 1.035), 0.06, 0.27, body->sides, body->trim);

    const Vec3 waist = v3_add_scaled(middle, body->chest.y, -0.3 * length);
    const Vec3 hem =
        v3_add_scaled(v3_add_scaled(waist, body->chest.y, -look->hem), pose->trail, 0.05 + 1.5 * look->flare);
    const Vec3 spread = {radii.x + look->flare, v3_distance(hem, waist) / sin(PI / 4) + 0.08, radii.z + look->flare};
    solid_band(body->mesh, hem, axes_from(v3_sub(waist, hem), body->chest.z), spread, 0, PI / 3, body->sides,
               body->kit);
}

void athlete_build(Mesh *mesh, const Character *character, int roundness)
{
    const AthleteBody *look = &BODIES[character->look.character];
    const BodyBuilder body = body_begin(mesh, character, roundness, look->skin, look->hair_colour);
    if (body.detailed) body_add_face(&body);
    add_hair(&body, look->hair);
    body_add_to_head(&body, V3_ZERO, v3(HEAD_RADIUS, HEAD_RADIUS * 0.97, HEAD_RADIUS), roundness, body.skin);
    add_torso(&body, look);
    for (int limb = 0; limb < 2; limb++)
        add_limbs(&body, limb);
    body_add_outfit(&body, (OutfitFit){.hat = look->hat, .girth = 1 + character->pose->physique.girth});
}
