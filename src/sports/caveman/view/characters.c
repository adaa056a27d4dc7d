/* The players of caveman basketball: people and dinosaurs in their team's furs, on the same skeleton as the rest. */
#include "engine/render/actors/body_builder.h"

static const struct {
    uint32_t skin, hair;
    double girth;
} BUILDS[FOLK_COUNT] = {
    [FOLK_GRUG] = {0xe2a878, 0x3a2214, 1.3}, [FOLK_ULA] = {0xc98a5c, 0xd8452a, 0.95},
    [FOLK_REX] = {0x62b848, 0x2f6e34, 1.45}, [FOLK_TRIXIE] = {0xb88ae0, 0xf08cc0, 1.2},
    [FOLK_ZIP] = {0xf0c83c, 0xd8452a, 0.85}, [FOLK_MOG] = {0x9a6844, 0xeeeeee, 1},
};

#define IVORY ((Paint){HEX(0xf6ecd2), 0.4, 0.04})

static void add_spike(const Sculptor *sculptor, Vec3 root, Vec3 tip, double radius, Paint paint)
{
    solid_limb(sculptor->mesh, sculptor_on_head(sculptor, root), sculptor_on_head(sculptor, tip), radius, 0.008,
               sculptor->detailed ? 5 : 3, paint);
}

static void add_human_head(const Sculptor *sculptor, Folk folk)
{
    const int sides = sculptor->sides * 2 / 3;
    if (sculptor->detailed) sculptor_add_face(sculptor);
    if (folk == FOLK_MOG) {
        add_spike(sculptor, v3(0, -0.23, 0.14), v3(0, -0.62, 0.24), 0.13, sculptor->hair);
        for (int side = -1; side <= 1; side += 2) {
            sculptor_add_to_head(sculptor, v3(side * 0.24, 0.06, -0.07), v3(0.1, 0.12, 0.16), sides, sculptor->hair);
            add_spike(sculptor, v3(side * 0.14, 0.22, 0), v3(side * 0.34, 0.5, -0.03), 0.05, IVORY);
        }
        return;
    }
    sculptor_add_scalp(sculptor);
    sculptor_add_to_head(sculptor, v3(0, -0.06, -0.13), v3(0.3, 0.3, 0.21), sides, sculptor->hair);
    if (folk == FOLK_GRUG) {
        sculptor_add_to_head(sculptor, v3(0, -0.23, 0.09), v3(0.21, 0.13, 0.16), sides, sculptor->hair);
        sculptor_add_to_head(sculptor, v3(0, 0.1, 0.225), v3(0.18, 0.032, 0.045), sides, sculptor->hair);
        for (int tuft = -1; tuft <= 1; tuft++)
            add_spike(sculptor, v3(0.1 * tuft, 0.22, 0), v3(0.22 * tuft, 0.42, 0.03), 0.09, sculptor->hair);
        return;
    }
    sculptor_add_to_head(sculptor, v3(0, 0.39, -0.04), v3(0.11, 0.14, 0.11), sides, sculptor->hair);
    solid_limb(sculptor->mesh, sculptor_on_head(sculptor, v3(-0.2, 0.36, -0.04)),
               sculptor_on_head(sculptor, v3(0.2, 0.36, -0.04)), 0.03, 0.03, 4, IVORY);
    for (int side = -1; side <= 1; side += 2)
        sculptor_add_to_head(sculptor, v3(side * 0.22, 0.36, -0.04), v3(0.04, 0.065, 0.04), sculptor->thin_sides,
                             IVORY);
}

static void add_dinosaur_head(const Sculptor *sculptor, Folk folk)
{
    const double snout = folk == FOLK_REX ? 0.3 : folk == FOLK_ZIP ? 0.27 : 0.2, width = folk == FOLK_ZIP ? 0.14 : 0.21;
    const double gape = 0.03 + 0.06 * ramp(sculptor->character->pose->joy, 0.4, 1);
    const int sides = sculptor->sides * 2 / 3;
    sculptor_add_to_head(sculptor, v3(0, -0.06, 0.22), v3(width, 0.125, snout), sculptor->sides, sculptor->skin);
    sculptor_add_to_head(sculptor, v3(0, -0.15 - gape, 0.18), v3(0.9 * width, 0.07, snout), sides,
                         (Paint){colour_mix(sculptor->skin.colour, COLOUR_WHITE, 0.4), 0.15, 0.02});
    if (sculptor->detailed) sculptor_add_eyes(sculptor, 0.11);
    for (int tooth = 0; tooth < 4 && sculptor->detailed && folk != FOLK_TRIXIE; tooth++) {
        const Vec3 gum = {(tooth & 1 ? 1 : -1) * width * (tooth & 2 ? 0.78 : 0.45), -0.12,
                          0.22 + snout * (tooth & 2 ? 0.3 : 0.72)};
        add_spike(sculptor, gum, v3_add(gum, v3(0, -0.11, 0)), 0.028, IVORY);
    }
    if (folk != FOLK_TRIXIE) {
        for (int i = 0; i < 3; i++) {
            const Vec3 way = {0, cos(0.6 * i), -sin(0.6 * i)};
            add_spike(sculptor, v3_scale(way, 0.22),
                      v3_add(v3_scale(way, folk == FOLK_ZIP ? 0.52 : 0.4), v3(0, 0, -0.08)), 0.075, sculptor->hair);
        }
        return;
    }
    sculptor_add_to_head(sculptor, v3(0, 0.13, -0.13), v3(0.44, 0.42, 0.06), sculptor->sides, sculptor->hair);
    add_spike(sculptor, v3(0, 0.02, 0.32), v3(0, 0.19, 0.4), 0.045, IVORY);
    for (int side = -1; side <= 1; side += 2) {
        add_spike(sculptor, v3(side * 0.13, 0.22, 0.06), v3(side * 0.19, 0.46, 0.2), 0.045, IVORY);
        sculptor_add_to_head(sculptor, v3(0.3 + side * 0.07, 0.42 - side * 0.05, -0.07), v3(0.08, 0.07, 0.04),
                             sculptor->thin_sides, (Paint){HEX(0xffe14a), 0.3, 0.05});
    }
}

static void add_tail(const Sculptor *sculptor, double girth)
{
    const Vec3 hips = sculptor_place(sculptor, sculptor->character->pose->hips);
    const double sway = 0.12 * sin(sculptor->character->time * 6);
    const Vec3 bend = v3_add(hips, axes_apply(sculptor->chest, v3(sway / 2, -0.2, -0.46))),
               tip = v3_add(hips, axes_apply(sculptor->chest, v3(2 * sway, -0.12, -0.92)));
    solid_limb(sculptor->mesh, hips, bend, 0.15 * girth, 0.1 * girth, sculptor->thin_sides, sculptor->skin);
    solid_limb(sculptor->mesh, bend, tip, 0.1 * girth, 0.02, sculptor->thin_sides, sculptor->skin);
}

/* A spotted fur over one shoulder, with a ragged hem. */
static void add_body(const Sculptor *sculptor, double girth)
{
    const Pose *pose = sculptor->character->pose;
    const Vec3 middle = sculptor_place(sculptor, v3_lerp(pose->hips, pose->neck, 0.42)),
               radii = {0.22 * girth, 0.36, 0.185 * girth};
    const Axes chest = sculptor->chest;
    solid_band(sculptor->mesh, middle, chest, radii, -PI / 2, 0.62, sculptor->sides, sculptor->kit);
    solid_band(sculptor->mesh, middle, chest, radii, 0.62, PI / 2, sculptor->sides, sculptor->skin);
    for (int i = 0; i < 7 && sculptor->detailed; i++) {
        const Vec3 way = v3_heading(2 * PI * i / 7);
        const Vec3 hem = v3_add(middle, axes_apply(chest, v3(0.62 * way.x * radii.x, -0.15, 0.62 * way.z * radii.z)));
        solid_limb(sculptor->mesh, hem, v3_add(hem, axes_apply(chest, v3(0.11 * way.x, -0.32, 0.11 * way.z))),
                   0.09 * girth, 0.02, 4, sculptor->kit);
        const Vec3 spot =
            v3_add(middle, axes_apply(chest, v3(0.88 * way.x * radii.x, i % 2 ? 0.09 : -0.05, 0.88 * way.z * radii.z)));
        solid_sphere(sculptor->mesh, spot, 0.05, 4, (Paint){colour_light(sculptor->kit.colour, 0.12), 0.1, 0});
    }
    for (int limb = 0; limb < 2; limb++) {
        const Limb leg = sculptor_leg(sculptor, limb);
        solid_limb(sculptor->mesh, leg.root, leg.joint, 0.09 * girth, 0.07 * girth, sculptor->thin_sides,
                   sculptor->skin);
        solid_limb(sculptor->mesh, leg.joint, leg.end, 0.07 * girth, 0.055 * girth, sculptor->thin_sides,
                   sculptor->skin);
        sculptor_add_to_foot(sculptor, limb, v3(0, 0.06, 0.07), v3(0.09 * girth, 0.065, 0.18), sculptor->skin);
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
    const Vec3 moved_pivot = v3_add(character->position, v3(0, CAVER_SCALE * (POSE_PIVOT - pose->sink), 0));
    for (Vertex *vertex = mesh->vertices + first; vertex < mesh->vertices + mesh->vertex_count; vertex++) {
        float *p = vertex->position, *n = vertex->normal;
        const Vec3 place =
            v3_add_scaled(moved_pivot, quat_rotate(turn, v3_sub(v3(p[0], p[1], p[2]), pivot)), CAVER_SCALE);
        const Vec3 normal = quat_rotate(turn, v3(n[0], n[1], n[2]));
        p[0] = (float)place.x, p[1] = (float)place.y, p[2] = (float)place.z;
        n[0] = (float)normal.x, n[1] = (float)normal.y, n[2] = (float)normal.z;
    }
}

void character_build_tribal(Mesh *mesh, const Character *character, int roundness)
{
    const Folk folk = (Folk)character->look.character;
    const bool dinosaur = folk_talents(folk)->has_claws;
    const double girth = BUILDS[folk].girth;
    const int first = mesh->vertex_count;
    const Sculptor sculptor = sculptor_for(mesh, character, roundness, BUILDS[folk].skin, BUILDS[folk].hair);
    sculptor_add_to_head(&sculptor, V3_ZERO, v3(HEAD_RADIUS, HEAD_RADIUS * 0.97, HEAD_RADIUS), roundness,
                         sculptor.skin);
    (dinosaur ? add_dinosaur_head : add_human_head)(&sculptor, folk);
    add_body(&sculptor, girth);
    if (dinosaur) add_tail(&sculptor, girth);

    /* The right hand has the ball, so the weapon is in the left. */
    for (int limb = 0; limb < 2; limb++) {
        const Limb arm = sculptor_add_arm(&sculptor, limb, dinosaur ? 0.95 : girth);
        if (limb == 1 || (character->weapon == WEAPON_CLAWS && sculptor.detailed))
            character_build_weapon(mesh, character->weapon, arm.end,
                                   character->weapon == WEAPON_CLAWS ? v3_sub(arm.end, arm.joint)
                                                                     : character->pose->racket,
                                   sculptor.thin_sides + 2);
    }
    pose_whole_body(mesh, first, character);
}
