/* The players of caveman basketball: people and dinosaurs in their team's furs, on the same skeleton as the rest. */
#include "engine/render/actors/body_builder.h"
#include "sports/interim.h"

static const struct {
    uint32_t skin, hair;
    double girth;
} BUILDS[CAVEMAN_COUNT] = {
    [CAVEMAN_GRUG] = {0xe2a878, 0x3a2214, 1.3}, [CAVEMAN_ULA] = {0xc98a5c, 0xd8452a, 0.95},
    [CAVEMAN_REX] = {0x62b848, 0x2f6e34, 1.45}, [CAVEMAN_TRIXIE] = {0xb88ae0, 0xf08cc0, 1.2},
    [CAVEMAN_ZIP] = {0xf0c83c, 0xd8452a, 0.85}, [CAVEMAN_MOG] = {0x9a6844, 0xeeeeee, 1},
};

#define IVORY ((Paint){HEX(0xf6ecd2), 0.4, 0.04})

static void add_spike(const BodyBuilder *body_builder, Vec3 root, Vec3 tip, double radius, Paint paint)
{
    solid_limb(body_builder->mesh, body_builder_on_head(body_builder, root), body_builder_on_head(body_builder, tip),
               radius, 0.008, body_builder->detailed ? 5 : 3, paint);
}

static void add_human_head(const BodyBuilder *body_builder, CavemanCharacter folk)
{
    const int sides = body_builder->sides * 2 / 3;
    if (body_builder->detailed) body_builder_add_face(body_builder);
    if (folk == CAVEMAN_MOG) {
        add_spike(body_builder, v3(0, -0.23, 0.14), v3(0, -0.62, 0.24), 0.13, body_builder->hair);
        for (int side = -1; side <= 1; side += 2) {
            body_builder_add_to_head(body_builder, v3(side * 0.24, 0.06, -0.07), v3(0.1, 0.12, 0.16), sides,
                                     body_builder->hair);
            add_spike(body_builder, v3(side * 0.14, 0.22, 0), v3(side * 0.34, 0.5, -0.03), 0.05, IVORY);
        }
        return;
    }
    body_builder_add_scalp(body_builder);
    body_builder_add_to_head(body_builder, v3(0, -0.06, -0.13), v3(0.3, 0.3, 0.21), sides, body_builder->hair);
    if (folk == CAVEMAN_GRUG) {
        body_builder_add_to_head(body_builder, v3(0, -0.23, 0.09), v3(0.21, 0.13, 0.16), sides, body_builder->hair);
        body_builder_add_to_head(body_builder, v3(0, 0.1, 0.225), v3(0.18, 0.032, 0.045), sides, body_builder->hair);
        for (int tuft = -1; tuft <= 1; tuft++)
            add_spike(body_builder, v3(0.1 * tuft, 0.22, 0), v3(0.22 * tuft, 0.42, 0.03), 0.09, body_builder->hair);
        return;
    }
    body_builder_add_to_head(body_builder, v3(0, 0.39, -0.04), v3(0.11, 0.14, 0.11), sides, body_builder->hair);
    solid_limb(body_builder->mesh, body_builder_on_head(body_builder, v3(-0.2, 0.36, -0.04)),
               body_builder_on_head(body_builder, v3(0.2, 0.36, -0.04)), 0.03, 0.03, 4, IVORY);
    for (int side = -1; side <= 1; side += 2)
        body_builder_add_to_head(body_builder, v3(side * 0.22, 0.36, -0.04), v3(0.04, 0.065, 0.04),
                                 body_builder->thin_sides, IVORY);
}

static void add_dinosaur_head(const BodyBuilder *body_builder, CavemanCharacter folk)
{
    const double snout = folk == CAVEMAN_REX   ? 0.3
                         : folk == CAVEMAN_ZIP ? 0.27
                                               : 0.2,
                 width = folk == CAVEMAN_ZIP ? 0.14 : 0.21;
    const double gape = 0.03 + 0.06 * ramp(body_builder->character->pose->joy, 0.4, 1);
    const int sides = body_builder->sides * 2 / 3;
    body_builder_add_to_head(body_builder, v3(0, -0.06, 0.22), v3(width, 0.125, snout), body_builder->sides,
                             body_builder->skin);
    body_builder_add_to_head(body_builder, v3(0, -0.15 - gape, 0.18), v3(0.9 * width, 0.07, snout), sides,
                             (Paint){colour_mix(body_builder->skin.colour, COLOUR_WHITE, 0.4), 0.15, 0.02});
    if (body_builder->detailed) body_builder_add_eyes(body_builder, 0.11);
    for (int tooth = 0; tooth < 4 && body_builder->detailed && folk != CAVEMAN_TRIXIE; tooth++) {
        const Vec3 gum = {(tooth & 1 ? 1 : -1) * width * (tooth & 2 ? 0.78 : 0.45), -0.12,
                          0.22 + snout * (tooth & 2 ? 0.3 : 0.72)};
        add_spike(body_builder, gum, v3_add(gum, v3(0, -0.11, 0)), 0.028, IVORY);
    }
    if (folk != CAVEMAN_TRIXIE) {
        for (int i = 0; i < 3; i++) {
            const Vec3 way = {0, cos(0.6 * i), -sin(0.6 * i)};
            add_spike(body_builder, v3_scale(way, 0.22),
                      v3_add(v3_scale(way, folk == CAVEMAN_ZIP ? 0.52 : 0.4), v3(0, 0, -0.08)), 0.075,
                      body_builder->hair);
        }
        return;
    }
    body_builder_add_to_head(body_builder, v3(0, 0.13, -0.13), v3(0.44, 0.42, 0.06), body_builder->sides,
                             body_builder->hair);
    add_spike(body_builder, v3(0, 0.02, 0.32), v3(0, 0.19, 0.4), 0.045, IVORY);
    for (int side = -1; side <= 1; side += 2) {
        add_spike(body_builder, v3(side * 0.13, 0.22, 0.06), v3(side * 0.19, 0.46, 0.2), 0.045, IVORY);
        body_builder_add_to_head(body_builder, v3(0.3 + side * 0.07, 0.42 - side * 0.05, -0.07), v3(0.08, 0.07, 0.04),
                                 body_builder->thin_sides, (Paint){HEX(0xffe14a), 0.3, 0.05});
    }
}

static void add_tail(const BodyBuilder *body_builder, double girth)
{
    const Vec3 hips = body_builder_place(body_builder, body_builder->character->pose->hips);
    const double sway = 0.12 * sin(body_builder->character->time * 6);
    const Vec3 bend = v3_add(hips, axes_apply(body_builder->chest, v3(sway / 2, -0.2, -0.46))),
               tip = v3_add(hips, axes_apply(body_builder->chest, v3(2 * sway, -0.12, -0.92)));
    solid_limb(body_builder->mesh, hips, bend, 0.15 * girth, 0.1 * girth, body_builder->thin_sides, body_builder->skin);
    solid_limb(body_builder->mesh, bend, tip, 0.1 * girth, 0.02, body_builder->thin_sides, body_builder->skin);
}

/* A spotted fur over one shoulder, with a ragged hem. */
static void add_body(const BodyBuilder *body_builder, double girth)
{
    const Pose *pose = body_builder->character->pose;
    const Vec3 middle = body_builder_place(body_builder, v3_lerp(pose->hips, pose->neck, 0.42)),
               radii = {0.22 * girth, 0.36, 0.185 * girth};
    const Axes chest = body_builder->chest;
    solid_band(body_builder->mesh, middle, chest, radii, -PI / 2, 0.62, body_builder->sides, body_builder->kit);
    solid_band(body_builder->mesh, middle, chest, radii, 0.62, PI / 2, body_builder->sides, body_builder->skin);
    for (int i = 0; i < 7 && body_builder->detailed; i++) {
        const Vec3 way = v3_heading(2 * PI * i / 7);
        const Vec3 hem = v3_add(middle, axes_apply(chest, v3(0.62 * way.x * radii.x, -0.15, 0.62 * way.z * radii.z)));
        solid_limb(body_builder->mesh, hem, v3_add(hem, axes_apply(chest, v3(0.11 * way.x, -0.32, 0.11 * way.z))),
                   0.09 * girth, 0.02, 4, body_builder->kit);
        const Vec3 spot =
            v3_add(middle, axes_apply(chest, v3(0.88 * way.x * radii.x, i % 2 ? 0.09 : -0.05, 0.88 * way.z * radii.z)));
        solid_sphere(body_builder->mesh, spot, 0.05, 4, (Paint){colour_light(body_builder->kit.colour, 0.12), 0.1, 0});
    }
    for (int limb = 0; limb < 2; limb++) {
        const Limb leg = body_builder_leg(body_builder, limb);
        solid_limb(body_builder->mesh, leg.root, leg.joint, 0.09 * girth, 0.07 * girth, body_builder->thin_sides,
                   body_builder->skin);
        solid_limb(body_builder->mesh, leg.joint, leg.end, 0.07 * girth, 0.055 * girth, body_builder->thin_sides,
                   body_builder->skin);
        body_builder_add_to_foot(body_builder, limb, v3(0, 0.06, 0.07), v3(0.09 * girth, 0.065, 0.18),
                                 body_builder->skin);
    }
}

void character_build_weapon(Mesh *mesh, Weapon weapon, Vec3 grip, Vec3 along, int sides)
{
    const Paint wood = {HEX(0x8a5630), 0.2, 0.03};
    const Axes axes = axes_from(along, V3_X);
    const Vec3 fork = v3_add_scaled(grip, axes.y, 0.22);
    if (weapon == WEAPON_CLUB) {
        solid_limb(mesh, v3_add_scaled(grip, axes.y, -0.12), v3_add_scaled(grip, axes.y, 0.8), 0.04, 0.16, sides, wood);
    } else if (weapon == WEAPON_BOULDER) {
        solid_ellipsoid(mesh, v3_add_scaled(grip, axes.y, 0.25), axes, v3(0.36, 0.32, 0.34), sides,
                        (Paint){HEX(0x8c8a94), 0.15, 0.02});
    } else if (weapon == WEAPON_SLING) {
        solid_limb(mesh, v3_add_scaled(grip, axes.y, -0.1), fork, 0.04, 0.04, 5, wood);
        for (int side = -1; side <= 1; side += 2)
            solid_limb(mesh, fork, v3_add(fork, axes_apply(axes, v3(0, 0.3, side * 0.17))), 0.04, 0.032, 5, wood);
        solid_limb(mesh, v3_add(fork, axes_apply(axes, v3(0, 0.27, -0.16))),
                   v3_add(fork, axes_apply(axes, v3(0, 0.27, 0.16))), 0.022, 0.022, 4,
                   (Paint){HEX(0xe04a34), 0.2, 0.1});
    }
    for (int claw = -1; claw <= 1 && weapon == WEAPON_CLAWS; claw++)
        solid_limb(mesh, v3_add_scaled(grip, axes.z, 0.05 * claw),
                   v3_add(grip, axes_apply(axes, v3(0, 0.27, 0.12 * claw))), 0.035, 0.006, 4, IVORY);
}

/* Turns and enlarges all that has been added since `first`. */
static void pose_whole_body(Mesh *mesh, int first, const Character *character)
{
    const Pose *pose = character->pose;
    const Quat turn = pose_turn(pose);
    const Vec3 pivot = v3_add(character->position, v3(0, POSE_PIVOT, 0));
    const Vec3 moved_pivot = v3_add(character->position, v3(0, CAVEMAN_PLAYER_SCALE * (POSE_PIVOT - pose->sink), 0));
    for (Vertex *vertex = mesh->vertices + first; vertex < mesh->vertices + mesh->vertex_count; vertex++) {
        float *p = vertex->position, *n = vertex->normal;
        const Vec3 place =
            v3_add_scaled(moved_pivot, quat_rotate(turn, v3_sub(v3(p[0], p[1], p[2]), pivot)), CAVEMAN_PLAYER_SCALE);
        const Vec3 normal = quat_rotate(turn, v3(n[0], n[1], n[2]));
        p[0] = (float)place.x, p[1] = (float)place.y, p[2] = (float)place.z;
        n[0] = (float)normal.x, n[1] = (float)normal.y, n[2] = (float)normal.z;
    }
}

void character_build_tribal(Mesh *mesh, const Character *character, int roundness)
{
    const CavemanCharacter folk = (CavemanCharacter)character->look.character;
    const bool dinosaur = caveman_talents(folk)->has_claws;
    const double girth = BUILDS[folk].girth;
    const int first = mesh->vertex_count;
    const BodyBuilder body_builder = body_builder_for(mesh, character, roundness, BUILDS[folk].skin, BUILDS[folk].hair);
    body_builder_add_to_head(&body_builder, V3_ZERO, v3(HEAD_RADIUS, HEAD_RADIUS * 0.97, HEAD_RADIUS), roundness,
                             body_builder.skin);
    (dinosaur ? add_dinosaur_head : add_human_head)(&body_builder, folk);
    add_body(&body_builder, girth);
    if (dinosaur) add_tail(&body_builder, girth);

    /* The right hand has the ball, so the weapon is in the left. */
    for (int limb = 0; limb < 2; limb++) {
        const Limb arm = body_builder_add_arm(&body_builder, limb, dinosaur ? 0.95 : girth);
        if (limb == 1 || (character->weapon == WEAPON_CLAWS && body_builder.detailed))
            character_build_weapon(mesh, character->weapon, arm.end,
                                   character->weapon == WEAPON_CLAWS ? v3_sub(arm.end, arm.joint)
                                                                     : character->pose->racket,
                                   body_builder.thin_sides + 2);
    }
    pose_whole_body(mesh, first, character);
}
