/* The players of caveman basketball: people and dinosaurs in their team's furs, on the same skeleton as the rest. */
#include "sports/caveman/view/scene.h"

static const struct {
    uint32_t skin, hair;
    double girth;
} BUILDS[CAVEMAN_COUNT] = {
    [CAVEMAN_GRUG] = {.skin = 0xe2a878, .hair = 0x3a2214, .girth = 1.3},
    [CAVEMAN_ULA] = {.skin = 0xc98a5c, .hair = 0xd8452a, .girth = 0.95},
    [CAVEMAN_REX] = {.skin = 0x62b848, .hair = 0x2f6e34, .girth = 1.45},
    [CAVEMAN_TRIXIE] = {.skin = 0xb88ae0, .hair = 0xf08cc0, .girth = 1.2},
    [CAVEMAN_ZIP] = {.skin = 0xf0c83c, .hair = 0xd8452a, .girth = 0.85},
    [CAVEMAN_MOG] = {.skin = 0x9a6844, .hair = 0xeeeeee, .girth = 1},
};

#define IVORY ((Paint){HEX(0xf6ecd2), .gloss = 0.4, .glow = 0.04})

static void add_spike(const BodyBuilder *body, Vec3 root, Vec3 tip, double radius, Paint paint)
{
    solid_limb(body->mesh, body_on_head(body, root), body_on_head(body, tip), radius, 0.008, body->detailed ? 5 : 3,
               paint);
}

static void add_human_head(const BodyBuilder *body, CavemanCharacter who)
{
    const int sides = body->sides * 2 / 3;
    if (body->detailed) body_add_face(body);
    if (who == CAVEMAN_MOG) {
        add_spike(body, v3(0, -0.23, 0.14), v3(0, -0.62, 0.24), 0.13, body->hair);
        for (int side = -1; side <= 1; side += 2) {
            body_add_to_head(body, v3(side * 0.24, 0.06, -0.07), v3(0.1, 0.12, 0.16), sides, body->hair);
            add_spike(body, v3(side * 0.14, 0.22, 0), v3(side * 0.34, 0.5, -0.03), 0.05, IVORY);
        }
        return;
    }
    body_add_scalp(body);
    body_add_to_head(body, v3(0, -0.06, -0.13), v3(0.3, 0.3, 0.21), sides, body->hair);
    if (who == CAVEMAN_GRUG) {
        body_add_to_head(body, v3(0, -0.23, 0.09), v3(0.21, 0.13, 0.16), sides, body->hair);
        body_add_to_head(body, v3(0, 0.1, 0.225), v3(0.18, 0.032, 0.045), sides, body->hair);
        for (int tuft = -1; tuft <= 1; tuft++)
            add_spike(body, v3(0.1 * tuft, 0.22, 0), v3(0.22 * tuft, 0.42, 0.03), 0.09, body->hair);
        return;
    }
    body_add_to_head(body, v3(0, 0.39, -0.04), v3(0.11, 0.14, 0.11), sides, body->hair);
    solid_limb(body->mesh, body_on_head(body, v3(-0.2, 0.36, -0.04)), body_on_head(body, v3(0.2, 0.36, -0.04)), 0.03,
               0.03, 4, IVORY);
    for (int side = -1; side <= 1; side += 2)
        body_add_to_head(body, v3(side * 0.22, 0.36, -0.04), v3(0.04, 0.065, 0.04), body->thin_sides, IVORY);
}

static void add_dinosaur_head(const BodyBuilder *body, CavemanCharacter who)
{
    const double snout = who == CAVEMAN_REX ? 0.3 : who == CAVEMAN_ZIP ? 0.27 : 0.2;
    const double width = who == CAVEMAN_ZIP ? 0.14 : 0.21;
    const double gape = 0.03 + 0.06 * ramp(body->character->pose->joy, 0.4, 1);
    const int sides = body->sides * 2 / 3;
    body_add_to_head(body, v3(0, -0.06, 0.22), v3(width, 0.125, snout), body->sides, body->skin);
    body_add_to_head(body, v3(0, -0.15 - gape, 0.18), v3(0.9 * width, 0.07, snout), sides,
                     (Paint){colour_mix(body->skin.colour, COLOUR_WHITE, 0.4), .gloss = 0.15, .glow = 0.02});
    if (body->detailed) body_add_eyes(body, 0.11);
    for (int tooth = 0; tooth < 4 && body->detailed && who != CAVEMAN_TRIXIE; tooth++) {
        const Vec3 gum = {(tooth & 1 ? 1 : -1) * width * (tooth & 2 ? 0.78 : 0.45), -0.12,
                          0.22 + snout * (tooth & 2 ? 0.3 : 0.72)};
        add_spike(body, gum, v3_add(gum, v3(0, -0.11, 0)), 0.028, IVORY);
    }
    if (who != CAVEMAN_TRIXIE) {
        for (int i = 0; i < 3; i++) {
            const Vec3 way = {0, cos(0.6 * i), -sin(0.6 * i)};
            add_spike(body, v3_scale(way, 0.22),
                      v3_add(v3_scale(way, who == CAVEMAN_ZIP ? 0.52 : 0.4), v3(0, 0, -0.08)), 0.075, body->hair);
        }
        return;
    }
    body_add_to_head(body, v3(0, 0.13, -0.13), v3(0.44, 0.42, 0.06), body->sides, body->hair);
    add_spike(body, v3(0, 0.02, 0.32), v3(0, 0.19, 0.4), 0.045, IVORY);
    for (int side = -1; side <= 1; side += 2) {
        add_spike(body, v3(side * 0.13, 0.22, 0.06), v3(side * 0.19, 0.46, 0.2), 0.045, IVORY);
        body_add_to_head(body, v3(0.3 + side * 0.07, 0.42 - side * 0.05, -0.07), v3(0.08, 0.07, 0.04), body->thin_sides,
                         (Paint){HEX(0xffe14a), .gloss = 0.3, .glow = 0.05});
    }
}

static void add_tail(const BodyBuilder *body, double girth)
{
    const Vec3 hips = body_place(body, body->character->pose->hips);
    const double sway = 0.12 * sin(body->character->frame->time * 6);
    const Vec3 bend = v3_add(hips, axes_apply(body->chest, v3(sway / 2, -0.2, -0.46))),
               tip = v3_add(hips, axes_apply(body->chest, v3(2 * sway, -0.12, -0.92)));
    solid_limb(body->mesh, hips, bend, 0.15 * girth, 0.1 * girth, body->thin_sides, body->skin);
    solid_limb(body->mesh, bend, tip, 0.1 * girth, 0.02, body->thin_sides, body->skin);
}

/* A spotted fur over one shoulder, with a ragged hem. */
static void add_body(const BodyBuilder *body, double girth)
{
    const Pose *pose = body->character->pose;
    const Vec3 middle = body_place(body, v3_lerp(pose->hips, pose->neck, 0.42)),
               radii = {0.22 * girth, 0.36, 0.185 * girth};
    const Axes chest = body->chest;
    solid_band(body->mesh, middle, chest, radii, -PI / 2, 0.62, body->sides, body->kit);
    solid_band(body->mesh, middle, chest, radii, 0.62, PI / 2, body->sides, body->skin);
    for (int i = 0; i < 7 && body->detailed; i++) {
        const Vec3 way = v3_heading(2 * PI * i / 7);
        const Vec3 hem = v3_add(middle, axes_apply(chest, v3(0.62 * way.x * radii.x, -0.15, 0.62 * way.z * radii.z)));
        solid_limb(body->mesh, hem, v3_add(hem, axes_apply(chest, v3(0.11 * way.x, -0.32, 0.11 * way.z))), 0.09 * girth,
                   0.02, 4, body->kit);
        const Vec3 spot =
            v3_add(middle, axes_apply(chest, v3(0.88 * way.x * radii.x, i % 2 ? 0.09 : -0.05, 0.88 * way.z * radii.z)));
        solid_sphere(body->mesh, spot, 0.05, 4, (Paint){colour_light(body->kit.colour, 0.12), .gloss = 0.1});
    }
    for (int limb = 0; limb < 2; limb++) {
        const Limb leg = body_leg(body, limb);
        solid_limb(body->mesh, leg.root, leg.joint, 0.09 * girth, 0.07 * girth, body->thin_sides, body->skin);
        solid_limb(body->mesh, leg.joint, leg.end, 0.07 * girth, 0.055 * girth, body->thin_sides, body->skin);
        body_add_to_foot(body, limb, v3(0, 0.06, 0.07), v3(0.09 * girth, 0.065, 0.18), body->skin);
    }
}

void caveman_build_weapon(Mesh *mesh, Weapon weapon, Vec3 grip, Vec3 along, int sides)
{
    const Paint wood = {HEX(0x8a5630), .gloss = 0.2, .glow = 0.03};
    const Axes axes = axes_from(along, V3_X);
    const Vec3 fork = v3_add_scaled(grip, axes.y, 0.22);
    if (weapon == WEAPON_CLUB) {
        solid_limb(mesh, v3_add_scaled(grip, axes.y, -0.12), v3_add_scaled(grip, axes.y, 0.8), 0.04, 0.16, sides, wood);
    } else if (weapon == WEAPON_BOULDER) {
        solid_ellipsoid(mesh, v3_add_scaled(grip, axes.y, 0.25), axes, v3(0.36, 0.32, 0.34), sides,
                        (Paint){HEX(0x8c8a94), .gloss = 0.15, .glow = 0.02});
    } else if (weapon == WEAPON_SLING) {
        solid_limb(mesh, v3_add_scaled(grip, axes.y, -0.1), fork, 0.04, 0.04, 5, wood);
        for (int side = -1; side <= 1; side += 2)
            solid_limb(mesh, fork, v3_add(fork, axes_apply(axes, v3(0, 0.3, side * 0.17))), 0.04, 0.032, 5, wood);
        solid_limb(mesh, v3_add(fork, axes_apply(axes, v3(0, 0.27, -0.16))),
                   v3_add(fork, axes_apply(axes, v3(0, 0.27, 0.16))), 0.022, 0.022, 4,
                   (Paint){HEX(0xe04a34), .gloss = 0.2, .glow = 0.1});
    }
    for (int claw = -1; claw <= 1 && weapon == WEAPON_CLAWS; claw++)
        solid_limb(mesh, v3_add_scaled(grip, axes.z, 0.05 * claw),
                   v3_add(grip, axes_apply(axes, v3(0, 0.27, 0.12 * claw))), 0.035, 0.006, 4, IVORY);
}

void caveman_build_character(Mesh *mesh, const Character *character, int roundness)
{
    const CavemanCharacter who = (CavemanCharacter)character->look.character;
    const bool dinosaur = caveman_stats(who)->has_claws;
    const double girth = BUILDS[who].girth;
    const bool dunks = character->frame->seats[character->seat].player.action == ACTION_DUNK;
    const Weapon weapon = dunks ? WEAPON_FISTS : caveman_frame(character->frame)->cavemen[character->seat].weapon;
    const BodyBuilder body = body_begin(mesh, character, roundness, BUILDS[who].skin, BUILDS[who].hair);
    body_add_to_head(&body, V3_ZERO, v3(HEAD_RADIUS, HEAD_RADIUS * 0.97, HEAD_RADIUS), roundness, body.skin);
    (dinosaur ? add_dinosaur_head : add_human_head)(&body, who);
    add_body(&body, girth);
    if (dinosaur) add_tail(&body, girth);
    body_add_outfit(&body, (OutfitFit){.eyes = dinosaur ? 0.11 : 0, .hat = dinosaur ? 0.07 : 0.02, .girth = girth});

    /* The right hand shoots, so the weapon is in the left. A dunk needs both. */
    for (int limb = 0; limb < 2; limb++) {
        const Limb arm = body_add_arm(&body, limb, dinosaur ? 0.95 : girth);
        if (limb == 1 || (weapon == WEAPON_CLAWS && body.detailed))
            caveman_build_weapon(mesh, weapon, arm.end,
                                 weapon == WEAPON_CLAWS ? v3_sub(arm.end, arm.joint) : character->pose->tool,
                                 body.thin_sides + 2);
    }
}
